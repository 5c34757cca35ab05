//! A very quick search for combinations, in which every reply is a compulsory capture.
//!
//! It takes microseconds, so it can sift the thousands of positions that lie just off a game's path.

use crate::coach::material::piece_value;
use crate::rules::board::{Board, Ply};
use crate::rules::variant::RuleSet;
use crate::rules::{Kind, Position, Rules, with_variant};

/// No combination is followed beyond this many of the attacker's moves.
const MOST_MOVES: usize = 8;
/// In halves of a man. An attacker who is down by as much as this offers nothing more.
const DEEPEST_SACRIFICE: i32 = 8;

/// Working space, so that no search allocates.
#[derive(Default)]
pub struct Shots {
    lists: [Vec<Ply>; 2 * MOST_MOVES],
}

impl Shots {
    /// The plies of the shortest combination that wins material for the side to move, if any does.
    pub fn length(&mut self, position: &Position) -> Option<usize> {
        let board = position.board();
        let mut wins_in = |moves: usize| {
            let lists = &mut self.lists[..2 * moves];
            with_variant!(position.rules(), V => attack::<V>(board, lead(board, V::GAME), lists))
        };
        if position.must_capture() || !wins_in(MOST_MOVES) {
            return None;
        }
        (1..=MOST_MOVES).find(|&moves| wins_in(moves)).map(|moves| 2 * moves - 1)
    }
}

/// The material by which the side to move is ahead.
fn lead(board: &Board, rules: Rules) -> i32 {
    let value = |pieces: u64| {
        let kings = (pieces & board.kings).count_ones() as i32;
        kings * piece_value(Kind::King, rules) + (pieces.count_ones() as i32 - kings) * piece_value(Kind::Man, rules)
    };
    value(board.own) - value(board.foe)
}

/// Whether some capture or offer ends with a greater lead than `to_beat`. There is a list for each ply that is left.
fn attack<V: RuleSet>(board: &Board, to_beat: i32, lists: &mut [Vec<Ply>]) -> bool {
    let [moves, replies, deeper @ ..] = lists else { return false };
    if lead(board, V::GAME) <= to_beat - DEEPEST_SACRIFICE && !V::can_capture(board) {
        return false;
    }
    V::generate(board, moves);
    for &tried in moves.iter() {
        let after = V::after(board, tried);
        let wins = if V::can_capture(&after) {
            V::generate(&after, replies);
            replies.iter().all(|&reply| attack::<V>(&V::after(&after, reply), to_beat, deeper))
        } else {
            -lead(&after, V::GAME) > to_beat
        };
        if wins {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read_fen;

    #[test]
    fn a_combination_is_found_with_its_length_and_an_exchange_is_not() {
        let length_in = |fen| Shots::default().length(&read_fen(fen, Rules::Russian).unwrap());
        assert_eq!(length_in("W:Wg1,f2,e3:Bc5,g5"), Some(3));
        assert_eq!(length_in("W:Wa1,b2,c3:Be5,h8"), None);
    }
}
