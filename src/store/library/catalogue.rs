//! The list of all games, kept in step with the files that hold them.

use super::deleted;
use super::entry::Entry;
use super::index::FileIndex;
use super::listing::{Listing, possible_ids};
use crate::disk::{self, Home, Stamp};
use crate::game::{Game, GameId};
use crate::rules::Position;
use crate::store::StoreError;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What is known of every stored game, as of the last [`refresh`](Self::refresh).
pub struct Library {
    home: Home,
    pub(super) files: HashMap<PathBuf, FileIndex>,
    /// The listed games, newest first, with each id once.
    pub(super) entries: Vec<Arc<Entry>>,
    /// The place of each id in `entries`.
    pub(super) places: HashMap<GameId, usize>,
    /// The places of the games that are listed under an alias.
    copies: Vec<usize>,
    pub(super) deleted: HashSet<GameId>,
}

/// A file of the library, as it is on disk now.
struct StoredFile {
    path: PathBuf,
    stamp: Stamp,
    /// Whether its index is kept on disk. That pays only for a file of many games.
    is_cached: bool,
}

/// The library's files in `folder`. Shorter names come first, so that an original comes before its copy.
fn stored_files(folder: &Path, is_cached: bool) -> Vec<StoredFile> {
    let mut paths = disk::files_in(folder, "ron");
    paths.sort_by_key(|path| path.as_os_str().len());
    let mut files = Vec::new();
    for path in paths {
        if let Some(stamp) = Stamp::of(&path) {
            files.push(StoredFile { path, stamp, is_cached });
        }
    }
    files
}

impl Library {
    /// A library that is empty until it is refreshed.
    pub fn new(home: Home) -> Self {
        Self {
            home,
            files: HashMap::new(),
            entries: Vec::new(),
            places: HashMap::new(),
            copies: Vec::new(),
            deleted: HashSet::new(),
        }
    }

    /// Reads the files that are new or changed. `warn` hears once of each that is damaged.
    pub fn refresh(&mut self, warn: &mut dyn FnMut(StoreError)) {
        self.deleted = deleted::load(&self.home, warn);
        let saves = stored_files(&self.home.autosaves(), false);
        let imports = stored_files(&self.home.imports(), true);
        let mut old = std::mem::take(&mut self.files);
        let mut changed = Vec::new();
        for file in saves.iter().chain(&imports) {
            match old.remove_entry(&file.path) {
                Some((path, index)) if index.stamp == file.stamp => {
                    self.files.insert(path, index);
                }
                _ => changed.push(file),
            }
        }
        if changed.is_empty() && old.is_empty() {
            return;
        }
        self.index_files(&changed, warn);
        self.list(&saves, &imports);
    }

    /// Reads `files` on all cores.
    fn index_files(&mut self, files: &[&StoredFile], warn: &mut dyn FnMut(StoreError)) {
        let read = |file: &&StoredFile| FileIndex::read(&file.path, file.stamp, file.is_cached.then_some(&self.home));
        let results: Vec<_> = files.par_iter().map(read).collect();
        for (file, indexed) in files.iter().zip(results) {
            if let Some(fault) = indexed.fault {
                warn(fault);
            }
            self.files.insert(file.path.clone(), indexed.index);
        }
    }

    /// Makes the list of games afresh from the indexes of all the files.
    fn list(&mut self, saves: &[StoredFile], imports: &[StoredFile]) {
        let indexes = |files: &[StoredFile]| files.iter().map(|file| &self.files[&file.path]).collect::<Vec<_>>();
        self.entries = Listing::of(&indexes(saves), &indexes(imports)).entries;
        self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.saved));
        self.places = self.entries.iter().map(|entry| entry.id).zip(0..).collect();
        self.copies = (0..self.entries.len()).filter(|&place| self.entries[place].is_copy).collect();
    }

    /// The games that reach `position`, or all games if there is none. Deleted ones are among them, newest first.
    pub(super) fn reaching(&self, position: Option<&Position>) -> Vec<&Arc<Entry>> {
        let Some(position) = position else { return self.entries.iter().collect() };
        let candidates = self.files.values().flat_map(|file| file.candidates(position));
        let mut places: Vec<_> = candidates.filter_map(|entry| self.places.get(&entry.id).copied()).collect();
        // A file's index knows a copy only by the id that it shares.
        places.extend(&self.copies);
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| &self.entries[place]).filter(|entry| entry.reaches(position).is_some()).collect()
    }

    /// Gives a game from outside the id that it is to have here: that of an earlier reading of its text,
    /// whose fingerprint is among `formerly`; or else one that no different game has.
    pub fn identify(&self, game: &mut Game, formerly: &[u64]) {
        game.id = self.id_for(game, formerly);
    }

    fn id_for(&self, game: &Game, formerly: &[u64]) -> GameId {
        let fingerprint = game.fingerprint();
        if !formerly.is_empty() {
            for wanted in [&[fingerprint], formerly].concat() {
                if let Some(entry) = self.entries.iter().find(|entry| entry.fingerprint == wanted) {
                    return entry.id;
                }
            }
        }
        let listed = |id: GameId| self.places.get(&id).map(|&place| self.entries[place].fingerprint);
        for id in possible_ids(game) {
            if listed(id) == Some(fingerprint) {
                return id;
            }
        }
        for id in [game.id, GameId(fingerprint)] {
            if listed(id).is_none_or(|listed| listed == fingerprint) {
                return id;
            }
        }
        GameId::random()
    }

    /// How many games it has, and how many more have been deleted.
    pub fn counts(&self) -> (usize, usize) {
        let deleted = self.deleted.iter().filter(|id| self.places.contains_key(id)).count();
        (self.entries.len() - deleted, deleted)
    }
}
