//! Why a file, or one game in it, can't be read.

use super::letters::{excerpt, side_name};
use super::{FenError, MoveError};
use crate::rules::{Rules, Side};
use std::fmt;

/// Why no game of a file can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It holds nothing, or only white space.
    #[error("the file is empty")]
    Empty,
    /// It is not text.
    #[error("the file is not text")]
    Binary,
    /// It is text, but of some other kind.
    #[error("the file holds no games, in PDN or as a Shashki save")]
    WrongKind,
    /// A later release wrote it, in this version of the format.
    #[error("the file was written by a newer version of Shashki (format version {0})")]
    Newer(u32),
    /// It is damaged at this line.
    #[error("line {0}: {1}")]
    Damaged(usize, Problem),
    /// It is not in the encoding of this name, which the user gave.
    #[error("the file is not in the encoding {0}")]
    WrongEncoding(&'static str),
}

/// Why one game can't be read. The others are not affected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {problem}")]
#[non_exhaustive]
pub struct GameError {
    /// Which game of the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: Problem,
    /// What the game was read as.
    pub rules: Rules,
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
    /// PDN's `GameType` is this one, which names none of the [`Rules`].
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

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { number, side, text, error, .. } => {
                write!(f, "{}’s move {number}, “{text}”, can’t be played: {error}", side_name(*side))
            }
            Self::Fen(error) => write!(f, "the start position is not valid: {error}"),
            Self::OtherGame(number) => write!(f, "GameType {number} is not a game that Shashki plays"),
            Self::BadValue(name, value) => write!(f, "{name} can’t be “{value}”"),
            Self::UnknownField(name) => write!(f, "there is no field called “{name}”"),
            Self::MissingField(name) => write!(f, "the field “{name}” is missing"),
            Self::Syntax(column) => write!(f, "the text is damaged at column {column}"),
            Self::Truncated => f.write_str("the text ends too soon"),
            Self::UnclosedComment => f.write_str("a comment never ends"),
            Self::UnmatchedBracket => f.write_str("a variation’s bracket has no partner"),
            Self::StrayVariation => f.write_str("a variation stands before any move that it could replace"),
            Self::TooLong(limit) => write!(f, "the game has more than the limit of {limit} moves"),
            Self::TooDeep(limit) => write!(f, "variations are nested more than the limit of {limit} deep"),
            Self::LongComment(limit) => write!(f, "a comment has more than the limit of {limit} characters"),
            Self::TooManyTags(limit) => write!(f, "the game has more than the limit of {limit} tags"),
            Self::OtherPosition => f.write_str("the position given here is not the one that the moves lead to"),
            Self::Miscounted(side, count) => {
                write!(f, "{} is said to have {count} pieces, but the list has another number", side_name(*side))
            }
            Self::MissingMove(number, side) => write!(f, "{}’s move {number} is missing", side_name(*side)),
        }
    }
}

/// The number of a line in a file, and the problem there.
pub(super) type Fault = (usize, Problem);

/// The problem of a field or tag that can't have this value.
pub(super) fn bad_value(name: &str, value: &str) -> Problem {
    Problem::BadValue(name.to_owned(), excerpt(value))
}
