//! The entries of one file's games.

use super::cache;
use super::entry::Entry;
use crate::disk::{Home, Stamp};
use crate::game::Game;
use crate::rules::Rules;
use crate::store::StoreError;
use crate::store::files::GameFile;
use std::path::Path;
use std::sync::Arc;

/// The entries of all that could be read of one file, as it was when it had this `stamp`.
pub struct FileIndex {
    pub stamp: Stamp,
    pub entries: Vec<Arc<Entry>>,
    /// The file's first fault, if it has any.
    pub fault: Option<StoreError>,
}

impl FileIndex {
    /// Indexes the file at `path`. With a home to `cache_in`, it uses the cache there, and keeps it up to date.
    pub fn read(path: &Path, stamp: Stamp, cache_in: Option<&Home>) -> Self {
        if let Some(home) = cache_in
            && let Some(entries) = cache::read(home, path, stamp)
        {
            return Self { stamp, entries, fault: None };
        }
        let file = match GameFile::open(path) {
            Ok(file) => file,
            Err(error) => return Self { stamp, entries: Vec::new(), fault: Some(error) },
        };
        let shared_path = Arc::from(path);
        let mut entries = Vec::new();
        let mut fault = None;
        for game in file.games(Rules::Russian) {
            match game {
                Ok(game) => entries.push(Arc::new(Entry::of(&game, &shared_path, stamp))),
                Err(error) if fault.is_none() => fault = Some(error),
                Err(_) => {}
            }
        }
        if let Some(home) = cache_in
            && fault.is_none()
        {
            cache::write(home, path, stamp, &entries);
        }
        Self { stamp, entries, fault }
    }
}

/// Caches the entries of a file that has just been written with `games`, so that it need not be read.
pub fn cache_new_file(games: &[Game], home: &Home, path: &Path) {
    let stamp = Stamp::of(path).unwrap_or_default();
    let shared_path = Arc::from(path);
    let entries: Vec<_> = games.iter().map(|game| Arc::new(Entry::of(game, &shared_path, stamp))).collect();
    cache::write(home, path, stamp, &entries);
}
