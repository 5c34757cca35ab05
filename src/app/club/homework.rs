//! Makes sets of homework, and sends them and their results to and fro.

use super::Desk;
use crate::app::action::{ClubAction, Page, PuzzleChoice, SetFile};
use crate::app::document::Scoresheet;
use crate::app::request::Request;
use crate::app::services::{Lane, Services, words_for};
use crate::club::exercises;
use crate::coach::puzzle::{Goal, Puzzle, puzzles_of};
use crate::disk;
use crate::game::{Game, Tree};
use crate::print::{self, Printout};
use crate::store::club::{Change, HomeworkChange, MOST_EXERCISES, Set, Task, parcel};
use crate::store::{Id, StoreError};
use crate::words::{Words, say};
use std::path::{Path, PathBuf};

impl Desk {
    /// With no `id`, or one that is gone, they make a new set.
    pub(in crate::app) fn add_exercises(&mut self, id: Option<Id>, exercises: Vec<Game>, services: &mut Services) {
        if exercises.is_empty() {
            return;
        }
        let homework = services.club.homework.clone();
        let known = id.and_then(|id| homework.get(id));
        let title = say!(services.words, "homework-untitled", number = homework.sets.len() + 1);
        let mut set = known.cloned().unwrap_or_else(|| Set::new(title, Vec::new()));
        let tasks: Vec<_> = exercises.into_iter().map(Task::from).collect();
        let added = set.add_tasks(tasks.clone());
        if added < tasks.len() && set.tasks.len() == MOST_EXERCISES {
            services.alert(say!(services.words, "homework-full", most = MOST_EXERCISES));
        }
        services.inform(say!(services.words, "homework-added", count = added, title = &set.title));
        if known.is_none() {
            return self.add_set(set, services);
        }
        self.set = Some(set.id);
        services.change_club(Change::Homework(HomeworkChange::AddTasks(set.id, tasks)));
    }
}

/// At the end of a game that was set up, the exercise is the whole of it.
pub fn add_shown_position(set: Option<Id>, sheet: &Scoresheet, services: &mut Services) {
    let tree = sheet.tree();
    let node = if sheet.at_tip() && !tree.starts_as_usual() { Tree::ROOT } else { sheet.cursor() };
    match exercises::at(tree, node) {
        Some(exercise) => services.request(Request::SetHomework(set, vec![exercise])),
        None => services.alert(say!(services.words, "homework-needs-solution")),
    }
}

/// Those nearest the difficulty that the set does not have yet.
pub fn add_puzzles(id: Id, choice: PuzzleChoice, services: &mut Services) {
    let Some(set) = services.club.homework.get(id) else { return };
    let fits = |puzzle: &&Puzzle| {
        choice.theme.is_none_or(|theme| puzzle.has(theme))
            && set.tasks.iter().all(|task| *task.0.tree.start() != puzzle.start)
    };
    let mut puzzles: Vec<_> = puzzles_of(choice.rules).filter(fits).collect();
    services.rng.shuffle(&mut puzzles);
    puzzles.sort_by_key(|puzzle| puzzle.difficulty.abs_diff(choice.difficulty));
    puzzles.truncate(choice.count);
    puzzles.sort_by_key(|puzzle| puzzle.rating());
    let exercise_of = |puzzle: &Puzzle| {
        let mut tree = puzzle.exercise().tree;
        let aim = if puzzle.goal() == Goal::Win { "homework-aim-win" } else { "homework-aim-draw" };
        tree.notes_mut(Tree::ROOT).comment = say!(services.words, aim);
        exercises::of_tree(tree)
    };
    let exercises = puzzles.into_iter().map(exercise_of).collect();
    services.request(Request::SetHomework(Some(id), exercises));
}

pub fn delete(id: Id, services: &mut Services) {
    let Some(set) = services.club.homework.get(id).cloned() else { return };
    let text = say!(services.words, "homework-deleted", title = &set.title);
    services.inform_with_undo(text, ClubAction::Change(Change::Homework(HomeworkChange::Merge(set))));
    services.change_club(Change::Homework(HomeworkChange::Delete(id)));
}

/// Undo puts it back at the end of the set, with its results.
pub fn remove_task(set: Id, task: Id, services: &mut Services) {
    let tasks = services.club.homework.get(set).into_iter().flat_map(|set| &set.tasks);
    let undo = HomeworkChange::AddTasks(set, tasks.filter(|it| it.id() == task).cloned().collect());
    services.inform_with_undo(say!(services.words, "homework-removed"), ClubAction::Change(Change::Homework(undo)));
    services.change_club(Change::Homework(HomeworkChange::RemoveTask { set, task }));
}

pub fn save(id: Id, what: SetFile, path: PathBuf, services: &mut Services) {
    let Some(set) = services.club.homework.get(id).cloned() else { return };
    let settings = services.settings.clone();
    services.jobs.queue(Lane::Files, None, move |_, link| {
        let written = write(&set, what, &path, &settings.player, &words_for(&settings));
        link.tell(move |services| services.tell_of_writing(written.map(|()| vec![path])));
    });
}

fn write(set: &Set, what: SetFile, path: &Path, player: &str, words: &Words) -> Result<(), StoreError> {
    match what {
        SetFile::Exercises => parcel::write(path, set, None),
        SetFile::Results => parcel::write(path, set, Some(player)),
        SetFile::Table if path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("csv")) => {
            Err(StoreError::WrongExtension(path.to_owned(), ".csv"))
        }
        SetFile::Table => Ok(disk::write(path, &print::table_of(set, words))?),
        SetFile::Sheet => {
            let blocks = print::sheet(&set.title, set.tasks.iter().map(|task| &*task.0), words);
            Printout { title: set.title.clone(), blocks }.save(path)
        }
    }
}

/// A file that is refused keeps none of the others out.
pub fn open(paths: Vec<PathBuf>, services: &mut Services) {
    services.with_club_files(move |home, link| {
        for path in paths {
            let taken = parcel::read(&path).and_then(|set| {
                let id = set.id;
                Change::Homework(HomeworkChange::Receive(set)).store(home, &mut |warning| link.warn(warning))?;
                Ok(id)
            });
            match taken {
                Ok(id) => link.reply(move |desk: &mut Desk, services| {
                    desk.set = Some(id);
                    services.request(Request::ShowPage(Page::Homework));
                }),
                Err(error) => link.warn(error),
            }
        }
    });
}
