//! Work on whole files of games, which may be long enough to need a progress bar and a Cancel.

use super::State;
use super::jobs::{Lane, Link, Slot, Tools};
use crate::store::Watch;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::Duration;

/// Work that is over sooner than this is never shown.
const SHOWN_AFTER: Duration = Duration::from_millis(250);
const REDRAWN_EVERY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Opening,
    Importing,
    Exporting,
}

impl Work {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Importing, Self::Exporting];
}

struct Task {
    work: Work,
    /// The name of its first file.
    file: String,
    files: usize,
    watch: Watch,
    begun: Duration,
    /// The job holds the other end, so the task ends with it even if it panics.
    job: Weak<()>,
}

/// All the running and queued work of one kind.
pub struct Progress<'a> {
    /// The name of the first file.
    pub file: &'a str,
    pub files: usize,
    /// Of the task that is running.
    pub share: f32,
}

#[derive(Default)]
pub(super) struct Tasks(Vec<Task>);

impl Tasks {
    /// Queued work is stopped too.
    pub fn stop(&mut self, work: Work) {
        for task in self.0.extract_if(.., |task| task.work == work) {
            task.watch.stop.raise();
        }
    }

    pub fn forget_ended(&mut self) {
        self.0.retain(|task| task.job.strong_count() > 0 && !task.watch.stop.is_raised());
    }

    pub fn due(&self, now: Duration) -> Option<Duration> {
        (!self.0.is_empty()).then(|| now + REDRAWN_EVERY)
    }
}

impl State {
    pub fn is_doing(&self, work: Work) -> bool {
        self.tasks.0.iter().any(|task| task.work == work)
    }

    /// `None` unless the work has gone on long enough to be shown.
    pub fn progress(&self, work: Work) -> Option<Progress<'_>> {
        let of_kind = || self.tasks.0.iter().filter(|task| task.work == work);
        let first = of_kind().next().filter(|task| self.now >= task.begun + SHOWN_AFTER)?;
        Some(Progress { file: &first.file, files: of_kind().map(|task| task.files).sum(), share: first.watch.share() })
    }

    /// An import or an export, which waits for those before it.
    pub(super) fn queue_task(
        &mut self,
        work: Work,
        first_file: &Path,
        files: usize,
        run: impl FnOnce(&Link, &Watch) + Send + 'static,
    ) {
        let (watch, job) = self.add_task(work, first_file, files);
        self.jobs.queue(Lane::Files, move |_, link| {
            let _job = job;
            run(link, &watch);
        });
    }

    /// A step in opening a game. Only the newest game that was asked for is opened.
    pub(super) fn start_opening(
        &mut self,
        slot: Slot,
        file: &Path,
        run: impl FnOnce(&mut Tools, &Link, &Watch) + Send + 'static,
    ) {
        self.stop_opening();
        let (watch, job) = self.add_task(Work::Opening, file, 1);
        self.jobs.start_with(slot, watch.stop.clone(), move |tools, link| {
            let _job = job;
            run(tools, link, &watch);
        });
    }

    pub(super) fn stop_opening(&mut self) {
        for slot in [Slot::Read, Slot::Open, Slot::Load] {
            self.jobs.stop(slot);
        }
    }

    fn add_task(&mut self, work: Work, path: &Path, files: usize) -> (Watch, Arc<()>) {
        let watch = Watch::default();
        let job = Arc::new(());
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.tasks.0.push(Task { work, file, files, watch: watch.clone(), begun: self.now, job: Arc::downgrade(&job) });
        (watch, job)
    }
}
