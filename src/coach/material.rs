//! Counts pieces, and looks a few moves ahead with nothing but that count.
//!
//! This is what a player sees plainly. The engine judges far better, but can't say what is plain.
//! In give-away more pieces are no gain, so there the coach draws no conclusion from any of it.

use crate::rules::board::Board;
use crate::rules::variant::RuleSet;
use crate::rules::{Kind, Move, Position, Rules, Side, with_variant};

/// With no more pieces than this, the game is an ending.
pub const ENDING_PIECES: u32 = 10;

/// More than any lead.
const UNBOUNDED: i32 = 1000;

/// What a lead is counted in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Every piece counts as one.
    Pieces,
    /// Each piece counts at its [`piece_value`].
    Value,
}

impl Scale {
    /// What the pieces on the squares of the set `pieces` add up to.
    fn of(self, board: &Board, pieces: u64, rules: Rules) -> i32 {
        let count = |kind: u64| (pieces & kind).count_ones() as i32;
        match self {
            Self::Pieces => count(pieces),
            Self::Value => {
                let value = |set: u64, kind: Kind| count(set) * piece_value(kind, rules);
                value(board.men(), Kind::Man) + value(board.queens, Kind::Queen) + value(board.kings, Kind::King)
            }
        }
    }

    /// As [`outlook`], in this scale.
    fn outlook(self, position: &Position, steps: u32) -> i32 {
        with_variant!(position.rules(), V => search::<V>(position.board(), self, steps, -UNBOUNDED, UNBOUNDED))
    }

    /// As [`outlook_after`], in this scale.
    pub fn outlook_after(self, position: &Position, mv: &Move, steps: u32) -> i32 {
        -self.outlook(&position.after(mv), steps)
    }
}

/// What a piece counts for, in halves of a man.
pub fn piece_value(kind: Kind, rules: Rules) -> i32 {
    match kind {
        Kind::Man => 2,
        Kind::Queen => 3,
        Kind::King if rules.kings_fly() => 7,
        Kind::King => 3,
    }
}

/// How many more pieces `side` has.
pub fn lead(position: &Position, side: Side) -> i32 {
    position.count(side) as i32 - position.count(side.other()) as i32
}

/// As [`lead`], with each piece counted at its [`piece_value`].
pub fn material_lead(position: &Position, side: Side) -> i32 {
    let value = |side| Scale::Value.of(position.board(), position.board().of_side(side), position.rules());
    value(side) - value(side.other())
}

/// The lead that the side to move is sure of after `steps` more plies and all the captures that follow.
/// A compulsory capture is no step, so a combination is followed to its end.
pub fn outlook(position: &Position, steps: u32) -> i32 {
    Scale::Pieces.outlook(position, steps)
}

/// The [`outlook`] of the side that plays `mv`.
pub fn outlook_after(position: &Position, mv: &Move, steps: u32) -> i32 {
    Scale::Pieces.outlook_after(position, mv, steps)
}

/// The capture that takes most for nothing: the other side has no capture in return, nor any plain way to win it back.
pub fn free_capture(position: &Position) -> Option<Move> {
    /// How many plies the other side gets to win the piece back.
    const STEPS: u32 = 3;
    let is_free = |mv: &Move| {
        let after = position.after(mv);
        let can_take_back = after.legal_moves().iter().any(Move::is_capture);
        mv.is_capture() && !can_take_back && outlook_after(position, mv, STEPS) >= lead(&after, position.turn())
    };
    position.legal_moves().into_iter().filter(is_free).max_by_key(|mv| mv.victims().count())
}

/// The move with which the side that has just moved would win a piece, if it could move again.
pub fn threat(position: &Position) -> Option<Move> {
    if position.must_capture() || position.rules().no_move_wins() {
        return None;
    }
    let passed = position.passed();
    let best = passed.legal_moves().into_iter().max_by_key(|mv| outlook_after(&passed, mv, 1))?;
    (outlook_after(&passed, &best, 1) > lead(&passed, passed.turn())).then_some(best)
}

/// An alpha-beta search that scores a position by its material alone, for the side to move.
fn search<V: RuleSet>(board: &Board, scale: Scale, steps: u32, mut alpha: i32, beta: i32) -> i32 {
    let foes = scale.of(board, board.foe, V::GAME);
    if !V::can_move(board) {
        // Having no move is worse than any loss of pieces.
        return -foes - 1;
    }
    let is_forced = V::MUST_CAPTURE && V::can_capture(board);
    let mut plies = Vec::new();
    if is_forced || steps > 0 {
        V::generate(board, &mut plies);
    } else {
        alpha = alpha.max(scale.of(board, board.own, V::GAME) - foes);
        V::captures(board, &mut plies);
    }
    let steps_left = if is_forced { steps } else { steps.saturating_sub(1) };
    for ply in plies {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-search::<V>(&V::after(board, ply), scale, steps_left, -beta, -alpha));
    }
    alpha
}
