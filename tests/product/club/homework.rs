//! Homework, from the coach to the pupils and back.

use super::{import, solve, undo};
use crate::driver::Driver;
use shashki::app::{Action, ClubAction, FileAction, LearnAction, LibraryAction, PuzzleChoice, SetFile};
use shashki::rules::Rules;
use shashki::store::club::Set;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

fn set_of(driver: &Driver) -> Set {
    driver.state.desk.set(&driver.state.services).unwrap().clone()
}

/// A coach who has made a set of a position, a game and two puzzles, and saved it.
fn coach(home: &Path) -> (Driver, PathBuf) {
    let mut driver = Driver::two_people(home);
    driver.act(ClubAction::NewSet("Week 1".to_owned()));
    let id = set_of(&driver).id;
    driver.act(FileAction::Paste("W:Wc3:Bd6".to_owned()));
    driver.act(ClubAction::AddShownPosition);
    assert!(driver.errors()[0].starts_with("Play the solution"));
    driver.play("c3-d4");
    driver.act(ClubAction::AddShownPosition);
    driver.act(ClubAction::AddShownPosition);
    import(&mut driver, "[White \"Marked\"] 1. cd4 ba5 2. dc5! d:b4 3. a:c5 *\n\n[White \"Plain\"] 1. gh4 *");
    driver.act(LibraryAction::AddToHomework(Some(id)));
    driver.act(ClubAction::AddPuzzles(id, PuzzleChoice { rules: Rules::Sukkah, theme: None, difficulty: 2, count: 2 }));
    assert_eq!(set_of(&driver).tasks.len(), 4);
    let path = home.join("week.homework");
    driver.act(ClubAction::SaveSet(id, SetFile::Exercises, path.clone()));
    (driver, path)
}

#[test]
fn tries_and_times_come_back_to_the_coach_as_a_table() {
    let [coachs, pupils] = [(); 2].map(|()| tempdir().unwrap());
    let (mut coach, path) = coach(coachs.path());
    let mut pupil = Driver::new(pupils.path());
    pupil.act(FileAction::Open(path));
    let set = set_of(&pupil);
    assert_eq!(set, set_of(&coach));
    pupil.act(LearnAction::Player("=Аня, \"А\"".to_owned()));
    pupil.act(LearnAction::Homework(set.id, None));
    pupil.wait(7000);
    pupil.act(Action::Type("cb4".to_owned()));
    pupil.wait(3000);
    solve(&mut pupil);
    pupil = pupil.restart();
    pupil.act(LearnAction::Homework(set.id, None));
    pupil.act(LearnAction::Hint);
    solve(&mut pupil);
    pupil.act(LearnAction::Again);
    solve(&mut pupil);
    let results = pupils.path().join("results.homework");
    pupil.act(ClubAction::SaveSet(set.id, SetFile::Results, results.clone()));

    coach.act(ClubAction::RemoveTask { set: set.id, task: set.tasks[3].id() });
    coach.act(ClubAction::OpenHomework(vec![results.clone(), results]));
    coach.act(ClubAction::DeleteSet(set.id));
    undo(&mut coach);
    coach.act(ClubAction::SaveSet(set.id, SetFile::Table, coachs.path().join("marks.csv")));
    let table = fs::read_to_string(coachs.path().join("marks.csv")).unwrap();
    assert!(table.starts_with("\u{feff}\"Player\",\"Solved\",\"Result 1\",\"Tries 1\",\"Seconds 1\","));
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        ["\"'=Аня, \"\"А\"\"\",1,\"Solved\",2,10,\"With help\",1,1,\"\",\"\",\"\""]
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_cause_and_changes_nothing() {
    let [coachs, pupils] = [(); 2].map(|()| tempdir().unwrap());
    let (_, path) = coach(coachs.path());
    let sound = fs::read_to_string(&path).unwrap();
    let damaged = [
        (sound.replacen("c3-d4", "c3-c4", 1), "exercise 1 is damaged"),
        (sound[..sound.len() / 2].to_owned(), "line"),
        (sound.replace("version: 1", "version: 2"), "newer"),
        ("1. c3-d4 *".to_owned(), "not a file of homework"),
        (sound.clone() + &" ".repeat(5 << 20), "4 MB"),
    ];
    for (text, cause) in damaged {
        let mut pupil = Driver::new(pupils.path());
        fs::write(&path, text).unwrap();
        pupil.act(FileAction::Open(path.clone()));
        assert!(pupil.errors().len() == 1 && pupil.errors()[0].contains(cause), "{:?}", pupil.errors());
        assert!(!pupils.path().join("homework.ron").exists());
    }
    fs::write(&path, format!("\u{feff}{}", sound.replace('\n', "\r\n"))).unwrap();
    let mut pupil = Driver::new(pupils.path());
    pupil.act(FileAction::Open(path));
    assert_eq!(set_of(&pupil).tasks.len(), 4);
}
