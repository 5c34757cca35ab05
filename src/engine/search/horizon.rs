//! Where the search ends: draws, table values, and the captures and threats beyond its depth.

use super::task::RootVerdict;
use super::{MAX_PLY, Node, Searcher};
use crate::engine::eval::{count_pieces, with_lead};
use crate::engine::level::Sight;
use crate::engine::score::{INFINITY, JUDGED, LIKELY, WIN};
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// No draw count that starts later can cut off a win this short.
const SURE_PLIES: u16 = 9;
/// The most that a table win is worth when it is longer than the count. It falls with each ply too many, which leads
/// the search towards a sacrifice that would start the count again.
const TOO_SLOW: i32 = 40;
/// A position judged this far above what is needed is trusted even under threat.
const SAFE_MARGIN: i32 = 100;

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    /// Enters a node, and gives its value if that needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &Node, plies_left: u16, depth: i32) -> Option<i32> {
        self.count_node();
        self.memory.frames[node.ply].line.clear();
        if self.repeats(node) || plies_left == 0 || node.ply >= MAX_PLY {
            return Some(if V::can_move(&node.board) { 0 } else { node.ply as i32 - WIN });
        }
        if node.board.piece_count() > self.task.table_pieces {
            return None;
        }
        let value = self.task.knowledge.tables?.value::<V>(&node.board);
        let Some(plies) = value.plies() else { return Some(0) };
        let contested = self.task.verdict == RootVerdict::Contested;
        let fits_count = plies <= plies_left;
        let worth = if fits_count && (!contested || plies <= SURE_PLIES) {
            WIN - node.ply as i32 - i32::from(plies)
        } else if contested && depth > 0 {
            return None;
        } else if fits_count || !contested || men_restart_the_count(node) {
            LIKELY - i32::from(plies)
        } else {
            (TOO_SLOW - i32::from(plies - plies_left)).max(1)
        };
        Some(value.merit().signum() * worth)
    }

    /// The worth of a position in which no capture is due.
    #[inline(always)]
    pub(super) fn judge(&mut self, node: &Node, plies_left: u16) -> i32 {
        /// A lead fades over the last plies of a draw count.
        const FADING: i32 = 12;
        let handicap = &self.task.handicap;
        let mut worth = if handicap.sight < Sight::Position {
            count_pieces(&node.board)
        } else {
            self.evaluator.judge::<V>(&node.board)
        };
        if !self.task.knowledge.training {
            worth = with_lead(worth, &node.board);
        }
        if node.counts.reversible > 0 {
            // Shuffling costs a little, so that the side that is ahead gets on with it.
            worth -= worth * i32::from(node.counts.reversible.min(64)) / 256;
            worth = worth * i32::from(plies_left).min(FADING) / FADING;
        }
        if handicap.noise > 0 {
            let error = ((node.key ^ self.task.salt).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as i32;
            worth += (error - 0x8000) * handicap.noise / 0x8000;
        }
        worth.clamp(-JUDGED, JUDGED)
    }

    /// Follows captures until the position is quiet. At `depth` 0 a side that is threatened may not
    /// rest on its judged worth, but must find a move.
    pub(super) fn quiesce(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || self.quiesce_inlined(node, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn quiesce_inlined(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let board = &node.board;
        let plies_left = V::countdown(board, node.counts).plies_left;
        if let Some(value) = self.enter(node, plies_left, 0) {
            return value;
        }
        let can_capture = V::can_capture(board);
        if !can_capture && V::count_steps(board) == 0 {
            return node.ply as i32 - WIN;
        }
        let sight = self.task.handicap.sight;
        if sight == Sight::OwnMove {
            return self.judge(node, plies_left);
        }
        let mut best = -INFINITY;
        let mut answering = false;
        if !(V::MUST_CAPTURE && can_capture) {
            let worth = self.judge(node, plies_left);
            answering = depth == 0
                && sight >= Sight::Position
                && worth > alpha
                && worth < beta + SAFE_MARGIN
                && V::can_capture(&board.passed());
            if !answering {
                if worth >= beta || !can_capture {
                    return worth;
                }
                (best, alpha) = (worth, alpha.max(worth));
            }
        }
        let mut moves = std::mem::take(&mut self.memory.frames[node.ply].moves);
        if answering {
            V::generate(board, &mut moves.plies);
        } else {
            moves.plies.clear();
            V::captures(board, &mut moves.plies);
        }
        moves.rank::<V>(node, &self.memory.ordering, None);
        let next_depth = if answering || !V::MUST_CAPTURE { -1 } else { depth };
        for nth in 0..moves.plies.len() {
            let (_, ply) = moves.pick(nth);
            let score = -self.quiesce(&node.after::<V>(ply), next_depth, -beta, -alpha);
            best = best.max(score);
            if score >= beta || self.aborted {
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(node.ply, ply);
            }
        }
        self.memory.frames[node.ply].moves = moves;
        best
    }
}

/// Whether the count has started again since the root, and men are left to do so once more.
fn men_restart_the_count(node: &Node) -> bool {
    usize::from(node.counts.reversible) < node.ply && node.board.men() != 0
}
