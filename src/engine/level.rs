//! The ten levels of play.

use super::assets::Assets;
use super::handicap::Handicap;
use super::ladders::{LEVELS, Rung};
use crate::rules::Rules;

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Loses to a small child.
    pub const WEAKEST: Self = Self(1);
    /// Full strength.
    pub const STRONGEST: Self = Self(LEVELS as u8);

    /// The level of that number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// The number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its strength in Elo, measured against the levels next to it. Level 1 is set at 400.
    pub fn rating(self, rules: Rules) -> u16 {
        self.rung(rules).rating
    }

    /// What holds it back under `rules`.
    pub(super) fn handicap(self, rules: Rules) -> Handicap {
        self.rung(rules).handicap
    }

    fn rung(self, rules: Rules) -> Rung {
        Assets::of(rules).ladder[usize::from(self.0 - Self::WEAKEST.0)]
    }
}
