//! The computer player.
//!
//! ```
//! use shashki::engine::{Engine, Limits};
//! use shashki::rules::{History, Position, Rules};
//!
//! let history = History::new(Position::start(Rules::Russian));
//! let analysis = Engine::default().analyse(&history, &Limits::default().depth(6));
//! assert!(analysis.best_move().is_some());
//! ```

mod analysis;
mod assets;
#[doc(hidden)]
pub mod book;
pub(crate) mod eval;
mod hash;
mod level;
mod limits;
pub(crate) mod score;
mod search;
#[doc(hidden)]
pub mod tables;

pub use analysis::{Analysis, Line};
pub use level::Level;
pub use limits::{Limits, Stop};
pub use score::Score;

use crate::rules::{History, Rules};
use eval::network::Network;
use hash::HashTable;
use std::collections::TryReserveError;
use std::sync::Arc;
use tables::Tables;

/// Searches positions. It remembers what it found, so keep one for a whole game.
pub struct Engine {
    hash: HashTable,
    /// One for each thread.
    memories: Vec<search::Memory>,
    tables: Option<Tables>,
    /// In place of the embedded network, while one is being trained.
    pupil: Option<Arc<Network>>,
}

impl Engine {
    /// The size of the hash table of [`Engine::default`].
    pub const DEFAULT_HASH_MB: usize = 32;

    /// An engine with one thread and a hash table of that many megabytes.
    pub fn new(hash_mb: usize) -> Self {
        Self { hash: HashTable::new(hash_mb), memories: vec![search::Memory::default()], tables: None, pupil: None }
    }

    /// Replaces the hash table with an empty one of that many megabytes.
    pub fn set_hash(&mut self, hash_mb: usize) {
        // The old one goes first, so that the two are never in memory together.
        self.hash = HashTable::new(1);
        self.hash = HashTable::new(hash_mb);
    }

    /// As [`set_hash`](Self::set_hash), but where memory is short the old table stays.
    #[doc(hidden)]
    pub fn try_set_hash(&mut self, hash_mb: usize) -> Result<(), TryReserveError> {
        self.hash.try_resize(hash_mb)
    }

    /// Searches on that many threads. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), search::Memory::default);
    }

    /// Probes these tables in the rule sets that they serve.
    #[doc(hidden)]
    pub fn set_tables(&mut self, tables: Option<Tables>) {
        self.tables = tables;
    }

    pub(crate) fn tables(&self) -> Option<&Tables> {
        self.tables.as_ref()
    }

    /// Judges with `network` alone, and reports scores in its units.
    #[cfg(feature = "train")]
    pub(crate) fn set_pupil(&mut self, network: Arc<Network>) {
        self.pupil = Some(network);
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.hash.clear();
        self.memories.iter_mut().for_each(search::Memory::clear);
    }

    /// Searches the last position of `history` until one of the limits is reached.
    pub fn analyse(&mut self, history: &History, limits: &Limits) -> Analysis {
        self.search(history, limits, &Stop::default(), None)
    }

    /// As [`analyse`](Self::analyse), but `stop` ends it early, and `report` hears of each finished depth.
    pub fn analyse_with(
        &mut self,
        history: &History,
        limits: &Limits,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.search(history, limits, stop, Some(report))
    }

    fn search(&mut self, history: &History, limits: &Limits, stop: &Stop, report: search::Report) -> Analysis {
        self.hash.next_search();
        let rules: Rules = history.position().rules();
        let knowledge = search::Knowledge {
            hash: &self.hash,
            network: self.pupil.as_deref().unwrap_or_else(|| Network::embedded(rules)),
            training: self.pupil.is_some(),
            tables: self.tables.as_ref().filter(|tables| tables.serve(rules)),
        };
        search::run(&search::Task::new(history, limits, stop, knowledge), &mut self.memories, report)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Self::DEFAULT_HASH_MB)
    }
}
