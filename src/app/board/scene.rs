//! What a board shows.

use crate::rules::{Move, Position};

/// A position, and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    pub last: Option<LastMove>,
}

/// The move that led to a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove {
    /// The position that it was made in.
    pub before: Position,
    pub mv: Move,
}

impl Scene {
    pub fn of(position: Position) -> Self {
        Self { position, last: None }
    }

    pub fn after(self, mv: Move) -> Self {
        Self { position: self.position.after(&mv), last: Some(LastMove { before: self.position, mv }) }
    }
}
