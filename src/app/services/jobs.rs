//! Work for other threads. Each job has its own stop flag, and what a stopped job replies is dropped:
//! that is what makes take-back safe while the computer thinks.

use super::Services;
use crate::app::request::{DocumentKey, Request};
use crate::engine::tables::Tables;
use crate::engine::{Engine, Stop};
use crate::store::StoreError;
use crate::store::settings::Settings;
use crate::words::say;
use std::any::Any;
use std::collections::{HashMap, TryReserveError};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

/// A search gains little from more threads than this.
const MOST_THREADS: usize = 8;

/// A thread. Its jobs run in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Player,
    /// An offer must not wait for the computer's move, or for a review.
    DrawOffer,
    Analysis,
    Review,
    Tables,
    LargeTables,
    /// Small writes, which are finished before the program ends.
    Saving,
    Library,
    /// The text of a file that is being opened.
    Reading,
    /// Whole files of games. At the end an export is finished too, and an import is stopped.
    Files,
    /// The review of many games, which may take hours.
    Batch,
}

/// A kind of job of which only the newest matters. Each document has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Move(DocumentKey),
    DrawOffer(DocumentKey),
    Hint(DocumentKey),
    Coach(DocumentKey),
    Analysis(DocumentKey),
    Explorer(DocumentKey),
    Review(DocumentKey),
    Highlights(DocumentKey),
    /// Reads the review that was kept with the game.
    KeptReview(DocumentKey),
    Practice,
    Tables,
    LargeTables,
    Search,
    Directory,
    Names,
    Survey,
    Read,
    Identify,
    Load,
}

impl Slot {
    fn lane(self) -> Lane {
        match self {
            Self::Move(_) | Self::Hint(_) | Self::Coach(_) | Self::Practice => Lane::Player,
            Self::DrawOffer(_) => Lane::DrawOffer,
            Self::Analysis(_) => Lane::Analysis,
            Self::Review(_) | Self::Highlights(_) => Lane::Review,
            Self::Tables => Lane::Tables,
            Self::LargeTables => Lane::LargeTables,
            Self::Search | Self::Directory | Self::Names | Self::Survey => Lane::Library,
            Self::Explorer(_) | Self::Identify => Lane::Library,
            Self::Read => Lane::Reading,
            // These must see every write that was queued before them.
            Self::Load | Self::KeptReview(_) => Lane::Saving,
        }
    }

    fn document(self) -> Option<DocumentKey> {
        match self {
            Self::Move(key)
            | Self::DrawOffer(key)
            | Self::Hint(key)
            | Self::Coach(key)
            | Self::Analysis(key)
            | Self::Explorer(key)
            | Self::Review(key)
            | Self::Highlights(key)
            | Self::KeptReview(key) => Some(key),
            _ => None,
        }
    }
}

/// What a thread keeps from one job to the next.
#[derive(Default)]
pub struct Tools {
    engine: Option<Engine>,
    /// The size that was last asked for, if any was.
    hash_mb: Option<usize>,
}

impl Tools {
    pub(in crate::app) fn engine(&mut self, tables: Option<Tables>, threads: usize) -> &mut Engine {
        let engine = self.engine.get_or_insert_default();
        engine.set_tables(tables);
        engine.set_threads(threads);
        engine
    }

    /// The table is emptied only when the size changes, so that stepping along a line reuses what was learned.
    pub(in crate::app) fn size_hash(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        if self.hash_mb.replace(megabytes) == Some(megabytes) {
            return Ok(());
        }
        self.engine.get_or_insert_with(|| Engine::new(1)).try_set_hash(megabytes)
    }
}

/// All but one core, which is left for the window.
pub fn spare_cores() -> usize {
    (cores() - 1).clamp(1, MOST_THREADS)
}

/// Counting them reads files on Linux, so it is done once.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// Those that the user has chosen, but no more than this machine has.
pub fn analysis_threads(settings: &Settings) -> usize {
    if settings.engine_threads == 0 { spare_cores() } else { cores().min(settings.engine_threads.into()) }
}

/// A job's way back to the window's thread.
pub struct Link<'a> {
    pub stop: &'a Stop,
    document: Option<DocumentKey>,
    send: &'a dyn Fn(Reply),
}

impl Link<'_> {
    /// Changes the part of that type: the document's, if the job is a document's. A closed document hears nothing.
    pub fn reply<Part: Any>(&self, change: impl FnOnce(&mut Part, &mut Services) + Send + 'static) {
        let deliver = move |parts: &mut [&mut dyn Any], services: &mut Services| {
            if let Some(part) = parts.iter_mut().find_map(|part| part.downcast_mut()) {
                change(part, services);
            }
        };
        (self.send)(Reply { stop: self.stop.clone(), document: self.document, change: Box::new(deliver) });
    }

    /// Changes only what all the parts share.
    pub fn tell(&self, change: impl FnOnce(&mut Services) + Send + 'static) {
        (self.send)(Reply::to_services(self.stop.clone(), change));
    }

    /// Reaches the user even if the job has been stopped.
    pub fn warn(&self, error: StoreError) {
        (self.send)(Reply::to_services(Stop::default(), move |services| services.complain(&error)));
    }

    /// For a write that is tried again and again, and most likely fails for the same cause as others.
    pub fn warn_once(&self, error: StoreError) {
        self.tell(move |services| {
            if services.saver.note_small_failure() {
                services.complain(&error);
            }
        });
    }
}

/// What a reply does to the parts that it is delivered to.
type Change = Box<dyn FnOnce(&mut [&mut dyn Any], &mut Services) + Send>;

/// What a job has found.
pub struct Reply {
    stop: Stop,
    pub(in crate::app) document: Option<DocumentKey>,
    change: Change,
}

impl Reply {
    fn to_services(stop: Stop, change: impl FnOnce(&mut Services) + Send + 'static) -> Self {
        Self { stop, document: None, change: Box::new(move |_, services| change(services)) }
    }

    /// `parts` are those of its document, or else those of the workspace.
    pub(in crate::app) fn deliver(self, parts: &mut [&mut dyn Any], services: &mut Services) {
        if !self.stop.is_raised() {
            (self.change)(parts, services);
        }
    }
}

/// What a job does on its thread.
type Work = Box<dyn FnOnce(&mut Tools, &Link) + Send>;

/// Work that waits for its thread.
pub struct Job {
    pub(in crate::app) lane: Lane,
    slot: Option<Slot>,
    document: Option<DocumentKey>,
    stop: Stop,
    work: Work,
}

impl Job {
    /// A panic is reported, and costs only the thread's tools.
    pub fn run(self, tools: &mut Tools, send: &dyn Fn(Reply)) {
        let link = Link { stop: &self.stop, document: self.document, send };
        if !self.stop.is_raised() && catch_unwind(AssertUnwindSafe(|| (self.work)(tools, &link))).is_err() {
            *tools = Tools::default();
            let document = self.document;
            link.tell(move |services| {
                // Pausing keeps a job that always fails from being started again and again.
                if let Some(key) = document {
                    services.request(Request::Pause(key));
                }
                services.alert(say!(services.words, "notice-panic"));
            });
        }
        // A tool must not keep tables alive that the application has let go of.
        if let Some(engine) = &mut tools.engine {
            engine.set_tables(None);
        }
        let slot = self.slot;
        link.tell(move |services| services.jobs.running.retain(|&running, _| Some(running) != slot));
    }
}

/// The jobs that have been asked for.
#[derive(Default)]
pub struct Jobs {
    waiting: Vec<Job>,
    running: HashMap<Slot, Stop>,
}

impl Jobs {
    /// Stops the slot's last job.
    pub fn start(&mut self, slot: Slot, work: impl FnOnce(&mut Tools, &Link) + Send + 'static) {
        self.start_with(slot, Stop::default(), work);
    }

    /// As [`start`](Self::start), for a job that others can stop too.
    pub fn start_with(&mut self, slot: Slot, stop: Stop, work: impl FnOnce(&mut Tools, &Link) + Send + 'static) {
        self.stop(slot);
        self.running.insert(slot, stop.clone());
        let work = Box::new(work);
        self.waiting.push(Job { lane: slot.lane(), slot: Some(slot), document: slot.document(), stop, work });
    }

    /// For work that no later job replaces. Raising the flag that it returns skips it.
    pub fn queue(
        &mut self,
        lane: Lane,
        document: Option<DocumentKey>,
        work: impl FnOnce(&mut Tools, &Link) + Send + 'static,
    ) -> Stop {
        let stop = Stop::default();
        self.waiting.push(Job { lane, slot: None, document, stop: stop.clone(), work: Box::new(work) });
        stop
    }

    pub fn stop(&mut self, slot: Slot) {
        if let Some(stop) = self.running.remove(&slot) {
            stop.raise();
        }
    }

    /// What the document has queued, such as its last save, still runs.
    pub fn stop_those_of(&mut self, key: DocumentKey) {
        for (_, stop) in self.running.extract_if(|slot, _| slot.document() == Some(key)) {
            stop.raise();
        }
    }

    pub fn stop_all(&mut self) {
        for (_, stop) in self.running.drain() {
            stop.raise();
        }
    }

    pub fn is_running(&self, slot: Slot) -> bool {
        self.running.contains_key(&slot)
    }

    /// The jobs that no thread has been given yet.
    pub fn take(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.waiting)
    }
}
