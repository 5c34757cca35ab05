//! The file in which homework travels: out to the solvers with no results, and back with one solver's.

use super::homework::{Attempt, MOST_EXERCISES, Set, Task};
use crate::disk;
use crate::format::{self, ron_text};
use crate::store::{Id, Refusal, StoreError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

pub const EXTENSION: &str = "homework";
const VERSION: u32 = 1;
/// In bytes. The longest set, with a page of comments to each exercise, takes a fraction of it.
const LARGEST: u64 = 4 << 20;
/// Each exercise and each result takes one line of the file.
const LAYOUT_DEPTH: usize = 3;

/// The file's contents.
#[derive(Serialize, Deserialize)]
struct Parcel {
    version: u32,
    /// The id of the set. Its name also tells the file from our others.
    homework: Id,
    title: String,
    /// Each in PDN.
    exercises: Vec<String>,
    results: BTreeMap<String, BTreeMap<Id, Attempt>>,
}

/// Whether the file's name says that it is homework.
pub fn is_named(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// Writes the set, with the results of the `solver` alone if there is one.
pub fn write(path: &Path, set: &Set, solver: Option<&str>) -> Result<(), StoreError> {
    if !is_named(path) {
        return Err(StoreError::WrongExtension(path.to_owned(), ".homework"));
    }
    let mut results = BTreeMap::new();
    if let Some(solver) = solver {
        results.insert(solver.to_owned(), set.results.get(solver).cloned().unwrap_or_default());
    }
    let exercises = set.tasks.iter().cloned().map(String::from).collect();
    let parcel = Parcel { version: VERSION, homework: set.id, title: set.title.clone(), exercises, results };
    let text = ron_text::write(&parcel, LAYOUT_DEPTH);
    disk::check_size(path, text.as_bytes(), LARGEST)?;
    Ok(disk::write(path, text.as_bytes())?)
}

/// Takes the whole file or none of it.
pub fn read(path: &Path) -> Result<Set, StoreError> {
    let refused = |refusal| StoreError::Refused(path.to_owned(), refusal);
    let in_file = |error| StoreError::File(path.to_owned(), error);
    let text = format::decode(disk::read(path, LARGEST)?).map_err(in_file)?;
    if !ron_text::looks_like_ron(&text) || !text.contains("homework") {
        return Err(refused(Refusal::NoHomework));
    }
    let parcel: Parcel = ron_text::read(&text, VERSION).map_err(in_file)?;
    if parcel.exercises.len() > MOST_EXERCISES {
        return Err(refused(Refusal::TooManyExercises(MOST_EXERCISES)));
    }
    let mut set = Set { id: parcel.homework, title: parcel.title, tasks: Vec::new(), results: parcel.results };
    for (exercise, number) in parcel.exercises.into_iter().zip(1..) {
        let Ok(task) = Task::try_from(exercise) else { return Err(refused(Refusal::BadExercise(number))) };
        set.add_tasks(vec![task]);
    }
    Ok(set)
}
