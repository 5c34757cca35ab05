//! English draughts.

mod captures;

use super::board::Board;
use super::ending::{Countdown, Counts, End};
use super::notation::Notation;
use super::refusal::Hop;
use super::russian::Russian;
use super::sinks::CaptureSink;
use super::variant::{Layout, RuleSet, Variant};
use super::{Kind, Refusal, Rules, Side};

/// The moves that each side may make with no capture and no move of a man.
const NO_PROGRESS_MOVES: u16 = 40;

/// Black moves first, men capture only forward, and kings go one square at a time.
pub struct English;

impl Variant for English {
    const LAYOUT: &'static Layout = Russian::<false>::LAYOUT;
    const FIRST_TO_MOVE: Side = Side::Black;
    const NO_MOVE_WINS: bool = false;
    const KINGS_FLY: bool = false;
    const MUST_CAPTURE: bool = true;
    const CROWNS_IN_CAPTURE: bool = false;
    const NOTATION: Notation = Notation::English;

    #[inline(always)]
    fn can_capture(board: &Board) -> bool {
        captures::jumpers(board) != 0
    }

    #[inline(always)]
    fn captures(board: &Board, sink: &mut impl CaptureSink) {
        captures::generate(board, sink);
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

impl RuleSet for English {
    const NAME: &'static str = "english";
    const GAME: Rules = Rules::English;
    const SAME_MOVES: Rules = Rules::English;

    fn refuse(hop: &Hop) -> Refusal {
        let jumps_backward = hop.kind == Kind::Man && hop.ahead == -2;
        let otherwise = if jumps_backward { Refusal::BackwardCapture } else { Refusal::TooFar(hop.kind) };
        hop.obstacle().unwrap_or(otherwise)
    }
}
