//! Positions that may be puzzles: from games among the middling levels, and by changing puzzles that are known.

use super::shots::Shots;
use crate::coach::material::lead;
use crate::engine::{Engine, Level, Limits};
use crate::rules::{History, Position, Rules, Setup, Side, Square};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// These levels play much as people in a club do.
const LEVELS: RangeInclusive<u8> = 5..=8;
/// A game is given up after this many reversible plies in a row.
const STALLED_PLIES: u16 = 10;
/// It is also given up when one side has this many pieces more, unless it is give-away.
const DECISIVE_LEAD: u32 = 3;
/// The most pieces that one change moves, adds or takes away.
const MOST_CHANGES: usize = 3;

/// The positions of one game, as long as it is a contest.
pub fn game(engine: &mut Engine, rules: Rules, rng: &mut Rng) -> Vec<Position> {
    let level = Level::new(rng.u8(LEVELS)).expect("these are levels");
    let limits = Limits::default().level(level).no_book().seed(rng.u64(..));
    let mut history = History::new(Position::start(rules));
    let mut positions = Vec::new();
    while history.end().is_none() && history.counts().reversible < STALLED_PLIES {
        let position = *history.position();
        if !rules.no_move_wins() && lead(&position, position.turn()).unsigned_abs() >= DECISIVE_LEAD {
            break;
        }
        positions.push(position);
        let Some(mv) = engine.analyse(&history, &limits).best_move() else { break };
        history.advance(&mv);
    }
    positions
}

/// The position after any one move.
pub fn after_a_slip(position: &Position, rng: &mut Rng) -> Option<Position> {
    rng.choice(position.legal_moves()).map(|mv| position.after(&mv))
}

/// The longest combination that two other moves from one of `positions` would have allowed.
pub fn longest_shot_nearby(positions: &[Position]) -> Option<Position> {
    let mut shots = Shots::default();
    let mut found = Vec::new();
    for position in positions {
        for first in position.legal_moves() {
            let between = position.after(&first);
            for second in between.legal_moves() {
                let reached = between.after(&second);
                found.extend(shots.length(&reached).map(|plies| (plies, reached)));
            }
        }
    }
    found.into_iter().max_by_key(|&(plies, _)| plies).map(|(_, position)| position)
}

/// Changes `position` again and again, keeping each change that leaves its combination at least as long.
pub fn lengthened(position: &Position, rng: &mut Rng) -> Position {
    const CHANGES: usize = 3_000;
    let mut shots = Shots::default();
    let mut best = *position;
    let mut longest = shots.length(&best);
    for _ in 0..CHANGES {
        let Some(tried) = changed(&best, rng) else { continue };
        let [white, black] = Side::BOTH.map(|side| tried.count(side));
        if white.abs_diff(black) > 1 || white.max(black) >= position.rules().pieces_per_side() {
            continue;
        }
        let length = shots.length(&tried);
        if length >= longest {
            best = tried;
            longest = length;
        }
    }
    best
}

/// `position` with a few pieces moved, added or taken away, or all of them shifted. `None` if that is not valid.
pub fn changed(position: &Position, rng: &mut Rng) -> Option<Position> {
    let mut setup = Setup::from(position);
    if rng.u8(..4) == 0 {
        let across = rng.i8(-2..=2);
        let up = if across % 2 == 0 { 2 * rng.i8(-1..=1) } else { 2 * rng.i8(0..=1) - 1 };
        setup = shifted(&setup, position.rules(), across, up)?;
    }
    for _ in 0..rng.usize(1..=MOST_CHANGES) {
        let (square, piece) = rng.choice(setup.pieces().collect::<Vec<_>>())?;
        let is_free = |other: &Square| other.is_dark() == square.is_dark() && setup.piece_at(*other).is_none();
        let free = rng.choice(position.rules().squares().filter(is_free).collect::<Vec<_>>())?;
        let kind_of_change = rng.u8(..6);
        if kind_of_change != 0 {
            setup.set(square, None);
        }
        if kind_of_change != 1 {
            setup.set(free, Some(piece));
        }
    }
    setup.validate(position.rules()).ok()
}

/// `None` if a piece would leave the board.
fn shifted(setup: &Setup, rules: Rules, across: i8, up: i8) -> Option<Setup> {
    let mut shifted = Setup::default();
    shifted.set_turn(setup.turn());
    for (square, piece) in setup.pieces() {
        let moved = rules.square(square.file().wrapping_add_signed(across), square.rank().wrapping_add_signed(up))?;
        shifted.set(moved, Some(piece));
    }
    Some(shifted)
}
