//! How a game came out.

use crate::rules::{Rules, Side};

/// A game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why, if the moves don't show it and it is known.
    pub reason: Option<Reason>,
}

/// What ended a game that the rules had not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The loser resigned.
    Resignation,
    /// The players agreed on a draw.
    Agreement,
    /// The loser's clock ran out.
    Time,
}

impl Outcome {
    /// A win, or with no winner a draw.
    pub fn new(winner: Option<Side>, reason: Option<Reason>) -> Self {
        Self { winner, reason }
    }

    /// `1-0`, `0-1`, `1/2-1/2`, or `*` for none. The first number is White's.
    #[doc(hidden)]
    pub fn text(outcome: Option<Self>) -> &'static str {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(Side::White)) => "1-0",
            Some(Some(Side::Black)) => "0-1",
            Some(None) => "1/2-1/2",
            None => "*",
        }
    }

    /// The same, but the first number is that of the side that moves first under `rules`.
    pub(crate) fn score(outcome: Option<Self>, rules: Rules) -> &'static str {
        Self::text(outcome.map(|outcome| outcome.as_scored_in(rules)))
    }

    /// As the players of `rules` write it. In International draughts a game is worth two points.
    pub(crate) fn written(outcome: Option<Self>, rules: Rules) -> &'static str {
        match outcome.map(|outcome| outcome.winner) {
            _ if rules != Rules::International => Self::score(outcome, rules),
            Some(Some(Side::White)) => "2-0",
            Some(Some(Side::Black)) => "0-2",
            Some(None) => "1-1",
            None => "*",
        }
    }

    /// Changes between a score whose first number is White's and one whose first is that of the side that moves first.
    pub(crate) fn as_scored_in(self, rules: Rules) -> Self {
        Self { winner: self.winner.map(|side| rules.sides()[side.index()]), ..self }
    }
}

impl Reason {
    /// The name used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        [Self::Resignation, Self::Agreement, Self::Time].into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
    }
}
