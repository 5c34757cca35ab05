//! Brazilian draughts.

use super::board::{Board, Ply};
use super::ending::{Countdown, Counts};
use super::notation::Notation;
use super::refusal::Hop;
use super::russian::Russian;
use super::sinks::CaptureSink;
use super::variant::{Layout, RuleSet, Variant};
use super::{Refusal, Rules, Side, majority};

/// The moves of International draughts, with the board and the draws of a Russian tournament.
pub struct Brazilian;

impl Variant for Brazilian {
    const LAYOUT: &'static Layout = Russian::<true>::LAYOUT;
    const FIRST_TO_MOVE: Side = Side::White;
    const NO_MOVE_WINS: bool = false;
    const KINGS_FLY: bool = true;
    const MUST_CAPTURE: bool = true;
    const CROWNS_IN_CAPTURE: bool = false;
    const NOTATION: Notation = Notation::Brazilian;

    #[inline(always)]
    fn can_capture(board: &Board) -> bool {
        majority::exist::<Self>(board)
    }

    #[inline(always)]
    fn captures(board: &Board, sink: &mut impl CaptureSink) {
        majority::generate::<Self>(board, sink);
    }

    fn captures_of_any_length(board: &Board, sink: &mut impl CaptureSink) {
        majority::generate_of_any_length::<Self>(board, sink);
    }

    #[inline(always)]
    fn mirror(set: u64) -> u64 {
        Russian::<true>::mirror(set)
    }

    #[inline(always)]
    fn countdown(board: &Board, counts: Counts) -> Countdown {
        Russian::<true>::countdown(board, counts)
    }

    #[inline(always)]
    fn stays_in_ending(before: &Board, ply: Ply, after: &Board) -> bool {
        Russian::<true>::stays_in_ending(before, ply, after)
    }
}

impl RuleSet for Brazilian {
    const NAME: &'static str = "brazilian";
    const GAME: Rules = Rules::Brazilian;
    const SAME_MOVES: Rules = Rules::Brazilian;

    fn refuse(hop: &Hop) -> Refusal {
        hop.refusal_with_flying_kings()
    }
}
