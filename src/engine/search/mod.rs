//! Principal variation search, generic over the game and the processor.

mod continuation;
mod endings;
mod evaluations;
mod horizon;
mod node;
mod order;
mod revision;
mod rivals;
mod root;
mod selectivity;
mod sharing;
mod table_lines;
mod task;
#[cfg(test)]
mod tests;
mod threads;
mod turns;
mod verdict;

pub use task::{Knowledge, Task};
pub use threads::Threads;

use super::Analysis;
use super::eval::network::Evaluator;
use super::score::WIN;
use super::tuning::Tuning;
use crate::rules::board::{Board, Ply};
use crate::rules::cpu::{Cpu, with_cpu};
use crate::rules::ending::Counts;
use crate::rules::variant::Variant;
use crate::rules::{History, with_variant};
use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

/// No depth beyond this is begun.
const MAX_DEPTH: u32 = 99;
/// No line is followed further from the root. It leaves room beyond the greatest depth for extensions and captures.
const MAX_PLY: usize = 160;
/// The nodes between looks at the clock and the stop flag. They take well under a millisecond.
const POLL_INTERVAL: u64 = 1024;
/// The same where there are several threads, so that one soon notices that a borrowed move is no longer wanted.
const SHARED_POLL_INTERVAL: u64 = 64;
/// The thread that reports the result and decides when the search ends. The others are its helpers.
const MAIN_THREAD: usize = 0;
/// The fraction of the golden ratio in 64 bits. Multiplying by it spreads a number over a whole word.
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// Hears of each finished depth.
pub type Report<'a> = Option<&'a mut dyn FnMut(&Analysis)>;

/// What one thread keeps from search to search, so that no node allocates.
pub struct Memory {
    ordering: order::Ordering,
    evaluations: evaluations::Evaluations,
    frames: Vec<Frame>,
}

/// One ply's working space.
#[derive(Clone, Default)]
struct Frame {
    moves: order::MoveList,
    /// The best line from this ply on.
    line: Vec<Ply>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            ordering: Default::default(),
            evaluations: Default::default(),
            frames: vec![Frame::default(); MAX_PLY + 1],
        }
    }
}

impl Memory {
    /// Forgets what earlier searches learned about the order of moves.
    pub fn clear(&mut self) {
        self.ordering = Default::default();
    }
}

/// A position in the search.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    key: u64,
    counts: Counts,
    /// The distance from the root.
    ply: usize,
    /// The move that led here.
    last: Ply,
}

impl Node {
    /// The last position of `history`.
    fn root(history: &History) -> Self {
        let board = *history.position().board();
        Self { board, key: board.key(), counts: history.counts(), ply: 0, last: Ply::default() }
    }

    /// The position after a legal move.
    #[inline(always)]
    fn after<V: Variant>(&self, ply: Ply) -> Self {
        let board = V::after(&self.board, ply);
        let counts = V::counts_after(self.counts, &self.board, ply, &board);
        Self { board, key: board.key(), counts, ply: self.ply + 1, last: ply }
    }

    /// Its score if the side to move has no move.
    #[inline(always)]
    fn score_without_moves<V: Variant>(&self) -> i32 {
        let win = WIN - self.ply as i32;
        if V::NO_MOVE_WINS { win } else { -win }
    }
}

/// The scores that matter in a node, and the depth to which to look for them.
#[derive(Clone, Copy)]
struct Window {
    depth: i32,
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Whether an exact score and its line are wanted, and not just a yes or no.
    #[inline(always)]
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same for the side to move if `sign` is positive, and else for the other side.
    #[inline(always)]
    fn seen_by(self, sign: i32) -> Self {
        if sign > 0 { self } else { Self { alpha: -self.beta, beta: -self.alpha, ..self } }
    }

    /// The depth, but no more than the plies left to a draw count, since looking past its end shows nothing more.
    #[inline(always)]
    fn useful_depth(self, plies_left: u16) -> i32 {
        self.depth.min(plies_left.into())
    }
}

/// One thread's search.
struct Searcher<'a, V, C> {
    task: &'a Task<'a>,
    memory: &'a mut Memory,
    thread: usize,
    /// The moves that it is searching for other threads. Each lies further along the line than the one before.
    loans: Vec<sharing::Loan<'a>>,
    cpu: C,
    /// A copy of the task's, which is nearer at hand.
    tuning: Tuning,
    evaluator: Evaluator<'a>,
    /// The keys of the game's earlier positions, then of the line being searched.
    path: Vec<u64>,
    /// The place of the root in `path`.
    root_index: usize,
    /// The nodes that are not yet added to the task's total.
    unreported_nodes: u64,
    /// The limits are next checked when this many nodes are unreported.
    poll_after: u64,
    /// The depth that is finished. Only the stop flag ends a search before the first.
    depth_done: u32,
    /// Once this is set the search unwinds, and the scores that it returns mean nothing.
    aborted: bool,
    variant: PhantomData<V>,
}

/// Searches, and sees to it that each line goes on past its first move.
pub fn run(task: &Task, threads: &mut Threads, report: Report) -> Analysis {
    let analysis = match report {
        Some(report) => {
            let continued = &mut |so_far: &Analysis| report(&continuation::add(task, so_far.clone()));
            find_lines(task, threads, Some(continued))
        }
        None => find_lines(task, threads, None),
    };
    continuation::add(task, analysis)
}

/// Takes the lines from the tables if they have them, and else searches for them.
fn find_lines(task: &Task, threads: &mut Threads, report: Report) -> Analysis {
    if let Some(lines) = task.table_lines() {
        let no_move_wins = task.history.position().rules().no_move_wins();
        let analysis = Analysis { lines, depth: 1, nodes: 1, elapsed: task.started.elapsed(), no_move_wins };
        if let Some(report) = report {
            report(&analysis);
        }
        return analysis;
    }
    let analysis = threads.search(task, report);
    Analysis { nodes: task.nodes.0.load(Relaxed), elapsed: task.started.elapsed(), ..analysis }
}

/// Searches as the main thread, with the code for the task's game and for this processor.
fn lead(task: &Task, memory: &mut Memory, report: Report) -> Analysis {
    with_variant!(task.history.position().rules(), V => with_cpu!(cpu => {
        Searcher::<V, _>::new(task, memory, MAIN_THREAD, cpu).deepen(report)
    }))
}

/// The same as the helper of that number.
fn serve(task: &Task, memory: &mut Memory, thread: usize) {
    with_variant!(task.history.position().rules(), V => with_cpu!(cpu => {
        Searcher::<V, _>::new(task, memory, thread, cpu).serve();
    }));
}

impl<'a, V: Variant, C: Cpu> Searcher<'a, V, C> {
    fn new(task: &'a Task<'a>, memory: &'a mut Memory, thread: usize, cpu: C) -> Self {
        let mut path: Vec<u64> = task.history.earlier().iter().map(Board::key).collect();
        let root_index = path.len();
        let root_key = task.history.position().board().key();
        path.resize(root_index + MAX_PLY + 1, root_key);
        Self {
            task,
            memory,
            thread,
            loans: Vec::new(),
            cpu,
            tuning: task.knowledge.tuning,
            evaluator: Evaluator::new(task.knowledge.network),
            path,
            root_index,
            unreported_nodes: 0,
            poll_after: 1,
            depth_done: 0,
            aborted: false,
            variant: PhantomData,
        }
    }

    /// Counts a node, and checks the limits now and then.
    #[inline(always)]
    fn count_node(&mut self) {
        self.unreported_nodes += 1;
        if self.unreported_nodes >= self.poll_after {
            self.poll();
        }
    }

    /// Adds this thread's nodes to the total, and returns that.
    fn report_nodes(&mut self) -> u64 {
        let nodes = std::mem::take(&mut self.unreported_nodes);
        self.task.nodes.0.fetch_add(nodes, Relaxed) + nodes
    }

    /// Aborts the search if it was stopped or has spent its nodes or its time.
    #[cold]
    fn poll(&mut self) {
        let task = self.task;
        let nodes_left = task.most_nodes().saturating_sub(self.report_nodes());
        let interval = if task.sharing.is_some() { SHARED_POLL_INTERVAL } else { POLL_INTERVAL };
        self.poll_after = nodes_left.clamp(1, interval);
        let out_of_time = task.limits.time.is_some_and(|time| task.started.elapsed() >= time.most);
        let is_spent = nodes_left == 0 || out_of_time;
        if self.is_called_off() || (is_spent && self.depth_done > 0) {
            self.aborted = true;
        }
    }

    /// Whether the caller or another thread has no more use for what this one is searching.
    fn is_called_off(&self) -> bool {
        self.task.stop.is_raised() || self.task.finished.is_raised() || self.loans.iter().any(|loan| loan.is_recalled())
    }

    /// Makes the best line at `ply` the move `first`, then the best line found after it.
    fn extend_line(&mut self, ply: usize, first: Ply) {
        if let [here, next, ..] = &mut self.memory.frames[ply..] {
            here.line.clear();
            here.line.push(first);
            here.line.extend_from_slice(&next.line);
        }
    }
}
