//! What a game puts on a printed sheet.

use crate::format::diagram::handout::Item;
use crate::format::{Diagram, numbered};
use crate::game::{Game, Mark, NodeId, Tree};
use crate::rules::Position;
use crate::words::{Words, result_sign, say};

/// A set-up position is the exercise. A whole game gives its first position with an arrow or circle,
/// before a move marked good or after a blunder; or else the one a few moves from its end.
fn moment(tree: &Tree) -> NodeId {
    /// In plies: long enough to hold a game's last combination.
    const FINISH: usize = 6;
    let has = |node, marks: &[Mark]| tree.notes(node).marks.iter().any(|mark| marks.contains(mark));
    let stands_out = |&node: &NodeId| {
        let before_good = tree.next(node).is_some_and(|next| has(next, &[Mark::GOOD, Mark::BRILLIANT]));
        !tree.notes(node).shapes.is_empty() || before_good || has(node, &[Mark::BLUNDER])
    };
    if *tree.start() != Position::start(tree.start().rules()) {
        return Tree::ROOT;
    }
    let marked = std::iter::once(Tree::ROOT).chain(tree.main_line()).find(stands_out);
    marked.or_else(|| tree.back_from(tree.tip()).nth(FINISH)).unwrap_or(Tree::ROOT)
}

/// The game's exercise: a diagram, what to do in it, and the answer.
pub fn sheet_item(game: &Game, words: &Words) -> Item {
    let node = moment(&game.tree);
    let position = game.tree.position(node);
    let notes = game.tree.notes(node);
    let mut players = vec![game.white.name.as_str(), &game.black.name];
    players.retain(|name| !name.is_empty());
    let mut task = vec![
        players.join(" – ").trim_end_matches('.').to_owned(),
        say!(words, "to-move", side = position.turn()),
        notes.comment.clone(),
    ];
    task.retain(|part| !part.is_empty());
    Item {
        diagram: Diagram::new(position).shapes(&notes.shapes),
        task: task.join(". "),
        solution: solution(game, node, words),
    }
}

/// The rest of the game after `node`, with its marks, comments and result.
fn solution(game: &Game, node: NodeId, words: &Words) -> String {
    let tree = &game.tree;
    let moves: Vec<_> = tree.line_after(node).filter_map(|node| tree.last_move(node)).collect();
    let mut texts = numbered(&moves, *tree.position(node), tree.move_number(node), words.short_notation);
    for (text, node) in texts.iter_mut().zip(tree.line_after(node)) {
        let notes = tree.notes(node);
        text.extend(notes.marks.iter().map(ToString::to_string));
        if !notes.comment.is_empty() {
            *text += &format!(" ({})", notes.comment);
        }
    }
    if let Some(outcome) = game.outcome() {
        texts.push(result_sign(Some(outcome)));
    }
    texts.join(" ")
}
