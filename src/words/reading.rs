//! Sentences about what is wrong in the text of a file.

use super::{Say, SayIn, Words, say};
use crate::format::{Doubt, FileError, GameError, Problem, Warning};
use crate::rules::{Rules, Side};

impl Say for FileError {
    fn say(&self, words: &Words) -> String {
        match self {
            Self::Empty => say!(words, "file-empty"),
            Self::Binary => say!(words, "file-binary"),
            Self::WrongKind => say!(words, "file-wrong-kind"),
            Self::Newer(version) => say!(words, "file-newer", version = version),
            Self::Damaged(line, problem) => {
                say!(words, "at-line", line = line, problem = problem.say_in(Rules::default(), words))
            }
            Self::WrongEncoding(name) => say!(words, "file-wrong-encoding", name = *name),
        }
    }
}

impl Say for GameError {
    fn say(&self, words: &Words) -> String {
        say!(words, "in-game", game = self.game, line = self.line, problem = self.problem.say_in(self.rules, words))
    }
}

impl SayIn for Problem {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        match self {
            Self::Move { number, side, text, error, kind_unstated, position_missing } => {
                let place = format!("{} {text}", move_number(*number, *side, rules));
                let id = if *kind_unstated {
                    "problem-move-or-kind"
                } else if *position_missing {
                    "problem-move-or-position"
                } else {
                    "problem-move"
                };
                say!(words, id, place = place, cause = error.say_in(rules, words))
            }
            Self::Fen(error) => say!(words, "problem-fen", cause = error.say_in(rules, words)),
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
            Self::LongComment(limit) => say!(words, "problem-long-comment", limit = limit),
            Self::TooManyTags(limit) => say!(words, "problem-too-many-tags", limit = limit),
            Self::OtherPosition => say!(words, "problem-other-position"),
            Self::Miscounted(side, count) => say!(words, "problem-miscounted", side = *side, count = count),
            Self::MissingMove(number, side) => {
                say!(words, "problem-missing-move", place = move_number(*number, *side, rules))
            }
        }
    }
}

impl SayIn for Warning {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        say!(words, "at-line", line = self.line, problem = self.doubt.say_in(rules, words))
    }
}

impl SayIn for Doubt {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        match self {
            Self::Repaired(text, meant) => say!(words, "doubt-repaired", text = text, meant = meant),
            Self::Supplied(reply) => say!(words, "doubt-supplied", reply = reply.to_string()),
            Self::Misnumbered(text, number, side) => {
                say!(words, "doubt-misnumbered", text = text, number = number, side = *side)
            }
            Self::StartsLate(number) => say!(words, "doubt-starts-late", number = number),
            Self::BadVariation(problem) => say!(words, "doubt-bad-variation", problem = problem.say_in(rules, words)),
            Self::Unplaced(text) => say!(words, "doubt-unplaced", text = text),
            Self::Skipped(text) => say!(words, "doubt-skipped", text = text),
            Self::PlacedByNumber(text) => say!(words, "doubt-placed-by-number", text = text),
            Self::Unsure(text) => say!(words, "doubt-unsure", text = text),
            Self::Columns => say!(words, "doubt-columns"),
            Self::Flight(text) => say!(words, "doubt-flight", text = text),
            Self::OnlyInBrackets => say!(words, "doubt-only-in-brackets"),
            Self::UnreadPosition(text) => say!(words, "doubt-unread-position", text = text),
            Self::GuessedRules => say!(words, "doubt-guessed-rules", rules = rules.say(words)),
        }
    }
}

/// `12.` for a move of the side that moves first, and `12...` for the other's.
fn move_number(number: usize, side: Side, rules: Rules) -> String {
    if side == rules.first_to_move() { format!("{number}.") } else { format!("{number}...") }
}
