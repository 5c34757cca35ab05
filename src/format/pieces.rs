//! A file of games as a head, a piece for each game, and a tail, so that it can be split or added to.

use super::{Format, save, write_games};
use crate::game::Game;

impl Format {
    /// What stands before the first game.
    pub(crate) fn head(self) -> &'static str {
        if self == Self::Ron { save::HEAD } else { "" }
    }

    /// One game's text, without the head and the tail.
    pub(crate) fn piece(self, game: &Game) -> String {
        let file = write_games([game], self);
        debug_assert!(file.starts_with(self.head()) && file.ends_with(self.tail()));
        file[self.head().len()..file.len() - self.tail().len()].to_owned()
    }

    /// What stands after the last game.
    pub(crate) fn tail(self) -> &'static str {
        if self == Self::Ron { save::TAIL } else { "" }
    }

    /// The whole file that holds these pieces.
    pub(crate) fn join(self, pieces: &[String]) -> String {
        let pieces = pieces.iter().map(String::as_str);
        let parts: Vec<_> = std::iter::once(self.head()).chain(pieces).chain([self.tail()]).collect();
        parts.concat()
    }
}
