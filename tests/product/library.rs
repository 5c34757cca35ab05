//! Importing, finding, deleting and exporting games.

use crate::driver::Driver;
use shashki::app::{Action, AnalysisAction, Edit, Export, Field, LibraryAction, Screen};
use shashki::rules::Side;
use shashki::store::library::{Column, Query, ResultFilter};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

const GAMES: &str = r#"[White "Ёлкин"][Black "B"][Event "Cup"][Date "2.1.1965"] 1. cd4 ba5 2. gh4 1-0
[White "C"][Black "D"][Date "1950.03.01"] 1. gh4 ba5 2. cd4 fg5 1-1
[White "Bad"] 1. cd4 c3-c4 *
[White "A"][Black "E"][Date "1.12.1964"] 1. cd4 fg5 0-1
"#;

fn with_games(home: &Path) -> Driver {
    let mut driver = Driver::two_people(home);
    fs::write(home.join("club.pdn"), GAMES).unwrap();
    driver.act(LibraryAction::Import(vec![home.join("club.pdn")]));
    driver
}

fn found(driver: &mut Driver, query: Query) -> Vec<String> {
    driver.act(LibraryAction::Search(query));
    driver
        .state
        .library
        .rows()
        .iter()
        .map(|entry| entry.white.name.text.to_owned())
        .filter(|name| !name.is_empty())
        .collect()
}

#[test]
fn an_import_goes_on_past_a_bad_game_and_skips_duplicates() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    for counts in [(3, 0, 1), (0, 3, 1)] {
        let report = driver.state.services.notices.report.as_ref().unwrap();
        assert_eq!((report.added, report.duplicates, report.failures.len()), counts);
        driver.act(LibraryAction::Import(vec![home.path().join("club.pdn")]));
    }
}

#[test]
fn games_are_found_by_words_result_and_position_whatever_the_index_holds() {
    let home = tempdir().unwrap();
    with_games(home.path()).finish_jobs();
    for damaged in [false, true] {
        for index in shashki::disk::files_in(&home.path().join("cache/index"), "index").into_iter().filter(|_| damaged)
        {
            fs::write(index, "rubbish").unwrap();
        }
        let mut driver = Driver::two_people(home.path());
        let transposed = crate::only_game("1. cd4 ba5 2. gh4").tree;
        let position = Some(*transposed.position(transposed.tip()));
        assert_eq!(found(&mut driver, Query { text: "cup елк".to_owned(), ..Query::default() }), ["Ёлкин"]);
        assert_eq!(found(&mut driver, Query { result: ResultFilter::Won(Side::Black), ..Query::default() }), ["A"]);
        assert_eq!(found(&mut driver, Query { position, ..Query::default() }), ["Ёлкин", "C"]);
        assert_eq!(found(&mut driver, Query { sort: Column::Date, ..Query::default() }), ["C", "A", "Ёлкин"]);
        driver.act(Action::Show(Screen::Board));
        driver.act(AnalysisAction::ToggleExplorer);
        let explored: Vec<_> = driver
            .state
            .document()
            .analysis
            .explored
            .iter()
            .flatten()
            .map(|it| (it.mv.to_string(), it.results))
            .collect();
        assert_eq!(explored, [("c3-d4".to_owned(), [1, 0, 1]), ("g3-h4".to_owned(), [0, 1, 0])]);
    }
}

#[test]
fn an_imported_game_can_be_edited_deleted_restored_and_exported() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    let drawn = || Query { result: ResultFilter::Drawn, ..Query::default() };
    found(&mut driver, drawn());
    let id = driver.state.library.rows()[0].id;
    driver.act(LibraryAction::Open(id));
    driver.wait(1000);
    assert_eq!(Driver::new(home.path()).state.sheet().game, driver.state.sheet().game);
    driver.act(Edit::Text(Field::Name(Side::White), "Edited".to_owned()));
    driver.act(LibraryAction::Delete(vec![id]));
    assert!(found(&mut driver, drawn()).is_empty());
    driver.act(driver.state.services.notices.list.last().unwrap().undo.clone().unwrap());
    assert_eq!(found(&mut driver, drawn()), ["Edited"]);
    for name in ["out.ron", "out.pdn"] {
        driver.act(LibraryAction::Export(Export::Games, home.path().join(name)));
        assert_eq!(crate::only_game(fs::read(home.path().join(name)).unwrap()), driver.state.sheet().game);
    }
    driver.act(LibraryAction::Export(Export::Sheet, home.path().join("out.html")));
    assert!(fs::read_to_string(home.path().join("out.html")).unwrap().contains("Edited – D. White to move"));
}

#[test]
fn a_deleted_game_that_is_played_on_comes_back() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(LibraryAction::Delete(vec![driver.state.sheet().game.id]));
    driver.play("c3-d4");
    driver.act(Action::Show(Screen::Library));
    assert_eq!((driver.state.library.games, driver.state.library.deleted_games), (1, 0));
}

#[test]
fn an_older_copy_does_not_hide_an_imported_game() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    fs::write(home.path().join("new.pdn"), "[ShashkiId \"1\"][White \"New\"] 1. cd4 {notes}").unwrap();
    driver.act(LibraryAction::Import(vec![home.path().join("new.pdn")]));
    driver.act(shashki::app::FileAction::Paste("[ShashkiId \"1\"][White \"Old\"] 1. cd4".to_owned()));
    assert_eq!(found(&mut driver, Query { sort: Column::White, ..Query::default() }), ["New", "Old"]);
}
