//! The ways in which a level is made to play below full strength.

use crate::rules::board::Board;

/// A level with more noise than this has no book, since a beginner would not know the openings by heart.
const MOST_NOISE_WITH_BOOK: i32 = 125;

/// What holds a level back. None of it depends on the machine's speed.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    /// The most plies that it searches.
    pub depth: u32,
    /// The most positions that it searches.
    pub nodes: u64,
    /// How far an evaluation may be out either way, in the evaluation's units.
    pub noise: i32,
    /// What it knows.
    pub sight: Sight,
    /// How many moves in a hundred are made without asking what can then be taken. In two thirds
    /// as many, an optional capture goes unnoticed.
    pub hasty: u8,
    /// Whether it is never hasty while it has a man. Its lapses then come in the ending, which they bring to a close.
    pub guards_men: bool,
}

/// What a level knows. Each knows all that the one before does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    /// It counts the pieces after its move, without asking what can then be taken.
    OwnMove,
    /// It counts the pieces once the captures are over.
    Exchanges,
    /// It evaluates with the network.
    Position,
    /// It knows the endgame tables too.
    Endings,
}

impl Handicap {
    /// No handicap at all.
    pub const NONE: Self =
        Self { depth: u32::MAX, nodes: u64::MAX, noise: 0, sight: Sight::Endings, hasty: 0, guards_men: false };

    /// Whether it plays from the opening book.
    pub fn knows_book(&self) -> bool {
        self.sight >= Sight::Position && self.noise <= MOST_NOISE_WITH_BOOK
    }

    /// Decides by chance whether this move is made in haste.
    pub fn moves_in_haste(&self, board: &Board, rng: &mut fastrand::Rng) -> bool {
        const PER_CENT: u8 = 100;
        let is_on_guard = self.guards_men && board.own & board.men() != 0;
        !is_on_guard && rng.u8(..PER_CENT) < self.hasty
    }

    /// Decides by chance whether an optional capture goes unnoticed on this move.
    pub fn overlooks_captures(&self, rng: &mut fastrand::Rng) -> bool {
        /// One draw from this range falls below `hasty` two thirds as often as one from a hundred.
        const RANGE: u8 = 150;
        rng.u8(..RANGE) < self.hasty
    }
}
