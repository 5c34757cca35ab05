//! A game's review: making it, keeping it on disk, and showing as much of it as still holds.

use super::annotation;
use super::scoresheet::Scoresheet;
use crate::app::request::Request;
use crate::app::services::{DocumentKey, Lane, Services, Slot};
use crate::coach::exercise::Exercise;
use crate::coach::review::{AddedLine, Effort, Review, Reviewed, Reviewer};
use crate::coach::verdict::Verdict;
use crate::engine::tables::Tables;
use crate::format::write_fen;
use crate::game::{GameId, Tree};
use crate::rules::{Move, Side};
use crate::store::progress::{Event, Mistake};
use crate::store::reviews::KeptReview;

/// Work that begins once the tables are ready, since the verdicts depend on them.
enum Waiting {
    NewReview,
    /// The searches of a review from the disk, from which its verdicts and reasons are made again.
    Restoring(KeptReview),
}

/// The review of one game.
pub struct Reviewing {
    /// That of the review that is being made, or else of the last.
    pub effort: Effort,
    /// The share that is done, while one is being made.
    pub progress: Option<f32>,
    key: DocumentKey,
    is_open: bool,
    /// The last review as it was made. It stays whole through edits, so that undo brings its verdicts back.
    whole: Option<Review>,
    whole_effort: Effort,
    /// A review from the disk is on its way to `whole`.
    is_restoring: bool,
    /// What a new review shows while it searches deeper.
    quick_pass: Option<Review>,
    /// The part of those that the game's main line still has.
    current: Option<Review>,
    /// The revision of the game's outline that `current` was made for.
    fitted_to: Option<u64>,
    waiting: Option<Waiting>,
    /// A new review that is not yet written into the game.
    finished: Option<Review>,
    /// The variations that reviews have added to the game.
    added_lines: Vec<AddedLine>,
    /// The id that `whole` is on disk under.
    kept_as: Option<GameId>,
}

impl Reviewing {
    /// Begins to look for the review that was kept with the game.
    pub(super) fn new(key: DocumentKey, sheet: &Scoresheet, services: &mut Services) -> Self {
        let home = services.home.clone();
        let id = sheet.game.id;
        let start = *sheet.tree().start();
        services.jobs.start(Slot::KeptReview(key), move |_, link| match KeptReview::load(&home, id, &start) {
            Ok(Some(kept)) => link.reply(move |reviewing: &mut Self, _| reviewing.take_kept(kept, id)),
            Ok(None) => {}
            Err(error) => link.warn(error),
        });
        Self {
            effort: Effort::default(),
            progress: None,
            key,
            is_open: false,
            whole: None,
            whole_effort: Effort::default(),
            is_restoring: false,
            quick_pass: None,
            current: None,
            fitted_to: None,
            waiting: None,
            finished: None,
            added_lines: Vec::new(),
            kept_as: None,
        }
    }

    fn take_kept(&mut self, mut kept: KeptReview, id: GameId) {
        self.added_lines.append(&mut kept.added_lines);
        if self.progress.is_none() && self.whole.is_none() {
            self.effort = kept.effort;
            self.whole_effort = kept.effort;
            self.is_restoring = true;
            self.kept_as = Some(id);
            self.is_open = true;
            self.waiting = Some(Waiting::Restoring(kept));
        }
    }

    /// The review on show. While one is being made, this is its quick pass or the review before.
    pub fn shown(&self) -> Option<&Review> {
        if self.is_open { self.current.as_ref() } else { None }
    }

    /// Whether a review is on show or on its way.
    pub fn is_open(&self) -> bool {
        self.shown().is_some() || self.progress.is_some()
    }

    /// Shows the last review. Returns false if there is none of the whole main line.
    pub(super) fn reopen(&mut self, sheet: &Scoresheet) -> bool {
        let is_whole = self.current.as_ref().is_some_and(|review| review.moves.len() == sheet.plies());
        self.is_open = is_whole || self.is_restoring;
        self.is_open
    }

    pub(super) fn start(&mut self, effort: Effort, services: &mut Services) {
        services.jobs.stop(Slot::Review(self.key));
        self.effort = effort;
        self.is_restoring = false;
        self.progress = Some(0.0);
        self.is_open = true;
        self.waiting = Some(Waiting::NewReview);
    }

    pub(super) fn close(&mut self, services: &mut Services) {
        services.jobs.stop(Slot::Review(self.key));
        self.effort = self.whole_effort;
        self.is_restoring = false;
        self.progress = None;
        self.is_open = false;
        self.waiting = None;
        self.quick_pass = None;
        self.fitted_to = None;
    }

    pub(super) fn needs_tables(&self, sheet: &Scoresheet) -> bool {
        self.waiting.is_some() && Tables::are_in_reach(sheet.tree().position(sheet.tree().tip()))
    }

    /// `own_side` is the side whose mistakes become exercises.
    pub(super) fn settle(&mut self, sheet: &mut Scoresheet, own_side: Option<Side>, services: &mut Services) {
        if !self.needs_tables(sheet) || services.tables.has_tried(sheet.game.rules(), &services.jobs) {
            match self.waiting.take() {
                Some(Waiting::NewReview) => self.search(sheet.tree().clone(), services),
                Some(Waiting::Restoring(kept)) => self.restore(kept, sheet.tree().clone(), services),
                None => {}
            }
        }
        if let Some(review) = self.finished.take() {
            self.finish(review.fitted_to(sheet.tree()), sheet, own_side, services);
        }
        if self.waiting.is_none() && !services.jobs.is_running(Slot::Review(self.key)) {
            self.progress = None;
            self.is_restoring = false;
        }
        if self.fitted_to != Some(sheet.outline_revision()) {
            self.fitted_to = Some(sheet.outline_revision());
            let fitted = self.quick_pass.as_ref().or(self.whole.as_ref()).map(|review| review.fitted_to(sheet.tree()));
            self.current = fitted.filter(|review| !review.moves.is_empty());
        }
        // A game gets a new id when another running copy has changed it too.
        if self.kept_as != Some(sheet.game.id) {
            self.keep(sheet, services);
        }
    }

    fn search(&self, tree: Tree, services: &mut Services) {
        let tables = services.tables.loaded.clone();
        let effort = self.effort;
        let is_covered = self.current.as_ref().is_some_and(|review| review.moves.len() == tree.ply(tree.tip()));
        services.jobs.start(Slot::Review(self.key), move |_, link| {
            let mut reviewer = Reviewer::new(&tree, tables, link.stop);
            if !is_covered && effort != Effort::Quick {
                let quick = reviewer.review(Effort::Quick, &mut |_| {});
                link.reply(move |reviewing: &mut Self, _| {
                    reviewing.quick_pass = quick;
                    reviewing.fitted_to = None;
                });
            }
            let progress = &mut |share| link.reply(move |reviewing: &mut Self, _| reviewing.progress = Some(share));
            let review = reviewer.review(effort, progress);
            link.reply(move |reviewing: &mut Self, _| reviewing.finished = review);
        });
    }

    fn restore(&self, kept: KeptReview, tree: Tree, services: &mut Services) {
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::Review(self.key), move |_, link| {
            let review = Review::of_choices(&tree, kept.choices, tables, link.stop);
            link.reply(move |reviewing: &mut Self, _| {
                reviewing.whole = review;
                reviewing.fitted_to = None;
            });
        });
    }

    fn finish(&mut self, review: Review, sheet: &mut Scoresheet, own_side: Option<Side>, services: &mut Services) {
        let mut written = Vec::new();
        sheet.edit(None, |editing| written = annotation::rewrite(editing, &self.added_lines, &review, &services.words));
        // The earlier ones stay known, since undo can bring them back.
        self.added_lines.retain(|earlier| !written.contains(earlier));
        self.added_lines.splice(..0, written);
        if let Some(side) = own_side {
            self.record_mistakes(&review, side, services);
        }
        self.progress = None;
        self.whole = Some(review);
        self.whole_effort = self.effort;
        self.quick_pass = None;
        self.fitted_to = None;
        self.kept_as = None;
    }

    /// Those that the last review found are left out, since the player may have solved them.
    fn record_mistakes(&self, review: &Review, side: Side, services: &mut Services) {
        let mut mistakes = mistakes_of(review, side);
        if let Some(earlier) = &self.whole {
            let known = mistakes_of(earlier, side);
            mistakes.retain(|new| known.iter().all(|known| known.fen != new.fen));
        }
        if !mistakes.is_empty() {
            services.request(Request::Record(Event::Mistakes(mistakes)));
        }
    }

    fn keep(&mut self, sheet: &Scoresheet, services: &mut Services) {
        let Some(review) = &self.whole else { return };
        let choices = review.moves.iter().map(|reviewed| reviewed.choice.clone()).collect();
        let kept = KeptReview { effort: self.whole_effort, choices, added_lines: self.added_lines.clone() };
        let home = services.home.clone();
        let id = sheet.game.id;
        let start = *sheet.tree().start();
        self.kept_as = Some(id);
        services.jobs.queue(Lane::Saving, None, move |_, link| {
            if let Err(error) = kept.save(&home, id, &start) {
                link.warn_once(error);
            }
        });
    }
}

/// The side's mistakes, as exercises for later.
fn mistakes_of(review: &Review, side: Side) -> Vec<Mistake> {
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
