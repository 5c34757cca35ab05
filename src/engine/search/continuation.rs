//! Goes on with a line that the search left at its first move.
//!
//! That happens when a move has just proved better than expected and the search ends before it knows the best
//! reply, and when a move leads straight into the tables.

use super::{Task, find_lines};
use crate::engine::{Analysis, Limits, Stop};

/// A shallower search is left as it is, since it has short lines anyway.
const LEAST_DEPTH: u32 = 4;
/// The nodes spent on each line. They take a fraction of a millisecond, so they fit into any time limit.
const NODES: u64 = 1_000;

/// Lengthens each line of `analysis` that has only one move and does not end the game.
pub fn add(task: &Task, mut analysis: Analysis) -> Analysis {
    // A level only needs its move, and training only its score.
    if analysis.depth < LEAST_DEPTH || task.limits.level.is_some() || task.knowledge.training {
        return analysis;
    }
    let mut threads = None;
    for line in &mut analysis.lines {
        let [only] = line.moves[..] else { continue };
        let mut after = task.history.clone();
        after.advance(&only);
        if after.end().is_some() {
            continue;
        }
        let limits = Limits::default().nodes(NODES);
        let never_raised = Stop::default();
        let follow_up = Task::new(&after, &limits, &never_raised, task.knowledge);
        let replies = find_lines(&follow_up, threads.get_or_insert_default(), None);
        if let Some(reply) = replies.lines.first() {
            line.moves.extend(&reply.moves);
        }
    }
    analysis
}
