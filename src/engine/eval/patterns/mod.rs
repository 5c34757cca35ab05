//! The network that has an input for each pattern of pieces in a part of the board.
//!
//! What matters in draughts is how neighbouring men stand to one another, and a network of single pieces spends most
//! of its sums on finding that out. This one looks it up. It suits games of men and kings on the dark squares.
//! Besides the evaluation it has a hunch about each step, which tells the search what to try first.

pub mod inputs;

use super::head::{self, Head, Row};
use crate::engine::pages;
use crate::rules::Side;
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;
use inputs::Inputs;

/// The size of the first layer.
pub const SUMS: usize = 128;
/// Each sum of the first half is multiplied by its partner in the second.
pub const PRODUCTS: usize = SUMS / 2;
/// The size of a head's hidden layer.
pub const UNITS: usize = 8;
/// The game has eight phases by the number of pieces, with two heads each.
pub const HEADS: usize = 16;
/// A row's numbers have 8 bits, so that more rows stay near the processor. Each counts this many times.
pub const ROW_SCALE: i16 = 4;
/// The bytes of the heads.
const HEAD_BYTES: usize = size_of::<i16>() * HEADS * Head::<PRODUCTS, UNITS>::PARAMETERS;

/// The weights, in the order in which they are stored.
pub struct PatternNetwork {
    /// There is one for each input.
    rows: Vec<Row<i8, SUMS>>,
    heads: Vec<Head<PRODUCTS, UNITS>>,
    steps: Vec<Row<i16, PRODUCTS>>,
}

/// What the network thinks of the steps on one board.
pub struct Hunches<'a> {
    network: &'a PatternNetwork,
    /// It has White to move.
    board: Board,
    /// The index of the real square that is a1 on that board.
    corner: u8,
    products: Row<i16, PRODUCTS>,
}

impl Hunches<'_> {
    /// How likely `step` is to be the best move, in hundredths of a natural logarithm. Only differences count.
    #[inline(always)]
    pub fn of<V: Variant>(&self, step: Ply, is_offer: bool) -> i32 {
        let step = Ply::step(step.from.abs_diff(self.corner), step.to.abs_diff(self.corner));
        let mut total = 0;
        for row in Inputs(V::GEOMETRY).rows_of_step(&self.board, step, is_offer) {
            total += head::weigh(&self.products, &self.network.steps[row]);
        }
        total
    }
}

impl PatternNetwork {
    /// `None` if there are too few bytes or too many.
    pub fn from_bytes(inputs: Inputs, bytes: &[u8]) -> Option<Self> {
        let (row_bytes, rest) = bytes.split_at_checked(inputs.count() * SUMS)?;
        let (heads, steps) = rest.split_at_checked(HEAD_BYTES)?;
        if steps.len() != size_of::<i16>() * inputs.step_rows() * PRODUCTS {
            return None;
        }
        let mut rows = pages::list_for(inputs.count());
        rows.extend(row_bytes.as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed))));
        Some(Self { rows, heads: Head::read_all(heads), steps: Row::read_all(steps) })
    }

    /// Its hunches for the side to move.
    #[inline(always)]
    pub fn hunches<V: Variant>(&self, board: &Board) -> Hunches<'_> {
        let corner = if board.turn == Side::White { 0 } else { V::GEOMETRY.last_index() };
        let board = V::as_white(board);
        // As in a head, this makes the compiler pick the instruction that multiplies and adds pairs.
        let products = std::hint::black_box(self.products::<V>(&board));
        Hunches { network: self, board, corner, products }
    }

    /// The evaluation of `board` for the side to move.
    #[inline(always)]
    pub fn evaluate<V: Variant>(&self, board: &Board) -> i32 {
        let board = V::as_white(board);
        self.heads[Inputs(V::GEOMETRY).head_of(&board)].output(&self.products::<V>(&board))
    }

    /// Those of a board with White to move.
    #[inline(always)]
    fn products<V: Variant>(&self, board: &Board) -> Row<i16, PRODUCTS> {
        let mut sums = [0_i16; SUMS];
        Inputs(V::GEOMETRY).each(
            board,
            #[inline(always)]
            |input| {
                for (sum, &weight) in sums.iter_mut().zip(&self.rows[input].0) {
                    *sum += i16::from(weight);
                }
            },
        );
        for sum in &mut sums {
            *sum *= ROW_SCALE;
        }
        head::products(&sums)
    }
}
