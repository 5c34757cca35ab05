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
mod handicap;
mod hash;
mod ladders;
mod level;
mod limits;
mod pages;
mod prefetch;
pub(crate) mod score;
mod search;
#[doc(hidden)]
pub mod tables;
pub(crate) mod tuning;

pub use analysis::{Analysis, Line};
pub use level::Level;
pub use limits::{Limits, Stop};
pub use score::Score;

use crate::rules::History;
use eval::network::Network;
use hash::HashTable;
use std::collections::TryReserveError;
use std::sync::Arc;
use tables::Tables;
use tuning::Tuning;

/// Searches positions. It remembers what it found, so keep one for a whole game.
pub struct Engine {
    hash: HashTable,
    threads: search::Threads,
    tables: Option<Tables>,
    /// Takes the place of the embedded network.
    network: Option<Arc<Network>>,
    is_training: bool,
    tuning: Tuning,
}

impl Engine {
    /// The size of the hash table of [`Engine::default`].
    pub const DEFAULT_HASH_MB: usize = 32;

    /// An engine with one thread and a hash table of that many megabytes.
    pub fn new(hash_mb: usize) -> Self {
        Self {
            hash: HashTable::new(hash_mb),
            threads: search::Threads::default(),
            tables: None,
            network: None,
            is_training: false,
            tuning: Tuning::default(),
        }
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

    /// Searches on that many threads, or on fewer if the system refuses them. They start at once, and sleep between
    /// searches. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads.set_count(threads);
    }

    /// Probes these tables in the rule sets that they serve.
    #[doc(hidden)]
    pub fn set_tables(&mut self, tables: Option<Tables>) {
        self.tables = tables;
    }

    /// The tables that it was given, whichever rules they serve.
    pub(crate) fn tables(&self) -> Option<&Tables> {
        self.tables.as_ref()
    }

    /// Evaluates with `network` alone, and reports scores in its units.
    #[cfg(feature = "train")]
    pub(crate) fn set_network_in_training(&mut self, network: Arc<Network>) {
        self.set_network(network);
        self.is_training = true;
    }

    /// It must be for the rules that are searched.
    pub(crate) fn set_network(&mut self, network: Arc<Network>) {
        self.network = Some(network);
        // They remember what the last network said.
        for memory in self.threads.memories() {
            *memory = search::Memory::default();
        }
    }

    pub(crate) fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.hash.clear();
        for memory in self.threads.memories() {
            memory.clear();
        }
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
        let rules = history.position().rules();
        let network = match &self.network {
            Some(network) => network,
            None => Network::embedded(rules),
        };
        let knowledge = search::Knowledge {
            hash: &self.hash,
            network,
            training: self.is_training,
            tuning: self.tuning,
            tables: self.tables.as_ref().filter(|tables| tables.serve(rules)),
        };
        let task = search::Task::new(history, limits, stop, knowledge).shared_among(self.threads.count());
        search::run(&task, &mut self.threads, report)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Self::DEFAULT_HASH_MB)
    }
}
