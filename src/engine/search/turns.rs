//! The order in which a thread takes up the moves of a node, and what it does while other threads have them.

use super::selectivity::SKIPPING_DEPTH;
use super::sharing::{Errand, Left, POSTING_PLIES, Posting, Terms, Turn};
use super::{Node, Searcher};
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;
use std::ops::Range;

/// Below this depth a move is searched about as quickly as it could be handed over. From it on no move is skipped, so
/// every one that is posted is wanted.
const POSTING_DEPTH: i32 = SKIPPING_DEPTH + 1;

/// The moves of a node that are still to be tried.
pub struct Turns<'a> {
    /// The places, in the order of trying, of those that are not posted.
    left: Range<usize>,
    posting: Option<Posting<'a>>,
}

impl Turns<'_> {
    #[inline(always)]
    pub fn new(left: Range<usize>) -> Self {
        Self { left, posting: None }
    }
}

impl<'a, V: Variant, C: Cpu> Searcher<'a, V, C> {
    /// Whether there are other threads, and the node has moves left that are worth lending at that `depth`.
    #[inline(always)]
    pub(super) fn can_post(&self, turns: &Turns, node: &Node, depth: i32) -> bool {
        self.task.sharing.is_some() && depth >= POSTING_DEPTH && turns.left.len() > 1 && node.ply < POSTING_PLIES
    }

    /// Keeps the next of `turns` for this thread, and lets others borrow the rest, if it [can](Self::can_post). `errand`
    /// says how the move with a given place is to be scouted against `alpha`. Once they are posted, none are left to post.
    #[inline(always)]
    pub(super) fn post(
        &self,
        turns: &mut Turns<'a>,
        node: &Node,
        depth: i32,
        alpha: i32,
        errand: impl FnMut(usize) -> Errand,
    ) {
        if self.can_post(turns, node, depth)
            && let Some(sharing) = &self.task.sharing
        {
            let terms = Terms { node: *node, alpha, depth_done: self.depth_done };
            let line = &self.path[self.root_index..][..=node.ply];
            let posted = turns.left.start + 1..turns.left.end;
            turns.left.end = posted.start;
            turns.posting = Some(sharing.post(self.thread, terms, line, posted.map(errand)));
        }
    }

    /// The next move to try against `alpha`. `None` if all have had their turns, or if the search is aborted while they
    /// are posted.
    #[inline(always)]
    pub(super) fn next_turn(&mut self, turns: &mut Turns<'a>, alpha: i32) -> Option<Turn> {
        match turns.left.next() {
            Some(nth) => Some(Turn { nth, scouted: None }),
            None => self.next_posted_turn(turns.posting.as_ref()?, alpha),
        }
    }

    fn next_posted_turn(&mut self, posting: &Posting, alpha: i32) -> Option<Turn> {
        let next_ply = posting.ply() + 1;
        while !self.aborted {
            match posting.take(alpha) {
                Left::Turn(turn) => {
                    // A borrower leaves no line, and that of an earlier move must not pass for one.
                    self.memory.frames[next_ply].line.clear();
                    return Some(turn);
                }
                Left::Lent => self.help(next_ply),
                Left::Nothing => break,
            }
        }
        None
    }

    /// Does what a helper does, until the main thread is done.
    pub(super) fn serve(&mut self) {
        while !self.task.finished.is_raised() {
            self.help(0);
        }
        self.report_nodes();
    }

    /// Scouts one move for another thread, if one is posted. This thread's own line has `in_use` positions.
    fn help(&mut self, in_use: usize) {
        let Some(sharing) = &self.task.sharing else { return };
        let Some(loan) = sharing.borrow(&mut self.path[self.root_index..], in_use) else {
            // Where there are more threads than free cores, the one that has the work may need this core.
            std::thread::yield_now();
            self.aborted = self.is_called_off();
            return;
        };
        let Terms { node, alpha, depth_done } = loan.terms;
        let Errand { ply, depth, reduction, .. } = loan.errand;
        let own_depth_done = std::mem::replace(&mut self.depth_done, depth_done);
        self.loans.push(loan);
        let score = self.scout_reduced(&node.after::<V>(ply), depth, reduction, alpha);
        if let Some(mut loan) = self.loans.pop() {
            loan.score = (!self.aborted).then_some(score);
        }
        self.depth_done = own_depth_done;
        // What aborted the borrowed search need not concern this thread's own. The next poll finds a spent limit again.
        self.aborted = self.is_called_off();
    }
}
