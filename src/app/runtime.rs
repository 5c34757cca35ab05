//! The state with real threads and a real clock.

use super::jobs::Lane;
use super::{Action, Job, Reply, State, Tools};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Instant;

pub struct App {
    state: State,
    started: Instant,
    /// Each is started by its first job.
    lanes: HashMap<Lane, (Sender<Job>, JoinHandle<()>)>,
    replies: (Sender<Reply>, Receiver<Reply>),
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl App {
    /// `wake` is called from other threads, when [`pump`](Self::pump) has something to do.
    pub fn new(state: State, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { state, started: Instant::now(), lanes: HashMap::new(), replies: mpsc::channel(), wake: Arc::new(wake) }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn apply(&mut self, action: Action) {
        self.state.apply(action);
        self.hand_out_jobs();
    }

    /// Lets time pass, and takes in the replies.
    pub fn pump(&mut self) {
        self.state.wake(self.started.elapsed());
        self.replies.1.try_iter().for_each(|reply| self.state.receive(reply));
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
        if let Some((jobs, thread)) = self.lanes.remove(&lane) {
            drop(jobs);
            let _ = thread.join();
        }
    }

    fn hand_out_jobs(&mut self) {
        for job in self.state.take_jobs() {
            let (jobs, _) = self.lanes.entry(job.lane).or_insert_with(|| {
                let ((jobs, queue), replies, wake) =
                    (mpsc::channel::<Job>(), self.replies.0.clone(), self.wake.clone());
                let work = move || {
                    let mut tools = Tools::default();
                    let send = |reply| replies.send(reply).into_iter().for_each(|()| wake());
                    queue.into_iter().for_each(|job| job.run(&mut tools, &send));
                };
                (jobs, std::thread::spawn(work))
            });
            // A lane ends only when its sender is dropped.
            let _ = jobs.send(job);
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}
