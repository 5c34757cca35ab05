//! Files that something else has changed, copied or damaged.

use crate::driver::Driver;
use crate::{main_line, only_game, read_all};
use shashki::app::{Action, Export, FileAction, LibraryAction, Question, Screen, Step};
use shashki::store::Autosaves;
use shashki::store::library::Query;
use shashki::store::settings::Opponents;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

fn line_in(path: &Path) -> String {
    main_line(&only_game(fs::read(path).unwrap()))
}

/// The length of each game in the library, shortest first.
fn listed(driver: &mut Driver) -> Vec<usize> {
    driver.act(LibraryAction::Search(Query::default()));
    let mut plies: Vec<_> = driver.state.library.rows().iter().map(|entry| entry.plies()).collect();
    plies.sort_unstable();
    plies
}

fn autosave(driver: &Driver) -> PathBuf {
    Autosaves::path(&driver.state.services.home, driver.state.sheet().game.id)
}

#[test]
fn save_asks_before_it_replaces_a_file_that_was_changed_elsewhere_and_keeps_that_version() {
    let home = tempdir().unwrap();
    let path = home.path().join("lesson.pdn");
    fs::write(&path, "1. c3-d4 *").unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Open(path.clone()));
    driver.play("b6-a5");
    // The same length, and perhaps the same time stamp.
    fs::write(&path, "1. g3-h4 *").unwrap();
    driver.act(FileAction::SaveAs(path.clone()));
    assert_eq!(driver.state.services.notices.question, Some(Question::ChangedElsewhere(path.clone())));
    assert_eq!(line_in(&path), "g3-h4");

    driver.act(FileAction::Replace(path.clone()));
    assert_eq!(line_in(&path), "c3-d4 b6-a5");
    driver.open_of_length(1);
    assert_eq!(driver.line(), "g3-h4");
}

#[test]
fn our_own_saves_are_not_changes_from_elsewhere() {
    let home = tempdir().unwrap();
    let path = home.path().join("mine.ron");
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::SaveAs(path.clone()));
    for mv in ["c3-d4", "b6-a5"] {
        driver.state.apply(Action::Type(mv.to_owned()));
        driver.state.apply(FileAction::SaveAs(path.clone()).into());
    }
    driver.finish_jobs();
    assert_eq!((line_in(&path).as_str(), &driver.state.services.notices.question), ("c3-d4 b6-a5", &None));

    fs::write(&path, fs::read_to_string(&path).unwrap().replace("b6-a5", "f6-g5")).unwrap();
    driver.act(FileAction::SaveAs(path.clone()));
    assert_eq!(line_in(&path), "c3-d4 f6-g5");
}

/// A game of one move, and a conflict copy of it that has two.
fn with_conflict_copy(home: &Path) -> Driver {
    let mut driver = Driver::two_people(home);
    driver.play("c3-d4");
    let own = autosave(&driver);
    let copy = own.with_file_name(format!("{} (conflicted copy).ron", driver.state.sheet().game.id));
    fs::write(copy, fs::read_to_string(own).unwrap().replace("c3-d4", "g3-h4 b6-a5")).unwrap();
    driver
}

#[test]
fn two_files_with_one_id_are_both_listed_and_each_opens_and_exports_as_itself() {
    let home = tempdir().unwrap();
    let mut driver = with_conflict_copy(home.path());
    assert_eq!(listed(&mut driver), [1, 2]);
    for (plies, line) in [(2, "g3-h4 b6-a5"), (1, "c3-d4")] {
        driver.open_of_length(plies);
        assert_eq!(driver.line(), line);
        assert_eq!(Driver::new(home.path()).line(), line);
        driver
            .act(LibraryAction::Search(Query { position: Some(*driver.state.sheet().position()), ..Query::default() }));
        driver.act(LibraryAction::Export(Export::Games, home.path().join("one.pdn")));
        assert_eq!(line_in(&home.path().join("one.pdn")), line);
    }
    listed(&mut driver);
    driver.act(LibraryAction::Export(Export::Games, home.path().join("both.ron")));
    let both: Vec<_> = read_all(fs::read(home.path().join("both.ron")).unwrap()).into_iter().flatten().collect();
    assert!(both.len() == 2 && both[0].id != both[1].id);
}

#[test]
fn a_conflict_copy_is_edited_and_deleted_apart_from_its_original() {
    let home = tempdir().unwrap();
    let mut driver = with_conflict_copy(home.path());
    driver.open_of_length(2);
    driver.play("c3-d4");
    assert_eq!(listed(&mut driver), [1, 3]);
    driver.act(LibraryAction::Delete(vec![driver.state.sheet().game.id]));
    assert_eq!(listed(&mut Driver::new(home.path())), [1]);
}

#[test]
fn a_conflict_copy_of_an_import_shows_only_the_games_that_differ() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    fs::write(home.path().join("club.pdn"), "1. c3-d4 *\n\n1. a3-b4 b6-a5 *").unwrap();
    driver.act(LibraryAction::Import(vec![home.path().join("club.pdn")]));
    let shelf = &shashki::disk::files_in(&home.path().join("imports"), "ron")[0];
    let changed = fs::read_to_string(shelf).unwrap().replace("b6-a5", "b6-a5 g3-h4");
    fs::write(shelf.with_extension("sync-conflict.ron"), changed).unwrap();
    assert_eq!(listed(&mut driver), [0, 1, 2, 3]);
    driver.open_of_length(3);
    assert_eq!(driver.line(), "a3-b4 b6-a5 g3-h4");
}

#[test]
fn the_open_game_is_opened_as_it_is_listed_after_another_copy_has_played_on() {
    let home = tempdir().unwrap();
    let mut first = Driver::two_people(home.path());
    first.play("c3-d4");
    Driver::new(home.path()).play("b6-a5");
    first.open_of_length(2);
    assert_eq!(first.line(), "c3-d4 b6-a5");
}

#[test]
fn opening_an_old_save_does_not_let_this_copy_overwrite_another_copys_moves() {
    let home = tempdir().unwrap();
    let mut first = Driver::two_people(home.path());
    first.play("c3-d4");
    let game = first.state.sheet().game.clone();
    let mut autosaves = Autosaves::new(first.state.services.home.clone());
    autosaves.load(game.id, None).unwrap();
    first.play("b6-a5");
    autosaves.adopt(game.clone(), &[]);
    autosaves.save(game).unwrap();
    assert_eq!(line_in(&autosave(&first)), "c3-d4 b6-a5");
}

#[test]
fn an_imported_backup_opens_while_the_autosave_is_damaged() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4 b6-a5");
    let own = autosave(&driver);
    driver.act(FileAction::SaveAs(home.path().join("backup.ron")));
    fs::write(&own, "(version: 1, games: [(id").unwrap();

    let mut driver = Driver::new(home.path());
    driver.act(LibraryAction::Import(vec![home.path().join("backup.ron")]));
    driver.open_of_length(2);
    assert_eq!(driver.line(), "c3-d4 b6-a5");
    assert_eq!(Driver::new(home.path()).line(), "c3-d4 b6-a5");
    driver.play("g3-h4");
    assert_eq!(Driver::new(home.path()).line(), "c3-d4 b6-a5 g3-h4");
    assert_eq!(fs::read_to_string(own).unwrap(), "(version: 1, games: [(id");
}

#[test]
fn a_damaged_list_of_deleted_games_is_told_of_and_kept_whoever_reads_it_first() {
    for damaged in ["(version: 1, ids: [\"00", "(version: 1, ids: [\"00000000000000a?\"])", ""] {
        for first_reader in ["listing", "import", "move"] {
            let home = tempdir().unwrap();
            let mut driver = Driver::two_people(home.path());
            fs::write(home.path().join("deleted.ron"), damaged).unwrap();
            let told = match first_reader {
                "import" => {
                    let watch = shashki::store::Watch::default();
                    let report = shashki::store::library::import(
                        &shashki::store::library::SharedLibrary::new(driver.state.services.home.clone()),
                        Vec::new(),
                        &watch,
                    );
                    report
                        .failures
                        .iter()
                        .map(|it| shashki::words::Say::say(it, &driver.state.services.words))
                        .collect()
                }
                "listing" => {
                    driver.act(Action::Show(Screen::Library));
                    driver.errors().concat()
                }
                _ => {
                    driver.play("c3-d4");
                    driver.errors().concat()
                }
            };
            assert!(told.contains("Deleted games are shown") && told.contains("deleted.ron"), "{first_reader}: {told}");
            assert_eq!(fs::read_to_string(home.path().join("deleted.ron.damaged-1")).unwrap(), damaged);
        }
    }
}

#[test]
fn the_next_run_has_the_game_and_the_move_of_one_copy() {
    let home = tempdir().unwrap();
    let mut first = Driver::two_people(home.path());
    first.play("c3-d4 b6-a5 g3-h4");
    let mut second = Driver::new(home.path());
    second.new_game(|settings| settings.new_opponents = Opponents::TwoPeople);
    second.play("a3-b4 f6-g5 b4-a5 g5-h4");
    first.act(Step::Back);
    first.wait(1000);
    let next = Driver::new(home.path());
    assert_eq!((next.line(), next.state.sheet().position()), (first.line(), first.state.sheet().position()));

    second.state.close();
    second.finish_jobs();
    let next = Driver::new(home.path());
    assert_eq!((next.line(), next.state.sheet().position()), (second.line(), second.state.sheet().position()));
}

#[test]
fn a_game_keeps_its_file_and_the_check_of_it_after_a_restart() {
    let home = tempdir().unwrap();
    let path = home.path().join("lesson.pdn");
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4");
    driver.act(FileAction::SaveAs(path.clone()));
    let mut driver = driver.restart();
    assert_eq!(driver.state.document().file.path, Some(path.clone()));
    fs::write(&path, "1. g3-h4 *").unwrap();
    driver.act(FileAction::SaveAs(path.clone()));
    assert_eq!(driver.state.services.notices.question, Some(Question::ChangedElsewhere(path)));
}

#[test]
fn replace_writes_the_game_that_was_being_saved_though_the_user_went_to_another_tab() {
    let home = tempdir().unwrap();
    let path = home.path().join("lesson.pdn");
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4");
    driver.act(FileAction::SaveAs(path.clone()));
    fs::write(&path, "1. g3-h4 *").unwrap();
    driver.state.apply(FileAction::SaveAs(path.clone()).into());
    driver.act(shashki::app::TabAction::New);
    driver.act(FileAction::Replace(path.clone()));
    assert_eq!(line_in(&path), "c3-d4");
}
