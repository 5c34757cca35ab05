//! The search below the root.
//!
//! A move that leaves no choice costs no depth, so a forcing sacrifice is followed to its end even where it is tried
//! last and reduced.

use super::horizon::WITH_THREATS;
use super::order::{MoveList, Picked};
use super::rivals::Rivals;
use super::selectivity::LateMove;
use super::sharing::{Errand, Turn};
use super::turns::Turns;
use super::{Node, Searcher, Window};
use crate::engine::hash::{Bound, Entry};
use crate::engine::score::{INFINITY, MAX_EVALUATION, PROVEN, WIN};
use crate::rules::board::Ply;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// From this depth on, a node that the hash table has never seen is searched a ply less deep, as it is badly ordered.
const UNSEEN_REDUCTION_DEPTH: i32 = 5;

impl<'a, V: Variant, C: Cpu> Searcher<'a, V, C> {
    /// The score of `node` for its side to move. It is exact only if it lies between `alpha` and `beta`.
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 {
            self.quiesce(node, WITH_THREATS, alpha, beta)
        } else {
            self.search_deep(node, Window { depth, alpha, beta })
        }
    }

    /// Scores the move that leads to `next`, only well enough to tell whether it is better than `alpha`.
    #[inline(always)]
    pub(super) fn scout(&mut self, next: &Node, depth: i32, alpha: i32) -> i32 {
        -self.search(next, depth, -alpha - 1, -alpha)
    }

    /// As [`scout`](Self::scout), but the move must first beat `alpha` in a search that is `reduction` plies less deep.
    #[inline(always)]
    pub(super) fn scout_reduced(&mut self, next: &Node, depth: i32, reduction: i32, alpha: i32) -> i32 {
        if reduction > 0 {
            let score = self.scout(next, depth - reduction, alpha);
            if score <= alpha {
                return score;
            }
        }
        self.scout(next, depth, alpha)
    }

    fn search_deep(&mut self, node: &Node, window: Window) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || self.search_inlined(node, window),
        )
    }

    /// The body of [`search_deep`](Self::search_deep), which is compiled once for each processor.
    #[inline(always)]
    fn search_inlined(&mut self, node: &Node, mut window: Window) -> i32 {
        let plies_left = V::countdown(&node.board, node.counts).plies_left;
        let hash = self.task.knowledge.hash;
        let key = self.task.hash_key(node.key, plies_left);
        hash.prefetch(key);
        self.memory.evaluations.prefetch(self.salted_key(node));
        if let Some(score) = self.enter(node, plies_left, window) {
            return score;
        }
        let plies_to_soonest_win = if V::NO_MOVE_WINS { 0 } else { 1 };
        let soonest_win = WIN - node.ply as i32 - plies_to_soonest_win;
        if soonest_win <= window.alpha {
            return soonest_win;
        }
        let capture_is_due = V::MUST_CAPTURE && V::can_capture(&node.board);
        if capture_is_due && let Some(only) = self.only_capture(node) {
            let score = -self.search(&node.after::<V>(only), window.depth, -window.beta, -window.alpha);
            if window.is_open() {
                self.extend_line(node.ply, only);
            }
            return score;
        }

        // The evaluation comes first because it takes about as long as the entry does to arrive from memory.
        let evaluation = if capture_is_due { None } else { self.evaluation_to_prune_by(node, window, plies_left) };
        let entry = hash.probe(key, node.ply);
        if let Some(entry) = entry
            && ends_search(entry, node, window, plies_left)
        {
            return entry.score;
        }
        if let Some(evaluation) = evaluation
            && let Some(score) = self.prune_by_evaluation(node, window, evaluation)
        {
            return score;
        }
        if let Some(score) = self.prune_by_shallow_search(node, window, entry) {
            return score;
        }
        if entry.is_none() && window.depth >= UNSEEN_REDUCTION_DEPTH {
            window.depth -= 1;
        }

        let mut moves = std::mem::take(&mut self.memory.frames[node.ply].moves);
        V::generate(&node.board, &mut moves.plies);
        let hash_move = entry.and_then(|entry| entry.best);
        moves.rank(node, &self.memory.ordering, hash_move);
        let found = self.try_moves(node, &mut moves, window, entry, evaluation);
        self.memory.frames[node.ply].moves = moves;
        if !self.aborted {
            hash.store(key, node.ply, Entry { depth: window.useful_depth(plies_left), ..found });
        }
        found.score
    }

    /// The capture of the side to move, if it has exactly one.
    #[inline(always)]
    fn only_capture(&mut self, node: &Node) -> Option<Ply> {
        let plies = &mut self.memory.frames[node.ply].moves.plies;
        plies.clear();
        V::captures(&node.board, plies);
        if let [only] = plies[..] { Some(only) } else { None }
    }

    /// Searches `moves` in order until one reaches beta. `entry` is what the hash table knew of the node, and
    /// `evaluation` is given if moves may be skipped.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        moves: &mut MoveList,
        window: Window,
        entry: Option<Entry>,
        evaluation: Option<i32>,
    ) -> Entry {
        let Window { depth, mut alpha, beta } = window;
        let count = moves.plies.len();
        let lost = node.ply as i32 - WIN;
        let least_score = if count == 0 { node.score_without_moves::<V>() } else { lost };
        let mut found = Entry { best: None, score: least_score, depth, bound: Bound::Upper };
        let has_hash_move = entry.is_some_and(|entry| entry.best.is_some());
        if !has_hash_move {
            self.consult_hunches(node, moves, window, 0);
        }
        let first_is_extended = match self.rivals(node, moves, window, entry) {
            Rivals::ReachBeta(score) => return Entry { score, bound: Bound::Lower, ..found },
            Rivals::FarBehind => true,
            Rivals::Unremarkable => count == 1,
        };
        let mut turns = Turns::new(0..count);
        if self.can_post(&turns, node, depth)
            && let Some(guess) = likely_alpha(window, entry)
        {
            self.prepare_later_moves(&mut turns, node, moves, window, guess);
        }
        while let Some(Turn { nth, scouted }) = self.next_turn(&mut turns, alpha) {
            let Picked { place, ply, doubt } = moves.pick(nth);
            // While every move so far loses, the one that saves the game may be any of the rest.
            let evaluation_to_skip_by = evaluation.filter(|_| found.score > -MAX_EVALUATION);
            if evaluation_to_skip_by.is_some() && self.is_doubted(doubt, depth) {
                continue;
            }
            let next = node.after::<V>(ply);
            let late = LateMove { ply, nth, doubt, is_offer: nth > 0 && V::can_capture(&next.board) };
            if evaluation_to_skip_by.is_some_and(|evaluation| self.skips(late, window, evaluation)) {
                continue;
            }
            let next_depth = depth - 1 + i32::from(nth == 0 && first_is_extended);
            // A later move earns each more costly search by beating alpha in the one before.
            let mut score = INFINITY;
            if nth > 0 {
                score = match scouted {
                    Some(score) => score,
                    None => self.scout_reduced(&next, next_depth, self.reduction(node, late, window), alpha),
                };
            }
            if nth == 0 || (score > alpha && score < beta) {
                score = -self.search(&next, next_depth, -beta, -alpha);
            }
            if self.aborted {
                break;
            }
            found.score = found.score.max(score);
            if score > alpha {
                alpha = score;
                found.bound = Bound::Exact;
                found.best = u8::try_from(place).ok();
                if window.is_open() {
                    self.extend_line(node.ply, ply);
                }
            }
            if score >= beta {
                found.bound = Bound::Lower;
                self.memory.ordering.learn_from_cutoff(node, moves, nth, depth);
                break;
            }
            // Most nodes end with their first move, so the others get no thought before it has failed to.
            if nth == 0 {
                self.prepare_later_moves(&mut turns, node, moves, window, alpha);
            }
        }
        found
    }

    /// Ranks the moves after the first, and posts them for other threads to scout against `alpha`. Neither is done twice.
    #[inline(always)]
    fn prepare_later_moves(
        &self,
        turns: &mut Turns<'a>,
        node: &Node,
        moves: &mut MoveList,
        window: Window,
        alpha: i32,
    ) {
        self.consult_hunches(node, moves, window, 1);
        self.post(turns, node, window.depth, alpha, |nth| {
            let Picked { ply, doubt, .. } = moves.pick(nth);
            let late = LateMove { ply, nth, doubt, is_offer: V::can_capture(&V::after(&node.board, ply)) };
            Errand { nth, ply, depth: window.depth - 1, reduction: self.reduction(node, late, window) }
        });
    }
}

/// What the later moves of a node will most likely have to beat, if that can be told before the first is searched. It can
/// on the best line, where a node most often scores about what it did at the depth before.
#[inline(always)]
fn likely_alpha(window: Window, entry: Option<Entry>) -> Option<i32> {
    let entry = entry?;
    let is_likely = window.is_open() && entry.bound == Bound::Exact && entry.score < window.beta;
    is_likely.then_some(entry.score.max(window.alpha))
}

/// Whether the hash table's `entry` makes a search of `node` needless.
///
/// An entry does not record the draw count under which it was found, so a count that is running out limits the trust.
#[inline(always)]
fn ends_search(entry: Entry, node: &Node, window: Window, plies_left: u16) -> bool {
    if window.is_open() || !entry.settles(window.alpha, window.beta) {
        return false;
    }
    let useful_depth = window.useful_depth(plies_left);
    let is_deep_enough = entry.depth >= useful_depth;
    if entry.score.abs() < PROVEN {
        // A lead may turn into a draw where the count ends within the search. A draw stays one.
        return is_deep_enough && (entry.score == 0 || useful_depth == window.depth);
    }
    let plies_to_end = WIN - entry.score.abs() - node.ply as i32;
    if plies_to_end > plies_left.into() {
        return is_deep_enough && node.counts.reversible == 0;
    }
    // A win that reaches beta, or a loss that falls short of it, holds at any depth.
    let is_win = entry.score > 0;
    let reaches_beta = entry.score >= window.beta;
    is_deep_enough || is_win == reaches_beta
}
