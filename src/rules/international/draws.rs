//! The draw counts of International draughts. Every limit here is in moves by each side.

use crate::rules::board::Board;
use crate::rules::ending::{Countdown, Counts, End};

/// The moves that may be made with no capture and no move of a man.
const NO_PROGRESS_MOVES: u16 = 25;
/// The moves in which three pieces must beat a lone king.
const THREE_PIECES_MOVES: u16 = 16;
/// The moves in which one or two pieces must beat a lone king.
const FEWER_PIECES_MOVES: u16 = 5;

/// An ending in which a lone king faces a few pieces, of which at least one is a king.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// It faces three pieces.
    ThreePieces,
    /// It faces one or two.
    FewerPieces,
}

impl Ending {
    /// The ending that stands on `board`, if any does.
    #[inline(always)]
    pub fn of(board: &Board) -> Option<Self> {
        let both_have_kings = board.own & board.kings != 0 && board.foe & board.kings != 0;
        let one_is_alone = board.own.is_power_of_two() || board.foe.is_power_of_two();
        if !both_have_kings || !one_is_alone {
            return None;
        }
        match board.piece_count() - 1 {
            1 | 2 => Some(Self::FewerPieces),
            3 => Some(Self::ThreePieces),
            _ => None,
        }
    }
}

/// The count that runs out first.
#[inline(always)]
pub fn countdown(board: &Board, counts: Counts) -> Countdown {
    let no_progress = Countdown::each_side(End::NoProgress, NO_PROGRESS_MOVES, counts.reversible);
    let ending = match Ending::of(board) {
        Some(Ending::ThreePieces) => Countdown::each_side(End::ThreeKings, THREE_PIECES_MOVES, counts.same_ending),
        Some(Ending::FewerPieces) => Countdown::each_side(End::Material, FEWER_PIECES_MOVES, counts.same_ending),
        None => return no_progress,
    };
    ending.or_sooner(no_progress)
}
