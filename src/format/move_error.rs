//! Why a text is not one legal move.

use crate::rules::{Move, Refusal};

/// Why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not written like a move.
    #[error("it is not written like a move, such as c3-d4 or e3:c5")]
    Unreadable,
    /// It names a move that the rules refuse.
    #[error("the rules do not allow that move")]
    Illegal(Refusal),
    /// It is a short form that fits no legal move.
    #[error("no legal move fits it")]
    NoSuchMove,
    /// It fits all these moves.
    #[error("it fits more than one move: {}", listed(.0))]
    Ambiguous(Vec<Move>),
}

fn listed(moves: &[Move]) -> String {
    let texts: Vec<_> = moves.iter().map(Move::to_string).collect();
    texts.join(", ")
}
