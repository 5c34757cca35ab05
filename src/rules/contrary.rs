//! A game for tests only. It shows that code asks its variant, and does not assume what the offered games share.

use super::board::Board;
use super::ending::{Countdown, Counts};
use super::piece::Side;
use super::russian::Russian;
use super::sinks::CaptureSink;
use super::variant::{Layout, Variant};

/// Russian draughts, but Black moves first, a side with no move wins, and kings step one square.
pub struct Contrary;

impl Variant for Contrary {
    const LAYOUT: &'static Layout = Russian::<false>::LAYOUT;
    const FIRST_TO_MOVE: Side = Side::Black;
    const NO_MOVE_WINS: bool = true;
    const KINGS_FLY: bool = false;
    const MUST_CAPTURE: bool = true;

    fn can_capture(board: &Board) -> bool {
        Russian::<false>::can_capture(board)
    }

    fn captures(board: &Board, sink: &mut impl CaptureSink) {
        Russian::<false>::captures(board, sink);
    }

    fn mirror(set: u64) -> u64 {
        Russian::<false>::mirror(set)
    }

    fn countdown(board: &Board, counts: Counts) -> Countdown {
        Russian::<false>::countdown(board, counts)
    }
}
