//! Reviews of the open game, and the coach who watches it being played.

use super::jobs::Slot;
use super::{Source, State};
use crate::coach::Lookout;
use crate::coach::exercise::Exercise;
use crate::coach::explain::Explanation;
use crate::coach::judge::{Judged, judge};
use crate::coach::review::{Effort, Review, Reviewed, Reviewer};
use crate::coach::standing::Standing;
use crate::coach::verdict::Verdict;
use crate::engine::Limits;
use crate::engine::tables::Tables;
use crate::format::write_fen;
use crate::game::{NodeId, Tree};
use crate::rules::{Move, Side};
use crate::store::progress::{Event, Mistake};
use std::collections::HashSet;

/// Quick, since the computer waits for it.
pub(super) const COACH_NODES: u64 = 80_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Start(Effort),
    /// Cancels a review, or puts a finished one away.
    Close,
    NextMistake,
    /// Plays the line of the reason that is on show, and comes back.
    ShowReason,
    /// At the move on show.
    TryAgain,
    /// Lets the game go on after the coach has spoken.
    PlayOn,
}

#[derive(Default)]
pub struct Reviewing {
    pub effort: Effort,
    /// The share that is done, while one is being made.
    pub progress: Option<f32>,
    /// While a review is being made, this is its quick pass or the review before.
    pub done: Option<Review>,
    /// The coach's word on the move just played.
    pub advice: Option<Judged>,
    /// It was asked for, and begins once the tables are ready.
    is_waiting: bool,
    /// What each review of the open game did to it.
    annotations: Vec<Annotation>,
    /// The move that the coach is looking at, or has spoken of.
    coached: Option<NodeId>,
}

/// A game's tree before and after a review wrote into it.
struct Annotation {
    plain: Tree,
    annotated: Tree,
}

impl State {
    pub(super) fn apply_review(&mut self, action: ReviewAction) {
        let tree = self.session.tree();
        match action {
            ReviewAction::ShowReason => {
                if let Some(why) = self.reason() {
                    self.play_and_return(why.start, why.line.clone());
                }
            }
            _ if !self.shows_game() => {}
            ReviewAction::Start(_) if tree.tip() == Tree::ROOT => {}
            ReviewAction::Start(effort) => self.ask_for_review(effort),
            ReviewAction::Close => self.close_review(),
            ReviewAction::NextMistake => {
                self.session.cursor = self.next_mistake_in_review().unwrap_or(self.session.cursor);
                self.preview = None;
            }
            ReviewAction::TryAgain => {
                if let Some((judged, parent)) = self.judged().zip(tree.parent(self.session.cursor)) {
                    self.practise(Source::Retry(judged.played), Exercise::of_mistake(tree.position(parent), judged));
                }
            }
            ReviewAction::PlayOn => {
                self.review.advice = None;
                self.preview = None;
            }
        }
    }

    /// What the review says of the move on show.
    pub fn judged(&self) -> Option<&Judged> {
        self.review.done.as_ref()?.at(self.session.cursor)
    }

    /// The reason that the user is reading: an exercise's, the coach's, a hint's or the review's.
    pub fn reason(&self) -> Option<&Explanation> {
        if let Some(practice) = self.practice() {
            return practice.reason();
        }
        if let Some(advice) = &self.review.advice {
            return advice.explanation.as_ref();
        }
        match &self.analysis.hint {
            Some(hint) if hint.whole => hint.why.as_ref(),
            Some(_) => None,
            None => self.judged()?.explanation.as_ref(),
        }
    }

    /// The side that the person at the board played: against the computer, or under their own name.
    pub fn own_side(&self) -> Option<Side> {
        let name = &self.settings.player;
        let is_named = |&side: &Side| !name.is_empty() && self.session.game.player(side).name == *name;
        self.session.person().or(Side::BOTH.into_iter().find(is_named))
    }

    /// The player's own next slip, or either side's in other people's games. After the last comes the first.
    pub fn next_mistake_in_review(&self) -> Option<NodeId> {
        let tree = self.session.tree();
        let own = self.own_side();
        let is_wanted = |judged: &Judged| judged.verdict.is_slip() && own.is_none_or(|side| side == judged.side);
        let reviewed = &self.review.done.as_ref()?.moves;
        let mut slips = reviewed.iter().filter(|it| is_wanted(&it.judged)).map(|it| it.node);
        slips.clone().find(|&node| tree.ply(node) > tree.ply(self.session.cursor)).or(slips.next())
    }

    /// For when another game is opened.
    pub(super) fn forget_review(&mut self) {
        self.jobs.stop(Slot::Review);
        self.jobs.stop(Slot::Coach);
        self.review = Reviewing::default();
    }

    fn close_review(&mut self) {
        let annotations = std::mem::take(&mut self.review.annotations);
        self.forget_review();
        self.review.annotations = annotations;
    }

    fn ask_for_review(&mut self, effort: Effort) {
        self.jobs.stop(Slot::Review);
        self.jobs.stop(Slot::Coach);
        self.settings.paused |= self.is_live();
        self.review.advice = None;
        self.review.effort = effort;
        self.review.progress = Some(0.0);
        self.review.is_waiting = true;
    }

    pub(super) fn review_needs_tables(&self) -> bool {
        let tree = self.session.tree();
        self.review.is_waiting && Tables::are_in_reach(tree.position(tree.tip()))
    }

    fn start_review(&mut self) {
        let tree = self.session.tree().clone();
        let tables = self.tables.loaded.clone();
        let effort = self.review.effort;
        let shows_quick_pass = self.review.done.is_none() && effort != Effort::Quick;
        self.review.is_waiting = false;
        self.jobs.start(Slot::Review, move |_, link| {
            let mut reviewer = Reviewer::new(&tree, tables, link.stop);
            if shows_quick_pass {
                let quick = reviewer.review(Effort::Quick, &mut |_| {});
                link.reply(move |state| state.review.done = quick);
            }
            let progress = &mut |done| link.reply(move |state| state.review.progress = Some(done));
            if let Some(review) = reviewer.review(effort, progress) {
                link.reply(move |state| state.finish_review(review));
            }
        });
    }

    fn finish_review(&mut self, mut review: Review) {
        trim_to_main_line(&mut review, self.session.tree());
        self.annotate(&review);
        let mistakes = self.own_mistakes(&review);
        if !mistakes.is_empty() {
            self.record(Event::Mistakes(mistakes));
        }
        self.review.progress = None;
        self.review.done = Some(review);
    }

    /// Takes an earlier review's place, unless the user has changed the game since.
    fn annotate(&mut self, review: &Review) {
        let tree = self.session.tree();
        // The review knows the moves by their nodes, so those must be the same too.
        let is_untouched =
            |earlier: &&Annotation| earlier.annotated == *tree && earlier.plain.main_line().eq(tree.main_line());
        let earlier = self.review.annotations.iter().find(is_untouched);
        let plain = earlier.map_or(tree, |earlier| &earlier.plain).clone();
        let mut cursor = self.session.cursor;
        if earlier.is_some() {
            let main_line: HashSet<NodeId> = tree.main_line().collect();
            cursor = tree.back_from(cursor).find(|node| main_line.contains(node)).unwrap_or(Tree::ROOT);
        }
        let mut annotated = plain.clone();
        review.annotate(&mut annotated);
        if annotated != *tree {
            self.session.edit(None, |game, at| {
                game.tree = annotated.clone();
                *at = cursor;
            });
        }
        self.review.annotations.push(Annotation { plain, annotated });
    }

    /// As exercises for later.
    fn own_mistakes(&self, review: &Review) -> Vec<Mistake> {
        let Some(side) = self.own_side() else { return Vec::new() };
        let mut mistakes = Vec::new();
        for Reviewed { judged, .. } in review.moves_of(side) {
            let Some(why) = &judged.explanation else { continue };
            if judged.verdict < Verdict::Mistake {
                continue;
            }
            let solution = Exercise::of_mistake(&why.start, judged).solution_from(Tree::ROOT);
            mistakes.push(Mistake {
                rules: why.start.rules().to_string(),
                fen: write_fen(&why.start),
                played: judged.played.to_string(),
                solution: solution.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            });
        }
        mistakes
    }

    pub(super) fn coach_last_move(&mut self) {
        let (tree, tables) = (self.session.tree(), self.tables.loaded.clone());
        let (Some(parent), Some(played)) = (tree.parent(tree.tip()), tree.last_move(tree.tip())) else { return };
        if self.settings.coach && self.computer_to_move().is_some() {
            let before = tree.history(parent);
            self.review.coached = Some(tree.tip());
            self.review.advice = None;
            self.jobs.start(Slot::Coach, move |tools, link| {
                let lookout = &mut Lookout { engine: tools.engine(tables, 1), stop: link.stop };
                let judged = judge(lookout, &before, played, &Limits::default().nodes(COACH_NODES));
                link.reply(move |state| state.review.advice = judged.filter(is_worth_stopping_for));
            });
        }
    }

    pub(super) fn coach_holds_game(&self) -> bool {
        self.review.coached == Some(self.session.tree().tip())
            && (self.review.advice.is_some() || self.jobs.is_running(Slot::Coach))
    }

    pub(super) fn settle_review(&mut self) {
        let (tree, over) = (self.session.tree(), self.session.game.declared.is_some());
        if self.review.coached.take_if(|coached| *coached != tree.tip() || over).is_some() {
            self.jobs.stop(Slot::Coach);
            self.review.advice = None;
        }
        if let Some(review) = &mut self.review.done {
            trim_to_main_line(review, tree);
        }
        self.review.done.take_if(|review| review.moves.is_empty());
        if self.review.is_waiting && (!self.review_needs_tables() || self.has_tried_tables()) {
            self.start_review();
        }
        if !self.review.is_waiting && !self.jobs.is_running(Slot::Review) {
            self.review.progress = None;
        }
    }
}

/// A coach who spoke of every slip would spoil the game.
fn is_worth_stopping_for(judged: &Judged) -> bool {
    let is_costly_gift = judged.is_gift && (judged.verdict == Verdict::Mistake || judged.after > Standing::Lost);
    judged.verdict == Verdict::Blunder || is_costly_gift
}

/// Keeps what still holds after an edit or an undo.
fn trim_to_main_line(review: &mut Review, tree: &Tree) {
    let holds = |(reviewed, node): &(&Reviewed, NodeId)| {
        reviewed.node == *node && tree.last_move(*node) == Some(reviewed.judged.played)
    };
    let kept = review.moves.iter().zip(tree.main_line()).take_while(holds).count();
    review.moves.truncate(kept);
    review.turning_point.take_if(|place| *place >= kept);
}
