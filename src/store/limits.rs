//! Keeps a game within what its files can hold.

use crate::format::{MOST_MOVES, Problem};
use crate::game::{Game, Tree};

/// In all its lines.
pub fn moves_in(tree: &Tree) -> usize {
    tree.walk().count() - 1
}

/// The one limit of a RON save. PDN has more.
pub fn check_length(game: &Game) -> Result<(), Problem> {
    if moves_in(&game.tree) > MOST_MOVES { Err(Problem::TooLong(MOST_MOVES)) } else { Ok(()) }
}
