//! The threads of an engine. They last from search to search, since a new one may wait milliseconds for a free core.

use super::root::MAIN_THREAD;
use super::{Memory, Report, Task, run_thread};
use crate::engine::Analysis;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::panic::AssertUnwindSafe;

/// The caller's thread, and any helpers of it.
#[derive(Default)]
pub struct Threads {
    main_memory: Memory,
    helpers: Option<Helpers>,
}

/// The threads that help the main one. They sleep between searches.
struct Helpers {
    /// It holds nothing between searches, so a panic can't leave it half changed.
    pool: AssertUnwindSafe<ThreadPool>,
    /// There is one for each thread.
    memories: Vec<Memory>,
}

impl Threads {
    /// The number of threads, with the main one.
    pub fn count(&self) -> usize {
        1 + self.helpers.as_ref().map_or(0, |helpers| helpers.memories.len())
    }

    /// Makes that many threads in all. If the system refuses them, the main thread searches alone.
    pub fn set_count(&mut self, count: usize) {
        if count == self.count() {
            return;
        }
        self.helpers = None;
        let helpers = count.saturating_sub(1);
        if helpers > 0
            && let Ok(pool) = ThreadPoolBuilder::new().num_threads(helpers).build()
        {
            let memories = std::iter::repeat_with(Memory::default).take(helpers).collect();
            self.helpers = Some(Helpers { pool: AssertUnwindSafe(pool), memories });
        }
    }

    /// The memory of each thread.
    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        let of_helpers = self.helpers.iter_mut().flat_map(|helpers| &mut helpers.memories);
        std::iter::once(&mut self.main_memory).chain(of_helpers)
    }

    /// Searches on every thread that `task` may use. They help one another through the hash table.
    pub(super) fn search(&mut self, task: &Task, report: Report) -> Analysis {
        let Some(helpers) = self.helpers.as_mut().filter(|_| task.uses_helpers()) else {
            return run_thread(task, &mut self.main_memory, MAIN_THREAD, report);
        };
        helpers.pool.in_place_scope(|scope| {
            for (thread, memory) in (MAIN_THREAD + 1..).zip(&mut helpers.memories) {
                scope.spawn(move |_| {
                    run_thread(task, memory, thread, None);
                });
            }
            let analysis = run_thread(task, &mut self.main_memory, MAIN_THREAD, report);
            task.finished.raise();
            analysis
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread::ThreadId;

    fn helper_ids(threads: &Threads) -> Vec<ThreadId> {
        threads.helpers.iter().flat_map(|helpers| helpers.pool.broadcast(|_| std::thread::current().id())).collect()
    }

    #[test]
    fn asking_again_for_as_many_threads_keeps_the_same_ones() {
        let mut threads = Threads::default();
        threads.set_count(3);
        let first = helper_ids(&threads);
        assert_eq!(first.len(), 2);
        threads.set_count(3);
        assert_eq!(helper_ids(&threads), first);
    }

    #[test]
    fn each_thread_has_a_memory_and_the_main_one_always_stays() {
        let mut threads = Threads::default();
        for (asked, given) in [(4, 4), (2, 2), (0, 1), (3, 3), (1, 1)] {
            threads.set_count(asked);
            assert_eq!(threads.count(), given);
            assert_eq!(threads.memories().count(), given);
            assert_eq!(helper_ids(&threads).len(), given - 1);
        }
    }
}
