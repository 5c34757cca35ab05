//! What the engine and the library say of the position on show: lines, the threat, hints and the explorer.

use super::Presence;
use super::question::{Answer, Answers, Found, LONGEST_ANALYSIS, Question, Scope, Subject, outranks};
use super::scoresheet::Scoresheet;
use crate::app::board::Hint;
use crate::app::services::{DocumentKey, Services, Slot, analysis_threads};
use crate::coach::Lookout;
use crate::coach::advice::advise;
use crate::coach::composition::Composition;
use crate::engine::tables::Tables;
use crate::engine::{Analysis, Score};
use crate::rules::{History, Move, Position, Side};
use crate::store::library::Continuation;
use crate::words::say;
use std::time::Duration;

const COMPOSITION_TIME: Duration = Duration::from_secs(10);
/// The depths before this many nodes change too fast to read.
const FIRST_REPORT: u64 = 20_000;

/// The tools that look at the position on show.
pub struct Analyst {
    pub shows_lines: bool,
    /// The lines are the other side's, as if it could move twice.
    pub shows_threat: bool,
    pub shows_explorer: bool,
    pub scope: Scope,
    /// The engine does not rest after a while.
    pub is_endless: bool,
    /// The search has stopped at its time limit.
    pub is_resting: bool,
    pub found: Option<Found>,
    pub composition: Option<Composition>,
    /// For White. It stays while the next position's is being found, so that the bar does not jump.
    pub score: Score,
    pub hint: Option<Hint>,
    pub explored: Option<Vec<Continuation>>,
    /// The engine's move, which the user has asked it to play.
    pub(super) to_play: Option<Move>,
    key: DocumentKey,
    analysing: Option<Question>,
    answers: Answers,
    exploring: Option<Position>,
    /// The position that the scope, the hint and the threat are about.
    position: Option<Position>,
}

impl Analyst {
    pub(super) fn new(key: DocumentKey) -> Self {
        Self {
            shows_lines: false,
            shows_threat: false,
            shows_explorer: false,
            scope: Scope::BestLines,
            is_endless: false,
            is_resting: false,
            found: None,
            composition: None,
            score: Score::default(),
            hint: None,
            explored: None,
            to_play: None,
            key,
            analysing: None,
            answers: Answers::default(),
            exploring: None,
            position: None,
        }
    }

    pub(super) fn toggle_lines(&mut self) {
        self.shows_lines = !self.shows_lines;
        self.shows_threat = false;
    }

    pub(super) fn toggle_threat(&mut self) {
        self.shows_lines = true;
        self.shows_threat = !self.shows_threat;
    }

    pub(super) fn toggle_scope(&mut self, scope: Scope) {
        let is_on = self.shows_lines && self.scope == scope;
        if scope == Scope::Composition {
            // A check that proved nothing may do better when it is asked for again.
            self.answers.forget_checks();
        }
        self.scope = if is_on { Scope::BestLines } else { scope };
        self.shows_lines = true;
        self.shows_threat = false;
    }

    pub fn is_chosen(&self, mv: &Move) -> bool {
        matches!(&self.scope, Scope::Chosen(moves) if moves.contains(mv))
    }

    /// With no move chosen, all are searched again.
    pub(super) fn toggle_chosen(&mut self, mv: Move) {
        let Some(position) = self.position else { return };
        let mut moves = position.legal_moves();
        moves.retain(|other| self.is_chosen(other) != (*other == mv));
        self.scope = if moves.is_empty() { Scope::BestLines } else { Scope::Chosen(moves) };
    }

    pub(super) fn give_hint(&mut self, sheet: &Scoresheet, services: &mut Services) {
        if let Some(hint) = &mut self.hint {
            hint.is_whole = true;
            return;
        }
        // A second request may come before the first is answered.
        let is_whole = services.jobs.is_running(Slot::Hint(self.key));
        self.find_best(sheet, services, move |analyst, hint| analyst.hint = Some(Hint { is_whole, ..hint }));
    }

    pub(super) fn play_best(&mut self, sheet: &Scoresheet, services: &mut Services) {
        let has_seen_all = !matches!(self.scope, Scope::Chosen(_));
        let found = self.found.as_ref().filter(|found| has_seen_all && found.position == *sheet.position());
        self.to_play = found.and_then(|found| found.analysis.best_move());
        if self.to_play.is_none() {
            self.find_best(sheet, services, |analyst, hint| analyst.to_play = Some(hint.mv));
        }
    }

    fn find_best(
        &self,
        sheet: &Scoresheet,
        services: &mut Services,
        then: impl FnOnce(&mut Self, Hint) + Send + 'static,
    ) {
        let history = sheet.history().clone();
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::Hint(self.key), move |tools, link| {
            let lookout = &mut Lookout { engine: tools.engine(tables, 1), stop: link.stop };
            if let Some(advice) = advise(lookout, &history) {
                let hint = Hint { mv: advice.best, is_whole: false, why: Some(advice.why) };
                link.reply(move |analyst, _| then(analyst, hint));
            }
        });
    }

    pub(in crate::app) fn explore_again(&mut self) {
        self.exploring = None;
    }

    pub(super) fn settle(&mut self, sheet: &Scoresheet, presence: Presence, services: &mut Services) {
        if sheet.forbids_help() {
            self.shows_lines = false;
            self.shows_explorer = false;
        }
        let position = Some(*sheet.position());
        if position != self.position {
            self.position = position;
            self.hint = None;
            self.shows_threat = false;
            // The other scopes are about one position.
            if self.scope != Scope::EveryMove {
                self.scope = Scope::BestLines;
            }
            services.jobs.stop(Slot::Hint(self.key));
        }
        let is_on_show = presence == Presence::OnShow;
        let may_think = is_on_show || (presence == Presence::Covered && self.is_endless);
        let question = (may_think && self.shows_lines).then(|| self.question(sheet, services));
        if question != self.analysing {
            self.analyse(question, services);
        }
        let to_explore = if self.shows_explorer && is_on_show { position } else { None };
        if to_explore != self.exploring {
            self.explore(to_explore, services);
        }
    }

    fn question(&self, sheet: &Scoresheet, services: &Services) -> Question {
        let settings = &services.settings;
        let tables = services.tables.loaded.as_ref().filter(|tables| tables.serve(sheet.game.rules()));
        let mut subject = Subject {
            history: sheet.history().clone(),
            scope: self.scope.clone(),
            lines: settings.engine_lines.into(),
            pieces_in_tables: tables.map_or(0, Tables::pieces),
        };
        if self.shows_threat {
            let history = History::new(sheet.position().passed());
            subject = Subject { history, scope: Scope::BestLines, lines: 1, ..subject };
        }
        let hash_mb = settings.engine_hash_mb.into();
        Question { subject, is_endless: self.is_endless, threads: analysis_threads(settings), hash_mb }
    }

    fn analyse(&mut self, question: Option<Question>, services: &mut Services) {
        services.jobs.stop(Slot::Analysis(self.key));
        self.put_answer_away();
        self.analysing = question.clone();
        self.is_resting = false;
        let Some(question) = question else { return };
        let position = *question.subject.history.position();
        let is_drawn = question.subject.history.end().is_some() && position.can_move();
        match self.answers.take(&question.subject) {
            Some(Answer::Checked(checked)) => return self.hear_check(checked, position.turn()),
            Some(Answer::Lines(found)) => self.hear(found, is_drawn),
            None => {}
        }
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::Analysis(self.key), move |tools, link| {
            if tools.size_hash(question.hash_mb).is_err() {
                link.tell(|services| services.alert(say!(services.words, "notice-no-memory-for-hash")));
            }
            let engine = tools.engine(tables, question.threads);
            let history = &question.subject.history;
            if question.subject.scope == Scope::Composition {
                let checked = Composition::check(&mut Lookout { engine, stop: link.stop }, history, COMPOSITION_TIME);
                return link.reply(move |analyst: &mut Self, _| analyst.hear_check(checked, position.turn()));
            }
            let send = |analysis| {
                link.reply(move |analyst: &mut Self, _| analyst.hear(Found { position, analysis }, is_drawn))
            };
            let report = &mut |so_far: &Analysis| {
                if so_far.nodes > FIRST_REPORT {
                    send(so_far.clone());
                }
            };
            let last = engine.analyse_with(history, &question.limits(), link.stop, report);
            let is_out_of_time = !question.is_endless && last.elapsed >= LONGEST_ANALYSIS;
            send(last);
            link.reply(move |analyst: &mut Self, _| analyst.is_resting = is_out_of_time);
        });
    }

    fn put_answer_away(&mut self) {
        let lines = self.found.take().map(Answer::Lines);
        let checked = self.composition.take().map(Answer::Checked);
        if let Some(question) = self.analysing.take()
            && let Some(answer) = lines.or(checked)
        {
            self.answers.keep(question.subject, answer);
        }
    }

    fn hear(&mut self, found: Found, is_drawn: bool) {
        if self.found.as_ref().is_some_and(|earlier| outranks(&earlier.analysis, &found.analysis)) {
            return;
        }
        if !self.shows_threat && !matches!(self.scope, Scope::Chosen(_)) {
            let score = if is_drawn { Score::default() } else { found.analysis.score() };
            self.take_score(score, found.position.turn());
        }
        self.found = Some(found);
    }

    fn hear_check(&mut self, checked: Composition, turn: Side) {
        self.take_score(checked.score, turn);
        self.composition = Some(checked);
    }

    fn take_score(&mut self, score: Score, of: Side) {
        self.score = if of == Side::White { score } else { -score };
    }

    fn explore(&mut self, position: Option<Position>, services: &mut Services) {
        services.jobs.stop(Slot::Explorer(self.key));
        self.exploring = position;
        self.explored = None;
        let Some(position) = position else { return };
        let among = services.explored.clone();
        services.ask_library(Slot::Explorer(self.key), move |library, club, link| {
            let found = library.explore(&position, &among, club);
            link.reply(|analyst: &mut Self, _| analyst.explored = Some(found));
        });
    }
}
