//! When a search ends, and how well it may play.

use super::Level;
use crate::rules::Move;
use crate::rules::board::Ply;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// This much of a clock is kept back for passing the move on.
const CLOCK_MARGIN: Duration = Duration::from_millis(30);
/// A clock that is never refilled is shared out as if this many moves were left.
const MOVES_EXPECTED: u32 = 22;
/// A move spends this much of the increment, so that a short clock recovers.
const SHARE_OF_INCREMENT: f32 = 0.75;
/// A hard move may take this many times the usual time.
const MOST_USUAL_TIMES: u32 = 4;
/// No move takes more of the clock than this.
const MOST_OF_CLOCK: f32 = 0.6;

/// What a search may spend. The default has no limit, and runs until it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    pub(super) time: Option<TimeBudget>,
    pub(super) lines: usize,
    pub(super) level: Option<Level>,
    pub(super) seed: u64,
    pub(super) no_book: bool,
    pub(super) is_thorough: bool,
    /// The moves to choose from. If it is empty, all are allowed.
    pub(super) among: Vec<Move>,
}

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct TimeBudget {
    /// What a move should take on average. `None` uses all of `most`.
    pub usual: Option<Duration>,
    /// The search ends after this, even in the middle of a depth.
    pub most: Duration,
}

impl Limits {
    /// Stops after that many plies.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Searches in the way that gives the coach its lines.
    pub(crate) fn thorough(self) -> Self {
        Self { is_thorough: true, ..self }
    }

    /// Stops after about that many positions.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops after that time.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(TimeBudget { usual: None, most: time }), ..self }
    }

    /// Takes a fair share of a clock that shows `left` and gains `increment` a move.
    /// `moves` is how many are to be made in that time, if the clock is then refilled.
    #[must_use]
    pub fn clock(self, left: Duration, increment: Duration, moves: Option<u32>) -> Self {
        let left = left.saturating_sub(CLOCK_MARGIN);
        let moves = moves.unwrap_or(MOVES_EXPECTED).max(1);
        let share = (left / moves).saturating_add(increment.mul_f32(SHARE_OF_INCREMENT));
        let most = share.saturating_mul(MOST_USUAL_TIMES).min(left.mul_f32(MOST_OF_CLOCK));
        Self { time: Some(TimeBudget { usual: Some(share.min(most)), most }), ..self }
    }

    /// Finds that many best lines instead of one.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Plays as that level does, with its budget and its mistakes.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Keeps a level from playing out of the opening book. A search with no level never does.
    #[must_use]
    pub fn no_book(self) -> Self {
        Self { no_book: true, ..self }
    }

    /// Chooses among a level's ways to play. The same seed gives the same game.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Chooses only from these moves, which must be legal.
    #[must_use]
    pub(crate) fn among(self, moves: &[Move]) -> Self {
        Self { among: moves.to_vec(), ..self }
    }

    /// Whether the search may choose `ply`.
    pub(super) fn allows(&self, ply: Ply) -> bool {
        self.among.is_empty() || self.among.iter().any(|mv| mv.ply() == ply)
    }
}

/// A flag that ends a job from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks the job to end.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the job has been asked to end.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_plans_to_use_up_the_clock() {
        let ms = Duration::from_millis;
        for left in [1, 40, 1_000, 600_000].map(ms) {
            for (increment, moves) in [(0, None), (5_000, None), (0, Some(1)), (100, Some(0))] {
                let budget = Limits::default().clock(left, ms(increment), moves).time.unwrap();
                assert!(budget.most < left && budget.usual.unwrap() <= budget.most, "{left:?}: {budget:?}");
            }
        }
    }
}
