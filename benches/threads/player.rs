//! An engine with its threads and its time.

use shashki::engine::{Analysis, Engine, Limits};
use shashki::rules::History;
use std::time::Duration;

/// An engine, and its time for a move.
pub struct Player {
    pub engine: Engine,
    pub limits: Limits,
}

impl Player {
    pub fn new(threads: usize, time: Duration) -> Self {
        let mut engine = Engine::default();
        engine.set_threads(threads);
        Self { engine, limits: Limits::default().time(time) }
    }

    /// Each search begins with an empty hash table.
    pub fn search_each(&mut self, starts: &[History]) -> Vec<Analysis> {
        let mut searches = Vec::new();
        for start in starts {
            self.engine.clear();
            searches.push(self.engine.analyse(start, &self.limits));
        }
        searches
    }
}
