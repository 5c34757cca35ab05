//! The puzzles that ship.

mod likeness;
mod theme;

pub use likeness::Likeness;
pub use theme::Theme;

use super::exercise::Exercise;
use crate::format::{read_fen, read_move, write_fen};
use crate::rules::{Move, Position, Rules};
use std::sync::LazyLock;

/// A puzzle's rating is this, and more for its level and for each ply of its solution.
const BASE_RATING: i32 = 250;
const RATING_A_LEVEL: i32 = 170;
const RATING_A_PLY: i32 = 25;
/// A solution that is longer than this many plies is no harder to find.
const MOST_RATED_PLIES: usize = 11;

/// A position with one right line to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// It depends only on the position, so that players' progress survives a new set of puzzles.
    pub id: String,
    pub start: Position,
    /// Both sides' moves. The solver has the first and the last, but give-away ends with the other side's capture.
    pub solution: Vec<Move>,
    /// The weakest level that solves it.
    pub difficulty: u8,
    /// They are stored, because finding them all would take seconds.
    pub themes: Vec<Theme>,
}

/// What the solver plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    Draw,
}

/// The puzzles that ship with the program.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../assets/puzzles/puzzles.tsv").lines();
        lines
            .map(|line| Puzzle::read(line).unwrap_or_else(|| panic!("an embedded puzzle is not valid: {line}")))
            .collect()
    });
    &PUZZLES
}

/// Those of one game, whichever of its rule sets they have.
pub fn puzzles_of(rules: Rules) -> impl DoubleEndedIterator<Item = &'static Puzzle> {
    puzzles().iter().filter(move |puzzle| puzzle.start.rules().game() == rules.game())
}

fn id_of(start: &Position) -> String {
    let position = format!("{} {}", start.rules(), write_fen(start));
    format!("{:08x}", crc32fast::hash(position.as_bytes()))
}

impl Puzzle {
    /// A puzzle with the themes that its solution shows. Its difficulty is still to be measured.
    pub fn new(start: Position, solution: Vec<Move>, goal: Goal) -> Self {
        let themes = theme::find(&start, &solution, goal);
        Self { id: id_of(&start), start, solution, difficulty: 0, themes }
    }

    /// Reads what [`write`](Self::write) writes.
    pub fn read(line: &str) -> Option<Self> {
        let [rules, fen, moves, difficulty, themes] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let start = read_fen(fen, Rules::from_name(rules)?).ok()?;
        let mut position = start;
        let mut solution = Vec::new();
        for text in moves.split(' ') {
            let mv = read_move(text, &position).ok()?;
            position = position.after(&mv);
            solution.push(mv);
        }
        let themes = themes.split_whitespace().map(Theme::from_name).collect::<Option<_>>()?;
        Some(Self { id: id_of(&start), start, solution, difficulty: difficulty.parse().ok()?, themes })
    }

    /// The rules, FEN, solution, difficulty and themes, with tabs between.
    pub fn write(&self) -> String {
        let moves: Vec<_> = self.solution.iter().map(Move::to_string).collect();
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.name()).collect();
        let fen = write_fen(&self.start);
        format!("{}\t{fen}\t{}\t{}\t{}", self.start.rules(), moves.join(" "), self.difficulty, themes.join(" "))
    }

    pub fn goal(&self) -> Goal {
        if self.has(Theme::SavingDraw) { Goal::Draw } else { Goal::Win }
    }

    pub fn has(&self, theme: Theme) -> bool {
        self.themes.contains(&theme)
    }

    /// Its difficulty, on the scale of players' puzzle ratings.
    pub fn rating(&self) -> i32 {
        let plies = self.solution.len().min(MOST_RATED_PLIES) as i32;
        BASE_RATING + RATING_A_LEVEL * i32::from(self.difficulty) + RATING_A_PLY * plies
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::of_line(self.start, &self.solution)
    }
}
