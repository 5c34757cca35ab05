//! Tells when two puzzles are the same idea in much the same place.

use super::Puzzle;
use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{Rules, Side, with_variant};

/// Positions that differ on no more squares than this are the same but for one piece's place.
const NEARLY_SAME: u32 = 2;
/// Positions that differ on no more squares than this make the same puzzle, if the first move is the same too.
const SIMILAR: u32 = 6;

/// A puzzle turned so that White solves it.
pub struct Likeness {
    game: Rules,
    board: Board,
    /// The two ends of each move, as a set of squares.
    moves: Vec<u64>,
}

impl Likeness {
    pub fn of(puzzle: &Puzzle) -> Self {
        let start = &puzzle.start;
        with_variant!(start.rules(), V => {
            let mut moves = Vec::new();
            for mv in &puzzle.solution {
                let ends = V::GEOMETRY.bit_of(mv.from()) | V::GEOMETRY.bit_of(mv.to());
                moves.push(if start.turn() == Side::White { ends } else { V::mirror(ends) });
            }
            Self { game: start.rules().game(), board: V::as_white(start.board()), moves }
        })
    }

    /// Whether one of the two puzzles would spoil the other, with either colour.
    pub fn resembles(&self, other: &Self) -> bool {
        if self.game != other.game {
            return false;
        }
        let differences =
            (self.board.own ^ other.board.own).count_ones() + (self.board.foe ^ other.board.foe).count_ones();
        let begins_alike = self.moves[0] == other.moves[0];
        differences <= NEARLY_SAME || (begins_alike && (differences <= SIMILAR || self.moves == other.moves))
    }
}
