//! International draughts, on the 10×10 board.

mod draws;

use super::board::{Board, Ply};
use super::ending::{Countdown, Counts};
use super::geometry::{Geometry, ten};
use super::notation::Notation;
use super::refusal::Hop;
use super::sinks::CaptureSink;
use super::variant::{Layout, RuleSet, Variant};
use super::{Kind, Refusal, Rules, Side, majority};

/// International draughts, by the rules of the FMJD.
pub struct International;

impl Variant for International {
    const LAYOUT: &'static Layout = &Layout {
        geometry: Geometry::Ten,
        squares: [ten::DARK, ten::DARK],
        pieces_per_side: 20,
        kinds: &[Kind::Man, Kind::King],
        numbered: true,
    };
    const FIRST_TO_MOVE: Side = Side::White;
    const NO_MOVE_WINS: bool = false;
    const KINGS_FLY: bool = true;
    const MUST_CAPTURE: bool = true;
    const CROWNS_IN_CAPTURE: bool = false;
    const NOTATION: Notation = Notation::International;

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

    /// Turns the board half round. The shift drops the bits that the board does not use.
    #[inline(always)]
    fn mirror(set: u64) -> u64 {
        set.reverse_bits() >> ten::DARK.leading_zeros()
    }

    #[inline(always)]
    fn countdown(board: &Board, counts: Counts) -> Countdown {
        draws::countdown(board, counts)
    }

    /// The count against a lone king runs on through a crowning or a capture, as long as the same limit applies.
    #[inline(always)]
    fn stays_in_ending(before: &Board, _ply: Ply, after: &Board) -> bool {
        let ending = draws::Ending::of(before);
        ending.is_some() && ending == draws::Ending::of(after)
    }
}

impl RuleSet for International {
    const NAME: &'static str = "international";
    const GAME: Rules = Rules::International;
    const SAME_MOVES: Rules = Rules::International;

    fn refuse(hop: &Hop) -> Refusal {
        hop.refusal_with_flying_kings()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read_fen;
    use crate::rules::Position;

    fn position(fen: &str) -> Position {
        read_fen(fen, Rules::International).unwrap()
    }

    #[test]
    fn the_mirror_swaps_the_colours() {
        let turned = International::as_white(position("B:W6,K50:B2,K15").board());
        assert_eq!(turned, *position("W:W49,K36:B45,K1").board());
    }

    #[test]
    fn a_move_holds_more_victims_than_the_small_board_has() {
        let longest = position("W:WK46:B7,8,9,10,17,18,19,20,27,28,29,30,37,38,39,40").legal_moves()[0];
        assert!(longest.victims().count() > 12, "{longest}");
        assert_eq!(longest.victims().count(), longest.route().len() - 1);
    }
}
