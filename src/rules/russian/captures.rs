//! The captures of Russian draughts.

use crate::rules::bits::{DARK, DIAGONALS, Indices, bit, far_rank, leaps, lowest, shift, slide};
use crate::rules::board::{Board, Ply};
use crate::rules::variant::CaptureSink;

#[inline(always)]
pub fn exist(board: &Board) -> bool {
    let empty = DARK & !board.occupied();
    short_jumpers(board.foe, empty) & board.own != 0
        || Indices(board.own & board.kings).any(|king| {
            (0..4)
                .any(|direction| shift(slide(king, direction, !empty).1 & board.foe, DIAGONALS[direction]) & empty != 0)
        })
}

#[inline(always)]
pub fn generate(board: &Board, sink: &mut impl CaptureSink) {
    let empty = DARK & !board.occupied();
    let chain =
        |from, by_man| Chain { from, by_man, empty: empty | bit(from), foe: board.foe, crown: far_rank(board.turn) };
    let men = board.own & !board.kings;
    // Most jumps neither go on nor crown, and can be given a set at a time.
    let eventful = short_jumpers(board.foe, empty) | far_rank(board.turn);
    let mut landings = 0;
    for by in DIAGONALS {
        let this_way = shift(shift(men, by) & board.foe, by) & empty;
        sink.single_jumps(this_way & !eventful, by);
        landings |= this_way;
    }
    for to in Indices(landings & eventful) {
        for from in Indices(leaps(to, board.foe) & men) {
            chain(from, true).man(from, to, 0, sink);
        }
    }
    for from in Indices(board.own & board.kings) {
        chain(from, false).king(from, 0, sink);
    }
}

/// The squares next to one of `foe` that has an empty square behind it.
#[inline(always)]
fn short_jumpers(foe: u64, empty: u64) -> u64 {
    (empty >> 7 & foe) >> 7 | (empty >> 9 & foe) >> 9 | (empty << 7 & foe) << 7 | (empty << 9 & foe) << 9
}

/// What stays the same along one piece's capture. Victims are never added to `empty`,
/// because they block the way until the move ends.
#[derive(Clone, Copy)]
struct Chain {
    from: u8,
    by_man: bool,
    empty: u64,
    foe: u64,
    crown: u64,
}

impl Chain {
    /// Follows a man's jump from `at` to `to`, and every way on from there.
    #[inline(always)]
    fn man(&self, mut at: u8, mut to: u8, mut taken: u64, sink: &mut impl CaptureSink) {
        let mut hops = 0;
        // Most chains never fork or crown, and need no recursion.
        loop {
            (at, taken, hops) = (to, taken | bit((at + to) / 2), hops + 1);
            sink.land(at);
            if bit(at) & self.crown != 0 {
                if !self.king(at, taken, sink) {
                    sink.finish(Ply { taken, from: self.from, to: at, promotes: true });
                }
                break;
            }
            let landings = leaps(at, self.foe ^ taken) & self.empty;
            if landings == 0 {
                sink.finish(Ply { taken, from: self.from, to: at, promotes: false });
                break;
            }
            if landings & (landings - 1) != 0 {
                self.fork(at, taken, landings, sink);
                break;
            }
            to = lowest(landings);
        }
        (0..hops).for_each(|_| sink.retreat());
    }

    /// Follows a man's jumps to each of `landings`.
    #[inline(never)]
    fn fork(self, at: u8, taken: u64, landings: u64, sink: &mut impl CaptureSink) {
        for to in Indices(landings) {
            self.man(at, to, taken, sink);
        }
    }

    /// Follows every jump of a king that stands on `at`, and says whether there is one.
    #[inline(always)]
    fn king(&self, at: u8, taken: u64, sink: &mut impl CaptureSink) -> bool {
        let mut jumped = false;
        for (direction, by) in DIAGONALS.into_iter().enumerate() {
            let victim = slide(at, direction, !self.empty).1 & (self.foe ^ taken);
            if shift(victim, by) & self.empty != 0 {
                jumped = true;
                self.land_behind(victim, by, taken | victim, sink);
            }
        }
        jumped
    }

    /// Tries the landing squares nearest first, so that the written route is found first.
    #[inline(never)]
    fn land_behind(self, victim: u64, by: i8, taken: u64, sink: &mut impl CaptureSink) {
        let behind = |square: &u64| Some(shift(*square, by) & self.empty).filter(|&next| next != 0);
        let landings = || std::iter::successors(behind(&victim), behind).map(lowest);
        let mut went_on = false;
        for to in landings() {
            sink.land(to);
            went_on |= self.king(to, taken, sink);
            sink.retreat();
        }
        if !went_on {
            for to in landings() {
                sink.land(to);
                sink.finish(Ply { taken, from: self.from, to, promotes: self.by_man });
                sink.retreat();
            }
        }
    }
}
