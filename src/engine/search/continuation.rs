//! Goes on with a line that the search left at its first move.
//!
//! That happens when a move has just proved better than expected and the search ends before it knows the best
//! reply, and when a move leads straight into the tables.

use super::{Memory, Task, run_threads};
use crate::engine::{Analysis, Limits, Stop};

/// A shallower search has short lines anyway.
const LEAST_DEPTH: u32 = 4;
/// A fraction of a millisecond, so that it fits into any time limit.
const NODES: u64 = 1_000;

pub fn add(task: &Task, mut analysis: Analysis) -> Analysis {
    // A level only needs its move, and training only its score.
    if analysis.depth < LEAST_DEPTH || task.limits.level.is_some() || task.knowledge.training {
        return analysis;
    }
    for line in &mut analysis.lines {
        let [only] = line.moves[..] else { continue };
        let mut after = task.history.clone();
        after.advance(&only);
        if after.end().is_some() {
            continue;
        }
        let limits = Limits::default().nodes(NODES);
        let never = Stop::default();
        let follow_up = Task::new(&after, &limits, &never, task.knowledge);
        if let Some(reply) = run_threads(&follow_up, &mut [Memory::default()], None).lines.first() {
            line.moves.extend(&reply.moves);
        }
    }
    analysis
}
