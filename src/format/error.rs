//! Why a file, or one game in it, can't be read.

use super::{FenError, MoveError};
use crate::rules::Side;

/// Why no game of a file can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
#[non_exhaustive]
pub enum FileError {
    /// It holds nothing, or only white space.
    Empty,
    /// It is not text.
    Binary,
    /// It is text, but of some other kind.
    WrongKind,
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// It is damaged at this line.
    Damaged(usize, Problem),
    /// It is not in the encoding of this name, which the user gave.
    WrongEncoding(&'static str),
}

/// Why one game can't be read. The others are not affected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
#[non_exhaustive]
pub struct GameError {
    /// Which game of the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: Problem,
}

impl GameError {
    /// Whether the moves seem to start from a position that the text doesn't give, such as a picture.
    pub fn lacks_position(&self) -> bool {
        matches!(self.problem, Problem::Move { position_missing: true, .. })
    }
}

/// What is wrong at some place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// A move can't be played.
    #[non_exhaustive]
    Move {
        /// Its number on the scoresheet.
        number: usize,
        /// Whose it is.
        side: Side,
        /// As it is written.
        text: String,
        /// Why not.
        error: MoveError,
        /// Nothing says what game this is, and its moves look like another kind of draughts.
        kind_unstated: bool,
        /// No position is given, and the moves don't seem to start from the usual one.
        position_missing: bool,
    },
    /// The start position is bad.
    Fen(FenError),
    /// PDN's `GameType` is this one, not 25.
    OtherGame(String),
    /// The field or tag of this name has this value, which it can't have.
    BadValue(String, String),
    /// A RON field of this name is not known.
    UnknownField(String),
    /// A RON field of this name is missing.
    MissingField(String),
    /// RON's syntax is broken at this column.
    Syntax(usize),
    /// The text ends too soon.
    Truncated,
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`, or the other way round.
    UnmatchedBracket,
    /// A variation stands where there is no move for it to replace.
    StrayVariation,
    /// The game has more moves than this, in all its lines.
    TooLong(usize),
    /// Variations lie deeper within one another than this.
    TooDeep(usize),
    /// A comment has more characters than this.
    LongComment(usize),
    /// The game has more tags than this.
    TooManyTags(usize),
    /// A position among the moves is not the one that they lead to.
    OtherPosition,
    /// A position in words says that this side has this many pieces, but lists another number.
    Miscounted(Side, usize),
    /// The move with this number, of this side, is due, and the text goes on with another.
    MissingMove(usize, Side),
}

/// A problem and its line.
pub(super) type Fault = (usize, Problem);

pub(super) fn bad_value(name: &str, value: &str) -> Problem {
    Problem::BadValue(name.to_owned(), super::letters::excerpt(value))
}
