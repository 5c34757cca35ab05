//! What the solver finds of one position, in a byte.

use crate::engine::tables::Verdict;

/// A verdict and, for a win, the plies to progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(pub u8);

impl Entry {
    pub const DRAW: Self = Self(0);
    pub const LOSS: Self = Self(1);
    /// A win by a move that makes progress. Each ply of delay adds one to it.
    const PROMPT_WIN: u8 = 2;
    /// Marks a position whose verdict is not stored.
    const UNSTORED: u8 = 0x80;
    /// That of a number which stands for no position.
    pub const UNUSED: Self = Self(Self::UNSTORED);
    /// A longer delay counts as this. No draw count allows as much.
    pub const LONGEST_DELAY: u8 = Self::UNSTORED - 1 - Self::PROMPT_WIN;

    /// A win that makes progress after that many plies of kings.
    #[inline(always)]
    pub fn win(delay: u16) -> Self {
        Self(Self::PROMPT_WIN + delay.min(Self::LONGEST_DELAY.into()) as u8)
    }

    /// The same where a capture is due. Such verdicts are irregular, so they are left out and worked out when needed.
    #[inline(always)]
    pub fn unstored(self) -> Self {
        Self(self.0 | Self::UNSTORED)
    }

    #[inline(always)]
    pub fn is_stored(self) -> bool {
        self.0 & Self::UNSTORED == 0
    }

    #[inline(always)]
    pub fn verdict(self) -> Verdict {
        match Self(self.0 & !Self::UNSTORED) {
            Self::DRAW => Verdict::Draw,
            Self::LOSS => Verdict::Loss,
            _ => Verdict::Win,
        }
    }

    /// It is 0 for anything but a win.
    #[inline(always)]
    pub fn delay(self) -> u8 {
        (self.0 & !Self::UNSTORED).saturating_sub(Self::PROMPT_WIN)
    }
}
