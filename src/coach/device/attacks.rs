//! Devices that attack: threats, and one piece against two.

use super::name::{Device, Sighting};
use super::stretch::{Stretch, distance, heading};
use crate::coach::material::{lead, outlook_after};
use crate::coach::trail::Turn;
use crate::rules::{Move, Position, Square};

/// Adds the attacks in `stretch` to `found`.
pub(super) fn find(stretch: &Stretch, found: &mut Vec<Sighting>) {
    for turn in stretch.turns_of(stretch.side) {
        found.extend(double_attack(stretch, turn));
    }
}

/// A quiet move attacks two pieces, and takes one of them next.
fn double_attack(stretch: &Stretch, turn: Turn) -> Option<Sighting> {
    if turn.mv.is_capture() || turn.after.must_capture() {
        return None;
    }
    let square = turn.mv.to();
    let captures = turn.after.passed().routes().into_iter().filter(|mv| mv.from() == square);
    let mut attacked: Vec<Square> = captures.filter_map(|mv| mv.victims().next()).collect();
    attacked.sort();
    attacked.dedup();
    let next = stretch.turn(turn.ply + 2)?;
    let takes_one = next.mv.from() == square && attacked.iter().any(|&victim| stretch.takes(next.ply, victim));
    if attacked.len() < 2 || !takes_one {
        return None;
    }
    let flanks = |a: Square, b: Square| {
        distance(a, square) == 1 && distance(b, square) == 1 && heading(a, square) == heading(square, b)
    };
    let is_between = attacked.iter().any(|&a| attacked.iter().any(|&b| flanks(a, b)));
    let device = if is_between && stretch.is_diagonal() { Device::SteppingBetween } else { Device::Fork };
    Some(device.at(square))
}

/// Whether the reply in `line` would have won a piece just as well if the first move had not been made.
pub fn was_threatened(start: &Position, line: &[Move]) -> bool {
    let Some(reply) = line.get(1) else { return false };
    let passed = start.passed();
    let wins_a_piece = || outlook_after(&passed, reply, 1) > lead(&passed, passed.turn());
    !start.rules().no_move_wins() && !line[0].is_capture() && passed.is_legal(reply) && wins_a_piece()
}
