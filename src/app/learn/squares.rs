//! A round of finding squares by their names or numbers.

use crate::rules::{Rules, Square};
use fastrand::Rng;

/// The squares that are asked for, and how far the learner has got.
pub struct SquareQuiz {
    pub rules: Rules,
    /// Those that were found at the first click.
    pub found: u32,
    /// The square that was clicked in place of the one that is asked for.
    pub wrong: Option<Square>,
    /// The square that was found last.
    pub last: Option<Square>,
    /// The last of them is the one that is asked for.
    to_find: Vec<Square>,
}

impl SquareQuiz {
    pub const LENGTH: usize = 16;

    /// Only dark squares are asked for, since a scoresheet of draughts has no others.
    pub(super) fn new(rules: Rules, rng: &mut Rng) -> Self {
        let mut to_find: Vec<_> = rules.squares().filter(|square| square.is_dark()).collect();
        rng.shuffle(&mut to_find);
        to_find.truncate(Self::LENGTH);
        Self { rules, found: 0, wrong: None, last: None, to_find }
    }

    /// `None` once the round is over.
    pub fn asked(&self) -> Option<Square> {
        self.to_find.last().copied()
    }

    pub fn answered(&self) -> usize {
        Self::LENGTH - self.to_find.len()
    }

    /// The letters and numbers are there for the first half, and come back after a wrong click.
    pub fn shows_coordinates(&self) -> bool {
        self.answered() < Self::LENGTH / 2 || self.wrong.is_some() || self.asked().is_none()
    }

    pub(super) fn point(&mut self, square: Square) {
        match self.asked() {
            Some(asked) if asked == square => {
                self.found += u32::from(self.wrong.is_none());
                self.wrong = None;
                self.last = self.to_find.pop();
            }
            Some(_) => self.wrong = Some(square),
            None => {}
        }
    }
}
