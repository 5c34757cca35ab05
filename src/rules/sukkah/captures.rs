//! The captures of Sukkah.

use crate::rules::Side;
use crate::rules::bits::{FILE_A, FILE_H, Indices, bit, far_rank, shift};
use crate::rules::board::{Board, Ply};
use crate::rules::sinks::CaptureSink;

/// The change of a square's index for one rank up.
const UP: i8 = 8;
/// The change of a square's index for one file to the right.
const RIGHT: i8 = 1;
/// Only a piece on these files can be jumped sideways.
const INNER_FILES: u64 = !(FILE_A | FILE_H);

/// The pieces of the side to move that may capture in each direction.
#[derive(Clone, Copy)]
struct Reach {
    up: u64,
    down: u64,
    sideways: u64,
}

impl Reach {
    /// Every piece captures forward, queens and kings sideways too, and only kings backward.
    #[inline(always)]
    fn of(board: &Board) -> Self {
        let forward = board.own;
        let backward = board.own & board.kings;
        let sideways = board.own & board.promoted();
        match board.turn {
            Side::White => Self { up: forward, down: backward, sideways },
            Side::Black => Self { up: backward, down: forward, sideways },
        }
    }
}

/// The squares two steps of `by` from those of `from`, with one of `over` between.
#[inline(always)]
fn jump(from: u64, over: u64, by: i8) -> u64 {
    shift(shift(from, by) & over, by)
}

/// The pieces of the side to move that can capture. They are found by jumping back from the empty squares.
#[inline(always)]
pub fn jumpers(board: &Board) -> u64 {
    let reach = Reach::of(board);
    let empty = !board.occupied();
    let inner_foes = board.foe & INNER_FILES;
    let up = jump(empty, board.foe, -UP) & reach.up;
    let down = jump(empty, board.foe, UP) & reach.down;
    let sideways = (jump(empty, inner_foes, -RIGHT) | jump(empty, inner_foes, RIGHT)) & reach.sideways;
    up | down | sideways
}

/// Gives `sink` every route of every capture.
#[inline(always)]
pub fn generate<const FORCED: bool>(board: &Board, sink: &mut impl CaptureSink) {
    let reach = Reach::of(board);
    for from in Indices(jumpers(board)) {
        // The piece keeps its powers wherever it lands, so each mask holds all squares or none.
        let all_if_among = |pieces: u64| if pieces & bit(from) != 0 { u64::MAX } else { 0 };
        let chain = Chain::<FORCED> {
            from,
            reach: Reach {
                up: all_if_among(reach.up),
                down: all_if_among(reach.down),
                sideways: all_if_among(reach.sideways),
            },
            empty: !board.occupied() | bit(from),
            foe: board.foe,
            // A queen never captures backward, so only a man is promoted by a capture.
            promoting: all_if_among(board.men()) & far_rank(board.turn),
        };
        chain.follow(from, 0, sink);
    }
}

/// What stays the same along one piece's capture.
struct Chain<const FORCED: bool> {
    from: u8,
    reach: Reach,
    empty: u64,
    foe: u64,
    /// The squares on which the piece is promoted if its move ends there.
    promoting: u64,
}

impl<const FORCED: bool> Chain<FORCED> {
    /// Follows every way on from `at`. Where captures are optional, the piece may also stop after any jump.
    fn follow(&self, at: u8, taken: u64, sink: &mut impl CaptureSink) {
        let piece = bit(at);
        let foes = self.foe ^ taken;
        let inner_foes = foes & INNER_FILES;
        let up = jump(piece, foes, UP) & self.reach.up;
        let down = jump(piece, foes, -UP) & self.reach.down;
        let sideways = (jump(piece, inner_foes, RIGHT) | jump(piece, inner_foes, -RIGHT)) & self.reach.sideways;
        let landings = (up | down | sideways) & self.empty;
        let may_stop = landings == 0 || !FORCED;
        if taken != 0 && may_stop {
            sink.finish(Ply { taken, from: self.from, to: at, promotes: piece & self.promoting != 0 });
        }
        for to in Indices(landings) {
            let victim = (at + to) / 2;
            sink.land(to);
            self.follow(to, taken | bit(victim), sink);
            sink.retreat();
        }
    }
}
