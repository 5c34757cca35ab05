//! Pieces placed freely, before they are checked.

use super::board::Board;
use super::variant::Layout;
use super::{Kind, Piece, Position, Rules, Side, Square};
use std::collections::BTreeMap;
use std::fmt;

/// Any placing of pieces: what an editor or a FEN reader holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pieces: BTreeMap<Square, Piece>,
    turn: Side,
}

/// Why a [`Setup`] is not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// A piece stands on a square that its side never uses.
    UnusedSquare(Square, Side),
    /// Two pieces share a square.
    SharedSquare(Square),
    /// A man stands on its far rank.
    ManOnFarRank(Square),
    /// A queen stands on its own back rank.
    QueenOnBackRank(Square),
    /// The game has no piece of the kind on this square.
    ForeignKind(Square),
    /// A side has more pieces than it starts with.
    TooManyPieces(Side),
    /// There are no pieces.
    EmptyBoard,
}

impl fmt::Display for InvalidPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |side: &Side| match side {
            Side::White => "White",
            Side::Black => "Black",
        };
        match self {
            Self::UnusedSquare(square, side) => write!(f, "{}'s pieces never stand on {square}", name(side)),
            Self::SharedSquare(square) => write!(f, "two pieces stand on {square}"),
            Self::ManOnFarRank(square) => write!(f, "the man on {square} would already have been promoted"),
            Self::QueenOnBackRank(square) => write!(f, "the queen on {square} would already have become a king"),
            Self::ForeignKind(square) => write!(f, "this game has no piece of the kind on {square}"),
            Self::TooManyPieces(side) => write!(f, "{} has more pieces than it starts with", name(side)),
            Self::EmptyBoard => f.write_str("the board is empty"),
        }
    }
}

impl std::error::Error for InvalidPosition {}

impl Setup {
    /// The piece on `square`, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.get(&square).copied()
    }

    /// Every piece, by rank and then file.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.pieces.iter().map(|(&square, &piece)| (square, piece))
    }

    /// Puts a piece on `square`, or clears it. Returns what stood there.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        match piece {
            Some(piece) => self.pieces.insert(square, piece),
            None => self.pieces.remove(&square),
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, side: Side) {
        self.turn = side;
    }

    /// Checks the placing against `rules`.
    pub fn validate(&self, rules: Rules) -> Result<Position, InvalidPosition> {
        let board = self.to_board(rules.layout())?;
        Ok(Position::from_board(rules, board))
    }

    /// Checks the placing against a game's layout, and gives its bits.
    fn to_board(&self, layout: &Layout) -> Result<Board, InvalidPosition> {
        let mut board = Board { turn: self.turn, ..Board::default() };
        for (square, piece) in self.pieces() {
            check_piece(layout, square, piece)?;
            board.put(layout.geometry.bit_of(square), piece);
        }
        for side in Side::BOTH {
            if board.of_side(side).count_ones() > layout.pieces_per_side {
                return Err(InvalidPosition::TooManyPieces(side));
            }
        }
        if self.pieces.is_empty() {
            return Err(InvalidPosition::EmptyBoard);
        }
        Ok(board)
    }
}

/// Checks that `piece` may stand on `square`, whatever else is on the board.
fn check_piece(layout: &Layout, square: Square, piece: Piece) -> Result<(), InvalidPosition> {
    if !layout.uses_square(piece.side, square) {
        return Err(InvalidPosition::UnusedSquare(square, piece.side));
    }
    if !layout.kinds.contains(&piece.kind) {
        return Err(InvalidPosition::ForeignKind(square));
    }
    if layout.promoting_rank(piece) & layout.geometry.bit_of(square) == 0 {
        return Ok(());
    }
    match piece.kind {
        Kind::Man => Err(InvalidPosition::ManOnFarRank(square)),
        _ => Err(InvalidPosition::QueenOnBackRank(square)),
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Self { pieces: position.pieces().collect(), turn: position.turn() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_position_explains_itself_in_words() {
        let mut setup = Setup::default();
        assert_eq!(setup.validate(Rules::Russian).unwrap_err().to_string(), "the board is empty");
        setup.set(Square::from_name("b1").unwrap(), Some(Piece { side: Side::Black, kind: Kind::Man }));
        assert_eq!(setup.validate(Rules::Russian).unwrap_err().to_string(), "Black's pieces never stand on b1");
    }
}
