//! What the engine and the library say of the position on show: lines, the threat, hints and the explorer.

use super::State;
use super::jobs::{Slot, spare_cores};
use crate::coach::Lookout;
use crate::coach::advice::advise;
use crate::coach::explain::Explanation;
use crate::engine::{Analysis, Limits, Score};
use crate::rules::{History, Move, Position};
use crate::store::library::Continuation;
use std::time::Duration;

/// Then the engine rests, so that a forgotten window does not keep the fan going.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    ToggleLines,
    ToggleThreat,
    ToggleExplorer,
    /// First the piece, then the move.
    Hint,
    PlayBest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    /// Whether the move is shown, and not just its piece.
    pub whole: bool,
    pub why: Option<Explanation>,
}

#[derive(Default)]
pub struct Analyst {
    pub shows_lines: bool,
    /// The lines are the other side's, as if it could move twice.
    pub shows_threat: bool,
    pub shows_explorer: bool,
    pub found: Option<(Position, Analysis)>,
    /// For White. It stays while the next position's is being found, so that the bar does not jump.
    pub score: Score,
    pub hint: Option<Hint>,
    pub explored: Option<Vec<Continuation>>,
    /// The position, the number of lines, and the pieces of the tables.
    analysing: Option<(History, u8, u32)>,
    pub(super) exploring: Option<Position>,
    hinted_on: Option<Position>,
}

impl State {
    pub(super) fn apply_analysis(&mut self, action: AnalysisAction) {
        let analyst = &mut self.analysis;
        match action {
            AnalysisAction::ToggleLines => (analyst.shows_lines, analyst.shows_threat) = (!analyst.shows_lines, false),
            AnalysisAction::ToggleThreat => (analyst.shows_lines, analyst.shows_threat) = (true, !analyst.shows_threat),
            AnalysisAction::ToggleExplorer => analyst.shows_explorer ^= true,
            _ if !self.takes_moves() => {}
            AnalysisAction::Hint if self.practice().is_some() => self.hint_in_practice(),
            _ if !self.shows_game() => {}
            AnalysisAction::Hint => match &mut self.analysis.hint {
                Some(hint) => hint.whole = true,
                None => {
                    let whole = self.jobs.is_running(Slot::Hint);
                    self.find_best(move |state, hint| state.analysis.hint = Some(Hint { whole, ..hint }));
                }
            },
            AnalysisAction::PlayBest => {
                let found = self.analysis.found.as_ref().filter(|(position, _)| position == self.session.position());
                match found.and_then(|(_, analysis)| analysis.best_move()) {
                    Some(mv) => self.enter(mv),
                    None => self.find_best(|state, hint| state.enter(hint.mv)),
                }
            }
        }
    }

    fn find_best(&mut self, then: impl FnOnce(&mut Self, Hint) + Send + 'static) {
        let (history, tables) = (self.session.tree().history(self.session.cursor), self.tables.loaded.clone());
        self.jobs.start(Slot::Hint, move |tools, link| {
            let lookout = &mut Lookout { engine: tools.engine(tables, 1), stop: link.stop };
            if let Some(advice) = advise(lookout, &history) {
                let hint = Hint { mv: advice.best, whole: false, why: Some(advice.why) };
                link.reply(move |state| then(state, hint));
            }
        });
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.practice()
            .map_or(self.analysis.hint.as_ref(), |practice| practice.hint.as_ref())
            .filter(|_| self.takes_moves())
    }

    pub(super) fn settle_analysis(&mut self) {
        let on_show = self.shows_game().then_some(*self.session.position());
        if std::mem::replace(&mut self.analysis.hinted_on, on_show) != on_show {
            self.jobs.stop(Slot::Hint);
            (self.analysis.hint, self.analysis.shows_threat) = (None, false);
        }
        self.settle_lines(on_show.filter(|_| self.analysis.shows_lines));
        let wanted = on_show.filter(|_| self.analysis.shows_explorer);
        if std::mem::replace(&mut self.analysis.exploring, wanted) != wanted {
            self.analysis.explored = None;
            self.jobs.stop(Slot::Explorer);
            let (Some(position), home) = (wanted, self.home.clone()) else { return };
            self.jobs.start(Slot::Explorer, move |tools, link| {
                let found = tools.library(&home, link).explore(&position);
                link.reply(|state| state.analysis.explored = Some(found));
            });
        }
    }

    fn settle_lines(&mut self, position: Option<Position>) {
        let (threat, tables) = (self.analysis.shows_threat, self.tables.loaded.clone());
        let wanted = position.map(|position| {
            let history =
                if threat { History::new(position.passed()) } else { self.session.tree().history(self.session.cursor) };
            (history, if threat { 1 } else { self.settings.engine_lines }, tables.as_ref().map_or(0, |it| it.pieces()))
        });
        if wanted == self.analysis.analysing {
            return;
        }
        self.jobs.stop(Slot::Analysis);
        (self.analysis.analysing, self.analysis.found) = (wanted.clone(), None);
        let Some((history, lines, _)) = wanted else { return };
        self.jobs.start(Slot::Analysis, move |tools, link| {
            let (position, limits) =
                (*history.position(), Limits::default().lines(lines.into()).time(LONGEST_ANALYSIS));
            let drawn = history.end().is_some() && position.can_move();
            let send = |analysis: Analysis| {
                link.reply(move |state| {
                    let score = if drawn { Score::default() } else { analysis.score() };
                    if !threat {
                        state.analysis.score = if position.turn().sign() > 0 { score } else { -score };
                    }
                    state.analysis.found = Some((position, analysis));
                });
            };
            // The first few depths change too fast to read.
            let report = &mut |so_far: &Analysis| {
                if so_far.nodes > 20_000 {
                    send(so_far.clone());
                }
            };
            send(tools.engine(tables, spare_cores()).analyse_with(&history, &limits, link.stop, report));
        });
    }
}
