//! Work on whole files of games, which may be long enough to need a progress bar and a Cancel.

use super::Services;
use super::jobs::{Lane, Link, Slot, Tools};
use crate::app::action::Work;
use crate::store::Watch;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::Duration;

/// Work that is over sooner than this is never shown.
const SHOWN_AFTER: Duration = Duration::from_millis(250);
const REDRAWN_EVERY: Duration = Duration::from_millis(100);

/// One piece of work on whole files, running or queued.
struct Task {
    work: Work,
    /// The name of its first file.
    file: String,
    files: usize,
    begun: Duration,
    /// The job holds the other end, so the task ends with it even if it panics.
    watch: Weak<Watch>,
}

/// All the running and queued work of one kind.
pub struct Progress<'a> {
    /// The name of the first file.
    pub file: &'a str,
    pub files: usize,
    /// How much of the running task is done.
    pub share: f32,
}

/// The tasks that are running or queued.
#[derive(Default)]
pub struct Tasks(Vec<Task>);

impl Tasks {
    pub fn is_doing(&self, work: Work) -> bool {
        self.0.iter().any(|task| task.work == work)
    }

    /// `None` unless the work has gone on long enough to be shown.
    pub fn progress(&self, work: Work, now: Duration) -> Option<Progress<'_>> {
        let of_kind = || self.0.iter().filter(|task| task.work == work);
        let first = of_kind().next()?;
        if now < first.begun + SHOWN_AFTER {
            return None;
        }
        let files = of_kind().map(|task| task.files).sum();
        Some(Progress { file: &first.file, files, share: first.watch.upgrade()?.share() })
    }

    /// Queued work is stopped too.
    pub(in crate::app) fn stop(&mut self, work: Work) {
        for task in self.0.extract_if(.., |task| task.work == work) {
            if let Some(watch) = task.watch.upgrade() {
                watch.stop.raise();
            }
        }
    }

    pub(super) fn forget_ended(&mut self) {
        self.0.retain(|task| task.watch.upgrade().is_some_and(|watch| !watch.stop.is_raised()));
    }

    pub(super) fn due(&self, now: Duration) -> Option<Duration> {
        (!self.0.is_empty()).then(|| now + REDRAWN_EVERY)
    }

    fn add(&mut self, work: Work, path: &Path, files: usize, now: Duration) -> Arc<Watch> {
        let watch = Arc::new(Watch::default());
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.0.push(Task { work, file, files, begun: now, watch: Arc::downgrade(&watch) });
        watch
    }
}

impl Services {
    /// Queues long work, which waits for those before it.
    pub(in crate::app) fn queue_task(
        &mut self,
        work: Work,
        first_file: &Path,
        files: usize,
        run: impl FnOnce(&Link, &Watch) + Send + 'static,
    ) {
        let watch = self.tasks.add(work, first_file, files, self.now);
        let lane = if work == Work::Reviewing { Lane::Batch } else { Lane::Files };
        self.jobs.queue(lane, None, move |_, link| run(link, &watch));
    }

    /// Starts a step in opening a game. Only the newest game that was asked for is opened.
    pub(in crate::app) fn start_opening(
        &mut self,
        slot: Slot,
        file: &Path,
        run: impl FnOnce(&mut Tools, &Link, &Watch) + Send + 'static,
    ) {
        self.stop_opening();
        let watch = self.tasks.add(Work::Opening, file, 1, self.now);
        self.jobs.start_with(slot, watch.stop.clone(), move |tools, link| run(tools, link, &watch));
    }

    pub(in crate::app) fn stop_opening(&mut self) {
        for slot in [Slot::Read, Slot::Identify, Slot::Load] {
            self.jobs.stop(slot);
        }
    }
}
