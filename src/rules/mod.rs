//! Squares, positions, moves and endings of every rule set.
//!
//! ```
//! use shashki::rules::{Position, Rules};
//!
//! let start = Position::start(Rules::Russian);
//! assert_eq!(start.legal_moves().len(), 7);
//! ```

pub(crate) mod bits;
pub(crate) mod board;
#[cfg(test)]
pub(crate) mod contrary;
pub(crate) mod cpu;
mod diagnosis;
pub(crate) mod ending;
pub(crate) mod geometry;
mod history;
// International draughts has its moves and draws, but no notation, refusals or engine yet, so it is not offered.
#[cfg(test)]
mod international;
mod moves;
mod perft;
mod piece;
mod position;
mod refusal;
pub(crate) mod russian;
mod setup;
mod sinks;
mod square;
pub(crate) mod sukkah;
pub(crate) mod variant;

pub use ending::{Countdown, End};
pub use history::History;
pub use moves::Move;
pub use perft::perft;
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub use setup::{InvalidPosition, Setup};
pub use square::Square;

/// Runs `$body` with `$variant` naming the type that implements `$rules`.
/// This is the one place where run-time rules become compile-time ones.
macro_rules! with_variant {
    ($rules:expr, $variant:ident => $body:expr) => {
        match $rules {
            $crate::rules::Rules::Russian => {
                type $variant = $crate::rules::russian::Russian<false>;
                $body
            }
            $crate::rules::Rules::RussianTournament => {
                type $variant = $crate::rules::russian::Russian<true>;
                $body
            }
            $crate::rules::Rules::Sukkah => {
                type $variant = $crate::rules::sukkah::Sukkah<false>;
                $body
            }
            $crate::rules::Rules::SukkahForced => {
                type $variant = $crate::rules::sukkah::Sukkah<true>;
                $body
            }
        }
    };
}
pub(crate) use with_variant;

use variant::{Layout, RuleSet, Variant};

/// A game together with its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rules {
    /// Russian draughts.
    #[default]
    Russian,
    /// Russian draughts with the draws of FMJD section 64.
    RussianTournament,
    /// Sukkah with optional captures.
    Sukkah,
    /// Sukkah with compulsory captures.
    SukkahForced,
}

impl Rules {
    /// Every rule set. Each game's plain one comes before its options.
    pub const ALL: &[Self] = &[Self::Russian, Self::RussianTournament, Self::Sukkah, Self::SukkahForced];

    /// The name used in files and on the command line.
    pub fn name(self) -> &'static str {
        with_variant!(self, V => V::NAME)
    }

    /// The rule set of that [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The plain rule set of the same game.
    pub fn game(self) -> Self {
        with_variant!(self, V => V::GAME)
    }

    /// The number of files, and of ranks.
    pub fn board_size(self) -> u8 {
        self.geometry().size()
    }

    /// The square on a file and rank that count from 0 at a1, if this game's board has it.
    ///
    /// ```
    /// use shashki::rules::{Rules, Square};
    ///
    /// assert_eq!(Rules::Russian.square(2, 2), Square::from_name("c3"));
    /// assert_eq!(Rules::Russian.square(8, 0), None);
    /// ```
    pub fn square(self, file: u8, rank: u8) -> Option<Square> {
        self.geometry().square(file, rank)
    }

    /// Every square of the board, by rank and then file.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.geometry().squares()
    }

    /// Whether pieces of `side` ever stand on `square`.
    pub fn uses_square(self, side: Side, square: Square) -> bool {
        self.layout().uses_square(side, square)
    }

    /// The kinds of piece, in the order of promotion.
    pub fn kinds(self) -> &'static [Kind] {
        self.layout().kinds
    }

    /// The number of men with which each side starts. No position has more.
    pub fn pieces_per_side(self) -> u32 {
        self.layout().pieces_per_side
    }

    /// The side that moves first from the start position.
    pub fn first_to_move(self) -> Side {
        with_variant!(self, V => V::FIRST_TO_MOVE)
    }

    /// The side that wins when `to_move` has no legal move, whether it is blocked or has no pieces.
    pub fn winner_without_moves(self, to_move: Side) -> Side {
        with_variant!(self, V => V::winner_without_moves(to_move))
    }

    /// Whether a king that captures nothing may go any distance along a diagonal, rather than one square.
    pub fn kings_fly(self) -> bool {
        with_variant!(self, V => V::KINGS_FLY)
    }

    /// Whether a side that can capture must.
    pub fn must_capture(self) -> bool {
        with_variant!(self, V => V::MUST_CAPTURE)
    }

    /// The square that PDN calls `number`. Sukkah has no numbers.
    pub fn numbered_square(self, number: u32) -> Option<Square> {
        if self.layout().numbered { self.geometry().numbered_square(number) } else { None }
    }

    /// The first rule set with the same moves. They share tables, weights and a book.
    pub(crate) fn same_moves(self) -> Self {
        with_variant!(self, V => V::SAME_MOVES)
    }

    /// Which bit of a board stands for which square.
    pub(crate) fn geometry(self) -> geometry::Geometry {
        self.layout().geometry
    }

    /// The board and the pieces.
    pub(crate) fn layout(self) -> &'static Layout {
        with_variant!(self, V => V::LAYOUT)
    }
}

impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
