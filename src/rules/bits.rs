//! Sets of squares as bits: first what suits any board, then the 8×8 board.
//!
//! On the 8×8 board a1 is bit 0, h1 is bit 7 and h8 is bit 63. A diagonal shift that falls off the side of the board
//! lands on the other colour, so masking with one colour's squares does the work of edge masks.

use super::piece::Side;

/// The set that holds only bit `index`. The mask spares a check of the shift.
#[inline(always)]
pub const fn bit(index: u8) -> u64 {
    1 << (index & 63)
}

/// The index of the lowest bit of a set that is not empty.
#[inline(always)]
pub const fn lowest(set: u64) -> u8 {
    set.trailing_zeros() as u8
}

/// Whether a set that is not empty has more than one bit.
#[inline(always)]
pub const fn has_several(set: u64) -> bool {
    set & (set - 1) != 0
}

/// Adds `by` to the index of every bit.
#[inline(always)]
pub const fn shift(set: u64, by: i8) -> u64 {
    if by >= 0 { set << by } else { set >> -by }
}

/// Moves men one step. None stands on its far rank, so a rotation never wraps, and it needs no branch on the side.
#[inline(always)]
pub const fn advance(men: u64, by: i8) -> u64 {
    men.rotate_left(by as u32 & 63)
}

/// The squares that the pieces of `from` reach by repeating the step `by` over `empty` squares.
#[inline(always)]
pub const fn fill(from: u64, by: i8, empty: u64) -> u64 {
    let mut reached = 0;
    let mut next = shift(from, by) & empty;
    while next != 0 {
        reached |= next;
        next = shift(next, by) & empty;
    }
    reached
}

/// The indices of a set's bits, lowest first.
pub struct Indices(pub u64);

impl Iterator for Indices {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let index = lowest(self.0);
        self.0 &= self.0 - 1;
        Some(index)
    }
}

/// The squares of the colour of a1.
pub const DARK: u64 = 0xAA55_AA55_AA55_AA55;
/// The squares of the colour of h1.
pub const LIGHT: u64 = !DARK;
/// The left edge, as White sees it.
pub const FILE_A: u64 = 0x0101_0101_0101_0101;
/// The right edge, as White sees it.
pub const FILE_H: u64 = FILE_A << 7;
/// The long diagonal from a1 to h8.
pub const MAIN_ROAD: u64 = 0x8040_2010_0804_0201;

/// The four diagonals, as the change of a square's index: up and left, up and right, then their opposites.
pub const DIAGONALS: [i8; 4] = [7, 9, -7, -9];

/// For each square and each of the [`DIAGONALS`], the squares from there to the edge.
static RAYS: [[u64; 4]; 64] = rays();

const fn rays() -> [[u64; 4]; 64] {
    let mut rays = [[0; 4]; 64];
    let mut square = 0;
    while square < rays.len() {
        let start = bit(square as u8);
        let colour = if DARK & start != 0 { DARK } else { LIGHT };
        let mut direction = 0;
        while direction < DIAGONALS.len() {
            rays[square][direction] = fill(start, DIAGONALS[direction], colour);
            direction += 1;
        }
        square += 1;
    }
    rays
}

/// The squares at the two distances along a diagonal that a man's jump involves.
#[derive(Clone, Copy)]
struct Rings {
    one_step: u64,
    two_steps: u64,
}

/// The rings around each square.
static RINGS: [Rings; 64] = {
    let all_rays = rays();
    let mut rings = [Rings { one_step: 0, two_steps: 0 }; 64];
    let mut square = 0;
    while square < rings.len() {
        let [up_left, up_right, down_right, down_left] = all_rays[square];
        let diagonals = up_left | up_right | down_right | down_left;
        let one_step = neighbours(bit(square as u8)) & diagonals;
        let two_steps = neighbours(one_step) & diagonals & !one_step;
        rings[square] = Rings { one_step, two_steps };
        square += 1;
    }
    rings
};

/// The rank on which the men of `side` are promoted.
#[inline(always)]
pub const fn far_rank(side: Side) -> u64 {
    match side {
        Side::White => 0xFF << 56,
        Side::Black => 0xFF,
    }
}

/// What a flying king sees along one diagonal.
pub struct Slide {
    /// The free squares before the first piece.
    pub free: u64,
    /// The first piece, if there is one.
    pub blocker: u64,
}

/// Looks from `from` along `DIAGONALS[direction]`.
#[inline(always)]
pub fn slide(from: u8, direction: usize, occupied: u64) -> Slide {
    let ray = RAYS[usize::from(from & 63)][direction];
    let blockers = ray & occupied;
    if DIAGONALS[direction] > 0 {
        let blocker = blockers & blockers.wrapping_neg();
        let below_blocker = blocker.wrapping_sub(1);
        Slide { free: ray & below_blocker, blocker }
    } else {
        let up_to_blocker = u64::MAX.checked_shr(blockers.leading_zeros()).unwrap_or(0);
        let blocker = up_to_blocker ^ (up_to_blocker >> 1);
        Slide { free: ray & !up_to_blocker, blocker }
    }
}

/// The free squares along all four diagonals from `from`.
#[inline(always)]
pub fn slides(from: u8, occupied: u64) -> u64 {
    slide(from, 0, occupied).free
        | slide(from, 1, occupied).free
        | slide(from, 2, occupied).free
        | slide(from, 3, occupied).free
}

/// The squares diagonally next to any of `set`, mixed with wrapped ones of the other colour.
#[inline(always)]
pub const fn neighbours(set: u64) -> u64 {
    (set << 7) | (set << 9) | (set >> 7) | (set >> 9)
}

/// The squares two steps along a diagonal from the dark square `from`, with one of `over` between.
#[inline(always)]
pub fn leaps(from: u8, over: u64) -> u64 {
    let rings = RINGS[usize::from(from & 63)];
    neighbours(over & rings.one_step) & rings.two_steps
}
