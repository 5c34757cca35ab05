//! A position with the evaluation that the network should learn for it.
//!
//! The trainer's evaluations are the log-odds of the mover's chances, which are its expected share of the points.

use crate::rules::bits::{bit, lowest};
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;
use crate::rules::{Position, Side, with_variant};

/// No evaluation is greater than this, which is that of a win on the spot.
const SUREST: f32 = 5.5;
/// The evaluation of a win falls by this for each ply that it takes.
const COST_OF_A_PLY: f32 = 0.05;
/// The evaluation of the slowest wins.
pub const SLOWEST_WIN: f32 = 3.0;

/// A file of samples begins with this. Its last byte is the version of the format.
const SIGNATURE: &[u8; 8] = b"SHASHKS2";
/// The sets of squares in a stored sample: the mover's pieces, the other side's, the kings and the queens.
const SETS: usize = 4;
/// A stored sample has its sets and its evaluation, all little-endian, and then the two squares of its best step.
const RECORD_BYTES: usize = SETS * size_of::<u64>() + size_of::<f32>() + size_of::<[u8; 2]>();

/// One example to learn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The position, with White to move.
    pub board: Board,
    /// What the network should make of it.
    pub evaluation: f32,
    /// The squares from and to which the best move goes, if a search has chosen one.
    pub best: Option<[u8; 2]>,
}

impl Sample {
    /// The sample of a position with either side to move.
    pub fn new(position: &Position, evaluation: f32) -> Self {
        let board = with_variant!(position.rules(), V => V::as_white(position.board()));
        Self { board, evaluation, best: None }
    }

    /// The same, with the step that is best in `position`.
    pub fn with_best(position: &Position, evaluation: f32, best: Ply) -> Self {
        let as_white = |square: u8| match position.turn() {
            Side::White => square,
            Side::Black => lowest(with_variant!(position.rules(), V => V::mirror(bit(square)))),
        };
        Self { best: Some([best.from, best.to].map(as_white)), ..Self::new(position, evaluation) }
    }

    fn from_record(record: &[u8; RECORD_BYTES]) -> Self {
        let (sets, rest) = record.as_chunks();
        let [own, foe, kings, queens] = std::array::from_fn(|nth| u64::from_le_bytes(sets[nth]));
        let &[ref evaluation @ .., from, to] = rest else { unreachable!("a record ends with its best step") };
        Self {
            board: Board { own, foe, kings, queens, ..Board::default() },
            evaluation: f32::from_le_bytes(evaluation.try_into().expect("its evaluation comes before that")),
            best: (from != to).then_some([from, to]),
        }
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
    let mut bytes = SIGNATURE.to_vec();
    for Sample { board, evaluation, best } in samples {
        for set in [board.own, board.foe, board.kings, board.queens] {
            bytes.extend(set.to_le_bytes());
        }
        bytes.extend(evaluation.to_le_bytes());
        bytes.extend(best.unwrap_or_default());
    }
    bytes
}

/// Reads a file of samples. `None` if it is of another format, or cut short.
pub fn from_bytes(bytes: &[u8]) -> Option<impl Iterator<Item = Sample>> {
    let (records, rest) = bytes.strip_prefix(SIGNATURE)?.as_chunks();
    rest.is_empty().then(|| records.iter().map(Sample::from_record))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rules, Side};

    #[test]
    fn samples_are_read_as_they_were_written() {
        let black_to_move = Position::start(Rules::Sukkah).passed();
        let promoted = Board { own: 0b101, foe: 0b1010, kings: 0b1, queens: 0b10, turn: Side::White };
        let samples =
            [Sample::new(&black_to_move, -0.25), Sample { board: promoted, evaluation: SUREST, best: Some([0, 9]) }];
        let file = to_bytes(&samples);
        assert_eq!(from_bytes(&file).unwrap().collect::<Vec<_>>(), samples);
        assert!(from_bytes(&file[SIGNATURE.len()..]).is_none());
        assert!(from_bytes(&file[..file.len() - 1]).is_none());
    }

    #[test]
    fn the_best_step_is_turned_with_the_board() {
        for &rules in Rules::ALL {
            let position = Position::start(rules).passed();
            for mv in position.legal_moves() {
                let Sample { board, best, .. } = Sample::with_best(&position, 0.0, mv.ply());
                let steps = Position::from_board(rules, board).legal_moves();
                assert!(steps.iter().any(|step| best == Some([step.ply().from, step.ply().to])), "{rules}");
            }
        }
    }
}
