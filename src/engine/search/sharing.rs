//! How threads share out the moves of a node. All search the same depth. Each puts off a move that another is
//! searching, and by the time that it comes back to it, the other has most often refuted it.

use super::turns::{Turn, Turns};
use super::{GOLDEN_RATIO, Node, Searcher, Window};
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Below this depth a move is searched about as quickly as another core could hear of it.
const SHARING_DEPTH: i32 = 3;
/// Far more than the positions that threads can be in at once, so that two seldom want the same slot.
const CLAIMS: usize = 1 << 10;
/// This many depths have a shelf of refutations each, so that the many shallow ones don't push out the few deep ones.
const SHELVES: usize = 32;
/// The refutations on a shelf. One is needed only until the other threads have left its node.
const SHELF_SIZE: usize = 1 << 8;
/// The low bits of a refutation hold its score, and the others those of its key.
const SCORE_MASK: u64 = u16::MAX as u64;

/// What the threads of one search tell one another, beside the hash table.
pub struct Sharing {
    /// The keys of the positions that are being searched. A wrong one only changes the order of the work.
    claims: Box<[AtomicU64; CLAIMS]>,
    /// The moves that fell short. The hash table is not enough for that, since each thread reduces a move by its own
    /// history, and would often search it again a ply deeper.
    refutations: Box<[[AtomicU64; SHELF_SIZE]; SHELVES]>,
}

/// Where the refutation of one move at one depth is kept.
struct Refutation<'a> {
    slot: &'a AtomicU64,
    key: u64,
}

/// One thread's claim on a move, which ends when it is dropped.
pub struct Claim<'a> {
    slot: &'a AtomicU64,
    refutation: Refutation<'a>,
}

/// What a thread is to do with a move whose turn has come.
pub enum Errand<'a> {
    /// Nothing yet, since another thread is searching it. It will have another turn.
    PutOff,
    /// Nothing, since it is known to score no more than this, which does not beat alpha.
    Refuted(i32),
    /// Search it, and meanwhile hold the claim, if the move is shared.
    Search(Option<Claim<'a>>),
}

impl Default for Sharing {
    fn default() -> Self {
        Self {
            claims: Box::new([const { AtomicU64::new(0) }; _]),
            refutations: Box::new([const { [const { AtomicU64::new(0) }; _] }; _]),
        }
    }
}

impl Sharing {
    /// What to do with the move that leads to the position with `key`, at the end of `line` from the root.
    #[inline(always)]
    fn errand(&self, turn: Turn, line: &[u64], key: u64, window: Window) -> Errand<'_> {
        let slot = &self.claims[key as usize % CLAIMS];
        if turn.can_wait() && slot.load(Relaxed) == key {
            return Errand::PutOff;
        }
        let refutation = self.refutation(line, key, window);
        if let Some(score) = refutation.score()
            && score <= window.alpha
        {
            return Errand::Refuted(score);
        }
        slot.store(key, Relaxed);
        Errand::Search(Some(Claim { slot, refutation }))
    }

    /// A refutation holds only after the same line, which decides repetitions and draw counts, and in the same kind of
    /// window, which decides reductions.
    #[inline(always)]
    fn refutation(&self, line: &[u64], mut key: u64, window: Window) -> Refutation<'_> {
        for &earlier in line {
            key = key.rotate_left(1) ^ earlier;
        }
        let depth = window.depth as usize;
        let setting = depth << 1 | usize::from(window.is_open());
        key ^= (setting as u64).wrapping_mul(GOLDEN_RATIO);
        Refutation { slot: &self.refutations[depth % SHELVES][key as usize % SHELF_SIZE], key }
    }
}

impl Refutation<'_> {
    #[inline(always)]
    fn score(&self) -> Option<i32> {
        let word = self.slot.load(Relaxed);
        ((word ^ self.key) & !SCORE_MASK == 0).then_some((word as i16).into())
    }
}

impl Claim<'_> {
    /// Tells the other threads that the move scores no more than `score`.
    #[inline(always)]
    pub fn refute(&self, score: i32) {
        let Refutation { slot, key } = self.refutation;
        slot.store(key & !SCORE_MASK | u64::from(score as u16), Relaxed);
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.slot.store(0, Relaxed);
    }
}

impl<'a, V: Variant, C: Cpu> Searcher<'a, V, C> {
    /// Claims the move to `next`, puts it off or finds it refuted. `window` is that of the node before the move.
    #[inline(always)]
    pub(super) fn take_turn(&self, turns: &mut Turns, turn: Turn, next: &Node, window: Window) -> Errand<'a> {
        let Some(sharing) = &self.task.sharing else { return Errand::Search(None) };
        // Every thread searches the best move, so nothing need be said of it.
        if turn.nth == 0 || window.depth < SHARING_DEPTH {
            return Errand::Search(None);
        }
        let line = &self.path[self.root_index..][..next.ply];
        let errand = sharing.errand(turn, line, next.key, window);
        if matches!(errand, Errand::PutOff) {
            turns.put_off(turn);
        }
        errand
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURN: Turn = Turn { nth: 1, is_first: true };
    const LINE: [u64; 2] = [GOLDEN_RATIO, !GOLDEN_RATIO / 3];
    const KEY: u64 = GOLDEN_RATIO / 7;
    const WINDOW: Window = Window { depth: 5, alpha: -20, beta: -19 };

    fn claim(sharing: &Sharing) -> Claim<'_> {
        let Errand::Search(Some(claim)) = sharing.errand(TURN, &LINE, KEY, WINDOW) else { panic!("it is not free") };
        claim
    }

    #[test]
    fn a_move_is_put_off_once_and_only_while_it_is_claimed() {
        let sharing = Sharing::default();
        let is_put_off = |turn| matches!(sharing.errand(turn, &LINE, KEY, WINDOW), Errand::PutOff);
        drop(claim(&sharing));
        assert!(!is_put_off(TURN));
        let _claim = claim(&sharing);
        assert!(is_put_off(TURN));
        assert!(!is_put_off(Turn { is_first: false, ..TURN }));
    }

    #[test]
    fn a_refutation_holds_only_after_the_same_line_in_the_same_kind_of_search() {
        let sharing = Sharing::default();
        claim(&sharing).refute(-30);
        let is_refuted = |line: &[u64], window| matches!(sharing.errand(TURN, line, KEY, window), Errand::Refuted(-30));
        assert!(is_refuted(&LINE, WINDOW));
        assert!(is_refuted(&LINE, Window { alpha: -30, beta: -29, ..WINDOW }));
        assert!(!is_refuted(&LINE, Window { alpha: -31, beta: -30, ..WINDOW }));
        assert!(!is_refuted(&LINE, Window { beta: 0, ..WINDOW }));
        assert!(!is_refuted(&LINE, Window { depth: WINDOW.depth + 1, ..WINDOW }));
        assert!(!is_refuted(&LINE, Window { depth: WINDOW.depth + SHELVES as i32, ..WINDOW }));
        assert!(!is_refuted(&[LINE[1], LINE[0]], WINDOW));
        assert!(!is_refuted(&LINE[1..], WINDOW));
    }
}
