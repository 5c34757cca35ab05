//! What each named player has learned and achieved. These types are the stored format.

use super::StoreError;
use super::shared::Shared;
use crate::disk::Home;
use crate::engine::Level;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A new player's puzzle rating, which is that of the easier puzzles.
const FIRST_RATING: i32 = 900;
/// No run of failures takes a rating below this.
const LEAST_RATING: i32 = 100;
/// As in Elo's system, a lead of this many points means odds of ten to one.
const RATING_SCALE: f32 = 400.0;
/// The most that one puzzle moves the rating of a player who has tried many.
const SETTLED_WEIGHT: f32 = 32.0;
/// The first puzzle may move it this much more, so that a rating finds its level soon.
const NEWCOMER_WEIGHT: f32 = 96.0;
/// That extra weight has halved after this many puzzles.
const HALVING_TRIES: f32 = 4.0;
/// A failed puzzle comes back after this many others.
const AGAIN_AFTER: u32 = 5;

/// The records of all the players who use this home folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// By name. The first player need not give one.
    pub players: BTreeMap<String, Record>,
}

/// What one player has done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The ids of the lessons that are finished.
    pub lessons: BTreeSet<String>,
    /// How many times each drill was done without a slip.
    pub drills: BTreeMap<String, u32>,
    /// By the game's name.
    pub puzzles: BTreeMap<String, Puzzles>,
    /// By the game's name, then the computer's level.
    pub results: BTreeMap<String, BTreeMap<u8, Results>>,
    /// The games that have been counted, so that taking back and ending again counts once.
    counted: BTreeSet<String>,
    /// From reviews, oldest first, until they are solved.
    pub mistakes: Vec<Mistake>,
}

/// One player's record at the puzzles of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub rating: i32,
    pub tried: u32,
    pub solved: BTreeSet<String>,
    /// Each with the value of `tried` at which it is due again.
    pub failed: BTreeMap<String, u32>,
}

/// One player's results against one level of the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// A position in which the player went wrong, kept to be tried again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub rules: String,
    pub fen: String,
    pub played: String,
    pub solution: String,
}

/// Something to record. It is applied to the file as it is then, so copies lose nothing of each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Joined,
    LessonDone(String),
    DrillDone(String),
    Puzzle {
        rules: Rules,
        id: String,
        rating: i32,
        solved: bool,
    },
    /// `won` is `None` for a draw.
    GameEnded {
        rules: Rules,
        id: String,
        level: u8,
        won: Option<bool>,
    },
    Mistakes(Vec<Mistake>),
    /// One that was not solved goes to the back of the queue.
    MistakeTried {
        mistake: Mistake,
        solved: bool,
    },
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, players: BTreeMap::new() }
    }
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { rating: FIRST_RATING, tried: 0, solved: BTreeSet::new(), failed: BTreeMap::new() }
    }
}

impl Shared for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;
}

impl Progress {
    /// Loads everyone's progress. If it can't be read, `warn` hears of it and the progress is empty.
    pub fn read(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Self {
        match Self::load(home, warn) {
            Ok(progress) => progress,
            Err(error) => {
                warn(error);
                Self::default()
            }
        }
    }

    /// Applies `event` to the file, and returns everyone's progress as it is then.
    pub fn record(
        home: &Home,
        player: &str,
        event: Event,
        warn: &mut dyn FnMut(StoreError),
    ) -> Result<Self, StoreError> {
        Self::update(home, warn, |progress| progress.apply(player, event))
    }

    /// A player's record, which is empty if the name is new.
    pub fn of(&self, player: &str) -> &Record {
        static NEWCOMER: std::sync::LazyLock<Record> = std::sync::LazyLock::new(Record::default);
        self.players.get(player).unwrap_or(&NEWCOMER)
    }

    /// Applies `event` in memory only.
    pub fn apply(&mut self, player: &str, event: Event) {
        let record = self.players.entry(player.to_owned()).or_default();
        match event {
            Event::Joined => {}
            Event::LessonDone(id) => {
                record.lessons.insert(id);
            }
            Event::DrillDone(name) => count(record.drills.entry(name).or_default()),
            Event::Puzzle { rules, id, rating, solved } => {
                let puzzles = record.puzzles.entry(rules.game().to_string()).or_default();
                puzzles.rate(id, rating, solved);
            }
            Event::GameEnded { rules, id, level, won } => {
                if record.counted.insert(id) {
                    let levels = record.results.entry(rules.game().to_string()).or_default();
                    let results = levels.entry(level).or_default();
                    match won {
                        Some(true) => count(&mut results.wins),
                        Some(false) => count(&mut results.losses),
                        None => count(&mut results.draws),
                    }
                }
            }
            Event::Mistakes(mut found) => {
                found.retain(|new| record.mistakes.iter().all(|known| known.fen != new.fen));
                record.mistakes.extend(found);
            }
            Event::MistakeTried { mistake, solved } => {
                record.mistakes.retain(|known| *known != mistake);
                if !solved {
                    record.mistakes.push(mistake);
                }
            }
        }
    }
}

/// Adds one to a counter that came from a file, and so may hold any number.
fn count(number: &mut u32) {
    *number = number.saturating_add(1);
}

impl Puzzles {
    /// Records one try at a puzzle.
    fn rate(&mut self, id: String, puzzle_rating: i32, solved: bool) {
        // Only a first meeting moves the rating, and the first few move it most.
        if !self.solved.contains(&id) && !self.failed.contains_key(&id) {
            let expected = 1.0 / (1.0 + 10f32.powf((puzzle_rating as f32 - self.rating as f32) / RATING_SCALE));
            let scored = if solved { 1.0 } else { 0.0 };
            let weight = SETTLED_WEIGHT + NEWCOMER_WEIGHT / (1.0 + self.tried as f32 / HALVING_TRIES);
            let change = (weight * (scored - expected)).round() as i32;
            self.rating = self.rating.saturating_add(change).max(LEAST_RATING);
        }
        count(&mut self.tried);
        if solved {
            self.failed.remove(&id);
            self.solved.insert(id);
        } else {
            self.failed.insert(id, self.tried.saturating_add(AGAIN_AFTER));
        }
    }

    /// Whether a puzzle that was failed should now be set again.
    pub fn is_due_again(&self, id: &str) -> bool {
        self.failed.get(id).is_some_and(|&due| due <= self.tried)
    }
}

impl Record {
    pub fn puzzles(&self, rules: Rules) -> Puzzles {
        self.puzzles.get(rules.game().name()).cloned().unwrap_or_default()
    }

    pub fn results(&self, rules: Rules, level: Level) -> Results {
        let Some(levels) = self.results.get(rules.game().name()) else { return Results::default() };
        levels.get(&level.number()).copied().unwrap_or_default()
    }

    /// One above the strongest level that the player has the better of; but if that has not happened
    /// yet, one below a level that keeps winning. `None` before any game.
    pub fn suggested_level(&self, rules: Rules) -> Option<Level> {
        let is_beaten = |&level: &Level| {
            let results = self.results(rules, level);
            results.wins > results.losses
        };
        if let Some(beaten) = Level::all().rfind(is_beaten) {
            return Level::new(beaten.number() + 1).or(Some(beaten));
        }
        let weakest = Level::all().find(|&level| self.results(rules, level) != Results::default())?;
        let results = self.results(rules, weakest);
        let keeps_winning = results.losses > results.wins.saturating_add(1);
        if keeps_winning { Level::new(weakest.number() - 1).or(Some(weakest)) } else { Some(weakest) }
    }
}
