//! The named devices, and where one is seen.

use crate::rules::Square;

/// A tactical or positional idea that has a name. The most instructive come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Device {
    /// A capture is stopped by a piece that it has jumped, and the capturing piece is then taken.
    TurkishStroke,
    /// Three kings stand in the formation that catches a lone king.
    PetrovTriangle,
    /// A king must capture, and is taken wherever it lands.
    Loop,
    /// A king must step, and is taken wherever it goes.
    StandOff,
    /// A piece steps between two enemy pieces, and takes one of them.
    SteppingBetween,
    /// The other side has a capture due, which gives time for any one move.
    FreeMove,
    /// Men face each other, and the side that must move loses one.
    Opposition,
    /// A bind against the edge of the board.
    Clamp,
    /// A group of men is held by no more men than it has.
    Bind,
    /// Pieces are given to clear a man's way to the far rank.
    Breakthrough,
    /// The other side has pieces but no move.
    Blocking,
    /// A king holds a diagonal that every enemy man must cross.
    CutOff,
    /// One piece attacks two.
    Fork,
    /// A waiting move hands the turn over in a zugzwang.
    SpareMove,
    /// Every move loses a piece, and a pass would lose none.
    Zugzwang,
    /// A piece that is in the way of a capture is made to leave.
    Removal,
    /// A capture lands in the gap between two enemy pieces.
    Sieve,
    /// Pieces are given by force, and more is won.
    Combination,
    /// Pieces are given by force, and less is taken back.
    Sacrifice,
    /// Pieces are given by force, and as much is taken back.
    Exchange,
    /// A piece would be won if the other side did nothing about it.
    Threat,
    /// A lone king holds the long diagonal.
    MainRoad,
}

impl Device {
    pub const ALL: [Self; 22] = [
        Self::TurkishStroke,
        Self::PetrovTriangle,
        Self::Loop,
        Self::StandOff,
        Self::SteppingBetween,
        Self::FreeMove,
        Self::Opposition,
        Self::Clamp,
        Self::Bind,
        Self::Breakthrough,
        Self::Blocking,
        Self::CutOff,
        Self::Fork,
        Self::SpareMove,
        Self::Zugzwang,
        Self::Removal,
        Self::Sieve,
        Self::Combination,
        Self::Sacrifice,
        Self::Exchange,
        Self::Threat,
        Self::MainRoad,
    ];

    /// Whether the coach gives it a sentence of its own. The others are plain from the rest of an explanation.
    pub fn has_sentence(self) -> bool {
        !matches!(self, Self::Exchange | Self::Threat | Self::MainRoad)
    }

    /// Its name on the command line and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::TurkishStroke => "turkish-stroke",
            Self::PetrovTriangle => "petrov-triangle",
            Self::Loop => "loop",
            Self::StandOff => "stand-off",
            Self::SteppingBetween => "stepping-between",
            Self::FreeMove => "free-move",
            Self::Opposition => "opposition",
            Self::Clamp => "clamp",
            Self::Bind => "bind",
            Self::Breakthrough => "breakthrough",
            Self::Blocking => "blocking",
            Self::CutOff => "cut-off",
            Self::Fork => "fork",
            Self::SpareMove => "spare-move",
            Self::Zugzwang => "zugzwang",
            Self::Removal => "removal",
            Self::Sieve => "sieve",
            Self::Combination => "combination",
            Self::Sacrifice => "sacrifice",
            Self::Exchange => "exchange",
            Self::Threat => "threat",
            Self::MainRoad => "main-road",
        }
    }

    /// This device, seen on `square`.
    pub(super) fn at(self, square: Square) -> Sighting {
        Sighting { device: self, square }
    }
}

/// A device in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub device: Device,
    /// Where to look for it.
    pub square: Square,
}
