//! The names of openings, and the words of reports and homework.

use super::{Say, Words, say};
use crate::club::openings::Opening;
use crate::club::report::{Cause, Phase};
use crate::club::terms::Given;
use crate::store::club::Attempt;

impl Say for Opening {
    fn say(&self, words: &Words) -> String {
        say!(words, &format!("named-{}", self.id()))
    }
}

impl Say for Option<Opening> {
    fn say(&self, words: &Words) -> String {
        match self {
            Some(opening) => opening.say(words),
            None => say!(words, "openings-unnamed"),
        }
    }
}

impl Say for Given {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Ballot(ballot) => say!(words, "terms-ballot", number = ballot.number, moves = ballot.description),
            Self::Opening(opening) => opening.say(words),
        }
    }
}

impl Say for Phase {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Opening => say!(words, "phase-opening"),
            Self::Middlegame => say!(words, "phase-middlegame"),
            Self::Ending => say!(words, "phase-ending"),
        }
    }
}

impl Say for Cause {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Gift => say!(words, "cause-gift"),
            Self::Device(device) => say!(words, &format!("theme-{}", device.name())),
            Self::Other => say!(words, "cause-other"),
        }
    }
}

impl Attempt {
    /// How it went, in a word or two.
    pub fn verdict(self, words: &Words) -> String {
        if self.is_solved() {
            say!(words, "attempt-solved")
        } else if self.is_finished() {
            say!(words, "attempt-helped")
        } else {
            say!(words, "attempt-unfinished")
        }
    }
}
