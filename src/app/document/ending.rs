//! Why a game ended, from its result and its last position.

use super::scoresheet::Scoresheet;
use crate::game::{Outcome, Reason};
use crate::rules::{End, Side};

/// How a game came to its result. A side is the one that lost, or in give-away the one that has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resigned(Side),
    OutOfTime(Side),
    NoPieces(Side),
    Blocked(Side),
    Agreed,
    DrawnByRule(End),
    /// The result was stated, with no reason.
    Recorded,
}

impl Ending {
    /// The end of the game must be on show.
    pub fn of(sheet: &Scoresheet, outcome: Outcome) -> Self {
        let loser = outcome.winner.map_or(sheet.turn(), Side::other);
        match (outcome.reason, sheet.history().end()) {
            (Some(Reason::Resignation), _) => Self::Resigned(loser),
            (Some(Reason::Time), _) => Self::OutOfTime(loser),
            (Some(Reason::Agreement), _) => Self::Agreed,
            (None, Some(End::NoMoves)) if sheet.position().count(sheet.turn()) == 0 => Self::NoPieces(sheet.turn()),
            (None, Some(End::NoMoves)) => Self::Blocked(sheet.turn()),
            (None, Some(end)) if outcome.winner.is_none() => Self::DrawnByRule(end),
            (None, _) => Self::Recorded,
        }
    }
}
