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
    /// How much is done, from 0 to 1.
    pub share: f32,
}

/// The endgame tables, on disk and in memory.
pub struct Endings {
    /// Those of one rule set at a time, to spare memory.
    pub loaded: Option<Tables>,
    pub building: Option<Building>,
    /// The rule sets whose large tables are on disk.
    pub large: Vec<Rules>,
    folder: PathBuf,
    asked_for: Option<Rules>,
}

fn large_in(folder: &Path) -> Vec<Rules> {
    let has_large = |rules: &Rules| Tables::on_disk(folder, *rules).contains(&Tables::large(*rules));
    Rules::ALL.iter().copied().filter(has_large).collect()
}

/// The large tables if they are there and sound, and else the small ones. `None` if it was stopped.
pub fn best_on_disk(folder: &Path, rules: Rules, stop: &Stop) -> Option<Tables> {
    if let Ok(large) = Tables::load(folder, rules, Tables::large(rules)) {
        return Some(large);
    }
    // Small tables that can't be saved are simply built again next time.
    Tables::load_or_build(folder, (rules, Tables::small(rules)), stop, &mut drop, &mut drop)
}

impl Endings {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { loaded: None, building: None, large: large_in(&folder), folder, asked_for: None }
    }

    /// The tables in memory, if they are of these rules.
    pub fn of(&self, rules: Rules) -> Option<&Tables> {
        self.loaded.as_ref().filter(|tables| tables.serve(rules))
    }

    pub(super) fn settle(&mut self, jobs: &Jobs) {
        if !jobs.is_running(Slot::LargeTables) {
            self.building = None;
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
        let has_large = self.large.contains(&rules);
        jobs.start(Slot::Tables, move |_, link| {
            let tables = best_on_disk(&folder, rules, link.stop);
            let is_damaged = has_large && tables.as_ref().is_none_or(|tables| tables.pieces() < Tables::large(rules));
            link.tell(move |services| {
                services.tables.loaded = tables;
                if is_damaged {
                    services.tables.build_large(rules, &mut services.jobs);
                }
            });
        });
    }

    /// Whether the tables of these rules are loaded, or could not be.
    pub(in crate::app) fn has_tried(&self, rules: Rules, jobs: &Jobs) -> bool {
        self.asked_for == Some(rules.same_moves()) && !jobs.is_running(Slot::Tables)
    }

    pub(in crate::app) fn build_large(&mut self, rules: Rules, jobs: &mut Jobs) {
        let rules = rules.same_moves();
        let folder = self.folder.clone();
        self.large.retain(|built| built.same_moves() != rules);
        self.building = Some(Building { rules, share: 0.0 });
        jobs.start(Slot::LargeTables, move |_, link| {
            let progress =
                &mut |share| link.tell(move |services| services.tables.building = Some(Building { rules, share }));
            let problem = &mut |problem| link.tell(move |services| services.complain(&problem));
            let built = Tables::load_or_build(&folder, (rules, Tables::large(rules)), link.stop, progress, problem);
            link.tell(move |services| {
                services.tables.large = large_in(&folder);
                if services.tables.asked_for == Some(rules) {
                    services.jobs.stop(Slot::Tables);
                    services.tables.loaded = built;
                }
                services.inform(say!(services.words, "tables-ready"));
            });
        });
    }
}
