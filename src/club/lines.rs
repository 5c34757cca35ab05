//! Moving lines of play from one place to another, as correcting a scoresheet needs.

use crate::game::{NodeId, Tree};
use crate::rules::{Move, Position};

/// The legal move that goes from and to the same squares as `mv`. Where several do, it takes the same pieces.
fn same_move(mv: &Move, position: &Position) -> Option<Move> {
    let mut alike = position.legal_moves();
    alike.retain(|other| other.from() == mv.from() && other.to() == mv.to() && other.is_capture() == mv.is_capture());
    match alike[..] {
        [only] => Some(only),
        _ => alike.into_iter().find(|other| other.ply() == mv.ply()),
    }
}

/// Copies the moves `firsts` of `source` to the end of `target`'s main line, with their notes and all that follows
/// them. Each line goes on for as long as it is legal there. The line of the first becomes part of the main line.
///
/// Returns how many moves were left out.
pub fn append(source: &Tree, firsts: &[NodeId], target: &mut Tree) -> usize {
    let mut left_out = 0;
    let mut end_of_main = target.tip();
    let mut next_of_main = firsts.first().copied();
    // Each node waits with its parent in the target, or with none if its line has broken off.
    let mut waiting: Vec<_> = firsts.iter().rev().map(|&node| (node, Some(target.tip()))).collect();
    while let Some((node, parent)) = waiting.pop() {
        let mut copy = None;
        if let Some(parent) = parent
            && let Some(mv) = source.last_move(node).and_then(|mv| same_move(&mv, target.position(parent)))
        {
            let added = target.add_legal(parent, &mv);
            if !source.notes(node).is_empty() {
                *target.notes_mut(added) = source.notes(node).clone();
            }
            if next_of_main == Some(node) {
                end_of_main = added;
                next_of_main = source.next(node);
            }
            copy = Some(added);
        } else {
            left_out += 1;
        }
        let children: Vec<_> = source.children(node).collect();
        waiting.extend(children.into_iter().rev().map(|child| (child, copy)));
    }
    target.set_tip(end_of_main);
    left_out
}

/// The tree that begins at `node`.
pub fn from_node(tree: &Tree, node: NodeId) -> Tree {
    let mut rest = Tree::new(*tree.position(node));
    *rest.notes_mut(Tree::ROOT) = tree.notes(node).clone();
    append(tree, &tree.children(node).collect::<Vec<_>>(), &mut rest);
    rest
}

/// Whether `whole` has every move and note of `part`, so that nothing would be lost with `part`.
pub fn includes(whole: &Tree, part: &Tree) -> bool {
    if whole.start() != part.start() {
        return false;
    }
    let mut waiting = vec![(Tree::ROOT, Tree::ROOT)];
    while let Some((in_part, in_whole)) = waiting.pop() {
        if !part.notes(in_part).is_empty() && part.notes(in_part) != whole.notes(in_whole) {
            return false;
        }
        for child in part.children(in_part) {
            let is_same = |&other: &NodeId| whole.last_move(other) == part.last_move(child);
            let Some(same) = whole.children(in_whole).find(is_same) else { return false };
            waiting.push((child, same));
        }
    }
    true
}
