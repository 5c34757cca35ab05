//! A game's tree while it grows.

use super::outline::Outline;
use super::spots::{Numbering, SpotId, Spots};
use crate::format::{Doubt, Warning};
use crate::game::{NodeId, Notes, Outcome, Tree};
use std::ops::Range;

/// A bracket with moves in it, which waits until the line around it has been read.
pub struct Bracket {
    pub inside: Range<usize>,
    /// After the move that it follows.
    pub last: SpotId,
    /// A comment before it that belongs to its first move.
    pub waiting: Notes,
}

/// What was read from a game's moves.
pub struct Built {
    pub tree: Tree,
    pub result: Option<Outcome>,
    /// The result is `0-0`.
    pub is_forfeit: bool,
    pub warnings: Vec<Warning>,
    /// Every move stands where PDN would have it.
    pub is_regular: bool,
}

/// What is built so far, and what all the lines of the game share.
pub struct Builder<'a> {
    pub outline: &'a Outline<'a>,
    pub spots: Spots,
    pub built: Built,
    pub numbering: Numbering,
    /// Forced replies may be left out.
    pub allows_gaps: bool,
}

impl Builder<'_> {
    /// The node of a spot, which is added to the tree if it is new.
    pub fn node(&mut self, spot: SpotId) -> NodeId {
        if let Some(node) = self.spots[spot].node {
            return node;
        }
        let Some((before, mv)) = self.spots[spot].reached else { return Tree::ROOT };
        // Spots are planted in order, so at most a reply that was put in is still missing.
        let parent = self.node(before);
        let node = self.built.tree.add_legal(parent, &mv);
        self.spots[spot].node = Some(node);
        node
    }

    /// Adds a warning at the line of the token with this index.
    pub fn warn(&mut self, token: usize, doubt: Doubt) {
        self.built.warnings.push(Warning::at(self.outline.tokens[token].line, doubt));
    }
}
