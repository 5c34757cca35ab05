//! Endgame tables: the result of every position with few pieces, and the distance to it.
//!
//! They ignore repetitions and draw counts; the search does not.

mod build;
mod file;
mod index;

pub use file::TableError;

use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{End, History, Move, Position, Rules, with_variant};
use index::Index;
use std::sync::Arc;

/// The result of best play for the side to move, with the plies until the loser has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u16),
    Draw,
    Loss(u16),
}

impl Value {
    /// A stored byte is 0 for a draw, else the plies plus one. The winner moves last.
    #[inline(always)]
    fn from_byte(byte: u8) -> Self {
        match u16::from(byte).checked_sub(1) {
            None => Self::Draw,
            Some(plies) if plies % 2 == 1 => Self::Win(plies),
            Some(plies) => Self::Loss(plies),
        }
    }

    /// The value of a move that leads to a position of this value.
    pub fn before(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    pub fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// Greater for quicker wins and slower losses; nought for a draw.
    pub fn merit(self) -> i32 {
        match self {
            Self::Win(plies) => 1000 - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - 1000,
        }
    }
}

/// All endings of one way of moving, up to some number of pieces. Clones share the data.
#[derive(Clone)]
pub struct Tables(Arc<Data>);

struct Data {
    rules: Rules,
    index: Index,
    /// A byte for each position, then the file's trailer.
    bytes: Vec<u8>,
}

impl Tables {
    /// The pieces of the tables that are built unasked.
    pub fn small(rules: Rules) -> u32 {
        rules.layout().table_pieces
    }

    /// The most pieces that tables can be built for.
    pub fn large(rules: Rules) -> u32 {
        Self::small(rules) + 1
    }

    /// Whether a search of `position` may get as far as the small tables.
    pub fn are_in_reach(position: &Position) -> bool {
        const CAPTURES_IN_A_SEARCH: u32 = 10;
        position.board().piece_count() <= Self::small(position.rules()) + CAPTURES_IN_A_SEARCH
    }

    pub fn pieces(&self) -> u32 {
        self.0.index.pieces()
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes.len()
    }

    /// Whether they are right for `rules`.
    pub fn serve(&self, rules: Rules) -> bool {
        self.0.rules == rules.same_moves()
    }

    /// `None` if the position has too many pieces, or other rules.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        let covered = self.serve(position.rules()) && position.board().piece_count() <= self.pieces();
        covered.then(|| with_variant!(position.rules(), V => self.value::<V>(position.board())))
    }

    /// Every legal move with its value, best first.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.probe(position)?;
        let valued = |mv: Move| Some((mv, self.probe(&position.after(&mv))?.before()));
        let mut moves: Vec<_> = position.legal_moves().into_iter().map(valued).collect::<Option<_>>()?;
        moves.sort_by_key(|(_, value)| -value.merit());
        Some(moves)
    }

    /// The shortest win against the longest defence, and how the rules end it: a draw count may
    /// come first. `None` if the position is drawn or not covered.
    pub fn best_line(&self, history: &History) -> Option<(Vec<Move>, End)> {
        let plies = self.probe(history.position())?.plies()?;
        let (mut history, mut line) = (history.clone(), Vec::new());
        for _ in 0..plies {
            let moves = self.moves(history.position())?;
            let &(_, best) = moves.first()?;
            // Of equal moves, the winner restarts the counts and the loser lets them run.
            let restarts = |mv: &Move| mv.ply().changes_material() || history.position().moves_a_man(mv);
            let equal = moves.iter().take_while(|(_, value)| *value == best).map(|&(mv, _)| mv);
            let mv = equal.min_by_key(|mv| restarts(mv) != (best.merit() > 0))?;
            history.advance(&mv);
            line.push(mv);
            if let Some(end) = history.end() {
                return Some((line, end));
            }
        }
        Some((line, End::NoMoves))
    }

    /// The board must not have too many pieces.
    #[inline(always)]
    pub(crate) fn value<V: Variant>(&self, board: &Board) -> Value {
        lookup::<V>(&self.0.index, &self.0.bytes, board)
    }

    /// Checks every value against its successors'. Returns the number checked, or a wrong position.
    pub fn verify(&self) -> Result<u64, Position> {
        let rules = self.0.rules;
        with_variant!(rules, V => build::verify::<V>(self)).map_err(|board| Position::from_board(rules, board))
    }
}

#[inline(always)]
fn lookup<V: Variant>(index: &Index, bytes: &[u8], board: &Board) -> Value {
    match (board.own, board.foe) {
        (0, _) => Value::Loss(0),
        // Only in a set-up position does the side that has just moved have no piece.
        (_, 0) if V::can_move(board) => Value::Win(1),
        (_, 0) => Value::Loss(0),
        _ => Value::from_byte(bytes[index.place(&V::as_white(board))]),
    }
}
