//! Work for other threads. Each job has its own stop flag, and what a stopped job replies is dropped:
//! that is what makes take-back safe while the computer thinks.

use super::State;
use crate::disk::Home;
use crate::engine::tables::Tables;
use crate::engine::{Engine, Stop};
use crate::store::StoreError;
use crate::store::library::Library;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A thread. Its jobs run in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Player,
    Analysis,
    Review,
    Tables,
    LargeTables,
    /// Small writes, which are finished before the program ends.
    Saving,
    Library,
    /// The text of a file that is being opened.
    Reading,
    /// Whole files of games. An export is finished too; an import is stopped.
    Files,
}

/// A kind of job of which only the newest matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Move,
    DrawOffer,
    Hint,
    Coach,
    Practice,
    Analysis,
    Review,
    Tables,
    LargeTables,
    Search,
    Explorer,
    Read,
    Open,
    Load,
}

impl Slot {
    fn lane(self) -> Lane {
        match self {
            Self::Move | Self::Hint | Self::Coach | Self::Practice => Lane::Player,
            Self::Analysis => Lane::Analysis,
            Self::Review | Self::DrawOffer => Lane::Review,
            Self::Tables => Lane::Tables,
            Self::LargeTables => Lane::LargeTables,
            Self::Search | Self::Explorer | Self::Open => Lane::Library,
            Self::Read => Lane::Reading,
            // It must see every autosave that was queued before it.
            Self::Load => Lane::Saving,
        }
    }
}

/// What a thread keeps from one job to the next.
#[derive(Default)]
pub struct Tools {
    engine: Option<Engine>,
    library: Option<Library>,
}

impl Tools {
    pub(super) fn engine(&mut self, tables: Option<Tables>, threads: usize) -> &mut Engine {
        let engine = self.engine.get_or_insert_default();
        engine.set_tables(tables);
        engine.set_threads(threads);
        engine
    }

    /// Brought up to date with the disk.
    pub(super) fn library(&mut self, home: &Home, link: &Link) -> &Library {
        let library = self.library.get_or_insert_with(|| Library::new(home.clone()));
        library.refresh(&mut |error| link.warn(error));
        library
    }
}

/// All but one core, which is left for the window.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 8))
}

/// A job's way back to the state.
pub struct Link<'a> {
    pub stop: &'a Stop,
    send: &'a dyn Fn(Reply),
}

impl Link<'_> {
    pub fn reply(&self, change: impl FnOnce(&mut State) + Send + 'static) {
        (self.send)(Reply { stop: self.stop.clone(), change: Box::new(change) });
    }

    /// Reaches the user even if the job has been stopped.
    pub fn warn(&self, error: StoreError) {
        (self.send)(Reply { stop: Stop::default(), change: Box::new(move |state| state.complain(&error)) });
    }
}

pub struct Reply {
    stop: Stop,
    change: Box<dyn FnOnce(&mut State) + Send>,
}

impl Reply {
    pub(super) fn deliver(self, state: &mut State) {
        if !self.stop.is_raised() {
            (self.change)(state);
        }
    }
}

type Work = Box<dyn FnOnce(&mut Tools, &Link) + Send>;

pub struct Job {
    pub(super) lane: Lane,
    slot: Option<Slot>,
    stop: Stop,
    work: Work,
}

impl Job {
    /// A panic is reported, and costs only the thread's tools.
    pub fn run(self, tools: &mut Tools, send: &dyn Fn(Reply)) {
        let (link, slot) = (Link { stop: &self.stop, send }, self.slot);
        if !self.stop.is_raised() && catch_unwind(AssertUnwindSafe(|| (self.work)(tools, &link))).is_err() {
            *tools = Tools::default();
            link.reply(State::recover_from_panic);
        }
        // A tool must not keep tables alive that the state has let go of.
        tools.engine.iter_mut().for_each(|engine| engine.set_tables(None));
        link.reply(move |state| state.jobs.running.retain(|running, _| Some(*running) != slot));
    }
}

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
        self.waiting.push(Job { lane: slot.lane(), slot: Some(slot), stop, work: Box::new(work) });
    }

    /// For work that no later job replaces. Raising the flag that it returns skips it.
    pub fn queue(&mut self, lane: Lane, work: impl FnOnce(&mut Tools, &Link) + Send + 'static) -> Stop {
        let stop = Stop::default();
        self.waiting.push(Job { lane, slot: None, stop: stop.clone(), work: Box::new(work) });
        stop
    }

    pub fn stop(&mut self, slot: Slot) {
        self.running.remove(&slot).iter().for_each(Stop::raise);
    }

    pub fn stop_all(&mut self) {
        self.running.drain().for_each(|(_, stop)| stop.raise());
    }

    pub fn is_running(&self, slot: Slot) -> bool {
        self.running.contains_key(&slot)
    }

    pub fn take(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.waiting)
    }
}
