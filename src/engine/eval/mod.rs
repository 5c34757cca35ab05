//! Evaluates a quiet position for the side to move.
//!
//! The unit is a hundredth of the log-odds of the expected score: 0 is level, and 100 scores 73%.

pub mod head;
pub mod network;
pub mod patterns;
pub mod pieces;
pub mod weights;

use crate::rules::Side;
use crate::rules::board::Board;
use crate::rules::variant::Variant;

/// The value of a man to a level that only counts pieces.
pub const COUNTED_MAN: i32 = 200;
/// What such a level gives a man for each rank that it has advanced beyond those on which the men start.
const COUNTED_RANK: i32 = 8;

/// Material is counted in halves of a man.
const MAN: u32 = 2;
/// What a queen counts for beyond a man.
const QUEEN_BONUS: u32 = 1;
/// What a king counts for beyond a man, if it flies.
const FLYING_KING_BONUS: u32 = 3;
/// The same if it goes one square at a time.
const SHORT_KING_BONUS: u32 = 1;

/// The material of `pieces`, in halves of a man.
#[inline(always)]
fn material<V: Variant>(board: &Board, pieces: u64) -> i32 {
    let queens = (pieces & board.queens).count_ones();
    let kings = (pieces & board.kings).count_ones();
    let king_bonus = if V::KINGS_FLY { FLYING_KING_BONUS } else { SHORT_KING_BONUS };
    (MAN * pieces.count_ones() + QUEEN_BONUS * queens + king_bonus * kings) as i32
}

/// The lead in material of the side to move, in halves of a man.
#[inline(always)]
fn lead<V: Variant>(board: &Board) -> i32 {
    material::<V>(board, board.own) - material::<V>(board, board.foe)
}

/// What a beginner sees: the pieces, and how near the men are to promotion. In give-away, the fewer pieces the better.
#[inline(always)]
pub fn count_pieces<V: Variant>(board: &Board) -> i32 {
    if V::NO_MOVE_WINS {
        return (board.foe.count_ones() as i32 - board.own.count_ones() as i32) * COUNTED_MAN;
    }
    let size = V::GEOMETRY.size();
    let home_ranks = V::LAYOUT.pieces_per_side as u8 / (size / 2);
    let white_men = board.of_side(Side::White) & board.men();
    let black_men = board.of_side(Side::Black) & board.men();
    let mut white_advance = 0;
    for ranks in home_ranks..size - 1 {
        // Each man is counted once for every rank that it has reached.
        let white = white_men & V::GEOMETRY.ranks_from(ranks);
        let black = black_men & !V::GEOMETRY.ranks_from(size - ranks);
        white_advance += white.count_ones() as i32 - black.count_ones() as i32;
    }
    lead::<V>(board) * COUNTED_MAN / MAN as i32 + COUNTED_RANK * white_advance * board.turn.sign()
}

/// Adds a bonus for material to an evaluation that is already decisive. The network tells won positions apart only
/// faintly, and this keeps a winner collecting pieces.
#[inline(always)]
pub fn with_lead<V: Variant>(evaluation: i32, board: &Board) -> i32 {
    /// The bonus begins here, at 97% of the points.
    const DECISIVE: i32 = 350;
    /// The bonus for each half of a man grows with the evaluation, but only up to this.
    const MOST_BONUS: i32 = 80;
    if V::NO_MOVE_WINS {
        return evaluation;
    }
    let winner = evaluation.signum();
    let bonus = (evaluation.abs() - DECISIVE).clamp(0, MOST_BONUS);
    let lead_beyond_a_man = (lead::<V>(board) * winner - MAN as i32).max(0);
    evaluation + winner * bonus * lead_beyond_a_man
}
