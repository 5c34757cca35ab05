//! How a side stands, in the five words that a coach uses.

use crate::engine::Score;
use crate::rules::Rules;

/// The share of the points from which a side is winning. In Russian draughts that is about a clear man.
const WON: f32 = 0.86;
/// The share of the points from which a side has a clear advantage.
const BETTER: f32 = 0.65;

/// How a side stands, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Lost,
    Worse,
    Level,
    Better,
    Won,
}

impl Standing {
    /// The standing of the side that has this score.
    pub fn of(score: Score, rules: Rules) -> Self {
        if score < Score::default() {
            return Self::of(-score, rules).for_opponent();
        }
        match score.chances(rules) {
            WON.. => Self::Won,
            BETTER.. => Self::Better,
            _ => Self::Level,
        }
    }

    /// How the other side stands then.
    pub fn for_opponent(self) -> Self {
        match self {
            Self::Lost => Self::Won,
            Self::Worse => Self::Better,
            Self::Level => Self::Level,
            Self::Better => Self::Worse,
            Self::Won => Self::Lost,
        }
    }

    pub fn is_decided(self) -> bool {
        matches!(self, Self::Lost | Self::Won)
    }

    /// Whether falling from here to `after` costs a win or brings a loss.
    pub fn changes_result(self, after: Self) -> bool {
        after < self && (self == Self::Won || after == Self::Lost)
    }

    /// Its name on the command line and in the ids of messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Worse => "worse",
            Self::Level => "level",
            Self::Better => "better",
            Self::Won => "won",
        }
    }
}
