//! The versions of `progress.ron`. The fixtures never change.

use super::{assert_keeps_values, fixture};
use serde_json::json;
use shashki::disk::Home;
use shashki::rules::Rules;
use shashki::store::progress::{Day, Event, Finish, LastGame, Progress};

#[test]
fn version_1_is_written_again_as_version_2_with_all_that_it_held() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.ron");
    std::fs::copy(fixture("home/progress.ron"), &path).unwrap();
    let home = Home::at(folder.path());
    let before = Progress::read(&home, &mut |error| panic!("{error}"));
    Progress::record(&home, "Newcomer", Event::Joined, &mut |error| panic!("{error}")).unwrap();
    assert!(std::fs::read_to_string(path).unwrap().contains("version: 2"));
    let after = Progress::read(&home, &mut |error| panic!("{error}"));
    assert_keeps_values(&json!(before.players), &json!(after.players), "progress");
}

#[test]
fn version_2_opens_whole() {
    let mut progress = Progress::read(&Home::at(&fixture("../progress-2")), &mut |error| panic!("{error}"));
    let record = progress.of("");
    let puzzles = record.puzzles(Rules::Russian);
    assert_eq!([puzzles.best_streak, puzzles.best_rush, record.best_squares], [7, 11, 14]);
    assert_eq!(puzzles.days_in_a_row(Day(20_815)), 5);
    assert_eq!(puzzles.history[1].rating, 931);
    assert_eq!(puzzles.weak_themes()[0].0, "sieve");
    assert!(puzzles.is_due_again("558fe7b6", Day(20_817)) && !puzzles.is_due_again("558fe7b6", Day(20_816)));
    assert_eq!(record.mistakes_due(Day(20_815)).count(), 1);
    assert_eq!(record.last_game(Rules::Russian).unwrap().finish, Finish::HelpedWin);

    let helped = LastGame { id: "00000000000000a2".to_owned(), level: 3, finish: Finish::Win };
    progress.apply("", Event::GameEnded(Rules::Russian, helped));
    assert_eq!(progress.of("").results["russian"][&3].helped_wins, 3);
}
