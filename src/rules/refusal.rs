//! Why a move may not be played.

use super::piece::{Kind, Side};
use super::square::Square;

/// The reason why some squares are not a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// No piece stands on the first square.
    EmptySquare(Square),
    /// The piece is not one of this side, which is to move.
    NotYourPiece(Side),
    /// The piece has no move at all.
    Immobile(Square),
    /// A capture is due, and the piece on this square can make it.
    MustCapture(Square),
    /// The capture goes on from this square.
    MustContinue(Square),
    /// The king passed over a square from which it could go on capturing.
    MustLandToContinue,
    /// The move has ended before this square.
    AlreadyOver,
    /// A piece stands on the target square.
    Occupied(Square),
    /// The target is not on a diagonal.
    NotDiagonal,
    /// A man tried to step backward.
    BackwardStep,
    /// A piece that steps one square tried to go further.
    TooFar(Kind),
    /// One of the mover's own pieces is in the way.
    OwnPieceInTheWay,
    /// More than one piece is in the way.
    TwoInTheWay,
    /// The piece in the way has already been jumped in this move.
    JumpedTwice,
    /// This kind of piece may not capture in that direction.
    WrongCaptureDirection(Kind),
    /// In Sukkah, a diagonal jump, or a straight move that jumps nothing next to the piece.
    CapturesAreStraight,
    /// Another capture takes more pieces, this many, and the rules demand the most.
    MustTakeMost(u32),
    /// In English draughts, a man tried to capture backward.
    BackwardCapture,
}

/// The first step or jump of an attempted move that no legal route contains.
pub struct Hop {
    /// What the moving piece is by then.
    pub kind: Kind,
    /// The files that it crosses, to either side.
    pub across: i8,
    /// The ranks that it gains toward its far rank. They are negative for a hop backward.
    pub ahead: i8,
    /// The number of its own side's pieces in the way.
    pub own_between: u32,
    /// The number of enemy pieces in the way, those already jumped included.
    pub foes_between: u32,
}

impl Hop {
    /// Whether it goes along a diagonal.
    pub fn is_diagonal(&self) -> bool {
        self.across == self.ahead.abs() && self.across != 0
    }

    /// Why it is wrong in any game of moves and captures along the diagonals, whatever its kings can do.
    pub fn obstacle(&self) -> Option<Refusal> {
        if !self.is_diagonal() {
            Some(Refusal::NotDiagonal)
        } else if self.own_between > 0 {
            Some(Refusal::OwnPieceInTheWay)
        } else if self.foes_between > 1 {
            Some(Refusal::TwoInTheWay)
        } else if self.kind == Kind::Man && self.foes_between == 0 && self.ahead < 0 {
            Some(Refusal::BackwardStep)
        } else {
            None
        }
    }

    /// Why it is wrong in such a game, if kings fly there and men capture both ways.
    pub fn refusal_with_flying_kings(&self) -> Refusal {
        let otherwise = if self.kind == Kind::King { Refusal::MustLandToContinue } else { Refusal::TooFar(self.kind) };
        self.obstacle().unwrap_or(otherwise)
    }
}
