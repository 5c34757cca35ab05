//! Sentences about what is wrong in the text of a file.

use super::{Say, Words, say};
use crate::format::{FileError, GameError, Problem};
use crate::rules::Side;

impl Say for FileError {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Empty => say!(words, "file-empty"),
            Self::Binary => say!(words, "file-binary"),
            Self::WrongKind => say!(words, "file-wrong-kind"),
            Self::Newer(version) => say!(words, "file-newer", version = version),
            Self::Damaged(line, problem) => say!(words, "at-line", line = line, problem = problem.say(words)),
        }
    }
}

impl Say for GameError {
    fn say(&self, words: &Words) -> String {
        say!(words, "in-game", game = self.game, line = self.line, problem = self.problem.say(words))
    }
}

impl Say for Problem {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Move { number, side, text, error, kind_unstated } => {
                let place = format!("{number}{} {text}", if *side == Side::White { "." } else { "..." });
                let id = if *kind_unstated { "problem-move-or-kind" } else { "problem-move" };
                say!(words, id, place = place, cause = error.say(words))
            }
            Self::Fen(error) => say!(words, "problem-fen", cause = error.say(words)),
            Self::OtherGame(number) => say!(words, "problem-other-game", number = number, kind = format!("n{number}")),
            Self::BadValue(name, value) => say!(words, "problem-bad-value", name = name, value = value),
            Self::UnknownField(name) => say!(words, "problem-unknown-field", name = name),
            Self::MissingField(name) => say!(words, "problem-missing-field", name = name),
            Self::Syntax(column) => say!(words, "problem-syntax", column = column),
            Self::Truncated => say!(words, "problem-truncated"),
            Self::UnclosedComment => say!(words, "problem-unclosed-comment"),
            Self::UnmatchedBracket => say!(words, "problem-unmatched-bracket"),
            Self::StrayVariation => say!(words, "problem-stray-variation"),
            Self::TooLong(limit) => say!(words, "problem-too-long", limit = limit),
            Self::TooDeep(limit) => say!(words, "problem-too-deep", limit = limit),
        }
    }
}
