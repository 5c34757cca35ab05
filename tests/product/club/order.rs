//! Collections, files that are only looked through, and getting rid of things.

use super::{GAMES, found, id_of, select, undo, whites, with_games};
use crate::driver::Driver;
use shashki::app::{
    Action, ClubAction, CollectionAction, Command, Edit, Export, Field, FileAction, LearnAction, LibraryAction, Screen,
};
use shashki::rules::Side;
use shashki::store::club::Shift;
use shashki::store::library::{Column, Query, Within};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

fn collect(driver: &mut Driver, action: CollectionAction) {
    driver.act(LibraryAction::Collection(action));
}

fn games_kept(driver: &mut Driver) -> usize {
    driver.act(LibraryAction::Search(Query::default()));
    driver
        .state
        .library
        .rows()
        .iter()
        .filter(|entry| entry.plies() > 0 || entry.pictured().pieces().count() < 24)
        .count()
}

#[test]
fn a_collection_keeps_its_own_order_and_deleting_it_deletes_no_game() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    select(&mut driver, &["Sidorov", "Petrov", "Ivanov"]);
    collect(&mut driver, CollectionAction::New("Best".to_owned()));
    let best = driver.state.library.query.clone();
    assert_eq!(whites(&driver), ["Sidorov", "Petrov", "Ivanov"]);
    select(&mut driver, &["Ivanov"]);
    collect(&mut driver, CollectionAction::ShiftSelected(Shift::Up));
    assert_eq!(whites(&driver), ["Sidorov", "Ivanov", "Petrov"]);
    collect(&mut driver, CollectionAction::New("Also".to_owned()));
    assert_eq!(whites(&driver), ["Ivanov"]);
    collect(&mut driver, CollectionAction::Shift(Shift::Up));

    driver = driver.restart();
    assert_eq!(driver.state.services.club.collections.collections[0].name, "Also");
    assert_eq!(found(&mut driver, best.clone()), ["Sidorov", "Ivanov", "Petrov"]);
    driver.act(LibraryAction::Export(Export::Games, home.path().join("best.pdn")));
    let exported = crate::read_all(fs::read(home.path().join("best.pdn")).unwrap());
    assert_eq!(exported.into_iter().map(|game| game.unwrap().white.name).collect::<Vec<_>>(), whites(&driver));

    found(&mut driver, Query { sort: Column::White, ..best.clone() });
    collect(&mut driver, CollectionAction::KeepOrder);
    select(&mut driver, &["Petrov"]);
    collect(&mut driver, CollectionAction::RemoveSelected);
    assert_eq!(whites(&driver), ["Ivanov", "Sidorov"]);
    undo(&mut driver);
    collect(&mut driver, CollectionAction::Delete);
    assert_eq!(whites(&driver).len(), 4);
    undo(&mut driver);
    assert_eq!(found(&mut driver, best), ["Ivanov", "Petrov", "Sidorov"]);
}

#[test]
fn two_running_copies_keep_each_others_collections() {
    let home = tempdir().unwrap();
    let mut one = with_games(home.path());
    let mut other = Driver::two_people(home.path());
    collect(&mut one, CollectionAction::New("One".to_owned()));
    collect(&mut other, CollectionAction::New("Other".to_owned()));
    collect(&mut one, CollectionAction::Rename("First".to_owned()));
    let names: Vec<_> = one.state.services.club.collections.collections.iter().map(|it| &it.name).collect();
    assert_eq!(names, ["First", "Other"]);
}

#[test]
fn a_file_of_many_games_is_stepped_through_and_joins_the_library_only_if_asked() {
    let home = tempdir().unwrap();
    let path = home.path().join("cup.pdn");
    fs::write(&path, GAMES).unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Open(path.clone()));
    assert_eq!(whites(&driver), ["Иванов И.", "Sidorov", "Petrov", "Ivanov"]);
    driver.act(LibraryAction::Open(id_of(&driver, "Sidorov")));
    for white in ["Petrov", "Ivanov"] {
        for action in Command::NextGame.actions(&driver.state) {
            driver.act(action);
        }
        assert_eq!(driver.state.sheet().game.white.name, white);
    }
    assert!(!Command::NextGame.is_possible(&driver.state) && Command::PreviousGame.is_possible(&driver.state));
    driver = driver.restart();
    assert_eq!(driver.state.sheet().game.white.name, "Ivanov");
    assert_eq!(games_kept(&mut driver), 0);

    driver.act(FileAction::Open(path));
    assert!(matches!(driver.state.library.query.within, Within::File(_)));
    driver.act(LibraryAction::ImportListed);
    assert_eq!(games_kept(&mut driver), 4);
}

#[test]
fn a_comment_on_a_game_of_a_file_is_there_on_coming_back_and_makes_no_double() {
    let home = tempdir().unwrap();
    let path = home.path().join("two.pdn");
    std::fs::write(&path, "[White \"One\"] 1. c3-d4 1-0\n\n[White \"Two\"] 1. g3-h4 0-1\n").unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Open(path));
    let tour = shashki::app::Tour { rows: driver.state.library.rows().into(), place: 0 };
    driver.act(Action::Visit(Box::new(tour.step(0).unwrap())));
    driver.act(shashki::app::Edit::Text(shashki::app::Field::Comment, "Bold.".to_owned()));
    for command in [Command::NextGame, Command::PreviousGame] {
        for action in command.actions(&driver.state) {
            driver.act(action);
        }
    }
    assert_eq!(driver.state.sheet().tree().notes(shashki::game::Tree::ROOT).comment, "Bold.");
    driver.act(LibraryAction::ImportListed);
    assert_eq!(games_kept(&mut driver), 2);
}

#[test]
fn a_pasted_position_adds_no_row_until_it_is_changed_or_saved() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Paste("W:Wc3:Bd6".to_owned()));
    driver.act(FileAction::Paste("W:Wc3:Bf6".to_owned()));
    assert_eq!(games_kept(&mut driver), 0);
    driver.act(Action::Show(Screen::Board));
    driver.play("c3-d4");
    assert_eq!(games_kept(&mut driver), 1);
    driver.act(FileAction::Paste("W:Wc3:Bh6".to_owned()));
    driver.act(FileAction::SaveAs(home.path().join("position.pdn")));
    assert_eq!(games_kept(&mut driver), 2);
}

#[test]
fn the_search_covers_every_tag_and_the_comments() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    for text in ["орел", "ZUGZWANG cup"] {
        assert_eq!(found(&mut driver, Query { text: text.to_owned(), ..Query::default() }), ["Иванов И."]);
    }
}

fn is_anywhere_in(folder: &Path, text: &str) -> bool {
    let holds = |path: &Path| String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text);
    let mut paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.any(|path| if path.is_dir() { is_anywhere_in(&path, text) } else { holds(&path) })
}

#[test]
fn an_erased_game_is_in_no_file_even_if_it_was_edited_and_open() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    let [id, kept] = ["Иванов И.", "Petrov"].map(|white| id_of(&driver, white));
    driver.act(LibraryAction::Open(id));
    driver.act(Edit::Text(Field::Date, "1999".to_owned()));
    driver.act(LibraryAction::Delete(vec![id]));
    assert!(is_anywhere_in(home.path(), "zugzwang"));
    driver.act(LibraryAction::Erase(vec![id, kept]));
    driver = driver.restart();
    assert_eq!(found(&mut driver, Query::default()), ["Sidorov", "Petrov", "Ivanov"]);
    assert!(!is_anywhere_in(home.path(), "zugzwang") && driver.state.library.deleted_games == 0);
    assert_eq!(driver.errors(), [""; 0]);
}

#[test]
fn a_learner_is_renamed_with_all_that_is_theirs_or_removed() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    for name in ["Boris", "Ana"] {
        driver.act(LearnAction::Player(name.to_owned()));
    }
    driver.play("c3-d4");
    driver.act(ClubAction::AddShownLine(Side::White));
    driver.act(LearnAction::RenamePlayer("Boris".to_owned()));
    assert!(driver.errors().len() == 1 && driver.state.services.settings.player == "Ana");
    driver.act(LearnAction::RenamePlayer("Anna".to_owned()));
    driver = driver.restart();
    let names = |driver: &Driver| driver.state.learn.results.progress.players.keys().cloned().collect::<Vec<_>>();
    let lines = |driver: &Driver| driver.state.services.club.repertoires.lines("Anna", Side::White).count();
    assert!(names(&driver) == ["Anna", "Boris"] && lines(&driver) == 1);
    driver.act(LearnAction::RemovePlayer);
    driver = driver.restart();
    assert!(names(&driver) == ["", "Boris"] && lines(&driver) == 0);
}
