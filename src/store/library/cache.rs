//! Keeps the entries of a file of imports on disk, which saves replaying its games at every start.
//!
//! A cache file is a [`Header`], the entries, and a checksum. Postcard writes fields in order and without names, so
//! the order of the fields here is the format.

use super::entry::{Entry, Facts};
use super::trace::Trace;
use crate::disk::{self, Home, Stamp};
use crate::format::LARGEST_FILE;
use crate::game::{GameId, Outcome};
use crate::rules::board::Board;
use crate::rules::{Rules, Side};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Raise it when anything cached changes, a game's fingerprint included.
const CACHE_VERSION: u32 = 3;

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

pub fn cache_path(home: &Home, path: &Path) -> PathBuf {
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
struct CachedEntry<'a> {
    id: u64,
    fingerprint: u64,
    #[serde(borrow)]
    names: [&'a str; 5],
    levels: [Option<u8>; 2],
    /// `None` if the game is not over.
    outcome: Option<CachedOutcome>,
    text: &'a str,
    rules: &'a str,
    set_up: Option<CachedBoard>,
    plies: u32,
    moves: &'a [u8],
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

fn side(is_white: bool) -> Side {
    if is_white { Side::White } else { Side::Black }
}

impl CachedBoard {
    fn of(board: &Board) -> Self {
        let Board { own, foe, kings, queens, turn } = *board;
        Self { own, foe, kings, queens, white_to_move: turn == Side::White }
    }

    fn into_board(self) -> Box<Board> {
        let Self { own, foe, kings, queens, white_to_move } = self;
        Box::new(Board { own, foe, kings, queens, turn: side(white_to_move) })
    }
}

impl<'a> CachedEntry<'a> {
    fn of(entry: &'a Entry) -> Self {
        let outcome = |outcome: Outcome| CachedOutcome { white_won: outcome.winner.map(|side| side == Side::White) };
        Self {
            id: entry.id.0,
            fingerprint: entry.fingerprint,
            names: [entry.white.name, entry.black.name, entry.event, entry.date, entry.round].map(|name| name.text),
            levels: [entry.white.level, entry.black.level],
            outcome: entry.outcome.map(outcome),
            text: &entry.text,
            rules: entry.rules().name(),
            set_up: entry.trace.set_up.as_deref().map(CachedBoard::of),
            plies: entry.trace.plies,
            moves: &entry.trace.bytes,
        }
    }

    /// `None` if it names rules that this release does not know.
    fn into_entry(self, file: &Arc<Path>, stamp: Stamp) -> Option<Entry> {
        let trace = Trace {
            rules: Rules::from_name(self.rules)?,
            set_up: self.set_up.map(CachedBoard::into_board),
            plies: self.plies,
            bytes: self.moves.into(),
        };
        let facts = Facts {
            id: GameId(self.id),
            fingerprint: self.fingerprint,
            names: self.names,
            levels: self.levels,
            outcome: self.outcome.map(|outcome| Outcome::new(outcome.white_won.map(side), None)),
            text: self.text,
            trace,
        };
        Some(Entry::of_facts(facts, file, stamp))
    }
}
