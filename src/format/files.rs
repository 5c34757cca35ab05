//! Reads and writes whole files of games, in either format.

use super::games::{Broken, Format, Found, ReadOptions, Reading};
use super::{FileError, GameError, pdn, reader, ron_text, save};
use crate::game::Game;
use crate::rules::Rules;
use std::borrow::Borrow;

/// The games of a text, replayed one at a time.
pub struct Games<'a>(Readings<'a>);

impl Iterator for Games<'_> {
    type Item = Result<Game, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.0.next()? {
            Ok(reading) => Some(Ok(reading.game)),
            Err(broken) => Some(Err(broken.error)),
        }
    }
}

/// Reads RON, PDN or games as people write them, whichever `text` is; see [`decode`](super::decode) for a
/// file's bytes.
///
/// `expected` is what the file's name says, and only settles doubt. `rules` is for games that don't
/// name theirs. If it is Russian draughts, a game in numbered squares that fits only English or only International
/// draughts is read as that.
pub fn read_games(text: &str, expected: Option<Format>, rules: Rules) -> Result<Games<'_>, FileError> {
    read_with(text, ReadOptions { expected, rules, ..ReadOptions::default() }).map(Games)
}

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
        let found = save::read(text)?.map(|(game, end)| (without_warnings(game), end));
        return Ok(Readings { found: Box::new(found), bytes_read: 0 });
    }
    let mut found = reader::read(text, options).peekable();
    if found.peek().is_none() {
        return Err(FileError::WrongKind);
    }
    Ok(Readings { found: Box::new(found), bytes_read: 0 })
}

/// A game from a save as a reading. Saves are read strictly, so nothing in them is repaired or guessed.
fn without_warnings(game: Result<Game, GameError>) -> Result<Reading, Broken> {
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
            for game in games {
                pdn::write(game.borrow(), format == Format::PdnWithX, &mut text);
            }
            text
        }
    }
}
