//! A move as it is written, before any position gives it a meaning.

use crate::format::spelling::{Place, Spelling};
use crate::rules::Rules;
use crate::rules::geometry::Geometry;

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
    /// Numbers that only the 10×10 board has: `33-28`.
    LargeBoard,
}

/// What a text says of one move.
#[derive(Clone, Copy, Debug)]
pub struct MoveText {
    /// The board is not known yet, so a number stands here as the square that it is on the 10×10 one.
    pub spelling: Spelling,
    pub form: Form,
    /// Some letter had to be taken for another, or could not be read.
    pub repaired: bool,
}

impl MoveText {
    /// Whether its squares are numbers.
    pub fn is_numeric(&self) -> bool {
        matches!(self.form, Form::Numeric | Form::LargeBoard)
    }

    /// What it says of a move under `rules`. `None` if that game has no such squares, or does not write them so.
    pub fn spelling_in(&self, rules: Rules) -> Option<Spelling> {
        if !self.is_numeric() {
            return (self.form != Form::Broken && rules.notation().has_names()).then_some(self.spelling);
        }
        let mut spelling = Spelling::default();
        spelling.capture_sign = self.spelling.capture_sign;
        for place in self.spelling.places() {
            let number = Geometry::Ten.number_of(place.square()?)?;
            spelling.push(Place::from(rules.numbered_square(number.into())?))?;
        }
        Some(spelling)
    }
}
