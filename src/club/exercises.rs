//! Cuts exercises out of games. Each is a game that starts at the task, and whose lines are the solutions.

use super::lines;
use crate::coach::exercise::Exercise;
use crate::coach::gain::Gain;
use crate::game::{Game, GameId, Mark, NodeId, Tree};

/// In plies. A longer line is the rest of a game, which no solver could be asked to repeat.
const LONGEST_SOLUTION: usize = 15;

/// Its id follows from its contents, so that the same exercise is never in a set twice.
pub fn of_tree(tree: Tree) -> Game {
    let mut game = Game::new(*tree.start());
    game.tree = tree;
    game.id = GameId(game.fingerprint());
    game
}

/// The position at `node`, with the moves that follow as its solution. `None` if none do.
pub fn at(tree: &Tree, node: NodeId) -> Option<Game> {
    let position = *tree.position(node);
    let line = tree.moves_after(node);
    if line.is_empty() {
        return None;
    }
    if line.len() <= LONGEST_SOLUTION {
        return Some(of_tree(lines::from_node(tree, node)));
    }
    let plies = Gain::find(&position, &line[..LONGEST_SOLUTION], position.turn()).map_or(1, |gain| gain.plies);
    Some(of_tree(Exercise::of_line(position, &line[..plies]).tree))
}

/// Where a game has an exercise: at its start if it was set up; or else at the first position with an arrow or circle,
/// before a move that is marked good, or after a blunder.
pub fn moment(tree: &Tree) -> Option<NodeId> {
    if !tree.starts_as_usual() {
        return Some(Tree::ROOT);
    }
    let has = |node, marks: &[Mark]| tree.notes(node).marks.iter().any(|mark| marks.contains(mark));
    let stands_out = |&node: &NodeId| {
        let before_good = tree.next(node).is_some_and(|next| has(next, &[Mark::GOOD, Mark::BRILLIANT]));
        !tree.notes(node).shapes.is_empty() || before_good || has(node, &[Mark::BLUNDER])
    };
    std::iter::once(Tree::ROOT).chain(tree.main_line()).find(stands_out)
}
