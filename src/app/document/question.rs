//! What the engine is asked about a position, and the answers that it has given.

use crate::coach::composition::Composition;
use crate::engine::{Analysis, Limits};
use crate::rules::{History, Move, Position};
use std::collections::VecDeque;
use std::time::Duration;

/// Then the engine rests, so that a forgotten window does not keep the fan going.
pub const LONGEST_ANALYSIS: Duration = Duration::from_secs(30);
/// This is enough for every position of a long game.
const MOST_ANSWERS: usize = 200;

/// The engine's lines, and the position that they begin in.
pub struct Found {
    pub position: Position,
    pub analysis: Analysis,
}

/// What the engine is asked about the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    BestLines,
    EveryMove,
    Chosen(Vec<Move>),
    Composition,
}

/// All that an answer depends on, but for its depth.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub history: History,
    pub scope: Scope,
    pub lines: usize,
    pub pieces_in_tables: u32,
}

/// A change in any of it starts a new search.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub subject: Subject,
    pub is_endless: bool,
    pub threads: usize,
    pub hash_mb: usize,
}

impl Question {
    pub fn limits(&self) -> Limits {
        let limits = if self.is_endless { Limits::default() } else { Limits::default().time(LONGEST_ANALYSIS) };
        match &self.subject.scope {
            Scope::BestLines | Scope::Composition => limits.lines(self.subject.lines),
            Scope::EveryMove => limits.lines(self.subject.history.position().legal_moves().len()),
            Scope::Chosen(moves) => limits.lines(moves.len()).among(moves),
        }
    }
}

/// What the engine had found when it was asked something else.
pub enum Answer {
    Lines(Found),
    Checked(Composition),
}

/// The latest answers, so that coming back to a position does not lose a deep one.
#[derive(Default)]
pub struct Answers(VecDeque<(Subject, Answer)>);

impl Answers {
    pub fn keep(&mut self, subject: Subject, answer: Answer) {
        self.0.push_front((subject, answer));
        self.0.truncate(MOST_ANSWERS);
    }

    pub fn forget_checks(&mut self) {
        self.0.retain(|(_, answer)| matches!(answer, Answer::Lines(_)));
    }

    pub fn take(&mut self, subject: &Subject) -> Option<Answer> {
        let place = self.0.iter().position(|(kept, _)| kept == subject)?;
        self.0.remove(place).map(|(_, answer)| answer)
    }
}

/// Whether the lines of an `earlier` search stay on show. They do until a `later` one is as deep, or proves more.
pub fn outranks(earlier: &Analysis, later: &Analysis) -> bool {
    let is_proved = |analysis: &Analysis| analysis.score().win_in().is_some();
    earlier.depth > later.depth && (is_proved(earlier) || !is_proved(later))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Line, Score};

    #[test]
    fn deeper_lines_stay_until_they_are_matched_or_a_proof_comes() {
        let analysis = |depth, score| {
            let mut analysis = Analysis::default();
            analysis.depth = depth;
            analysis.lines.push(Line { moves: Vec::new(), score });
            analysis
        };
        let (open, proved) = (Score::default(), Score::LOST);
        assert!(outranks(&analysis(20, open), &analysis(19, open)));
        assert!(outranks(&analysis(20, proved), &analysis(19, proved)));
        assert!(!outranks(&analysis(20, open), &analysis(20, open)));
        assert!(!outranks(&analysis(20, open), &analysis(5, proved)));
    }
}
