//! Writes a review into its game, as marks and better lines.

use super::{Review, Reviewed};
use crate::coach::explain::Point;
use crate::coach::trail::Trail;
use crate::game::{NodeId, Tree};
use crate::rules::Move;

/// A better line is given for this many plies, and on to the end of any captures.
const SHOWN: usize = 8;

impl Review {
    /// Marks the moves that have no mark yet, and adds the better line to each slip that has none.
    pub fn annotate(&self, tree: &mut Tree) {
        for reviewed in &self.moves {
            let node = reviewed.node;
            let (Some(mark), Some(parent)) = (reviewed.judged.mark(), tree.parent(node)) else { continue };
            if !tree.notes(node).marks.iter().any(|mark| mark.judges_move()) {
                tree.notes_mut(node).marks.insert(0, mark);
            }
            let best = reviewed.judged.best.moves[0];
            if tree.children(parent).any(|child| tree.last_move(child) == Some(best)) {
                continue;
            }
            let mut at = parent;
            for mv in better_line(reviewed, tree, parent) {
                at = tree.add_legal(at, &mv);
            }
        }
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
