//! Every game played or imported. The RON files are the library; all else here can be made again.

mod deleted;
mod import;
mod listing;
mod query;
mod renewal;
mod report;
mod shelf;

pub use deleted::set_deleted;
pub use import::{Source, import};
pub(super) use listing::possible_ids;
pub use query::{Column, Continuation, Query, ResultFilter};
pub use report::{FileWarning, ImportReport};
pub use shelf::Entry;

use super::files::GameFile;
use super::{Autosaves, StoreError, Watch};
use crate::disk::{self, Home, Stamp};
use crate::game::{Game, GameId};
use crate::rules::{Position, Rules};
use listing::Listing;
use rayon::prelude::*;
use shelf::Shelf;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Library {
    home: Home,
    shelves: HashMap<PathBuf, Shelf>,
    /// Newest first, each id once.
    entries: Vec<Arc<Entry>>,
    places: HashMap<GameId, usize>,
    /// The places of the games that are listed under an alias.
    copies: Vec<usize>,
    deleted: HashSet<GameId>,
}

fn imports_folder(home: &Home) -> PathBuf {
    home.config.join("imports")
}

/// A copy's name is longer than its original's, so it comes later.
fn stamped_files(folder: &Path) -> Vec<(PathBuf, Stamp)> {
    let mut paths = disk::files_in(folder, "ron");
    paths.sort_by_key(|path| path.as_os_str().len());
    paths.into_iter().filter_map(|path| Stamp::of(&path).map(|stamp| (path, stamp))).collect()
}

impl Library {
    /// Empty until it is refreshed.
    pub fn new(home: Home) -> Self {
        Self {
            home,
            shelves: HashMap::new(),
            entries: Vec::new(),
            places: HashMap::new(),
            copies: Vec::new(),
            deleted: HashSet::new(),
        }
    }

    /// Reads the files that are new or changed. `warn` hears once of each that is damaged.
    pub fn refresh(&mut self, warn: &mut dyn FnMut(StoreError)) {
        self.deleted = deleted::load(&self.home, warn);
        let saves = stamped_files(&Autosaves::folder(&self.home));
        let imports = stamped_files(&imports_folder(&self.home));
        let mut old = std::mem::take(&mut self.shelves);
        let mut changed = Vec::new();
        for (files, cache) in [(&saves, None), (&imports, Some(&self.home))] {
            for (path, stamp) in files {
                match old.remove_entry(path).filter(|(_, shelf)| shelf.stamp == *stamp) {
                    Some((path, shelf)) => drop(self.shelves.insert(path, shelf)),
                    None => changed.push((path, *stamp, cache)),
                }
            }
        }
        if changed.is_empty() && old.is_empty() {
            return;
        }
        let read: Vec<_> =
            changed.into_par_iter().map(|(path, stamp, cache)| (path, Shelf::read(path, stamp, cache))).collect();
        for (path, (shelf, fault)) in read {
            fault.into_iter().for_each(&mut *warn);
            self.shelves.insert(path.clone(), shelf);
        }
        let shelves =
            |files: &[(PathBuf, Stamp)]| files.iter().map(|(path, _)| &self.shelves[path]).collect::<Vec<_>>();
        self.entries = Listing::of(&shelves(&saves), &shelves(&imports)).entries;
        self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.saved));
        self.places = self.entries.iter().map(|entry| entry.id).zip(0..).collect();
        self.copies = (0..self.entries.len()).filter(|&place| self.entries[place].is_copy).collect();
    }

    /// The games that reach `position`, or with none all games; deleted ones too, and newest first.
    fn reaching(&self, position: Option<&Position>) -> Vec<&Arc<Entry>> {
        let Some(position) = position else { return self.entries.iter().collect() };
        let candidates = self.shelves.values().flat_map(|shelf| shelf.candidates(position));
        let mut places: Vec<_> = candidates.filter_map(|entry| self.places.get(&entry.id).copied()).collect();
        // The shelves know a copy only by the id that it shares.
        places.extend(&self.copies);
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| &self.entries[place]).filter(|entry| entry.reaches(position).is_some()).collect()
    }

    /// Gives a game from outside the id that it is to have here: that of an earlier reading of its text,
    /// whose fingerprint is among `formerly`; or else one that no different game has.
    pub fn identify(&self, game: &mut Game, formerly: &[u64]) {
        let fingerprint = game.fingerprint();
        if !formerly.is_empty() {
            for wanted in [&[fingerprint], formerly].concat() {
                if let Some(entry) = self.entries.iter().find(|entry| entry.fingerprint == wanted) {
                    game.id = entry.id;
                    return;
                }
            }
        }
        let listed = |id: &GameId| self.places.get(id).map(|&place| self.entries[place].fingerprint);
        let mut ids: Vec<_> = possible_ids(game).filter(|id| listed(id) == Some(fingerprint)).collect();
        ids.extend([game.id, GameId(fingerprint)].iter().filter(|id| listed(id).is_none_or(|it| it == fingerprint)));
        game.id = ids.first().copied().unwrap_or_else(GameId::random);
    }

    /// How many games it has, and how many more have been deleted.
    pub fn counts(&self) -> (usize, usize) {
        let deleted = self.deleted.iter().filter(|id| self.places.contains_key(id)).count();
        (self.entries.len() - deleted, deleted)
    }
}

/// Loads the games of `entries`, reading each file once, and gives what `use_game` makes of each, in order.
pub fn load_each<T: Send>(
    entries: &[Arc<Entry>],
    watch: &Watch,
    use_game: impl Fn(Game) -> Result<T, StoreError> + Sync,
) -> Result<Vec<T>, StoreError> {
    let mut wanted: HashMap<&Path, HashMap<GameId, usize>> = HashMap::new();
    for (place, entry) in entries.iter().enumerate() {
        wanted.entry(&entry.file).or_default().insert(entry.id, place);
    }
    let loaded = AtomicUsize::new(0);
    let of_file = |(path, mut places): (&Path, HashMap<GameId, usize>)| {
        watch.check()?;
        let mut made = Vec::new();
        for mut game in GameFile::open(path)?.games(Rules::Russian).flatten() {
            let Some((id, place)) = possible_ids(&game).find_map(|id| places.remove_entry(&id)) else { continue };
            game.id = id;
            made.push((place, use_game(game)?));
            watch.reach(loaded.fetch_add(1, Relaxed) as f32 / entries.len() as f32)?;
            if places.is_empty() {
                return Ok(made);
            }
        }
        Err(StoreError::NoSuchGame(path.to_owned()))
    };
    let mut made: Vec<_> =
        wanted.into_par_iter().map(of_file).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    made.sort_by_key(|(place, _)| *place);
    Ok(made.into_iter().map(|(_, made)| made).collect())
}
