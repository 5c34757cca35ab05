//! A position together with as much of its past as the draw rules need.

use super::board::Board;
use super::ending::Counts;
use super::variant::Variant;
use super::{Countdown, End, Move, Position, with_variant};

/// A position that stands this many times is a draw.
const DRAWING_OCCURRENCES: usize = 3;

/// A position, with the draw counts and the earlier positions that could recur.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    position: Position,
    counts: Counts,
    /// The boards since the last irreversible move, oldest first, without the current one.
    earlier: Vec<Board>,
}

impl History {
    /// Starts at a set-up position, with every count at zero.
    pub fn new(position: Position) -> Self {
        Self { position, counts: Counts::default(), earlier: Vec::new() }
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a move, even past a draw. Returns false, and changes nothing, if it is not legal.
    #[must_use]
    pub fn play(&mut self, mv: &Move) -> bool {
        let legal = self.position.is_legal(mv);
        if legal {
            self.advance(mv);
        }
        legal
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn advance(&mut self, mv: &Move) {
        let next = self.position.after(mv);
        let before = self.position.board();
        self.counts = with_variant!(next.rules(), V => V::counts_after(self.counts, before, mv.ply(), next.board()));
        if self.counts.reversible == 0 {
            self.earlier.clear();
        } else {
            self.earlier.push(*before);
        }
        self.position = next;
    }

    /// What the rules say of the current position, if they end the game there.
    pub fn end(&self) -> Option<End> {
        if !self.position.can_move() {
            return Some(End::NoMoves);
        }
        if self.occurrences() >= DRAWING_OCCURRENCES {
            return Some(End::Repetition);
        }
        let countdown = self.countdown();
        if countdown.plies_left == 0 { Some(countdown.end) } else { None }
    }

    /// The draw count that will run out first.
    pub fn countdown(&self) -> Countdown {
        with_variant!(self.position.rules(), V => V::countdown(self.position.board(), self.counts))
    }

    /// How many times the current position has stood, this time included.
    pub fn occurrences(&self) -> usize {
        1 + self.earlier.iter().filter(|&board| board == self.position.board()).count()
    }

    /// The plies played since each draw count started.
    pub(crate) fn counts(&self) -> Counts {
        self.counts
    }

    /// The boards that could recur, oldest first, without the current one.
    pub(crate) fn earlier(&self) -> &[Board] {
        &self.earlier
    }
}
