//! The nodes whose score needs no search: draws by the rules, and positions in the tables.

use super::verdict::RootVerdict;
use super::{MAX_PLY, Node, Searcher, Window};
use crate::engine::score::{BEST_KNOWN, KNOWN, KNOWN_PARTS, KNOWN_SPREAD, LIKELY, MAX_EVALUATION, WIN};
use crate::engine::tables::Verdict;
use crate::engine::tuning::Parameter;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// A position can recur after this many plies at the soonest.
const SHORTEST_CYCLE: usize = 4;
/// No draw count that starts later can cut off a win this short.
const SURE_PLIES: u16 = 9;
/// The most that a table win scores when it is longer than the count. The score falls with each ply too many, which
/// leads the search towards a sacrifice that would start the count again.
const TOO_SLOW: i32 = 40;

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    /// Enters a node, and gives its score if that needs no search. `plies_left` is what the draw count allows.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &Node, plies_left: u16, window: Window) -> Option<i32> {
        self.count_node();
        self.memory.frames[node.ply].line.clear();
        if self.repeats(node) || plies_left == 0 || node.ply >= MAX_PLY {
            // Having no move outranks every draw.
            return Some(if V::can_move(&node.board) { 0 } else { node.score_without_moves::<V>() });
        }
        if node.board.piece_count() > self.task.table_pieces {
            return None;
        }
        if node.board.piece_count() > self.task.knowledge.tables?.distance_pieces() {
            return self.result_score(node, plies_left, window);
        }
        self.table_score(node, plies_left, window.depth)
    }

    /// The score that the tables of results give a node. `None` if it must be searched.
    #[inline(always)]
    fn result_score(&mut self, node: &Node, plies_left: u16, window: Window) -> Option<i32> {
        let is_converting = self.task.verdict == RootVerdict::Converting;
        if is_converting && node.ply == 1 && self.task.is_too_slow(node.last) {
            return Some(0);
        }
        // A lookup may have to unpack a block, which costs more than it saves at the horizon.
        if self.task.verdict == RootVerdict::Unknown && window.depth < self.tuning[Parameter::ResultsDepth] {
            return None;
        }
        if V::can_capture(&node.board) || V::count_steps(&node.board) == 0 {
            return None;
        }
        let verdict = self.task.knowledge.tables?.stored_verdict::<V>(&node.board)?;
        if verdict == Verdict::Draw {
            return Some(0);
        }
        let sign = verdict.sign();
        let winners = window.seen_by(sign);
        if window.depth > 0 && winners.beta > MAX_EVALUATION {
            // Where the root is won already, the search goes on for the best of the wins.
            if is_converting || winners.alpha >= BEST_KNOWN {
                return None;
            }
            // Elsewhere it goes on only for a win whose length is known, which is worth more.
            let beyond = Window { alpha: BEST_KNOWN, beta: winners.beta.max(BEST_KNOWN + 1), ..window }.seen_by(sign);
            let score = self.search(node, beyond.depth, beyond.alpha, beyond.beta);
            if sign * score > BEST_KNOWN {
                return Some(score);
            }
        }
        let ease = (self.evaluate(node, plies_left) / KNOWN_PARTS).clamp(-KNOWN_SPREAD, KNOWN_SPREAD);
        Some(sign * (KNOWN - node.ply as i32) + ease)
    }

    /// Notes the position on the path, and says whether it counts as a draw by repetition.
    /// Once within the search is enough, since the same moves could be made again.
    #[inline(always)]
    fn repeats(&mut self, node: &Node) -> bool {
        let here = self.root_index + node.ply;
        self.path[here] = node.key;
        let furthest_back = usize::from(node.counts.reversible).min(here);
        let mut seen_before_root = false;
        let mut back = SHORTEST_CYCLE;
        while back <= furthest_back {
            if self.path[here - back] == node.key {
                if back <= node.ply || seen_before_root {
                    return true;
                }
                seen_before_root = true;
            }
            // Only every other position has the same side to move.
            back += 2;
        }
        false
    }

    /// The score that the tables give a node, allowing for the draw counts that they ignore.
    /// `None` if the node must be searched to see whether its win can be had in time.
    #[inline(always)]
    fn table_score(&self, node: &Node, plies_left: u16, depth: i32) -> Option<i32> {
        let value = self.task.knowledge.tables?.value::<V>(&node.board);
        let Some(plies) = value.plies() else { return Some(0) };
        let contested = self.task.verdict == RootVerdict::Contested;
        let fits_count = plies <= plies_left;
        let winners_score = if fits_count && (!contested || plies <= SURE_PLIES) {
            WIN - node.ply as i32 - i32::from(plies)
        } else if contested && depth > 0 {
            return None;
        } else if fits_count || !contested || men_restart_the_count(node) {
            LIKELY - i32::from(plies)
        } else {
            let plies_too_many = i32::from(plies - plies_left);
            (TOO_SLOW - plies_too_many).max(1)
        };
        Some(value.sign() * winners_score)
    }
}

/// Whether the count has started again since the root, and men are left to do so once more.
fn men_restart_the_count(node: &Node) -> bool {
    usize::from(node.counts.reversible) < node.ply && node.board.men() != 0
}
