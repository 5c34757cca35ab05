//! Writes a review into its game as one step of undo, in place of what an earlier review wrote.

use super::change::Editing;
use crate::coach::review::{AddedLine, Review};
use crate::game::{NodeId, Tree};
use crate::rules::Move;
use crate::words::{Say, Words};

/// Of the lines that `earlier` reviews added, those that the user has left alone go. Returns the lines that it added.
pub fn rewrite(editing: &mut Editing, earlier: &[AddedLine], review: &Review, words: &Words) -> Vec<AddedLine> {
    let mut withdrawn = Vec::new();
    for line in earlier {
        if review.moves.get(line.place).is_some_and(|reviewed| withdraw(editing, reviewed.node, &line.moves)) {
            withdrawn.push(line.clone());
        }
    }
    withdrawn.sort_by_key(|line| line.place);
    let mut added = Vec::new();
    for (place, reviewed) in review.moves.iter().enumerate() {
        let moves = reviewed.missing_line(editing.tree());
        if let Some(parent) = editing.tree().parent(reviewed.node)
            && !moves.is_empty()
        {
            editing.add_line(parent, &moves);
            added.push(AddedLine { place, moves });
        }
    }
    // A review that only repeats the last one must be no step of undo.
    if added == withdrawn {
        editing.cancel();
    }
    for reviewed in &review.moves {
        reviewed.sign(editing.notes(reviewed.node), |why| why.say(words));
    }
    added
}

/// Removes the variation that replaces `node`, if it is as it was added. Returns whether it was.
fn withdraw(editing: &mut Editing, node: NodeId, moves: &[Move]) -> bool {
    let tree = editing.tree();
    let Some(first) = tree.parent(node).and_then(|parent| untouched_line(tree, parent, moves)) else { return false };
    if tree.back_from(editing.cursor).any(|shown| shown == first) {
        editing.cursor = node;
    }
    editing.remove(first);
    true
}

/// The first node of the variation at `parent` that has just these moves, with no notes and no branches.
fn untouched_line(tree: &Tree, parent: NodeId, moves: &[Move]) -> Option<NodeId> {
    let first = tree.variations(parent).find(|&node| tree.last_move(node).as_ref() == moves.first())?;
    let nodes = || std::iter::once(first).chain(tree.line_after(first));
    let has_same_moves = nodes().filter_map(|node| tree.last_move(node)).eq(moves.iter().copied());
    let is_bare = nodes().all(|node| tree.notes(node).is_empty() && tree.variations(node).next().is_none());
    (has_same_moves && is_bare).then_some(first)
}
