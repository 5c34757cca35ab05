//! The search beyond its depth: captures and threats are played out, and the quiet position is evaluated.

use super::{GOLDEN_RATIO, Node, Searcher, Window};
use crate::engine::eval::{count_pieces, with_lead};
use crate::engine::handicap::Sight;
use crate::engine::score::{INFINITY, MAX_EVALUATION};
use crate::engine::tuning::Parameter;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// A lead fades to nothing over this many last plies of a draw count.
const FADING_PLIES: i32 = 12;
/// Each reversible ply costs the side that is ahead one part in this many of its lead, so that it makes progress.
const SHUFFLING_PARTS: i32 = 256;
/// Shuffling stops costing after this many plies, when it has taken a quarter of the lead.
const MOST_SHUFFLING_PLIES: u16 = 64;

/// The depth of a node in which a threatened side must still answer the threat.
pub const WITH_THREATS: i32 = 0;
/// The depth of a node in which only captures are tried.
const CAPTURES_ONLY: i32 = -1;

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    /// The evaluation of a position in which no capture is due, with the level's errors.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node, plies_left: u16) -> i32 {
        let handicap = &self.task.handicap;
        let only_counts = handicap.sight < Sight::Position || self.tuning[Parameter::Network] == 0;
        let mut evaluation = if only_counts { count_pieces::<V>(&node.board) } else { self.ask_network(node) };
        if !self.task.knowledge.training {
            evaluation = with_lead::<V>(evaluation, &node.board);
        }
        if node.counts.reversible > 0 {
            let shuffled = i32::from(node.counts.reversible.min(MOST_SHUFFLING_PLIES));
            evaluation -= evaluation * shuffled / SHUFFLING_PARTS;
            evaluation = evaluation * i32::from(plies_left).min(FADING_PLIES) / FADING_PLIES;
        }
        if handicap.noise > 0 {
            evaluation += noise(self.salted_key(node), handicap.noise);
        }
        evaluation.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// What the evaluation of `node` is known by.
    #[inline(always)]
    pub(super) fn salted_key(&self, node: &Node) -> u64 {
        node.key ^ self.task.salt
    }

    /// Each depth meets many positions of the one before, so the network's answers are remembered.
    #[inline(always)]
    fn ask_network(&mut self, node: &Node) -> i32 {
        let key = self.salted_key(node);
        if let Some(evaluation) = self.memory.evaluations.get(key) {
            return evaluation;
        }
        let evaluation = self.evaluator.evaluate::<V>(&node.board).clamp(-MAX_EVALUATION, MAX_EVALUATION);
        self.memory.evaluations.keep(key, evaluation);
        evaluation
    }

    /// Follows captures until the position is quiet. At the depth [`WITH_THREATS`], a side that is threatened may not
    /// rest on its evaluation, but must find a move.
    pub(super) fn quiesce(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || self.quiesce_inlined(node, depth, alpha, beta),
        )
    }

    /// The body of [`quiesce`](Self::quiesce), which is compiled once for each processor.
    #[inline(always)]
    fn quiesce_inlined(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.memory.evaluations.prefetch(self.salted_key(node));
        let board = &node.board;
        let plies_left = V::countdown(board, node.counts).plies_left;
        if let Some(score) = self.enter(node, plies_left, Window { depth: 0, alpha, beta }) {
            return score;
        }
        let can_capture = V::can_capture(board);
        if !can_capture && V::count_steps(board) == 0 {
            return node.score_without_moves::<V>();
        }
        let sight = self.task.handicap.sight;
        if sight == Sight::OwnMove {
            return self.evaluate(node, plies_left);
        }

        let mut best = -INFINITY;
        let mut must_answer_threat = false;
        let capture_is_due = V::MUST_CAPTURE && can_capture;
        if !capture_is_due {
            let evaluation = self.evaluate(node, plies_left);
            let threat_matters = evaluation > alpha && evaluation < beta + self.tuning[Parameter::SafeMargin];
            must_answer_threat =
                depth == WITH_THREATS && sight >= Sight::Position && threat_matters && V::can_capture(&board.passed());
            if !must_answer_threat {
                if evaluation >= beta || !can_capture {
                    return evaluation;
                }
                best = evaluation;
                alpha = alpha.max(evaluation);
            }
        }

        let mut moves = std::mem::take(&mut self.memory.frames[node.ply].moves);
        if must_answer_threat {
            V::generate(board, &mut moves.plies);
        } else {
            moves.plies.clear();
            V::captures(board, &mut moves.plies);
        }
        moves.rank(node, &self.memory.ordering, None);
        // A compulsory capture leaves the one answer to a threat still to come. Any other move uses it up.
        let next_depth = if must_answer_threat || !V::MUST_CAPTURE { CAPTURES_ONLY } else { depth };
        for nth in 0..moves.plies.len() {
            let ply = moves.pick(nth).ply;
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

/// An error of up to `most` either way. It depends only on `key`, so a level misjudges a position consistently.
#[inline(always)]
fn noise(key: u64, most: i32) -> i32 {
    const BITS: u32 = 16;
    const MIDDLE: i32 = 1 << (BITS - 1);
    let random = (key.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - BITS)) as i32;
    (random - MIDDLE) * most / MIDDLE
}
