//! Learning: what is being practised, and how each player has done.

mod choosing;
mod practice;
mod results;

pub use practice::{Feedback, Practice};

use super::action::{LearnAction, Screen};
use super::new_game;
use super::request::{Arrival, Origin, Request, Source};
use super::services::{Services, Slot};
use crate::coach::drill::Drill;
use crate::coach::exercise::Exercise;
use crate::coach::lesson::lessons;
use crate::rules::Rules;
use crate::store::progress::{Event, Record};
use choosing::Chosen;
use results::Results;

/// The Learn screen's state.
pub struct Learning {
    pub results: Results,
    pub practice: Option<Practice>,
    /// A drill that begins once its tables are ready.
    pub awaited: Option<Drill>,
}

impl Learning {
    pub(super) fn new(services: &mut Services) -> Self {
        Self { results: Results::read(services), practice: None, awaited: None }
    }

    /// The current player's.
    pub(super) fn record(&self, services: &Services) -> &Record {
        self.results.progress.of(&services.settings.player)
    }

    pub(super) fn apply(&mut self, action: LearnAction, services: &mut Services) {
        match action {
            LearnAction::Player(name) => {
                services.settings.player = name.trim().to_owned();
                self.practice = None;
                self.results.record(Event::Joined, services);
            }
            LearnAction::Lesson(id) => {
                let lesson = lessons().find(|lesson| lesson.id == id);
                self.take_up(lesson.map(|lesson| choosing::lesson(lesson, 0)), services);
            }
            LearnAction::Puzzle(rules) => self.next_puzzle(rules, services),
            LearnAction::Mistakes => self.take_up(choosing::mistake(self.record(services)), services),
            LearnAction::OpenSet(path) => choosing::open_set(path, services),
            LearnAction::Drill(drill) => {
                self.awaited = Some(drill);
                services.request(Request::Show(Screen::Learn));
            }
            LearnAction::Next => self.go_on(services),
            LearnAction::Again => {
                services.jobs.stop(Slot::Practice);
                self.practice = self.practice.take().map(Practice::again);
            }
            LearnAction::Hint | LearnAction::ShowSolution | LearnAction::ShowReason => match &mut self.practice {
                Some(practice) if action == LearnAction::Hint => practice.give_hint(services),
                Some(practice) if action == LearnAction::ShowSolution => practice.show_solution(services),
                Some(practice) => practice.show_reason(services),
                None => {}
            },
            LearnAction::Study => {
                let Some(Practice { exercise, .. }) = &self.practice else { return };
                let mut game = new_game::study(*exercise.start());
                game.tree = exercise.tree.clone();
                services.request(Arrival { ply: Some(0), ..Arrival::new(game, Origin::Outside) });
            }
            LearnAction::Close => self.close(services),
        }
    }

    pub(super) fn practise(&mut self, source: Source, exercise: Exercise, services: &mut Services) -> &mut Practice {
        services.jobs.stop(Slot::Practice);
        services.request(Request::Show(Screen::Learn));
        self.awaited = None;
        let rating = self.record(services).puzzles(exercise.start().rules()).rating;
        self.practice.insert(Practice::new(source, exercise, rating))
    }

    /// A mistake that is tried again belongs to the game that was on the board.
    pub(super) fn forget_retry(&mut self) {
        self.practice.take_if(|practice| matches!(practice.source, Source::Retry(_)));
    }

    /// With nothing left to take up, the Learn screen comes back.
    fn take_up(&mut self, chosen: Option<Chosen>, services: &mut Services) {
        let Some(Chosen { source, exercise }) = chosen else { return self.close(services) };
        self.practise(source, exercise, services);
    }

    fn close(&mut self, services: &mut Services) {
        services.jobs.stop(Slot::Practice);
        self.awaited = None;
        if self.practice.take().is_some_and(|practice| matches!(practice.source, Source::Retry(_))) {
            services.request(Request::Show(Screen::Board));
        }
    }

    fn go_on(&mut self, services: &mut Services) {
        let Some(practice) = &self.practice else { return };
        let next = match practice.source.clone() {
            Source::Lesson(lesson, step) if step + 1 < lesson.steps.len() => Some(choosing::lesson(lesson, step + 1)),
            Source::Lesson(done, _) => {
                let next = lessons().skip_while(|lesson| lesson.id != done.id).nth(1);
                next.map(|lesson| choosing::lesson(lesson, 0))
            }
            Source::Puzzle(puzzle) => return self.next_puzzle(puzzle.start.rules(), services),
            Source::Mistake(_) => choosing::mistake(self.record(services)),
            Source::Set(set, index) => {
                let exercise = set.get(index + 1).cloned();
                exercise.map(|exercise| Chosen { source: Source::Set(set, index + 1), exercise })
            }
            Source::Retry(_) => None,
            Source::Drill(drill) => {
                self.awaited = Some(drill);
                return;
            }
        };
        self.take_up(next, services);
    }

    fn next_puzzle(&mut self, rules: Rules, services: &mut Services) {
        let on_show = self.practice.as_ref().map(|practice| *practice.exercise.start());
        let chosen = choosing::puzzle(rules, self.record(services), on_show, &mut services.rng);
        self.take_up(chosen, services);
    }

    pub(super) fn settle(&mut self, is_on_show: bool, services: &mut Services) {
        if !is_on_show {
            self.awaited = None;
        }
        if let Some(drill) = self.awaited {
            services.tables.want(drill.rules(), &mut services.jobs);
            if let Some(tables) = services.tables.of(drill.rules())
                && let Some(position) = drill.position(tables, &mut services.rng)
            {
                self.practise(Source::Drill(drill), Exercise::of_line(position, &[]), services);
            }
        } else if is_on_show && let Some(Practice { source: Source::Drill(drill), .. }) = &self.practice {
            services.tables.want(drill.rules(), &mut services.jobs);
        }
        if let Some(practice) = &mut self.practice {
            practice.settle(is_on_show, services);
        }
    }
}
