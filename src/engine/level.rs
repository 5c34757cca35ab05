//! The ten levels of play.

use crate::rules::Rules;

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What holds a level back. None of it depends on the machine's speed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    pub depth: u32,
    pub nodes: u64,
    /// How far a position may be misjudged either way, in the evaluation's units.
    pub noise: i32,
    pub sight: Sight,
    /// How many moves in a hundred are made without asking what can then be taken. In two thirds
    /// as many, an optional capture goes unnoticed.
    pub hasty: u8,
}

/// What a level knows. Each knows all that the one before does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    /// Counts the pieces after its move, without asking what can then be taken.
    OwnMove,
    /// Counts the pieces once the captures are over.
    Exchanges,
    /// Judges with the network.
    Position,
    /// Knows the endgame tables too.
    Endings,
}

impl Handicap {
    pub const NONE: Self = Self::new(u32::MAX, u64::MAX, 0, Sight::Endings, 0);

    /// A beginner who knew the openings by heart would be no beginner.
    pub fn knows_book(&self) -> bool {
        self.sight >= Sight::Position && self.noise <= 100
    }

    const fn new(depth: u32, nodes: u64, noise: i32, sight: Sight, hasty: u8) -> Self {
        Self { depth, nodes, noise, sight, hasty }
    }
}

/// The games differ in what a given handicap costs, so each has its own ladder, with the ratings
/// that `docs/engine.md` measures.
type Ladder = [(Handicap, u16); 10];

const fn rung(depth: u32, noise: i32, sight: Sight, hasty: u8, rating: u16) -> (Handicap, u16) {
    (Handicap::new(depth, 20_000, noise, sight, hasty), rating)
}

const fn top(rating: u16) -> (Handicap, u16) {
    (Handicap::new(u32::MAX, 4_000_000, 0, Sight::Endings, 0), rating)
}

static LADDERS: [(&str, Ladder); 3] = [
    (
        "russian",
        [
            rung(1, 290, Sight::Exchanges, 70, 400),
            rung(1, 210, Sight::Exchanges, 31, 660),
            rung(1, 170, Sight::Exchanges, 9, 870),
            rung(2, 155, Sight::Position, 0, 1070),
            rung(2, 115, Sight::Position, 0, 1260),
            rung(3, 115, Sight::Position, 0, 1580),
            rung(4, 85, Sight::Position, 0, 1830),
            rung(5, 45, Sight::Position, 0, 2020),
            rung(8, 15, Sight::Position, 0, 2270),
            top(2430),
        ],
    ),
    (
        "sukkah",
        [
            rung(1, 290, Sight::Exchanges, 70, 400),
            rung(1, 210, Sight::Exchanges, 32, 580),
            rung(1, 130, Sight::Exchanges, 0, 710),
            rung(2, 225, Sight::Position, 0, 970),
            rung(2, 145, Sight::Position, 0, 1210),
            rung(3, 150, Sight::Position, 0, 1450),
            rung(3, 80, Sight::Position, 0, 1650),
            rung(5, 55, Sight::Position, 0, 1880),
            rung(8, 15, Sight::Position, 0, 2060),
            top(2190),
        ],
    ),
    (
        "sukkah-forced",
        [
            rung(1, 290, Sight::Exchanges, 70, 400),
            rung(1, 220, Sight::Exchanges, 35, 570),
            rung(1, 150, Sight::Exchanges, 0, 780),
            rung(2, 200, Sight::Position, 0, 1060),
            rung(2, 130, Sight::Position, 0, 1330),
            rung(3, 150, Sight::Position, 0, 1630),
            rung(3, 100, Sight::Position, 0, 1940),
            rung(4, 90, Sight::Position, 0, 2190),
            rung(5, 35, Sight::Position, 0, 2440),
            top(2810),
        ],
    ),
];

impl Level {
    /// Loses to a small child.
    pub const WEAKEST: Self = Self(1);
    /// Full strength.
    pub const STRONGEST: Self = Self(10);

    /// The level of that number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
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
        self.rung(rules).1
    }

    pub(super) fn handicap(self, rules: Rules) -> Handicap {
        self.rung(rules).0
    }

    fn rung(self, rules: Rules) -> (Handicap, u16) {
        let ladder = LADDERS.iter().find(|(name, _)| *name == rules.same_moves().name()).unwrap_or(&LADDERS[0]);
        ladder.1[usize::from(self.0 - 1)]
    }
}
