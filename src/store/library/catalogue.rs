//! The list of all games, kept in step with the files that hold them.

use super::deleted;
use super::entry::Entry;
use super::index::FileIndex;
use super::listing::{Listing, possible_ids};
use crate::disk::{self, Home, Stamp};
use crate::game::{Game, GameId};
use crate::store::StoreError;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What is known of every stored game, as of the last time that it was [read](SharedLibrary::read).
pub struct Library {
    home: Home,
    autosaves: Folder,
    imports: Folder,
    pub(in crate::store) deleted: HashSet<GameId>,
    /// Faults that have been found, and that no one has been told of.
    untold: Vec<StoreError>,
}

/// One library for all threads, since a large one fills much of the memory.
#[derive(Clone)]
pub struct SharedLibrary {
    pub home: Home,
    library: Arc<Mutex<Library>>,
}

/// The files of one folder, and the games that are listed from them.
#[derive(Default)]
struct Folder {
    files: HashMap<PathBuf, FileIndex>,
    listing: Listing,
}

impl Folder {
    /// Reads the files that are new or changed, on all cores. Returns whether any has come, gone or changed.
    fn refresh(&mut self, folder: &Path, cache_in: Option<&Home>, faults: &mut Vec<StoreError>) -> bool {
        let mut old = std::mem::take(&mut self.files);
        let mut changed = Vec::new();
        for path in disk::files_in(folder, "ron") {
            let Some(stamp) = Stamp::of(&path) else { continue };
            match old.remove(&path) {
                Some(index) if index.stamp == stamp => drop(self.files.insert(path, index)),
                _ => changed.push((path, stamp)),
            }
        }
        let has_changed = !changed.is_empty() || !old.is_empty();
        let indexes: Vec<_> = changed.par_iter().map(|(path, stamp)| FileIndex::read(path, *stamp, cache_in)).collect();
        for ((path, _), index) in changed.into_iter().zip(indexes) {
            faults.extend(index.fault.clone());
            self.files.insert(path, index);
        }
        has_changed
    }

    /// Shorter names come first, so that an original comes before its copy.
    fn indexes(&self) -> Vec<&FileIndex> {
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort_by_key(|&(path, _)| (path.as_os_str().len(), path));
        files.into_iter().map(|(_, index)| index).collect()
    }
}

impl SharedLibrary {
    pub fn new(home: Home) -> Self {
        Self { library: Arc::new(Mutex::new(Library::new(home.clone()))), home }
    }

    /// The library, brought up to date with the disk. `warn` hears once of each file that is damaged.
    pub fn read(&self, warn: &mut dyn FnMut(StoreError)) -> MutexGuard<'_, Library> {
        let mut library = self.read_quietly();
        for fault in std::mem::take(&mut library.untold) {
            warn(fault);
        }
        library
    }

    /// As [`read`](Self::read), for work that leaves it to the next reader to tell of any damage.
    pub fn read_quietly(&self) -> MutexGuard<'_, Library> {
        let mut library = self.library.lock().unwrap_or_else(PoisonError::into_inner);
        library.refresh();
        library
    }
}

impl Library {
    fn new(home: Home) -> Self {
        Self {
            home,
            autosaves: Folder::default(),
            imports: Folder::default(),
            deleted: HashSet::default(),
            untold: Vec::new(),
        }
    }

    fn refresh(&mut self) {
        self.deleted = deleted::load(&self.home, &mut |fault| {
            if !self.untold.contains(&fault) {
                self.untold.push(fault);
            }
        });
        let has_other_imports = self.imports.refresh(&self.home.imports(), Some(&self.home), &mut self.untold);
        // A cache pays only for a file of many games.
        let has_other_autosaves = self.autosaves.refresh(&self.home.autosaves(), None, &mut self.untold);
        if has_other_imports {
            self.imports.listing = Listing::default();
            self.imports.listing = Listing::of_imports(&self.imports.indexes());
        }
        if has_other_imports || has_other_autosaves {
            self.autosaves.listing = Listing::of_autosaves(&self.autosaves.indexes(), &self.imports.listing);
        }
    }

    /// The game that is listed under `id`, whether or not it is deleted.
    pub fn get(&self, id: GameId) -> Option<&Arc<Entry>> {
        self.autosaves.listing.get(id).or_else(|| self.imports.listing.get(id))
    }

    /// The import with that id, even if an edit of it is listed in its place.
    pub(in crate::store) fn imported(&self, id: GameId) -> Option<&Arc<Entry>> {
        self.imports.listing.get(id)
    }

    /// Every game that is listed, with the deleted ones: the autosaves and then the imports, each newest first.
    pub(in crate::store) fn listed(&self) -> impl ParallelIterator<Item = &Arc<Entry>> {
        let autosaves = &self.autosaves.listing;
        let imports = self.imports.listing.entries.par_iter().filter(|entry| autosaves.get(entry.id).is_none());
        autosaves.entries.par_iter().chain(imports)
    }

    /// The games that are listed from files of their own, and not from imports.
    pub(super) fn autosaved(&self) -> &[Arc<Entry>] {
        &self.autosaves.listing.entries
    }

    /// Every state of a game that is known: first all that the files hold, and then those that are listed. So an import
    /// that has since been edited is among them.
    pub(in crate::store) fn known(&self) -> impl Iterator<Item = &Arc<Entry>> {
        let listed: Vec<_> = self.listed().collect();
        self.files().flat_map(|(_, file)| &file.entries).chain(listed)
    }

    /// Every game that is listed and not deleted.
    pub(super) fn kept(&self) -> impl ParallelIterator<Item = &Arc<Entry>> {
        self.listed().filter(|entry| !self.deleted.contains(&entry.id))
    }

    /// Every file, with all that could be read of it. The imports come first.
    pub(in crate::store) fn files(&self) -> impl Iterator<Item = (&PathBuf, &FileIndex)> {
        self.imports.files.iter().chain(&self.autosaves.files)
    }

    /// Gives a game from outside the id that it is to have here: that of an earlier reading of its text,
    /// whose fingerprint is among `formerly`; or else one that no different game has.
    pub fn identify(&self, game: &mut Game, formerly: &[u64]) {
        game.id = self.id_for(game, formerly);
    }

    /// A game of a file that is looked through is kept under its first fingerprint if it is changed. This finds it.
    pub fn changed_copy(&self, fingerprint: u64) -> Option<&Arc<Entry>> {
        let id = GameId(fingerprint);
        self.get(id).filter(|entry| entry.fingerprint != fingerprint && !self.deleted.contains(&id))
    }

    fn id_for(&self, game: &Game, formerly: &[u64]) -> GameId {
        let fingerprint = game.fingerprint();
        if !formerly.is_empty() {
            for wanted in [&[fingerprint], formerly].concat() {
                if let Some(entry) = self.listed().find_first(|entry| entry.fingerprint == wanted) {
                    return entry.id;
                }
            }
        }
        let listed = |id: GameId| self.get(id).map(|entry| entry.fingerprint);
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
        let imports = &self.imports.listing;
        let played = self.autosaves.listing.entries.iter().filter(|entry| imports.get(entry.id).is_none()).count();
        let deleted = self.deleted.iter().filter(|&&id| self.get(id).is_some()).count();
        (imports.entries.len() + played - deleted, deleted)
    }
}
