//! Reviewing many games, and a player's report.

use super::{found, id_of, import, select, solve};
use crate::driver::Driver;
use shashki::app::{Action, LearnAction, LibraryAction, Work};
use shashki::club::openings::Opening;
use shashki::club::report::Phase;
use shashki::coach::review::Effort;
use shashki::disk::{Stamp, files_in};
use shashki::store::library::Query;
use tempfile::tempdir;

/// In both, Anna gives a man away.
const GAMES: &str = r#"[White "Anna"][Black "Boris"] 1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4 0-1
[White "Boris"][Black "Anna"] 1. a3-b4 f6-g5 2. g3-h4 d6-c5 3. b4:d6 e7:c5 4. h4:f6 g7:e5 5. c3-d4 e5:c3 1-0"#;

#[test]
fn a_review_of_many_games_can_be_cancelled_and_goes_on_where_it_stopped() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    import(&mut driver, GAMES);
    let reviews = || files_in(&home.path().join("reviews"), "ron");
    driver.state.apply(LibraryAction::Review(Effort::Quick).into());
    driver.act(Action::Stop(Work::Reviewing));
    assert!(reviews().is_empty() && driver.state.services.notices.list.last().unwrap().text.contains("0 of 3"));

    select(&mut driver, &["Anna"]);
    driver.act(LibraryAction::Review(Effort::Quick));
    let [first] = &reviews()[..] else { panic!("there is not one review") };
    let stamp = Stamp::of(first);
    select(&mut driver, &[]);
    driver.act(LibraryAction::Review(Effort::Quick));
    assert!(reviews().len() == 2 && Stamp::of(first) == stamp);
    driver.act(LibraryAction::Open(id_of(&driver, "Boris")));
    assert_eq!(driver.state.document().review.shown().unwrap().moves.len(), 10);
}

#[test]
fn a_report_says_where_the_points_go_and_its_mistakes_become_exercises() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    import(&mut driver, GAMES);
    found(&mut driver, Query { player: "Anna".to_owned(), ..Query::default() });
    driver.act(LibraryAction::Report(Effort::Quick));
    let report = driver.state.library.report().unwrap().clone();
    assert!(report.games == 2 && report.phases[0].kind == Phase::Opening && report.points_lost() > 0.2);
    assert!(report.openings.iter().any(|loss| loss.kind == Opening::from_id("petrovs-game")));
    assert!((report.causes.iter().map(|loss| loss.points).sum::<f32>() - report.points_lost()).abs() < 1e-4);
    driver.act(LibraryAction::Report(Effort::Quick));
    assert_eq!(driver.state.library.report(), Some(&report));

    driver.act(LibraryAction::MakeExercises);
    let set = driver.state.desk.set(&driver.state.services).unwrap().clone();
    let before_the_gift = crate::only_game("1. g3-h4 b6-a5").tree;
    assert!(set.tasks.iter().any(|task| task.0.tree.start() == before_the_gift.position(before_the_gift.tip())));
    driver.act(LearnAction::Homework(set.id, None));
    solve(&mut driver);
    assert_eq!(driver.state.desk.set(&driver.state.services).unwrap().solved_by(""), 1);
}

#[test]
fn an_exercise_asks_for_the_move_of_a_deeper_search_and_takes_any_that_is_as_good() {
    use shashki::coach::{Lookout, exercise::Exercise};
    use shashki::engine::{Engine, Stop};
    use shashki::format::{read_fen, read_move};
    let solutions = |fen: &str, played: &str| -> Vec<String> {
        let before = read_fen(fen, shashki::rules::Rules::Russian).unwrap();
        let lookout = &mut Lookout { engine: &mut Engine::new(16), stop: &Stop::default() };
        let history = shashki::rules::History::new(before);
        let exercise = Exercise::of_confirmed_mistake(lookout, &history, read_move(played, &before).unwrap());
        let Some(Exercise { tree }) = exercise else { return Vec::new() };
        tree.children(shashki::game::Tree::ROOT).map(|node| tree.last_move(node).unwrap().to_string()).collect()
    };
    // A quick review takes g1-f2 for the best move here.
    let deceptive = "W:Wg1,d2,e3,h4,h6:Bd6,f6,c7,e7,f8";
    assert_eq!(solutions(deceptive, "g1-f2"), ["d2-c3"]);
    assert!(solutions(deceptive, "d2-c3").is_empty());
    assert!(solutions("W:Wc3,g3,a1,e1:Be5,b8,d8,h8", "c3-d4").len() > 1);
}
