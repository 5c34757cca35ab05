//! The rows of the first layer in each [`Design`]: which ones a board adds up, and how they are stored.
//!
//! The learner always has a row for each piece on each square, and one for the biases. A network of patterns has its
//! own rows after those. Most patterns are rare, so they learn only how they differ from the sum of their pieces, and
//! the pieces are added into them when they are stored.

use crate::engine::eval::head::SUM_ONE;
use crate::engine::eval::network::Design;
use crate::engine::eval::patterns::inputs::{Inputs, PATTERNS};
use crate::engine::eval::patterns::{self, ROW_SCALE};
use crate::engine::eval::pieces;
use crate::rules::bits::{Indices, bit};
use crate::rules::board::{Board, GROUPS, GROUPS_OF_A_SIDE};
use crate::rules::geometry::Geometry;

/// What stands for 1.0 in a stored row of a network of patterns.
const PATTERN_ONE: f32 = SUM_ONE as f32 / ROW_SCALE as f32;

#[inline(always)]
fn geometry_of(design: Design) -> Geometry {
    match design {
        Design::Pieces => Geometry::Eight,
        Design::Patterns(geometry) => geometry,
    }
}

/// The row of a piece of `group` on the square with that index.
#[inline(always)]
fn piece_row(geometry: Geometry, group: usize, square: u8) -> usize {
    group * geometry.squares_of_a_colour() + geometry.ordinal(square)
}

/// The row of the biases. Those of the pieces come before it, and those of any patterns after it.
#[inline(always)]
pub fn bias_row(design: Design) -> usize {
    GROUPS * geometry_of(design).squares_of_a_colour()
}

/// The number of rows.
pub fn rows(design: Design) -> usize {
    match design {
        Design::Pieces => bias_row(design) + 1,
        Design::Patterns(geometry) => bias_row(design) + 1 + Inputs(geometry).count(),
    }
}

/// Replaces `rows` with those of a board with White to move.
#[inline(always)]
pub fn find_rows(design: Design, board: &Board, rows: &mut Vec<usize>) {
    let bias = bias_row(design);
    rows.clear();
    rows.push(bias);
    let mut pieces = *board;
    if let Design::Patterns(geometry) = design {
        Inputs(geometry).each(board, |input| rows.push(bias + 1 + input));
        // A pattern takes a king for a man.
        pieces.kings = 0;
    }
    for (group, set) in pieces.groups().into_iter().enumerate() {
        rows.extend(Indices(set).map(|square| piece_row(geometry_of(design), group, square)));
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
        Design::Patterns(geometry) => {
            let (stored, rest) = bytes.split_at(Inputs(geometry).count() * patterns::SUMS);
            let mut weights = vec![0.0; (bias_row(design) + 1) * patterns::SUMS];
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
        Design::Patterns(geometry) => {
            let stored = |weight: &f32| ((weight * PATTERN_ONE).round() as i8).cast_unsigned();
            bytes.extend(with_pieces_added(geometry, weights).as_flattened().iter().map(stored));
        }
    }
}

/// The rows of a network of patterns, with those of the pieces and the biases shared out among the regions.
fn with_pieces_added(geometry: Geometry, weights: &[f32]) -> Vec<[f32; patterns::SUMS]> {
    let inputs = Inputs(geometry);
    let bias = bias_row(Design::Patterns(geometry));
    let (all, _) = weights.as_chunks::<{ patterns::SUMS }>();
    let mut rows = all[bias + 1..].to_vec();
    let regions: Vec<u64> = (0..inputs.regions()).map(|region| inputs.squares_of(region)).collect();
    let regions_with = |square: u8| regions.iter().filter(|&squares| squares & bit(square) != 0).count() as f32;
    for (region, &squares) in regions.iter().enumerate() {
        for board in every_pattern(squares) {
            let mut of_board = Vec::new();
            inputs.each(&board, |input| of_board.push(input));
            let row = &mut rows[of_board[region]];
            super::add(row, &all[bias], 1.0 / regions.len() as f32);
            for (men, set) in [(0, board.own), (GROUPS_OF_A_SIDE, board.foe)] {
                for square in Indices(set) {
                    super::add(row, &all[piece_row(geometry, men, square)], 1.0 / regions_with(square));
                }
            }
        }
    }
    rows
}

/// Every board that has men on none but `squares`, which are those of a region.
fn every_pattern(squares: u64) -> Vec<Board> {
    let mut boards = Vec::with_capacity(PATTERNS);
    boards.push(Board::default());
    for square in Indices(squares) {
        for board in boards.clone() {
            boards.push(Board { own: board.own | bit(square), ..board });
            boards.push(Board { foe: board.foe | bit(square), ..board });
        }
    }
    boards
}
