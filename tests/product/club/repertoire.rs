//! Building and training a repertoire.

use super::{import, select, solve, undo, with_games};
use crate::driver::Driver;
use shashki::app::{Action, ClubAction, FileAction, LearnAction, LibraryAction, Page, Screen};
use shashki::format::write_line;
use shashki::rules::{Rules, Side};
use tempfile::tempdir;

fn add(driver: &mut Driver, side: Side, moves: &str) {
    driver.act(FileAction::Paste(format!("1. {moves} *")));
    driver.act(ClubAction::AddShownLine(side));
}

fn lines(driver: &Driver, side: Side) -> Vec<String> {
    let services = &driver.state.services;
    let lines = services.club.repertoires.lines(&services.settings.player, side);
    lines.map(|learned| write_line(&learned.line.moves)).collect()
}

fn days_until_due(driver: &Driver) -> i32 {
    let services = &driver.state.services;
    services.club.repertoires.lines("", Side::Black).next().unwrap().due.0 - services.today.0
}

#[test]
fn lines_come_from_the_board_from_games_and_from_the_book() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    select(&mut driver, &["Sidorov"]);
    add(&mut driver, Side::White, "cd4 ba5");
    driver.act(LibraryAction::AddToRepertoire(Side::White));
    let stake = ["c3-d4 b6-a5 d4-c5 d6:b4 a3:c5"];
    assert_eq!(lines(&driver, Side::White), stake);
    driver.act(ClubAction::AddBook(Side::White, Rules::Russian));
    let with_book = lines(&driver, Side::White);
    assert!(with_book.len() > 5 && with_book.iter().all(|line| line.starts_with("c3-d4")), "{with_book:?}");
    undo(&mut driver);
    assert_eq!(lines(&driver, Side::White), stake);
    assert_eq!(lines(&driver, Side::Black), [""; 0]);
}

#[test]
fn the_program_plays_the_other_side_and_a_line_comes_back_at_growing_intervals() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    add(&mut driver, Side::Black, "cd4 ba5 gh4 ab6");
    let mut intervals = Vec::new();
    for _ in 0..3 {
        driver.act(LearnAction::Repertoire(Side::Black));
        assert_eq!(driver.state.board().scene().last.unwrap().mv.to_string(), "c3-d4");
        solve(&mut driver);
        driver.act(LearnAction::Next);
        assert!(driver.state.screen == Screen::Library && driver.state.library.page == Page::Repertoire);
        intervals.push(days_until_due(&driver));
        driver.state.services.today = driver.state.services.today.after(days_until_due(&driver));
    }
    assert_eq!(intervals, [1, 3, 7]);

    add(&mut driver, Side::Black, "cd4 fg5");
    driver.act(LearnAction::Repertoire(Side::Black));
    driver.act(Action::Type("fg5".to_owned()));
    driver.wait(1000);
    assert!(!driver.state.practice().unwrap().is_flawed);
    driver.act(Action::Type("hg5".to_owned()));
    driver.wait(1000);
    solve(&mut driver);
    assert_eq!(days_until_due(&driver), 0);
}

#[test]
fn gaps_are_counted_in_the_library_and_own_games_show_where_they_left() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    import(&mut driver, "[White \"Ivanov\"] 1. cd4 ba5 2. gh4 *\n\n[White \"Other\"] 1. cd4 fg5 *");
    driver.act(LearnAction::Player("Ivanov".to_owned()));
    add(&mut driver, Side::White, "cd4 ba5 dc5 db4 ac5");
    driver.act(ClubAction::ShowRepertoire(Side::White));
    let survey = driver.state.desk.survey.as_ref().unwrap();
    let gaps: Vec<_> = survey.gaps.iter().map(|gap| (write_line(&gap.line.moves), gap.games)).collect();
    assert_eq!(gaps, [("c3-d4 f6-g5".to_owned(), 2)]);
    let mut left: Vec<_> = survey.departures.iter().map(|it| (it.played.to_string(), it.prepared.is_some())).collect();
    left.sort();
    assert_eq!(left, [("f6-g5".to_owned(), false), ("g3-h4".to_owned(), true)]);
}
