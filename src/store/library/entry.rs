//! What the library knows of one game without loading it.

use crate::disk::Stamp;
use crate::game::{Game, GameId, Outcome, Player, Tree};
use crate::rules::Position;
use std::path::Path;
use std::sync::Arc;

/// A game as the library lists it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    /// Its file gives it the id of another game, so `id` is an alias.
    pub is_copy: bool,
    pub file: Arc<Path>,
    /// When its file was written, in nanoseconds since 1970.
    pub saved: u64,
    pub white: Player,
    pub black: Player,
    pub event: String,
    pub date: String,
    pub outcome: Option<Outcome>,
    /// What its thumbnail shows: a set-up position as it starts, and any other game as it ends.
    pub pictured: Position,
    pub fingerprint: u64,
    /// The key of each position of the main line.
    pub(super) keys: Box<[u64]>,
}

impl Entry {
    /// The entry for a game that is stored in `file`.
    pub(super) fn of(game: Game, file: &Arc<Path>, stamp: Stamp) -> Self {
        let tree = &game.tree;
        let nodes = std::iter::once(Tree::ROOT).chain(tree.main_line());
        let keys = nodes.map(|node| tree.position(node).board().key()).collect();
        let is_set_up = *tree.start() != Position::start(game.rules());
        let pictured = *tree.position(if is_set_up { Tree::ROOT } else { tree.tip() });
        let fingerprint = game.fingerprint();
        let outcome = game.outcome();
        let Game { id, white, black, event, date, .. } = game;
        Self {
            id,
            is_copy: false,
            file: file.clone(),
            saved: stamp.modified,
            white,
            black,
            event,
            date,
            outcome,
            pictured,
            fingerprint,
            keys,
        }
    }

    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.keys.len().saturating_sub(1)
    }

    /// The ply at which `position` first stands in the main line.
    pub fn reaches(&self, position: &Position) -> Option<usize> {
        if self.pictured.rules().game() != position.rules().game() {
            return None;
        }
        let wanted = position.board().key();
        self.keys.iter().position(|&key| key == wanted)
    }
}
