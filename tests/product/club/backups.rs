//! Moving to a new computer.

use super::{found, id_of, import, select, with_games};
use crate::driver::Driver;
use shashki::app::{Action, ClubAction, CollectionAction, Edit, Field, LearnAction, LibraryAction, PlayAction, Screen};
use shashki::disk::Home;
use shashki::format::{Format, write_games};
use shashki::rules::Side;
use shashki::store::Watch;
use shashki::store::backup::{back_up, restore};
use shashki::store::club::Club;
use shashki::store::library::{Query, SharedLibrary, set_deleted};
use shashki::store::settings::{BoardTheme, Settings};
use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};

/// Every file of a home but its cache and its locks.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            files.insert(path.clone(), fs::read(path).unwrap());
        } else if !path.ends_with("cache") && !path.ends_with("locks") {
            files.extend(contents(&path));
        }
    }
    files
}

/// A computer with some of everything, and a game on its board.
fn old_computer(home: &Path, backup: &Path) -> Driver {
    let mut driver = with_games(home);
    driver.act(LibraryAction::Delete(vec![id_of(&driver, "Ivanov")]));
    select(&mut driver, &["Petrov", "Sidorov"]);
    driver.act(LibraryAction::Collection(CollectionAction::New("Best".to_owned())));
    driver.act(LearnAction::Player("Anna".to_owned()));
    driver.act(ClubAction::NewSet("Week 1".to_owned()));
    driver.act(Action::Settings(Box::new(Settings {
        board_theme: BoardTheme::Slate,
        ..driver.state.services.settings.clone()
    })));
    driver.act(Action::Show(Screen::Board));
    driver.act(Edit::Text(Field::Name(Side::White), "Played".to_owned()));
    driver.play("c3-d4");
    driver.act(ClubAction::AddShownLine(Side::White));
    driver.act(ClubAction::BackUp(backup.to_owned()));
    driver
}

fn sorted_whites(driver: &mut Driver) -> Vec<&'static str> {
    let mut whites = found(driver, Query::default());
    whites.sort();
    whites
}

#[test]
fn a_restore_merges_without_loss_or_doubles() {
    let [old, new, stick] = [(); 3].map(|()| tempdir().unwrap());
    let backup = stick.path().join("all.zip");
    old_computer(old.path(), &backup);
    let mut driver = Driver::two_people(new.path());
    import(&mut driver, &format!("[White \"Newcomer\"] 1. ab4 *\n{}", super::GAMES.lines().nth(2).unwrap()));
    driver.act(LearnAction::Player("Boris".to_owned()));
    driver.act(ClubAction::Restore(backup.clone()));
    assert_eq!(driver.errors(), [""; 0]);
    assert_eq!(sorted_whites(&mut driver), ["Newcomer", "Petrov", "Played", "Sidorov", "Иванов И."]);
    assert_eq!(found(&mut driver, Query { deleted: true, ..Query::default() }), ["Ivanov"]);
    let services = &driver.state.services;
    assert!(services.settings.board_theme == BoardTheme::Slate && services.settings.player == "Boris");
    assert!(
        services.club.homework.sets.len() == 1 && services.club.repertoires.lines("Anna", Side::White).count() == 1
    );
    assert_eq!(driver.state.learn.results.progress.players.keys().collect::<Vec<_>>(), ["Anna", "Boris"]);
    let within = shashki::store::library::Within::Collection(services.club.collections.collections[0].id);
    assert_eq!(found(&mut driver, Query { within, ..Query::default() }), ["Sidorov", "Petrov"]);

    let once = contents(new.path());
    driver.act(ClubAction::Restore(backup));
    assert_eq!(contents(new.path()), once);
}

#[test]
fn the_later_state_of_a_game_wins_and_two_that_have_parted_are_both_kept() {
    let [old, new, stick] = [(); 3].map(|()| tempdir().unwrap());
    let [first, second] = ["first.zip", "second.zip"].map(|name| stick.path().join(name));
    let mut driver = old_computer(old.path(), &first);
    driver.play("b6-a5");
    driver.act(ClubAction::BackUp(second.clone()));
    let lengths = |driver: &mut Driver| {
        driver.act(LibraryAction::Search(Query { text: "played".to_owned(), ..Query::default() }));
        driver.state.library.rows().iter().map(|entry| entry.plies()).sum::<usize>()
    };
    let mut other = Driver::two_people(new.path());
    for (backup, plies) in [(&first, 1), (&second, 2), (&first, 2)] {
        other.act(ClubAction::Restore(backup.clone()));
        assert_eq!(lengths(&mut other), plies);
    }
    driver.act(PlayAction::Undo);
    driver.act(Edit::Text(Field::Name(Side::White), "Played too".to_owned()));
    for _ in 0..2 {
        driver.act(ClubAction::Restore(second.clone()));
        assert_eq!(lengths(&mut driver), 1 + 2);
    }
}

/// A home whose one game, with the id 1, has these moves. It is an import, or an autosave that is deleted or not.
fn home_with(moves: &str, folder: &str, is_deleted: bool) -> (TempDir, SharedLibrary) {
    let folder_of_home = tempdir().unwrap();
    let home = Home::at(folder_of_home.path());
    let game = crate::only_game(format!("[ShashkiId \"1\"] 1. {moves} *"));
    Home::write(&home.config.join(folder).join("0000000000000001.ron"), write_games([&game], Format::Ron).as_bytes())
        .unwrap();
    set_deleted(&home, &[game.id], is_deleted, &mut drop).unwrap();
    (folder_of_home, SharedLibrary::new(home))
}

#[test]
fn a_game_with_an_id_that_is_taken_loses_nothing_wherever_either_is_kept() {
    let stick = tempdir().unwrap();
    let backup = stick.path().join("all.zip");
    let restore_from = |moves, folder, is_deleted, into: &SharedLibrary| {
        let (_folder, theirs) = home_with(moves, folder, is_deleted);
        back_up(&theirs, &backup, &Watch::default()).unwrap();
        restore(into, &backup, &Watch::default()).unwrap();
        let found = into.read(&mut |fault| panic!("{fault}")).search(&Query::default(), &Club::default());
        let mut games: Vec<_> =
            found.rows.iter().map(|entry| (entry.id.to_string() != "0000000000000001", entry.plies())).collect();
        games.sort();
        games.into_iter().map(|(_, plies)| plies).collect::<Vec<_>>()
    };
    for our_folder in ["games", "imports"] {
        for their_folder in ["games", "imports"] {
            let (_folder, ours) = home_with("cd4 ba5", our_folder, false);
            assert_eq!(restore_from("cd4", their_folder, true, &ours), [2]);
            assert_eq!(restore_from("cd4 ba5 gh4", their_folder, false, &ours), [3]);
            assert_eq!(restore_from("ab4", their_folder, true, &ours), [3]);
            assert_eq!(restore_from("ab4 ba5", their_folder, false, &ours), [3, 2]);
            assert_eq!(restore_from("ab4 ba5 gh4 hg5", their_folder, false, &ours), [3, 4]);
        }
    }
}

/// The backup with each part's name and text changed by `change`, and with checksums that are right again.
fn repacked(backup: &[u8], change: impl Fn(&str) -> String) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(backup)).unwrap();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).unwrap();
        let mut text = String::new();
        part.read_to_string(&mut text).unwrap();
        writer.start_file(change(&part.name().unwrap()), zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(change(&text).as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let [old, outer] = [(); 2].map(|()| tempdir().unwrap());
    let backup = old.path().join("all.zip");
    old_computer(old.path(), &backup);
    let sound = fs::read(&backup).unwrap();
    let mut flipped = sound.clone();
    flipped[100] ^= 0xFF;
    let with = |from: &'static str, to: &'static str| repacked(&sound, |text| text.replace(from, to));
    let bad = [
        (sound[..sound.len() / 2].to_vec(), "its end is missing"),
        (flipped, "is damaged"),
        (with("settings.ron", "../settings.ron"), "../settings.ron"),
        (with("settings.ron", "games/../../settings.ron"), "no file of Shashki"),
        (with("bytes: ", "bytes: 9999999"), "MB"),
        (with("bytes: ", "bytes: 0, unknown: "), "is damaged"),
        (with("c3-d4", "c3-c4"), "c3-c4"),
        (with("collections: [", "collections: ;"), "collections.ron"),
        (with("version: 1", "version: 9"), "newer"),
    ];
    let home = outer.path().join("home");
    import(&mut Driver::two_people(&home), "[White \"Newcomer\"] 1. ab4 *");
    let before = contents(outer.path());
    let library = SharedLibrary::new(Home::at(&home));
    for (bytes, cause) in bad {
        fs::write(&backup, bytes).unwrap();
        let error = restore(&library, &backup, &Watch::default()).unwrap_err().to_string().replace("bytes", "MB");
        assert!(error.contains(cause) && error.contains("all.zip"), "{error}");
        assert_eq!(contents(outer.path()), before);
    }

    // A file in the way of a folder stops the restore halfway, and what was done is taken back.
    fs::write(&backup, sound).unwrap();
    fs::create_dir(home.join("homework.ron")).unwrap();
    assert!(restore(&library, &backup, &Watch::default()).is_err());
    fs::remove_dir(home.join("homework.ron")).unwrap();
    fs::remove_dir_all(home.join("games")).unwrap();
    fs::write(home.join("games"), "in the way").unwrap();
    let before = contents(outer.path());
    assert!(restore(&library, &backup, &Watch::default()).is_err());
    assert_eq!(contents(outer.path()), before);
}

#[test]
fn a_file_that_was_damaged_already_does_not_spoil_a_backup_and_no_other_file_is_overwritten() {
    let [old, new] = [(); 2].map(|()| tempdir().unwrap());
    let mut driver = with_games(old.path());
    fs::write(old.path().join("games/broken.ron"), "(version: 1, games: [(id: ").unwrap();
    fs::write(old.path().join("photos.zip"), "not ours").unwrap();
    driver.act(ClubAction::BackUp(old.path().join("photos.zip")));
    assert_eq!(fs::read_to_string(old.path().join("photos.zip")).unwrap(), "not ours");
    driver.act(ClubAction::BackUp(old.path().join("all.zip")));
    fs::write(new.path().join("progress.ron"), "(version: 2, players: {").unwrap();
    let restored = restore(&SharedLibrary::new(Home::at(new.path())), &old.path().join("all.zip"), &Watch::default());
    assert!(restored.unwrap().added >= 4);
    let kept: Vec<_> = contents(new.path()).into_values().collect();
    assert!(
        kept.contains(&b"(version: 1, games: [(id: ".to_vec()) && kept.contains(&b"(version: 2, players: {".to_vec())
    );
    assert!(new.path().join("settings.ron").exists() && !new.path().join("tabs.ron").exists());
}
