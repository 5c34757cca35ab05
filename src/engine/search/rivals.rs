//! How the other moves of a node compare with the one from the hash table.

use super::order::MoveList;
use super::sharing::Errand;
use super::turns::Turns;
use super::{Node, Searcher, Window};
use crate::engine::hash::{Bound, Entry};
use crate::engine::score::MAX_EVALUATION;
use crate::engine::tuning::Parameter;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// The comparison trusts a score that is at most this many plies too shallow.
const ENTRY_SLACK: i32 = 3;

/// What a search of the other moves to half the depth has shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rivals {
    /// All are much worse, so the hash move deserves a deeper search.
    FarBehind,
    /// One of them reaches beta too, with this score, so the node needs no deeper search at all.
    ReachBeta(i32),
    /// Neither, or they were not searched.
    Unremarkable,
}

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    /// Compares the rest of `moves` with the hash move, which must have been picked from them already.
    #[inline(always)]
    pub(super) fn rivals(&mut self, node: &Node, moves: &mut MoveList, window: Window, entry: Option<Entry>) -> Rivals {
        let Some(entry) = entry else { return Rivals::Unremarkable };
        let is_trusted = entry.best.is_some()
            && entry.bound != Bound::Upper
            && entry.depth >= window.depth - ENTRY_SLACK
            && entry.score.abs() < MAX_EVALUATION;
        // Extensions stop at twice the depth of the whole search, or they could go on for ever.
        let is_overextended = node.ply as u32 > 2 * self.depth_done;
        if !is_trusted || window.depth < self.tuning[Parameter::SingularDepth] || is_overextended {
            return Rivals::Unremarkable;
        }
        let bar = entry.score - self.tuning[Parameter::SingularMargin];
        let at_the_bar = Window { alpha: bar - 1, beta: bar, ..window };
        let mut turns = Turns::new(moves.plies.len());
        // The first turn is the hash move's.
        turns.next();
        while let Some(turn) = turns.next() {
            let next = node.after::<V>(moves.pick(turn.nth).ply);
            // So shallow a search refutes nothing for the other threads.
            let _claim = match self.take_turn(&mut turns, turn, &next, at_the_bar) {
                Errand::PutOff | Errand::Refuted(_) => continue,
                Errand::Search(claim) => claim,
            };
            let score = self.scout(&next, window.depth / 2 - 1, bar - 1);
            if score < bar {
                continue;
            }
            let may_cut = self.tuning[Parameter::MultiCut] != 0 && !window.is_open() && score.abs() < MAX_EVALUATION;
            return if may_cut && score >= window.beta { Rivals::ReachBeta(score) } else { Rivals::Unremarkable };
        }
        Rivals::FarBehind
    }
}
