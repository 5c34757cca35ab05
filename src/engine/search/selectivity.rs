//! Which nodes are given up early, and which moves are searched less deep than the others.
//!
//! There is no null move, since zugzwang is common.

use super::order::{HISTORY_LIMIT, MoveList};
use super::{Node, Searcher, Window};
use crate::engine::handicap::Sight;
use crate::engine::hash::Entry;
use crate::engine::score::MAX_EVALUATION;
use crate::engine::tuning::Parameter;
use crate::rules::board::Ply;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// Below this depth a node is pruned by its evaluation, and from it on by a shallow search.
const SHALLOW_SEARCH_DEPTH: i32 = 3;
/// A side with no more steps than this may be in zugzwang, so its evaluation prunes nothing.
const FEW_STEPS: u32 = 2;
/// No move is skipped beyond this depth.
pub const SKIPPING_DEPTH: i32 = 3;
/// Each ply of depth beyond the first lets this many more moves be tried before any is skipped.
const MOVES_FOR_A_PLY: i32 = 2;

/// No move is reduced below this depth.
const REDUCTION_DEPTH: i32 = 2;
/// Reductions are worked out in this many parts of a ply.
const PARTS_OF_A_PLY: i32 = 16;

/// A move that may be searched less deep than the first, or not at all.
#[derive(Clone, Copy)]
pub struct LateMove {
    pub ply: Ply,
    /// Its place in the order of trying, from 0.
    pub nth: usize,
    /// Whether it lets the other side capture, as every combination begins by doing.
    pub is_offer: bool,
    /// How much less than the best move the network thinks of it, if it was asked.
    pub doubt: Option<i32>,
}

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    /// The evaluation of a node in which no capture is due, if anything may be pruned or skipped by it.
    #[inline(always)]
    pub(super) fn evaluation_to_prune_by(&mut self, node: &Node, window: Window, plies_left: u16) -> Option<i32> {
        let is_useful = window.depth <= SKIPPING_DEPTH && self.may_prune(window);
        if is_useful { Some(self.evaluate(node, plies_left)) } else { None }
    }

    /// Lets the network help to rank `moves`, from the `first` on, unless it has done so. It has no hunches about captures.
    #[inline(always)]
    pub(super) fn consult_hunches(&self, node: &Node, moves: &mut MoveList, window: Window, first: usize) {
        if window.depth >= self.tuning[Parameter::HunchDepth]
            && moves.plies.len() > 1
            && !moves.has_hunches()
            && !self.is_decided(window)
            && !moves.plies[0].is_capture()
            && self.tuning[Parameter::Network] != 0
            && let Some(hunches) = self.evaluator.hunches::<V>(&node.board)
        {
            moves.rank_by_hunches(
                first,
                self.tuning[Parameter::HunchWeight],
                #[inline(always)]
                |ply| hunches.of::<V>(ply, V::can_capture(&V::after(&node.board, ply))),
            );
        }
    }

    /// Whether the scores in `window` mean that the game is won or lost. The network tells such positions apart only
    /// faintly, so a search that trusts it there never finds the way to finish.
    #[inline(always)]
    pub(super) fn is_decided(&self, window: Window) -> bool {
        window.beta.abs() >= self.tuning[Parameter::DecidedScore]
    }

    /// Whether a node with this window may be given up without trying all its moves.
    #[inline(always)]
    fn may_prune(&self, window: Window) -> bool {
        !window.is_open() && !self.is_decided(window) && self.task.handicap.sight >= Sight::Position
    }

    /// Gives up a quiet node near the horizon whose evaluation is too good for the other side to allow.
    #[inline(always)]
    pub(super) fn prune_by_evaluation(&self, node: &Node, window: Window, evaluation: i32) -> Option<i32> {
        let Window { depth, beta, .. } = window;
        let is_off = self.tuning[Parameter::EvaluationPruning] == 0;
        if depth >= SHALLOW_SEARCH_DEPTH || is_off || V::count_steps(&node.board) <= FEW_STEPS {
            return None;
        }
        let threatened = V::can_capture(&node.board.passed());
        let margin = self.tuning[Parameter::PlyMargin] * (depth + i32::from(threatened));
        // The evaluation is only a guess, so only half of its excess is passed on.
        if evaluation - margin >= beta { Some((evaluation + beta) / 2) } else { None }
    }

    /// Gives up a deeper node in which a shallow search clears a higher bar than beta. Such a search sees the short
    /// combinations that an evaluation can't.
    #[inline(always)]
    pub(super) fn prune_by_shallow_search(&mut self, node: &Node, window: Window, entry: Option<Entry>) -> Option<i32> {
        let Window { depth, beta, .. } = window;
        if depth < SHALLOW_SEARCH_DEPTH || !self.may_prune(window) || self.tuning[Parameter::ShallowPruning] == 0 {
            return None;
        }
        let margin = self.tuning[Parameter::ShallowBase] + self.tuning[Parameter::ShallowMargin] * depth;
        let bar = beta + margin;
        let shallow_depth = depth * self.tuning[Parameter::ShallowShare] / 100;
        let known_to_fail = entry.is_some_and(|entry| entry.depth >= shallow_depth && entry.score < bar);
        if known_to_fail {
            return None;
        }
        let score = self.search(node, shallow_depth, bar - 1, bar);
        if score < bar {
            return None;
        }
        // A win keeps its score, which says how far away it is.
        Some(if score > MAX_EVALUATION { score } else { score - margin })
    }

    /// Whether the network thinks too little of a step near the horizon for it to be worth a search. It has learned
    /// which offers and promotions are good, so they are no exception.
    #[inline(always)]
    pub(super) fn is_doubted(&self, doubt: Option<i32>, depth: i32) -> bool {
        let most_doubt = self.tuning[Parameter::DoubtMargin] + self.tuning[Parameter::DoubtGrowth] * depth;
        doubt.is_some_and(|doubt| doubt > most_doubt)
    }

    /// Whether a quiet move near the horizon comes too late, or has too much to make up, to be worth a search.
    #[inline(always)]
    pub(super) fn skips(&self, late: LateMove, window: Window, evaluation: i32) -> bool {
        let is_quiet = !late.is_offer && !late.ply.changes_material();
        if !is_quiet {
            return false;
        }
        let tried_first = self.tuning[Parameter::LateMoves];
        let tried_besides = MOVES_FOR_A_PLY * (window.depth - 1);
        let is_too_late = tried_first > 0 && late.nth as i32 >= tried_first + tried_besides;
        let most_gain = self.tuning[Parameter::FutileMargin] * window.depth;
        let is_futile = most_gain > 0 && evaluation + most_gain <= window.alpha;
        is_too_late || is_futile
    }

    /// How many plies less deep a move is searched at first.
    #[inline(always)]
    pub(super) fn reduction(&self, node: &Node, late: LateMove, window: Window) -> i32 {
        let LateMove { ply, nth, is_offer, doubt } = late;
        if window.depth < REDUCTION_DEPTH || ply.changes_material() || self.task.handicap.sight < Sight::Position {
            return 0;
        }
        let growth =
            twice_log2(window.depth as u32) * twice_log2(nth as u32 + 1) * self.tuning[Parameter::ReductionGrowth] / 4;
        let relief = self.tuning[Parameter::OpenRelief] * i32::from(window.is_open())
            + self.tuning[Parameter::OfferRelief] * i32::from(is_offer);
        let history = self.memory.ordering.history(node, ply) * self.tuning[Parameter::HistoryRelief] / HISTORY_LIMIT;
        let mut parts = self.tuning[Parameter::BaseReduction] + growth - relief - history;
        if let Some(doubt) = doubt {
            parts += doubt * self.tuning[Parameter::DoubtReduction] / 100 - self.tuning[Parameter::DoubtRelief];
        }
        (parts / PARTS_OF_A_PLY).clamp(0, window.depth - 1)
    }
}

/// Twice the binary logarithm, rounded down.
#[inline(always)]
fn twice_log2(number: u32) -> i32 {
    (number * number).ilog2() as i32
}
