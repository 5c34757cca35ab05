//! The score of a position, and the ranges that the search divides scores into.

use super::eval::head::LOG_ODDS_UNIT;
use super::eval::network::Network;
use crate::rules::Rules;

/// No win is this many plies long, so the ranges of scores below never overlap.
const LONGEST_WIN: i32 = 1_000;
/// A win on the spot. A win in `n` plies is `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this are proven wins.
pub const PROVEN: i32 = WIN - LONGEST_WIN;
/// A table win in `n` plies that a draw count might cut short is `LIKELY - n`.
pub const LIKELY: i32 = 5_000;
/// A win in the tables of results scores about this. They have no distance, so the evaluation adds or takes a little.
pub const KNOWN: i32 = 4_400;
/// The most that it adds or takes.
pub const KNOWN_SPREAD: i32 = 200;
/// No such win scores more.
pub const BEST_KNOWN: i32 = KNOWN + KNOWN_SPREAD;
/// The evaluation counts for one part in this many there.
pub const KNOWN_PARTS: i32 = 4;
/// No evaluation is greater, so any score beyond this comes from the tables or from a proof.
pub const MAX_EVALUATION: i32 = LIKELY - LONGEST_WIN;
/// This is greater than any score.
pub const INFINITY: i32 = WIN + 1;
/// A man, in the hundredths that people are shown.
const SHOWN_MAN: i32 = 100;

/// How good a position is for one side. Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    /// The score of a side that has already lost.
    pub const LOST: Self = Self(-WIN);

    /// The score of that many hundredths of a man.
    pub(crate) fn new(hundredths: i32) -> Self {
        Self(hundredths.clamp(-WIN, WIN))
    }

    /// The score of a side that is to move and has no move.
    pub(crate) fn without_moves(rules: Rules) -> Self {
        if rules.no_move_wins() { -Self::LOST } else { Self::LOST }
    }

    /// Converts from the search's own units, in which a man counts as `man`.
    pub(super) fn of_search(value: i32, man: i32) -> Self {
        if value.abs() > MAX_EVALUATION {
            return Self(value);
        }
        let hundredths = value * SHOWN_MAN / man;
        Self(hundredths.clamp(-MAX_EVALUATION, MAX_EVALUATION))
    }

    /// The advantage in hundredths of a man. Proven results lie beyond ±29,000.
    pub fn hundredths(self) -> i32 {
        self.0
    }

    /// The plies to a proven win. They are negative or zero for a proven loss.
    pub fn win_in(self) -> Option<i32> {
        if self.0.abs() <= PROVEN {
            return None;
        }
        let plies = WIN - self.0.abs();
        Some(self.0.signum() * plies)
    }

    /// The share of the points that the side can expect, from 0 to 1.
    pub fn chances(self, rules: Rules) -> f32 {
        let man = Network::embedded(rules).man;
        let log_odds = self.0 as f32 * man as f32 / (SHOWN_MAN * LOG_ODDS_UNIT) as f32;
        1.0 / (1.0 + (-log_odds).exp())
    }

    /// The same, but a table loss that a draw count might prevent is taken to happen, so that its length can be compared.
    pub(crate) fn at_worst(self) -> Self {
        let is_likely_loss = (-LIKELY..-BEST_KNOWN).contains(&self.0);
        if is_likely_loss { Self(self.0 + LIKELY - WIN) } else { self }
    }

    /// The score of a move that leads to a position of this score.
    pub(crate) fn before(self) -> Self {
        // A proven result is one ply further away.
        let further = if self.0.abs() > PROVEN { self.0 - self.0.signum() } else { self.0 };
        Self(-further)
    }
}

impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Shows the advantage in men, such as `+0.35`, or a proven result as `#` and the moves to it.
impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if self.0 < 0 { '-' } else { '+' };
        match self.win_in() {
            Some(plies) => write!(f, "{sign}#{}", (plies.abs() + 1) / 2),
            None if self.0 == 0 => f.write_str("0.00"),
            None => write!(f, "{sign}{}.{:02}", self.0.abs() / SHOWN_MAN, self.0.abs() % SHOWN_MAN),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_likely_loss_is_worse_at_worst() {
        assert_eq!(Score(70 - LIKELY).at_worst().win_in(), Some(-70));
        for score in [LIKELY - 70, -BEST_KNOWN, -MAX_EVALUATION, 0, 70 - WIN].map(Score) {
            assert_eq!(score.at_worst(), score);
        }
    }
}
