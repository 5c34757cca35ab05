//! Sets of squares as bits: a1 is bit 0, h1 is bit 7 and h8 is bit 63.
//!
//! A diagonal shift that falls off the side of the board lands on the other
//! colour, so masking with one colour's squares does the work of edge masks.

use super::{Side, Square};

pub const SIZE: u8 = 8;
pub const DARK: u64 = 0xAA55_AA55_AA55_AA55;
pub const LIGHT: u64 = !DARK;
pub const FILE_A: u64 = 0x0101_0101_0101_0101;
pub const FILE_H: u64 = FILE_A << 7;
pub const MAIN_ROAD: u64 = 0x8040_2010_0804_0201;

/// The four diagonals, as the change of a square's index.
pub const DIAGONALS: [i8; 4] = [7, 9, -7, -9];

static RAYS: [[u64; 4]; 64] = rays();

const fn rays() -> [[u64; 4]; 64] {
    let mut rays = [[0; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, direction) = (index / 4, index % 4);
        let colour = if DARK >> square & 1 == 1 { DARK } else { LIGHT };
        let mut next = shift(1 << square, DIAGONALS[direction]) & colour;
        while next != 0 {
            rays[square][direction] |= next;
            next = shift(next, DIAGONALS[direction]) & colour;
        }
        index += 1;
    }
    rays
}

/// For each square, those one step and those two steps away along a diagonal.
static RINGS: [(u64, u64); 64] = {
    let (mut rings, mut square) = ([(0, 0); 64], 0);
    while square < 64 {
        let [a, b, c, d] = rays()[square];
        let one_step = neighbours(1 << square) & (a | b | c | d);
        rings[square] = (one_step, neighbours(one_step) & (a | b | c | d) & !one_step);
        square += 1;
    }
    rings
};

#[inline(always)]
pub const fn bit(index: u8) -> u64 {
    1 << (index & 63)
}

#[inline(always)]
pub const fn lowest(set: u64) -> u8 {
    set.trailing_zeros() as u8
}

#[inline(always)]
pub const fn shift(set: u64, by: i8) -> u64 {
    if by >= 0 { set << by } else { set >> -by }
}

/// The rank on which the men of `side` are promoted.
#[inline(always)]
pub const fn far_rank(side: Side) -> u64 {
    match side {
        Side::White => 0xFF << 56,
        Side::Black => 0xFF,
    }
}

/// The two diagonals along which the men of `side` step.
#[inline(always)]
pub const fn forward(side: Side) -> [i8; 2] {
    match side {
        Side::White => [7, 9],
        Side::Black => [-7, -9],
    }
}

/// Moves men one step. None stands on its far rank, so a rotation never wraps,
/// and it needs no branch on the side.
#[inline(always)]
pub const fn advance(men: u64, by: i8) -> u64 {
    men.rotate_left(by as u32 & 63)
}

/// The free squares from `from` along `DIAGONALS[direction]`, and the piece that ends them, if any.
#[inline(always)]
pub fn slide(from: u8, direction: usize, occupied: u64) -> (u64, u64) {
    let ray = RAYS[usize::from(from & 63)][direction];
    let blockers = ray & occupied;
    if DIAGONALS[direction] > 0 {
        let first = blockers & blockers.wrapping_neg();
        (ray & first.wrapping_sub(1), first)
    } else {
        let up_to_first = u64::MAX.checked_shr(blockers.leading_zeros()).unwrap_or(0);
        (ray & !up_to_first, up_to_first ^ up_to_first >> 1)
    }
}

/// The free squares along all four diagonals from `from`.
#[inline(always)]
pub fn slides(from: u8, occupied: u64) -> u64 {
    slide(from, 0, occupied).0 | slide(from, 1, occupied).0 | slide(from, 2, occupied).0 | slide(from, 3, occupied).0
}

/// The squares diagonally next to any of `set`, mixed with wrapped ones of the other colour.
#[inline(always)]
pub const fn neighbours(set: u64) -> u64 {
    set << 7 | set << 9 | set >> 7 | set >> 9
}

/// The squares two steps along a diagonal from the dark square `from`, with one of `over` between.
#[inline(always)]
pub fn leaps(from: u8, over: u64) -> u64 {
    let (one_step, two_steps) = RINGS[usize::from(from & 63)];
    neighbours(over & one_step) & two_steps
}

/// The indices of a set's bits, lowest first.
pub struct Indices(pub u64);

impl Iterator for Indices {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        (self.0 != 0).then(|| {
            let index = lowest(self.0);
            self.0 &= self.0 - 1;
            index
        })
    }
}

pub fn squares(set: u64) -> impl Iterator<Item = Square> {
    Indices(set).map(Square::from_index)
}

/// The squares strictly between two on one rank, file or diagonal; otherwise none.
pub fn between(from: Square, to: Square) -> u64 {
    let (files, ranks) = from.offset_to(to);
    if files != 0 && ranks != 0 && files.abs() != ranks.abs() {
        return 0;
    }
    let step = ranks.signum() * 8 + files.signum();
    (1..files.abs().max(ranks.abs())).fold(0, |set, count| set | shift(from.bit(), step * count))
}
