//! The ways to put like pieces on a set of squares, and their numbers in the combinatorial number system.

use crate::rules::bits::{Indices, bit};
use crate::rules::geometry::Geometry;

/// The squares of one colour on the largest board.
const MOST_SQUARES: usize = Geometry::Ten.squares_of_a_colour();
/// No group of like pieces is larger.
pub const MOST_ALIKE: usize = 7;

/// Pascal's triangle.
static CHOOSE: [[u32; MOST_ALIKE + 1]; MOST_SQUARES + 1] = {
    let mut choose = [[0; MOST_ALIKE + 1]; MOST_SQUARES + 1];
    let mut n = 0;
    while n <= MOST_SQUARES {
        choose[n][0] = 1;
        let mut k = 1;
        while k <= MOST_ALIKE && n > 0 {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

/// The number of ways to put that many like `pieces` on that many `squares`.
#[inline(always)]
pub fn ways(squares: usize, pieces: usize) -> usize {
    CHOOSE[squares][pieces] as usize
}

/// The place of `placing` among the [`Placings`] of as many pieces on `squares`.
#[inline(always)]
pub fn number_of(placing: u64, squares: u64) -> usize {
    let mut number = 0;
    for (nth, square) in Indices(placing).enumerate() {
        let squares_below = (squares & (bit(square) - 1)).count_ones();
        number += ways(squares_below as usize, nth + 1);
    }
    number
}

/// Every placing, in rising order.
pub struct Placings {
    squares: u64,
    next: Option<u64>,
}

impl Placings {
    #[inline(always)]
    pub fn new(squares: u64, pieces: usize) -> Self {
        Self { squares, next: Some(lowest_of(squares, pieces as u32)) }
    }
}

impl Iterator for Placings {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let placing = self.next.take()?;
        // The carry moves the top piece of the lowest run up a square. The rest of that run start again at the bottom.
        let lowest = placing & placing.wrapping_neg();
        if placing != 0
            && let Some(carried) = (placing | !self.squares).checked_add(lowest)
        {
            let kept = carried & self.squares;
            self.next = Some(kept | lowest_of(self.squares, placing.count_ones() - kept.count_ones()));
        }
        Some(placing)
    }
}

/// The lowest `count` of `squares`.
#[inline(always)]
fn lowest_of(squares: u64, count: u32) -> u64 {
    let mut rest = squares;
    for _ in 0..count {
        rest &= rest - 1;
    }
    squares ^ rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bits::DARK;

    #[test]
    fn placings_come_in_the_order_of_their_numbers() {
        for squares in [DARK, DARK & !0x8000_0000_0004_0001] {
            for pieces in 0..=4 {
                let numbers = Placings::new(squares, pieces).map(|placing| number_of(placing, squares));
                assert!(numbers.eq(0..ways(squares.count_ones() as usize, pieces)));
            }
        }
    }
}
