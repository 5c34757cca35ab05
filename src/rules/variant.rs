//! What each game provides to generation, search and the tables.

use super::bits::{self, Indices};
use super::board::{Board, Ply};
use super::ending::{Countdown, Counts};
use super::refusal::Hop;
use super::{Kind, Refusal, Rules};

/// The look of a game's board.
pub struct Layout {
    pub game: Rules,
    /// The squares that White, then Black, may stand on.
    pub squares: [u64; 2],
    pub kinds: &'static [Kind],
    pub numbered: bool,
    /// The most pieces whose endings can be solved in a few seconds.
    pub table_pieces: u32,
}

pub trait Variant: 'static {
    const NAME: &'static str;
    const LAYOUT: &'static Layout;
    /// The first rule set that differs from this one in nothing but its draws.
    const SAME_MOVES: Rules;
    const MUST_CAPTURE: bool;
    const HAS_QUEENS: bool = Self::LAYOUT.kinds.len() > 2;

    fn can_capture(board: &Board) -> bool;
    fn captures(board: &Board, sink: &mut impl CaptureSink);
    /// The moves that capture nothing, whether or not a capture is due.
    fn steps(board: &Board, sink: &mut impl StepSink);
    fn after(board: &Board, ply: Ply) -> Board;
    /// Maps one side's squares to the same squares as the other side sees them.
    fn mirror(set: u64) -> u64;
    /// The draw count that runs out first. One is always running.
    fn countdown(board: &Board, counts: Counts) -> Countdown;
    /// Whether the main-road count runs in this position.
    fn main_road_held(_board: &Board) -> bool {
        false
    }
    /// Why a hop that no legal route contains is wrong.
    fn refuse(hop: &Hop) -> Refusal;

    /// Replaces `list` with the legal moves, captures first.
    #[inline(always)]
    fn generate(board: &Board, list: &mut Vec<Ply>) {
        list.clear();
        if Self::can_capture(board) {
            Self::captures(board, list);
            if Self::MUST_CAPTURE {
                return;
            }
        }
        Self::steps(board, list);
    }

    #[inline(always)]
    fn count_steps(board: &Board) -> u32 {
        let mut count = StepCount(0);
        Self::steps(board, &mut count);
        count.0
    }

    #[inline(always)]
    fn can_move(board: &Board) -> bool {
        Self::count_steps(board) != 0 || Self::can_capture(board)
    }

    /// The same position with the colours swapped if need be, so that White is to move.
    #[inline(always)]
    fn as_white(board: &Board) -> Board {
        match board.turn {
            super::Side::White => *board,
            super::Side::Black => Board {
                own: Self::mirror(board.own),
                foe: Self::mirror(board.foe),
                kings: Self::mirror(board.kings),
                queens: if Self::HAS_QUEENS { Self::mirror(board.queens) } else { 0 },
                turn: super::Side::White,
            },
        }
    }
}

/// Follows the generator along every route of every capture.
pub trait CaptureSink {
    /// The piece lands on `square`.
    fn land(&mut self, _square: u8) {}
    /// The last landing is taken back.
    fn retreat(&mut self) {}
    /// The landings so far are a whole route.
    fn finish(&mut self, ply: Ply);

    /// Each of `landings` ends a whole move that jumps one piece, `by` squares back, and promotes nothing.
    #[inline(always)]
    fn single_jumps(&mut self, landings: u64, by: i8) {
        for to in Indices(landings) {
            let victim = to.wrapping_sub(by as u8);
            self.land(to);
            self.finish(Ply { taken: bits::bit(victim), from: victim.wrapping_sub(by as u8), to, promotes: false });
            self.retreat();
        }
    }
}

impl CaptureSink for Vec<Ply> {
    #[inline(always)]
    fn finish(&mut self, ply: Ply) {
        let one_victim = ply.taken & (ply.taken - 1) == 0;
        if one_victim || !self.contains(&ply) {
            self.push(ply);
        }
    }
}

/// Receives steps a set at a time, so that they can be counted without being listed.
pub trait StepSink {
    /// Each of `targets` is reached from `by` squares back; those in `promoting` promote.
    fn shifted(&mut self, targets: u64, by: i8, promoting: u64);
    fn slid(&mut self, from: u8, targets: u64);
}

/// The moves that [`StepSink::shifted`] stands for.
#[inline(always)]
pub fn each_shifted(targets: u64, by: i8, promoting: u64) -> impl Iterator<Item = Ply> {
    Indices(targets).map(move |to| Ply {
        taken: 0,
        from: to.wrapping_sub(by as u8),
        to,
        promotes: promoting & bits::bit(to) != 0,
    })
}

impl StepSink for Vec<Ply> {
    #[inline(always)]
    fn shifted(&mut self, targets: u64, by: i8, promoting: u64) {
        for ply in each_shifted(targets, by, promoting) {
            self.push(ply);
        }
    }

    #[inline(always)]
    fn slid(&mut self, from: u8, targets: u64) {
        for to in Indices(targets) {
            self.push(Ply { taken: 0, from, to, promotes: false });
        }
    }
}

struct StepCount(u32);

impl StepSink for StepCount {
    #[inline(always)]
    fn shifted(&mut self, targets: u64, _by: i8, _promoting: u64) {
        self.0 += targets.count_ones();
    }

    #[inline(always)]
    fn slid(&mut self, _from: u8, targets: u64) {
        self.0 += targets.count_ones();
    }
}

/// The steps that both games share: men go one square forward, and kings slide.
#[inline(always)]
pub fn man_and_king_steps(board: &Board, men: u64, empty: u64, sink: &mut impl StepSink) {
    // Not a loop: the compiler would keep it, and shift by a variable.
    let [left, right] = bits::forward(board.turn);
    sink.shifted(bits::advance(men, left) & empty, left, bits::far_rank(board.turn));
    sink.shifted(bits::advance(men, right) & empty, right, bits::far_rank(board.turn));
    for from in Indices(board.own & board.kings) {
        sink.slid(from, bits::slides(from, !empty));
    }
}
