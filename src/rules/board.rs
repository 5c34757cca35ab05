//! The small position and move that generation and search work on.
//!
//! Both suit every board. The game's [`Geometry`](super::geometry::Geometry) says which square a bit stands for.

use super::bits::bit;
use super::piece::{Kind, Piece, Side};

/// The number of sets that [`Board::groups`] returns.
pub const GROUPS: usize = 6;
/// The number of those that belong to one side.
pub const GROUPS_OF_A_SIDE: usize = GROUPS / 2;

/// The pieces, seen from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The pieces of the side to move.
    pub own: u64,
    /// The pieces of the other side.
    pub foe: u64,
    /// The kings of both sides.
    pub kings: u64,
    /// The queens of both sides. Only Sukkah has any.
    pub queens: u64,
    /// The side to move.
    pub turn: Side,
}

/// A move without its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ply {
    /// The pieces that it captures.
    pub taken: u64,
    /// The index of the square on which it starts.
    pub from: u8,
    /// The index of the square on which it ends.
    pub to: u8,
    /// Whether the moving piece is promoted.
    pub promotes: bool,
}

impl Board {
    /// The pieces of both sides.
    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.own | self.foe
    }

    /// The kings and queens of both sides.
    #[inline(always)]
    pub fn promoted(&self) -> u64 {
        self.kings | self.queens
    }

    /// The men of both sides.
    #[inline(always)]
    pub fn men(&self) -> u64 {
        self.occupied() & !self.promoted()
    }

    /// The number of pieces of both sides.
    #[inline(always)]
    pub fn piece_count(&self) -> u32 {
        self.occupied().count_ones()
    }

    /// The men, queens and kings of the side to move, then those of the other side.
    #[inline(always)]
    pub fn groups(&self) -> [u64; GROUPS] {
        let Self { own, foe, kings, queens, .. } = *self;
        let men = self.men();
        [own & men, own & queens, own & kings, foe & men, foe & queens, foe & kings]
    }

    /// The pieces of `side`.
    #[inline(always)]
    pub fn of_side(&self, side: Side) -> u64 {
        if side == self.turn { self.own } else { self.foe }
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { own: self.foe, foe: self.own, turn: self.turn.other(), ..*self }
    }

    /// The piece on the square whose bit is `square`, if there is one.
    pub fn piece_at(&self, square: u64) -> Option<Piece> {
        if self.occupied() & square == 0 {
            return None;
        }
        let side = if self.own & square != 0 { self.turn } else { self.turn.other() };
        let kind = if self.kings & square != 0 {
            Kind::King
        } else if self.queens & square != 0 {
            Kind::Queen
        } else {
            Kind::Man
        };
        Some(Piece { side, kind })
    }

    /// Puts a piece on the empty square whose bit is `square`.
    pub fn put(&mut self, square: u64, piece: Piece) {
        if piece.side == self.turn {
            self.own |= square;
        } else {
            self.foe |= square;
        }
        match piece.kind {
            Kind::Man => {}
            Kind::Queen => self.queens |= square,
            Kind::King => self.kings |= square,
        }
    }

    /// A well-mixed hash, the same on every machine. The library stores keys, so it must never change.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        // The constants are arbitrary. They keep an empty set from making a product zero.
        let sides = mix(self.own ^ 0x9E37_79B9_7F4A_7C15, self.foe ^ 0xD1B5_4A32_D192_ED03);
        let kinds = mix(self.kings ^ 0xA076_1D64_78BD_642F, self.queens ^ 0xE703_7ED1_A0B4_28DB);
        mix(sides ^ kinds.rotate_left(23) ^ self.turn as u64, 0x8EBC_6AF0_9C88_C6E3)
    }
}

/// Multiplies two words and combines the halves of the product, so that every bit depends on all of both.
#[inline(always)]
fn mix(first: u64, second: u64) -> u64 {
    let product = u128::from(first) * u128::from(second);
    product as u64 ^ (product >> 64) as u64
}

impl Ply {
    /// A move that captures nothing and promotes nothing.
    #[inline(always)]
    pub fn step(from: u8, to: u8) -> Self {
        Self { taken: 0, from, to, promotes: false }
    }

    /// Whether it captures anything.
    #[inline(always)]
    pub fn is_capture(self) -> bool {
        self.taken != 0
    }

    /// Whether it captures or promotes.
    #[inline(always)]
    pub fn changes_material(self) -> bool {
        self.is_capture() || self.promotes
    }

    /// The square on which it ends if it promotes, and otherwise the empty set.
    #[inline(always)]
    pub fn promotion(self) -> u64 {
        u64::from(self.promotes) << (self.to & 63)
    }

    /// `set` after this move, without promotion: the moving piece is carried along and its victims are gone.
    #[inline(always)]
    pub fn carry(self, set: u64) -> u64 {
        let holds_mover = (set >> (self.from & 63)) & 1;
        let arrived = holds_mover << (self.to & 63);
        let gone = bit(self.from) | self.taken;
        (set & !gone) | arrived
    }
}
