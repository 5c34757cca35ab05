//! Sets of homework, and how each solver has done. The coach's computer and the solvers' keep the same things.

use super::Shift;
use crate::format::{Format, read_games, write_games};
use crate::game::{Game, Tree};
use crate::rules::Rules;
use crate::store::Id;
use crate::store::shared::Shared;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A table of results with more columns could not be read.
pub const MOST_EXERCISES: usize = 200;

/// The file `homework.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    version: u32,
    pub sets: Vec<Set>,
}

/// One set of exercises.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub id: Id,
    pub title: String,
    pub tasks: Vec<Task>,
    /// By the solver's name, and then by the task's id.
    pub results: BTreeMap<String, BTreeMap<Id, Attempt>>,
}

/// One exercise. It is stored as PDN, and results go by its id, so they outlast changes to the set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Task(pub Arc<Game>);

/// How far a solver has got with one task. A later one is the better result to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    Begun,
    Finished,
}

/// One solver's work on one task, up to the first time that they got to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    pub progress: Progress,
    pub wrong_moves: u32,
    pub seconds: u32,
    /// They asked for a hint or for the solution.
    pub had_help: bool,
}

/// A change to the homework.
#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkChange {
    /// Adds a set, or whatever it has that the set of the same id lacks.
    Merge(Set),
    /// As `Merge`, but results that come back do not bring back an exercise that has been removed since.
    Receive(Set),
    Rename(Id, String),
    Delete(Id),
    AddTasks(Id, Vec<Task>),
    RemoveTask {
        set: Id,
        task: Id,
    },
    ShiftTask {
        set: Id,
        task: Id,
        shift: Shift,
    },
    /// Adds to what the solver has done on the task so far.
    Worked {
        set: Id,
        task: Id,
        solver: String,
        work: Attempt,
    },
    /// The solver has the second name now.
    RenameSolver(String, String),
}

impl Task {
    pub fn id(&self) -> Id {
        Id(self.0.id)
    }
}

impl From<Game> for Task {
    fn from(game: Game) -> Self {
        Self(Arc::new(game))
    }
}

impl TryFrom<String> for Task {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let first = read_games(&text, Some(Format::Pdn), Rules::Russian).ok().and_then(|mut games| games.next());
        match first {
            Some(Ok(game)) if game.tree.tip() != Tree::ROOT => Ok(game.into()),
            _ => Err("not an exercise"),
        }
    }
}

impl From<Task> for String {
    fn from(task: Task) -> Self {
        write_games([&*task.0], Format::Pdn)
    }
}

impl Attempt {
    pub fn is_finished(self) -> bool {
        self.progress == Progress::Finished
    }

    /// A solver who makes no wrong move has one try.
    pub fn tries(self) -> u32 {
        self.wrong_moves.saturating_add(self.is_finished().into())
    }

    pub fn is_solved(self) -> bool {
        self.is_finished() && !self.had_help
    }

    fn add(&mut self, work: Self) {
        if !self.is_finished() {
            self.progress = work.progress;
            self.wrong_moves = self.wrong_moves.saturating_add(work.wrong_moves);
            self.seconds = self.seconds.saturating_add(work.seconds);
            self.had_help |= work.had_help;
        }
    }
}

impl Set {
    pub fn new(title: String, tasks: Vec<Task>) -> Self {
        let mut set = Self { id: Id::random(), title, tasks: Vec::new(), results: BTreeMap::new() };
        set.add_tasks(tasks);
        set
    }

    pub fn attempt(&self, solver: &str, task: &Task) -> Option<Attempt> {
        self.results.get(solver)?.get(&task.id()).copied()
    }

    /// How many tasks the solver got to the end of without help.
    pub fn solved_by(&self, solver: &str) -> usize {
        self.tasks.iter().filter(|task| self.attempt(solver, task).is_some_and(Attempt::is_solved)).count()
    }

    /// Those that it has already are left out, and so are any that it has no room for. Returns how many were added.
    pub fn add_tasks(&mut self, tasks: Vec<Task>) -> usize {
        let before = self.tasks.len();
        for task in tasks {
            if self.tasks.len() < MOST_EXERCISES && self.tasks.iter().all(|known| known.id() != task.id()) {
                self.tasks.push(task);
            }
        }
        self.tasks.len() - before
    }

    fn add_results(&mut self, solver: String, attempts: BTreeMap<Id, Attempt>) {
        let known = self.results.entry(solver).or_default();
        for (task, attempt) in attempts {
            let kept = known.entry(task).or_default();
            *kept = attempt.max(*kept);
        }
    }
}

impl Default for Homework {
    fn default() -> Self {
        Self { version: Self::VERSION, sets: Vec::new() }
    }
}

impl Shared for Homework {
    const NAME: &str = "homework";
    const VERSION: u32 = 1;
}

impl Homework {
    pub fn get(&self, id: Id) -> Option<&Set> {
        self.sets.iter().find(|set| set.id == id)
    }

    fn change(&mut self, id: Id, change: impl FnOnce(&mut Set)) {
        if let Some(set) = self.sets.iter_mut().find(|set| set.id == id) {
            change(set);
        }
    }

    pub(in crate::store) fn apply(&mut self, change: HomeworkChange) {
        match change {
            HomeworkChange::Receive(mut set) => {
                if self.get(set.id).is_some() && !set.results.is_empty() {
                    set.tasks.clear();
                }
                self.apply(HomeworkChange::Merge(set));
            }
            HomeworkChange::Merge(new) if self.get(new.id).is_none() => self.sets.push(new),
            HomeworkChange::Merge(other) => self.change(other.id, |set| {
                set.add_tasks(other.tasks);
                for (solver, attempts) in other.results {
                    set.add_results(solver, attempts);
                }
            }),
            HomeworkChange::Rename(id, title) => self.change(id, |set| set.title = title),
            HomeworkChange::Delete(id) => self.sets.retain(|set| set.id != id),
            HomeworkChange::AddTasks(id, tasks) => self.change(id, |set| {
                set.add_tasks(tasks);
            }),
            HomeworkChange::RemoveTask { set, task } => self.change(set, |set| set.tasks.retain(|it| it.id() != task)),
            HomeworkChange::ShiftTask { set, task, shift } => {
                self.change(set, |set| shift.apply(&mut set.tasks, |it| it.id() == task));
            }
            HomeworkChange::Worked { set, task, solver, work } => {
                self.change(set, |set| set.results.entry(solver).or_default().entry(task).or_default().add(work));
            }
            HomeworkChange::RenameSolver(old, new) => {
                for set in &mut self.sets {
                    if let Some(attempts) = set.results.remove(&old) {
                        set.add_results(new.clone(), attempts);
                    }
                }
            }
        }
    }
}
