//! RON saves: a version, and one game or many.

mod saved;

use super::error::Fault;
use super::{FileError, GameError, Problem, ron_text};
use crate::game::Game;
use saved::SavedGame;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::collections::VecDeque;
use std::fmt;

const VERSION: u32 = 1;
/// Down to a game's lines, each of which then takes one line of text.
const LAYOUT_DEPTH: usize = 4;
/// What stands before and after the games of a file that we wrote.
pub const HEAD: &str = "(\n  version: 1,\n  games: [\n";
pub const TAIL: &str = "  ],\n)\n";

#[derive(Serialize)]
struct SavedFile {
    version: u32,
    games: Vec<SavedGame>,
}

pub fn write(games: impl IntoIterator<Item = impl Borrow<Game>>) -> String {
    let games = games.into_iter().map(|game| SavedGame::from(game.borrow())).collect();
    ron_text::write(&SavedFile { version: VERSION, games }, LAYOUT_DEPTH)
}

/// Each game or its fault, with about as many bytes as the text has up to there.
pub fn read(text: &str) -> Result<impl Iterator<Item = (Result<Game, GameError>, usize)>, FileError> {
    ron_text::check_version(text, VERSION)?;
    let mut place = Place { rest: text, line: 1 };
    Ok(Parsed::new(text)?.zip(1..).map(move |(saved, game)| {
        let replayed = saved.and_then(|saved| {
            place.go_to(&saved.id);
            saved.replay(&mut place)
        });
        (replayed.map_err(|(line, problem)| GameError { game, line, problem }), text.len() - place.rest.len())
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

fn parse_whole(text: &str) -> Result<Vec<Result<SavedGame, Fault>>, FileError> {
    let mut games = Vec::new();
    let damage = ron_text::options().from_str_seed(text, Collector(&mut games)).err();
    let damage = damage.map(|error| ron_text::fault(&error, text));
    match damage {
        Some((_, Problem::UnknownField(_) | Problem::MissingField(_))) if !text.contains("games") => {
            return Err(FileError::WrongKind);
        }
        Some(_) if !text.contains("games") && !ron_text::looks_like_ron(text) => return Err(FileError::WrongKind),
        _ => {}
    }
    let later = damage.as_ref().map(|(line, _)| games_after(text, *line)).unwrap_or_default();
    if let Some((line, problem)) = damage.clone().filter(|_| games.is_empty() && later.is_empty()) {
        return Err(FileError::Damaged(line, problem));
    }
    Ok(games.into_iter().map(Ok).chain(damage.map(Err)).chain(later).collect())
}

/// The games that begin after line `damaged`, found by the way that we lay a file out.
fn games_after(text: &str, damaged: usize) -> Vec<Result<SavedGame, Fault>> {
    let lines: Vec<_> = text.lines().collect();
    let starts: Vec<_> = (damaged..lines.len()).filter(|&index| lines[index].trim_end() == "    (").collect();
    let read = |(&start, &next): (&usize, &usize)| {
        let end = (start..next).find(|&index| lines[index].starts_with("    )")).map_or(next, |index| index + 1);
        let game = lines[start..end].join("\n");
        ron_text::options().from_str(game.trim_end_matches([',', ' '])).map_err(|error| {
            let (line, problem) = ron_text::fault(&error, &game);
            (start + line, problem)
        })
    };
    starts.iter().zip(starts.iter().skip(1).chain([&lines.len()])).map(read).collect()
}

/// Follows the games through the text, since the parser keeps no line numbers.
struct Place<'a> {
    rest: &'a str,
    line: usize,
}

impl Place<'_> {
    /// Moves on to `value`, if that comes soon, and gives its line.
    fn go_to(&mut self, value: &str) -> usize {
        const SOON: usize = 1 << 16;
        let near = &self.rest[..self.rest.floor_char_boundary(SOON + value.len())];
        let (passed, rest) = self.rest.split_at(near.find(value).unwrap_or(0));
        (self.line, self.rest) = (self.line + passed.matches('\n').count(), rest);
        self.line
    }
}

/// Keeps the games that come before any damage.
struct Collector<'a>(&'a mut Vec<SavedGame>);

struct GameList<'a>(&'a mut Vec<SavedGame>);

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
        let (mut version, mut games) = (None::<u32>, None);
        while let Some(field) = map.next_key()? {
            match field {
                Field::Version => version = Some(map.next_value()?),
                Field::Games => games = Some(map.next_value_seed(GameList(self.0))?),
            }
        }
        version.ok_or(de::Error::missing_field("version")).and(games.ok_or(de::Error::missing_field("games")))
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
