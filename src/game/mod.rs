//! A game: its tree of moves, its players, clocks and result.
//!
//! ```
//! use shashki::game::Game;
//! use shashki::rules::{Position, Rules};
//!
//! let mut game = Game::new(Position::start(Rules::Russian));
//! let first = game.tree.start().legal_moves()[0];
//! game.tree.push(&first);
//! assert_eq!(game.tree.main_line().count(), 1);
//! assert_eq!(game.outcome(), None);
//! ```

mod blocks;
mod clocks;
mod notes;
mod outcome;
mod tree;

pub use clocks::Clocks;
pub use notes::{Colour, Mark, Notes, Shape};
pub use outcome::{Outcome, Reason};
pub use tree::{NodeId, Tree};

use crate::rules::{End, Position, Rules, Side};
use std::fmt;

/// A game with its variations and all that is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// Stays the same through every edit, save and load.
    pub id: GameId,
    /// The moves.
    pub tree: Tree,
    /// Who has White.
    pub white: Player,
    /// Who has Black.
    pub black: Player,
    /// The tournament or match.
    pub event: String,
    /// As it was written; ours are like `2026.12.25`.
    pub date: String,
    /// Any other PDN tags, in order.
    pub tags: Vec<(String, String)>,
    /// A result that was stated, and need not follow from the moves.
    pub declared: Option<Outcome>,
    /// The clocks, if it is played with any.
    pub clocks: Option<Clocks>,
}

/// A person or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// May be empty.
    pub name: String,
    /// The computer's level; `None` for a person.
    pub level: Option<u8>,
}

/// Names one game for good. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(crate) u64);

impl GameId {
    /// A new one.
    pub fn random() -> Self {
        use std::hash::{BuildHasher, RandomState};
        // The standard library keys its hashers from the system's own randomness.
        Self(RandomState::new().hash_one(std::time::SystemTime::now()))
    }

    /// Reads what `Display` writes.
    pub fn from_text(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Game {
    /// A game with no moves and a new id.
    pub fn new(start: Position) -> Self {
        Self {
            id: GameId::random(),
            tree: Tree::new(start),
            white: Player::default(),
            black: Player::default(),
            event: String::new(),
            date: String::new(),
            tags: Vec::new(),
            declared: None,
            clocks: None,
        }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.tree.start().rules()
    }

    /// Who has `side`.
    pub fn player(&self, side: Side) -> &Player {
        [&self.white, &self.black][side.index()]
    }

    /// Who has `side`, to be changed.
    pub fn player_mut(&mut self, side: Side) -> &mut Player {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }

    /// The value of one of its other tags, in any letter case.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// Sets one of its other tags, or with no value removes it.
    pub(crate) fn set_tag(&mut self, name: &str, value: Option<String>) {
        let place = self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
        match (place, value) {
            (Some(place), Some(value)) => self.tags[place].1 = value,
            (None, Some(value)) => self.tags.push((name.to_owned(), value)),
            (Some(place), None) => drop(self.tags.remove(place)),
            (None, None) => {}
        }
    }

    /// What the rules say of the main line's last position.
    pub fn end(&self) -> Option<End> {
        self.tree.history(self.tree.tip()).end()
    }

    /// The stated result, or else the one that follows from [`end`](Self::end).
    pub fn outcome(&self) -> Option<Outcome> {
        if self.declared.is_some() {
            return self.declared;
        }
        let winner = self.tree.position(self.tree.tip()).winner();
        self.end().map(|_| Outcome::new(winner, None))
    }

    /// The same for any two copies of a game, whatever their ids, and on any machine. A copy with
    /// other notes, variations, names or tags is another game. PDN games take their ids from it, so it must not change.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hash = 0xCBF2_9CE4_8422_2325_u64;
        let mut mix = |word: u64| {
            hash = (hash ^ word)
                .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                .rotate_left(29)
                .wrapping_mul(0xD1B5_4A32_D192_ED03)
                .rotate_left(31)
        };
        let mut texts = vec![self.rules().name(), &self.white.name, &self.black.name, &self.event, &self.date];
        texts.push(Outcome::text(self.outcome()));
        texts.extend(self.tags.iter().flat_map(|(name, value)| [name.as_str(), value]));
        for node in self.tree.walk() {
            let board = self.tree.position(node).board();
            for word in [board.own, board.foe, board.kings, board.queens, self.tree.ply(node) as u64] {
                mix(word);
            }
            let notes = self.tree.notes(node);
            if !notes.is_empty() {
                texts.extend([notes.intro.as_str(), &notes.comment]);
                let marks = notes.marks.iter().map(|mark| mark.0);
                let shapes = notes.shapes.iter().flat_map(|shape| shape.to_string().into_bytes());
                for byte in notes.commands.bytes().chain(marks).chain(shapes) {
                    mix(byte.into());
                }
            }
        }
        for byte in texts.iter().flat_map(|text| text.trim().bytes().chain([0])) {
            mix(byte.into());
        }
        mix(self.tree.ply(self.tree.tip()) as u64 * 2 + self.tree.start().turn() as u64);
        hash
    }
}
