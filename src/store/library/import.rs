//! Adds files of games to the library. It writes whole files of a thousand games each, so an import
//! that is cut off loses nothing, and running it again finishes it.

use super::shelf::Shelf;
use super::{Library, imports_folder, set_deleted};
use crate::disk::{Home, Lock};
use crate::engine::Stop;
use crate::format::{Format, write_games};
use crate::game::{Game, GameId};
use crate::rules::Rules;
use crate::store::StoreError;
use crate::store::files::GameFile;
use std::collections::{HashMap, HashSet};

const GAMES_A_FILE: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub duplicates: usize,
    pub failures: Vec<StoreError>,
}

/// Adds to `report` as it goes, and `progress` hears of it now and then, with the share that is done.
pub fn import(
    home: &Home,
    file: &GameFile,
    stop: &Stop,
    report: &mut ImportReport,
    progress: &mut dyn FnMut(&ImportReport, f32),
) {
    if let Err(error) = import_until_error(home, file, stop, report, progress) {
        report.failures.push(error);
    }
}

fn import_until_error(
    home: &Home,
    file: &GameFile,
    stop: &Stop,
    report: &mut ImportReport,
    progress: &mut dyn FnMut(&ImportReport, f32),
) -> Result<(), StoreError> {
    let _lock = Lock::wait(&home.config.join("locks").join("imports"))?;
    let mut library = Library::new(home.clone());
    library.refresh(&mut |_| {});
    // An import that has since been edited still counts as known.
    let entries = library.shelves.values().flat_map(|shelf| &shelf.entries);
    let mut known: HashMap<u64, GameId> = entries.map(|entry| (entry.fingerprint, entry.id)).collect();
    let mut ids: HashSet<GameId> = library.entries.iter().map(|entry| entry.id).collect();
    let mut deleted = std::mem::take(&mut library.deleted);
    drop(library);
    // Nearly every game has one of these, in either format.
    let expected =
        ["[White ", "[Event ", " id: "].iter().map(|sign| file.text.matches(sign).count()).fold(1, usize::max);
    let (mut batch, mut restored) = (Vec::new(), Vec::new());
    for (game, number) in file.games(Rules::Russian).take_while(|_| !stop.is_raised()).zip(1..) {
        match game.map(|game| (game.fingerprint(), game)) {
            Err(error) => report.failures.push(error),
            Ok((fingerprint, mut game)) => match known.get(&fingerprint) {
                Some(&id) if deleted.remove(&id) => restored.push(id),
                Some(_) => report.duplicates += 1,
                None => {
                    while !ids.insert(game.id) {
                        game.id = GameId::random();
                    }
                    known.insert(fingerprint, game.id);
                    batch.push(game);
                }
            },
        }
        if batch.len() == GAMES_A_FILE {
            shelve(home, &mut batch, report)?;
        }
        if number % GAMES_A_FILE == 0 {
            progress(report, (number as f32 / expected as f32).min(1.0));
        }
    }
    shelve(home, &mut batch, report)?;
    set_deleted(home, &restored, false, &mut |warning| report.failures.push(warning))?;
    report.added += restored.len();
    Ok(())
}

fn shelve(home: &Home, batch: &mut Vec<Game>, report: &mut ImportReport) -> Result<(), StoreError> {
    if !batch.is_empty() {
        let path = imports_folder(home).join(format!("{}.ron", GameId::random()));
        Home::write(&path, write_games(batch.iter(), Format::Ron).as_bytes())?;
        report.added += batch.len();
        Shelf::remember(batch.drain(..), home, &path);
    }
    Ok(())
}
