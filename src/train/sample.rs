//! A position with the evaluation that the network should learn for it.
//!
//! The trainer's evaluations are the log-odds of the mover's chances, which are its expected share of the points.

use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{Position, with_variant};

/// No evaluation is greater than this, which is that of a win on the spot.
const SUREST: f32 = 5.5;
/// The evaluation of a win falls by this for each ply that it takes.
const COST_OF_A_PLY: f32 = 0.05;
/// The evaluation of the slowest wins.
const SLOWEST_WIN: f32 = 3.0;

/// The sets of squares in a stored sample: the mover's pieces, the other side's, the kings and the queens.
const SETS: usize = 4;
/// A stored sample has its sets and then its evaluation, all little-endian.
const RECORD_BYTES: usize = SETS * size_of::<u64>() + size_of::<f32>();

/// One example to learn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The position, with White to move.
    pub board: Board,
    /// What the network should make of it.
    pub evaluation: f32,
}

impl Sample {
    /// The sample of a position with either side to move.
    pub fn new(position: &Position, evaluation: f32) -> Self {
        let board = with_variant!(position.rules(), V => V::as_white(position.board()));
        Self { board, evaluation }
    }

    fn from_record(record: &[u8; RECORD_BYTES]) -> Self {
        let (sets, rest) = record.as_chunks();
        let [own, foe, kings, queens] = std::array::from_fn(|nth| u64::from_le_bytes(sets[nth]));
        let evaluation = f32::from_le_bytes(rest.try_into().expect("a record ends with its evaluation"));
        Self { board: Board { own, foe, kings, queens, ..Board::default() }, evaluation }
    }
}

/// The chances that an evaluation stands for.
pub fn chances_of(evaluation: f32) -> f32 {
    1.0 / (1.0 + (-evaluation).exp())
}

/// The evaluation that stands for those chances.
pub fn evaluation_of(chances: f32) -> f32 {
    let odds = chances / (1.0 - chances);
    odds.ln().clamp(-SUREST, SUREST)
}

/// The evaluation of a win in that many plies. A quick one is better, so that the network learns the way to it.
pub fn evaluation_of_win(plies: i32) -> f32 {
    (SUREST - COST_OF_A_PLY * plies as f32).max(SLOWEST_WIN)
}

/// Writes a file of samples.
pub fn to_bytes(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(samples.len() * RECORD_BYTES);
    for Sample { board, evaluation } in samples {
        for set in [board.own, board.foe, board.kings, board.queens] {
            bytes.extend(set.to_le_bytes());
        }
        bytes.extend(evaluation.to_le_bytes());
    }
    bytes
}

/// Reads a file of samples.
pub fn from_bytes(bytes: &[u8]) -> impl Iterator<Item = Sample> {
    let (records, _) = bytes.as_chunks();
    records.iter().map(Sample::from_record)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rules, Side};

    #[test]
    fn samples_are_read_as_they_were_written() {
        let black_to_move = Position::start(Rules::Sukkah).passed();
        let promoted = Board { own: 0b101, foe: 0b1010, kings: 0b1, queens: 0b10, turn: Side::White };
        let samples = [Sample::new(&black_to_move, -0.25), Sample { board: promoted, evaluation: SUREST }];
        assert_eq!(from_bytes(&to_bytes(&samples)).collect::<Vec<_>>(), samples);
    }
}
