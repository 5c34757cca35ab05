//! Devices that leave the other side without a good move, or without any.

use super::name::{Device, Sighting};
use super::stretch::{Stretch, distance, is_man, squares_of};
use crate::coach::material::{lead, outlook, outlook_after};
use crate::coach::trail::Turn;
use crate::rules::{Kind, Position, Square};

/// Fewer men than this are no bind.
const SMALLEST_BIND: usize = 3;
/// With more men a side than this, no one speaks of the opposition.
const MOST_IN_OPPOSITION: u32 = 3;
/// Men this close stand together, or hold one another.
const NEAR: i8 = 2;

/// Adds the blocks and zugzwangs in `stretch` to `found`.
pub(super) fn find(stretch: &Stretch, found: &mut Vec<Sighting>) {
    for turn in stretch.turns_of(stretch.side) {
        if !turn.after.can_move() {
            if let Some(&blocked) = squares_of(turn.after, turn.after.turn()).first() {
                found.push(Device::Blocking.at(blocked));
            }
        } else if stretch.turn(turn.ply + 1).is_some() && is_zugzwang(turn.after) {
            found.push(Device::Zugzwang.at(turn.mv.to()));
            found.extend(spare_move(turn));
            found.extend(bind(turn.after));
            if stretch.is_diagonal() {
                found.extend(opposition(turn.after));
            }
        }
    }
}

/// Every move plainly loses a piece, and a pass would lose none.
pub(super) fn is_zugzwang(position: &Position) -> bool {
    let pieces = lead(position, position.turn());
    let moves = position.legal_moves();
    if moves.iter().any(|mv| mv.is_capture() || outlook_after(position, mv, 1) >= pieces) {
        return false;
    }
    !moves.is_empty() && -outlook(&position.passed(), 1) >= pieces
}

/// The zugzwang was there before the move, which only handed over the turn.
fn spare_move(turn: Turn) -> Option<Sighting> {
    let only_waits = !turn.mv.is_capture() && is_zugzwang(&turn.before.passed());
    only_waits.then(|| Device::SpareMove.at(turn.mv.to()))
}

/// In a `position` that is a zugzwang, looks for an enemy man that faces one of the mover's from two ranks away.
fn opposition(position: &Position) -> Option<Sighting> {
    let side = position.turn();
    let has_only_men = position.pieces().all(|(_, piece)| piece.kind == Kind::Man);
    if !has_only_men || lead(position, side) != 0 || position.count(side) > MOST_IN_OPPOSITION {
        return None;
    }
    let faces = |man: Square, foe: Square| {
        let (across, up) = man.offset_to(foe);
        i32::from(up) * side.sign() == 2 && across.abs() <= 2
    };
    let men = squares_of(position, side);
    let foe = squares_of(position, side.other()).into_iter().find(|&foe| men.iter().any(|&man| faces(man, foe)))?;
    Some(Device::Opposition.at(foe))
}

/// The position is a zugzwang, so no group of men has a safe move. This looks for one that fewer men hold.
fn bind(position: &Position) -> Option<Sighting> {
    let mut men = squares_of(position, position.turn());
    men.retain(|&square| is_man(position, square));
    let group = men.iter().map(|&man| group_around(man, &men)).max_by_key(Vec::len)?;
    let mut holders = squares_of(position, position.turn().other());
    holders.retain(|&foe| group.iter().any(|&man| distance(man, foe) <= NEAR));
    if group.len() < SMALLEST_BIND || holders.is_empty() || holders.len() > group.len() {
        return None;
    }
    let last_file = position.rules().board_size() - 1;
    let is_against = |edge: u8| {
        let from_edge = || group.iter().map(|man| man.file().abs_diff(edge));
        from_edge().min() == Some(0) && from_edge().all(|files| files <= last_file / 2)
    };
    let device = if is_against(0) || is_against(last_file) { Device::Clamp } else { Device::Bind };
    Some(device.at(group[0]))
}

/// The men that can be reached from `first` by way of near neighbours.
fn group_around(first: Square, men: &[Square]) -> Vec<Square> {
    let mut group = vec![first];
    while let Some(&next) =
        men.iter().find(|&man| !group.contains(man) && group.iter().any(|&known| distance(known, *man) <= NEAR))
    {
        group.push(next);
    }
    group
}
