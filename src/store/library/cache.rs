//! Keeps the entries of a file of imports on disk, which saves replaying its games at every start.
//!
//! A cache file is a [`Header`], the entries, and a checksum. Postcard writes fields in order and without names, so
//! the order of the fields here is the format.

use super::entry::Entry;
use crate::disk::{self, Home, Stamp};
use crate::format::LARGEST_FILE;
use crate::game::{GameId, Outcome, Player};
use crate::rules::board::Board;
use crate::rules::{Position, Rules, Side};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Raise it when anything cached changes, [`Board::key`] and a game's fingerprint included.
const CACHE_VERSION: u32 = 2;

/// The cached entries of the file at `path`, unless they are missing, damaged or older than its `stamp`.
pub fn read(home: &Home, path: &Path, stamp: Stamp) -> Option<Vec<Arc<Entry>>> {
    let bytes = disk::read(&cache_path(home, path), LARGEST_FILE).ok()?;
    let (contents, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(contents) != u32::from_le_bytes(*checksum) {
        return None;
    }
    let (header, rest) = postcard::take_from_bytes::<Header>(contents).ok()?;
    if header != Header::of(stamp) {
        return None;
    }
    let cached: Vec<CachedEntry> = postcard::from_bytes(rest).ok()?;
    let file = Arc::from(path);
    cached.into_iter().map(|cached| cached.into_entry(&file, stamp).map(Arc::new)).collect()
}

/// Caches the entries of the file at `path`. A cache that can't be written only costs time, so that is no error.
pub fn write(home: &Home, path: &Path, stamp: Stamp, entries: &[Arc<Entry>]) {
    let cached: Vec<_> = entries.iter().map(|entry| CachedEntry::of(entry)).collect();
    let Ok(mut bytes) = postcard::to_allocvec(&(Header::of(stamp), cached)) else { return };
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    let _ = Home::write(&cache_path(home, path), &bytes);
}

fn cache_path(home: &Home, path: &Path) -> PathBuf {
    home.cache.join("index").join(path.file_name().unwrap_or_default()).with_extension("index")
}

/// Says which state of a file a cache was made from.
#[derive(PartialEq, Serialize, Deserialize)]
struct Header {
    version: u32,
    bytes: u64,
    modified: u64,
}

impl Header {
    fn of(stamp: Stamp) -> Self {
        Self { version: CACHE_VERSION, bytes: stamp.bytes, modified: stamp.modified }
    }
}

/// An [`Entry`] as the cache holds it.
#[derive(Serialize, Deserialize)]
struct CachedEntry {
    id: u64,
    fingerprint: u64,
    white: CachedPlayer,
    black: CachedPlayer,
    event: String,
    date: String,
    /// `None` if the game is not over.
    outcome: Option<CachedOutcome>,
    rules: String,
    pictured: CachedBoard,
    /// As bytes, since postcard would spend ten on most of these numbers.
    keys: Vec<[u8; 8]>,
}

/// A [`Player`] as the cache holds it.
#[derive(Serialize, Deserialize)]
struct CachedPlayer {
    name: String,
    level: Option<u8>,
}

/// An [`Outcome`] as the cache holds it, without its reason.
#[derive(Serialize, Deserialize)]
struct CachedOutcome {
    /// `None` for a draw.
    white_won: Option<bool>,
}

/// A [`Board`] as the cache holds it.
#[derive(Serialize, Deserialize)]
struct CachedBoard {
    own: u64,
    foe: u64,
    kings: u64,
    queens: u64,
    white_to_move: bool,
}

impl CachedEntry {
    fn of(entry: &Entry) -> Self {
        let Board { own, foe, kings, queens, turn } = *entry.pictured.board();
        let player = |player: &Player| CachedPlayer { name: player.name.clone(), level: player.level };
        let outcome = |outcome: Outcome| CachedOutcome { white_won: outcome.winner.map(|side| side == Side::White) };
        Self {
            id: entry.id.0,
            fingerprint: entry.fingerprint,
            white: player(&entry.white),
            black: player(&entry.black),
            event: entry.event.clone(),
            date: entry.date.clone(),
            outcome: entry.outcome.map(outcome),
            rules: entry.pictured.rules().to_string(),
            pictured: CachedBoard { own, foe, kings, queens, white_to_move: turn == Side::White },
            keys: entry.keys.iter().map(|key| key.to_le_bytes()).collect(),
        }
    }

    /// `None` if it names rules that this release does not know.
    fn into_entry(self, file: &Arc<Path>, stamp: Stamp) -> Option<Entry> {
        let side = |is_white: bool| if is_white { Side::White } else { Side::Black };
        let CachedBoard { own, foe, kings, queens, white_to_move } = self.pictured;
        let board = Board { own, foe, kings, queens, turn: side(white_to_move) };
        Some(Entry {
            id: GameId(self.id),
            is_copy: false,
            file: file.clone(),
            saved: stamp.modified,
            white: Player { name: self.white.name, level: self.white.level },
            black: Player { name: self.black.name, level: self.black.level },
            event: self.event,
            date: self.date,
            outcome: self.outcome.map(|outcome| Outcome::new(outcome.white_won.map(side), None)),
            pictured: Position::from_board(Rules::from_name(&self.rules)?, board),
            fingerprint: self.fingerprint,
            keys: self.keys.into_iter().map(u64::from_le_bytes).collect(),
        })
    }
}
