//! Numbers the positions of each material, with White to move. Stored tables depend on every order here.
//!
//! The digits of a number are White's men, Black's men, Black's kings and White's kings. The positions that share their
//! men make up a cell, and lie together. The two sides' men are numbered apart, so a few cells are never used.

use crate::engine::tables::placings::{MOST_ALIKE, number_of, ways};
use crate::rules::Side;
use crate::rules::bits::{DARK, far_rank};
use crate::rules::board::Board;

/// Where the men of the side to move can stand.
pub const OWN_MEN_SQUARES: u64 = DARK & !far_rank(Side::White);
/// Where the other side's can.
pub const FOE_MEN_SQUARES: u64 = DARK & !far_rank(Side::Black);
const SQUARES: usize = DARK.count_ones() as usize;
const MEN_SQUARES: usize = OWN_MEN_SQUARES.count_ones() as usize;

/// How many pieces of each kind there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub own_men: usize,
    pub own_kings: usize,
    pub foe_men: usize,
    pub foe_kings: usize,
}

impl Material {
    const BASE: usize = MOST_ALIKE + 1;
    /// Every key is below this.
    pub const KEYS: usize = Self::BASE.pow(4);

    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let count = |set: u64| set.count_ones() as usize;
        Self {
            own_men: count(board.own & !board.kings),
            own_kings: count(board.own & board.kings),
            foe_men: count(board.foe & !board.kings),
            foe_kings: count(board.foe & board.kings),
        }
    }

    /// All of up to `pieces` in which both sides have a piece. Every capture and promotion leads to an earlier one.
    pub fn all(pieces: u32) -> Vec<Self> {
        let mut all = Vec::new();
        for key in 0..Self::KEYS {
            let digit = |place: u32| key / Self::BASE.pow(place) % Self::BASE;
            let material = Self { own_men: digit(3), own_kings: digit(2), foe_men: digit(1), foe_kings: digit(0) };
            let own = material.own_men + material.own_kings;
            if own > 0 && own < material.pieces() && material.pieces() <= pieces as usize {
                all.push(material);
            }
        }
        all.sort_by_key(|material| (material.pieces(), material.men()));
        all
    }

    /// The same in pairs, of each material and its twin. One that is its own twin stands alone.
    pub fn pairs(pieces: u32) -> Vec<Vec<Self>> {
        let mut pairs = Vec::new();
        for material in Self::all(pieces).into_iter().filter(|material| material.key() <= material.twin().key()) {
            let mut twins = vec![material, material.twin()];
            twins.dedup();
            pairs.push(twins);
        }
        pairs
    }

    /// A number that has the counts as its digits.
    #[inline(always)]
    pub fn key(self) -> usize {
        ((self.own_men * Self::BASE + self.own_kings) * Self::BASE + self.foe_men) * Self::BASE + self.foe_kings
    }

    /// The material after a move that captures and promotes nothing.
    pub fn twin(self) -> Self {
        Self { own_men: self.foe_men, own_kings: self.foe_kings, foe_men: self.own_men, foe_kings: self.own_kings }
    }

    pub fn pieces(self) -> usize {
        self.men() + self.own_kings + self.foe_kings
    }

    #[inline(always)]
    fn men(self) -> usize {
        self.own_men + self.foe_men
    }

    /// How many numbers there are.
    pub fn size(self) -> usize {
        ways(MEN_SQUARES, self.own_men) * ways(MEN_SQUARES, self.foe_men) * self.cell_size()
    }

    /// How many positions share their men.
    #[inline(always)]
    pub fn cell_size(self) -> usize {
        ways(SQUARES - self.men(), self.foe_kings) * self.row_size()
    }

    /// How many positions differ only in the kings of the side to move.
    #[inline(always)]
    pub fn row_size(self) -> usize {
        ways(SQUARES - self.men() - self.foe_kings, self.own_kings)
    }

    /// The first number of the cell with these men.
    #[inline(always)]
    pub fn cell_start(self, own_men: u64, foe_men: u64) -> usize {
        let own = number_of(own_men, OWN_MEN_SQUARES);
        (own * ways(MEN_SQUARES, self.foe_men) + number_of(foe_men, FOE_MEN_SQUARES)) * self.cell_size()
    }

    /// The number of a board of this material.
    #[inline(always)]
    pub fn number(self, board: &Board) -> usize {
        let free = DARK & !board.men();
        let foe_kings = board.foe & board.kings;
        let row = number_of(foe_kings, free);
        let in_row = number_of(board.own & board.kings, free ^ foe_kings);
        self.cell_start(board.own & !board.kings, board.foe & !board.kings) + row * self.row_size() + in_row
    }
}

/// Such as `2m1k-0m3k`.
impl std::fmt::Display for Material {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}m{}k-{}m{}k", self.own_men, self.own_kings, self.foe_men, self.foe_kings)
    }
}
