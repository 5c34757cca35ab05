//! What the searches for all devices share: the part of a line that they look at, and the board's geometry.

use crate::coach::trail::{Trail, Turn};
use crate::rules::{Kind, Position, Rules, Side, Square};
use std::ops::Range;

/// The part of a trail in which one side's devices are looked for.
pub(super) struct Stretch<'a> {
    pub trail: &'a Trail,
    pub plies: Range<usize>,
    pub side: Side,
}

impl Stretch<'_> {
    /// The move at `ply`, if that is within the stretch.
    pub fn turn(&self, ply: usize) -> Option<Turn<'_>> {
        if self.plies.contains(&ply) { self.trail.turn(ply) } else { None }
    }

    /// The moves that `side` makes within the stretch.
    pub fn turns_of(&self, side: Side) -> impl Iterator<Item = Turn<'_>> {
        self.plies.clone().filter_map(|ply| self.turn(ply)).filter(move |turn| turn.before.turn() == side)
    }

    /// Whether the move at `ply` captures the piece on `square`.
    pub fn takes(&self, ply: usize, square: Square) -> bool {
        self.turn(ply).is_some_and(|turn| turn.mv.victims().any(|victim| victim == square))
    }

    pub fn rules(&self) -> Rules {
        self.trail.at(0).rules()
    }

    /// Whether pieces capture along the diagonals, as in every game but Sukkah. Many devices rest on that.
    pub fn is_diagonal(&self) -> bool {
        self.rules().game() != Rules::Sukkah
    }
}

/// The steps that a king in chess would need between two squares.
pub(super) fn distance(from: Square, to: Square) -> i8 {
    let (across, up) = from.offset_to(to);
    across.abs().max(up.abs())
}

/// The change of file and rank for one step from a square towards another.
pub(super) fn heading(from: Square, to: Square) -> (i8, i8) {
    let (across, up) = from.offset_to(to);
    (across.signum(), up.signum())
}

/// The squares on which the pieces of `side` stand.
pub(super) fn squares_of(position: &Position, side: Side) -> Vec<Square> {
    position.pieces().filter(|(_, piece)| piece.side == side).map(|(square, _)| square).collect()
}

pub(super) fn is_man(position: &Position, square: Square) -> bool {
    position.piece_at(square).is_some_and(|piece| piece.kind == Kind::Man)
}

pub(super) fn is_king(position: &Position, square: Square) -> bool {
    position.piece_at(square).is_some_and(|piece| piece.kind == Kind::King)
}
