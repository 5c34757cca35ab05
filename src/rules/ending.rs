//! The ways in which the rules end a game, and the counts behind the draws.

use super::bits::bit;
use super::board::{Board, Ply};

/// Why the rules say that a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// The side to move has no legal move. [`Position::winner`](super::Position::winner) says who has won.
    /// Every other end is a draw.
    NoMoves,
    /// The position stands for the third time.
    Repetition,
    /// Three kings did not beat one in 15 moves. In International draughts, three pieces did not in 16.
    ThreeKings,
    /// A lone king held the main road for 5 moves.
    MainRoad,
    /// Little material is left, and it has not changed for too long.
    Material,
    /// Nothing was captured and no man moved for too long.
    NoProgress,
}

impl End {
    /// The name used in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoMoves => "no-moves",
            Self::Repetition => "repetition",
            Self::ThreeKings => "three-kings",
            Self::MainRoad => "main-road",
            Self::Material => "material",
            Self::NoProgress => "no-progress",
        }
    }
}

/// A draw count that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Countdown {
    /// The draw that it leads to.
    pub end: End,
    /// The plies that may still be played; 0 once the game is drawn.
    pub plies_left: u16,
}

impl Countdown {
    /// The count for `moves` by each side, of which `plies` are played.
    #[inline(always)]
    pub(crate) fn each_side(end: End, moves: u16, plies: u16) -> Self {
        Self { end, plies_left: (2 * moves).saturating_sub(plies) }
    }

    /// The count for `moves` by the stronger side alone.
    #[inline(always)]
    pub(crate) fn stronger_side(end: End, moves: u16, plies: u16, stronger_to_move: bool) -> Self {
        let stronger_began = stronger_to_move == plies.is_multiple_of(2);
        // The count ends with the stronger side's last move, which comes a ply sooner if that side began.
        let allowed = 2 * moves - u16::from(stronger_began);
        Self { end, plies_left: allowed.saturating_sub(plies) }
    }

    /// Whichever count runs out first. It is `self` if they run out together.
    #[inline(always)]
    pub(crate) fn or_sooner(self, other: Self) -> Self {
        if other.plies_left < self.plies_left { other } else { self }
    }
}

/// The plies played since each of the events that restart a draw count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Since a capture or promotion.
    pub same_material: u16,
    /// Since a capture, a promotion or a move of a man. A repetition can lie no further back.
    pub reversible: u16,
    /// Since an ending began that has a count of its own, such as a lone king on the main road.
    pub same_ending: u16,
}

impl Counts {
    /// The counts after `ply` is played on `before`, with `same_ending` at zero. The variant keeps that one running.
    #[inline(always)]
    pub fn after(self, before: &Board, ply: Ply) -> Self {
        if ply.changes_material() {
            return Self::default();
        }
        let is_reversible = before.promoted() & bit(ply.from) != 0;
        Self {
            same_material: self.same_material.saturating_add(1),
            reversible: if is_reversible { self.reversible.saturating_add(1) } else { 0 },
            same_ending: 0,
        }
    }
}
