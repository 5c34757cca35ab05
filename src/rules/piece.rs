//! Sides and pieces.

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts on the lowest ranks.
    #[default]
    White,
    /// Starts on the highest ranks.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The opponent.
    #[must_use]
    #[inline(always)]
    pub const fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// Its place in [`BOTH`](Self::BOTH).
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// 1 for White and -1 for Black. It turns a score for this side into one for White, and back.
    pub(crate) const fn sign(self) -> i32 {
        match self {
            Self::White => 1,
            Self::Black => -1,
        }
    }
}

/// How far a piece has been promoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// What every piece starts as.
    Man,
    /// In Sukkah, a man that has reached the far rank.
    Queen,
    /// The strongest piece.
    King,
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}
