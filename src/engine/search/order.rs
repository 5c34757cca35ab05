//! Which move to try first.

use super::Node;
use crate::rules::board::Ply;

/// No history score grows beyond this, either way.
pub const HISTORY_LIMIT: i32 = 8192;
/// A cutoff changes history scores by this for each ply of depth, less half of this.
const HISTORY_CHANGE_PER_PLY: i32 = 160;
/// One cutoff changes a history score by at most this, so that a deep one does not wipe out all the others.
const MOST_HISTORY_CHANGE: i32 = 1600;
/// The rank that a move gains for each piece that it takes or promotes. It outweighs any history.
const RANK_PER_GAIN: i32 = 1 << 16;
/// The rank of the move from the hash table. It outweighs any gain.
const HASH_MOVE_RANK: i32 = 1 << 24;

/// The bits of a square's index.
const SQUARE_BITS: usize = 6;
/// A move is known by its side and its two squares.
const MOVES: usize = 1 << (1 + 2 * SQUARE_BITS);
/// The bits of a move's outline: five for where it ends, and two that describe it.
const OUTLINE_BITS: usize = 7;
/// A reply is known by its side, its own outline and the outline of the move before.
const REPLIES: usize = 1 << (1 + 2 * OUTLINE_BITS);

/// The history heuristic: how often each move has refuted a line, by itself and in answer to the move before.
pub struct Ordering {
    moves: Box<[i16; MOVES]>,
    replies: Box<[i16; REPLIES]>,
}

impl Default for Ordering {
    fn default() -> Self {
        Self { moves: Box::new([0; _]), replies: Box::new([0; _]) }
    }
}

impl Ordering {
    /// The history score of playing `ply` in `node`. Greater is more promising.
    #[inline(always)]
    pub fn history(&self, node: &Node, ply: Ply) -> i32 {
        i32::from(self.moves[move_index(node, ply)]) + i32::from(self.replies[reply_index(node, ply)])
    }

    /// Rewards the `nth` of `moves`, which caused a cutoff at `depth`, and penalises those ranked before it.
    #[inline(always)]
    pub fn learn_from_cutoff(&mut self, node: &Node, moves: &MoveList, nth: usize, depth: i32) {
        let change = (HISTORY_CHANGE_PER_PLY * depth - HISTORY_CHANGE_PER_PLY / 2).min(MOST_HISTORY_CHANGE);
        self.change_history(node, moves.picked(nth).ply, change);
        for earlier in 0..nth {
            self.change_history(node, moves.picked(earlier).ply, -change);
        }
    }

    /// Moves both of a move's history scores by `change`, and by less as they near the limit.
    #[inline(always)]
    fn change_history(&mut self, node: &Node, ply: Ply, change: i32) {
        for score in [&mut self.moves[move_index(node, ply)], &mut self.replies[reply_index(node, ply)]] {
            let damping = i32::from(*score) * change.abs() / HISTORY_LIMIT;
            *score += (change - damping) as i16;
        }
    }
}

/// A square's index, masked so that the compiler knows its range and checks no bounds.
#[inline(always)]
fn square(index: u8) -> usize {
    usize::from(index) & ((1 << SQUARE_BITS) - 1)
}

/// Where [`Ordering::moves`] keeps `ply`.
#[inline(always)]
fn move_index(node: &Node, ply: Ply) -> usize {
    node.board.turn.index() << (2 * SQUARE_BITS) | square(ply.from) << SQUARE_BITS | square(ply.to)
}

/// Where [`Ordering::replies`] keeps `ply` as an answer to the move that led to `node`.
#[inline(always)]
fn reply_index(node: &Node, ply: Ply) -> usize {
    let goes_up = square(ply.to) > square(ply.from);
    let reply = outline(ply) | usize::from(goes_up);
    let last = outline(node.last) | usize::from(node.last.is_capture());
    last << (OUTLINE_BITS + 1) | node.board.turn.index() << OUTLINE_BITS | reply
}

/// Where a move ends and whether it goes to the right. The lowest bit is left for the caller. On the large board this
/// only sorts moves into rough groups, which changes their order and nothing else.
#[inline(always)]
fn outline(ply: Ply) -> usize {
    const FILES: u8 = 8;
    let goes_right = ply.to % FILES > ply.from % FILES;
    // A side uses one colour, so half of a square's index names it.
    (square(ply.to) / 2) << 2 | usize::from(goes_right) << 1
}

/// A move that a [`MoveList`] hands out.
pub struct Picked {
    /// Its place in the generated list, by which the hash table knows it.
    pub place: usize,
    /// The move itself.
    pub ply: Ply,
    /// How much less than the best the network thinks of it, if it was asked.
    pub doubt: Option<i32>,
}

/// A node's moves, handed out best first.
#[derive(Clone, Default)]
pub struct MoveList {
    /// The moves, which stay in the order in which they were generated.
    pub plies: Vec<Ply>,
    /// For each move, its rank in the high half and its place in the low half.
    ranked: Vec<i64>,
    /// This many at the front of `ranked` are the best, in order. Most nodes end before the others need sorting.
    sorted: usize,
    /// For each move, how much less than the best the network thinks of it. Empty if the network was not asked.
    doubts: Vec<i32>,
}

impl MoveList {
    /// Ranks the moves: first the one at the place `hash_move`, then by what they gain, then by history.
    #[inline(always)]
    pub fn rank(&mut self, node: &Node, ordering: &Ordering, hash_move: Option<u8>) {
        self.ranked.clear();
        self.sorted = 0;
        self.doubts.clear();
        for (place, &ply) in self.plies.iter().enumerate() {
            let rank = if hash_move.map(usize::from) == Some(place) {
                HASH_MOVE_RANK
            } else {
                let promoted_victims = ply.taken & node.board.promoted();
                let gain = ply.taken.count_ones() + promoted_victims.count_ones() + u32::from(ply.promotes);
                gain as i32 * RANK_PER_GAIN + ordering.history(node, ply)
            };
            self.ranked.push(i64::from(rank) << u32::BITS | place as i64);
        }
    }

    /// Ranks the steps from the `first` on again, now also by the network's `hunch` about each.
    #[inline(always)]
    pub fn rank_by_hunches(&mut self, first: usize, weight: i32, hunch: impl Fn(Ply) -> i32) {
        let mut best = i32::MIN;
        for &ply in &self.plies {
            let value = hunch(ply);
            best = best.max(value);
            self.doubts.push(value);
        }
        for doubt in &mut self.doubts {
            *doubt = best - *doubt;
        }
        self.sort_up_to(first);
        // Any later moves that were sorted must be sorted again.
        self.sorted = first;
        for ranked in &mut self.ranked[first..] {
            *ranked -= i64::from(self.doubts[*ranked as u32 as usize] * weight) << u32::BITS;
        }
    }

    /// Whether the network has been asked about them.
    #[inline(always)]
    pub fn has_hunches(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// The `nth` best move, from 0.
    #[inline(always)]
    pub fn pick(&mut self, nth: usize) -> Picked {
        self.sort_up_to(nth + 1);
        self.picked(nth)
    }

    /// Sees to it that at least `count` moves are sorted.
    #[inline(always)]
    fn sort_up_to(&mut self, count: usize) {
        while self.sorted < count {
            // This has no branch, since the processor could not predict one.
            let mut best = self.ranked[self.sorted];
            for other in &mut self.ranked[self.sorted + 1..] {
                let worse = best.min(*other);
                best = best.max(*other);
                *other = worse;
            }
            self.ranked[self.sorted] = best;
            self.sorted += 1;
        }
    }

    /// What [`pick`](Self::pick) gave for `nth`.
    #[inline(always)]
    fn picked(&self, nth: usize) -> Picked {
        let place = self.ranked[nth] as u32 as usize;
        Picked { place, ply: self.plies[place], doubt: self.doubts.get(place).copied() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{History, Move, Position, Rules};

    const HASH_MOVE: usize = 2;

    /// The seven first moves. With no history, the later in the list ranks higher.
    fn first_moves() -> MoveList {
        let start = Position::start(Rules::Russian);
        let mut moves = MoveList { plies: start.legal_moves().iter().map(Move::ply).collect(), ..MoveList::default() };
        moves.rank(&Node::root(&History::new(start)), &Ordering::default(), Some(HASH_MOVE as u8));
        moves
    }

    #[test]
    fn moves_can_be_asked_for_in_any_order() {
        let mut moves = first_moves();
        assert_eq!([3, 0, 6, 1, 3].map(|nth| moves.pick(nth).place), [4, HASH_MOVE, 0, 6, 4]);
    }

    #[test]
    fn hunches_reorder_all_but_the_first_whatever_was_picked_before() {
        for picked_before in 0..7 {
            let mut moves = first_moves();
            moves.sort_up_to(picked_before);
            let favourite = moves.plies[0];
            moves.rank_by_hunches(1, 1, |ply| i32::from(ply == favourite));
            assert_eq!([0, 1, 2].map(|nth| moves.pick(nth).place), [HASH_MOVE, 0, 6]);
        }
    }
}
