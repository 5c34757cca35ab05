//! Version 1 of the club's files, of homework and of a backup, and version 2 of `tabs.ron`. The fixture never changes.

use super::copy_folder;
use crate::driver::Driver;
use crate::main_line;
use shashki::app::{ClubAction, LibraryAction};
use shashki::format::{write_fen, write_line};
use shashki::rules::Side;
use shashki::store::club::{Attempt, Progress};
use shashki::store::library::{Query, Within};
use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/club-1").join(name)
}

fn assert_has_the_homework(driver: &Driver) {
    let [set] = &driver.state.services.club.homework.sets[..] else { panic!("there is not one set") };
    assert!(set.title == "Week 1" && main_line(&set.tasks[0].0) == "c3-d4");
    let attempt = Attempt { progress: Progress::Finished, wrong_moves: 1, seconds: 12, had_help: false };
    assert_eq!(set.attempt("Anna", &set.tasks[0]), Some(attempt));
}

fn assert_has_everything(driver: &mut Driver) {
    assert_eq!(driver.errors(), [""; 0]);
    assert_has_the_homework(driver);
    let club = driver.state.services.club.clone();
    let learned = club.repertoires.lines("Anna", Side::Black).next().unwrap();
    assert_eq!((write_line(&learned.line.moves).as_str(), learned.due.0, learned.known), ("c3-d4 b6-a5", 20_820, 2));
    let within = Within::Collection(club.collections.collections[0].id);
    driver.act(LibraryAction::Search(Query { within, player: "Ivanov".to_owned(), ..Query::default() }));
    assert_eq!(driver.state.library.rows()[0].white.name.text, "Иванов");
}

#[test]
fn the_clubs_files_and_the_tabs_open_whole() {
    let home = tempfile::tempdir().unwrap();
    copy_folder(&fixture("home"), home.path());
    let mut driver = Driver::new(home.path());
    driver.finish_jobs();
    let [played, pasted] = driver.state.tabs.all() else { panic!("there are not two tabs") };
    assert_eq!(played.finale.score(&played.sheet).white, 3);
    assert_eq!(write_fen(pasted.sheet.position()), "W:Wc3:Bd6");
    assert_has_everything(&mut driver);
}

#[test]
fn the_homework_and_the_backup_open_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(ClubAction::OpenHomework(vec![fixture("results.homework")]));
    assert_has_the_homework(&driver);
    driver.act(ClubAction::Restore(fixture("backup.zip")));
    assert_has_everything(&mut driver);
}
