//! How threads share out the moves of a node. All search the same depth. Each puts off a move that another is
//! searching, and by the time that it comes back to it, the other has most often refuted it.

use super::node::ends_search;
use super::turns::{Turn, Turns};
use super::{Node, Searcher, Window};
use crate::engine::hash::{Bound, Entry};
use crate::rules::board::Ply;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// Below this depth a move is searched about as quickly as another core could hear of it.
const SHARING_DEPTH: i32 = 3;
/// Far more than the positions that threads can be in at once, so that two seldom want the same slot.
const SLOTS: usize = 1 << 10;

/// What the threads of one search tell one another, beside the hash table.
pub struct Sharing {
    /// The keys of the positions that are being searched. A wrong one only changes the order of the work.
    claims: Box<[AtomicU64; SLOTS]>,
    leader: Mutex<Option<Leader>>,
}

/// The best move at the root, by the deepest search that any thread has made of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    pub depth: i32,
    pub score: i32,
    /// It begins with the move itself.
    pub line: Vec<Ply>,
}

/// One thread's claim on a position, which ends when it is dropped.
pub struct Claim<'a> {
    slot: &'a AtomicU64,
}

/// What a thread is to do with a move whose turn has come.
pub enum Errand<'a> {
    /// Nothing yet, since another thread is searching it. It will have another turn.
    PutOff,
    /// Nothing, since it is known to score no more than this, which does not beat alpha.
    Refuted(i32),
    /// Search it, and meanwhile hold the claim, if the node is shared.
    Search(Option<Claim<'a>>),
}

impl Default for Sharing {
    fn default() -> Self {
        Self { claims: Box::new([const { AtomicU64::new(0) }; _]), leader: Mutex::default() }
    }
}

impl Sharing {
    /// Makes `found` the leader, unless that was searched deeper, or is another move that did as well at its depth.
    pub fn propose(&self, found: Leader) {
        let mut leader = self.leader.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(leader) = &*leader {
            let is_better_rival = leader.line[0] != found.line[0] && leader.score >= found.score;
            if leader.depth > found.depth || (leader.depth == found.depth && is_better_rival) {
                return;
            }
        }
        *leader = Some(found);
    }

    /// The best of what has been proposed.
    pub fn leader(&self) -> Option<Leader> {
        self.leader.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    fn claim(&self, key: u64) -> Claim<'_> {
        let slot = self.slot(key);
        slot.store(key, Relaxed);
        Claim { slot }
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.claims[key as usize % SLOTS]
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.slot.store(0, Relaxed);
    }
}

impl<'a, V: Variant, C: Cpu> Searcher<'a, V, C> {
    /// What to do with the move from `node` to `next`, which has to beat `alpha` in a search of `node` to `depth`.
    #[inline(always)]
    pub(super) fn errand(
        &self,
        turns: &mut Turns,
        turn: Turn,
        [node, next]: [&Node; 2],
        depth: i32,
        alpha: i32,
    ) -> Errand<'a> {
        let Some(sharing) = self.sharing(depth) else { return Errand::Search(None) };
        if turn.can_wait() && sharing.is_claimed(next.key) {
            turns.put_off(turn);
            return Errand::PutOff;
        }
        if turn.nth > 0
            && let Some(score) = self.refutation(node, next, depth, alpha)
        {
            return Errand::Refuted(score);
        }
        Errand::Search(Some(sharing.claim(next.key)))
    }

    /// Tells the other threads that the move from `node` to `next` scores no more than `score`. The entry of `next` is
    /// not enough for them, since each reduces a move by its own history and would often search it again.
    #[inline(always)]
    pub(super) fn share_refutation(&self, [node, next]: [&Node; 2], depth: i32, score: i32) {
        if self.sharing(depth).is_some() && !self.aborted {
            let plies_left = V::countdown(&node.board, node.counts).plies_left;
            let entry = Entry { best: None, score, depth: depth.min(plies_left.into()), bound: Bound::Upper };
            self.task.knowledge.hash.store(self.move_key(node, next, plies_left), node.ply, entry);
        }
    }

    #[inline(always)]
    fn refutation(&self, node: &Node, next: &Node, depth: i32, alpha: i32) -> Option<i32> {
        let plies_left = V::countdown(&node.board, node.counts).plies_left;
        let entry = self.task.knowledge.hash.probe(self.move_key(node, next, plies_left), node.ply)?;
        let window = Window { depth, alpha, beta: alpha + 1 };
        (entry.score <= alpha && ends_search(entry, node, window, plies_left)).then_some(entry.score)
    }

    /// The key under which the hash table knows a move. The rotation tells it from the move back.
    #[inline(always)]
    fn move_key(&self, node: &Node, next: &Node, plies_left: u16) -> u64 {
        self.task.hash_key(node.key.rotate_left(1) ^ next.key, plies_left)
    }

    #[inline(always)]
    fn sharing(&self, depth: i32) -> Option<&'a Sharing> {
        self.task.sharing.as_ref().filter(|_| depth >= SHARING_DEPTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(depth: i32, score: i32, to: u8) -> Leader {
        Leader { depth, score, line: vec![Ply { to, ..Ply::default() }] }
    }

    #[test]
    fn a_claim_lasts_until_it_is_dropped() {
        let sharing = Sharing::default();
        let claim = sharing.claim(7);
        assert!(sharing.is_claimed(7));
        assert!(!sharing.is_claimed(7 + SLOTS as u64));
        drop(claim);
        assert!(!sharing.is_claimed(7));
    }

    #[test]
    fn the_leader_is_the_best_move_of_the_deepest_search() {
        let sharing = Sharing::default();
        let proposals = [
            (found(8, 20, 1), true),
            (found(7, 90, 2), false),
            (found(8, 20, 2), false),
            (found(8, 30, 2), true),
            // A new score of the same move replaces the old one, even if it is lower.
            (found(8, 25, 2), true),
            (found(9, -40, 1), true),
        ];
        for (proposal, leads) in proposals {
            sharing.propose(proposal.clone());
            assert_eq!(sharing.leader() == Some(proposal.clone()), leads, "{proposal:?}");
        }
    }
}
