//! Endgame tables: the result of every position with few pieces, and the distance to it. With a piece more than the
//! distance tables hold, there may be tables of results.
//!
//! They ignore repetitions and draw counts; the search does not.

mod build;
mod file;
mod index;
mod placings;
mod prospects;
mod results;
mod value;
mod verify;

pub use file::TableError;
pub use prospects::Prospect;
pub use value::{Value, Verdict};

use super::assets::Assets;
use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{End, History, Move, Position, Rules, with_variant};
use index::Index;
use results::Results;
use std::cmp::Reverse;
use std::sync::Arc;

/// A search seldom sees more pieces than this leave the board.
const CAPTURES_IN_A_SEARCH: u32 = 10;

/// All endings of one way of moving, up to some number of pieces. Clones share the data.
#[derive(Clone)]
pub struct Tables {
    distances: Arc<Distances>,
    results: Option<Arc<Results>>,
}

/// The tables that are held in memory.
struct Distances {
    /// The first rule set with that way of moving.
    rules: Rules,
    index: Index,
    /// A byte for each position, then the file's trailer.
    bytes: Vec<u8>,
}

impl Tables {
    /// The most pieces in the small tables, which are built without asking the user.
    pub fn small(rules: Rules) -> u32 {
        Assets::of(rules).small_table_pieces
    }

    /// The most pieces that distance tables can be built for.
    pub fn large(rules: Rules) -> u32 {
        Self::small(rules) + 1
    }

    /// The most pieces that any tables can be built for.
    pub fn largest(rules: Rules) -> u32 {
        Assets::of(rules).result_table_pieces.unwrap_or(Self::large(rules))
    }

    /// Whether a search of `position` may get as far as the small tables.
    pub fn are_in_reach(position: &Position) -> bool {
        position.board().piece_count() <= Self::small(position.rules()) + CAPTURES_IN_A_SEARCH
    }

    /// The most pieces in a position that they cover.
    #[inline(always)]
    pub fn pieces(&self) -> u32 {
        self.results.as_ref().map_or(self.distance_pieces(), |results| results.pieces())
    }

    /// The most pieces in a position of which they know the distance to the end.
    #[inline(always)]
    pub fn distance_pieces(&self) -> u32 {
        self.distances.index.pieces()
    }

    /// Their size on disk.
    pub fn bytes(&self) -> u64 {
        self.distances.bytes.len() as u64 + self.results.as_ref().map_or(0, |results| results.bytes())
    }

    /// The same distance tables, with these results.
    fn with_results(&self, results: Results) -> Self {
        Self { distances: self.distances.clone(), results: Some(Arc::new(results)) }
    }

    /// The distance tables alone.
    pub fn without_results(&self) -> Self {
        Self { distances: self.distances.clone(), results: None }
    }

    /// Whether they are right for `rules`.
    pub fn serve(&self, rules: Rules) -> bool {
        self.distances.rules == rules.same_moves()
    }

    /// The value of `position`. `None` if it has too many pieces for a distance, or other rules.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        if !self.serve(position.rules()) || position.board().piece_count() > self.distance_pieces() {
            return None;
        }
        Some(with_variant!(position.rules(), V => self.value::<V>(position.board())))
    }

    /// Every legal move with its value, best first. `None` if the position is not covered.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.probe(position)?;
        let mut moves = Vec::new();
        for mv in position.legal_moves() {
            let value = self.probe(&position.after(&mv))?.before();
            moves.push((mv, value));
        }
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Some(moves)
    }

    /// The shortest win against the longest defence, and how the rules end it: a draw count may
    /// come first. `None` if the position is drawn or not covered.
    pub fn best_line(&self, history: &History) -> Option<(Vec<Move>, End)> {
        let plies = self.probe(history.position())?.plies()?;
        let mut history = history.clone();
        let mut line = Vec::new();
        for _ in 0..plies {
            let mv = self.best_move(history.position())?;
            history.advance(&mv);
            line.push(mv);
            if let Some(end) = history.end() {
                return Some((line, end));
            }
        }
        Some((line, End::NoMoves))
    }

    /// A move of the best value. Of equal ones, the winner restarts the draw counts and the loser lets them run.
    fn best_move(&self, position: &Position) -> Option<Move> {
        let moves = self.moves(position)?;
        let &(first, best) = moves.first()?;
        let is_winning = best > Value::Draw;
        for (mv, value) in moves {
            let restarts_counts = prospects::makes_progress(position.board(), mv.ply());
            if value == best && restarts_counts == is_winning {
                return Some(mv);
            }
        }
        Some(first)
    }

    /// The value of a board that the caller knows to be covered.
    #[inline(always)]
    pub(crate) fn value<V: Variant>(&self, board: &Board) -> Value {
        lookup::<V>(&self.distances.index, &self.distances.bytes, board)
    }
}

/// The value of `board` among `bytes`, which must reach as far as its slice.
#[inline(always)]
fn lookup<V: Variant>(index: &Index, bytes: &[u8], board: &Board) -> Value {
    let without_moves = Value::without_moves::<V>();
    if board.own == 0 {
        return without_moves;
    }
    // Only in a set-up position does the side that has just moved have no piece.
    if board.foe == 0 {
        return if V::can_move(board) { without_moves.before() } else { without_moves };
    }
    Value::from_byte::<V>(bytes[index.place(V::GEOMETRY, &V::as_white(board))])
}
