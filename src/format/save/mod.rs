//! RON saves: a version, and one game or many.

mod locator;
mod saved;

use super::error::Fault;
use super::{FileError, GameError, Problem, ron_text};
use crate::game::Game;
use locator::Locator;
use saved::SavedGame;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::collections::VecDeque;
use std::fmt;

/// The version of the format that is written, and the newest that can be read.
const VERSION: u32 = 1;
/// Down to a game's lines, each of which then takes one line of text.
const LAYOUT_DEPTH: usize = 4;
/// What stands before the games of a file that we wrote.
pub const HEAD: &str = "(\n  version: 1,\n  games: [\n";
/// What stands after them.
pub const TAIL: &str = "  ],\n)\n";

/// A whole save, as it is written.
#[derive(Serialize)]
struct SavedFile {
    version: u32,
    games: Vec<SavedGame>,
}

/// The text of a save that holds `games`.
pub fn write(games: impl IntoIterator<Item = impl Borrow<Game>>) -> String {
    let games = games.into_iter().map(|game| SavedGame::from(game.borrow())).collect();
    ron_text::write(&SavedFile { version: VERSION, games }, LAYOUT_DEPTH)
}

/// Each game or its fault, with about as many bytes as the text has up to there.
pub fn read(text: &str) -> Result<impl Iterator<Item = (Result<Game, GameError>, usize)>, FileError> {
    ron_text::check_version(text, VERSION)?;
    let mut locator = Locator::new(text);
    Ok(Parsed::new(text)?.zip(1..).map(move |(saved, number)| {
        let rules = saved.as_ref().ok().and_then(SavedGame::rules).unwrap_or_default();
        let replayed = saved.and_then(|saved| {
            locator.go_to(&saved.id);
            saved.replay(&mut locator)
        });
        let game = replayed.map_err(|(line, problem)| GameError { game: number, line, problem, rules });
        (game, text.len() - locator.bytes_left())
    }))
}

/// Parses one game at a time for as long as the text is laid out as we write it, so that reading a large
/// file can be stopped. Anything else is parsed whole.
struct Parsed<'a> {
    text: &'a str,
    /// The text after the games that were parsed singly, until that way ends.
    rest: Option<&'a str>,
    parsed_singly: usize,
    waiting: VecDeque<Result<SavedGame, Fault>>,
}

impl<'a> Parsed<'a> {
    fn new(text: &'a str) -> Result<Self, FileError> {
        Ok(match text.strip_prefix(HEAD).and_then(parse_one) {
            Some((first, rest)) => Self { text, rest: Some(rest), parsed_singly: 1, waiting: [Ok(first)].into() },
            None => Self { text, rest: None, parsed_singly: 0, waiting: parse_whole(text)?.into() },
        })
    }
}

impl Iterator for Parsed<'_> {
    type Item = Result<SavedGame, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(game) = self.waiting.pop_front() {
            return Some(game);
        }
        let rest = self.rest.take()?;
        if let Some((game, rest)) = parse_one(rest) {
            self.rest = Some(rest);
            self.parsed_singly += 1;
            return Some(Ok(game));
        }
        if rest.trim_end() != TAIL.trim_end() {
            // That fails only where no game at all can be parsed.
            self.waiting.extend(parse_whole(self.text).ok()?.into_iter().skip(self.parsed_singly));
        }
        self.waiting.pop_front()
    }
}

/// The game that `text` begins with, and the text after it.
fn parse_one(text: &str) -> Option<(SavedGame, &str)> {
    if !text.starts_with("    (\n") {
        return None;
    }
    let mut parser = ron::Deserializer::from_str_with_options(text, &ron_text::options()).ok()?;
    let game = SavedGame::deserialize(&mut parser).ok()?;
    Some((game, parser.remainder().strip_prefix(",\n")?))
}

/// Parses all the games at once. After any damage it goes on with the games that it can still find.
fn parse_whole(text: &str) -> Result<Vec<Result<SavedGame, Fault>>, FileError> {
    let mut sound = Vec::new();
    let parsed = ron_text::options().from_str_seed(text, Collector(&mut sound));
    let mut games: Vec<_> = sound.into_iter().map(Ok).collect();
    let Err(error) = parsed else { return Ok(games) };
    let (line, problem) = ron_text::fault(&error, text);
    let has_other_fields = matches!(problem, Problem::UnknownField(_) | Problem::MissingField(_));
    if !text.contains("games") && (has_other_fields || !ron_text::looks_like_ron(text)) {
        return Err(FileError::WrongKind);
    }
    let later = games_after(text, line);
    if games.is_empty() && later.is_empty() {
        return Err(FileError::Damaged(line, problem));
    }
    games.push(Err((line, problem)));
    games.extend(later);
    Ok(games)
}

/// The games that begin after line `damaged`, found by the way that we lay a file out.
fn games_after(text: &str, damaged: usize) -> Vec<Result<SavedGame, Fault>> {
    let lines: Vec<_> = text.lines().collect();
    let starts: Vec<_> = (damaged..lines.len()).filter(|&index| lines[index].trim_end() == "    (").collect();
    let mut games = Vec::new();
    for (place, &start) in starts.iter().enumerate() {
        let next = starts.get(place + 1).copied().unwrap_or(lines.len());
        let end = (start..next).find(|&index| lines[index].starts_with("    )")).map_or(next, |index| index + 1);
        let game = lines[start..end].join("\n");
        let parsed = ron_text::options().from_str(game.trim_end_matches([',', ' ']));
        games.push(parsed.map_err(|error| {
            let (line, problem) = ron_text::fault(&error, &game);
            (start + line, problem)
        }));
    }
    games
}

/// Parses a whole save into a list that outlives an error, so that the games before any damage are kept.
struct Collector<'a>(&'a mut Vec<SavedGame>);

/// Parses a save's list of games, for a [`Collector`].
struct GameList<'a>(&'a mut Vec<SavedGame>);

/// The fields of a save.
#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    Games,
}

impl<'de> DeserializeSeed<'de> for Collector<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("", &["version", "games"], self)
    }
}

impl<'de> Visitor<'de> for Collector<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a version and games")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut has_version = false;
        let mut has_games = false;
        while let Some(field) = map.next_key()? {
            match field {
                Field::Version => {
                    map.next_value::<u32>()?;
                    has_version = true;
                }
                Field::Games => {
                    map.next_value_seed(GameList(self.0))?;
                    has_games = true;
                }
            }
        }
        if !has_version {
            return Err(de::Error::missing_field("version"));
        }
        if !has_games {
            return Err(de::Error::missing_field("games"));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for GameList<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for GameList<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(game) = list.next_element()? {
            self.0.push(game);
        }
        Ok(())
    }
}
