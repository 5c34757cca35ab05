//! The rows of the first layer in each [`Design`]: which ones a board adds up, and how they are stored.
//!
//! The learner always has a row for each piece on each square, and one for the biases. A network of patterns has its
//! own rows after those. Most patterns are rare, so they learn only how they differ from the sum of their pieces, and
//! the pieces are added into them when they are stored.

use crate::engine::eval::head::SUM_ONE;
use crate::engine::eval::network::Design;
use crate::engine::eval::patterns::{self, PATTERNS, REGIONS, ROW_SCALE};
use crate::engine::eval::pieces::{self, input_of};
use crate::rules::bits::{Indices, bit};
use crate::rules::board::{Board, GROUPS_OF_A_SIDE};

/// The row of the biases. Those of the pieces come before it.
pub const BIAS_ROW: usize = pieces::INPUTS;
/// The first row of a network of patterns that is its own.
pub const FIRST_PATTERN_ROW: usize = BIAS_ROW + 1;
/// What stands for 1.0 in a stored row of a network of patterns.
const PATTERN_ONE: f32 = SUM_ONE as f32 / ROW_SCALE as f32;

/// The number of rows.
pub fn rows(design: Design) -> usize {
    match design {
        Design::Pieces => FIRST_PATTERN_ROW,
        Design::Patterns => FIRST_PATTERN_ROW + patterns::INPUTS,
    }
}

/// Replaces `rows` with those of a board with White to move.
#[inline(always)]
pub fn find_rows(design: Design, board: &Board, rows: &mut Vec<usize>) {
    rows.clear();
    rows.push(BIAS_ROW);
    let mut pieces = *board;
    if design == Design::Patterns {
        patterns::each_input(board, |input| rows.push(FIRST_PATTERN_ROW + input));
        // A pattern takes a king for a man.
        pieces.kings = 0;
    }
    for (group, set) in pieces.groups().into_iter().enumerate() {
        rows.extend(Indices(set).map(|square| usize::from(input_of(group, square))));
    }
}

/// Reads the rows from the front of `bytes`, and returns them and the rest.
pub fn read(design: Design, bytes: &[u8]) -> (Vec<f32>, &[u8]) {
    match design {
        Design::Pieces => {
            let (stored, rest) = bytes.split_at(size_of::<i16>() * rows(design) * pieces::SUMS);
            let numbers = stored.as_chunks().0.iter().map(|&number| i16::from_le_bytes(number));
            (numbers.map(|number| f32::from(number) / SUM_ONE as f32).collect(), rest)
        }
        Design::Patterns => {
            let (stored, rest) = bytes.split_at(patterns::INPUTS * patterns::SUMS);
            let mut weights = vec![0.0; FIRST_PATTERN_ROW * patterns::SUMS];
            weights.extend(stored.iter().map(|number| f32::from(number.cast_signed()) / PATTERN_ONE));
            (weights, rest)
        }
    }
}

/// Adds the rows to `bytes`.
pub fn write(design: Design, weights: &[f32], bytes: &mut Vec<u8>) {
    match design {
        Design::Pieces => {
            bytes.extend(weights.iter().flat_map(|weight| ((weight * SUM_ONE as f32).round() as i16).to_le_bytes()));
        }
        Design::Patterns => {
            let stored = |weight: &f32| ((weight * PATTERN_ONE).round() as i8).cast_unsigned();
            bytes.extend(with_pieces_added(weights).as_flattened().iter().map(stored));
        }
    }
}

/// The rows of a network of patterns, with those of the pieces and the biases shared out among the regions.
fn with_pieces_added(weights: &[f32]) -> Vec<[f32; patterns::SUMS]> {
    let (all, _) = weights.as_chunks::<{ patterns::SUMS }>();
    let mut rows = all[FIRST_PATTERN_ROW..].to_vec();
    let squares: [Vec<u8>; REGIONS] = std::array::from_fn(patterns::squares_of);
    let regions_with = |square: &u8| squares.iter().filter(|region| region.contains(square)).count() as f32;
    for region in 0..REGIONS {
        for board in every_pattern(&squares[region]) {
            let row = &mut rows[patterns::patterns_of(&board)[region]];
            super::add(row, &all[BIAS_ROW], 1.0 / REGIONS as f32);
            for (men, set) in [(0, board.own), (GROUPS_OF_A_SIDE, board.foe)] {
                for square in Indices(set) {
                    super::add(row, &all[usize::from(input_of(men, square))], 1.0 / regions_with(&square));
                }
            }
        }
    }
    rows
}

/// Every board that has men on none but `squares`, which are those of a region.
fn every_pattern(squares: &[u8]) -> Vec<Board> {
    let mut boards = Vec::with_capacity(PATTERNS);
    boards.push(Board::default());
    for &square in squares {
        for board in boards.clone() {
            boards.push(Board { own: board.own | bit(square), ..board });
            boards.push(Board { foe: board.foe | bit(square), ..board });
        }
    }
    boards
}
