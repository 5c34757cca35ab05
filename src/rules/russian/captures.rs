//! The captures of Russian draughts.

use crate::rules::bits::{DARK, DIAGONALS, Indices, bit, far_rank, has_several, leaps, lowest, shift, slide};
use crate::rules::board::{Board, Ply};
use crate::rules::sinks::CaptureSink;

/// Whether the side to move has a capture.
#[inline(always)]
pub fn exist(board: &Board) -> bool {
    let empty = DARK & !board.occupied();
    if short_jumpers(board.foe, empty) & board.own != 0 {
        return true;
    }
    for king in Indices(board.own & board.kings) {
        for (direction, by) in DIAGONALS.into_iter().enumerate() {
            let victim = slide(king, direction, !empty).blocker & board.foe;
            if shift(victim, by) & empty != 0 {
                return true;
            }
        }
    }
    false
}

/// Gives `sink` every route of every capture.
#[inline(always)]
pub fn generate(board: &Board, sink: &mut impl CaptureSink) {
    let empty = DARK & !board.occupied();
    let men = board.own & !board.kings;
    let crown = far_rank(board.turn);
    let chain_of_man = |from| Chain { from, by_man: true, empty: empty | bit(from), foe: board.foe, crown };

    // Most jumps neither go on nor crown, and can be given a set at a time.
    let may_go_on_or_crown = short_jumpers(board.foe, empty) | crown;
    let mut all_landings = 0;
    for by in DIAGONALS {
        let victims = shift(men, by) & board.foe;
        let landings = shift(victims, by) & empty;
        sink.single_jumps(landings & !may_go_on_or_crown, by);
        all_landings |= landings;
    }
    for to in Indices(all_landings & may_go_on_or_crown) {
        for from in Indices(leaps(to, board.foe) & men) {
            chain_of_man(from).follow_man(from, to, 0, sink);
        }
    }
    for from in Indices(board.own & board.kings) {
        let chain = Chain { by_man: false, ..chain_of_man(from) };
        chain.follow_king(from, 0, sink);
    }
}

/// The squares next to one of `foe` that has an empty square behind it.
#[inline(always)]
fn short_jumpers(foe: u64, empty: u64) -> u64 {
    let up_left = ((empty >> 7) & foe) >> 7;
    let up_right = ((empty >> 9) & foe) >> 9;
    let down_right = ((empty << 7) & foe) << 7;
    let down_left = ((empty << 9) & foe) << 9;
    up_left | up_right | down_right | down_left
}

/// What stays the same along one piece's capture.
#[derive(Clone, Copy)]
struct Chain {
    from: u8,
    /// Whether the piece began the move as a man.
    by_man: bool,
    /// Victims are never added to this, because they block the way until the move ends.
    empty: u64,
    foe: u64,
    /// The rank on which a man is crowned, to capture on as a king.
    crown: u64,
}

impl Chain {
    /// Follows a man's jump from `at` to `to`, and every way on from there.
    #[inline(always)]
    fn follow_man(&self, mut at: u8, mut to: u8, mut taken: u64, sink: &mut impl CaptureSink) {
        let mut hops = 0;
        // Most chains never fork or crown, and need no recursion.
        loop {
            let victim = (at + to) / 2;
            taken |= bit(victim);
            at = to;
            hops += 1;
            sink.land(at);
            if bit(at) & self.crown != 0 {
                let went_on = self.follow_king(at, taken, sink);
                if !went_on {
                    sink.finish(Ply { taken, from: self.from, to: at, promotes: true });
                }
                break;
            }
            let landings = leaps(at, self.foe ^ taken) & self.empty;
            if landings == 0 {
                sink.finish(Ply { taken, from: self.from, to: at, promotes: false });
                break;
            }
            if has_several(landings) {
                self.fork(at, taken, landings, sink);
                break;
            }
            to = lowest(landings);
        }
        for _ in 0..hops {
            sink.retreat();
        }
    }

    /// Follows a man's jumps to each of `landings`.
    #[inline(never)]
    fn fork(self, at: u8, taken: u64, landings: u64, sink: &mut impl CaptureSink) {
        for to in Indices(landings) {
            self.follow_man(at, to, taken, sink);
        }
    }

    /// Follows every jump of a king that stands on `at`, and says whether there is one.
    #[inline(always)]
    fn follow_king(&self, at: u8, taken: u64, sink: &mut impl CaptureSink) -> bool {
        let mut jumped = false;
        for (direction, by) in DIAGONALS.into_iter().enumerate() {
            let victim = slide(at, direction, !self.empty).blocker & (self.foe ^ taken);
            if self.free_behind(victim, by) != 0 {
                jumped = true;
                self.land_behind(victim, by, taken | victim, sink);
            }
        }
        jumped
    }

    /// Lands a king behind `victim`. It may stop there only if it can capture on from none of those squares.
    /// They are tried nearest first, so that the route that is written is found first.
    #[inline(never)]
    fn land_behind(self, victim: u64, by: i8, taken: u64, sink: &mut impl CaptureSink) {
        let mut went_on = false;
        let mut landing = self.free_behind(victim, by);
        while landing != 0 {
            let to = lowest(landing);
            sink.land(to);
            went_on |= self.follow_king(to, taken, sink);
            sink.retreat();
            landing = self.free_behind(landing, by);
        }
        if went_on {
            return;
        }
        let mut landing = self.free_behind(victim, by);
        while landing != 0 {
            let to = lowest(landing);
            sink.land(to);
            sink.finish(Ply { taken, from: self.from, to, promotes: self.by_man });
            sink.retreat();
            landing = self.free_behind(landing, by);
        }
    }

    /// The next square from `square` along the diagonal `by`, if it is empty.
    #[inline(always)]
    fn free_behind(&self, square: u64, by: i8) -> u64 {
        shift(square, by) & self.empty
    }
}
