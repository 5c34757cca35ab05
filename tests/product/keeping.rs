//! Never a lost game: restarts, two copies, bad files and bad disks.

use crate::driver::Driver;
use crate::{main_line, only_game};
use shashki::app::{FileAction, PlayAction, Start};
use shashki::disk::{Home, files_in};
use shashki::store::progress::{Event, Progress};
use shashki::store::settings::{Settings, Theme};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

fn kept_lines(home: &Path) -> Vec<String> {
    let mut lines: Vec<_> =
        files_in(&home.join("games"), "ron").iter().map(|it| main_line(&only_game(fs::read(it).unwrap()))).collect();
    lines.sort();
    lines
}

#[test]
fn the_game_is_there_after_a_kill_and_blank_games_are_not_kept() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4 b6-a5");
    assert_eq!(Driver::new(home.path()).state.sheet().game, driver.state.sheet().game);
    (0..3).for_each(|_| driver.act(PlayAction::New(Start::Usual)));
    assert_eq!(kept_lines(home.path()), ["", "c3-d4 b6-a5"]);
}

#[test]
fn two_copies_lose_nothing_of_each_others() {
    let home = tempdir().unwrap();
    let mut first = Driver::two_people(home.path());
    first.play("c3-d4");
    let mut second = Driver::new(home.path());
    first.play("b6-a5");
    second.play("f6-g5 g3-h4");
    first.play("d4-c5");
    assert_eq!(kept_lines(home.path()), ["c3-d4 b6-a5 d4-c5", "c3-d4 f6-g5 g3-h4"]);

    let (home, usual, fail) = (Home::at(home.path()), Settings::default(), &mut |error| panic!("{error}"));
    Settings { theme: Theme::Dark, ..usual.clone() }.save_changes(&usual, &home, fail).unwrap();
    Settings { sound: false, ..usual.clone() }.save_changes(&usual, &home, fail).unwrap();
    let merged = Settings::load(&home, fail);
    assert_eq!((merged.theme, merged.sound), (Theme::Dark, false));
    ["step", "capture"]
        .iter()
        .for_each(|id| drop(Progress::record(&home, "Nino", Event::LessonDone(id.to_string()), fail)));
    assert_eq!(Progress::read(&home, fail).of("Nino").lessons.len(), 2);
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_changes_nothing() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4 b6-a5");
    let (good, path) = (home.path().join("good.ron"), home.path().join("bad.ron"));
    driver.act(FileAction::SaveAs(good.clone()));
    let text = fs::read_to_string(good).unwrap();
    let cases = [
        (String::new(), "empty"),
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replace("version: 1", "version: 2"), "newer version"),
        (text.replace("b6-a5", "b6-b5"), "move 1... b6-b5"),
        (text.replace("W:Wa1", "W:Wa2"), "never stand on a2"),
        (text.replace("rules:", "rules;"), "line 6"),
        ("(version: 1, settings: {})".to_owned(), "holds no games"),
        ("\u{89}PNG\0\0\0x".to_owned(), "not a text file"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, &bytes).unwrap();
        driver.act(FileAction::Open(path.clone()));
        let message = driver.errors().last().unwrap().to_string();
        assert!(message.contains("bad.ron") && message.contains(cause), "{message}");
        if !bytes.is_empty() {
            driver.act(FileAction::SaveAs(path.clone()));
        }
        assert_eq!((driver.line().as_str(), fs::read_to_string(&path).unwrap()), ("c3-d4 b6-a5", bytes));
    }
}

#[test]
fn saving_spares_a_collection_and_a_read_only_file() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    let path = home.path().join("club.pdn");
    for (text, read_only, cause) in [("1. cd4 *\n1. ab4 *\n", false, "many games"), ("1. cd4 *\n", true, "read-only")] {
        fs::write(&path, text).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        if read_only {
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions).unwrap();
        }
        driver.act(FileAction::SaveAs(path.clone()));
        assert!(driver.errors().last().unwrap().contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_failed_autosave_is_told_once_and_made_good_later() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "in the way").unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4 b6-a5");
    assert!(driver.state.services.saver.is_failing() && driver.errors().len() == 1, "{:?}", driver.errors());
    assert!(driver.state.services.saver.has_unsaved_games());
    driver.act(FileAction::SaveAs(home.path().join("elsewhere.pdn")));
    assert!(!driver.state.services.saver.has_unsaved_games());
    assert_eq!(main_line(&only_game(fs::read(home.path().join("elsewhere.pdn")).unwrap())), "c3-d4 b6-a5");
    driver.act(PlayAction::New(Start::Usual));
    fs::remove_file(home.path().join("games")).unwrap();
    driver.play("a3-b4");
    assert!(!driver.state.services.saver.is_failing());
    assert_eq!(kept_lines(home.path()), ["a3-b4", "c3-d4 b6-a5"]);
}

#[test]
fn damaged_settings_are_set_aside_and_newer_ones_left_alone() {
    for (text, kept_as) in [("(version: 1, settings: {", "settings.ron.damaged-1"), ("(version: 2)", "settings.ron")] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.ron"), text).unwrap();
        let mut driver = Driver::new(home.path());
        driver.wait(1000);
        assert!(driver.errors()[0].contains("settings.ron"));
        assert_eq!(fs::read_to_string(home.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn settings_fall_back_one_by_one_and_unknown_ones_are_kept() {
    let home = tempdir().unwrap();
    let text = "\u{feff}(version: 1,\r\nsettings: {\"theme\": \"plaid\", \"sound\": false, \"new_level\": 99, \"later\": [1]})";
    fs::write(home.path().join("settings.ron"), text).unwrap();
    let mut driver = Driver::new(home.path());
    driver.wait(1000);
    let settings = &driver.state.services.settings;
    assert_eq!((settings.theme, settings.sound, settings.new_level), (Theme::System, false, 2));
    assert!(fs::read_to_string(home.path().join("settings.ron")).unwrap().contains("\"later\""));
}

#[test]
fn all_that_version_1_stored_opens_whole() {
    let (home, fixtures) = (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1"));
    fs::create_dir(home.path().join("games")).unwrap();
    for (from, to) in
        [("game", "games/00000000000000a1"), ("settings", "settings"), ("progress", "progress"), ("deleted", "deleted")]
    {
        fs::copy(fixtures.join(from).with_extension("ron"), home.path().join(to).with_extension("ron")).unwrap();
    }
    let mut driver = Driver::new(home.path());
    driver.act(shashki::app::Action::Show(shashki::app::Screen::Library));
    assert_eq!((driver.errors().len(), driver.state.library.games, driver.state.library.deleted_games), (0, 0, 1));
    assert_eq!(driver.state.sheet().game, only_game(fs::read(fixtures.join("game.pdn")).unwrap()));
    let (settings, record) = (&driver.state.services.settings, driver.state.player_record());
    assert_eq!((settings.theme, settings.text_percent, &settings.window[..]), (Theme::Light, 120, &[900.0, 700.0][..]));
    let rules = shashki::rules::Rules::Russian;
    assert_eq!((record.lessons.len(), record.drills["main-road"], record.mistakes.len()), (2, 3, 1));
    assert_eq!((record.puzzles(rules).rating, record.suggested_level(rules).unwrap().number()), (1034, 4));
}

#[test]
fn a_game_that_is_left_before_its_save_fails_is_still_kept() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    fs::rename(home.path().join("games"), home.path().join("away")).unwrap();
    fs::write(home.path().join("games"), "in the way").unwrap();
    driver.state.apply(shashki::app::Action::Type("c3-d4".to_owned()));
    driver.act(PlayAction::New(Start::Usual));
    assert!(driver.state.services.saver.has_unsaved_games());
    fs::remove_file(home.path().join("games")).unwrap();
    driver.play("a3-b4");
    assert_eq!(kept_lines(home.path()), ["a3-b4", "c3-d4"]);
}
