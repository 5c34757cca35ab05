//! What the reader had to repair, guess or set aside in a game that it did read.

use super::Problem;
use crate::rules::{Move, Side};

/// Something that the user should check against the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line of the file, from 1.
    pub line: usize,
    /// What happened there.
    pub doubt: Doubt,
}

impl Warning {
    pub(super) fn at(line: usize, doubt: Doubt) -> Self {
        Self { line, doubt }
    }
}

/// What a [`Warning`] is about. Each text is an excerpt, as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The first text is damaged, and was read as the second.
    Repaired(String, String),
    /// This forced reply is left out, and was put in.
    Supplied(Move),
    /// The move was played with this number and by this side, though the text says otherwise.
    Misnumbered(String, usize, Side),
    /// The first move has this number, yet no position is given.
    StartsLate(usize),
    /// A variation was kept as a comment, for this reason.
    BadVariation(Problem),
    /// These moves fit nowhere, and were kept as a comment.
    Unplaced(String),
    /// This is written like moves or a position, but belongs to no game.
    Skipped(String),
    /// Only its number shows where this variation begins.
    PlacedByNumber(String),
    /// From here the text could also be read another way.
    Unsure(String),
    /// The moves stand in columns, and were put in the order of their numbers.
    Columns,
    /// This was read as a flying start.
    Flight(String),
    /// All the moves stand in brackets, and the first of those were taken as the game.
    OnlyInBrackets,
    /// These squares may be a position, which was not understood.
    UnreadPosition(String),
    /// Nothing says what game this is, so its rules were found from its numbered squares.
    GuessedRules,
}
