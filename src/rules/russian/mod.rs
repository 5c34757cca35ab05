//! Russian draughts.

mod captures;
mod draws;

use super::bits::DARK;
use super::board::{Board, Ply};
use super::ending::{Countdown, Counts};
use super::geometry::Geometry;
use super::notation::Notation;
use super::refusal::Hop;
use super::sinks::CaptureSink;
use super::variant::{Layout, RuleSet, Variant};
use super::{Kind, Refusal, Rules, Side};

/// Russian draughts, with the draws of FMJD section 64 if `TOURNAMENT` is set.
pub struct Russian<const TOURNAMENT: bool>;

impl<const TOURNAMENT: bool> Variant for Russian<TOURNAMENT> {
    const LAYOUT: &'static Layout = &Layout {
        geometry: Geometry::Eight,
        squares: [DARK, DARK],
        pieces_per_side: 12,
        kinds: &[Kind::Man, Kind::King],
        numbered: true,
    };
    const FIRST_TO_MOVE: Side = Side::White;
    const NO_MOVE_WINS: bool = false;
    const KINGS_FLY: bool = true;
    const MUST_CAPTURE: bool = true;
    const CROWNS_IN_CAPTURE: bool = true;
    const NOTATION: Notation = Notation::Russian;

    #[inline(always)]
    fn can_capture(board: &Board) -> bool {
        captures::exist(board)
    }

    #[inline(always)]
    fn captures(board: &Board, sink: &mut impl CaptureSink) {
        captures::generate(board, sink);
    }

    /// Turns the board half round.
    #[inline(always)]
    fn mirror(set: u64) -> u64 {
        set.reverse_bits()
    }

    #[inline(always)]
    fn countdown(board: &Board, counts: Counts) -> Countdown {
        if TOURNAMENT { draws::tournament(board, counts) } else { draws::plain(board, counts) }
    }

    /// The one ending with a count of its own is that of a lone king on the main road.
    #[inline(always)]
    fn stays_in_ending(before: &Board, ply: Ply, after: &Board) -> bool {
        TOURNAMENT && !ply.changes_material() && draws::main_road_held(before) && draws::main_road_held(after)
    }
}

impl<const TOURNAMENT: bool> RuleSet for Russian<TOURNAMENT> {
    const NAME: &'static str = if TOURNAMENT { "russian-tournament" } else { "russian" };
    const GAME: Rules = Rules::Russian;
    const SAME_MOVES: Rules = Rules::Russian;

    fn refuse(hop: &Hop) -> Refusal {
        hop.refusal_with_flying_kings()
    }
}
