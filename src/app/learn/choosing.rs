//! Finds the next exercise of each kind.

use crate::app::request::{Request, Source};
use crate::app::services::{Services, Slot};
use crate::coach::exercise::Exercise;
use crate::coach::lesson::Lesson;
use crate::coach::puzzle::{Puzzle, puzzles};
use crate::format::read_fen;
use crate::rules::{Position, Rules};
use crate::store::files::GameFile;
use crate::store::library::ImportReport;
use crate::store::progress::Record;
use crate::store::{StoreError, Watch};
use crate::words::say;
use std::path::{Path, PathBuf};

/// The next puzzle is one of this many that are nearest the player's rating.
const NEAREST: usize = 12;
/// A coach's file gives no more exercises than this.
const LARGEST_SET: usize = 10_000;

/// An exercise, and where it comes from.
pub struct Chosen {
    pub source: Source,
    pub exercise: Exercise,
}

pub fn lesson(lesson: &'static Lesson, step: usize) -> Chosen {
    Chosen { source: Source::Lesson(lesson, step), exercise: lesson.steps[step].clone() }
}

/// A failed puzzle that is due, or else a new one near the player's rating. It is never the one `on_show`.
pub fn puzzle(rules: Rules, record: &Record, on_show: Option<Position>, rng: &mut fastrand::Rng) -> Option<Chosen> {
    let record = record.puzzles(rules);
    let is_possible = |puzzle: &&Puzzle| puzzle.start.rules().game() == rules.game() && Some(puzzle.start) != on_show;
    let mut candidates: Vec<_> = puzzles().iter().filter(is_possible).collect();
    // The least comes first: those that are due, then new ones, then failed ones, then solved ones.
    let staleness = |puzzle: &Puzzle| {
        let id = puzzle.id();
        [!record.is_due_again(&id), record.solved.contains(&id), record.failed.contains_key(&id)]
    };
    rng.shuffle(&mut candidates);
    candidates.sort_by_cached_key(|puzzle| (staleness(puzzle), puzzle.rating().abs_diff(record.rating)));
    let least = staleness(candidates.first()?);
    let alike = candidates.iter().take(NEAREST).take_while(|puzzle| staleness(puzzle) == least).count();
    let puzzle = *rng.choice(&candidates[..alike])?;
    Some(Chosen { source: Source::Puzzle(puzzle), exercise: Exercise::of_line(puzzle.start, &puzzle.solution) })
}

/// The first of the player's own mistakes that is still to be mended.
pub fn mistake(record: &Record) -> Option<Chosen> {
    record.mistakes.iter().find_map(|mistake| {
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
