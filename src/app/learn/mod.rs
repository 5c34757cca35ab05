//! Learning: what is being practised, and how each player has done.

mod assigned;
mod choosing;
mod credit;
mod players;
mod practice;
mod results;
mod run;
mod squares;

pub use choosing::listed_puzzles;
pub use practice::{Feedback, Practice};
pub use run::Run;
pub use squares::SquareQuiz;

use super::action::{LearnAction, Page, Screen};
use super::new_game;
use super::request::{Arrival, Origin, Request, Series, Source};
use super::services::{Services, Slot};
use crate::coach::drill::Drill;
use crate::coach::exercise::Exercise;
use crate::coach::lesson::lessons;
use crate::coach::puzzle::{Puzzle, Theme, puzzles_of};
use crate::rules::{Rules, Square};
use crate::store::club::parcel;
use crate::store::progress::{Event, Record};
use choosing::{Chosen, daily_puzzle};
pub use results::Results;
use std::time::Duration;

/// The Learn screen's state.
pub struct Learning {
    pub results: Results,
    pub practice: Option<Practice>,
    /// A drill that begins once its tables are ready.
    pub awaited: Option<Drill>,
    /// The streak or rush that the exercise on show belongs to.
    pub run: Option<Run>,
    pub squares: Option<SquareQuiz>,
    /// Where the user was when they went to try Sukkah.
    way_back: Option<WayBack>,
    /// The id of the lesson that was left unfinished, and the part that was on show.
    left_at: Option<(&'static str, usize)>,
}

/// A screen, and the exercise that was open.
struct WayBack {
    screen: Screen,
    practice: Option<Practice>,
}

impl Learning {
    pub(super) fn new(services: &mut Services) -> Self {
        Self {
            results: Results::read(services),
            practice: None,
            awaited: None,
            run: None,
            squares: None,
            way_back: None,
            left_at: None,
        }
    }

    /// The current player's.
    pub(super) fn record(&self, services: &Services) -> &Record {
        self.results.progress.of(&services.settings.player)
    }

    pub(super) fn apply(&mut self, action: LearnAction, services: &mut Services) {
        match action {
            LearnAction::Player(name) => self.choose_player(name.trim(), services),
            LearnAction::RenamePlayer(name) => self.rename_player(name.trim(), services),
            LearnAction::RemovePlayer => self.remove_player(services),
            LearnAction::Lesson(id) => {
                let lesson = lessons().find(|lesson| lesson.id == id);
                let place = match self.left_at {
                    Some((left, place)) if left == id => place,
                    _ => 0,
                };
                self.take_up(lesson.map(|lesson| choosing::lesson(lesson, place, &mut services.rng)), services);
            }
            LearnAction::TrySukkah => self.try_sukkah(Screen::Learn, services),
            LearnAction::Puzzle(rules) => self.next_rated(rules, None, services),
            LearnAction::Theme(rules, theme) => self.next_rated(rules, Some(theme), services),
            LearnAction::Daily(rules) => {
                self.set_puzzle(daily_puzzle(rules, services.today), Series::Daily(services.today), services);
            }
            LearnAction::Pick(puzzle, theme) => self.set_puzzle(Some(puzzle), Series::Listed(theme), services),
            LearnAction::Run(rules, kind) => {
                self.run = Some(Run::new(kind, rules, self.record(services).puzzles(rules), services.now));
                self.next_of_run(services);
            }
            LearnAction::Squares(rules) => {
                self.close(services);
                self.squares = Some(SquareQuiz::new(rules, &mut services.rng));
            }
            LearnAction::Point(square) => self.point(square, services),
            LearnAction::Mistakes => {
                self.take_up(choosing::mistake(self.record(services), services.today, None), services)
            }
            LearnAction::Homework(set, place) => self.take_up(assigned::homework(set, place, services), services),
            LearnAction::Repertoire(side) => self.take_up(assigned::due_line(side, None, services), services),
            LearnAction::Line(line) => self.take_up(Some(assigned::line(line, services)), services),
            LearnAction::OpenSet(path) if parcel::is_named(&path) => super::club::open_homework(vec![path], services),
            LearnAction::OpenSet(path) => choosing::open_set(path, services),
            LearnAction::Drill(drill) => {
                self.awaited = Some(drill);
                services.request(Request::Show(Screen::Learn));
            }
            LearnAction::Next | LearnAction::Again | LearnAction::Hint | LearnAction::ShowSolution
                if self.practice.as_ref().is_some_and(|practice| !practice.allows_help()) => {}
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
        self.squares = None;
        if !matches!(source, Source::Puzzle(_, Series::Run)) {
            self.run = None;
        }
        let rating = self.record(services).puzzles(exercise.start().rules()).rating;
        self.practice.insert(Practice::new(source, exercise, rating))
    }

    /// `screen` is the one on show.
    pub(super) fn try_sukkah(&mut self, screen: Screen, services: &mut Services) {
        services.settings.has_met_sukkah = true;
        self.way_back = Some(WayBack { screen, practice: self.practice.take() });
        self.take_up(Some(choosing::taste_of_sukkah()), services);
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
        self.run = None;
        self.squares = None;
        match (self.practice.take().map(|practice| practice.source), self.way_back.take()) {
            (Some(Source::Retry(_)), _) => services.request(Request::Show(Screen::Board)),
            (Some(Source::Homework { .. }), _) => services.request(Request::ShowPage(Page::Homework)),
            (Some(Source::Line(_)), _) => services.request(Request::ShowPage(Page::Repertoire)),
            (Some(Source::TasteOfSukkah), Some(WayBack { screen, practice })) => {
                self.practice = practice;
                services.request(Request::Show(screen));
            }
            _ => {}
        }
    }

    fn go_on(&mut self, services: &mut Services) {
        let Some(practice) = &self.practice else { return };
        let next = match practice.source.clone() {
            Source::Lesson(lesson, place) if place + 1 < lesson.parts() => {
                Some(choosing::lesson(lesson, place + 1, &mut services.rng))
            }
            // The course shows that a lesson whose last puzzle was skipped is not done.
            Source::Lesson(..) if !practice.is_done() => None,
            Source::Lesson(done, _) => {
                let next = lessons().skip_while(|lesson| lesson.id != done.id).nth(1);
                next.map(|lesson| choosing::lesson(lesson, 0, &mut services.rng))
            }
            Source::Puzzle(puzzle, series) => return self.next_after(puzzle, series, services),
            Source::Mistake(mistake) => {
                let skipped = practice.verdict().is_none().then_some(&mistake);
                choosing::mistake(self.record(services), services.today, skipped)
            }
            Source::Set(set, index) => {
                let exercise = set.get(index + 1).cloned();
                exercise.map(|exercise| Chosen { source: Source::Set(set, index + 1), exercise })
            }
            Source::Homework { set, place, .. } => assigned::homework(set, Some(place + 1), services),
            Source::Line(line) => {
                let again = (practice.is_flawed && practice.is_done()).then(|| assigned::line(line.clone(), services));
                assigned::due_line(line.side, Some(&line), services).or(again)
            }
            Source::Retry(_) | Source::TasteOfSukkah => None,
            Source::Drill(drill) => {
                self.awaited = Some(drill);
                return;
            }
        };
        self.take_up(next, services);
    }

    fn next_after(&mut self, last: &'static Puzzle, series: Series, services: &mut Services) {
        let rules = last.start.rules().game();
        match (series, &self.run) {
            (Series::Rated(theme), _) => self.next_rated(rules, theme, services),
            (Series::Listed(theme), _) => {
                let next = listed_puzzles(rules, theme).into_iter().skip_while(|puzzle| puzzle.id != last.id).nth(1);
                self.set_puzzle(next, series, services);
            }
            (Series::Run, Some(run)) => self.apply(LearnAction::Run(run.rules, run.kind), services),
            (Series::Daily(_) | Series::Run, _) => self.next_rated(rules, None, services),
        }
    }

    /// It is never the one on show. One that is due again does not follow a skip, or two could take turns for ever.
    fn next_rated(&mut self, rules: Rules, theme: Option<Theme>, services: &mut Services) {
        let on_show = self.practice.as_ref().map(|practice| *practice.exercise.start());
        let is_skip = self.practice.as_ref().is_some_and(|practice| practice.verdict().is_none());
        let record = self.record(services).puzzles(rules);
        let today = services.today;
        let fits = |puzzle: &&Puzzle| {
            let is_passed_over = Some(puzzle.start) == on_show || (is_skip && record.is_due_again(&puzzle.id, today));
            !is_passed_over && theme.is_none_or(|theme| puzzle.has(theme))
        };
        let puzzle = choosing::puzzle(puzzles_of(rules).filter(fits), record, today, &mut services.rng);
        self.set_puzzle(puzzle, Series::Rated(theme), services);
    }

    fn next_of_run(&mut self, services: &mut Services) {
        if let Some(puzzle) = self.run.as_mut().and_then(|run| run.next_puzzle(services)) {
            self.set_puzzle(Some(puzzle), Series::Run, services);
        }
    }

    fn set_puzzle(&mut self, puzzle: Option<&'static Puzzle>, series: Series, services: &mut Services) {
        self.take_up(puzzle.map(|puzzle| Chosen::of_puzzle(puzzle, series)), services);
    }

    fn point(&mut self, square: Square, services: &mut Services) {
        let Some(quiz) = &mut self.squares else { return };
        quiz.point(square);
        if quiz.asked().is_none() {
            self.results.record(Event::Squares(quiz.found), services);
        }
    }

    /// When [`settle`](Self::settle) will next have something to do.
    pub(super) fn due(&self, now: Duration) -> Option<Duration> {
        let of_run = self.run.as_ref().and_then(|run| run.due(now));
        [self.practice.as_ref().and_then(Practice::due), of_run].into_iter().flatten().min()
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
        let verdict = self.practice.as_ref().and_then(Practice::verdict);
        if is_on_show && self.run.as_mut().is_some_and(|run| run.settle(verdict, services)) {
            self.next_of_run(services);
        }
        if let Some(practice) = &mut self.practice {
            practice.is_in_run = self.run.as_ref().is_some_and(|run| !run.is_over);
            practice.settle(is_on_show, services);
            if let Source::Lesson(lesson, place) = practice.source {
                let next = place + usize::from(practice.is_done());
                self.left_at = (next < lesson.parts()).then_some((&lesson.id, next));
            }
        }
    }
}
