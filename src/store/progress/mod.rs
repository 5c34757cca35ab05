//! What each named player has learned and achieved. These types are the stored format.
//!
//! Version 2 only adds fields, so a file of version 1 reads with their defaults.

mod calendar;
mod games;
mod merge;
mod puzzles;

pub use calendar::{Day, Repetition};
pub use games::{Finish, LastGame, Results};
pub use puzzles::{Puzzles, Rated, Tally, Try};

use super::StoreError;
use super::shared::Shared;
use crate::disk::Home;
use crate::engine::Level;
use crate::rules::Rules;
use calendar::count;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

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
    /// How many times each drill was finished.
    pub drills: BTreeMap<String, u32>,
    /// By the game's name.
    pub puzzles: BTreeMap<String, Puzzles>,
    /// By the game's name, then the computer's level.
    pub results: BTreeMap<String, BTreeMap<u8, Results>>,
    /// By the game's name.
    last_games: BTreeMap<String, LastGame>,
    /// The games that have been counted, so that taking back and ending again counts once.
    counted: BTreeSet<String>,
    /// The unfinished games in which the player has had help.
    helped: BTreeSet<String>,
    /// From reviews, oldest first, until they are solved.
    pub mistakes: Vec<Mistake>,
    /// Those that have been solved, until they are learned.
    pub mended: Vec<Mended>,
    /// The most squares that were found in one round of naming them.
    pub best_squares: u32,
}

/// A position in which the player went wrong, kept to be tried again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub rules: String,
    pub fen: String,
    pub played: String,
    pub solution: String,
}

/// A mistake that has been put right, and will be set again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mended {
    pub mistake: Mistake,
    pub repetition: Repetition,
}

/// Something to record. It is applied to the file as it is then, so copies lose nothing of each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Joined,
    /// The player has that name now, unless another player has it.
    Renamed(String),
    Removed,
    LessonDone(String),
    DrillDone(String),
    /// The puzzle rating to begin with, in each game of which no puzzle has been tried.
    FirstRating(i32),
    Puzzle(Rules, Try),
    /// The puzzle with that id was failed where that does not move the rating.
    Missed(Rules, String),
    DailyDone(Rules, Day),
    /// A streak has reached that many puzzles.
    Streak(Rules, u32),
    /// A rush has reached that many puzzles.
    Rush(Rules, u32),
    /// A round of naming squares has ended with that many found.
    Squares(u32),
    /// The player has had help in the game with that id.
    Helped(String),
    GameEnded(Rules, LastGame),
    Mistakes(Vec<Mistake>),
    /// One that was not solved goes to the back of the queue.
    MistakeTried {
        mistake: Mistake,
        solved: bool,
        day: Day,
    },
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, players: BTreeMap::new() }
    }
}

impl Shared for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 2;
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
        static NEWCOMER: LazyLock<Record> = LazyLock::new(Record::default);
        self.players.get(player).unwrap_or(&NEWCOMER)
    }

    /// Applies `event` in memory only.
    pub fn apply(&mut self, player: &str, event: Event) {
        // An older release would drop the fields that it does not know, so it must refuse the file.
        self.version = Self::VERSION;
        match event {
            Event::Renamed(name) if self.players.contains_key(&name) => {}
            Event::Renamed(name) => {
                let record = self.players.remove(player).unwrap_or_default();
                self.players.insert(name, record);
            }
            Event::Removed => drop(self.players.remove(player)),
            event => self.players.entry(player.to_owned()).or_default().apply(event),
        }
    }
}

impl Record {
    fn apply(&mut self, event: Event) {
        match event {
            Event::Joined | Event::Renamed(_) | Event::Removed => {}
            Event::LessonDone(id) => {
                self.lessons.insert(id);
            }
            Event::DrillDone(name) => count(self.drills.entry(name).or_default()),
            Event::FirstRating(rating) => {
                for &rules in Rules::ALL {
                    let puzzles = self.puzzles_mut(rules);
                    if puzzles.tried == 0 {
                        puzzles.rating = rating;
                    }
                }
            }
            Event::Puzzle(rules, attempt) => self.puzzles_mut(rules).record(attempt),
            Event::Missed(rules, id) => self.puzzles_mut(rules).set_again(id),
            Event::DailyDone(rules, day) => self.puzzles_mut(rules).finish_daily(day),
            Event::Streak(rules, solved) => raise(&mut self.puzzles_mut(rules).best_streak, solved),
            Event::Rush(rules, solved) => raise(&mut self.puzzles_mut(rules).best_rush, solved),
            Event::Squares(found) => raise(&mut self.best_squares, found),
            Event::Helped(id) => {
                if !self.counted.contains(&id) {
                    self.helped.insert(id);
                }
            }
            Event::GameEnded(rules, game) => self.count_game(rules, game),
            Event::Mistakes(mut found) => {
                let known = || self.mistakes.iter().chain(self.mended.iter().map(|mended| &mended.mistake));
                found.retain(|new| known().all(|known| known.fen != new.fen));
                self.mistakes.extend(found);
            }
            Event::MistakeTried { mistake, solved, day } => self.try_mistake(mistake, solved, day),
        }
    }

    fn count_game(&mut self, rules: Rules, mut game: LastGame) {
        if !self.counted.insert(game.id.clone()) {
            // Only the first end counts, but the next level follows from the one that the player has just seen.
            if let Some(last) = self.last_games.get_mut(rules.game().name())
                && last.id == game.id
                && last.finish != game.finish
            {
                last.finish = if game.finish == Finish::Win { Finish::HelpedWin } else { game.finish };
            }
            return;
        }
        if self.helped.remove(&game.id) && game.finish == Finish::Win {
            game.finish = Finish::HelpedWin;
        }
        let levels = self.results.entry(rules.game().to_string()).or_default();
        levels.entry(game.level).or_default().add(game.finish);
        self.last_games.insert(rules.game().to_string(), game);
    }

    fn try_mistake(&mut self, mistake: Mistake, solved: bool, day: Day) {
        self.mistakes.retain(|known| *known != mistake);
        let earlier = self.mended.extract_if(.., |mended| mended.mistake == mistake).last();
        if !solved {
            return self.mistakes.push(mistake);
        }
        let next = match earlier {
            Some(earlier) => earlier.repetition.next(day),
            None => Some(Repetition::first(day)),
        };
        if let Some(repetition) = next {
            self.mended.push(Mended { mistake, repetition });
        }
    }

    fn puzzles_mut(&mut self, rules: Rules) -> &mut Puzzles {
        self.puzzles.entry(rules.game().to_string()).or_default()
    }

    pub fn puzzles(&self, rules: Rules) -> &Puzzles {
        static UNTRIED: LazyLock<Puzzles> = LazyLock::new(Puzzles::default);
        self.puzzles.get(rules.game().name()).unwrap_or(&UNTRIED)
    }

    /// The mistakes that are still to be put right, and then those whose day has come again.
    pub fn mistakes_due(&self, today: Day) -> impl Iterator<Item = &Mistake> {
        let due_again = self.mended.iter().filter(move |mended| mended.repetition.due <= today);
        self.mistakes.iter().chain(due_again.map(|mended| &mended.mistake))
    }

    pub fn results(&self, rules: Rules, level: Level) -> Results {
        let Some(levels) = self.results.get(rules.game().name()) else { return Results::default() };
        levels.get(&level.number()).copied().unwrap_or_default()
    }

    pub fn last_game(&self, rules: Rules) -> Option<&LastGame> {
        self.last_games.get(rules.game().name())
    }

    /// The level to play next. `None` before any game.
    pub fn suggested_level(&self, rules: Rules) -> Option<Level> {
        games::suggested_level(self.results.get(rules.game().name())?, self.last_game(rules))
    }
}

fn raise(best: &mut u32, score: u32) {
    *best = score.max(*best);
}
