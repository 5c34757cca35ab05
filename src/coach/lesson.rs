//! Lessons: a few exercises each, stored as data. Their words are in the translation files.

use super::exercise::Exercise;
use crate::format::{read_fen, ron_text};
use crate::rules::Rules;
use serde::Deserialize;
use std::sync::LazyLock;

/// A series of lessons on one subject.
pub struct Course {
    pub id: String,
    pub lessons: Vec<Lesson>,
}

/// A few exercises that teach one idea. Its `id` is part of the ids of its messages.
pub struct Lesson {
    pub id: String,
    pub steps: Vec<Exercise>,
}

/// A [`Course`] as `lessons.ron` holds it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCourse {
    id: String,
    lessons: Vec<StoredLesson>,
}

/// A [`Lesson`] as `lessons.ron` holds it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLesson {
    id: String,
    steps: Vec<StoredStep>,
}

/// One exercise as `lessons.ron` holds it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredStep {
    rules: String,
    fen: String,
    solutions: Vec<String>,
}

impl StoredCourse {
    fn read(self) -> Course {
        Course { id: self.id, lessons: self.lessons.into_iter().map(StoredLesson::read).collect() }
    }
}

impl StoredLesson {
    /// Panics if a step is not valid. The lessons are embedded, so the tests meet any such fault first.
    fn read(self) -> Lesson {
        let mut steps = Vec::new();
        for (step, number) in self.steps.iter().zip(1..) {
            let Some(exercise) = step.read() else { panic!("step {number} of the lesson `{}` is not valid", self.id) };
            steps.push(exercise);
        }
        Lesson { id: self.id, steps }
    }
}

impl StoredStep {
    fn read(&self) -> Option<Exercise> {
        let start = read_fen(&self.fen, Rules::from_name(&self.rules)?).ok()?;
        Exercise::read(start, self.solutions.iter().map(String::as_str)).ok()
    }
}

/// The courses that ship with the program.
pub fn courses() -> &'static [Course] {
    static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
        let text = include_str!("../../assets/lessons/lessons.ron");
        let stored: Vec<StoredCourse> =
            ron_text::options().from_str(text).expect("the embedded lessons are well formed");
        stored.into_iter().map(StoredCourse::read).collect()
    });
    &COURSES
}

/// Every lesson, in the order in which they are meant to be taken.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    courses().iter().flat_map(|course| &course.lessons)
}
