//! Finds the next exercise of each kind.

use crate::app::request::{Request, Series, Source};
use crate::app::services::{Services, Slot};
use crate::coach::exercise::Exercise;
use crate::coach::lesson::{Lesson, Part};
use crate::coach::puzzle::{Puzzle, Theme, puzzles_of};
use crate::format::read_fen;
use crate::rules::Rules;
use crate::store::files::GameFile;
use crate::store::library::ImportReport;
use crate::store::progress::{Day, Mistake, Puzzles, Record};
use crate::store::{StoreError, Watch};
use crate::words::say;
use fastrand::Rng;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// The next puzzle is one of this many that are nearest the player's rating.
const NEAREST: usize = 12;
/// A weak level stumbles into a long combination that no child would find, so a beginner gets short ones first.
const BEGINNER_RATING: i32 = 800;
const BEGINNER_PLIES: usize = 3;
/// The daily puzzle is one that these levels are the first to solve.
const DAILY_LEVELS: RangeInclusive<u8> = 3..=5;
/// A coach's file gives no more exercises than this.
const LARGEST_SET: usize = 10_000;

/// An exercise, and where it comes from.
pub struct Chosen {
    pub source: Source,
    pub exercise: Exercise,
}

impl Chosen {
    pub fn of_puzzle(puzzle: &'static Puzzle, series: Series) -> Self {
        Self { source: Source::Puzzle(puzzle, series), exercise: puzzle.exercise() }
    }
}

pub fn lesson(lesson: &'static Lesson, place: usize, rng: &mut Rng) -> Chosen {
    let exercise = match lesson.part(place) {
        Part::Step(step) => step.exercise.clone(),
        Part::Quiz(quiz) => quiz.exercise(lesson.rules(), rng),
        Part::Puzzle(puzzle) => puzzle.exercise(),
    };
    Chosen { source: Source::Lesson(lesson, place), exercise }
}

/// A step, a straight capture and a promotion.
pub fn taste_of_sukkah() -> Chosen {
    let start = read_fen("W:Wd4:Bd7,h7", Rules::Sukkah).expect("it is a position of Sukkah");
    let lines = ["d4-c5 d7-c6 c5:c7 h7-g6 c7-d8", "d4-c5 d7-c6 c5:c7 h7-g6 c7-b8"];
    Chosen { source: Source::TasteOfSukkah, exercise: Exercise::read(start, lines).expect("the moves are legal") }
}

/// A puzzle that is due again, or else a new one near the player's rating.
pub fn puzzle(
    candidates: impl Iterator<Item = &'static Puzzle>,
    record: &Puzzles,
    today: Day,
    rng: &mut Rng,
) -> Option<&'static Puzzle> {
    // The least comes first: those that are due, then new ones, then failed ones, then solved ones.
    let staleness = |puzzle: &Puzzle| {
        let id = &puzzle.id;
        [!record.is_due_again(id, today), record.solved.contains(id), record.failed.contains_key(id)]
    };
    let mut candidates: Vec<_> = candidates.collect();
    let least = candidates.iter().map(|puzzle| staleness(puzzle)).min()?;
    candidates.retain(|puzzle| staleness(puzzle) == least);
    let is_short = |puzzle: &&Puzzle| puzzle.solution.len() <= BEGINNER_PLIES;
    if record.rating < BEGINNER_RATING && candidates.iter().any(is_short) {
        candidates.retain(is_short);
    }
    near(record.rating, candidates, rng)
}

/// One of those whose ratings are nearest.
pub fn near(rating: i32, mut candidates: Vec<&'static Puzzle>, rng: &mut Rng) -> Option<&'static Puzzle> {
    rng.shuffle(&mut candidates);
    candidates.sort_by_key(|puzzle| puzzle.rating().abs_diff(rating));
    candidates.truncate(NEAREST);
    rng.choice(candidates)
}

/// The same for every player on that day, so that a club can talk about it.
pub fn daily_puzzle(rules: Rules, day: Day) -> Option<&'static Puzzle> {
    let fitting: Vec<_> = puzzles_of(rules).filter(|puzzle| DAILY_LEVELS.contains(&puzzle.difficulty)).collect();
    Rng::with_seed(day.0 as u64).choice(fitting)
}

/// A game's puzzles, or those of one theme, the easiest first.
pub fn listed_puzzles(rules: Rules, theme: Option<Theme>) -> Vec<&'static Puzzle> {
    let mut listed: Vec<_> = puzzles_of(rules).filter(|puzzle| theme.is_none_or(|theme| puzzle.has(theme))).collect();
    listed.sort_by_key(|puzzle| puzzle.rating());
    listed
}

/// The first of the player's own mistakes that is due, or the first after one that was `skipped`.
pub fn mistake(record: &Record, today: Day, skipped: Option<&Mistake>) -> Option<Chosen> {
    let passed = record.mistakes_due(today).position(|mistake| Some(mistake) == skipped).map_or(0, |place| place + 1);
    record.mistakes_due(today).skip(passed).find_map(|mistake| {
        let start = read_fen(&mistake.fen, Rules::from_name(&mistake.rules)?).ok()?;
        let exercise = Exercise::read(start, [mistake.solution.as_str()]).ok()?;
        Some(Chosen { source: Source::Mistake(mistake.clone()), exercise })
    })
}

/// Reads a coach's file of exercises, and asks for the first of them.
pub fn open_set(path: PathBuf, services: &mut Services) {
    services.start_opening(Slot::Read, &path.clone(), move |_, link, watch| {
        let mut failures = Vec::new();
        let set = read_set(&path, watch, &mut failures);
        link.tell(move |services| {
            if let Some(first) = set.first().cloned() {
                services.request(Request::Practise(Source::Set(set.into(), 0), Box::new(first)));
            } else if failures.is_empty() {
                services.alert(say!(services.words, "set-empty", file = path.display().to_string()));
            }
            if !failures.is_empty() {
                services.notices.report = Some(ImportReport { failures, ..ImportReport::default() });
            }
        });
    });
}

fn read_set(path: &Path, watch: &Watch, failures: &mut Vec<StoreError>) -> Vec<Exercise> {
    let mut set = Vec::new();
    let file = match GameFile::open(path) {
        Ok(file) => file,
        Err(error) => {
            failures.push(error);
            return set;
        }
    };
    for read in file.readings(Rules::Russian, None, watch.clone()) {
        match read {
            Ok(reading) => {
                if let Some(exercise) = Exercise::of_game(&reading.game) {
                    set.push(exercise);
                }
            }
            Err(unread) => failures.push(unread.error),
        }
        if set.len() == LARGEST_SET {
            break;
        }
    }
    set
}
