//! The draw counts of Russian draughts. Every limit here is in moves, not plies.

use crate::rules::bits::MAIN_ROAD;
use crate::rules::board::Board;
use crate::rules::ending::{Countdown, Counts, End};

/// The moves that each side may make with no capture and no move of a man.
const NO_PROGRESS_MOVES: u16 = 30;
/// The same in a tournament.
const TOURNAMENT_NO_PROGRESS_MOVES: u16 = 15;
/// The moves in which three kings must beat one.
const THREE_KINGS_MOVES: u16 = 15;
/// The moves in which three pieces must beat a lone king that holds the main road.
const MAIN_ROAD_MOVES: u16 = 5;
/// The moves that each side may make with unchanged material when two or three pieces are left.
const UP_TO_THREE_PIECES_MOVES: u16 = 5;
/// The same with four or five pieces, in a tournament.
const UP_TO_FIVE_PIECES_MOVES: u16 = 30;
/// The same with six or seven pieces, in a tournament.
const UP_TO_SEVEN_PIECES_MOVES: u16 = 60;

/// The count that is running under the plain rules.
#[inline(always)]
pub fn plain(board: &Board, counts: Counts) -> Countdown {
    let no_progress = Countdown::each_side(End::NoProgress, NO_PROGRESS_MOVES, counts.reversible);
    let only_kings = board.kings == board.occupied();
    if !only_kings {
        return no_progress;
    }
    let own = board.own.count_ones();
    let foe = board.foe.count_ones();
    match (own, foe) {
        (3, 1) | (1, 3) => {
            Countdown::stronger_side(End::ThreeKings, THREE_KINGS_MOVES, counts.same_material, own > foe)
        }
        (1, 1) | (1, 2) | (2, 1) => Countdown::each_side(End::Material, UP_TO_THREE_PIECES_MOVES, counts.same_material),
        _ => no_progress,
    }
}

/// The count that runs out first under the tournament rules. Of two that end together, the one tested later is named.
#[inline(always)]
pub fn tournament(board: &Board, counts: Counts) -> Countdown {
    let mut first = Countdown::each_side(End::NoProgress, TOURNAMENT_NO_PROGRESS_MOVES, counts.reversible);
    let both_have_kings = board.own & board.kings != 0 && board.foe & board.kings != 0;
    if !both_have_kings {
        return first;
    }
    let material_moves = match board.piece_count() {
        ..=3 => Some(UP_TO_THREE_PIECES_MOVES),
        4..=5 => Some(UP_TO_FIVE_PIECES_MOVES),
        6..=7 => Some(UP_TO_SEVEN_PIECES_MOVES),
        _ => None,
    };
    if let Some(moves) = material_moves {
        let material = Countdown::each_side(End::Material, moves, counts.same_material);
        first = material.or_sooner(first);
    }
    let Some(ending) = LoneKing::find(board) else { return first };
    let stronger_to_move = ending.stronger == board.own;
    if ending.holds_main_road(board) {
        let main_road = Countdown::stronger_side(End::MainRoad, MAIN_ROAD_MOVES, counts.same_ending, stronger_to_move);
        first = main_road.or_sooner(first);
    }
    let stronger_kings = ending.stronger & board.kings;
    if stronger_kings.count_ones() >= 3 {
        let three_kings =
            Countdown::stronger_side(End::ThreeKings, THREE_KINGS_MOVES, counts.same_material, stronger_to_move);
        first = three_kings.or_sooner(first);
    }
    first
}

/// Whether the count of the main road runs in this position.
#[inline(always)]
pub fn main_road_held(board: &Board) -> bool {
    LoneKing::find(board).is_some_and(|ending| ending.holds_main_road(board))
}

/// An ending in which one side has nothing but a king.
struct LoneKing {
    king: u64,
    /// The other side's pieces.
    stronger: u64,
}

impl LoneKing {
    #[inline(always)]
    fn find(board: &Board) -> Option<Self> {
        let is_lone_king = |pieces: u64| pieces.is_power_of_two() && pieces & board.kings != 0;
        if is_lone_king(board.foe) {
            Some(Self { king: board.foe, stronger: board.own })
        } else if is_lone_king(board.own) {
            Some(Self { king: board.own, stronger: board.foe })
        } else {
            None
        }
    }

    /// Whether the king is alone on the main road, and faces three pieces of which at least one is a king.
    #[inline(always)]
    fn holds_main_road(&self, board: &Board) -> bool {
        self.stronger.count_ones() == 3 && self.stronger & board.kings != 0 && board.occupied() & MAIN_ROAD == self.king
    }
}
