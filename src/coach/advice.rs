//! A hint: the best move, with the same reasons that a review gives.

use super::choice::{Choice, other_moves};
use super::explain::Explanation;
use super::lookout::Lookout;
use super::praise::Praise;
use crate::engine::Limits;
use crate::rules::{History, Move};

/// The size of each of a hint's two searches, which is small enough for the player not to wait.
const NODES: u64 = 200_000;

/// The move that the coach recommends, and why.
pub struct Advice {
    pub best: Move,
    pub why: Explanation,
}

/// Finds the best move and its reasons. `None` if there is no legal move.
pub fn advise(lookout: &mut Lookout, history: &History) -> Option<Advice> {
    let limits = Limits::default().nodes(NODES);
    let best = lookout.analyse(history, &limits).lines.into_iter().next()?;
    let others = other_moves(history.position(), Some(best.moves[0]));
    let mut choice = Choice { played: best, other: lookout.best_among(history, &others, &limits) };
    // The second search builds on the first, so it may find better.
    if let Some(other) = &mut choice.other
        && other.score > choice.played.score
    {
        std::mem::swap(other, &mut choice.played);
    }
    let praise = Praise::of(history.position(), &choice);
    Some(Advice { best: choice.played.moves[0], why: Explanation::of_good_move(lookout, history, &choice, praise) })
}
