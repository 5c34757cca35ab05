//! A move as it is written, before any position gives it a meaning.

use crate::format::spelling::Spelling;

/// How much a text looks like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `c3-d4`, `cd4`, `e:c5`, `eЗ—f4`.
    Whole,
    /// `22-18`, which may as well be a date or a score.
    Numeric,
    /// The last square alone, as composers write.
    Landing,
    /// Nothing but look-alikes, so it may be a word: `edЗ`, `has`.
    Doubtful,
    /// Meant as a move, but no move can fit: `b6-a9`.
    Broken,
    /// Numbers that only a larger board has: `33-28`.
    Foreign,
}

/// What a text says of one move.
#[derive(Clone, Copy, Debug)]
pub struct MoveText {
    pub spelling: Spelling,
    pub form: Form,
    /// Some letter had to be taken for another, or could not be read.
    pub repaired: bool,
}
