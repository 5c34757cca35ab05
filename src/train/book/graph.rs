//! The large book while it grows: positions, the moves between them, and in each the best move that leaves the book.

use super::cost::cost_of_move;
use super::promise::{Reply, against_habits, of_way_out};
use crate::engine::Score;
use crate::engine::book::scored::{Stored, fingerprint, promise_of_best_sound_move};
use crate::engine::book::{BookMove, ScoredBook};
use crate::rules::{Move, Position};
use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// No line goes on once a side is this many hundredths of a man ahead.
pub const DECIDED: i32 = 120;

/// A position of the book.
struct Node {
    position: Position,
    /// There is one for each legal move.
    successors: Vec<Successor>,
    /// The best of those that lead out of the book, by a search.
    way_out: Option<WayOut>,
}

/// A legal move in a position of the book.
struct Successor {
    mv: Move,
    /// That of the board after it.
    key: u64,
    /// How often the search chose it in practice games.
    times_chosen: u8,
}

/// A move that leaves the book, with a search's score of it.
#[derive(Clone, Copy)]
pub struct WayOut {
    pub mv: Move,
    pub score: Score,
}

/// What a position passes back to the move that leads to it.
#[derive(Clone, Copy)]
struct Worth {
    best: BookMove,
    /// What it promises the side to move, if that plays from the book.
    for_mover: Score,
    /// What it promises the other side, if that does.
    for_waiter: Score,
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
                graph.insert(position, &moves);
                waiting.extend(moves.iter().map(|known| position.after(&known.mv)));
            }
        }
        graph
    }

    /// Adds a position, and those to which only one move leads on.
    pub fn add(&mut self, mut position: Position) {
        while !self.nodes.contains_key(&position.board().key()) {
            self.insert(position, &[]);
            let [only] = position.legal_moves()[..] else { return };
            position = position.after(&only);
        }
    }

    /// Counts it that the search chose `mv`, if `position` is in the book.
    pub fn count_choice(&mut self, position: &Position, mv: Move) {
        let Some(node) = self.nodes.get_mut(&position.board().key()) else { return };
        if let Some(chosen) = node.successors.iter_mut().find(|successor| successor.mv == mv) {
            chosen.times_chosen = chosen.times_chosen.saturating_add(1);
        }
    }

    /// `moves` are what a finished book says of the position.
    fn insert(&mut self, position: Position, moves: &[BookMove]) {
        let mut successors = Vec::new();
        for mv in position.legal_moves() {
            let times_chosen = moves.iter().find(|known| known.mv == mv).map_or(0, |known| known.times_chosen);
            successors.push(Successor { mv, key: position.after(&mv).board().key(), times_chosen });
        }
        let leaving = moves.iter().find(|known| known.plies == 0);
        let way_out = leaving.map(|known| WayOut { mv: known.mv, score: known.score });
        self.choices += usize::from(successors.len() > 1);
        self.nodes.insert(position.board().key(), Node { position, successors, way_out });
    }

    /// One for each position whose way out is unknown, or has become part of the book and is now forgotten.
    pub fn questions(&mut self) -> Vec<Question> {
        let mut questions = Vec::new();
        for node in self.nodes.values() {
            let leaving = node.successors.iter().filter(|successor| !self.nodes.contains_key(&successor.key));
            let among: Vec<Move> = leaving.map(|successor| successor.mv).collect();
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

    pub fn answer(&mut self, position: &Position, way_out: Option<WayOut>) {
        if let Some(node) = self.nodes.get_mut(&position.board().key()) {
            node.way_out = way_out;
        }
    }

    /// Passes the searches' scores back to the roots. Every question must have been answered.
    pub fn back_up(&self) -> BackedUp {
        let mut backed_up = BackedUp::default();
        let mut worths = HashMap::default();
        for &key in self.nodes.keys() {
            self.worth(key, &mut backed_up, &mut worths);
        }
        backed_up
    }

    /// `None` for a position that is not in the book.
    fn worth(&self, key: u64, backed_up: &mut BackedUp, worths: &mut HashMap<u64, Worth>) -> Option<Worth> {
        if let Some(&worth) = worths.get(&key) {
            return Some(worth);
        }
        let node = self.nodes.get(&key)?;
        let mut replies = Vec::new();
        // Any move that leaves the book counts as the best that does, so no promise rests on a move without a score.
        let mut times_left: u8 = 0;
        for &Successor { mv, key, times_chosen } in &node.successors {
            let Some(Worth { best, for_mover, for_waiter }) = self.worth(key, backed_up, worths) else {
                times_left = times_left.saturating_add(times_chosen);
                continue;
            };
            let known = BookMove { mv, score: -best.score, plies: best.plies + 1, promise: for_waiter, times_chosen };
            replies.push(Reply { known, allows: for_mover });
        }
        if let Some(WayOut { mv, score }) = node.way_out {
            let promise = of_way_out(&node.position, score);
            let known = BookMove { mv, score, plies: 0, promise, times_chosen: times_left };
            replies.push(Reply { known, allows: -promise });
        }
        replies.sort_by_key(|reply| -reply.known.score);
        let moves: Vec<_> = replies.iter().map(|reply| reply.known).collect();
        let worth = Worth {
            best: *moves.first()?,
            for_mover: promise_of_best_sound_move(&moves),
            for_waiter: against_habits(&replies),
        };
        backed_up.insert(key, moves);
        worths.insert(key, worth);
        Some(worth)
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

    /// The book as it is stored. Its searches had that many `nodes`, and it has learned from that many `games`.
    pub fn finish(&self, backed_up: &BackedUp, nodes: u64, games: usize) -> ScoredBook {
        let mut moves = Vec::new();
        for (&key, known_moves) in backed_up {
            for known in known_moves {
                let leads_to = fingerprint(&self.nodes[&key].position.after(&known.mv));
                moves.push(Stored {
                    key,
                    leads_to,
                    hundredths: known.score.hundredths() as i16,
                    plies: known.plies,
                    promise: known.promise.hundredths() as i16,
                    times_chosen: known.times_chosen,
                });
            }
        }
        moves.sort_by_key(|stored| stored.key);
        ScoredBook { nodes, games, moves }
    }
}

fn is_undecided(score: Score) -> bool {
    score.hundredths().abs() < DECIDED
}

/// Whether there is a choice of moves and no king, once the moves that leave no choice are made.
pub fn is_opening(mut position: Position) -> bool {
    while position.board().kings == 0 {
        match position.legal_moves()[..] {
            [] => return false,
            [only] => position = position.after(&only),
            _ => return true,
        }
    }
    false
}
