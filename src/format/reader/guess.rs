//! One reading of the items so far.

use super::costs::Cost;
use super::spots::{Numbering, SpotId};

/// What the last move was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Main,
    /// A variation without brackets, which has come this far.
    Aside(SpotId),
    /// A variation that can't be played, and is kept as text.
    Lost,
}

/// One way to read the items so far, and its cost.
#[derive(Clone, Copy)]
pub struct Guess {
    /// Where its line starts, and where that has come to.
    pub anchor: SpotId,
    pub main: SpotId,
    pub track: Track,
    /// Prose only spoke of the last item.
    pub after_mention: bool,
    /// The number of a move that claims to be the main line's next but was put elsewhere, until another fills the place.
    pub owed: Option<u32>,
    pub numbering: Numbering,
    pub cost: Cost,
    /// The last item that fits several moves, and whether another of them did just as well.
    pub ambiguous: Option<usize>,
    pub is_tied: bool,
    /// Its last step.
    pub step: Option<usize>,
}

impl Guess {
    pub fn new(anchor: SpotId, numbering: Numbering, cost: Cost) -> Self {
        Self {
            anchor,
            main: anchor,
            track: Track::Main,
            after_mention: false,
            owed: None,
            numbering,
            cost,
            ambiguous: None,
            is_tied: false,
            step: None,
        }
    }

    /// Whether the main line lacks a move that the text has claimed.
    pub fn is_owing(&self) -> bool {
        self.owed.is_some()
    }

    /// Whether its main line has a move.
    pub fn has_started(&self) -> bool {
        self.main != self.anchor
    }

    /// The spot after the last move that was played.
    pub fn current(&self) -> SpotId {
        match self.track {
            Track::Aside(spot) => spot,
            _ => self.main,
        }
    }
}

/// What an item was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Main(SpotId),
    /// The first move of a variation without brackets, or a later one.
    Branch(SpotId),
    Aside(SpotId),
    Text,
    /// What looked like a reply opens a variation.
    Bracket,
    Checked,
}

/// What the user is told about an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Misnumbered,
    StartsLate,
    PlacedByNumber,
    Unplaced,
}

/// What a guess made of one item. Steps are kept in one log, and each points at the one before.
#[derive(Clone, Copy)]
pub struct Step {
    pub previous: Option<usize>,
    pub placing: Placing,
    /// A forced reply was put in before the move.
    pub after_supplied: bool,
    pub remark: Option<Remark>,
}

/// A guess that has taken one more item, and the step by which it did.
#[derive(Clone, Copy)]
pub struct Offer {
    pub guess: Guess,
    pub step: Step,
}
