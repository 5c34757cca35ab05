//! The course: lessons of a few steps each, stored as data. Their words are in the translation files.

mod quiz;
mod stored;

pub use quiz::Quiz;

use super::exercise::Exercise;
use super::puzzle::{Puzzle, Theme, puzzles};
use crate::game::Shape;
use crate::rules::{Kind, Position, Rules, Side};
use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// One stage of the course.
pub struct Course {
    pub id: String,
    pub lessons: Vec<Lesson>,
}

/// A few steps that teach one idea, and then puzzles on it. Its `id` is part of the ids of its messages.
pub struct Lesson {
    pub id: String,
    pub steps: Vec<Step>,
    pub puzzles: Puzzles,
}

/// An exercise with its idea drawn on the board.
pub struct Step {
    pub exercise: Exercise,
    /// They are drawn on its first position.
    pub shapes: Vec<Shape>,
    /// Each move of the model solution is drawn when its turn comes.
    pub is_guided: bool,
    pub wrong: Correction,
    pub claims: Vec<Claim>,
}

/// What is said to a wrong move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Correction {
    /// The step's own sentence.
    #[default]
    Own,
    /// The coach's reason.
    Coach,
    /// That the arrow shows the way.
    Arrow,
}

/// A fact that a step's words rest on. The tests check each.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Claim {
    /// The model solution takes that many pieces.
    Takes(u32),
    /// The model solution loses that many.
    Gives(u32),
    /// The model solution has the theme of that name.
    Shows(String),
    Crowns,
    /// Each solution leaves the other side with no move.
    Ends,
    /// Each solution ends in a draw by the rules.
    Drawn,
    /// After the learner's last move nothing can be captured.
    Safe,
    Wins,
    /// Each solution wins, and no other first move does.
    OnlyWin,
    Holds,
    /// Each solution holds the draw, and every other first move loses.
    OnlyHold,
    /// No move of the learner's is much worse than the best.
    Sound,
}

/// Where the puzzles that end a lesson come from.
#[derive(Clone, Copy)]
pub enum Puzzles {
    Quiz(Quiz),
    Theme(Theme),
}

/// One thing to do in a lesson.
pub enum Part<'a> {
    Step(&'a Step),
    Quiz(Quiz),
    Puzzle(&'static Puzzle),
}

impl Lesson {
    /// How many puzzles end each lesson.
    pub const PUZZLES: usize = 2;

    pub fn ends_its_stage(&self) -> bool {
        courses().iter().filter_map(|course| course.lessons.last()).any(|last| last.id == self.id)
    }

    pub fn rules(&self) -> Rules {
        self.steps[0].exercise.start().rules()
    }

    /// Its steps and its puzzles.
    pub fn parts(&self) -> usize {
        self.steps.len() + Self::PUZZLES
    }

    /// The part at `place`, which must be below [`parts`](Self::parts).
    pub fn part(&self, place: usize) -> Part<'_> {
        match (self.steps.get(place), self.puzzles) {
            (Some(step), _) => Part::Step(step),
            (None, Puzzles::Quiz(quiz)) => Part::Quiz(quiz),
            (None, Puzzles::Theme(_)) => Part::Puzzle(closing_puzzles()[self.id.as_str()][place - self.steps.len()]),
        }
    }

    /// The puzzles of `theme` that no step shows, easiest first.
    fn suitable_puzzles(&self, theme: Theme) -> Vec<&'static Puzzle> {
        let is_shown = |puzzle: &Puzzle| self.steps.iter().any(|step| *step.exercise.start() == puzzle.start);
        let mut found: Vec<_> =
            puzzles().iter().filter(|it| it.start.rules() == self.rules() && it.has(theme)).collect();
        found.retain(|puzzle| !is_shown(puzzle) && puzzle.has(Theme::SavingDraw) == (theme == Theme::SavingDraw));
        let has_kings = |position: &Position| position.pieces().any(|(_, piece)| piece.kind != Kind::Man);
        let teaches_kings = self.steps.iter().any(|step| has_kings(step.exercise.start()));
        // Kings that the lesson has not shown, or a board that is turned round, are more things to get used to.
        found.sort_by_key(|Puzzle { start, .. }| (start.turn() != Side::White, start.pieces().count()));
        found.sort_by_key(|puzzle| (has_kings(&puzzle.start) && !teaches_kings, puzzle.rating()));
        found
    }
}

/// The puzzles of each lesson that ends with a theme, by its id. They are the easiest that no earlier lesson has set.
fn closing_puzzles() -> &'static HashMap<&'static str, Vec<&'static Puzzle>> {
    static CHOSEN: LazyLock<HashMap<&str, Vec<&Puzzle>>> = LazyLock::new(|| {
        let mut chosen = HashMap::new();
        let mut set_before = HashSet::new();
        for lesson in lessons() {
            let Puzzles::Theme(theme) = lesson.puzzles else { continue };
            let mut found = lesson.suitable_puzzles(theme);
            found.sort_by_key(|puzzle| set_before.contains(&puzzle.start));
            found.truncate(Lesson::PUZZLES);
            set_before.extend(found.iter().map(|puzzle| puzzle.start));
            chosen.insert(lesson.id.as_str(), found);
        }
        chosen
    });
    &CHOSEN
}

/// The stages of the course, in order.
pub fn courses() -> &'static [Course] {
    static COURSES: LazyLock<Vec<Course>> =
        LazyLock::new(|| stored::read(include_str!("../../../assets/lessons/lessons.ron")));
    &COURSES
}

/// Every lesson, in the order in which they are meant to be taken.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    courses().iter().flat_map(|course| &course.lessons)
}
