//! How each game's players write a square and a move.

use super::geometry::Geometry;
use super::square::Square;
use std::fmt;

/// A way of writing squares and moves. It belongs to one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `c3-d4` and `e3:c5:a7`.
    Russian,
    /// `c3-d4` and `e3xc5xa7`.
    Brazilian,
    /// `11-15` and `26x17x10`, on the 8×8 board.
    English,
    /// `32-28` and `28x19x10`, on the 10×10 board.
    International,
}

impl Notation {
    /// The board whose squares it writes.
    pub const fn geometry(self) -> Geometry {
        match self {
            Self::Russian | Self::Brazilian | Self::English => Geometry::Eight,
            Self::International => Geometry::Ten,
        }
    }

    /// Whether its squares go by numbers, and not by a letter and a rank.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::English | Self::International)
    }

    /// The number by which `square` goes, if it goes by one. A light square has none.
    pub fn number(self, square: Square) -> Option<u8> {
        if self.is_numeric() { self.geometry().number_of(square) } else { None }
    }

    /// A square's number, or else its name.
    pub fn square(self, square: Square) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.number(square) {
            Some(number) => write!(f, "{number}"),
            None => write!(f, "{square}"),
        })
    }

    /// The squares of a move, with the sign of a step or of a capture between them.
    pub fn route(self, route: &[Square], is_capture: bool) -> impl fmt::Display {
        let sign = if is_capture { self.capture_sign() } else { "-" };
        fmt::from_fn(move |f| {
            for (place, &square) in route.iter().enumerate() {
                if place > 0 {
                    f.write_str(sign)?;
                }
                fmt::Display::fmt(&self.square(square), f)?;
            }
            Ok(())
        })
    }

    /// A step and a capture, to show people how it goes.
    pub fn examples(self) -> [&'static str; 2] {
        match self {
            Self::Russian => ["c3-d4", "e3:c5"],
            Self::Brazilian => ["c3-d4", "e3xc5"],
            Self::English => ["11-15", "15x24"],
            Self::International => ["32-28", "28x19"],
        }
    }

    /// Whether people may give its squares by their names. Those of the large board have only numbers.
    pub fn has_names(self) -> bool {
        self.geometry() == Geometry::Eight
    }

    /// What stands between the squares of a capture.
    pub fn capture_sign(self) -> &'static str {
        if self == Self::Russian { ":" } else { "x" }
    }
}
