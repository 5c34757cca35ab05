//! Principal variation search, generic over the game and the processor.

mod continuation;
mod horizon;
mod node;
mod order;
mod root;
mod task;

pub use task::{Knowledge, Task};

use super::Analysis;
use super::eval::network::Evaluator;
use crate::rules::board::{Board, Ply};
use crate::rules::cpu::{Cpu, with_cpu};
use crate::rules::ending::Counts;
use crate::rules::variant::Variant;
use crate::rules::with_variant;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

const MAX_PLY: usize = 160;
const MAX_DEPTH: u32 = 99;
/// Nodes between looks at the clock and the stop flag: well under a millisecond.
const POLL_INTERVAL: u64 = 1024;

/// Hears of each finished depth.
pub type Report<'a> = Option<&'a mut dyn FnMut(&Analysis)>;

/// What one thread keeps from search to search, so that no node allocates.
pub struct Memory {
    ordering: order::Ordering,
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
        Self { ordering: order::Ordering::default(), frames: vec![Frame::default(); MAX_PLY + 1] }
    }
}

impl Memory {
    pub fn clear(&mut self) {
        self.ordering = order::Ordering::default();
    }
}

/// A position in the search.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    key: u64,
    counts: Counts,
    ply: usize,
    /// The move that led here.
    last: Ply,
}

impl Node {
    #[inline(always)]
    fn after<V: Variant>(&self, ply: Ply) -> Self {
        let board = V::after(&self.board, ply);
        let counts = self.counts.after::<V>(&self.board, ply, &board);
        Self { board, key: board.key(), counts, ply: self.ply + 1, last: ply }
    }
}

/// One thread's search.
struct Searcher<'a, V, C> {
    task: &'a Task<'a>,
    memory: &'a mut Memory,
    cpu: C,
    evaluator: Evaluator<'a>,
    /// The keys of the game's earlier positions, then of the line being searched.
    path: Vec<u64>,
    root_index: usize,
    unreported_nodes: u64,
    poll_after: u64,
    /// The depth that is finished. Only the stop flag ends a search before the first.
    depth_done: u32,
    aborted: bool,
    variant: PhantomData<V>,
}

/// Searches, and sees to it that each line goes on past its first move.
pub fn run(task: &Task, memories: &mut [Memory], report: Report) -> Analysis {
    let analysis = match report {
        Some(report) => {
            let continued = &mut |so_far: &Analysis| report(&continuation::add(task, so_far.clone()));
            run_threads(task, memories, Some(continued))
        }
        None => run_threads(task, memories, None),
    };
    continuation::add(task, analysis)
}

/// Searches on one thread for each of `memories`. They help one another through the hash table.
fn run_threads(task: &Task, memories: &mut [Memory], report: Report) -> Analysis {
    if let Some(lines) = task.table_lines() {
        let analysis = Analysis { lines, depth: 1, nodes: 1, elapsed: task.started.elapsed() };
        report.into_iter().for_each(|report| report(&analysis));
        return analysis;
    }
    let think = |memory: &mut Memory, thread: usize, report: Report| {
        with_variant!(task.history.position().rules(), V => with_cpu!(cpu => {
            Searcher::<V, _>::new(task, memory, cpu).deepen(thread, report)
        }))
    };
    let Some((first, helpers)) = memories.split_first_mut() else { return Analysis::default() };
    // More threads would make a weak level stronger on some machines.
    let helpers = helpers.iter_mut().filter(|_| task.handicap.noise == 0);
    let analysis = std::thread::scope(|scope| {
        for (index, memory) in helpers.enumerate() {
            scope.spawn(move || think(memory, index + 1, None));
        }
        let analysis = think(first, 0, report);
        task.finished.raise();
        analysis
    });
    Analysis { nodes: task.nodes.load(Relaxed), elapsed: task.started.elapsed(), ..analysis }
}

impl<'a, V: Variant, C: Cpu> Searcher<'a, V, C> {
    fn new(task: &'a Task<'a>, memory: &'a mut Memory, cpu: C) -> Self {
        let mut path: Vec<u64> = task.history.earlier().iter().map(Board::key).collect();
        let root_index = path.len();
        path.resize(root_index + MAX_PLY + 1, task.history.position().board().key());
        Self {
            task,
            memory,
            cpu,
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
        self.task.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    #[cold]
    fn poll(&mut self) {
        let task = self.task;
        let nodes_left = task.most_nodes().saturating_sub(self.report_nodes());
        let spent = nodes_left == 0 || task.limits.time.is_some_and(|time| task.started.elapsed() >= time.most);
        self.poll_after = nodes_left.clamp(1, POLL_INTERVAL);
        self.aborted |= task.stop.is_raised() || task.finished.is_raised() || (spent && self.depth_done > 0);
    }

    /// Notes the position on the path, and says whether it counts as a draw by repetition:
    /// once within the search is enough, since the same moves could be made again.
    #[inline(always)]
    fn repeats(&mut self, node: &Node) -> bool {
        let (here, key) = (self.root_index + node.ply, node.key);
        self.path[here] = key;
        let (mut back, mut seen) = (4, false);
        while back <= usize::from(node.counts.reversible).min(here) {
            if self.path[here - back] == key {
                if back <= node.ply || seen {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        false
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
