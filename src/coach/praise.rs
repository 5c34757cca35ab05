//! The moves that earn a mark: an only move that had to be found, and a sound sacrifice.

use super::choice::Choice;
use super::material::{lead, outlook_after};
use super::standing::Standing;
use super::trail::Trail;
use crate::game::Mark;
use crate::rules::{History, Position};

/// A move earns praise only if every other would give away this much of the side's chances.
pub(super) const CLEAR_MARGIN: f32 = 0.15;

/// Why a move earns a good mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// No other move keeps the result, and some of them look safe.
    OnlyMove,
    /// It gives up a piece that could have been kept, and is clearly the best move.
    Sacrifice,
}

impl Praise {
    /// The praise that the played move earns, if any.
    pub(super) fn of(position: &Position, choice: &Choice) -> Option<Self> {
        let rules = position.rules();
        let played = choice.played.moves[0];
        let standing = Standing::of(choice.played.score, rules);
        let otherwise = Standing::of(choice.other.as_ref()?.score, rules);
        let is_obvious = played.is_capture() || played.promotes();
        if is_obvious || standing == Standing::Lost || choice.lead_of_other(rules) > -CLEAR_MARGIN {
            return None;
        }
        // Giving pieces is the whole game there, so it is no sacrifice, and no move looks safe or unsafe by them.
        if rules.no_move_wins() {
            return standing.changes_result(otherwise).then_some(Self::OnlyMove);
        }
        let pieces = lead(position, position.turn());
        let mut others = position.legal_moves();
        others.retain(|mv| *mv != played);
        let trail = Trail::new(&History::new(*position), &choice.played.moves);
        let gives_a_piece = lead(trail.at(trail.next_quiet(1)), position.turn()) < pieces;
        if gives_a_piece && others.iter().any(|mv| outlook_after(position, mv, 0) >= pieces) {
            return Some(Self::Sacrifice);
        }
        // Nothing had to be found if every other move plainly loses a piece.
        let safe = pieces.min(outlook_after(position, &played, 1));
        let had_to_be_found = others.iter().any(|mv| outlook_after(position, mv, 1) >= safe);
        (had_to_be_found && standing.changes_result(otherwise)).then_some(Self::OnlyMove)
    }

    pub fn mark(self) -> Mark {
        match self {
            Self::OnlyMove => Mark::GOOD,
            Self::Sacrifice => Mark::BRILLIANT,
        }
    }
}
