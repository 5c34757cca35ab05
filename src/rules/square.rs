//! One square of a board.

use std::fmt;

/// The number of files and of ranks that [`Square::new`] accepts.
const USUAL_SIZE: u8 = 8;
/// A square holds its rank times this, plus its file. It leaves room for every board.
const RANK_STRIDE: u8 = 16;
/// The names of the ranks of the largest board.
const RANK_NAMES: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/// A square. Squares sort by rank, then file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square of the 8×8 board on a file and rank that count from 0 at a1.
    ///
    /// [`Rules::square`](super::Rules::square) does the same for a board of any size.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        if file < USUAL_SIZE && rank < USUAL_SIZE { Some(Self::at(file, rank)) } else { None }
    }

    /// The square of the 8×8 board with a name such as `c3` or `C3`.
    pub fn from_name(name: &str) -> Option<Self> {
        let [letter, digit] = name.as_bytes() else { return None };
        let file = letter.to_ascii_lowercase().checked_sub(b'a')?;
        let rank = digit.checked_sub(b'1')?;
        Self::new(file, rank)
    }

    /// The file, from 0 for the a-file.
    pub fn file(self) -> u8 {
        self.0 % RANK_STRIDE
    }

    /// The rank, from 0 for White's back rank.
    pub fn rank(self) -> u8 {
        self.0 / RANK_STRIDE
    }

    /// Whether it has the colour of a1.
    pub fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    /// The square on a file and rank that the caller knows to be on its board.
    pub(super) const fn at(file: u8, rank: u8) -> Self {
        Self(rank * RANK_STRIDE + file)
    }

    /// The square of a bit of the 8×8 board. Code for any board asks its `Geometry`.
    pub(crate) const fn from_index(index: u8) -> Self {
        Self::at(index % USUAL_SIZE, index / USUAL_SIZE)
    }

    /// The number of its bit on the 8×8 board. Code for any board asks its `Geometry`.
    pub(crate) fn index(self) -> u8 {
        self.rank() * USUAL_SIZE + self.file()
    }

    /// Its bit on the 8×8 board. Code for any board asks its `Geometry`.
    pub(crate) fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The lower-case letter of its file.
    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    /// How many files to the right, and how many ranks up, `other` lies.
    pub(crate) fn offset_to(self, other: Self) -> (i8, i8) {
        let files = other.file() as i8 - self.file() as i8;
        let ranks = other.rank() as i8 - self.rank() as i8;
        (files, ranks)
    }

    /// The squares strictly between two on one rank, file or diagonal, nearest first. Other pairs have none.
    pub(crate) fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let (files, ranks) = self.offset_to(other);
        let in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let distance = if in_line { files.abs().max(ranks.abs()) } else { 0 };
        (1..distance).map(move |steps| {
            let file = self.file().wrapping_add_signed(steps * files.signum());
            let rank = self.rank().wrapping_add_signed(steps * ranks.signum());
            Self::at(file, rank)
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        f.write_char(self.file_letter())?;
        f.write_str(RANK_NAMES[usize::from(self.rank())])
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_constructors_refuse_squares_off_the_usual_board() {
        assert_eq!(Square::new(7, 7), Square::from_name("H8"));
        assert_eq!(Square::new(8, 0), None);
        assert_eq!(Square::new(0, 8), None);
        for name in ["i1", "a9", "a10", "a0", "11", ""] {
            assert_eq!(Square::from_name(name), None, "{name}");
        }
    }

    #[test]
    fn only_squares_in_line_have_others_between_them() {
        let between = |from, to| {
            let squares = Square::between(Square::from_name(from).unwrap(), Square::from_name(to).unwrap());
            squares.map(|square| square.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(between("h2", "e5"), ["g3", "f4"]);
        assert_eq!(between("d4", "d2"), ["d3"]);
        assert!(between("a1", "c4").is_empty());
        assert!(between("a1", "a1").is_empty());
    }
}
