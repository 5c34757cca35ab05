//! A move at the root, and what is known of it.

use crate::engine::score::{PROVEN, WIN};
use crate::rules::board::Ply;

/// A legal move, with the line and score of the last search in which it was among the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RootMove {
    /// It begins with the move itself.
    pub line: Vec<Ply>,
    pub score: i32,
}

impl RootMove {
    /// A move that has not been searched.
    pub fn new(ply: Ply) -> Self {
        Self { line: vec![ply], score: 0 }
    }

    pub fn ply(&self) -> Ply {
        self.line[0]
    }

    pub fn is_proven_win(&self) -> bool {
        self.score > PROVEN
    }

    /// Whether its result is proven, and `depth` is so far beyond it that no quicker win can hide behind a reduction.
    pub fn is_settled(&self, depth: u32) -> bool {
        let plies_to_end = WIN - self.score.abs();
        let safe_depth = plies_to_end * 3 / 2 + 2;
        self.score.abs() > PROVEN && depth as i32 > safe_depth
    }
}
