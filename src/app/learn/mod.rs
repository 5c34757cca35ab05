//! Learning: choosing what to practise, and recording how it went.

mod practice;

pub use practice::{Feedback, Practice};

use super::jobs::{Lane, Slot};
use super::{Screen, State};
use crate::coach::drill::Drill;
use crate::coach::exercise::Exercise;
use crate::coach::lesson::{Lesson, lessons};
use crate::coach::puzzle::{Puzzle, puzzles};
use crate::format::read_fen;
use crate::rules::{Move, Rules};
use crate::store::files::GameFile;
use crate::store::progress::{Event, Mistake, Progress, Record};
use crate::words::say;
use std::path::PathBuf;
use std::sync::Arc;

/// The next puzzle is one of this many that are nearest the player's rating.
const NEAREST: usize = 12;
const LARGEST_SET: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// By name; a new name is a new player.
    Player(String),
    Lesson(String),
    /// Of that game.
    Puzzle(Rules),
    Mistakes,
    OpenSet(PathBuf),
    Drill(Drill),
    /// The next step, lesson, puzzle or position.
    Next,
    Again,
    ShowSolution,
    /// Puts the exercise on the game's board, to be studied.
    Study,
    Close,
}

/// Where an exercise comes from.
#[derive(Clone)]
pub enum Source {
    Lesson(&'static Lesson, usize),
    Puzzle(&'static Puzzle),
    Mistake(Mistake),
    /// A mistake in the game that is being reviewed: the move that was played.
    Retry(Move),
    /// A coach's exercises, and which of them.
    Set(Arc<[Exercise]>, usize),
    Drill(Drill),
}

pub struct Learning {
    pub progress: Progress,
    pub practice: Option<Practice>,
    /// A drill that begins once its tables are ready.
    pub awaited: Option<Drill>,
    /// Events on their way to the disk. What comes back is taken only when it holds them all.
    unsaved: u32,
}

impl Learning {
    pub(super) fn new(progress: Progress) -> Self {
        Self { progress, practice: None, awaited: None, unsaved: 0 }
    }
}

impl State {
    /// The exercise, while it is on show.
    pub fn practice(&self) -> Option<&Practice> {
        self.learn.practice.as_ref().filter(|_| self.screen == Screen::Learn)
    }

    pub fn player_record(&self) -> &Record {
        self.learn.progress.of(&self.settings.player)
    }

    pub(super) fn drill(&self) -> Option<Drill> {
        match self.practice().map(|practice| &practice.source) {
            Some(Source::Drill(drill)) => self.learn.awaited.or(Some(*drill)),
            _ => self.learn.awaited,
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        let (home, player) = (self.home.clone(), self.settings.player.clone());
        self.learn.progress.apply(&player, event.clone());
        self.learn.unsaved += 1;
        self.jobs.queue(Lane::Saving, move |_, link| {
            match Progress::record(&home, &player, event, &mut |it| link.warn(it)) {
                Err(error) => link.warn(error),
                Ok(merged) => link.reply(move |state| {
                    state.learn.unsaved -= 1;
                    if state.learn.unsaved == 0 {
                        state.learn.progress = merged;
                    }
                }),
            }
        });
    }

    pub(super) fn apply_learn(&mut self, action: LearnAction) {
        let current = self.practice().map(|practice| (practice.source.clone(), practice.exercise.clone()));
        match (action, current) {
            (LearnAction::Player(name), _) => {
                (self.settings.player, self.learn.practice) = (name.trim().to_owned(), None);
                self.record(Event::Joined);
            }
            (LearnAction::Lesson(id), _) => self.take_lesson(lessons().find(|lesson| lesson.id == id), 0),
            (LearnAction::Puzzle(rules), _) => self.next_puzzle(rules),
            (LearnAction::Mistakes, _) => self.next_mistake(),
            (LearnAction::OpenSet(path), _) => self.open_set(path),
            (LearnAction::Drill(drill), _) => (self.learn.awaited, self.screen) = (Some(drill), Screen::Learn),
            (LearnAction::Next, Some((source, _))) => self.go_on_from(source),
            (LearnAction::Again, _) => self.start_again(),
            (LearnAction::ShowSolution, _) => self.show_solution(),
            (LearnAction::Study, Some((_, exercise))) => {
                self.study_position(*exercise.start());
                self.session.edit(None, |game, _| game.tree = exercise.tree);
            }
            (LearnAction::Close, _) => self.close_practice(),
            (LearnAction::Next | LearnAction::Study, None) => {}
        }
    }

    fn close_practice(&mut self) {
        self.jobs.stop(Slot::Practice);
        (self.preview, self.learn.awaited) = (None, None);
        if self.learn.practice.take().is_some_and(|practice| matches!(practice.source, Source::Retry(_))) {
            self.screen = Screen::Board;
        }
    }

    fn go_on_from(&mut self, source: Source) {
        match source {
            Source::Lesson(lesson, step) if step + 1 < lesson.steps.len() => self.take_lesson(Some(lesson), step + 1),
            Source::Lesson(done, _) => self.take_lesson(lessons().skip_while(|lesson| lesson.id != done.id).nth(1), 0),
            Source::Puzzle(puzzle) => self.next_puzzle(puzzle.start.rules()),
            Source::Mistake(_) => self.next_mistake(),
            Source::Set(set, index) if index + 1 < set.len() => {
                self.practise(Source::Set(set.clone(), index + 1), set[index + 1].clone())
            }
            Source::Set(..) | Source::Retry(_) => self.close_practice(),
            Source::Drill(drill) => self.learn.awaited = Some(drill),
        }
    }

    fn take_lesson(&mut self, lesson: Option<&'static Lesson>, step: usize) {
        match lesson {
            Some(lesson) => self.practise(Source::Lesson(lesson, step), lesson.steps[step].clone()),
            None => self.close_practice(),
        }
    }

    /// A failed puzzle that is due, or else a new one near the player's rating.
    fn next_puzzle(&mut self, rules: Rules) {
        let record = self.player_record().puzzles(rules);
        let on_show = self.practice().map(|practice| *practice.exercise.start());
        let mut choice: Vec<_> = puzzles()
            .iter()
            .filter(|it| it.start.rules().game() == rules.game() && Some(it.start) != on_show)
            .collect();
        let urgency = |puzzle: &Puzzle| {
            let id = puzzle.id();
            (!record.is_due_again(&id), record.solved.contains(&id), record.failed.contains_key(&id))
        };
        self.rng.shuffle(&mut choice);
        choice.sort_by_cached_key(|puzzle| (urgency(puzzle), puzzle.rating().abs_diff(record.rating)));
        let alike = choice.iter().take(NEAREST).take_while(|puzzle| urgency(puzzle) == urgency(choice[0])).count();
        if let Some(&puzzle) = self.rng.choice(&choice[..alike]) {
            self.practise(Source::Puzzle(puzzle), Exercise::of_line(puzzle.start, &puzzle.solution));
        }
    }

    fn next_mistake(&mut self) {
        let read = |mistake: &Mistake| {
            let start = read_fen(&mistake.fen, Rules::from_name(&mistake.rules)?).ok()?;
            Some((mistake.clone(), Exercise::read(start, [mistake.solution.as_str()]).ok()?))
        };
        match self.player_record().mistakes.iter().find_map(read) {
            Some((mistake, exercise)) => self.practise(Source::Mistake(mistake), exercise),
            None => self.close_practice(),
        }
    }

    fn open_set(&mut self, path: PathBuf) {
        self.start_opening(Slot::Read, &path.clone(), move |_, link, watch| {
            let (mut set, mut faults) = (Vec::new(), Vec::new());
            match GameFile::open(&path) {
                Err(error) => faults.push(error),
                Ok(file) => {
                    let readings = file.readings(Rules::Russian, None, watch.clone());
                    let games = readings.filter_map(|read| read.map_err(|unread| faults.push(unread.error)).ok());
                    set.extend(games.filter_map(|reading| Exercise::of_game(&reading.game)).take(LARGEST_SET));
                }
            }
            link.reply(move |state| {
                match (set.first().cloned(), faults.is_empty()) {
                    (Some(first), _) => state.practise(Source::Set(set.into(), 0), first),
                    (None, true) => state.alert(say!(state.words, "set-empty", file = path.display().to_string())),
                    (None, false) => {}
                }
                if !faults.is_empty() {
                    state.library.report =
                        Some(crate::store::library::ImportReport { failures: faults, ..Default::default() });
                }
            });
        });
    }

    pub(super) fn settle_learning(&mut self) {
        self.learn.awaited.take_if(|_| self.screen != Screen::Learn);
        let ready =
            self.learn.awaited.zip(self.tables.loaded.as_ref()).filter(|(drill, tables)| tables.serve(drill.rules()));
        if let Some((drill, position)) =
            ready.and_then(|(drill, tables)| Some((drill, drill.position(tables, &mut self.rng)?)))
        {
            self.practise(Source::Drill(drill), Exercise::of_line(position, &[]));
        }
        self.settle_practice();
    }
}
