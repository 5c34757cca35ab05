//! Each game's ten levels. The games differ in what a given handicap costs, so each has its own ladder.
//!
//! `docs/engine.md` says how the ratings are measured.

use super::handicap::{Handicap, Sight};

/// The number of levels.
pub const LEVELS: usize = 10;
/// The most nodes that a level below the top searches for one move. It keeps a slow machine quick.
const LOWER_LEVEL_NODES: u64 = 20_000;
/// The nodes that the top level searches for one move, if it is given no other limit.
const TOP_LEVEL_NODES: u64 = 4_000_000;

/// One level of one game.
#[derive(Clone, Copy)]
pub struct Rung {
    /// Its strength in Elo.
    pub rating: u16,
    /// What holds it back.
    pub handicap: Handicap,
}

/// A game's levels, weakest first.
pub type Ladder = [Rung; LEVELS];

/// A level that looks one ply ahead and counts pieces. Each rung sets its own noise and haste.
const COUNTING: Handicap =
    Handicap { depth: 1, nodes: LOWER_LEVEL_NODES, noise: 0, sight: Sight::Exchanges, ..Handicap::NONE };
/// A level that evaluates with the network. Each rung sets its own depth and noise.
const EVALUATING: Handicap = Handicap { sight: Sight::Position, ..COUNTING };
/// The top level.
const FULL_STRENGTH: Handicap = Handicap { nodes: TOP_LEVEL_NODES, ..Handicap::NONE };

/// The levels of Russian draughts, with either set of draws.
pub const RUSSIAN: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 290, hasty: 70, ..COUNTING } },
    Rung { rating: 660, handicap: Handicap { noise: 210, hasty: 31, ..COUNTING } },
    Rung { rating: 870, handicap: Handicap { noise: 170, hasty: 9, ..COUNTING } },
    Rung { rating: 1070, handicap: Handicap { depth: 2, noise: 215, ..EVALUATING } },
    Rung { rating: 1260, handicap: Handicap { depth: 2, noise: 171, ..EVALUATING } },
    Rung { rating: 1580, handicap: Handicap { depth: 3, noise: 172, ..EVALUATING } },
    Rung { rating: 1830, handicap: Handicap { depth: 4, noise: 122, ..EVALUATING } },
    Rung { rating: 2020, handicap: Handicap { depth: 5, noise: 78, ..EVALUATING } },
    Rung { rating: 2270, handicap: Handicap { depth: 8, noise: 42, ..EVALUATING } },
    Rung { rating: 2430, handicap: FULL_STRENGTH },
];

/// The levels of Sukkah with optional captures.
pub const SUKKAH: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 290, hasty: 70, ..COUNTING } },
    Rung { rating: 660, handicap: Handicap { noise: 80, hasty: 60, guards_men: true, ..COUNTING } },
    Rung { rating: 710, handicap: Handicap { noise: 130, hasty: 0, ..COUNTING } },
    Rung { rating: 970, handicap: Handicap { depth: 2, noise: 225, ..EVALUATING } },
    Rung { rating: 1210, handicap: Handicap { depth: 2, noise: 145, ..EVALUATING } },
    Rung { rating: 1450, handicap: Handicap { depth: 3, noise: 150, ..EVALUATING } },
    Rung { rating: 1650, handicap: Handicap { depth: 3, noise: 80, ..EVALUATING } },
    Rung { rating: 1880, handicap: Handicap { depth: 5, noise: 55, ..EVALUATING } },
    Rung { rating: 2060, handicap: Handicap { depth: 8, noise: 15, ..EVALUATING } },
    Rung { rating: 2190, handicap: FULL_STRENGTH },
];

/// The levels of Sukkah with compulsory captures.
pub const SUKKAH_FORCED: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 290, hasty: 70, ..COUNTING } },
    Rung { rating: 710, handicap: Handicap { noise: 80, hasty: 100, guards_men: true, ..COUNTING } },
    Rung { rating: 780, handicap: Handicap { noise: 150, hasty: 0, ..COUNTING } },
    Rung { rating: 1060, handicap: Handicap { depth: 2, noise: 200, ..EVALUATING } },
    Rung { rating: 1330, handicap: Handicap { depth: 2, noise: 130, ..EVALUATING } },
    Rung { rating: 1630, handicap: Handicap { depth: 3, noise: 150, ..EVALUATING } },
    Rung { rating: 1940, handicap: Handicap { depth: 3, noise: 100, ..EVALUATING } },
    Rung { rating: 2190, handicap: Handicap { depth: 4, noise: 90, ..EVALUATING } },
    Rung { rating: 2440, handicap: Handicap { depth: 5, noise: 35, ..EVALUATING } },
    Rung { rating: 2810, handicap: FULL_STRENGTH },
];

/// The levels of give-away.
pub const GIVEAWAY: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 320, hasty: 70, ..COUNTING } },
    Rung { rating: 650, handicap: Handicap { noise: 234, hasty: 31, ..COUNTING } },
    Rung { rating: 820, handicap: Handicap { noise: 162, hasty: 9, ..COUNTING } },
    Rung { rating: 1040, handicap: Handicap { depth: 1, noise: 150, ..EVALUATING } },
    Rung { rating: 1240, handicap: Handicap { depth: 2, noise: 160, ..EVALUATING } },
    Rung { rating: 1410, handicap: Handicap { depth: 3, noise: 180, ..EVALUATING } },
    Rung { rating: 1640, handicap: Handicap { depth: 4, noise: 145, ..EVALUATING } },
    Rung { rating: 1850, handicap: Handicap { depth: 5, noise: 122, ..EVALUATING } },
    Rung { rating: 2050, handicap: Handicap { depth: 7, noise: 125, ..EVALUATING } },
    Rung { rating: 2390, handicap: FULL_STRENGTH },
];

/// The levels of Brazilian draughts.
pub const BRAZILIAN: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 290, hasty: 70, ..COUNTING } },
    Rung { rating: 690, handicap: Handicap { noise: 231, hasty: 31, ..COUNTING } },
    Rung { rating: 940, handicap: Handicap { noise: 139, hasty: 9, ..COUNTING } },
    Rung { rating: 1140, handicap: Handicap { depth: 2, noise: 210, ..EVALUATING } },
    Rung { rating: 1400, handicap: Handicap { depth: 2, noise: 145, ..EVALUATING } },
    Rung { rating: 1660, handicap: Handicap { depth: 3, noise: 148, ..EVALUATING } },
    Rung { rating: 1880, handicap: Handicap { depth: 4, noise: 120, ..EVALUATING } },
    Rung { rating: 2020, handicap: Handicap { depth: 5, noise: 72, ..EVALUATING } },
    Rung { rating: 2180, handicap: Handicap { depth: 8, noise: 45, ..EVALUATING } },
    Rung { rating: 2390, handicap: FULL_STRENGTH },
];

/// The levels of English draughts.
pub const ENGLISH: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 290, hasty: 70, ..COUNTING } },
    Rung { rating: 660, handicap: Handicap { noise: 210, hasty: 31, ..COUNTING } },
    Rung { rating: 830, handicap: Handicap { noise: 170, hasty: 9, ..COUNTING } },
    Rung { rating: 1030, handicap: Handicap { depth: 2, noise: 166, ..EVALUATING } },
    Rung { rating: 1300, handicap: Handicap { depth: 2, noise: 128, ..EVALUATING } },
    Rung { rating: 1530, handicap: Handicap { depth: 3, noise: 169, ..EVALUATING } },
    Rung { rating: 1750, handicap: Handicap { depth: 4, noise: 160, ..EVALUATING } },
    Rung { rating: 2010, handicap: Handicap { depth: 5, noise: 129, ..EVALUATING } },
    Rung { rating: 2240, handicap: Handicap { depth: 7, noise: 122, ..EVALUATING } },
    Rung { rating: 2670, handicap: FULL_STRENGTH },
];

/// The levels of International draughts.
pub const INTERNATIONAL: Ladder = [
    Rung { rating: 400, handicap: Handicap { noise: 290, hasty: 70, ..COUNTING } },
    Rung { rating: 670, handicap: Handicap { noise: 210, hasty: 40, ..COUNTING } },
    Rung { rating: 960, handicap: Handicap { noise: 202, hasty: 15, ..COUNTING } },
    Rung { rating: 1170, handicap: Handicap { depth: 2, noise: 100, ..EVALUATING } },
    Rung { rating: 1430, handicap: Handicap { depth: 2, noise: 77, ..EVALUATING } },
    Rung { rating: 1650, handicap: Handicap { depth: 3, noise: 121, ..EVALUATING } },
    Rung { rating: 1870, handicap: Handicap { depth: 4, noise: 109, ..EVALUATING } },
    Rung { rating: 2080, handicap: Handicap { depth: 5, noise: 115, ..EVALUATING } },
    Rung { rating: 2360, handicap: Handicap { depth: 7, noise: 125, ..EVALUATING } },
    Rung { rating: 3000, handicap: FULL_STRENGTH },
];
