//! How much search a review gets.

use std::time::Duration;

/// How thorough a review is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    Quick,
    #[default]
    Normal,
    Deep,
    /// That long for every position.
    Timed(Duration),
}

/// The search that an effort allows, in nodes.
pub(super) struct Budget {
    /// Every position gets this many.
    pub least: u64,
    /// No one search gets more.
    pub most: u64,
    /// The whole review gets this many for each ply of the game.
    pub a_ply: u64,
}

impl Effort {
    /// The efforts that can be chosen by name.
    pub const NAMED: [Self; 3] = [Self::Quick, Self::Normal, Self::Deep];

    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Deep => "deep",
            Self::Timed(_) => "timed",
        }
    }

    pub(super) fn budget(self) -> Budget {
        match self {
            Self::Quick | Self::Timed(_) => Budget { least: 25_000, most: 25_000, a_ply: 0 },
            Self::Normal => Budget { least: 100_000, most: 6_400_000, a_ply: 480_000 },
            Self::Deep => Budget { least: 800_000, most: 51_200_000, a_ply: 4_000_000 },
        }
    }
}
