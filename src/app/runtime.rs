//! The workspace with real threads and a real clock.

use super::action::Action;
use super::services::{Job, Lane, Reply, Tools};
use super::workspace::Workspace;
use crate::store::progress::Day;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Instant;

/// A thread, and the way to hand it a job.
struct Worker {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Worker {
    fn start(lane: Lane, reply_to: Sender<Reply>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = std::thread::spawn(move || {
            if matches!(lane, Lane::Analysis | Lane::Review | Lane::Batch) {
                give_way_to_the_window();
            }
            let mut tools = Tools::default();
            let send = |reply| {
                if reply_to.send(reply).is_ok() {
                    wake();
                }
            };
            for job in queue {
                job.run(&mut tools, &send);
            }
        });
        Self { jobs, thread }
    }
}

/// Lowers the priority of this thread and of those that it starts. Only on Linux does `nice` leave the others alone.
fn give_way_to_the_window() {
    #[cfg(target_os = "linux")]
    {
        /// On a core that the window wants too, this leaves a search about a tenth of the time.
        const NICENESS: i32 = 10;
        // A search at the usual priority is no worse than a little greedy.
        let _ = rustix::process::nice(NICENESS);
    }
}

/// The running application.
pub struct App {
    state: Workspace,
    started: Instant,
    /// Each is started by its first job.
    lanes: HashMap<Lane, Worker>,
    reply_to: Sender<Reply>,
    replies: Receiver<Reply>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl App {
    /// `wake` is called from other threads, when [`pump`](Self::pump) has something to do.
    pub fn new(state: Workspace, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (reply_to, replies) = mpsc::channel();
        Self { state, started: Instant::now(), lanes: HashMap::new(), reply_to, replies, wake: Arc::new(wake) }
    }

    pub fn state(&self) -> &Workspace {
        &self.state
    }

    pub fn apply(&mut self, action: Action) {
        self.state.apply(action);
        self.hand_out_jobs();
    }

    /// Lets time pass, and takes in the replies.
    pub fn pump(&mut self) {
        self.state.services.today = Day::today();
        self.state.wake(self.started.elapsed());
        for reply in self.replies.try_iter() {
            self.state.receive(reply);
        }
        self.hand_out_jobs();
    }

    /// Returns once everything is saved.
    pub fn close(&mut self) {
        self.state.close();
        self.hand_out_jobs();
        self.finish(Lane::Saving);
        self.finish(Lane::Files);
    }

    /// Saves now, and returns once the state knows how that went.
    pub fn finish_saving(&mut self) {
        self.state.save_everything();
        self.hand_out_jobs();
        self.finish(Lane::Saving);
        self.pump();
    }

    /// Waits for all the jobs that a lane has been given.
    fn finish(&mut self, lane: Lane) {
        if let Some(Worker { jobs, thread }) = self.lanes.remove(&lane) {
            drop(jobs);
            let _ = thread.join();
        }
    }

    fn hand_out_jobs(&mut self) {
        for job in self.state.take_jobs() {
            let start = || Worker::start(job.lane, self.reply_to.clone(), self.wake.clone());
            let worker = self.lanes.entry(job.lane).or_insert_with(start);
            // A lane ends only when its sender is dropped.
            let _ = worker.jobs.send(job);
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}
