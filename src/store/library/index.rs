//! The index of one file's games, by which they are found from a position.

use super::cache;
use super::entry::Entry;
use crate::disk::{Home, Stamp};
use crate::game::Game;
use crate::rules::{Position, Rules};
use crate::store::StoreError;
use crate::store::files::GameFile;
use std::path::Path;
use std::sync::Arc;

/// The entries of one file, as it was when it had this `stamp`.
pub struct FileIndex {
    pub stamp: Stamp,
    pub entries: Vec<Arc<Entry>>,
    /// One for each position of each entry, sorted.
    postings: Vec<Posting>,
}

/// Says that an entry reaches a position. It is packed into one number, so that millions sort quickly: the low half
/// of the position's key stands above the entry's place.
#[derive(Clone, Copy)]
struct Posting(u64);

impl Posting {
    fn new(key: u64, place: u32) -> Self {
        Self(key << u32::BITS | u64::from(place))
    }

    fn half_key(self) -> u64 {
        self.0 >> u32::BITS
    }

    fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

/// The index of all that could be read of a file.
pub struct Indexed {
    pub index: FileIndex,
    /// The file's first fault, if it has any.
    pub fault: Option<StoreError>,
}

impl FileIndex {
    fn new(stamp: Stamp, entries: Vec<Arc<Entry>>) -> Self {
        let mut postings = Vec::with_capacity(entries.iter().map(|entry| entry.keys.len()).sum());
        for (entry, place) in entries.iter().zip(0..) {
            postings.extend(entry.keys.iter().map(|&key| Posting::new(key, place)));
        }
        postings.sort_unstable_by_key(|posting| posting.0);
        Self { stamp, entries, postings }
    }

    /// The entries that reach `position`, and rarely one that does not.
    pub fn candidates(&self, position: &Position) -> impl Iterator<Item = &Arc<Entry>> {
        let least = Posting::new(position.board().key(), 0);
        let first = self.postings.partition_point(|posting| posting.0 < least.0);
        let matching = self.postings[first..].iter().take_while(move |posting| posting.half_key() == least.half_key());
        matching.map(|posting| &self.entries[posting.place()])
    }

    /// Indexes the file at `path`. With a home to `cache_in`, it uses the cache there, and keeps it up to date.
    pub fn read(path: &Path, stamp: Stamp, cache_in: Option<&Home>) -> Indexed {
        if let Some(home) = cache_in
            && let Some(entries) = cache::read(home, path, stamp)
        {
            return Indexed { index: Self::new(stamp, entries), fault: None };
        }
        let file = match GameFile::open(path) {
            Ok(file) => file,
            Err(error) => return Indexed { index: Self::new(stamp, Vec::new()), fault: Some(error) },
        };
        let shared_path = Arc::from(path);
        let mut entries = Vec::new();
        let mut fault = None;
        for game in file.games(Rules::Russian) {
            match game {
                Ok(game) => entries.push(Arc::new(Entry::of(game, &shared_path, stamp))),
                Err(error) if fault.is_none() => fault = Some(error),
                Err(_) => {}
            }
        }
        if let Some(home) = cache_in
            && fault.is_none()
        {
            cache::write(home, path, stamp, &entries);
        }
        Indexed { index: Self::new(stamp, entries), fault }
    }
}

/// Caches the entries of a file that has just been written with `games`, so that it need not be read.
pub fn cache_new_file(games: Vec<Game>, home: &Home, path: &Path) {
    let stamp = Stamp::of(path).unwrap_or_default();
    let shared_path = Arc::from(path);
    let entries: Vec<_> = games.into_iter().map(|game| Arc::new(Entry::of(game, &shared_path, stamp))).collect();
    cache::write(home, path, stamp, &entries);
}
