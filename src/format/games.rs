//! Files of games, in either format.

use super::{Encoding, FileError, GameError, Warning, pdn, reader, ron_text, save};
use crate::game::Game;
use crate::rules::{Position, Rules};
use std::borrow::Borrow;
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

/// The games of a text, replayed one at a time.
pub struct Games<'a>(Readings<'a>);

impl Iterator for Games<'_> {
    type Item = Result<Game, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.map(|reading| reading.game).map_err(|broken| broken.error))
    }
}

/// Reads RON, PDN or games as people write them, whichever `text` is; see [`decode`](super::decode) for a
/// file's bytes.
///
/// `expected` is what the file's name says, and only settles doubt. `rules` is for games that don't
/// name theirs.
pub fn read_games(text: &str, expected: Option<Format>, rules: Rules) -> Result<Games<'_>, FileError> {
    read_with(text, ReadOptions { expected, rules, ..ReadOptions::default() }).map(Games)
}

/// What is known about a text, apart from what it says.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// What the file's name says. It only settles doubt.
    pub expected: Option<Format>,
    /// For games that don't name theirs.
    pub rules: Rules,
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
    pub fingerprint: u64,
    /// It missed the position. What it made is then a sound game, which another text may really hold.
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

/// The games of a text with their warnings, replayed one at a time.
pub struct Readings<'a> {
    found: Box<dyn Iterator<Item = Found> + Send + 'a>,
    bytes_read: usize,
}

impl Readings<'_> {
    /// How much of the text the games so far have taken.
    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }
}

impl Iterator for Readings<'_> {
    type Item = Result<Reading, Broken>;

    fn next(&mut self) -> Option<Self::Item> {
        let (reading, end) = self.found.next()?;
        self.bytes_read = end;
        Some(reading)
    }
}

/// As [`read_games`], with warnings, and with what can be saved of a broken game.
pub fn read_with(text: &str, options: ReadOptions) -> Result<Readings<'_>, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    let opens_with_tag = text.trim_start().starts_with('[');
    if ron_text::looks_like_ron(text) || (options.expected == Some(Format::Ron) && !opens_with_tag) {
        let found = save::read(text)?.map(|(game, end)| (unremarked(game), end));
        return Ok(Readings { found: Box::new(found), bytes_read: 0 });
    }
    let mut found = reader::read(text, options).peekable();
    found.peek().ok_or(FileError::WrongKind)?;
    Ok(Readings { found: Box::new(found), bytes_read: 0 })
}

fn unremarked(game: Result<Game, GameError>) -> Result<Reading, Broken> {
    match game {
        Ok(game) => Ok(Reading { game, warnings: Vec::new(), former: None }),
        Err(error) => Err(Broken { error, partial: None }),
    }
}

/// Writes any number of games as one file.
pub fn write_games(games: impl IntoIterator<Item = impl Borrow<Game>>, format: Format) -> String {
    match format {
        Format::Ron => save::write(games),
        Format::Pdn | Format::PdnWithX => {
            let mut text = String::new();
            games.into_iter().for_each(|game| pdn::write(game.borrow(), format == Format::PdnWithX, &mut text));
            text
        }
    }
}
