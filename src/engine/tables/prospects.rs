//! Lookups that reach beyond the distance tables: who wins, and how soon the winner makes progress.

use super::{Tables, Verdict};
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;
use crate::rules::{End, History, Move, Position, with_variant};
use std::cmp::Reverse;

/// What the tables of results say of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// The move.
    pub mv: Move,
    /// For the side that plays it.
    pub verdict: Verdict,
    /// The plies of kings before a capture or a move of a man, if the winner hurries and the loser holds that off.
    pub delay: u16,
    /// Whether the move draws by repetition, or a draw count ends the game before the next progress after it.
    pub is_too_slow: bool,
}

impl Prospect {
    /// Its verdict, allowing for the draw count that is running.
    pub fn verdict_in_time(&self) -> Verdict {
        if self.is_too_slow { Verdict::Draw } else { self.verdict }
    }
}

impl Tables {
    /// Who wins `position`. `None` if it is not covered.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        if !self.serve(position.rules()) {
            return None;
        }
        with_variant!(position.rules(), V => self.verdict_of::<V>(position.board()))
    }

    /// Every legal move, best first. `None` unless the tables of results, and they alone, cover the position.
    pub fn prospects(&self, history: &History) -> Option<Vec<Prospect>> {
        let position = history.position();
        let pieces = position.board().piece_count();
        if !self.serve(position.rules()) || pieces <= self.distance_pieces() || pieces > self.pieces() {
            return None;
        }
        let mut prospects = Vec::new();
        for mv in position.legal_moves() {
            let mut after = history.clone();
            after.advance(&mv);
            let verdict = self.verdict(after.position())?.before();
            let next = after.position().board();
            let mut plies_needed = 0;
            if verdict != Verdict::Draw && next.piece_count() > self.distance_pieces() {
                plies_needed = 1 + with_variant!(position.rules(), V => self.delay_of::<V>(next))?;
            }
            let delay = if makes_progress(position.board(), mv.ply()) { 0 } else { plies_needed };
            let is_too_slow = match after.end() {
                Some(end) => verdict != Verdict::Draw && end != End::NoMoves,
                None => plies_needed > after.countdown().plies_left,
            };
            prospects.push(Prospect { mv, verdict, delay, is_too_slow });
        }
        prospects.sort_by_key(|prospect| {
            let time_wasted = prospect.verdict.sign() * i32::from(prospect.delay);
            (Reverse(prospect.verdict), Reverse(prospect.verdict_in_time()), time_wasted)
        });
        Some(prospects)
    }

    /// The verdict of any board. `None` if it has too many pieces, or a block is damaged.
    #[inline(always)]
    pub(crate) fn verdict_of<V: Variant>(&self, board: &Board) -> Option<Verdict> {
        let pieces = board.piece_count();
        if pieces > self.pieces() {
            return None;
        }
        if pieces <= self.distance_pieces() || board.own == 0 || board.foe == 0 {
            return Some(self.value::<V>(board).verdict());
        }
        if V::can_capture(board) { self.best_capture::<V>(board) } else { self.stored_verdict::<V>(board) }
    }

    /// The same for a covered board on which both sides have pieces and no capture is due.
    #[inline(always)]
    pub(crate) fn stored_verdict<V: Variant>(&self, board: &Board) -> Option<Verdict> {
        self.results.as_ref()?.verdict(&V::as_white(board))
    }

    #[inline(never)]
    fn best_capture<V: Variant>(&self, board: &Board) -> Option<Verdict> {
        let mut captures = Vec::new();
        V::captures(board, &mut captures);
        let mut best = Verdict::Loss;
        for ply in captures {
            best = best.max(self.verdict_of::<V>(&V::after(board, ply))?.before());
        }
        Some(best)
    }

    /// The delay of a board that is won or lost. Only a win's is stored.
    fn delay_of<V: Variant>(&self, board: &Board) -> Option<u16> {
        if V::can_capture(board) || board.own == 0 {
            return Some(0);
        }
        if self.stored_verdict::<V>(board)? == Verdict::Win {
            return self.results.as_ref()?.delay(&V::as_white(board));
        }
        let mut plies = Vec::new();
        V::generate(board, &mut plies);
        let mut longest = 0;
        for ply in plies.into_iter().filter(|&ply| !makes_progress(board, ply)) {
            let next = V::after(board, ply);
            let delay = if V::can_capture(&next) { 0 } else { self.results.as_ref()?.delay(&V::as_white(&next))? };
            longest = longest.max(1 + delay);
        }
        Some(longest)
    }
}

/// Whether `ply` captures or moves a man.
pub(super) fn makes_progress(board: &Board, ply: Ply) -> bool {
    ply.is_capture() || board.men() >> ply.from & 1 != 0
}
