//! Shares a review's searches among all cores.
//!
//! Each search has an engine of its own, so its result does not depend on which core took it, or when.

use crate::coach::Lookout;
use crate::engine::tables::Tables;
use crate::engine::{Engine, Stop};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// What all the threads of one review share.
pub(super) struct Crew<'a> {
    pub tables: Option<Tables>,
    pub stop: &'a Stop,
}

impl Crew<'_> {
    /// Does `work` with a fresh engine whose hash table has `hash_mb` megabytes.
    pub fn with_lookout<T>(&self, hash_mb: usize, work: impl FnOnce(&mut Lookout) -> T) -> T {
        let mut engine = Engine::new(hash_mb);
        engine.set_tables(self.tables.clone());
        work(&mut Lookout { engine: &mut engine, stop: self.stop })
    }

    /// Does `count` pieces of work, begun in order. `hear` gets each result as it comes. `None` if it was stopped.
    pub fn share<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> T + Sync,
        hear: &mut dyn FnMut(&T),
    ) -> Option<Vec<T>> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let next = AtomicUsize::new(0);
        let mut results: Vec<Option<T>> = std::iter::repeat_with(|| None).take(count).collect();
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            // Each thread owns a sender, so the receiver ends when they all have.
            for sender in vec![sender; cores.min(count)] {
                let next = &next;
                let work = &work;
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        if index >= count || self.stop.is_raised() {
                            return;
                        }
                        let result = work(index);
                        if sender.send((index, result)).is_err() {
                            return;
                        }
                    }
                });
            }
            for (index, result) in receiver {
                hear(&result);
                results[index] = Some(result);
            }
        });
        if self.stop.is_raised() { None } else { results.into_iter().collect() }
    }
}
