//! Sukkah: pieces step diagonally and capture along ranks and files.

mod captures;

use super::bits::{DARK, DIAGONALS, LIGHT, bit, far_rank, shift};
use super::board::{Board, Ply};
use super::ending::{Countdown, Counts, End};
use super::geometry::Geometry;
use super::notation::Notation;
use super::refusal::Hop;
use super::sinks::{CaptureSink, StepSink};
use super::variant::{Layout, RuleSet, Variant, man_and_king_steps};
use super::{Kind, Refusal, Rules, Side};

/// The moves that each side may make with no capture, no promotion and no move of a man.
const NO_PROGRESS_MOVES: u16 = 40;

/// Sukkah, with compulsory captures if `FORCED` is set.
pub struct Sukkah<const FORCED: bool>;

impl<const FORCED: bool> Variant for Sukkah<FORCED> {
    const LAYOUT: &'static Layout = &Layout {
        geometry: Geometry::Eight,
        squares: [DARK, LIGHT],
        pieces_per_side: 12,
        kinds: &[Kind::Man, Kind::Queen, Kind::King],
        numbered: false,
    };
    const FIRST_TO_MOVE: Side = Side::White;
    const NO_MOVE_WINS: bool = false;
    const KINGS_FLY: bool = true;
    const MUST_CAPTURE: bool = FORCED;
    const CROWNS_IN_CAPTURE: bool = false;
    const NOTATION: Notation = Notation::Russian;

    #[inline(always)]
    fn can_capture(board: &Board) -> bool {
        captures::jumpers(board) != 0
    }

    #[inline(always)]
    fn captures(board: &Board, sink: &mut impl CaptureSink) {
        captures::generate::<FORCED>(board, sink);
    }

    /// Reverses the ranks, which also swaps the colours of the squares.
    #[inline(always)]
    fn mirror(set: u64) -> u64 {
        set.swap_bytes()
    }

    #[inline(always)]
    fn countdown(_board: &Board, counts: Counts) -> Countdown {
        Countdown::each_side(End::NoProgress, NO_PROGRESS_MOVES, counts.reversible)
    }

    #[inline(always)]
    fn steps(board: &Board, sink: &mut impl StepSink) {
        // The other side stands on the other colour, so it never blocks a step.
        let empty = Self::LAYOUT.squares[board.turn.index()] & !board.own;
        man_and_king_steps::<Self>(board, board.own & board.men(), empty, sink);
        let queens = board.own & board.queens;
        if queens != 0 {
            let back_rank = far_rank(board.turn.other());
            for by in DIAGONALS {
                sink.shifted(shift(queens, by) & empty, by, back_rank);
            }
        }
    }

    /// A promoted man becomes a queen, and a promoted queen a king.
    #[inline(always)]
    fn after(board: &Board, ply: Ply) -> Board {
        let queens = ply.carry(board.queens);
        let new_king = ply.promotion() & queens;
        Board {
            own: board.foe ^ ply.taken,
            foe: board.own ^ bit(ply.from) ^ bit(ply.to),
            kings: ply.carry(board.kings) | new_king,
            queens: queens ^ ply.promotion(),
            turn: board.turn.other(),
        }
    }
}

impl<const FORCED: bool> RuleSet for Sukkah<FORCED> {
    const NAME: &'static str = if FORCED { "sukkah-forced" } else { "sukkah" };
    const GAME: Rules = Rules::Sukkah;
    const SAME_MOVES: Rules = if FORCED { Rules::SukkahForced } else { Rules::Sukkah };

    fn refuse(hop: &Hop) -> Refusal {
        let two_along_a_file = hop.across == 0 && hop.ahead.abs() == 2;
        let two_along_a_rank = hop.across == 2 && hop.ahead == 0;
        if (two_along_a_file || two_along_a_rank) && hop.foes_between == 1 {
            Refusal::WrongCaptureDirection(hop.kind)
        } else if !hop.is_diagonal() {
            Refusal::CapturesAreStraight
        } else if hop.own_between > 0 {
            Refusal::OwnPieceInTheWay
        } else if hop.kind == Kind::Man && hop.ahead < 0 {
            Refusal::BackwardStep
        } else {
            Refusal::TooFar(hop.kind)
        }
    }
}
