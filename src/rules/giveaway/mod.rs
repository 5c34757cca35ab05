//! Give-away, or poddavki.

use super::board::Board;
use super::ending::{Countdown, Counts, End};
use super::notation::Notation;
use super::refusal::Hop;
use super::russian::Russian;
use super::sinks::CaptureSink;
use super::variant::{Layout, RuleSet, Variant};
use super::{Refusal, Rules, Side};

/// The moves that each side may make with no capture and no move of a man. More kings are no sure gain here, so there is
/// no count by material.
const NO_PROGRESS_MOVES: u16 = 30;

/// The moves of Russian draughts, in which a side that is blocked or has no pieces wins.
pub struct Giveaway;

impl Variant for Giveaway {
    const LAYOUT: &'static Layout = Russian::<false>::LAYOUT;
    const FIRST_TO_MOVE: Side = Side::White;
    const NO_MOVE_WINS: bool = true;
    const KINGS_FLY: bool = true;
    const MUST_CAPTURE: bool = true;
    const CROWNS_IN_CAPTURE: bool = true;
    const NOTATION: Notation = Notation::Russian;

    #[inline(always)]
    fn can_capture(board: &Board) -> bool {
        Russian::<false>::can_capture(board)
    }

    #[inline(always)]
    fn captures(board: &Board, sink: &mut impl CaptureSink) {
        Russian::<false>::captures(board, sink);
    }

    #[inline(always)]
    fn mirror(set: u64) -> u64 {
        Russian::<false>::mirror(set)
    }

    #[inline(always)]
    fn countdown(_board: &Board, counts: Counts) -> Countdown {
        Countdown::each_side(End::NoProgress, NO_PROGRESS_MOVES, counts.reversible)
    }
}

impl RuleSet for Giveaway {
    const NAME: &'static str = "giveaway";
    const GAME: Rules = Rules::Giveaway;
    const SAME_MOVES: Rules = Rules::Giveaway;

    fn refuse(hop: &Hop) -> Refusal {
        hop.refusal_with_flying_kings()
    }
}
