//! The search below the root.
//!
//! There is no null move, since zugzwang is common. A move that leaves no choice costs no depth, so a
//! forcing sacrifice is followed to its end even where it is tried last and reduced.

use super::order::MoveList;
use super::{Node, Searcher};
use crate::engine::hash::{Bound, Entry};
use crate::engine::level::Sight;
use crate::engine::score::{INFINITY, JUDGED, PROVEN, WIN};
use crate::rules::board::Ply;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// How much a judgement may be out for each ply that is not searched.
const MARGIN_A_PLY: i32 = 60;
/// A move that is this much better than all others is searched deeper.
const SINGULAR_MARGIN: i32 = 30;

/// The scores that matter, and the depth to look for them.
#[derive(Clone, Copy)]
struct Window {
    depth: i32,
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Whether an exact score and its line are wanted, and not just a yes or no.
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 {
            self.quiesce(node, 0, alpha, beta)
        } else {
            self.search_deep(node, Window { depth, alpha, beta })
        }
    }

    fn search_deep(&mut self, node: &Node, window: Window) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || self.search_inlined(node, window),
        )
    }

    #[inline(always)]
    fn search_inlined(&mut self, node: &Node, mut window: Window) -> i32 {
        let plies_left = V::countdown(&node.board, node.counts).plies_left;
        let hash = self.task.knowledge.hash;
        let key = self.task.hash_key(node.key, plies_left);
        hash.prefetch(key);
        if let Some(value) = self.enter(node, plies_left, window.depth) {
            return value;
        }
        let soonest_win = WIN - node.ply as i32 - 1;
        if soonest_win <= window.alpha {
            return soonest_win;
        }
        let forced = V::MUST_CAPTURE && V::can_capture(&node.board);
        if forced && let Some(only) = self.only_capture(node) {
            let score = -self.search(&node.after::<V>(only), window.depth, -window.beta, -window.alpha);
            if window.is_open() {
                self.extend_line(node.ply, only);
            }
            return score;
        }
        // Looking past the end of a draw count shows nothing more, so it earns no depth in the table.
        let reach = window.depth.min(plies_left.into());
        let entry = hash.probe(key, node.ply);
        if let Some(entry) = entry.filter(|entry| !window.is_open() && entry.settles(window.alpha, window.beta)) {
            let fits_count = WIN - entry.score.abs() - node.ply as i32 <= plies_left.into();
            let holds = match entry.score.abs() {
                PROVEN.. if fits_count => entry.depth >= reach || (entry.score > 0) == (entry.score >= window.beta),
                PROVEN.. => node.counts.reversible == 0 && entry.depth >= reach,
                0 => entry.depth >= reach,
                _ => entry.depth >= window.depth && window.depth == reach,
            };
            if holds {
                return entry.score;
            }
        }
        let may_prune = !window.is_open() && window.beta.abs() < JUDGED && self.task.handicap.sight >= Sight::Position;
        if may_prune && let Some(score) = self.prune(node, window, entry, (forced, plies_left)) {
            return score;
        }
        let hash_move = entry.and_then(|entry| entry.best);
        if entry.is_none() && window.depth >= 5 {
            window.depth -= 1;
        }
        let mut moves = std::mem::take(&mut self.memory.frames[node.ply].moves);
        V::generate(&node.board, &mut moves.plies);
        moves.rank::<V>(node, &self.memory.ordering, hash_move);
        let found = self.try_moves(node, &mut moves, window, entry);
        self.memory.frames[node.ply].moves = moves;
        if !self.aborted {
            hash.store(key, node.ply, Entry { depth: reach.min(window.depth), ..found });
        }
        found.score
    }

    #[inline(always)]
    fn only_capture(&mut self, node: &Node) -> Option<Ply> {
        let plies = &mut self.memory.frames[node.ply].moves.plies;
        plies.clear();
        V::captures(&node.board, plies);
        if let [only] = plies[..] { Some(only) } else { None }
    }

    /// Gives up on a node that looks too good for the other side to allow.
    #[inline(always)]
    fn prune(
        &mut self,
        node: &Node,
        window: Window,
        entry: Option<Entry>,
        (forced, plies_left): (bool, u16),
    ) -> Option<i32> {
        let Window { depth, beta, .. } = window;
        if depth < 3 && !forced && V::count_steps(&node.board) > 2 {
            let worth = self.judge(node, plies_left);
            let threatened = V::can_capture(&node.board.passed());
            if worth - MARGIN_A_PLY * (depth + i32::from(threatened)) >= beta {
                return Some((worth + beta) / 2);
            }
        }
        if depth >= 3 {
            // A shallow search that clears a higher bar: it sees the short combinations that a judgement can't.
            let (bar, shallow) = (beta + MARGIN_A_PLY + 5 * depth, depth * 2 / 5);
            if entry.is_none_or(|entry| entry.depth < shallow || entry.score >= bar) {
                let score = self.search(node, shallow, bar - 1, bar);
                if score >= bar {
                    return Some(if score > JUDGED { score } else { score - (bar - beta) });
                }
            }
        }
        None
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &Node, moves: &mut MoveList, window: Window, entry: Option<Entry>) -> Entry {
        let Window { depth, mut alpha, beta } = window;
        let mut found = Entry { best: None, score: node.ply as i32 - WIN, depth, bound: Bound::Upper };
        let count = moves.plies.len();
        for nth in 0..count {
            let (place, ply) = moves.pick(nth);
            let next = node.after::<V>(ply);
            let extended = count == 1 || (nth == 0 && self.is_singular(node, moves, depth, entry));
            let next_depth = depth - 1 + i32::from(extended);
            let mut score = INFINITY;
            if nth > 0 {
                let reduction = self.reduction(node, ply, nth, window);
                if reduction > 0 {
                    score = -self.search(&next, next_depth - reduction, -alpha - 1, -alpha);
                }
                if score > alpha {
                    score = -self.search(&next, next_depth, -alpha - 1, -alpha);
                }
            }
            if nth == 0 || (score > alpha && score < beta) {
                score = -self.search(&next, next_depth, -beta, -alpha);
            }
            if self.aborted {
                break;
            }
            found.score = found.score.max(score);
            if score > alpha {
                (alpha, found.bound, found.best) = (score, Bound::Exact, u8::try_from(place).ok());
                if window.is_open() {
                    self.extend_line(node.ply, ply);
                }
            }
            if score >= beta {
                found.bound = Bound::Lower;
                self.learn_from_cutoff(node, moves, nth, depth);
                break;
            }
        }
        found
    }

    /// Whether the hash move, which is first, is much better than every other.
    #[inline(always)]
    fn is_singular(&mut self, node: &Node, moves: &mut MoveList, depth: i32, entry: Option<Entry>) -> bool {
        let trusted = |entry: &Entry| {
            entry.best.is_some()
                && entry.bound != Bound::Upper
                && entry.depth >= depth - 3
                && entry.score.abs() < JUDGED
        };
        let Some(entry) = entry.filter(trusted) else { return false };
        if depth < 8 || node.ply as u32 > 2 * self.depth_done {
            return false;
        }
        let bar = entry.score - SINGULAR_MARGIN;
        (1..moves.plies.len())
            .all(|nth| -self.search(&node.after::<V>(moves.pick(nth).1), depth / 2 - 1, -bar, 1 - bar) < bar)
    }

    /// How much less deep a late move is searched at first.
    #[inline(always)]
    fn reduction(&self, node: &Node, ply: Ply, nth: usize, window: Window) -> i32 {
        if window.depth < 2 || ply.changes_material() || self.task.handicap.sight < Sight::Position {
            return 0;
        }
        // Sixteenths of a ply, growing with the logarithms of the depth and of the move's place.
        let log = |number: u32| (number * number).ilog2() as i32;
        let sixteenths = 10 + log(window.depth as u32) * log(nth as u32 + 1) * 5 / 4
            - 14 * i32::from(window.is_open())
            - self.memory.ordering.merit(node, ply) / 512;
        (sixteenths / 16).clamp(0, window.depth - 1)
    }

    #[inline(always)]
    fn learn_from_cutoff(&mut self, node: &Node, moves: &MoveList, nth: usize, depth: i32) {
        let change = (160 * depth - 80).min(1600);
        self.memory.ordering.reward(node, moves.picked(nth).1, change);
        for earlier in 0..nth {
            self.memory.ordering.reward(node, moves.picked(earlier).1, -change);
        }
    }
}
