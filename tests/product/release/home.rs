//! A whole home folder of the release, and the ids that it gave to games from PDN.

use super::describe::describe;
use super::{assert_keeps_values, copy_folder, fixture, fixture_text};
use crate::driver::Driver;
use serde_json::json;
use shashki::app::{Action, LibraryAction, Screen, Workspace};
use shashki::disk::Home;
use shashki::engine::tables::Tables;
use shashki::rules::Rules;
use shashki::store::Watch;
use shashki::store::library::{Query, load_each};
use shashki::store::tabs::OpenGames;
use tempfile::TempDir;

fn released_home() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&fixture("home"), folder.path());
    folder
}

/// Every game that the library lists, or every deleted one, in the order of their ids.
fn listed(driver: &mut Driver, deleted: bool) -> String {
    driver.act(LibraryAction::Search(Query { deleted, ..Query::default() }));
    let mut games = load_each(driver.state.library.rows(), &Watch::default(), |game| Ok(describe(&game))).unwrap();
    games.sort();
    games.concat()
}

#[test]
fn every_game_opens_whole_and_the_deleted_ones_stay_deleted() {
    let home = released_home();
    let mut driver = Driver::new(home.path());
    assert_eq!(listed(&mut driver, false), fixture_text("home-games.txt"));
    assert_eq!(listed(&mut driver, true), fixture_text("home-deleted.txt"));
    assert_eq!(driver.errors(), [""; 0]);
}

#[test]
fn the_settings_the_progress_and_the_last_game_come_back() {
    let home = released_home();
    assert_as_released(&Workspace::new(Home::at(home.path()), 7));

    // The second run has them from the file of tabs, which the first one wrote.
    let driver = Driver::new(home.path()).restart();
    assert!(home.path().join("tabs.ron").exists());
    assert_as_released(&driver.state);
}

fn assert_as_released(state: &Workspace) {
    let stored = OpenGames::read(&state.services.home, &mut |error| panic!("{error}"));
    let released = serde_json::from_str(&fixture_text("home-state.json")).unwrap();
    // The release kept its one open game among the settings. All of that is now the active tab's.
    let document = state.document();
    let sheet = &document.sheet;
    let mut settings = json!(state.services.settings);
    settings["last_game"] = json!(sheet.game.id.to_string());
    settings["last_move"] = json!(sheet.tree().walk().position(|node| node == sheet.cursor()));
    settings["flipped"] = json!(document.board.is_flipped);
    settings["paused"] = json!(document.play.is_paused);
    settings["last_import"] = json!(stored.games[0].source);
    let now = json!({ "settings": settings, "players": state.learn.results.progress.players });
    assert_keeps_values(&released, &now, "home");
    assert_eq!(state.screen, Screen::Board);
    assert_eq!(state.tabs.all().len(), 1);
    assert_eq!(state.sheet().game.white.name, "Север");
    assert_eq!(state.sheet().tree().ply(state.sheet().cursor()), 3);
}

#[test]
fn the_tables_are_read_without_being_built_again() {
    let folder = Home::at(&fixture("home")).tables();
    for rules in [Rules::Russian, Rules::Sukkah] {
        let tables = Tables::load(&folder, rules, 3).unwrap();
        assert!(tables.verify().is_ok(), "{rules}");
    }
}

#[test]
fn games_from_pdn_keep_the_ids_that_the_release_gave_them() {
    for line in fixture_text("ids/ids.tsv").lines() {
        let [file, number, id] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let games = crate::read_all(fixture_text(&format!("ids/{file}")));
        let game = games[number.parse::<usize>().unwrap() - 1].as_ref().unwrap();
        assert_eq!(game.id.to_string(), id, "{line}");
    }
}

#[test]
fn importing_the_same_files_again_adds_no_game() {
    let home = released_home();
    let mut driver = Driver::new(home.path());
    let count = |driver: &Driver| driver.state.library.games + driver.state.library.deleted_games;
    driver.act(Action::Show(Screen::Library));
    let before = count(&driver);
    let files = ["plain", "annotated", "set-up"].map(|name| fixture(&format!("ids/{name}.pdn")));
    driver.act(LibraryAction::Import(files.into()));
    assert_eq!(count(&driver), before);
}
