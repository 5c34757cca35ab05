//! The large book while it grows: positions, the moves between them, and in each the best move that leaves the book.

use super::cost::cost_of_move;
use crate::engine::Score;
use crate::engine::book::scored::{Stored, fingerprint};
use crate::engine::book::{BookMove, ScoredBook};
use crate::rules::{Move, Position};
use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// No line goes on once a side is this many hundredths of a man ahead.
const DECIDED: i32 = 120;

/// A position of the book.
struct Node {
    position: Position,
    /// Every legal move, with the key of the board after it.
    successors: Vec<(Move, u64)>,
    /// The best of those that lead out of the book, by a search.
    way_out: Option<BookMove>,
}

/// A position from which the book grows.
pub struct Root {
    pub position: Position,
    /// The cost with which its lines begin.
    pub cost: i32,
}

/// A search that is due.
pub struct Question {
    pub position: Position,
    /// The moves that lead out of the book.
    pub among: Vec<Move>,
}

/// Where a line has got to. Lines are prepared for one side, and the cheapest go first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LineEnd {
    cost: i32,
    key: u64,
    /// Whether that side is to move.
    is_own_turn: bool,
}

/// For each key, the book's moves, best first.
pub type BackedUp = HashMap<u64, Vec<BookMove>>;

/// It has no position with a king, so no line returns to an earlier one.
#[derive(Default)]
pub struct Graph {
    nodes: HashMap<u64, Node>,
    /// The number of positions with more than one legal move.
    pub choices: usize,
}

impl Graph {
    /// The part of a finished `book` that can be reached from `roots`.
    pub fn of(book: &ScoredBook, roots: &[Root]) -> Self {
        let mut graph = Self::default();
        let mut waiting: Vec<Position> = roots.iter().map(|root| root.position).collect();
        while let Some(position) = waiting.pop() {
            let moves = book.moves(&position);
            if !moves.is_empty() && !graph.nodes.contains_key(&position.board().key()) {
                graph.insert(position, moves.iter().copied().find(|known| known.plies == 0));
                waiting.extend(moves.iter().map(|known| position.after(&known.mv)));
            }
        }
        graph
    }

    /// Adds a position, and those to which only one move leads on.
    pub fn add(&mut self, mut position: Position) {
        while !self.nodes.contains_key(&position.board().key()) {
            self.insert(position, None);
            let [only] = position.legal_moves()[..] else { return };
            position = position.after(&only);
        }
    }

    fn insert(&mut self, position: Position, way_out: Option<BookMove>) {
        let with_key = |mv: Move| (mv, position.after(&mv).board().key());
        let successors: Vec<_> = position.legal_moves().into_iter().map(with_key).collect();
        self.choices += usize::from(successors.len() > 1);
        self.nodes.insert(position.board().key(), Node { position, successors, way_out });
    }

    /// One for each position whose way out is unknown, or has become part of the book and is now forgotten.
    pub fn questions(&mut self) -> Vec<Question> {
        let mut questions = Vec::new();
        for node in self.nodes.values() {
            let leaving = node.successors.iter().filter(|(_, key)| !self.nodes.contains_key(key));
            let among: Vec<Move> = leaving.map(|&(mv, _)| mv).collect();
            if node.way_out.is_none_or(|way_out| !among.contains(&way_out.mv)) {
                questions.push(Question { position: node.position, among });
            }
        }
        for question in &questions {
            self.answer(&question.position, None);
        }
        questions.retain(|question| !question.among.is_empty());
        questions
    }

    pub fn answer(&mut self, position: &Position, way_out: Option<BookMove>) {
        if let Some(node) = self.nodes.get_mut(&position.board().key()) {
            node.way_out = way_out;
        }
    }

    /// Passes the searches' scores back to the roots. Every question must have been answered.
    pub fn back_up(&self) -> BackedUp {
        let mut backed_up = BackedUp::default();
        for &key in self.nodes.keys() {
            self.best_move(key, &mut backed_up);
        }
        backed_up
    }

    /// `None` for a position that is not in the book.
    fn best_move(&self, key: u64, backed_up: &mut BackedUp) -> Option<BookMove> {
        if let Some(moves) = backed_up.get(&key) {
            return moves.first().copied();
        }
        let node = self.nodes.get(&key)?;
        let mut moves = Vec::new();
        for &(mv, next) in &node.successors {
            if let Some(reply) = self.best_move(next, backed_up) {
                moves.push(BookMove { mv, score: -reply.score, plies: reply.plies + 1 });
            }
        }
        moves.extend(node.way_out);
        moves.sort_by_key(|known| -known.score);
        backed_up.entry(key).or_insert(moves).first().copied()
    }

    /// The positions outside the book to which the `count` cheapest lines lead.
    pub fn cheapest_ways_out(&self, backed_up: &BackedUp, roots: &[Root], count: usize) -> Vec<Position> {
        let mut waiting = BinaryHeap::new();
        for root in roots {
            for is_own_turn in [true, false] {
                waiting.push(Reverse(LineEnd { cost: root.cost, key: root.position.board().key(), is_own_turn }));
            }
        }
        let mut outside = HashMap::default();
        let mut seen = foldhash::HashSet::default();
        let mut found = Vec::new();
        while found.len() < count
            && let Some(Reverse(LineEnd { cost, key, is_own_turn })) = waiting.pop()
        {
            if !seen.insert((key, is_own_turn)) {
                continue;
            }
            let (Some(node), Some(moves)) = (self.nodes.get(&key), backed_up.get(&key)) else {
                // The other side's line may have found it already.
                if !seen.contains(&(key, !is_own_turn)) {
                    found.extend(outside.get(&key));
                }
                continue;
            };
            let has_choice = node.successors.len() > 1;
            for known in moves.iter().filter(|known| is_undecided(known.score)) {
                let next = node.position.after(&known.mv);
                if known.plies == 0 {
                    if !is_opening(next) {
                        continue;
                    }
                    outside.insert(next.board().key(), next);
                }
                let move_cost = if has_choice { cost_of_move(known, &moves[0], is_own_turn) } else { 0 };
                waiting.push(Reverse(LineEnd {
                    cost: cost + move_cost,
                    key: next.board().key(),
                    is_own_turn: !is_own_turn,
                }));
            }
        }
        found
    }

    /// The book as it is stored. Its searches had that many `nodes`.
    pub fn finish(&self, backed_up: &BackedUp, nodes: u64) -> ScoredBook {
        let mut moves = Vec::new();
        for (&key, known_moves) in backed_up {
            for known in known_moves {
                let leads_to = fingerprint(&self.nodes[&key].position.after(&known.mv));
                moves.push(Stored { key, leads_to, hundredths: known.score.hundredths() as i16, plies: known.plies });
            }
        }
        moves.sort_by_key(|stored| stored.key);
        ScoredBook { nodes, moves }
    }
}

fn is_undecided(score: Score) -> bool {
    score.hundredths().abs() < DECIDED
}

/// Whether there is a choice of moves and no king, once the moves that leave no choice are made.
fn is_opening(mut position: Position) -> bool {
    while position.board().kings == 0 {
        match position.legal_moves()[..] {
            [] => return false,
            [only] => position = position.after(&only),
            _ => return true,
        }
    }
    false
}
