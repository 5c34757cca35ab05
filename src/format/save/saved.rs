//! A game as version 1 stores it. These types are the format: change them only with a new version.

use super::locator::Locator;
use crate::format::error::{Fault, bad_value};
use crate::format::limits::MOST_MOVES;
use crate::format::lines::{self, WrittenLine, WrittenMove};
use crate::format::pdn::{comment, read_result};
use crate::format::{Problem, read_fen, write_fen};
use crate::game::{Clocks, Game, GameId, Mark, NodeId, Notes, Outcome, Player, Reason, Shape, Tree};
use crate::rules::{Position, Rules};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// An invisible separator. After the last one in a comment come PDN's commands, so they need no field of their own.
const BEFORE_COMMANDS: char = '\u{2063}';

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One game of a save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub id: String,
    rules: String,
    #[serde(default)]
    white: SavedPlayer,
    #[serde(default)]
    black: SavedPlayer,
    #[serde(default, skip_serializing_if = "is_default")]
    event: String,
    #[serde(default, skip_serializing_if = "is_default")]
    date: String,
    #[serde(default, skip_serializing_if = "is_default")]
    tags: Vec<(String, String)>,
    /// A FEN; empty for the usual start.
    #[serde(default)]
    start: String,
    /// Only a result that was stated. One that the rules give is found by replay.
    #[serde(default, skip_serializing_if = "is_default")]
    result: String,
    #[serde(default, skip_serializing_if = "is_default")]
    reason: String,
    #[serde(default, skip_serializing_if = "is_default")]
    clocks: Option<SavedClocks>,
    lines: Vec<SavedLine>,
}

/// A player's name, and the level if it is the computer.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedPlayer {
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    level: Option<u8>,
}

/// The time control, and the time that each side has left.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedClocks {
    base_ms: u32,
    increment_ms: u32,
    white_ms: u32,
    black_ms: u32,
}

/// The main line or one variation. Lines are stored flat, so that deep variations need no deep nesting.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedLine {
    /// The line that this one leaves, counting from 0 for the main line, which has none.
    #[serde(default, skip_serializing_if = "is_default")]
    from: Option<usize>,
    /// How many of that line's moves come first.
    #[serde(default, skip_serializing_if = "is_default")]
    after: Option<usize>,
    moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<SavedNotes>,
}

/// The notes of one move of a line.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedNotes {
    /// The move of the line, from 1. In the main line, 0 is the start position.
    at: usize,
    #[serde(skip_serializing_if = "is_default")]
    intro: String,
    #[serde(skip_serializing_if = "is_default")]
    marks: String,
    #[serde(skip_serializing_if = "is_default")]
    comment: String,
    #[serde(skip_serializing_if = "is_default")]
    shapes: String,
}

/// The items with spaces between them.
fn spaced(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for item in items {
        let separator = if text.is_empty() { "" } else { " " };
        let _ = write!(text, "{separator}{item}");
    }
    text
}

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let player = |player: &Player| SavedPlayer { name: player.name.trim().to_owned(), level: player.level };
        Self {
            id: game.id.to_string(),
            rules: game.rules().name().to_owned(),
            white: player(&game.white),
            black: player(&game.black),
            event: game.event.trim().to_owned(),
            date: game.date.trim().to_owned(),
            tags: game.tags.clone(),
            start: write_fen(game.tree.start()),
            result: game.declared.map_or("", |outcome| Outcome::text(Some(outcome))).to_owned(),
            reason: game.declared.and_then(|outcome| outcome.reason).map_or("", Reason::name).to_owned(),
            clocks: game.clocks.map(|Clocks { milliseconds: [base_ms, increment_ms, white_ms, black_ms] }| {
                SavedClocks { base_ms, increment_ms, white_ms, black_ms }
            }),
            lines: flatten(&game.tree),
        }
    }
}

/// A comment as it is stored, with PDN's commands after it.
fn comment_with_commands(notes: &Notes) -> String {
    let comment = notes.comment.trim();
    if notes.commands.is_empty() && !comment.contains(BEFORE_COMMANDS) {
        return comment.to_owned();
    }
    format!("{comment}{BEFORE_COMMANDS}{}", notes.commands)
}

/// A line that is still to be stored. `from` and `after` are as in [`SavedLine`].
struct Waiting {
    first: NodeId,
    from: Option<usize>,
    after: Option<usize>,
}

/// All the lines of a tree, each after the line that it leaves.
fn flatten(tree: &Tree) -> Vec<SavedLine> {
    let mut lines = Vec::new();
    let mut waiting = VecDeque::from([Waiting { first: Tree::ROOT, from: None, after: None }]);
    while let Some(Waiting { first, from, after }) = waiting.pop_front() {
        let nodes: Vec<_> = std::iter::once(first).chain(tree.line_after(first)).collect();
        // The main line begins with the start position, and a variation with its first move.
        let first_number = if first == Tree::ROOT { 0 } else { 1 };
        let mut notes = Vec::new();
        for (&node, at) in nodes.iter().zip(first_number..) {
            for variation in tree.variations(node) {
                waiting.push_back(Waiting { first: variation, from: Some(lines.len()), after: Some(at) });
            }
            if !tree.notes(node).is_empty() {
                notes.push(SavedNotes::of(tree.notes(node), at));
            }
        }
        let moves = spaced(nodes.iter().filter_map(|&node| tree.last_move(node)));
        lines.push(SavedLine { from, after, moves, notes });
    }
    lines
}

impl SavedGame {
    /// `None` if it names none that this release knows.
    pub(super) fn rules(&self) -> Option<Rules> {
        Rules::from_name(&self.rules)
    }

    /// Checks every field and plays every move. `locator` finds the line of any fault.
    pub(super) fn replay(self, locator: &mut Locator) -> Result<Game, Fault> {
        let mut bad = |name: &str, value: &str| (locator.go_to(value), bad_value(name, value));
        let id = GameId::from_text(&self.id).ok_or_else(|| bad("id", &self.id))?;
        let rules = self.rules().ok_or_else(|| bad("rules", &self.rules))?;
        let result = if self.result.is_empty() { Some(None) } else { read_result(&self.result) };
        let mut declared = result.ok_or_else(|| bad("result", &self.result))?;
        if let Some(outcome) = &mut declared
            && !self.reason.is_empty()
        {
            outcome.reason = Some(Reason::from_name(&self.reason).ok_or_else(|| bad("reason", &self.reason))?);
        }
        let white = Player { name: self.white.name, level: self.white.level };
        let black = Player { name: self.black.name, level: self.black.level };
        let start = match self.start.as_str() {
            "" => Position::start(rules),
            fen => read_fen(fen, rules).map_err(|error| (locator.go_to(fen), Problem::Fen(error)))?,
        };
        let clocks =
            self.clocks.map(|it| Clocks { milliseconds: [it.base_ms, it.increment_ms, it.white_ms, it.black_ms] });
        let tree = grow(start, &self.lines, locator)?;
        Ok(Game { id, tree, white, black, event: self.event, date: self.date, tags: self.tags, declared, clocks })
    }
}

/// Plays the stored lines into a tree.
fn grow(start: Position, saved: &[SavedLine], locator: &mut Locator) -> Result<Tree, Fault> {
    let mut lines: Vec<WrittenLine> = Vec::new();
    let mut root_notes = Notes::default();
    let mut count = 0;
    for SavedLine { from, after, moves, notes } in saved {
        let line = locator.go_to(moves);
        let bad = |name: &str, value: usize| (line, bad_value(name, &value.to_string()));
        let written = moves.split_whitespace().take(MOST_MOVES + 1).map(|text| WrittenMove { text, line, notes: None });
        let mut written = WrittenLine { leaves: None, moves: written.collect() };
        count += written.moves.len();
        if count > MOST_MOVES {
            return Err((line, Problem::TooLong(MOST_MOVES)));
        }
        if !lines.is_empty() || from.is_some() {
            let from = from.unwrap_or(0);
            let after = after.unwrap_or(0);
            let parent = lines.get(from).ok_or_else(|| bad("from", from))?;
            if after > parent.moves.len() {
                return Err(bad("after", after));
            }
            written.leaves = Some((from, after));
        }
        for saved in notes {
            let target: &mut Notes = if saved.at == 0 && lines.is_empty() {
                &mut root_notes
            } else if (1..=written.moves.len()).contains(&saved.at) {
                written.moves[saved.at - 1].notes.get_or_insert_default()
            } else {
                return Err(bad("at", saved.at));
            };
            target.append(saved.read(start.rules()).map_err(|problem| (line, problem))?);
        }
        lines.push(written);
    }
    let mut tree = lines::replay(start, lines)?;
    *tree.notes_mut(Tree::ROOT) = root_notes;
    Ok(tree)
}

impl SavedNotes {
    fn of(notes: &Notes, at: usize) -> Self {
        Self {
            at,
            intro: notes.intro.trim().to_owned(),
            marks: spaced(&notes.marks),
            comment: comment_with_commands(notes),
            shapes: spaced(&notes.shapes),
        }
    }

    fn read(&self, rules: Rules) -> Result<Notes, Problem> {
        fn each<T>(name: &str, list: &str, read: impl Fn(&str) -> Option<T>) -> Result<Vec<T>, Problem> {
            list.split_whitespace().map(|text| read(text).ok_or_else(|| bad_value(name, text))).collect()
        }
        let parts = self.comment.rsplit_once(BEFORE_COMMANDS).filter(|(_, commands)| comment::are_commands(commands));
        let (comment, commands) = parts.unwrap_or((&self.comment, ""));
        Ok(Notes {
            intro: self.intro.clone(),
            comment: comment.to_owned(),
            commands: commands.to_owned(),
            marks: each("marks", &self.marks, Mark::from_text)?,
            shapes: each("shapes", &self.shapes, |text| Shape::read(text, rules))?,
        })
    }
}
