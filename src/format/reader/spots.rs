//! The positions that the readings of a game reach. Only those of the best reading go into its tree.

use super::token::Number;
use crate::game::NodeId;
use crate::rules::{Move, Position, Side};
use std::iter::successors;
use std::ops::{Index, IndexMut};

/// How far back a move number may point, which keeps the cost of each move bounded.
const LONGEST_LOOK_BACK: usize = 400;

/// The place of a spot among the [`Spots`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotId(usize);

/// A position that some reading reaches, and how it got there.
pub struct Spot {
    pub position: Position,
    /// The spot before, and the move from it.
    pub reached: Option<(SpotId, Move)>,
    /// Even when the side to move is the one that begins a numbered move.
    pub ply: usize,
    /// The same for any two spots that the same moves reach.
    pub path: u64,
    /// Who moved first on the way here.
    pub attacker: Side,
    pub node: Option<NodeId>,
}

/// All the spots of one game.
#[derive(Default)]
pub struct Spots(Vec<Spot>);

impl Spots {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Adds a position that the game may begin from. With `begins_pair`, its first move has a number of its own whoever
    /// makes it.
    pub fn root(&mut self, position: Position, begins_pair: bool) -> SpotId {
        let ply = usize::from(!position.begins_move() && !begins_pair);
        self.0.push(Spot { position, reached: None, ply, path: ply as u64 + 1, attacker: position.turn(), node: None });
        SpotId(self.0.len() - 1)
    }

    /// Adds the spot that a legal move reaches.
    pub fn after(&mut self, before: SpotId, mv: Move) -> SpotId {
        let from = &self[before];
        let ply = mv.ply();
        let ends = u64::from(ply.from) << 8 | u64::from(ply.to);
        let path = mix(mix(from.path, ends), ply.taken);
        let position = from.position.after(&mv);
        self.0.push(Spot {
            position,
            reached: Some((before, mv)),
            ply: from.ply + 1,
            path,
            attacker: from.attacker,
            node: None,
        });
        SpotId(self.0.len() - 1)
    }

    pub fn parent(&self, spot: SpotId) -> Option<SpotId> {
        self[spot].reached.map(|(parent, _)| parent)
    }

    /// `spot`, then each one before it.
    pub fn back_from(&self, spot: SpotId) -> impl Iterator<Item = SpotId> {
        successors(Some(spot), |&spot| self.parent(spot))
    }

    /// The spot at `ply` on the way to `spot`.
    pub fn earlier(&self, spot: SpotId, ply: i64) -> Option<SpotId> {
        let distance = self[spot].ply.checked_sub(usize::try_from(ply).ok()?)?;
        if distance > LONGEST_LOOK_BACK { None } else { self.back_from(spot).nth(distance) }
    }
}

/// Adds a word to a hash.
fn mix(hash: u64, word: u64) -> u64 {
    /// 2⁶⁴ divided by the golden ratio, which spreads bits well.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    /// It brings the well-mixed high bits down.
    const TURN: u32 = 29;
    (hash ^ word).wrapping_mul(SPREAD).rotate_left(TURN)
}

impl Index<SpotId> for Spots {
    type Output = Spot;

    fn index(&self, id: SpotId) -> &Spot {
        &self.0[id.0]
    }
}

impl IndexMut<SpotId> for Spots {
    fn index_mut(&mut self, id: SpotId) -> &mut Spot {
        &mut self.0[id.0]
    }
}

/// How the text's move numbers relate to plies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// What the text's numbers are greater by. `None` until the first of them, in a game from a position.
    pub lead: Option<i64>,
    /// How much more the last wrong number was out by, since the next ones often follow it.
    pub slip: i64,
}

impl Numbering {
    /// The number that the move at `spot` should have, and whose it is.
    pub fn at(self, spot: &Spot) -> (usize, Side) {
        let number = (spot.ply / 2 + 1) as i64 + self.lead.unwrap_or(0);
        (number.max(0) as usize, spot.position.turn())
    }

    /// The ply that a number points at.
    pub fn ply_of(self, number: Number) -> i64 {
        (i64::from(number.value) - 1 - self.lead.unwrap_or(0) - self.slip) * 2 + i64::from(number.is_reply)
    }
}
