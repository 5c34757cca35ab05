//! What a game puts on a printed sheet.

use crate::format::diagram::handout::Item;
use crate::format::{Diagram, numbered};
use crate::game::{Game, Mark, NodeId, Tree};
use crate::rules::Position;
use crate::words::{Words, result_sign, say};

/// A set-up position is the exercise. A whole game gives its first position with an arrow or circle,
/// before a move marked good or after a blunder; or else the one a few moves from its end.
fn moment(tree: &Tree) -> NodeId {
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

pub fn sheet_item(game: &Game, words: &Words) -> Item {
    let (tree, node) = (&game.tree, moment(&game.tree));
    let (position, notes) = (tree.position(node), tree.notes(node));
    let moves: Vec<_> = tree.line_after(node).filter_map(|node| tree.last_move(node)).collect();
    let annotated = numbered(&moves, *position, tree.move_number(node), false)
        .into_iter()
        .zip(tree.line_after(node))
        .map(|(text, node)| {
            let notes = tree.notes(node);
            let marks: String = notes.marks.iter().map(ToString::to_string).collect();
            if notes.comment.is_empty() { text + &marks } else { format!("{text}{marks} ({})", notes.comment) }
        });
    let result = game.outcome().map(|outcome| result_sign(Some(outcome)));
    let players = [game.white.name.as_str(), &game.black.name].into_iter().filter(|name| !name.is_empty());
    let task = [
        players.collect::<Vec<_>>().join(" – ").trim_end_matches('.').to_owned(),
        say!(words, "to-move", side = position.turn()),
        notes.comment.clone(),
    ];
    Item {
        diagram: Diagram::new(position).shapes(&notes.shapes),
        task: task.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(". "),
        solution: annotated.chain(result).collect::<Vec<_>>().join(" "),
    }
}
