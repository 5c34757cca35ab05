//! The formats of files of games, and what reading a game takes and gives.

use super::{Encoding, GameError, Warning};
use crate::game::Game;
use crate::rules::{Position, Rules};
use std::path::Path;

/// The most bytes that the programs read as one file of games: about half a million of them.
pub const LARGEST_FILE: u64 = 512 << 20;

/// A way of writing games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own saves.
    Ron,
    /// PDN 3.0, with `:` in captures as the standard asks for Russian draughts.
    Pdn,
    /// PDN with `x` in captures, for readers that know no other.
    PdnWithX,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Ron, Self::Pdn].into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// Its usual extension, without the dot.
    pub fn extension(self) -> &'static str {
        if self == Self::Ron { "ron" } else { "pdn" }
    }
}

/// What is known about a text, apart from what it says.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// What the file's name says. It only settles doubt.
    pub expected: Option<Format>,
    /// For games that don't name theirs.
    pub rules: Rules,
    /// The user has asked for those rules, so no others are tried for a game in numbered squares.
    pub keeps_rules: bool,
    /// For games that give no position. The moves decide whose turn it is.
    pub start: Option<Position>,
    /// What the text was decoded from, on which a game's id can depend.
    pub encoding: Option<Encoding>,
}

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// In the order of their lines.
    pub warnings: Vec<Warning>,
    /// What version 0.1 made of the same text, if that was something else.
    #[doc(hidden)]
    pub former: Option<FormerReading>,
}

/// The game that version 0.1 made of a text, by which the library knows that it has the text already.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormerReading {
    /// The fingerprint of that game.
    pub fingerprint: u64,
    /// Whether that version missed the start position. What it made is then a sound game, which another text may really
    /// hold.
    pub had_other_start: bool,
}

/// A game that can't be read to its end.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Broken {
    /// Where it breaks, and why.
    pub error: GameError,
    /// The game as far as that, with the rest of its text in a comment.
    pub partial: Option<Box<Reading>>,
}

/// A game or its fault, and the number of bytes of the text up to its end.
pub(super) type Found = (Result<Reading, Broken>, usize);
