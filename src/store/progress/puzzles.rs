//! One player's record at the puzzles of one game.

use super::calendar::{Day, Repetition, count};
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
/// When the rating's history is longer than this, every other point of it is dropped.
const LONGEST_HISTORY: usize = 400;
/// With fewer tries than this, a theme is neither weak nor strong.
const FEWEST_TRIES: u32 = 3;

/// What is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub rating: i32,
    pub tried: u32,
    pub solved: BTreeSet<String>,
    /// Each with the value of `tried` at which it is due again.
    pub failed: BTreeMap<String, u32>,
    /// Those that were failed and then solved, until they are learned.
    pub repetitions: BTreeMap<String, Repetition>,
    /// The rating as it has gone, oldest first.
    pub history: Vec<Rated>,
    /// First tries, by the theme's name.
    pub themes: BTreeMap<String, Tally>,
    /// The last day whose puzzle was finished.
    last_daily: Option<Day>,
    /// The days in a row that ended with that one.
    dailies: u32,
    pub best_streak: u32,
    pub best_rush: u32,
}

/// A point of a rating's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    pub day: Day,
    pub rating: i32,
}

/// How the first tries at one theme went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub tried: u32,
    pub solved: u32,
}

/// One try at one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub id: String,
    pub rating: i32,
    pub themes: Vec<&'static str>,
    pub solved: bool,
    pub day: Day,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            tried: 0,
            solved: BTreeSet::new(),
            failed: BTreeMap::new(),
            repetitions: BTreeMap::new(),
            history: Vec::new(),
            themes: BTreeMap::new(),
            last_daily: None,
            dailies: 0,
            best_streak: 0,
            best_rush: 0,
        }
    }
}

impl Tally {
    pub fn share(self) -> f32 {
        self.solved as f32 / self.tried.max(1) as f32
    }
}

impl Puzzles {
    pub(super) fn record(&mut self, attempt: Try) {
        if !self.has_met(&attempt.id) {
            self.rate(&attempt);
        }
        count(&mut self.tried);
        let Try { id, solved, day, .. } = attempt;
        let repetition = self.repetitions.remove(&id);
        if !solved {
            return self.set_again(id);
        }
        let next = match self.failed.remove(&id) {
            Some(_) => Some(Repetition::first(day)),
            None => repetition.and_then(|repetition| repetition.next(day)),
        };
        if let Some(next) = next {
            self.repetitions.insert(id.clone(), next);
        }
        self.solved.insert(id);
    }

    pub(super) fn set_again(&mut self, id: String) {
        self.repetitions.remove(&id);
        self.failed.insert(id, self.tried.saturating_add(AGAIN_AFTER));
    }

    /// The rating and its history are those of the record with more tries.
    pub(super) fn absorb(&mut self, mut other: Self) {
        if other.tried > self.tried {
            std::mem::swap(self, &mut other);
        }
        for (id, due) in other.failed {
            if !self.has_met(&id) {
                self.failed.insert(id, due);
            }
        }
        for (id, repetition) in other.repetitions {
            if !self.has_met(&id) {
                self.repetitions.insert(id, repetition);
            }
        }
        self.solved.extend(other.solved);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_rush = self.best_rush.max(other.best_rush);
        if other.last_daily > self.last_daily {
            self.last_daily = other.last_daily;
            self.dailies = other.dailies;
        }
    }

    /// Only a first meeting moves the rating, and the first few move it most.
    fn rate(&mut self, attempt: &Try) {
        if self.history.is_empty() {
            self.history.push(Rated { day: attempt.day, rating: self.rating });
        }
        let expected = 1.0 / (1.0 + 10f32.powf((attempt.rating as f32 - self.rating as f32) / RATING_SCALE));
        let scored = if attempt.solved { 1.0 } else { 0.0 };
        let weight = SETTLED_WEIGHT + NEWCOMER_WEIGHT / (1.0 + self.tried as f32 / HALVING_TRIES);
        let change = (weight * (scored - expected)).round() as i32;
        self.rating = self.rating.saturating_add(change).max(LEAST_RATING);
        if self.history.len() >= LONGEST_HISTORY {
            self.history = self.history.iter().copied().step_by(2).collect();
        }
        self.history.push(Rated { day: attempt.day, rating: self.rating });
        for &theme in &attempt.themes {
            let tally = self.themes.entry(theme.to_owned()).or_default();
            count(&mut tally.tried);
            if attempt.solved {
                count(&mut tally.solved);
            }
        }
    }

    pub(super) fn finish_daily(&mut self, today: Day) {
        if !self.has_done_daily(today) {
            self.dailies = self.days_in_a_row(today).saturating_add(1);
            self.last_daily = Some(today);
        }
    }

    pub fn has_done_daily(&self, today: Day) -> bool {
        self.last_daily == Some(today)
    }

    /// The run of days whose puzzle was finished. It is not broken until today has passed.
    pub fn days_in_a_row(&self, today: Day) -> u32 {
        if self.last_daily.is_some_and(|last| last.after(1) >= today) { self.dailies } else { 0 }
    }

    pub fn has_met(&self, id: &str) -> bool {
        self.solved.contains(id) || self.failed.contains_key(id)
    }

    /// Whether a puzzle that was failed should now be set again.
    pub fn is_due_again(&self, id: &str, today: Day) -> bool {
        self.failed.get(id).is_some_and(|&due| due <= self.tried)
            || self.repetitions.get(id).is_some_and(|repetition| repetition.due <= today)
    }

    /// The themes that have been tried enough and sometimes failed, the weakest first.
    pub fn weak_themes(&self) -> Vec<(&str, Tally)> {
        let mut themes: Vec<_> = self.themes.iter().map(|(name, &tally)| (name.as_str(), tally)).collect();
        themes.retain(|(_, tally)| tally.tried >= FEWEST_TRIES && tally.solved < tally.tried);
        themes.sort_by(|(_, one), (_, other)| one.share().total_cmp(&other.share()));
        themes
    }
}
