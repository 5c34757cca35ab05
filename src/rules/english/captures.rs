//! The captures of English draughts. Every piece jumps only its neighbours, and a man only forward.

use crate::rules::Side;
use crate::rules::bits::{DARK, DIAGONALS, Indices, bit, far_rank, leaps, shift};
use crate::rules::board::{Board, Ply};
use crate::rules::sinks::CaptureSink;

/// The pieces of the side to move that have a capture.
#[inline(always)]
pub fn jumpers(board: &Board) -> u64 {
    let empty = DARK & !board.occupied();
    let take_offs = |by: i8| shift(shift(empty, -by) & board.foe, -by);
    let [up_left, up_right, down_right, down_left] = DIAGONALS;
    let upward = take_offs(up_left) | take_offs(up_right);
    let downward = take_offs(down_right) | take_offs(down_left);
    let forward = if board.turn == Side::White { upward } else { downward };
    board.own & (forward | (upward | downward) & board.kings)
}

/// Gives `sink` every route of every capture.
#[inline(always)]
pub fn generate(board: &Board, sink: &mut impl CaptureSink) {
    let empty = DARK & !board.occupied();
    for from in Indices(jumpers(board)) {
        let is_king = board.kings & bit(from) != 0;
        let chain = Chain { from, is_king, side: board.turn, empty: empty | bit(from), foe: board.foe };
        chain.follow(from, 0, sink);
    }
}

/// What stays the same along one piece's capture.
struct Chain {
    from: u8,
    /// A man stays a man until its move ends. On the far rank it has no way forward, so its move ends there.
    is_king: bool,
    side: Side,
    empty: u64,
    foe: u64,
}

impl Chain {
    /// Follows every way on from `at`.
    fn follow(&self, at: u8, taken: u64, sink: &mut impl CaptureSink) {
        let landings = leaps(at, self.foe & !taken) & self.empty & self.squares_open_from(at);
        if landings == 0 {
            let promotes = !self.is_king && bit(at) & far_rank(self.side) != 0;
            sink.finish(Ply { taken, from: self.from, to: at, promotes });
        }
        for to in Indices(landings) {
            sink.land(to);
            self.follow(to, taken | bit((at + to) / 2), sink);
            sink.retreat();
        }
    }

    /// The squares that lie in a direction in which the piece may capture.
    #[inline(always)]
    fn squares_open_from(&self, at: u8) -> u64 {
        let below = bit(at) - 1;
        match self.side {
            _ if self.is_king => u64::MAX,
            Side::White => !below,
            Side::Black => below,
        }
    }
}
