//! What a search found.

use super::Score;
use crate::rules::Move;
use std::time::Duration;

/// The result of a search.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best lines, best first. Empty if there is no legal move.
    pub lines: Vec<Line>,
    /// The last depth that was finished, in plies.
    pub depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// Whether the rules give the game to a side that has no move. It decides the score where there is no line.
    pub(super) no_move_wins: bool,
}

/// A line of play and its score.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The moves, at least one.
    pub moves: Vec<Move>,
    /// The score for the side that makes the first move.
    pub score: Score,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The score of the position for the side to move.
    pub fn score(&self) -> Score {
        match self.lines.first() {
            Some(line) => line.score,
            None if self.no_move_wins => -Score::LOST,
            None => Score::LOST,
        }
    }
}
