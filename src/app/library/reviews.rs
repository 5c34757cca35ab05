//! Reviews many games in the background. Each review is kept as soon as it is made, so a second run goes on from there.

use super::Listing;
use crate::app::action::Work;
use crate::app::services::{Services, best_on_disk};
use crate::club::report::Report;
use crate::coach::review::{Choice, Effort, Review, Reviewer};
use crate::disk::Home;
use crate::engine::tables::Tables;
use crate::game::{Game, Tree};
use crate::store::library::{Entry, load_each};
use crate::store::reviews::KeptReview;
use crate::store::{StoreError, Watch};
use crate::words::say;
use std::path::Path;
use std::sync::Arc;

/// So many games are loaded at a time.
const AT_A_TIME: usize = 100;

/// One run over some games.
struct Batch {
    home: Home,
    effort: Effort,
    /// Those that were last needed.
    tables: Option<Tables>,
    /// The games that have a review now.
    reviewed: usize,
}

/// How a game came by its review.
enum Source {
    Kept(Vec<Choice>),
    Made(Review),
}

impl Batch {
    fn new(effort: Effort, services: &Services) -> Self {
        Self { home: services.home.clone(), effort, tables: services.tables.loaded.clone(), reviewed: 0 }
    }

    /// `hear` gets each game that has moves, with its entry and its review.
    fn run(
        &mut self,
        entries: &[Arc<Entry>],
        watch: &Watch,
        mut hear: impl FnMut(&Entry, &Game, Source, Option<Tables>),
    ) -> Result<(), StoreError> {
        let loading = watch.part(0.0..0.0);
        for chunk in entries.chunks(AT_A_TIME) {
            for (entry, game) in chunk.iter().zip(load_each(chunk, &loading, Ok)?) {
                let share_after = |games: usize| games as f32 / entries.len() as f32;
                let watch = watch.part(share_after(self.reviewed)..share_after(self.reviewed + 1));
                if entry.plies() > 0 {
                    let tables = self.tables_for(&game.tree, &watch);
                    let source = self.review(entry, &game, tables.clone(), &watch)?;
                    hear(entry, &game, source, tables);
                }
                self.reviewed += 1;
                watch.reach(1.0)?;
            }
        }
        Ok(())
    }

    fn tables_for(&mut self, tree: &Tree, watch: &Watch) -> Option<Tables> {
        let last = tree.position(tree.tip());
        let has_right_ones = self.tables.as_ref().is_some_and(|tables| tables.serve(last.rules()));
        if !has_right_ones && Tables::are_in_reach(last) {
            self.tables = best_on_disk(&self.home.tables(), last.rules().same_moves(), &watch.stop);
        }
        self.tables.clone().filter(|tables| tables.serve(last.rules()))
    }

    fn review(&self, entry: &Entry, game: &Game, tables: Option<Tables>, watch: &Watch) -> Result<Source, StoreError> {
        let tree = &game.tree;
        let mut added_lines = Vec::new();
        let mut may_keep = true;
        // One that can't be read is made again.
        if let Ok(Some(kept)) = KeptReview::load(&self.home, game.id, tree.start()) {
            let rank = |effort| Effort::NAMED.iter().position(|&named| named == effort);
            let played = kept.choices.iter().map(|choice| choice.played.moves[0]);
            let has_same_moves = played.eq(tree.moves_after(Tree::ROOT));
            if has_same_moves && rank(kept.effort) >= rank(self.effort) {
                return Ok(Source::Kept(kept.choices));
            }
            // A game of a file may have the id of a corrected one in the library, whose review this is.
            may_keep = has_same_moves || !entry.is_held();
            added_lines = kept.added_lines;
        }
        let progress = &mut |share| drop(watch.reach(share));
        let review =
            Reviewer::new(tree, tables, &watch.stop).review(self.effort, progress).ok_or(StoreError::Stopped)?;
        let choices = review.moves.iter().map(|reviewed| reviewed.choice.clone()).collect();
        if may_keep {
            KeptReview { effort: self.effort, choices, added_lines }.save(&self.home, game.id, tree.start())?;
        }
        Ok(Source::Made(review))
    }

    fn tell(&self, outcome: Result<(), StoreError>, games: usize, services: &mut Services) {
        let text = match outcome {
            Ok(()) => say!(services.words, "batch-done", count = games),
            Err(StoreError::Stopped) => say!(services.words, "batch-stopped", done = self.reviewed, count = games),
            Err(error) => return services.complain(&error),
        };
        services.notices.inform_at_length(text, services.now);
    }
}

pub fn start(entries: Vec<Arc<Entry>>, effort: Effort, services: &mut Services) {
    let mut batch = Batch::new(effort, services);
    services.queue_task(Work::Reviewing, Path::new(""), entries.len(), move |link, watch| {
        let outcome = batch.run(&entries, watch, |_, _, _, _| {});
        link.tell(move |services| batch.tell(outcome, entries.len(), services));
    });
}

impl Listing {
    /// If it is stopped, the report is on the games that were got through.
    pub(super) fn start_report(&self, effort: Effort, services: &mut Services) {
        let Some(found) = self.found.clone().filter(|found| found.is_of_one_player()) else { return };
        let query = self.query.clone();
        let mut batch = Batch::new(effort, services);
        services.queue_task(Work::Reviewing, Path::new(""), found.rows.len(), move |link, watch| {
            let mut report = Report::default();
            let outcome = batch.run(&found.rows, watch, |entry, game, source, tables| {
                let review = match source {
                    Source::Made(review) => Some(review),
                    Source::Kept(choices) => Review::of_choices(&game.tree, choices, tables, &watch.stop),
                };
                if let Some((review, side)) = review.zip(found.side_in(entry)) {
                    report.add(&game.tree, &review, side);
                }
            });
            link.reply(move |listing: &mut Self, services| {
                listing.report = (report.games > 0).then_some((query, report));
                batch.tell(outcome, found.rows.len(), services);
            });
        });
    }
}
