//! What the library knows of one file's games, and the cache that saves replaying an import.

use crate::disk::{self, Home, Stamp};
use crate::game::{Game, GameId, Outcome, Player, Tree};
use crate::rules::board::Board;
use crate::rules::{Position, Rules, Side};
use crate::store::StoreError;
use crate::store::files::GameFile;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Raise it when anything cached changes, [`Board::key`] and [`Game::fingerprint`] included.
const CACHE_VERSION: u32 = 1;

/// A game as the library lists it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    /// Its file gives it the id of another game, so `id` is an alias.
    pub is_copy: bool,
    pub file: Arc<Path>,
    /// When its file was written.
    pub saved: u64,
    pub white: Player,
    pub black: Player,
    pub event: String,
    pub date: String,
    pub outcome: Option<Outcome>,
    /// At the end of the main line.
    pub last: Position,
    pub fingerprint: u64,
    /// Of each position of the main line.
    pub(super) keys: Box<[u64]>,
}

impl Entry {
    fn of(game: Game, file: &Arc<Path>, stamp: Stamp) -> Self {
        let tree = &game.tree;
        let keys = std::iter::once(Tree::ROOT).chain(tree.main_line()).map(|node| tree.position(node).board().key());
        let (keys, last) = (keys.collect(), *tree.position(tree.tip()));
        let (fingerprint, outcome) = (game.fingerprint(), game.outcome());
        let Game { id, white, black, event, date, .. } = game;
        Self {
            id,
            is_copy: false,
            file: file.clone(),
            saved: stamp.modified,
            white,
            black,
            event,
            date,
            outcome,
            last,
            fingerprint,
            keys,
        }
    }

    pub fn plies(&self) -> usize {
        self.keys.len().saturating_sub(1)
    }

    /// The ply at which `position` first stands in the main line.
    pub fn reaches(&self, position: &Position) -> Option<usize> {
        let key = position.board().key();
        (self.last.rules().game() == position.rules().game()).then(|| self.keys.iter().position(|&it| it == key))?
    }
}

pub struct Shelf {
    pub stamp: Stamp,
    pub entries: Vec<Arc<Entry>>,
    /// Half of each position's key above the place of its entry, sorted.
    positions: Vec<u64>,
}

impl Shelf {
    fn new(stamp: Stamp, entries: Vec<Arc<Entry>>) -> Self {
        let mut positions = Vec::with_capacity(entries.iter().map(|entry| entry.keys.len()).sum());
        for (entry, place) in entries.iter().zip(0..) {
            positions.extend(entry.keys.iter().map(|key| key << 32 | place));
        }
        positions.sort_unstable();
        Self { stamp, entries, positions }
    }

    /// The entries that reach `position`, and rarely one that does not.
    pub fn candidates(&self, position: &Position) -> impl Iterator<Item = &Arc<Entry>> {
        let half = position.board().key() << 32;
        let from = &self.positions[self.positions.partition_point(|&found| found < half)..];
        from.iter()
            .take_while(move |&&found| found >> 32 == half >> 32)
            .map(|&found| &self.entries[found as u32 as usize])
    }

    /// With the file's first fault, if it has any. `cache` is where to keep an index of it.
    pub fn read(path: &Path, stamp: Stamp, cache: Option<&Home>) -> (Self, Option<StoreError>) {
        if let Some(shelf) = cache.and_then(|home| Self::from_cache(home, path, stamp)) {
            return (shelf, None);
        }
        let mut fault = None;
        let file = GameFile::open(path).map_err(|error| fault = Some(error));
        let games = file.iter().flat_map(|file| file.games(Rules::Russian));
        let entries = entries_of(
            games.filter_map(|game| game.map_err(|error| fault = fault.take().or(Some(error))).ok()),
            path,
            stamp,
        );
        cache.filter(|_| fault.is_none()).into_iter().for_each(|home| write_cache(&entries, stamp, home, path));
        (Self::new(stamp, entries), fault)
    }

    /// Caches the entries of a file that has just been written with `games`, so that it need not be read.
    pub fn remember(games: impl IntoIterator<Item = Game>, home: &Home, path: &Path) {
        let stamp = Stamp::of(path).unwrap_or_default();
        write_cache(&entries_of(games, path, stamp), stamp, home, path);
    }

    fn from_cache(home: &Home, path: &Path, stamp: Stamp) -> Option<Self> {
        let bytes = disk::read(&cache_path(home, path), crate::format::LARGEST_FILE).ok()?;
        let (bytes, _) =
            bytes.split_last_chunk().filter(|(bytes, sum)| crc32fast::hash(bytes).to_le_bytes() == **sum)?;
        let (header, bytes) = postcard::take_from_bytes::<(u32, u64, u64)>(bytes).ok()?;
        (header == (CACHE_VERSION, stamp.bytes, stamp.modified)).then_some(())?;
        let file = Arc::from(path);
        let entries =
            postcard::from_bytes::<Vec<Cached>>(bytes).ok()?.into_iter().map(|it| it.entry(&file, stamp).map(Arc::new));
        Some(Self::new(stamp, entries.collect::<Option<_>>()?))
    }
}

fn entries_of(games: impl IntoIterator<Item = Game>, path: &Path, stamp: Stamp) -> Vec<Arc<Entry>> {
    let file = Arc::from(path);
    games.into_iter().map(|game| Arc::new(Entry::of(game, &file, stamp))).collect()
}

/// A cache that can't be written only costs time.
fn write_cache(entries: &[Arc<Entry>], stamp: Stamp, home: &Home, path: &Path) {
    let entries: Vec<_> = entries.iter().map(|entry| Cached::from(&**entry)).collect();
    if let Ok(mut bytes) = postcard::to_allocvec(&(CACHE_VERSION, stamp.bytes, stamp.modified, entries)) {
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let _ = Home::write(&cache_path(home, path), &bytes);
    }
}

fn cache_path(home: &Home, path: &Path) -> PathBuf {
    home.cache.join("index").join(path.file_name().unwrap_or_default()).with_extension("index")
}

#[derive(Serialize, Deserialize)]
struct Cached {
    id: u64,
    fingerprint: u64,
    players: [(String, Option<u8>); 2],
    event: String,
    date: String,
    /// Whether White won, if anyone did, if the game is over.
    outcome: Option<Option<bool>>,
    rules: String,
    last: ([u64; 4], bool),
    keys: Vec<[u8; 8]>,
}

impl From<&Entry> for Cached {
    fn from(entry: &Entry) -> Self {
        let Board { own, foe, kings, queens, turn } = *entry.last.board();
        Self {
            id: entry.id.0,
            fingerprint: entry.fingerprint,
            players: [&entry.white, &entry.black].map(|player| (player.name.clone(), player.level)),
            event: entry.event.clone(),
            date: entry.date.clone(),
            outcome: entry.outcome.map(|outcome| outcome.winner.map(|side| side == Side::White)),
            rules: entry.last.rules().to_string(),
            last: ([own, foe, kings, queens], turn == Side::White),
            keys: entry.keys.iter().map(|key| key.to_le_bytes()).collect(),
        }
    }
}

impl Cached {
    fn entry(self, file: &Arc<Path>, stamp: Stamp) -> Option<Entry> {
        let side = |white: bool| if white { Side::White } else { Side::Black };
        let ([own, foe, kings, queens], turn) = (self.last.0, side(self.last.1));
        let [white, black] = self.players.map(|(name, level)| Player { name, level });
        Some(Entry {
            id: GameId(self.id),
            is_copy: false,
            file: file.clone(),
            saved: stamp.modified,
            white,
            black,
            event: self.event,
            date: self.date,
            outcome: self.outcome.map(|winner| Outcome::new(winner.map(side), None)),
            last: Position::from_board(Rules::from_name(&self.rules)?, Board { own, foe, kings, queens, turn }),
            fingerprint: self.fingerprint,
            keys: self.keys.into_iter().map(u64::from_le_bytes).collect(),
        })
    }
}
