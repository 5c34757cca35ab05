//! Devices of the king endings, in the games whose pieces capture along the diagonals.

use super::name::{Device, Sighting};
use super::stretch::{Stretch, is_king, squares_of};
use crate::coach::trail::{Trail, Turn};
use crate::rules::bits::MAIN_ROAD;
use crate::rules::{Move, Position, Rules, Side, Square};

/// c3, e3 and d6, as files and ranks from nought.
const PETROV_TRIANGLE: [(u8, u8); 3] = [(2, 2), (4, 2), (3, 5)];
/// A lone king that the better move keeps off the main road for this many plies was kept off it.
const KEPT_OFF: usize = 8;

/// Adds the devices of king endings in `stretch` to `found`.
pub(super) fn find(stretch: &Stretch, found: &mut Vec<Sighting>) {
    if !stretch.is_diagonal() {
        return;
    }
    for turn in stretch.turns_of(stretch.side) {
        if has_russian_kings(stretch.rules()) {
            found.extend(petrov_triangle(turn.after, stretch.side));
        }
        found.extend(trapped_king(stretch, turn));
        if stretch.rules().kings_fly() {
            found.extend(cut_off(stretch, turn));
        }
    }
}

/// Whether three kings beat one just when it is kept off the main road.
fn has_russian_kings(rules: Rules) -> bool {
    matches!(rules.game(), Rules::Russian | Rules::Brazilian)
}

/// The side's only piece, if that is a king.
fn lone_king(position: &Position, side: Side) -> Option<Square> {
    match squares_of(position, side)[..] {
        [only] if is_king(position, only) => Some(only),
        _ => None,
    }
}

fn is_on_main_road(square: Square) -> bool {
    MAIN_ROAD & square.bit() != 0
}

/// Three kings hold the corners of the triangle, in any of its four reflections, and the lone king is off the main
/// road.
fn petrov_triangle(position: &Position, side: Side) -> Option<Sighting> {
    let lone = lone_king(position, side.other())?;
    let last = position.rules().board_size() - 1;
    let images: [&dyn Fn(u8, u8) -> Option<Square>; 4] = [
        &|file, rank| Square::new(file, rank),
        &|file, rank| Square::new(rank, file),
        &|file, rank| Square::new(last - file, last - rank),
        &|file, rank| Square::new(last - rank, last - file),
    ];
    for image in images {
        let corners: Vec<Square> = PETROV_TRIANGLE.iter().filter_map(|&(file, rank)| image(file, rank)).collect();
        if !is_on_main_road(lone) && corners.iter().all(|&corner| corner != lone && is_king(position, corner)) {
            return Some(Device::PetrovTriangle.at(lone));
        }
    }
    None
}

/// After the move only one enemy king can move, and wherever it goes it is taken.
fn trapped_king(stretch: &Stretch, turn: Turn) -> Option<Sighting> {
    let position = turn.after;
    let reply = stretch.turn(turn.ply + 1)?.mv;
    let king = reply.from();
    let is_taken = |mv: &Move| {
        let captures = position.after(mv).legal_moves();
        captures.iter().any(|capture| capture.victims().any(|victim| victim == mv.to()))
    };
    let is_trapped = position.legal_moves().iter().all(|mv| mv.from() == king && is_taken(mv));
    if !is_king(position, king) || !is_trapped || !stretch.takes(turn.ply + 2, reply.to()) {
        return None;
    }
    Some(if reply.is_capture() { Device::Loop.at(king) } else { Device::StandOff.at(king) })
}

/// A king that is no stronger in numbers takes a diagonal that every enemy man must cross, and later takes one.
fn cut_off(stretch: &Stretch, turn: Turn) -> Option<Sighting> {
    let position = turn.after;
    let king = turn.mv.to();
    let men = squares_of(position, stretch.side.other());
    let is_even_fight = position.count(stretch.side) as usize <= men.len();
    if !is_king(position, king) || !is_even_fight || men.iter().any(|&man| is_king(position, man)) {
        return None;
    }
    let later = stretch.trail.gain(turn.ply + 1, stretch.plies.end, stretch.side);
    let later_for_foe = stretch.trail.gain(turn.ply + 1, stretch.plies.end, stretch.side.other());
    if later.takes == 0 || later_for_foe.gets.is_some() {
        return None;
    }
    let bars_the_way = |slope: i8| {
        let is_on_it = |square: Square| {
            let (across, up) = king.offset_to(square);
            across * slope == up
        };
        let is_clear = position.pieces().all(|(square, _)| square == king || !is_on_it(square));
        is_clear && men.iter().all(|&man| !can_be_crowned(man, stretch.side.other(), stretch.rules(), &is_on_it))
    };
    (bars_the_way(1) || bars_the_way(-1)).then(|| Device::CutOff.at(king))
}

/// Whether a man has a way to its far rank that keeps off the barred squares.
fn can_be_crowned(man: Square, side: Side, rules: Rules, is_barred: &dyn Fn(Square) -> bool) -> bool {
    let next_rank = man.rank().wrapping_add_signed(side.sign() as i8);
    let is_on_far_rank = rules.square(man.file(), next_rank).is_none();
    if is_on_far_rank {
        return true;
    }
    let steps = [-1, 1].into_iter().filter_map(|by| rules.square(man.file().wrapping_add_signed(by), next_rank));
    steps.filter(|&step| !is_barred(step)).any(|step| can_be_crowned(step, side, rules, is_barred))
}

/// The reply with which a lone king takes the main road in `played`, if `better` keeps it off.
pub fn main_road_opened(played: &Trail, better: &Trail) -> Option<Move> {
    let start = played.at(0);
    let defender = start.turn().other();
    if !has_russian_kings(start.rules()) {
        return None;
    }
    let holds = |position: &Position| lone_king(position, defender).is_some_and(is_on_main_road);
    let steps_onto_it = !holds(start) && holds(played.at(2)) && played.is_quiet(2);
    // It must still be there after one more move by each side.
    let takes_it = steps_onto_it && holds(played.at(played.next_quiet(4)));
    let is_kept_off = (1..=KEPT_OFF).all(|ply| !holds(better.at(ply)));
    if takes_it && is_kept_off { played.moves().get(1).copied() } else { None }
}
