//! Files of games, in either format.

use super::{FileError, GameError, pdn, ron_text, save};
use crate::game::Game;
use crate::rules::Rules;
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
pub struct Games<'a>(Box<dyn Iterator<Item = Result<Game, GameError>> + Send + 'a>);

impl Iterator for Games<'_> {
    type Item = Result<Game, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// Reads RON or PDN, whichever `text` is; see [`decode`](super::decode) for a file's bytes.
///
/// `expected` is what the file's name says, and only settles doubt. `rules` is for games that don't
/// name theirs.
pub fn read_games(text: &str, expected: Option<Format>, rules: Rules) -> Result<Games<'_>, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    let opens_with_tag = text.trim_start().starts_with('[');
    if ron_text::looks_like_ron(text) || (expected == Some(Format::Ron) && !opens_with_tag) {
        return Ok(Games(Box::new(save::read(text)?)));
    }
    let mut games = pdn::read(text, rules).peekable();
    games.peek().ok_or(FileError::WrongKind)?;
    Ok(Games(Box::new(games)))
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
