//! Keeps a game's review in a file beside it.
//!
//! Only what the searches found is stored. Verdicts and reasons are made again from that, so they come in the user's
//! language, and a better coach needs no new format.

use super::StoreError;
use crate::coach::review::{AddedLine, Choice, Effort};
use crate::disk::{self, Cause, Home};
use crate::engine::{Line, Score};
use crate::format::{self, FileError, LARGEST_FILE, read_line, ron_text, write_fen, write_line};
use crate::game::GameId;
use crate::rules::Position;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
/// Each move of the game takes one line of the file.
const LAYOUT_DEPTH: usize = 2;

/// A review as it is kept.
pub struct KeptReview {
    pub effort: Effort,
    /// One for each move of the main line, as it was when it was reviewed.
    pub choices: Vec<Choice>,
    pub added_lines: Vec<AddedLine>,
}

/// The file of a kept review.
#[derive(Serialize, Deserialize)]
struct SavedReview {
    version: u32,
    rules: String,
    start: String,
    effort: String,
    moves: Vec<SavedChoice>,
    added_lines: Vec<SavedAddedLine>,
}

/// The searches of one move: the line that was played, and the best other one.
#[derive(Serialize, Deserialize)]
struct SavedChoice {
    played: SavedLine,
    other: Option<SavedLine>,
}

/// A line and its score.
#[derive(Serialize, Deserialize)]
struct SavedLine {
    /// In hundredths of a man, for the side that moves first.
    score: i32,
    moves: String,
}

/// A variation that a review has added to the game.
#[derive(Serialize, Deserialize)]
struct SavedAddedLine {
    place: usize,
    moves: String,
}

pub(super) fn path_of(home: &Home, id: GameId) -> PathBuf {
    home.reviews().join(format!("{id}.ron"))
}

fn read(path: &Path) -> Result<Option<SavedReview>, StoreError> {
    let bytes = match disk::read(path, LARGEST_FILE) {
        Err(error) if error.cause == Cause::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let saved = format::decode(bytes).and_then(|text| ron_text::read(&text, VERSION));
    saved.map(Some).map_err(|error| StoreError::File(path.to_owned(), error))
}

impl SavedLine {
    fn of(line: &Line) -> Self {
        Self { score: line.score.hundredths(), moves: write_line(&line.moves) }
    }

    fn read(&self, position: Position) -> Option<Line> {
        let moves = read_line(&self.moves, position).ok()?;
        (!moves.is_empty()).then(|| Line { moves, score: Score::new(self.score) })
    }
}

impl SavedChoice {
    fn read(&self, position: Position) -> Option<Choice> {
        let other = match &self.other {
            Some(other) => Some(other.read(position)?),
            None => None,
        };
        Some(Choice { played: self.played.read(position)?, other })
    }
}

impl KeptReview {
    /// `None` if the game has none. A review is kept only as far as its moves can be played.
    pub fn load(home: &Home, id: GameId, start: &Position) -> Result<Option<Self>, StoreError> {
        let Some(saved) = read(&path_of(home, id))? else { return Ok(None) };
        if saved.rules != start.rules().name() || saved.start != write_fen(start) {
            return Ok(None);
        }
        let mut positions = vec![*start];
        let mut choices = Vec::new();
        for (place, saved) in saved.moves.iter().enumerate() {
            let Some(choice) = saved.read(positions[place]) else { break };
            positions.push(positions[place].after(&choice.played.moves[0]));
            choices.push(choice);
        }
        let mut added_lines = Vec::new();
        for SavedAddedLine { place, moves } in saved.added_lines {
            if let Some(moves) = positions.get(place).and_then(|&position| read_line(&moves, position).ok()) {
                added_lines.push(AddedLine { place, moves });
            }
        }
        let effort = Effort::NAMED.into_iter().find(|effort| effort.name() == saved.effort).unwrap_or_default();
        Ok(Some(Self { effort, choices, added_lines }))
    }

    /// Replaces the game's earlier review, unless a newer version of the program wrote that.
    pub fn save(&self, home: &Home, id: GameId, start: &Position) -> Result<(), StoreError> {
        let path = path_of(home, id);
        if let Err(newer @ StoreError::File(_, FileError::Newer(_))) = read(&path) {
            return Err(newer);
        }
        let of_choice = |choice: &Choice| SavedChoice {
            played: SavedLine::of(&choice.played),
            other: choice.other.as_ref().map(SavedLine::of),
        };
        let of_added = |line: &AddedLine| SavedAddedLine { place: line.place, moves: write_line(&line.moves) };
        let saved = SavedReview {
            version: VERSION,
            rules: start.rules().name().to_owned(),
            start: write_fen(start),
            effort: self.effort.name().to_owned(),
            moves: self.choices.iter().map(of_choice).collect(),
            added_lines: self.added_lines.iter().map(of_added).collect(),
        };
        Ok(Home::write(&path, ron_text::write(&saved, LAYOUT_DEPTH).as_bytes())?)
    }
}
