//! The sentences of drills and puzzles.

use super::{Say, Words, say};
use crate::coach::drill::Slip;
use crate::coach::puzzle::Theme;
use crate::rules::{End, Move, Position};

impl Slip {
    /// `after` is the position that the slip leads to.
    pub fn sentence(&self, after: &Position, words: &Words) -> String {
        let text = |reply: Option<Move>| reply.map(|mv| words.move_name(&mv, after)).unwrap_or_default();
        match *self {
            Self::Draws(reply) => say!(words, "slip-draws", reply = text(reply)),
            Self::Loses(moves, reply) => say!(words, "slip-loses", moves = moves, reply = text(reply)),
            Self::TooSlow(_, End::Repetition) => say!(words, "slip-repeats"),
            Self::TooSlow(moves, _) => say!(words, "slip-too-slow", moves = moves),
        }
    }
}

impl Say for Theme {
    fn say(&self, words: &Words) -> String {
        say!(words, &format!("theme-{}", self.name()))
    }
}
