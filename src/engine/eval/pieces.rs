//! The network that has an input for each piece, and is updated as pieces move. It suits any game on the 8×8 board.

use super::head::{self, Head, Row};
use crate::rules::Side;
use crate::rules::bits::Indices;
use crate::rules::board::{Board, GROUPS, GROUPS_OF_A_SIDE};
use crate::rules::variant::Variant;

/// The squares on which one group of pieces can stand.
const SQUARES: usize = 32;
/// There is an input for each group of pieces on each square.
pub const INPUTS: usize = GROUPS * SQUARES;
/// The size of the first layer.
pub const SUMS: usize = 256;
/// Each sum of the first half is multiplied by its partner in the second.
pub const PRODUCTS: usize = SUMS / 2;
/// The size of a head's hidden layer.
pub const UNITS: usize = 16;
/// The game is divided into this many phases by the number of pieces.
const PHASES: usize = 4;
/// Each phase but the last covers this many piece counts.
const PIECES_IN_A_PHASE: usize = 5;
/// Each phase has one head for boards with only men, and one for the others.
pub const HEADS: usize = 2 * PHASES;
/// The bytes of the rows, which are 16-bit numbers. There is a row for each input, and then the bias.
const ROW_BYTES: usize = size_of::<i16>() * (INPUTS + 1) * SUMS;
/// The bytes of the rows and the heads.
const BYTES: usize = ROW_BYTES + size_of::<i16>() * HEADS * Head::<PRODUCTS, UNITS>::PARAMETERS;

/// The place of the queens among one side's [`Board::groups`].
const QUEENS: usize = 1;
/// Room for every piece of a board, rounded up to a power of two.
const MOST_CHANGES: usize = 32;

/// The weights.
pub struct PieceNetwork {
    rows: Box<[Row<i16, SUMS>; INPUTS + 1]>,
    heads: Vec<Head<PRODUCTS, UNITS>>,
}

/// The input of a piece of `group` on the square with that index. A group uses one colour, so half the index names it.
#[inline(always)]
fn input_of(group: usize, square: u8) -> u8 {
    group as u8 * SQUARES as u8 + square / 2
}

/// The head that evaluates `board`. It depends on the number of pieces, and on whether any is promoted.
#[inline(always)]
pub fn head_of(board: &Board) -> usize {
    head::head_of(board, PHASES, PIECES_IN_A_PHASE)
}

impl PieceNetwork {
    /// `None` if there are too few bytes or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != BYTES {
            return None;
        }
        let (rows, heads) = bytes.split_at(ROW_BYTES);
        Some(Self { rows: Row::read_all(rows).try_into().ok()?, heads: Head::read_all(heads) })
    }
}

/// The first layer's sums for one position.
#[derive(Clone, Copy)]
struct Accumulator {
    /// The pieces of that position, seen with White to move.
    groups: [u64; GROUPS],
    sums: Row<i16, SUMS>,
}

/// Keeps the sums of the last position evaluated with each side to move. The search goes from one
/// position to a near one, so only a few rows need adding or taking away.
pub struct PieceEvaluator<'a> {
    network: &'a PieceNetwork,
    last: [Accumulator; Side::BOTH.len()],
}

impl<'a> PieceEvaluator<'a> {
    /// An evaluator that has seen only the empty board.
    pub fn new(network: &'a PieceNetwork) -> Self {
        let empty_board = Accumulator { groups: [0; GROUPS], sums: network.rows[INPUTS] };
        Self { network, last: [empty_board; _] }
    }

    /// The network's evaluation of `board` for the side to move.
    #[inline(always)]
    pub fn evaluate<V: Variant>(&mut self, board: &Board) -> i32 {
        let last = &mut self.last[board.turn.index()];
        let groups = V::as_white(board).groups();
        let mut added = Changes::default();
        let mut removed = Changes::default();
        for (group, &now) in groups.iter().enumerate() {
            if V::HAS_QUEENS || group % GROUPS_OF_A_SIDE != QUEENS {
                let before = last.groups[group];
                added.note(group, now & !before);
                removed.note(group, before & !now);
            }
        }
        last.groups = groups;
        // Half of the sums at a time stay in registers.
        for (half, sums) in last.sums.0.as_chunks_mut::<PRODUCTS>().0.iter_mut().enumerate() {
            let row = |input: u8| &self.network.rows[usize::from(input)].0.as_chunks::<PRODUCTS>().0[half];
            let mut kept = *sums;
            for &input in added.inputs() {
                for (sum, weight) in kept.iter_mut().zip(row(input)) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for &input in removed.inputs() {
                for (sum, weight) in kept.iter_mut().zip(row(input)) {
                    *sum = sum.wrapping_sub(*weight);
                }
            }
            *sums = kept;
        }
        self.network.heads[head_of(board)].output(&head::products(&last.sums.0))
    }
}

/// The inputs that were switched on, or those that were switched off, since the last position.
#[derive(Default)]
struct Changes {
    inputs: [u8; MOST_CHANGES],
    count: usize,
}

impl Changes {
    /// Adds the inputs of `group` on `squares`.
    #[inline(always)]
    fn note(&mut self, group: usize, squares: u64) {
        for square in Indices(squares) {
            // The remainder changes nothing, but spares a bounds check.
            self.inputs[self.count % MOST_CHANGES] = input_of(group, square);
            self.count += 1;
        }
    }

    #[inline(always)]
    fn inputs(&self) -> &[u8] {
        &self.inputs[..self.count]
    }
}
