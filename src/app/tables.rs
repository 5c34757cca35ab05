//! Gets the endgame tables ready when they are first needed, and builds the large ones on request.

use super::State;
use super::jobs::Slot;
use crate::engine::tables::Tables;
use crate::rules::Rules;
use crate::words::say;

#[derive(Default)]
pub struct Endings {
    /// Those of one rule set at a time, to spare memory.
    pub loaded: Option<Tables>,
    /// With the share that is done.
    pub building: Option<(Rules, f32)>,
    /// The rule sets whose large tables are on disk.
    pub large: Vec<Rules>,
    asked_for: Option<Rules>,
}

impl Endings {
    pub(super) fn new(folder: &std::path::Path) -> Self {
        let has_large = |rules: &Rules| Tables::on_disk(folder, *rules).contains(&Tables::large(*rules));
        Self { large: Rules::ALL.iter().copied().filter(has_large).collect(), ..Self::default() }
    }
}

impl State {
    pub(super) fn settle_tables(&mut self) {
        self.tables.building.take_if(|_| !self.jobs.is_running(Slot::LargeTables));
        let position = self.session.position();
        let near = self.shows_game() && (Tables::are_in_reach(position) || self.review_needs_tables());
        let wanted =
            self.drill().map(|drill| drill.rules()).or(near.then_some(position.rules())).map(Rules::same_moves);
        let Some(rules) = wanted.filter(|&rules| self.tables.asked_for != Some(rules)) else { return };
        (self.tables.asked_for, self.tables.loaded) = (Some(rules), None);
        let (folder, has_large) = (self.home.tables(), self.tables.large.contains(&rules));
        self.jobs.start(Slot::Tables, move |_, link| {
            let large = has_large.then(|| Tables::load(&folder, rules, Tables::large(rules)));
            let damaged = matches!(large, Some(Err(_)));
            // Small tables that can't be saved are simply built again next time.
            let small =
                || Tables::load_or_build(&folder, (rules, Tables::small(rules)), link.stop, &mut drop, &mut drop);
            let tables = large.and_then(Result::ok).or_else(small);
            link.reply(move |state| {
                state.tables.loaded = tables;
                if damaged {
                    state.build_large_tables(rules);
                }
            });
        });
    }

    /// Whether the tables of the open game are loaded, or could not be.
    pub(super) fn has_tried_tables(&self) -> bool {
        self.tables.asked_for == Some(self.session.game.rules().same_moves()) && !self.jobs.is_running(Slot::Tables)
    }

    pub(super) fn build_large_tables(&mut self, rules: Rules) {
        let (folder, rules) = (self.home.tables(), rules.same_moves());
        self.tables.large.retain(|built| built.same_moves() != rules);
        self.tables.building = Some((rules, 0.0));
        self.jobs.start(Slot::LargeTables, move |_, link| {
            let progress = &mut |done| link.reply(move |state| state.tables.building = Some((rules, done)));
            let problem = &mut |problem| link.reply(move |state| state.complain(&problem));
            let built = Tables::load_or_build(&folder, (rules, Tables::large(rules)), link.stop, progress, problem);
            link.reply(move |state| {
                state.tables.large = Endings::new(&folder).large;
                if state.tables.asked_for == Some(rules) {
                    state.jobs.stop(Slot::Tables);
                    state.tables.loaded = built;
                }
                state.inform(say!(state.words, "tables-ready"));
            });
        });
    }

    pub(super) fn cancel_large_tables(&mut self) {
        self.jobs.stop(Slot::LargeTables);
    }
}
