//! How the other moves of a node compare with the one from the hash table.

use super::order::MoveList;
use super::sharing::{Errand, Turn};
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
    /// Compares the rest of `moves` with the hash move.
    #[inline(always)]
    pub(super) fn rivals(&mut self, node: &Node, moves: &mut MoveList, window: Window, entry: Option<Entry>) -> Rivals {
        let Some(entry) = entry else { return Rivals::Unremarkable };
        let is_trusted = entry.best.is_some()
            && entry.bound != Bound::Upper
            && entry.depth >= window.depth - ENTRY_SLACK
            && entry.score.abs() < MAX_EVALUATION;
        // Extensions stop at twice the depth of the whole search, or they could go on for ever.
        let is_overextended = node.ply as u32 > 2 * self.depth_done;
        let has_rivals = moves.plies.len() > 1;
        if !is_trusted || !has_rivals || window.depth < self.tuning[Parameter::SingularDepth] || is_overextended {
            return Rivals::Unremarkable;
        }
        let bar = entry.score - self.tuning[Parameter::SingularMargin];
        let half_depth = window.depth / 2;
        let depth = half_depth - 1;
        // The first turn is the hash move's.
        let mut turns = Turns::new(1..moves.plies.len());
        let errand = |nth| Errand { nth, ply: moves.pick(nth).ply, depth, reduction: 0 };
        self.post(&mut turns, node, half_depth, bar - 1, errand);
        while let Some(Turn { nth, scouted }) = self.next_turn(&mut turns, bar - 1) {
            let next = node.after::<V>(moves.pick(nth).ply);
            let score = scouted.unwrap_or_else(|| self.scout(&next, depth, bar - 1));
            if score < bar {
                continue;
            }
            let may_cut = self.tuning[Parameter::MultiCut] != 0 && !window.is_open() && score.abs() < MAX_EVALUATION;
            return if may_cut && score >= window.beta { Rivals::ReachBeta(score) } else { Rivals::Unremarkable };
        }
        Rivals::FarBehind
    }
}
