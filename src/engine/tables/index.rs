//! Numbers the positions in which White is to move. Stored tables depend on every order here.
//!
//! Each material has a slice, numbered by the squares of each group of like pieces. Groups are
//! numbered apart, so a few numbers stand for two pieces on one square and are never used.

use super::placings::{Placings, ways};
use crate::rules::bits::{Indices, bit};
use crate::rules::board::{Board, GROUPS, GROUPS_OF_A_SIDE};
use crate::rules::geometry::Geometry;
use crate::rules::variant::Layout;
use crate::rules::{Kind, Rules, Side};
use rayon::prelude::*;
use std::ops::Range;

/// The most pieces in any tables. The other side has one of them, so each group has fewer.
const MOST_PIECES: usize = 5;
/// The positions that one thread takes at a time. They take about a millisecond, so a stop is noticed soon.
const CHUNK: usize = 1 << 14;

/// A run of the squares of one colour, counted from White's side.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    len: usize,
}

/// Where each of the [`Board::groups`] can stand. No man stands on its far rank, and no queen on its back rank.
#[inline(always)]
fn spans(geometry: Geometry) -> [Span; GROUPS] {
    let squares_in_a_rank = usize::from(geometry.size() / 2);
    let whole_board = Span { first: 0, len: geometry.squares_of_a_colour() };
    let below_last_rank = Span { first: 0, len: whole_board.len - squares_in_a_rank };
    let above_first_rank = Span { first: squares_in_a_rank, ..below_last_rank };
    [below_last_rank, above_first_rank, whole_board, above_first_rank, below_last_rank, whole_board]
}

/// How many pieces each group has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([usize; GROUPS]);

/// Sorts materials so that every capture and promotion leads to an earlier one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SolvingOrder {
    pieces: usize,
    /// The promotions that could still be made: two for a man, and one for a queen.
    promotions_left: usize,
    /// A material shares this with its [`passed`](Material::passed) twin, so the two come together.
    pair: usize,
}

impl Material {
    /// Every key is below this.
    const KEYS: usize = MOST_PIECES.pow(GROUPS as u32);

    /// A number that has the groups' counts as its digits.
    fn key(self) -> usize {
        let mut key = 0;
        for count in self.0 {
            key = key * MOST_PIECES + count;
        }
        key
    }

    /// The material with that [`key`](Self::key).
    fn from_key(mut key: usize) -> Self {
        let mut counts = [0; GROUPS];
        for count in counts.iter_mut().rev() {
            *count = key % MOST_PIECES;
            key /= MOST_PIECES;
        }
        Self(counts)
    }

    /// The material after a move that captures and promotes nothing.
    fn passed(mut self) -> Self {
        self.0.rotate_left(GROUPS_OF_A_SIDE);
        self
    }

    /// The number of pieces of the side to move.
    fn own_pieces(self) -> usize {
        self.0[..GROUPS_OF_A_SIDE].iter().sum()
    }

    /// The number of queens of both sides.
    fn queens(self) -> usize {
        let [_, own, _, _, foe, _] = self.0;
        own + foe
    }

    /// The number of bytes in its slice.
    fn size(self, geometry: Geometry) -> usize {
        self.0.iter().zip(spans(geometry)).map(|(&count, span)| ways(span.len, count)).product()
    }

    fn solving_order(self) -> SolvingOrder {
        let [own_men, _, _, foe_men, _, _] = self.0;
        SolvingOrder {
            pieces: self.0.iter().sum(),
            promotions_left: 2 * (own_men + foe_men) + self.queens(),
            pair: self.key().min(self.passed().key()),
        }
    }
}

/// Says where in the tables each position's byte lies.
pub struct Index {
    pieces: u32,
    /// They are in the order in which they are solved and stored. Each is next to its `passed` twin.
    materials: Vec<Material>,
    /// Where each slice begins, by the key of its material.
    starts: Vec<u32>,
    size: usize,
}

impl Index {
    /// The index of all positions of up to `pieces` in which both sides have a piece.
    pub fn new(rules: Rules, pieces: u32) -> Self {
        let has_queens = rules.kinds().contains(&Kind::Queen);
        let mut materials = Vec::new();
        for material in (0..Material::KEYS).map(Material::from_key) {
            let own = material.own_pieces();
            let foe = material.passed().own_pieces();
            let has_right_count = own > 0 && foe > 0 && own + foe <= pieces as usize;
            if has_right_count && (has_queens || material.queens() == 0) {
                materials.push(material);
            }
        }
        materials.sort_by_key(|material| material.solving_order());
        let mut starts = vec![0; Material::KEYS];
        let mut size = 0;
        for material in &materials {
            starts[material.key()] = size as u32;
            size += material.size(rules.geometry());
        }
        Self { pieces, materials, starts, size }
    }

    /// The most pieces in a position that it numbers.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// The number of bytes in all slices.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The materials that steps lead between, one pair after another. A material that is its own twin comes alone.
    pub fn pairs(&self) -> impl Iterator<Item = &[Material]> {
        self.materials.chunk_by(|first, second| first.passed() == *second)
    }

    /// The place of the byte of a board with White to move. `geometry` is that of the index's rules.
    #[inline(always)]
    pub fn place(&self, geometry: Geometry, board: &Board) -> usize {
        let mut key = 0;
        let mut place = 0;
        for (set, span) in board.groups().into_iter().zip(spans(geometry)) {
            // A group's placing is numbered in the combinatorial number system.
            let mut count = 0;
            let mut placing = 0;
            for square in Indices(set) {
                count += 1;
                placing += ways(geometry.ordinal(square) - span.first, count);
            }
            key = key * MOST_PIECES + count;
            place = place * ways(span.len, count) + placing;
        }
        self.starts[key] as usize + place
    }
}

/// The positions of one material.
struct Slice {
    size: usize,
    /// Every placing of each group, in the order of their numbers.
    placings: [Vec<u64>; GROUPS],
}

impl Slice {
    fn new(layout: &Layout, material: Material) -> Self {
        let placings = std::array::from_fn(|group| {
            let colour = layout.squares[group / GROUPS_OF_A_SIDE];
            let span = spans(layout.geometry)[group];
            let squares = Indices(colour).skip(span.first).take(span.len).map(bit).sum();
            Placings::new(squares, material.0[group]).collect()
        });
        Self { size: material.size(layout.geometry), placings }
    }

    /// The board with that number in this slice. `None` if two of its pieces would share a square.
    #[inline(always)]
    fn get(&self, mut number: u32) -> Option<Board> {
        let mut sets = [0; GROUPS];
        let mut occupied = 0;
        for (set, placings) in sets.iter_mut().zip(&self.placings).rev() {
            // A group with no pieces has one placing, and needs no division.
            if placings.len() <= 1 {
                continue;
            }
            let count = placings.len() as u32;
            *set = placings[(number % count) as usize];
            number /= count;
            if occupied & *set != 0 {
                return None;
            }
            occupied |= *set;
        }
        let [own_men, own_queens, own_kings, _, foe_queens, foe_kings] = sets;
        let own = own_men | own_queens | own_kings;
        let kings = own_kings | foe_kings;
        let queens = own_queens | foe_queens;
        Some(Board { own, foe: occupied ^ own, kings, queens, turn: Side::White })
    }
}

/// Turns the numbers of one of the [`Index::pairs`] back into positions. They count from 0 at its first slice.
pub struct Boards {
    slices: Vec<Slice>,
}

impl Boards {
    /// The positions of `pair`.
    pub fn new(layout: &Layout, pair: &[Material]) -> Self {
        Self { slices: pair.iter().map(|&material| Slice::new(layout, material)).collect() }
    }

    /// How many numbers there are.
    pub fn size(&self) -> usize {
        self.slices.iter().map(|slice| slice.size).sum()
    }

    /// The board with that number. `None` for a number that is not used.
    #[inline(always)]
    pub fn get(&self, mut number: usize) -> Option<Board> {
        let mut slice = &self.slices[0];
        if number >= slice.size {
            number -= slice.size;
            slice = &self.slices[1];
        }
        slice.get(number as u32)
    }
}

/// Divides the numbers below `size` among all cores.
pub fn chunks(size: usize) -> impl ParallelIterator<Item = Range<usize>> {
    (0..size.div_ceil(CHUNK)).into_par_iter().map(move |chunk| {
        let start = chunk * CHUNK;
        start..size.min(start + CHUNK)
    })
}
