//! Each learner's repertoire, and when each of its lines is to be trained again.

use crate::club::repertoire::{Line, Repertoire};
use crate::format::{read_line, write_line};
use crate::rules::{Position, Rules, Side};
use crate::store::progress::Day;
use crate::store::shared::Shared;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The days until a line comes back, for each time in a row that it was known. The last goes on for ever.
const INTERVALS: [i32; 6] = [1, 3, 7, 21, 60, 180];

/// The file `repertoires.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repertoires {
    version: u32,
    /// By the learner's name.
    players: BTreeMap<String, Vec<Learned>>,
}

/// A line, and how well it is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedLine", into = "SavedLine")]
pub struct Learned {
    pub line: Line,
    pub due: Day,
    /// How many times in a row it has been played without a slip.
    pub known: usize,
}

/// A [`Learned`] as it is stored.
#[derive(Serialize, Deserialize)]
struct SavedLine {
    rules: String,
    as_white: bool,
    moves: String,
    due: Day,
    known: usize,
}

/// A change to one learner's lines.
#[derive(Clone, Debug, PartialEq)]
pub enum RepertoireChange {
    Add(Vec<Line>),
    /// Removes some lines and then puts others back, with what was known of them.
    Exchange {
        removed: Vec<Line>,
        restored: Vec<Learned>,
    },
    Trained {
        line: Line,
        is_known: bool,
        day: Day,
    },
    /// The learner has this name now, or with none is gone.
    Rename(Option<String>),
}

impl TryFrom<SavedLine> for Learned {
    type Error = String;

    fn try_from(saved: SavedLine) -> Result<Self, String> {
        let rules = Rules::from_name(&saved.rules).ok_or("no such rules")?;
        let moves = read_line(&saved.moves, Position::start(rules)).map_err(|error| error.to_string())?;
        let side = if saved.as_white { Side::White } else { Side::Black };
        Ok(Self { line: Line::new(side, rules, &moves), due: saved.due, known: saved.known })
    }
}

impl From<Learned> for SavedLine {
    fn from(Learned { line, due, known }: Learned) -> Self {
        let rules = line.start().rules().to_string();
        Self { rules, as_white: line.side == Side::White, moves: write_line(&line.moves), due, known }
    }
}

impl Default for Repertoires {
    fn default() -> Self {
        Self { version: Self::VERSION, players: BTreeMap::new() }
    }
}

impl Shared for Repertoires {
    const NAME: &str = "repertoires";
    const VERSION: u32 = 1;
}

impl Learned {
    pub fn is_due(&self, today: Day) -> bool {
        self.due <= today && self.line.has_own_move()
    }

    /// Knowing a line before its day changes nothing.
    fn train(&mut self, is_known: bool, today: Day) {
        if !is_known {
            self.known = 0;
            self.due = today;
        } else if self.due <= today {
            self.due = today.after(INTERVALS[self.known.min(INTERVALS.len() - 1)]);
            self.known = self.known.saturating_add(1);
        }
    }
}

/// A line takes the place of its own beginning, and is not added if it is the beginning of another.
fn add(lines: &mut Vec<Learned>, new: Learned) {
    if new.line.moves.is_empty() || lines.iter().any(|old| old.line.includes(&new.line)) {
        return;
    }
    match lines.iter_mut().find(|old| new.line.includes(&old.line)) {
        Some(beginning) => *beginning = new,
        None => lines.push(new),
    }
}

impl Repertoires {
    pub fn lines(&self, player: &str, side: Side) -> impl Iterator<Item = &Learned> + use<'_> {
        self.players.get(player).into_iter().flatten().filter(move |learned| learned.line.side == side)
    }

    pub fn repertoire(&self, player: &str, side: Side) -> Repertoire {
        Repertoire::of(side, self.lines(player, side).map(|learned| &learned.line))
    }

    pub(super) fn apply(&mut self, player: &str, change: RepertoireChange) {
        let mut lines = self.players.remove(player).unwrap_or_default();
        let mut owner = Some(player.to_owned());
        match change {
            RepertoireChange::Add(new_lines) => {
                for line in new_lines {
                    add(&mut lines, Learned { line, due: Day::default(), known: 0 });
                }
            }
            RepertoireChange::Exchange { removed, restored } => {
                lines.retain(|learned| !removed.contains(&learned.line));
                for learned in restored {
                    add(&mut lines, learned);
                }
            }
            RepertoireChange::Trained { line, is_known, day } => {
                if let Some(learned) = lines.iter_mut().find(|learned| learned.line == line) {
                    learned.train(is_known, day);
                }
            }
            RepertoireChange::Rename(name) => owner = name,
        }
        if let Some(owner) = owner
            && !lines.is_empty()
        {
            self.players.entry(owner).or_default().extend(lines);
        }
    }

    /// A line that both have counts as known as well as in either.
    pub(in crate::store) fn absorb(&mut self, other: Self) {
        for (player, others) in other.players {
            let lines = self.players.entry(player).or_default();
            for learned in others {
                match lines.iter_mut().find(|own| own.line == learned.line) {
                    Some(own) if learned.due > own.due => *own = learned,
                    Some(_) => {}
                    None => add(lines, learned),
                }
            }
        }
    }
}
