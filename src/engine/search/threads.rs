//! The threads of an engine. They last from search to search, since a new one may wait milliseconds for a free core.

use super::{MAIN_THREAD, Memory, Report, Task, lead, serve};
use crate::engine::{Analysis, Stop};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::panic::AssertUnwindSafe;

/// The caller's thread, and any helpers of it.
#[derive(Default)]
pub struct Threads {
    main_memory: Memory,
    /// There is one for each helper that searches.
    helper_memories: Vec<Memory>,
    /// It never shrinks, because the window asks the same engine for one thread and for many by turns. It holds nothing
    /// between searches, so a panic can't leave it half changed.
    pool: Option<AssertUnwindSafe<ThreadPool>>,
}

/// Ends the helpers when the main thread is done, even if that is by a panic.
struct Dismissal<'a>(&'a Stop);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Threads {
    /// The number of threads that search, with the main one.
    pub fn count(&self) -> usize {
        1 + self.helper_memories.len()
    }

    /// Lets that many threads search. If the system refuses more, it makes do with those that it has.
    pub fn set_count(&mut self, count: usize) {
        let helpers = count.saturating_sub(1);
        if helpers > self.pool_size()
            && let Ok(pool) = ThreadPoolBuilder::new().num_threads(helpers).build()
        {
            self.pool = Some(AssertUnwindSafe(pool));
        }
        self.helper_memories.resize_with(helpers.min(self.pool_size()), Memory::default);
    }

    fn pool_size(&self) -> usize {
        self.pool.as_ref().map_or(0, |pool| pool.current_num_threads())
    }

    /// The memory of each thread.
    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        std::iter::once(&mut self.main_memory).chain(&mut self.helper_memories)
    }

    /// Searches on every thread that `task` may use. They share out the moves, and the hash table.
    pub(super) fn search(&mut self, task: &Task, report: Report) -> Analysis {
        let Some(pool) = self.pool.as_ref().filter(|_| task.sharing.is_some()) else {
            return lead(task, &mut self.main_memory, report);
        };
        pool.in_place_scope(|scope| {
            let _dismissal = Dismissal(&task.finished);
            for (thread, memory) in (MAIN_THREAD + 1..).zip(&mut self.helper_memories) {
                scope.spawn(move |_| serve(task, memory, thread));
            }
            lead(task, &mut self.main_memory, report)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Limits;
    use crate::engine::eval::network::Network;
    use crate::engine::hash::HashTable;
    use crate::engine::search::Knowledge;
    use crate::rules::{History, Position, Rules};
    use std::thread::ThreadId;

    const NODES: u64 = 20_000;

    /// Runs `test` with a search of the start for [`NODES`].
    fn with_task(test: impl FnOnce(&Task)) {
        let knowledge = Knowledge {
            hash: &HashTable::new(1),
            network: Network::embedded(Rules::Russian),
            training: false,
            tuning: Default::default(),
            tables: None,
        };
        let history = History::new(Position::start(Rules::Russian));
        test(&Task::new(&history, &Limits::default().nodes(NODES), &Stop::default(), knowledge).shared_among(2));
    }

    fn started(count: usize) -> Threads {
        let mut threads = Threads::default();
        threads.set_count(count);
        threads
    }

    fn helper_ids(threads: &Threads) -> Vec<ThreadId> {
        threads.pool.iter().flat_map(|pool| pool.broadcast(|_| std::thread::current().id())).collect()
    }

    #[test]
    fn the_same_helpers_come_back_after_a_search_without_them() {
        let mut threads = started(3);
        let first = helper_ids(&threads);
        assert_eq!(first.len(), 2);
        threads.set_count(1);
        threads.set_count(3);
        assert_eq!(helper_ids(&threads), first);
    }

    #[test]
    fn each_thread_has_a_memory_and_the_main_one_always_stays() {
        let mut threads = Threads::default();
        for (asked, given) in [(3, 3), (2, 2), (0, 1), (4, 4), (1, 1)] {
            threads.set_count(asked);
            assert_eq!(threads.count(), given);
            assert_eq!(threads.memories().count(), given);
        }
    }

    #[test]
    fn a_helper_takes_on_moves_of_the_main_thread() {
        /// On a busy machine a helper may miss a whole search. This only keeps the test from going on for ever.
        const MOST_SEARCHES: usize = 1_000;
        let mut threads = started(2);
        let has_helped = |_| {
            with_task(|task| assert!(threads.search(task, None).best_move().is_some()));
            threads.helper_memories[0].frames.iter().any(|frame| frame.moves.plies.capacity() > 0)
        };
        assert!((0..MOST_SEARCHES).any(has_helped));
    }

    #[test]
    fn a_panic_of_the_main_thread_ends_the_helpers() {
        let mut threads = started(2);
        with_task(|task| {
            let search = || threads.search(task, Some(&mut |_| panic!("the report fails")));
            assert!(std::panic::catch_unwind(AssertUnwindSafe(search)).is_err());
            assert!(task.finished.is_raised());
        });
        with_task(|task| assert!(threads.search(task, None).best_move().is_some()));
    }
}
