//! What an exercise adds to the solver's records.

use super::practice::Practice;
use crate::app::request::{Request, Series, Source};
use crate::app::services::Services;
use crate::coach::lesson::Part;
use crate::coach::puzzle::Puzzle;
use crate::store::club::{Attempt, Change, HomeworkChange, Progress, RepertoireChange};
use crate::store::progress::{Day, Event, Try};
use std::time::Duration;

/// Whoever sits longer than this over one move has walked away.
const LONGEST_THINK: Duration = Duration::from_mins(10);

/// The work on one exercise that is not recorded yet.
#[derive(Clone, Copy, Default)]
pub struct Credit {
    pub wrong_moves: u32,
    pub had_help: bool,
    time: Duration,
    /// When the time was last counted, while the exercise is on show.
    counted_at: Option<Duration>,
    has_first_result: bool,
}

impl Credit {
    pub fn count_time(&mut self, is_on_show: bool, now: Duration) {
        if let Some(before) = self.counted_at {
            self.time = LONGEST_THINK.min(self.time + now.saturating_sub(before));
        }
        self.counted_at = is_on_show.then_some(now);
    }

    /// What is left of a second is kept for the next time.
    fn take(&mut self, progress: Progress) -> Attempt {
        let seconds = self.time.as_secs();
        self.time -= Duration::from_secs(seconds);
        let wrong_moves = std::mem::take(&mut self.wrong_moves);
        Attempt { progress, wrong_moves, seconds: seconds as u32, had_help: self.had_help }
    }
}

impl Practice {
    /// It is called at each flaw and at the end.
    pub(super) fn record(&mut self, services: &mut Services) {
        let mut events = Vec::new();
        let player = services.settings.player.clone();
        if !std::mem::replace(&mut self.credit.has_first_result, true) {
            events.extend(self.first_result(services.today));
            if let Source::Line(line) = &self.source {
                let trained =
                    RepertoireChange::Trained { line: line.clone(), is_known: !self.is_flawed, day: services.today };
                services.change_club(Change::Repertoire(player.clone(), trained));
            }
        }
        if self.is_done() {
            events.extend(self.achievement());
        }
        for event in events {
            services.request(Request::Record(event));
        }
        let progress = if self.is_done() { Progress::Finished } else { Progress::Begun };
        if let Source::Homework { set, tasks, place } = &self.source {
            let work = self.credit.take(progress);
            let worked = HomeworkChange::Worked { set: *set, task: tasks[*place].id(), solver: player, work };
            services.change_club(Change::Homework(worked));
        }
    }

    /// What counts once, at the first flaw or else at the end.
    fn first_result(&self, day: Day) -> Option<Event> {
        let solved = !self.is_flawed;
        let missed = |puzzle: &Puzzle| (!solved).then(|| Event::Missed(puzzle.start.rules(), puzzle.id.clone()));
        match &self.source {
            Source::Puzzle(puzzle, Series::Run) => missed(puzzle),
            Source::Puzzle(puzzle, _) => {
                let themes = puzzle.themes.iter().map(|theme| theme.name()).collect();
                let attempt = Try { id: puzzle.id.clone(), rating: puzzle.rating(), themes, solved, day };
                Some(Event::Puzzle(puzzle.start.rules(), attempt))
            }
            Source::Lesson(lesson, place) if let Part::Puzzle(puzzle) = lesson.part(*place) => missed(puzzle),
            Source::Mistake(mistake) => Some(Event::MistakeTried { mistake: mistake.clone(), solved, day }),
            _ => None,
        }
    }

    /// What getting to the end earns, with or without flaws.
    fn achievement(&self) -> Option<Event> {
        match &self.source {
            Source::Lesson(lesson, place) if place + 1 == lesson.parts() => Some(Event::LessonDone(lesson.id.clone())),
            Source::Puzzle(puzzle, Series::Daily(day)) => Some(Event::DailyDone(puzzle.start.rules(), *day)),
            Source::Drill(drill) => Some(Event::DrillDone(drill.name().to_owned())),
            _ => None,
        }
    }
}
