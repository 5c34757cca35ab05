//! The course as `lessons.ron` holds it. It is embedded, so the tests meet any fault in it first.

use super::{Claim, Correction, Course, Lesson, Puzzles, Quiz, Step};
use crate::coach::exercise::Exercise;
use crate::coach::puzzle::Theme;
use crate::format::{read_fen, ron_text};
use crate::game::Shape;
use crate::rules::Rules;
use serde::Deserialize;

/// A [`Course`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCourse {
    id: String,
    lessons: Vec<StoredLesson>,
}

/// A [`Lesson`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLesson {
    id: String,
    puzzles: StoredPuzzles,
    steps: Vec<StoredStep>,
}

/// [`Puzzles`], by name.
#[derive(Deserialize)]
enum StoredPuzzles {
    Quiz(String),
    Theme(String),
}

/// A [`Step`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredStep {
    rules: String,
    fen: String,
    solutions: Vec<String>,
    #[serde(default)]
    shapes: String,
    #[serde(default)]
    guided: bool,
    #[serde(default)]
    wrong: Correction,
    #[serde(default)]
    claims: Vec<Claim>,
}

/// Panics if anything in `text` is not valid.
pub fn read(text: &str) -> Vec<Course> {
    let stored: Vec<StoredCourse> = ron_text::options().from_str(text).expect("the embedded lessons are well formed");
    let mut courses = Vec::new();
    for StoredCourse { id, lessons } in stored {
        courses.push(Course { id, lessons: lessons.into_iter().map(StoredLesson::read).collect() });
    }
    courses
}

impl StoredLesson {
    fn read(self) -> Lesson {
        let id = self.id;
        let mut steps = Vec::new();
        for (step, number) in self.steps.into_iter().zip(1..) {
            steps.push(step.read().unwrap_or_else(|| panic!("step {number} of the lesson `{id}` is not valid")));
        }
        let puzzles = match &self.puzzles {
            StoredPuzzles::Quiz(name) => Quiz::from_name(name).map(Puzzles::Quiz),
            StoredPuzzles::Theme(name) => Theme::from_name(name).map(Puzzles::Theme),
        };
        let Some(puzzles) = puzzles else { panic!("the lesson `{id}` ends with puzzles of an unknown kind") };
        Lesson { id, steps, puzzles }
    }
}

impl StoredStep {
    fn read(self) -> Option<Step> {
        let start = read_fen(&self.fen, Rules::from_name(&self.rules)?).ok()?;
        let exercise = Exercise::read(start, self.solutions.iter().map(String::as_str)).ok()?;
        let shapes =
            self.shapes.split_whitespace().map(|text| Shape::read(text, start.rules())).collect::<Option<_>>()?;
        Some(Step { exercise, shapes, is_guided: self.guided, wrong: self.wrong, claims: self.claims })
    }
}
