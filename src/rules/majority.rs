//! The captures of International and Brazilian draughts. Only those that take the most pieces are legal.

use super::bits::{Indices, bit, fill, lowest, shift};
use super::board::{Board, Ply};
use super::sinks::CaptureSink;
use super::variant::Variant;

/// Whether the side to move has a capture.
#[inline(always)]
pub fn exist<V: Variant>(board: &Board) -> bool {
    let empty = V::GEOMETRY.dark() & !board.occupied();
    for by in V::GEOMETRY.diagonals() {
        let take_offs = board.own | fill(board.own & board.kings, by, empty);
        let victims = shift(take_offs, by) & board.foe;
        if shift(victims, by) & empty != 0 {
            return true;
        }
    }
    false
}

/// Gives `sink` every route of every legal capture. A first walk finds how many pieces can be taken.
#[inline(always)]
pub fn generate<V: Variant>(board: &Board, sink: &mut impl CaptureSink) {
    let empty = V::GEOMETRY.dark() & !board.occupied();
    let mut starts = board.own & board.kings;
    let mut may_go_on = starts != 0;
    for by in V::GEOMETRY.diagonals() {
        let landings = shift(shift(board.own, by) & board.foe, by) & empty;
        starts |= shift(shift(landings, -by), -by);
        for next in V::GEOMETRY.diagonals() {
            may_go_on |= shift(shift(landings, next) & board.foe, next) & empty != 0;
        }
    }
    // Most often every capture is one jump by a man, and so all are the longest.
    if !may_go_on {
        return walk_all_routes::<V>(board, starts, sink);
    }
    let mut most = MostVictims { victims: 0 };
    walk_all_routes::<V>(board, starts, &mut most);
    walk_all_routes::<V>(board, starts, &mut OnlyLongest { victims: most.victims, sink });
}

/// Gives `sink` every route of every capture, however few pieces it takes.
pub fn generate_of_any_length<V: Variant>(board: &Board, sink: &mut impl CaptureSink) {
    walk_all_routes::<V>(board, board.own, sink);
}

/// Gives `sink` every route from `starts` that ends where the piece can capture no more, however few pieces it takes.
fn walk_all_routes<V: Variant>(board: &Board, starts: u64, sink: &mut impl CaptureSink) {
    let empty = V::GEOMETRY.dark() & !board.occupied();
    for from in Indices(starts) {
        let is_king = board.kings & bit(from) != 0;
        let crown = if is_king { 0 } else { V::GEOMETRY.far_rank(board.turn) };
        let chain = Chain { from, is_king, empty: empty | bit(from), foe: board.foe, crown };
        chain.follow::<V>(from, 0, sink);
    }
}

/// What stays the same along one piece's capture.
struct Chain {
    from: u8,
    /// A man stays a man until its move ends, even if it passes the far rank.
    is_king: bool,
    /// Victims are never added to this, because they block the way until the move ends.
    empty: u64,
    foe: u64,
    /// The squares on which the piece is crowned if its move ends there.
    crown: u64,
}

impl Chain {
    /// Follows every way on from `at`. A king's landings are tried nearest first, so that the route that is written is
    /// found first.
    fn follow<V: Variant>(&self, at: u8, taken: u64, sink: &mut impl CaptureSink) {
        let mut jumped = false;
        for by in V::GEOMETRY.diagonals() {
            let mut take_offs = bit(at);
            if self.is_king {
                take_offs |= fill(bit(at), by, self.empty);
            }
            let victim = shift(take_offs, by) & self.foe & !taken;
            let mut landing = shift(victim, by) & self.empty;
            while landing != 0 {
                jumped = true;
                let to = lowest(landing);
                sink.land(to);
                self.follow::<V>(to, taken | victim, sink);
                sink.retreat();
                if !self.is_king {
                    break;
                }
                landing = shift(landing, by) & self.empty;
            }
        }
        if taken != 0 && !jumped {
            sink.finish(Ply { taken, from: self.from, to: at, promotes: bit(at) & self.crown != 0 });
        }
    }
}

/// Finds the greatest number of pieces that any route takes.
struct MostVictims {
    victims: u32,
}

impl CaptureSink for MostVictims {
    fn finish(&mut self, ply: Ply) {
        self.victims = self.victims.max(ply.taken.count_ones());
    }
}

/// Passes on to `sink` only the routes that take exactly `victims` pieces.
struct OnlyLongest<'a, S> {
    victims: u32,
    sink: &'a mut S,
}

impl<S: CaptureSink> CaptureSink for OnlyLongest<'_, S> {
    fn land(&mut self, square: u8) {
        self.sink.land(square);
    }

    fn retreat(&mut self) {
        self.sink.retreat();
    }

    fn finish(&mut self, ply: Ply) {
        if ply.taken.count_ones() == self.victims {
            self.sink.finish(ply);
        }
    }
}
