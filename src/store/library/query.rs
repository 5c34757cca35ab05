//! What a search of the library asks for.

use super::booklet::Booklet;
use super::entry::Entry;
use super::pattern::{Pattern, Sought};
use crate::club::openings::Opening;
use crate::rules::{Position, Rules, Side};
use crate::store::Id;
use std::sync::Arc;

/// Which games to list, and in what order. An empty text asks for nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub within: Within,
    /// Each word must be in some tag or comment, in any letter case.
    pub text: String,
    /// A whole name, in any of its spellings. If no one has just that name, any name that holds these words will do.
    pub player: String,
    /// The side that the player had.
    pub side: Option<Side>,
    /// The whole name of the event.
    pub event: String,
    /// The first and the last date. A year alone will do.
    pub since: String,
    pub until: String,
    pub result: ResultFilter,
    /// The game, with any of its options.
    pub game: Option<Rules>,
    pub opening: Option<Opening>,
    /// Must stand somewhere in the game.
    pub position: Option<Position>,
    pub pattern: Option<Pattern>,
    /// The position and the pattern count with colours swapped too.
    pub either_colour: bool,
    /// They count outside the main line too.
    pub in_variations: bool,
    /// Lists the deleted games instead of the others.
    pub deleted: bool,
    pub sort: Column,
    pub reversed: bool,
}

/// The games that are searched.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Within {
    #[default]
    Library,
    Collection(Id),
    File(Arc<Booklet>),
}

/// The result that listed games must have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResultFilter {
    #[default]
    Any,
    Won(Side),
    Drawn,
    Unfinished,
}

/// What the list is sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    /// Last played or imported first. A collection and a file keep their own order.
    #[default]
    Recent,
    White,
    Black,
    Result,
    Event,
    Round,
    Date,
    Opening,
    Moves,
}

impl Query {
    /// The same games, with no filter.
    #[must_use]
    pub fn unfiltered(&self) -> Self {
        Self { within: self.within.clone(), sort: self.sort, reversed: self.reversed, ..Self::default() }
    }

    pub fn has_filter(&self) -> bool {
        *self != self.unfiltered()
    }

    /// All of them must be in a game.
    pub(super) fn sought(&self) -> Vec<Sought> {
        let mut sought = Vec::new();
        sought.extend(self.position.iter().map(|position| Sought::position(position, self.either_colour)));
        sought.extend(self.pattern.iter().map(|pattern| Sought::pattern(pattern, self.either_colour)));
        sought
    }

    /// Where the game has the position or the pattern, as a place in a walk over its tree.
    pub fn place_in(&self, entry: &Entry) -> Option<usize> {
        self.sought().last()?.place_in(entry, self.in_variations)
    }
}
