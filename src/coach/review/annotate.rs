//! Writes a review into its game, as marks and better lines.

use super::{Review, Reviewed};
use crate::coach::explain::Point;
use crate::coach::trail::Trail;
use crate::game::{Mark, NodeId, Tree};
use crate::rules::Move;
use std::collections::HashSet;

/// A better line is given for this many plies, and on to the end of any captures.
const SHOWN: usize = 8;

/// What a review added to a game, so that a deeper one can take its place.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    marks: Vec<(NodeId, Mark)>,
    /// The nodes of each line, in order.
    lines: Vec<Vec<NodeId>>,
}

impl Review {
    /// Marks the moves that have no mark yet, and adds the better line to each slip that has none.
    pub fn annotate(&self, tree: &mut Tree) -> Annotations {
        let mut added = Annotations::default();
        for reviewed in &self.moves {
            let node = reviewed.node;
            let (Some(mark), Some(parent)) = (reviewed.judged.mark(), tree.parent(node)) else { continue };
            if !tree.notes(node).marks.iter().any(|mark| mark.judges_move()) {
                tree.notes_mut(node).marks.insert(0, mark);
                added.marks.push((node, mark));
            }
            let best = reviewed.judged.best.moves[0];
            if tree.children(parent).any(|child| tree.last_move(child) == Some(best)) {
                continue;
            }
            let mut at = parent;
            let mut nodes = Vec::new();
            for mv in better_line(reviewed, tree, parent) {
                at = tree.add_legal(at, &mv);
                nodes.push(at);
            }
            added.lines.push(nodes);
        }
        added
    }
}

fn better_line(reviewed: &Reviewed, tree: &Tree, parent: NodeId) -> Vec<Move> {
    // A gain that the coach says was missed must be there to see.
    if let Some(why) = &reviewed.judged.explanation
        && matches!(why.point, Point::Misses(_))
    {
        return why.line.clone();
    }
    let trail = Trail::new(&tree.history(parent), &reviewed.judged.best.moves);
    let quiet = (1..=trail.next_quiet(SHOWN)).rev().find(|&ply| trail.is_quiet(ply));
    trail.moves()[..quiet.unwrap_or(trail.plies())].to_vec()
}

impl Annotations {
    /// Takes them out again, apart from the lines that the user has since made their own, or is in at `cursor`.
    pub fn withdraw(&self, tree: &mut Tree, cursor: NodeId) {
        let present: HashSet<NodeId> = tree.walk().collect();
        for &(node, mark) in self.marks.iter().filter(|(node, _)| present.contains(node)) {
            tree.notes_mut(node).marks.retain(|kept| *kept != mark);
        }
        for line in &self.lines {
            let is_untouched = |(index, node): (usize, &NodeId)| {
                present.contains(node)
                    && !tree.is_main(*node)
                    && tree.notes(*node).is_empty()
                    && tree.children(*node).eq(line.get(index + 1).copied())
            };
            if !line.contains(&cursor) && line.iter().enumerate().all(is_untouched) {
                tree.remove(line[0]);
            }
        }
    }
}
