//! Gets the endgame tables ready when they are first needed, and builds the large ones on request.

use super::jobs::{Jobs, Slot};
use crate::engine::Stop;
use crate::engine::tables::Tables;
use crate::rules::Rules;
use crate::words::say;
use std::path::{Path, PathBuf};

/// Large tables that are being built.
#[derive(Clone, Copy)]
pub struct Building {
    pub rules: Rules,
    pub pieces: u32,
    /// How much is done, from 0 to 1.
    pub share: f32,
}

/// The endgame tables, on disk and in memory.
pub struct Endings {
    /// Those of one rule set at a time, to spare memory.
    pub loaded: Option<Tables>,
    pub building: Option<Building>,
    /// For each of [`Rules::ALL`], the most pieces in its tables on disk.
    on_disk: Vec<u32>,
    folder: PathBuf,
    asked_for: Option<Rules>,
    /// Whether damage in those that are loaded has been seen to. A user who cancels that is not asked again.
    has_mended: bool,
}

fn sizes_in(folder: &Path) -> Vec<u32> {
    Rules::ALL.iter().map(|&rules| Tables::largest_on_disk(folder, rules).unwrap_or(0)).collect()
}

/// The largest tables that are there and sound, and else the small ones. `None` if it was stopped.
pub fn best_on_disk(folder: &Path, rules: Rules, stop: &Stop) -> Option<Tables> {
    if let Some(large) = Tables::load_largest(folder, rules) {
        return Some(large);
    }
    // Small tables that can't be saved are simply built again next time.
    Tables::load_or_build(folder, (rules, Tables::small(rules)), stop, &mut drop, &mut drop)
}

impl Endings {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { loaded: None, building: None, on_disk: sizes_in(&folder), folder, asked_for: None, has_mended: false }
    }

    /// The most pieces in the tables of these rules that have been built.
    pub fn built(&self, rules: Rules) -> u32 {
        self.on_disk[rules.same_moves() as usize]
    }

    /// The tables in memory, if they are of these rules.
    pub fn of(&self, rules: Rules) -> Option<&Tables> {
        self.loaded.as_ref().filter(|tables| tables.serve(rules))
    }

    pub(super) fn settle(&mut self, jobs: &mut Jobs) {
        if !jobs.is_running(Slot::LargeTables)
            && let Some(ended) = self.building.take()
        {
            self.keep_distances_of(ended);
        }
        let is_damaged = self.loaded.as_ref().is_some_and(|tables| tables.damage().is_some());
        let may_mend = !self.has_mended && self.building.is_none();
        if is_damaged
            && may_mend
            && let Some(rules) = self.asked_for
        {
            self.has_mended = true;
            self.build_large(rules, self.built(rules), jobs);
        }
    }

    /// A build of results that was cancelled may have finished the distance tables first.
    fn keep_distances_of(&mut self, ended: Building) {
        let large = Tables::large(ended.rules);
        let is_new = ended.pieces > large && self.built(ended.rules) < large;
        if is_new && Tables::largest_on_disk(&self.folder, ended.rules) == Some(large) {
            self.on_disk[ended.rules as usize] = large;
            self.asked_for.take_if(|rules| *rules == ended.rules);
        }
    }

    /// Starts to load the tables of these rules, unless that has been done.
    pub(in crate::app) fn want(&mut self, rules: Rules, jobs: &mut Jobs) {
        let rules = rules.same_moves();
        if self.asked_for == Some(rules) {
            return;
        }
        self.asked_for = Some(rules);
        self.loaded = None;
        let folder = self.folder.clone();
        let built = self.built(rules);
        jobs.start(Slot::Tables, move |_, link| {
            let tables = best_on_disk(&folder, rules, link.stop);
            let is_damaged = tables.as_ref().is_some_and(|tables| tables.pieces() < built);
            link.tell(move |services| {
                services.tables.loaded = tables;
                services.tables.has_mended = false;
                if is_damaged {
                    services.tables.build_large(rules, built, &mut services.jobs);
                }
            });
        });
    }

    /// Whether the tables of these rules are loaded, or could not be.
    pub(in crate::app) fn has_tried(&self, rules: Rules, jobs: &Jobs) -> bool {
        self.asked_for == Some(rules.same_moves()) && !jobs.is_running(Slot::Tables)
    }

    pub(in crate::app) fn build_large(&mut self, rules: Rules, pieces: u32, jobs: &mut Jobs) {
        let rules = rules.same_moves();
        let folder = self.folder.clone();
        // They count as not built until this is done, so that a mending that is cancelled can be taken up again.
        self.on_disk[rules as usize] = self.built(rules).min(pieces - 1);
        self.building = Some(Building { rules, pieces, share: 0.0 });
        jobs.start(Slot::LargeTables, move |_, link| {
            let progress = &mut |share| {
                link.tell(move |services| services.tables.building = Some(Building { rules, pieces, share }));
            };
            let problem = &mut |problem| link.tell(move |services| services.complain(&problem));
            let Some(built) = Tables::load_or_build(&folder, (rules, pieces), link.stop, progress, problem) else {
                return;
            };
            link.tell(move |services| {
                let saved = Tables::largest_on_disk(&folder, rules).unwrap_or(0);
                services.tables.on_disk[rules as usize] = saved.min(built.pieces());
                if built.pieces() == pieces {
                    services.inform(say!(services.words, "tables-ready"));
                }
                if services.tables.asked_for == Some(rules) {
                    services.jobs.stop(Slot::Tables);
                    services.tables.loaded = Some(built);
                    services.tables.has_mended = false;
                }
            });
        });
    }
}
