//! How threads share the work of one search. A thread that knows, or can guess, what the later moves of a node must
//! beat posts them, and a thread with nothing to do borrows one. So the tree is nearly that of one thread.

use super::Node;
use crate::rules::board::Ply;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// No moves are posted this far from the root, since a desk has one bit for each ply.
pub const POSTING_PLIES: usize = u64::BITS as usize;

/// A desk for each thread of a search.
pub struct Sharing {
    desks: Vec<Desk>,
}

/// What one thread posts. It has a tray for each ply of the line that it is searching.
struct Desk {
    /// There is a bit for each tray that is open to borrowers. They find work by it without taking any lock.
    open: AtomicU64,
    trays: [Tray; POSTING_PLIES],
}

/// The place for one posting. It has its own cache lines, so that work at one ply does not disturb another.
#[derive(Default)]
#[repr(align(128))]
struct Tray {
    contents: Mutex<Contents>,
    /// The postings that have ended here. A borrower learns from it that its move is no longer wanted.
    ended: AtomicU64,
}

/// The moves of one posting, and where each of them is.
#[derive(Default)]
struct Contents {
    terms: Option<Terms>,
    /// The keys from the root to the node, which decide repetitions.
    line: Vec<u64>,
    untaken: VecDeque<Errand>,
    lent: usize,
    returned: Vec<Returned>,
}

/// What holds for all the moves of a posting.
#[derive(Clone, Copy)]
pub struct Terms {
    pub node: Node,
    /// The score that a move is to beat. It may be a guess, so it can fall as well as rise.
    pub alpha: i32,
    /// The depth that the whole search has finished.
    pub depth_done: u32,
}

/// A move to be scouted.
#[derive(Clone, Copy)]
pub struct Errand {
    /// Its place in the order of trying, from 0.
    pub nth: usize,
    pub ply: Ply,
    /// That of the search after it.
    pub depth: i32,
    /// How many plies less deep it is searched at first.
    pub reduction: i32,
}

/// A move that a borrower has scouted.
struct Returned {
    errand: Errand,
    score: i32,
    /// What it had to beat when it was lent.
    alpha: i32,
}

impl Returned {
    /// Whether its score tells if it beats `alpha`. A score is only a bound, away from what it had to beat.
    fn settles(&self, alpha: i32) -> bool {
        (self.score > self.alpha) == (self.score > alpha)
    }
}

/// A move's turn with the thread whose node it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Its place in the order of trying, from 0.
    pub nth: usize,
    /// A score that tells whether it beats alpha, if another thread has found one.
    pub scouted: Option<i32>,
}

/// What is left of a posting.
#[derive(Debug, PartialEq, Eq)]
pub enum Left {
    Turn(Turn),
    /// Only moves that are still lent.
    Lent,
    Nothing,
}

/// The moves of a node, which other threads may borrow until this is dropped.
pub struct Posting<'a> {
    desk: &'a Desk,
    ply: usize,
}

/// A borrowed move. It goes back when this is dropped, so its owner never waits in vain, even after a panic.
pub struct Loan<'a> {
    desk: &'a Desk,
    /// What [`Tray::ended`] was when it was lent.
    ended: u64,
    pub terms: Terms,
    pub errand: Errand,
    /// The borrower sets it if it finishes.
    pub score: Option<i32>,
}

impl Sharing {
    pub fn among(threads: usize) -> Self {
        let new_desk = || Desk { open: AtomicU64::new(0), trays: std::array::from_fn(|_| Tray::default()) };
        Self { desks: std::iter::repeat_with(new_desk).take(threads).collect() }
    }

    /// Puts `errands` on the desk of `thread`. `line` leads from the root to their node, and ends with that.
    #[inline(always)]
    pub fn post(
        &self,
        thread: usize,
        terms: Terms,
        line: &[u64],
        errands: impl Iterator<Item = Errand>,
    ) -> Posting<'_> {
        let posting = Posting { desk: &self.desks[thread], ply: terms.node.ply };
        let mut contents = posting.desk.trays[posting.ply].lock();
        contents.terms = Some(terms);
        line.clone_into(&mut contents.line);
        contents.untaken.extend(errands);
        posting.desk.set_open(posting.ply, !contents.untaken.is_empty());
        posting
    }

    /// Borrows a move, from as near to the root as a desk has one, and writes the line to its node into `path`.
    ///
    /// The first `in_use` keys of `path` lead to a node in which the borrower is waiting. It only gets a move from
    /// further along that line, so that it helps the threads that it waits for, and no two ever wait for each other.
    pub fn borrow(&self, path: &mut [u64], in_use: usize) -> Option<Loan<'_>> {
        for desk in &self.desks {
            let further_along = desk.open.load(Relaxed).unbounded_shr(in_use as u32);
            if further_along == 0 {
                continue;
            }
            let ply = in_use + further_along.trailing_zeros() as usize;
            let tray = &desk.trays[ply];
            let Ok(mut contents) = tray.contents.try_lock() else { continue };
            if desk.is_open(ply)
                && contents.line.starts_with(&path[..in_use])
                && let Some(terms) = contents.terms
                && let Some(errand) = contents.untaken.pop_front()
            {
                contents.lent += 1;
                desk.set_open(ply, !contents.untaken.is_empty());
                path[..=ply].copy_from_slice(&contents.line);
                return Some(Loan { desk, ended: tray.ended.load(Relaxed), terms, errand, score: None });
            }
        }
        None
    }
}

impl Desk {
    /// The answer holds for as long as the tray is locked.
    fn is_open(&self, ply: usize) -> bool {
        self.open.load(Relaxed) & (1 << ply) != 0
    }

    /// The tray must be locked meanwhile.
    fn set_open(&self, ply: usize, is_open: bool) {
        // Each write takes the word away from the threads that watch it, so there is none without a change.
        if is_open != self.is_open(ply) {
            self.open.fetch_xor(1 << ply, Relaxed);
        }
    }
}

impl Tray {
    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn take_best_returned(&mut self) -> Option<Returned> {
        let best = (0..self.returned.len()).max_by_key(|&place| self.returned[place].score)?;
        Some(self.returned.swap_remove(best))
    }

    /// Makes a move untaken again, in its place in the order of trying.
    fn put_back(&mut self, errand: Errand) {
        let place = self.untaken.partition_point(|other| other.nth < errand.nth);
        self.untaken.insert(place, errand);
    }
}

impl Posting<'_> {
    /// That of its node.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Takes the owner's next move. Those that have come back go first, best first, since one of them may end the node.
    pub fn take(&self, alpha: i32) -> Left {
        let mut contents = self.desk.trays[self.ply].lock();
        if let Some(terms) = &mut contents.terms {
            terms.alpha = alpha;
        }
        while let Some(returned) = contents.take_best_returned() {
            if returned.settles(alpha) {
                return Left::Turn(Turn { nth: returned.errand.nth, scouted: Some(returned.score) });
            }
            contents.put_back(returned.errand);
        }
        let Some(Errand { nth, .. }) = contents.untaken.pop_front() else {
            return if contents.lent > 0 { Left::Lent } else { Left::Nothing };
        };
        self.desk.set_open(self.ply, !contents.untaken.is_empty());
        Left::Turn(Turn { nth, scouted: None })
    }
}

impl Drop for Posting<'_> {
    fn drop(&mut self) {
        let tray = &self.desk.trays[self.ply];
        let mut contents = tray.lock();
        contents.untaken.clear();
        contents.returned.clear();
        contents.lent = 0;
        self.desk.set_open(self.ply, false);
        tray.ended.store(tray.ended.load(Relaxed) + 1, Relaxed);
    }
}

impl Loan<'_> {
    /// Whether the posting has ended, so that nobody wants the score.
    pub fn is_recalled(&self) -> bool {
        self.desk.trays[self.terms.node.ply].ended.load(Relaxed) != self.ended
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let Terms { node, alpha, .. } = self.terms;
        let mut contents = self.desk.trays[node.ply].lock();
        if self.is_recalled() {
            return;
        }
        contents.lent -= 1;
        let Some(score) = self.score else { return contents.put_back(self.errand) };
        contents.returned.push(Returned { errand: self.errand, score, alpha });
        // A better move ends the node or raises alpha, so no more are lent until the owner has seen it.
        if score > alpha {
            self.desk.set_open(node.ply, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{History, Position, Rules};

    const ALPHA: i32 = -20;
    const LINE: [u64; 4] = [11, 22, 33, 44];

    /// Posts moves 2 to 4 of the node at that ply of [`LINE`].
    fn post(sharing: &Sharing, ply: usize) -> Posting<'_> {
        let node = Node { ply, ..Node::root(&History::new(Position::start(Rules::Russian))) };
        let errands = (2..=4).map(|nth| Errand { nth, ply: Ply::default(), depth: 5, reduction: 0 });
        sharing.post(0, Terms { node, alpha: ALPHA, depth_done: 5 }, &LINE[..=ply], errands)
    }

    fn turn(nth: usize, scouted: Option<i32>) -> Left {
        Left::Turn(Turn { nth, scouted })
    }

    fn borrow(sharing: &Sharing) -> Option<Loan<'_>> {
        sharing.borrow(&mut [0; LINE.len()], 0)
    }

    fn give_back(mut loan: Loan, score: i32) {
        loan.score = Some(score);
    }

    #[test]
    fn each_move_has_one_turn_and_the_owner_waits_for_those_that_are_lent() {
        let sharing = Sharing::among(2);
        let posting = post(&sharing, 1);
        let [finished, aborted] = [(); 2].map(|()| borrow(&sharing).unwrap());
        assert_eq!(posting.take(ALPHA), turn(4, None));
        assert!(borrow(&sharing).is_none());
        assert_eq!(posting.take(ALPHA), Left::Lent);
        give_back(finished, -30);
        assert_eq!(posting.take(ALPHA), turn(2, Some(-30)));
        assert_eq!(posting.take(ALPHA), Left::Lent);
        drop(aborted);
        assert_eq!(posting.take(ALPHA), turn(3, None));
        assert_eq!(posting.take(ALPHA), Left::Nothing);
    }

    #[test]
    fn a_score_counts_only_if_it_tells_whether_the_move_beats_the_present_alpha() {
        const RAISED: i32 = ALPHA + 20;
        const LOWERED: i32 = ALPHA - 20;
        let scores = [LOWERED, LOWERED + 1, ALPHA, ALPHA + 1, RAISED, RAISED + 1];
        for (alpha, useless) in [(RAISED, [ALPHA + 1, RAISED]), (LOWERED, [LOWERED + 1, ALPHA])] {
            for score in scores {
                let sharing = Sharing::among(2);
                let posting = post(&sharing, 0);
                give_back(borrow(&sharing).unwrap(), score);
                assert_eq!(posting.take(alpha), turn(2, Some(score).filter(|score| !useless.contains(score))));
                assert_eq!(posting.take(alpha), turn(3, None));
                assert_eq!(borrow(&sharing).unwrap().terms.alpha, alpha);
            }
        }
    }

    #[test]
    fn moves_that_were_scouted_against_a_wrong_guess_are_lent_again_in_their_order() {
        let sharing = Sharing::among(2);
        let posting = post(&sharing, 0);
        for score in [ALPHA - 1, ALPHA, ALPHA - 2] {
            give_back(borrow(&sharing).unwrap(), score);
        }
        assert_eq!(posting.take(ALPHA - 3), turn(2, None));
        let loans = [(); 2].map(|()| borrow(&sharing).unwrap());
        assert_eq!(loans.map(|loan| loan.errand.nth), [3, 4]);
    }

    #[test]
    fn nothing_is_lent_while_a_better_move_waits_to_be_seen() {
        let sharing = Sharing::among(2);
        let _posting = post(&sharing, 0);
        give_back(borrow(&sharing).unwrap(), ALPHA + 1);
        assert!(borrow(&sharing).is_none());
    }

    #[test]
    fn a_move_of_an_ended_posting_is_recalled_and_does_not_come_back_to_the_next() {
        let sharing = Sharing::among(2);
        let first = post(&sharing, 2);
        let loan = borrow(&sharing).unwrap();
        assert!(!loan.is_recalled());
        drop(first);
        assert!(borrow(&sharing).is_none());
        let second = post(&sharing, 2);
        assert!(loan.is_recalled());
        give_back(loan, 99);
        assert_eq!(second.take(ALPHA), turn(2, None));
    }

    #[test]
    fn a_waiting_thread_borrows_only_from_further_along_its_own_line() {
        let sharing = Sharing::among(2);
        let _postings = [1, 3].map(|ply| post(&sharing, ply));
        assert_eq!(borrow(&sharing).unwrap().terms.node.ply, 1);
        assert!(sharing.borrow(&mut [11, 99, 0, 0], 2).is_none());
        assert!(sharing.borrow(&mut LINE.clone(), 4).is_none());
        let mut path = [11, 22, 0, 0];
        assert_eq!(sharing.borrow(&mut path, 2).unwrap().terms.node.ply, 3);
        assert_eq!(path, LINE);
    }
}
