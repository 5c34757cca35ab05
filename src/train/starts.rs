//! The positions from which self-play begins. Games from the usual start alone would meet the same few again and again.

use crate::club::ballots::{self, Ballot};
use crate::rules::bits::{Indices, bit};
use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{Piece, Position, Rules, Side, with_variant};
use fastrand::Rng;

/// This share of games begins with an ending, whose pieces are scattered over the board.
const SHARE_OF_ENDINGS: f32 = 0.4;
/// Each side has at least about this many pieces in such an ending, and at most half of those that it starts with.
const FEWEST_IN_AN_ENDING: u32 = 3;
/// This share of its pieces are promoted.
const SHARE_PROMOTED: f32 = 0.12;
/// This share of the other games of Russian draughts begins with a tournament's ballot, in some of which men have flown.
const SHARE_OF_BALLOTS: f32 = 0.5;
/// Those other games begin with up to one in this many of each side's men taken away.
const MEN_TAKEN_ONE_IN: u32 = 5;

/// Draws the first position of a game.
pub fn draw(rules: Rules, rng: &mut Rng) -> Position {
    if rng.f32() < SHARE_OF_ENDINGS {
        return Position::from_board(rules, with_variant!(rules, V => ending::<V>(rng)));
    }
    let mut board = *opening(rules, rng).board();
    for _ in 0..rng.u32(..=rules.pieces_per_side() / MEN_TAKEN_ONE_IN) {
        board.own ^= one_of(board.own, rng);
        board.foe ^= one_of(board.foe, rng);
    }
    Position::from_board(rules, board)
}

fn opening(rules: Rules, rng: &mut Rng) -> Position {
    if rules.same_moves() == Rules::Russian
        && rng.f32() < SHARE_OF_BALLOTS
        && let Some(ballot) = Ballot::draw(ballots::TABLES[0], rng)
    {
        return ballot.position(rules);
    }
    Position::start(rules)
}

/// An ending in which neither side has more than one piece more than the other.
fn ending<V: Variant>(rng: &mut Rng) -> Board {
    let mut board = Board::default();
    let pieces = rng.u32(FEWEST_IN_AN_ENDING..=V::LAYOUT.pieces_per_side / 2);
    for side in Side::BOTH {
        for _ in 0..pieces - u32::from(rng.bool()) {
            let kind =
                V::LAYOUT.kinds[if rng.f32() < SHARE_PROMOTED { rng.usize(1..V::LAYOUT.kinds.len()) } else { 0 }];
            let piece = Piece { side, kind };
            let free = V::LAYOUT.squares[side.index()] & !board.occupied() & !V::LAYOUT.promoting_rank(piece);
            board.put(one_of(free, rng), piece);
        }
    }
    board
}

/// One of `squares`, of which there must be some.
fn one_of(squares: u64, rng: &mut Rng) -> u64 {
    let nth = rng.u32(..squares.count_ones());
    Indices(squares).nth(nth as usize).map_or(0, bit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{read_fen, write_fen};
    use std::collections::HashSet;

    #[test]
    fn starts_are_legal_and_seldom_the_same() {
        let mut rng = Rng::with_seed(1);
        for &rules in Rules::ALL {
            let sets: Vec<HashSet<Position>> =
                (0..10).map(|_| (0..300).map(|_| draw(rules, &mut rng)).collect()).collect();
            let mean = sets.iter().map(HashSet::len).sum::<usize>() / sets.len();
            assert!(mean > 200, "{rules}: {mean} of 300");
            for start in sets.into_iter().flatten() {
                assert_eq!(read_fen(&write_fen(&start), rules).ok(), Some(start));
            }
        }
    }
}
