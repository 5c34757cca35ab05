//! A streak or a rush: puzzles that get harder, one after another, with no help. They leave the rating alone.

use super::choosing;
use crate::app::action::RunKind;
use crate::app::request::Request;
use crate::app::services::Services;
use crate::coach::puzzle::{Goal, Puzzle, puzzles_of};
use crate::rules::Rules;
use crate::store::progress::{Event, Puzzles};
use std::time::Duration;

const RUSH_TIME: Duration = Duration::from_mins(3);
const MISSES_IN_A_RUSH: u32 = 3;
/// The first puzzle is near this rating, and each that is solved adds to it.
const FIRST_RATING: i32 = 450;
const RATING_A_PUZZLE: i32 = 35;
/// A solved puzzle stays on the board this long.
const NEXT_AFTER: Duration = Duration::from_millis(600);
/// A miss stays long enough to be noticed.
const NEXT_AFTER_A_MISS: Duration = Duration::from_millis(1500);

/// One run, which stays after its end so that its score can be read.
pub struct Run {
    pub kind: RunKind,
    pub rules: Rules,
    pub solved: u32,
    pub misses_left: u32,
    /// The player's best when it began.
    pub best_before: u32,
    pub is_over: bool,
    ends_at: Option<Duration>,
    /// When the next puzzle is due, once the one on show has been counted.
    next_at: Option<Duration>,
    seen: Vec<&'static str>,
}

impl Run {
    pub(super) fn new(kind: RunKind, rules: Rules, record: &Puzzles, now: Duration) -> Self {
        let is_rush = kind == RunKind::Rush;
        Self {
            kind,
            rules,
            solved: 0,
            misses_left: if is_rush { MISSES_IN_A_RUSH } else { 1 },
            best_before: if is_rush { record.best_rush } else { record.best_streak },
            is_over: false,
            ends_at: is_rush.then_some(now + RUSH_TIME),
            next_at: None,
            seen: Vec::new(),
        }
    }

    /// `None` if it has no clock, or is over.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        self.ends_at.map(|end| end.saturating_sub(now))
    }

    /// Every one is for a win, so that no one has to read the task in a hurry.
    pub(super) fn next_puzzle(&mut self, services: &mut Services) -> Option<&'static Puzzle> {
        let is_fresh = |puzzle: &&Puzzle| puzzle.goal() == Goal::Win && !self.seen.contains(&puzzle.id.as_str());
        // The rule sets of one game differ in what is compulsory, which is no less to be read.
        let candidates = puzzles_of(self.rules).filter(|puzzle| puzzle.start.rules() == self.rules).filter(is_fresh);
        let rating = FIRST_RATING + RATING_A_PUZZLE * self.solved as i32;
        let Some(puzzle) = choosing::near(rating, candidates.collect(), &mut services.rng) else {
            self.end();
            return None;
        };
        self.seen.push(&puzzle.id);
        self.next_at = None;
        Some(puzzle)
    }

    /// `verdict` says whether the puzzle on show was solved, once that is known. Returns whether the next is due.
    pub(super) fn settle(&mut self, verdict: Option<bool>, services: &mut Services) -> bool {
        if self.time_left(services.now) == Some(Duration::ZERO) {
            self.end();
        }
        if !self.is_over
            && self.next_at.is_none()
            && let Some(is_solved) = verdict
        {
            self.next_at = Some(services.now + if is_solved { NEXT_AFTER } else { NEXT_AFTER_A_MISS });
            self.count(is_solved, services);
        }
        self.next_at.is_some_and(|due| due <= services.now)
    }

    /// A new best is recorded at once, so that leaving a run loses nothing.
    fn count(&mut self, is_solved: bool, services: &mut Services) {
        if !is_solved {
            self.misses_left -= 1;
            if self.misses_left == 0 {
                self.end();
            }
            return;
        }
        self.solved += 1;
        if self.solved > self.best_before {
            services.request(Request::Record(match self.kind {
                RunKind::Streak => Event::Streak(self.rules, self.solved),
                RunKind::Rush => Event::Rush(self.rules, self.solved),
            }));
        }
    }

    fn end(&mut self) {
        self.is_over = true;
        self.ends_at = None;
        self.next_at = None;
    }

    /// When the next puzzle comes, or the clock will next look different.
    pub(super) fn due(&self, now: Duration) -> Option<Duration> {
        let next_second =
            self.time_left(now).map(|left| now + Duration::from_millis(u64::from(left.subsec_millis()) + 1));
        [self.next_at, next_second].into_iter().flatten().min()
    }
}
