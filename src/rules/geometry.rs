//! The shape of a board: which bit of a `u64` stands for which square.
//!
//! Generation and search name their geometry by a constant, so every `match` here is settled when they are compiled.

use super::bits::{self, Indices};
use super::piece::Side;
use super::square::Square;

/// A board's size, and the order of its bits. On every board the bits rise by rank and then by file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// 8×8, with a bit for every square. [`bits`] has its masks.
    Eight,
    /// 10×10, with bits for the 50 dark squares only. [`ten`] has its masks.
    Ten,
}

/// The bits of the 10×10 board.
///
/// A square's index is half of `11 * rank + file`, so a1 is bit 0 and j10 is bit 54. The imagined eleventh file leaves
/// one spare bit for every two ranks. A diagonal shift that falls off either side of the board lands on a spare bit, so
/// masking with the dark squares does the work of edge masks.
pub mod ten {
    /// The ten files and the imagined one.
    pub const FILES: u8 = 11;
    /// The bits of the imagined file.
    const SPARE: u64 = (1 << 5) | (1 << 16) | (1 << 27) | (1 << 38) | (1 << 49);
    /// The squares on which pieces stand.
    pub const DARK: u64 = ((1 << 55) - 1) & !SPARE;
    /// White's back rank.
    pub(super) const FIRST_RANK: u64 = 0b11111;
    /// Black's back rank.
    pub(super) const LAST_RANK: u64 = FIRST_RANK << 50;
    /// The four diagonals, as the change of a square's index: up and left, up and right, then their opposites.
    pub const DIAGONALS: [i8; 4] = [5, 6, -5, -6];
}

impl Geometry {
    /// The number of files, and of ranks.
    pub const fn size(self) -> u8 {
        match self {
            Self::Eight => 8,
            Self::Ten => 10,
        }
    }

    /// The square on a file and rank that count from 0 at a1, if the board has it.
    pub fn square(self, file: u8, rank: u8) -> Option<Square> {
        if file < self.size() && rank < self.size() { Some(Square::at(file, rank)) } else { None }
    }

    /// Every square, light or dark, by rank and then file.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let size = self.size();
        (0..size * size).map(move |nth| Square::at(nth % size, nth / size))
    }

    /// The dark square that PDN calls `number`. The numbers run from 1 on Black's back rank, from left to right as
    /// White sees them.
    pub fn numbered_square(self, number: u32) -> Option<Square> {
        let nth = u8::try_from(number.checked_sub(1)?).ok()?;
        let squares_in_a_rank = self.size() / 2;
        let rank = (self.size() - 1).checked_sub(nth / squares_in_a_rank)?;
        let file = nth % squares_in_a_rank * 2 + rank % 2;
        Some(Square::at(file, rank))
    }

    /// The number of a dark square of this board, as [`numbered_square`](Self::numbered_square) counts them.
    pub fn number_of(self, square: Square) -> Option<u8> {
        if self.bit_of(square) & self.dark() == 0 {
            return None;
        }
        let ranks_above = self.size() - 1 - square.rank();
        Some(ranks_above * self.size() / 2 + square.file() / 2 + 1)
    }

    /// The squares of the colour of a1.
    #[inline(always)]
    pub const fn dark(self) -> u64 {
        match self {
            Self::Eight => bits::DARK,
            Self::Ten => ten::DARK,
        }
    }

    /// How many squares each colour has.
    #[inline(always)]
    pub const fn squares_of_a_colour(self) -> usize {
        self.dark().count_ones() as usize
    }

    /// The place of bit `index` among the squares of its colour, from 0.
    #[inline(always)]
    pub const fn ordinal(self, index: u8) -> usize {
        match self {
            Self::Eight => index as usize / 2,
            Self::Ten => {
                let spare_bits_below = (index + ten::FILES / 2) / ten::FILES;
                (index - spare_bits_below) as usize
            }
        }
    }

    /// The index of the bit of the corner opposite a1.
    #[inline(always)]
    pub const fn last_index(self) -> u8 {
        self.dark().ilog2() as u8
    }

    /// The squares of one colour or both, from that rank up.
    #[inline(always)]
    pub const fn ranks_from(self, rank: u8) -> u64 {
        let first_index = match self {
            Self::Eight => 8 * rank,
            Self::Ten => (ten::FILES * rank).div_ceil(2),
        };
        u64::MAX << first_index
    }

    /// The index of the bit of a square that has one.
    pub fn index_of(self, square: Square) -> u8 {
        match self {
            Self::Eight => square.index(),
            Self::Ten => (ten::FILES * square.rank() + square.file()) / 2,
        }
    }

    /// The set that holds only `square`. It is empty if the board has no bit for that square.
    pub fn bit_of(self, square: Square) -> u64 {
        let on_board = square.file() < self.size() && square.rank() < self.size();
        let has_bit = on_board && (self == Self::Eight || square.is_dark());
        if has_bit { bits::bit(self.index_of(square)) } else { 0 }
    }

    /// The square that bit `index` stands for.
    pub fn square_at(self, index: u8) -> Square {
        match self {
            Self::Eight => Square::from_index(index),
            Self::Ten => Square::at(2 * index % ten::FILES, 2 * index / ten::FILES),
        }
    }

    /// The squares of `set`, by rank and then file.
    pub fn squares_in(self, set: u64) -> impl Iterator<Item = Square> {
        Indices(set).map(move |index| self.square_at(index))
    }

    /// The squares strictly between two on one rank, file or diagonal. Other pairs have none.
    pub fn between(self, from: Square, to: Square) -> u64 {
        let mut set = 0;
        for square in from.between(to) {
            set |= self.bit_of(square);
        }
        set
    }

    /// The rank on which the men of `side` are promoted.
    #[inline(always)]
    pub const fn far_rank(self, side: Side) -> u64 {
        match (self, side) {
            (Self::Eight, _) => bits::far_rank(side),
            (Self::Ten, Side::White) => ten::LAST_RANK,
            (Self::Ten, Side::Black) => ten::FIRST_RANK,
        }
    }

    /// The four diagonals, as the change of a square's index: up and left, up and right, then their opposites.
    #[inline(always)]
    pub const fn diagonals(self) -> [i8; 4] {
        match self {
            Self::Eight => bits::DIAGONALS,
            Self::Ten => ten::DIAGONALS,
        }
    }

    /// The two diagonals along which the men of `side` step, to their own left first.
    #[inline(always)]
    pub const fn forward(self, side: Side) -> [i8; 2] {
        let [up_left, up_right, down_right, down_left] = self.diagonals();
        match side {
            Side::White => [up_left, up_right],
            Side::Black => [down_right, down_left],
        }
    }

    /// The squares of `empty` that are diagonally next to `from`. They must all be of its colour.
    #[inline(always)]
    pub fn neighbours(self, from: u8, empty: u64) -> u64 {
        let mut reached = 0;
        for by in self.diagonals() {
            reached |= bits::shift(bits::bit(from), by);
        }
        reached & empty
    }

    /// The squares that a flying king on `from` reaches over `empty` ones.
    #[inline(always)]
    pub fn slides(self, from: u8, empty: u64) -> u64 {
        match self {
            Self::Eight => bits::slides(from, !empty),
            Self::Ten => {
                let mut reached = 0;
                for by in ten::DIAGONALS {
                    reached |= bits::fill(bits::bit(from), by, empty);
                }
                reached
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each board, with its dark squares.
    const BOARDS: [(Geometry, u64); 2] = [(Geometry::Eight, bits::DARK), (Geometry::Ten, ten::DARK)];

    #[test]
    fn bits_rise_in_the_order_of_squares() {
        for (geometry, dark) in BOARDS {
            let expected: Vec<_> = geometry.squares().filter(|square| square.is_dark()).collect();
            assert!(expected.is_sorted());
            assert_eq!(geometry.squares_in(dark).collect::<Vec<_>>(), expected);
            for (index, square) in Indices(dark).zip(expected) {
                assert_eq!(geometry.bit_of(square), bits::bit(index));
            }
        }
    }

    #[test]
    fn a_squares_ordinal_its_number_and_its_rank_follow_from_its_bit() {
        for (geometry, dark) in BOARDS {
            assert!(Indices(dark).map(|index| geometry.ordinal(index)).eq(0..geometry.squares_of_a_colour()));
            for square in geometry.squares() {
                let numbered = geometry.number_of(square).and_then(|number| geometry.numbered_square(number.into()));
                assert_eq!(numbered, square.is_dark().then_some(square));
            }
            for rank in 0..geometry.size() {
                let expected = geometry.squares_in(dark).filter(|square| square.rank() >= rank);
                assert!(geometry.squares_in(dark & geometry.ranks_from(rank)).eq(expected));
            }
        }
    }

    #[test]
    fn a_square_with_no_bit_is_in_no_set() {
        let corner = Geometry::Ten.square(9, 9).unwrap();
        assert_eq!(Geometry::Eight.bit_of(corner), 0);
        assert_eq!(Geometry::Ten.bit_of(Square::from_name("b1").unwrap()), 0);
        assert_eq!(Geometry::Ten.square(10, 0), None);
    }

    #[test]
    fn steps_and_slides_follow_the_diagonals_and_stop_at_the_edge() {
        for (geometry, dark) in BOARDS {
            for from in Indices(dark) {
                let mut next_to = 0;
                let mut in_line = 0;
                for to in Indices(dark ^ bits::bit(from)) {
                    let (files, ranks) = geometry.square_at(from).offset_to(geometry.square_at(to));
                    if files.abs() == ranks.abs() {
                        in_line |= bits::bit(to);
                    }
                    if files.abs() == 1 && ranks.abs() == 1 {
                        next_to |= bits::bit(to);
                    }
                }
                assert_eq!(geometry.neighbours(from, dark), next_to, "{geometry:?} {from}");
                assert_eq!(geometry.slides(from, dark), in_line, "{geometry:?} {from}");
            }
        }
    }

    #[test]
    fn squares_are_numbered_from_blacks_side() {
        let names = |geometry: Geometry, numbers: &[u32]| {
            let squares = numbers.iter().filter_map(|&number| geometry.numbered_square(number));
            squares.map(|square| square.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(names(Geometry::Eight, &[0, 1, 4, 29, 32, 33, 256, 257]), ["b8", "h8", "a1", "g1"]);
        assert_eq!(names(Geometry::Ten, &[0, 1, 5, 6, 46, 50, 51]), ["b10", "j10", "a9", "a1", "i1"]);
    }
}
