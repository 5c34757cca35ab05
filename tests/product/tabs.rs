//! Several games open at once.

use crate::driver::Driver;
use crate::main_line;
use shashki::app::{
    Action, Command, EditorAction, FileAction, LibraryAction, Obstacle, PlayAction, Screen, Start, Step, TabAction,
};
use shashki::rules::Side;
use shashki::store::library::Query;
use shashki::store::settings::Opponents;
use std::fs;
use std::time::Duration;
use tempfile::tempdir;

/// The main line of each tab.
fn lines(driver: &Driver) -> Vec<String> {
    driver.state.tabs.all().iter().map(|document| main_line(&document.sheet.game)).collect()
}

/// The length of each game of the library that has moves, shortest first.
fn listed(driver: &mut Driver) -> Vec<usize> {
    driver.act(LibraryAction::Search(Query::default()));
    let mut plies: Vec<_> = driver.state.library.rows().iter().map(|entry| entry.plies()).collect();
    plies.retain(|&plies| plies > 0);
    plies.sort_unstable();
    plies
}

fn paste(driver: &mut Driver, text: &str) {
    driver.act(FileAction::Paste(text.to_owned()));
}

/// Games of one, two and three plies, with the last on show.
fn with_three_tabs(home: &std::path::Path) -> Driver {
    let mut driver = Driver::two_people(home);
    driver.play("c3-d4");
    for moves in ["a3-b4 b6-a5", "g3-h4 f6-e5 e3-d4"] {
        driver.act(TabAction::New);
        driver.play(moves);
    }
    driver
}

#[test]
fn the_computer_waits_while_another_game_is_looked_at() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.play("c3-d4");
    paste(&mut driver, "1. a3-b4 b6-a5 *");
    driver.wait(5000);
    assert_eq!(lines(&driver), ["c3-d4", "a3-b4 b6-a5"]);
    driver.wait(5000);
    assert_eq!(driver.state.next_tick(), None, "a game that waits does not wake the window");

    driver.act(TabAction::Select(0));
    driver.wait(1000);
    assert_eq!(driver.state.sheet().plies(), 2);
    assert_eq!(lines(&driver)[1], "a3-b4 b6-a5");
}

#[test]
fn a_late_reply_of_the_computer_is_played_in_no_tab() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.state.apply(Action::Type("c3-d4".to_owned()));
    let late: Vec<_> = std::iter::from_fn(|| driver.run_one()).flatten().collect();
    driver.act(TabAction::New);
    driver.play("c3-d4");
    for reply in late {
        driver.state.receive(reply);
    }
    driver.wait(5000);
    assert_eq!(lines(&driver), ["c3-d4", "c3-d4"]);
}

#[test]
fn clocks_stand_still_in_a_tab_that_is_not_on_show() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.new_game(|settings| {
        settings.new_opponents = Opponents::TwoPeople;
        settings.new_minutes = 1;
    });
    let left = |driver: &Driver| driver.state.tabs.all()[0].sheet.game.clocks.unwrap().left(Side::Black);
    driver.play("c3-d4");
    driver.wait(10_000);
    driver.act(TabAction::New);
    driver.wait(500_000);
    assert_eq!(left(&driver), Duration::from_secs(50));

    driver.act(TabAction::Select(0));
    driver.wait(5000);
    assert_eq!(left(&driver), Duration::from_secs(45));

    driver.act(TabAction::Select(1));
    let mut driver = driver.restart();
    driver.act(TabAction::Select(0));
    driver.wait(5000);
    assert_eq!(left(&driver), Duration::from_secs(45));
    assert!(driver.state.document().play.is_paused);
}

#[test]
fn tabs_come_back_as_they_were_after_a_restart_or_a_kill() {
    let home = tempdir().unwrap();
    let mut driver = with_three_tabs(home.path());
    driver.act(Step::First);
    driver.act(TabAction::Select(1));
    driver.act(Step::Back);
    driver.act(Action::Flip);
    driver.wait(1000);
    let before = lines(&driver);
    for next in [Driver::new(home.path()), driver.restart()] {
        let documents = next.state.tabs.all();
        let shown: Vec<_> = documents.iter().map(|it| it.sheet.tree().ply(it.sheet.cursor())).collect();
        let flipped: Vec<_> = documents.iter().map(|it| it.board.is_flipped).collect();
        let paused: Vec<_> = documents.iter().map(|it| it.play.is_paused).collect();
        assert_eq!(lines(&next), before);
        assert_eq!(next.state.tabs.active(), 1);
        assert_eq!(shown, [1, 1, 0]);
        assert_eq!(flipped, [false, true, false]);
        assert_eq!(paused, [false, true, true]);
        assert_eq!(next.errors(), [""; 0]);
    }
}

#[test]
fn a_damaged_or_newer_file_of_tabs_is_kept_and_loses_no_game() {
    for (text, kept_as) in [("(version: 1, games: [(id", "tabs.ron.damaged-1"), ("(version: 3)", "tabs.ron")] {
        let home = tempdir().unwrap();
        drop(with_three_tabs(home.path()).restart());
        fs::write(home.path().join("tabs.ron"), text).unwrap();
        let mut driver = Driver::new(home.path());
        assert!(driver.errors()[0].contains("tabs.ron"), "{:?}", driver.errors());
        assert_eq!(listed(&mut driver), [1, 2, 3]);
        assert_eq!(listed(&mut driver.restart()), [1, 2, 3]);
        assert_eq!(fs::read_to_string(home.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn a_tab_whose_game_is_damaged_costs_no_other() {
    let home = tempdir().unwrap();
    let driver = with_three_tabs(home.path()).restart();
    let path = home.path().join(format!("games/{}.ron", driver.state.tabs.all()[0].sheet.game.id));
    fs::write(&path, "(version: 1, games: [(id").unwrap();
    let driver = Driver::new(home.path());
    assert_eq!(lines(&driver), ["a3-b4 b6-a5", "g3-h4 f6-e5 e3-d4"]);
    assert_eq!(driver.state.tabs.active(), 1);
    assert_eq!(driver.errors().len(), 1);
}

#[test]
fn each_tab_has_its_own_undo() {
    let home = tempdir().unwrap();
    let mut driver = with_three_tabs(home.path());
    driver.act(TabAction::Select(1));
    driver.act(PlayAction::Undo);
    driver.act(TabAction::Select(2));
    assert_eq!(Command::Redo.check(&driver.state), Err(Obstacle::NothingToRedo));
    assert_eq!(lines(&driver), ["c3-d4", "a3-b4", "g3-h4 f6-e5 e3-d4"]);
}

#[test]
fn a_closed_tab_leaves_its_game_in_the_library_and_the_last_one_stays() {
    let home = tempdir().unwrap();
    let mut driver = with_three_tabs(home.path());
    driver.act(TabAction::Close(0));
    assert_eq!(driver.line(), "g3-h4 f6-e5 e3-d4");
    driver.act(TabAction::Close(1));
    driver.act(TabAction::Close(0));
    assert_eq!(lines(&driver), ["a3-b4 b6-a5"]);
    assert_eq!(listed(&mut driver), [1, 2, 3]);
}

#[test]
fn a_game_that_is_open_already_gets_no_second_tab() {
    let home = tempdir().unwrap();
    let mut driver = with_three_tabs(home.path());
    driver.open_of_length(2);
    assert_eq!(driver.state.screen, Screen::Board);
    assert_eq!(driver.state.tabs.active(), 1);
    assert_eq!(lines(&driver).len(), 3);
    assert!(Command::Undo.is_possible(&driver.state));
}

#[test]
fn a_deleted_game_that_is_still_open_comes_back_when_it_is_pasted_again() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    paste(&mut driver, "1. a3-b4 b6-a5 *");
    driver.act(LibraryAction::Delete(vec![driver.state.sheet().game.id]));
    paste(&mut driver, "1. a3-b4 b6-a5 *");
    assert_eq!(listed(&mut driver), [2]);
}

#[test]
fn a_game_of_two_people_can_still_be_ended_after_it_was_put_away() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4");
    driver.act(PlayAction::New(Start::Usual));
    driver.open_of_length(1);
    for command in [Command::TakeBack, Command::OfferDraw, Command::Resign] {
        assert_eq!(command.check(&driver.state), Ok(()), "{command:?}");
    }
    paste(&mut driver, "1. a3-b4 b6-a5 1-0");
    driver.act(Step::Last);
    assert_eq!(Command::TakeBack.check(&driver.state), Err(Obstacle::NotPlaying));
}

#[test]
fn an_older_save_does_not_replace_moves_that_could_not_be_saved() {
    for is_left_first in [false, true] {
        let home = tempdir().unwrap();
        let older = home.path().join("older.ron");
        fs::write(home.path().join("games"), "in the way").unwrap();
        let mut driver = Driver::two_people(home.path());
        driver.play("c3-d4");
        driver.act(FileAction::SaveAs(older.clone()));
        driver.play("b6-a5");
        if is_left_first {
            driver.act(PlayAction::New(Start::Usual));
        }
        driver.act(FileAction::Open(older));
        assert_eq!(driver.line(), "c3-d4");
        assert!(driver.state.services.saver.has_unsaved_games());
        fs::remove_file(home.path().join("games")).unwrap();
        assert_eq!(listed(&mut driver.restart()), [1, 2]);
    }
}

#[test]
fn an_older_save_does_not_replace_a_move_that_was_made_while_it_was_opened() {
    let home = tempdir().unwrap();
    let older = home.path().join("older.ron");
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4");
    driver.act(FileAction::SaveAs(older.clone()));
    driver.state.apply(FileAction::Open(older).into());
    for reply in driver.run_one().unwrap() {
        driver.state.receive(reply);
    }
    driver.play("b6-a5");
    assert_eq!(lines(&driver), ["c3-d4 b6-a5", "c3-d4"]);
    assert_eq!(listed(&mut driver), [1, 2]);
}

#[test]
fn with_no_room_for_another_tab_a_game_under_way_stays_and_the_user_is_told() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    while !driver.state.tabs.is_full() {
        driver.act(TabAction::New);
    }
    driver.act(PlayAction::New(Start::Usual));
    driver.play("c3-d4");
    paste(&mut driver, "1. a3-b4 b6-a5 *");
    assert_eq!(driver.line(), "c3-d4");
    assert_eq!(driver.errors(), ["No more tabs can be opened. Close one, and try again."]);
}

#[test]
fn a_position_that_is_set_up_for_study_leaves_its_game_open() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    paste(&mut driver, "1. a3-b4 b6-a5 1-0");
    driver.act(EditorAction::Open);
    driver.act(EditorAction::Study);
    assert_eq!(lines(&driver), ["a3-b4 b6-a5", ""]);
}
