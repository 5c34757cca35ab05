//! A move beside the best of the others.

use crate::engine::{Line, Score};
use crate::rules::{End, Move, Position, Rules};

/// The move that was played and the best of the others, each with its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub played: Line,
    /// `None` if the move was forced.
    pub other: Option<Line>,
}

impl Choice {
    pub fn best(&self) -> &Line {
        match &self.other {
            Some(other) if other.score > self.played.score => other,
            _ => &self.played,
        }
    }

    /// By how much the other move's chances are greater. Negative if they are less.
    pub fn lead_of_other(&self, rules: Rules) -> f32 {
        let Some(other) = &self.other else { return 0.0 };
        other.score.chances(rules) - self.played.score.chances(rules)
    }

    pub fn loss(&self, rules: Rules) -> f32 {
        self.lead_of_other(rules).max(0.0)
    }
}

pub(super) fn other_moves(position: &Position, played: Option<Move>) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| Some(mv) != played);
    moves
}

/// The line that begins with `mv`, given how that ends the game, or else the other side's best line after it.
pub(super) fn line_through(rules: Rules, mv: Move, end: Option<End>, reply: Option<&Line>) -> Line {
    /// A game's own moves may be best for a long time, and no reason needs more of them.
    const LONGEST: usize = 80;
    let mut line = Line { moves: vec![mv], score: Score::default() };
    match (end, reply) {
        (Some(End::NoMoves), _) => line.score = Score::without_moves(rules).before(),
        (None, Some(reply)) => {
            line.moves.extend(reply.moves.iter().take(LONGEST));
            line.score = reply.score.before();
        }
        _ => {}
    }
    line
}
