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
pub(crate) mod brazilian;
pub(crate) mod cpu;
mod diagnosis;
pub(crate) mod ending;
pub(crate) mod english;
pub(crate) mod geometry;
pub(crate) mod giveaway;
mod history;
pub(crate) mod international;
mod majority;
mod moves;
pub(crate) mod notation;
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
            $crate::rules::Rules::Giveaway => {
                type $variant = $crate::rules::giveaway::Giveaway;
                $body
            }
            $crate::rules::Rules::Brazilian => {
                type $variant = $crate::rules::brazilian::Brazilian;
                $body
            }
            $crate::rules::Rules::English => {
                type $variant = $crate::rules::english::English;
                $body
            }
            $crate::rules::Rules::International => {
                type $variant = $crate::rules::international::International;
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
    /// Russian draughts in which the side that runs out of moves wins.
    Giveaway,
    /// The moves of International draughts, on the 8×8 board.
    Brazilian,
    /// English draughts, which is checkers in America.
    English,
    /// Draughts on the 10×10 board.
    International,
}

impl Rules {
    /// Every rule set. Each game's plain one comes before its options.
    pub const ALL: &[Self] = &[
        Self::Russian,
        Self::RussianTournament,
        Self::Sukkah,
        Self::SukkahForced,
        Self::Giveaway,
        Self::Brazilian,
        Self::English,
        Self::International,
    ];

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

    /// Both sides, with the one that moves first in front. Players and scores are given in this order.
    pub(crate) fn sides(self) -> [Side; 2] {
        [self.first_to_move(), self.first_to_move().other()]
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

    /// Whether a side wins by having no move, so that pieces are a burden and not a gain.
    pub(crate) fn no_move_wins(self) -> bool {
        with_variant!(self, V => V::NO_MOVE_WINS)
    }

    /// Whether a man that reaches the far rank in a capture goes on as a king.
    pub(crate) fn crowns_in_capture(self) -> bool {
        with_variant!(self, V => V::CROWNS_IN_CAPTURE)
    }

    /// How its players write squares and moves.
    pub(crate) fn notation(self) -> notation::Notation {
        with_variant!(self, V => V::NOTATION)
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
