//! What each game provides to generation, search and the tables.

use super::Rules;
use super::bits::{self, Indices, bit};
use super::board::{Board, Ply};
use super::ending::{Countdown, Counts};
use super::geometry::Geometry;
use super::notation::Notation;
use super::piece::{Kind, Piece, Side};
use super::refusal::{Hop, Refusal};
use super::sinks::{CaptureSink, StepCount, StepSink};
use super::square::Square;

/// A game's board and pieces.
pub struct Layout {
    /// The size of the board, and the order of its bits.
    pub geometry: Geometry,
    /// The squares that White, then Black, may stand on.
    pub squares: [u64; 2],
    /// The number of men with which each side starts, on the squares nearest to it.
    pub pieces_per_side: u32,
    /// The kinds of piece, in the order of promotion.
    pub kinds: &'static [Kind],
    /// Whether PDN has numbers for the squares.
    pub numbered: bool,
}

impl Layout {
    /// Whether pieces of `side` ever stand on `square`.
    pub fn uses_square(&self, side: Side, square: Square) -> bool {
        self.squares[side.index()] & self.geometry.bit_of(square) != 0
    }

    /// The rank on which `piece` can't stand, since it would have been promoted there. A king has none.
    pub fn promoting_rank(&self, piece: Piece) -> u64 {
        match piece.kind {
            Kind::Man => self.geometry.far_rank(piece.side),
            Kind::Queen => self.geometry.far_rank(piece.side.other()),
            Kind::King => 0,
        }
    }
}

/// How a game is played: its board, its moves and its endings.
pub trait Variant: Sized + 'static {
    /// The board and the pieces.
    const LAYOUT: &'static Layout;
    /// The side that moves first from the start position.
    const FIRST_TO_MOVE: Side;
    /// Whether a side that has no move wins, rather than loses.
    const NO_MOVE_WINS: bool;
    /// Whether a king that captures nothing may go any distance along a diagonal, rather than one square.
    const KINGS_FLY: bool;
    /// Whether a side that can capture must.
    const MUST_CAPTURE: bool;
    /// Whether a man that reaches the far rank in a capture goes on as a king.
    const CROWNS_IN_CAPTURE: bool;
    /// How its players write squares and moves.
    const NOTATION: Notation;

    /// The layout's geometry, as a constant of its own.
    const GEOMETRY: Geometry = Self::LAYOUT.geometry;
    /// Whether there is a kind of piece between the man and the king.
    const HAS_QUEENS: bool = Self::LAYOUT.kinds.len() > 2;

    /// Whether the side to move has a capture.
    fn can_capture(board: &Board) -> bool;

    /// Gives `sink` every route of every legal capture.
    fn captures(board: &Board, sink: &mut impl CaptureSink);

    /// The same without any duty to take the most pieces. A game that has the duty has its own.
    fn captures_of_any_length(board: &Board, sink: &mut impl CaptureSink) {
        Self::captures(board, sink);
    }

    /// Maps one side's squares to the same squares as the other side sees them.
    fn mirror(set: u64) -> u64;

    /// The draw count that runs out first. One is always running.
    fn countdown(board: &Board, counts: Counts) -> Countdown;

    /// Whether [`Counts::same_ending`] runs on when `ply` leads from `before` to `after`.
    #[inline(always)]
    fn stays_in_ending(_before: &Board, _ply: Ply, _after: &Board) -> bool {
        false
    }

    /// Gives `sink` the moves that capture nothing, whether or not a capture is due.
    /// A game with queens, or with a colour of squares for each side, has its own.
    #[inline(always)]
    fn steps(board: &Board, sink: &mut impl StepSink) {
        let squares = Self::LAYOUT.squares[Side::White.index()];
        man_and_king_steps::<Self>(board, board.own & !board.kings, squares & !board.occupied(), sink);
    }

    /// The board after a legal move. A game with queens has its own.
    #[inline(always)]
    fn after(board: &Board, ply: Ply) -> Board {
        Board {
            own: board.foe ^ ply.taken,
            foe: board.own ^ bit(ply.from) ^ bit(ply.to),
            kings: ply.carry(board.kings) | ply.promotion(),
            queens: 0,
            turn: board.turn.other(),
        }
    }

    /// The board on which games begin.
    fn start() -> Board {
        let squares = Indices(Self::LAYOUT.squares[Side::White.index()]);
        let mut white = 0;
        for index in squares.take(Self::LAYOUT.pieces_per_side as usize) {
            white |= bit(index);
        }
        let board = Board { own: white, foe: Self::mirror(white), kings: 0, queens: 0, turn: Side::White };
        if Self::FIRST_TO_MOVE == Side::White { board } else { board.passed() }
    }

    /// The side that wins when `to_move` has no move.
    fn winner_without_moves(to_move: Side) -> Side {
        if Self::NO_MOVE_WINS { to_move } else { to_move.other() }
    }

    /// The squares of `empty` to which a king on `from` can go without capturing.
    #[inline(always)]
    fn king_steps(from: u8, empty: u64) -> u64 {
        if Self::KINGS_FLY { Self::GEOMETRY.slides(from, empty) } else { Self::GEOMETRY.neighbours(from, empty) }
    }

    /// Replaces `list` with the legal moves, captures first.
    #[inline(always)]
    fn generate(board: &Board, list: &mut Vec<Ply>) {
        list.clear();
        if Self::can_capture(board) {
            Self::captures(board, list);
            if Self::MUST_CAPTURE {
                return;
            }
        }
        Self::steps(board, list);
    }

    /// The number of moves that capture nothing, whether or not a capture is due.
    #[inline(always)]
    fn count_steps(board: &Board) -> u32 {
        let mut count = StepCount::default();
        Self::steps(board, &mut count);
        count.steps
    }

    /// Whether the side to move has a legal move.
    #[inline(always)]
    fn can_move(board: &Board) -> bool {
        Self::count_steps(board) != 0 || Self::can_capture(board)
    }

    /// The draw counts once `ply` has led from `before` to `after`.
    #[inline(always)]
    fn counts_after(counts: Counts, before: &Board, ply: Ply, after: &Board) -> Counts {
        let mut next = counts.after(before, ply);
        if Self::stays_in_ending(before, ply, after) {
            next.same_ending = counts.same_ending.saturating_add(1);
        }
        next
    }

    /// The same position with the colours swapped if need be, so that White is to move.
    #[inline(always)]
    fn as_white(board: &Board) -> Board {
        match board.turn {
            Side::White => *board,
            Side::Black => Board {
                own: Self::mirror(board.own),
                foe: Self::mirror(board.foe),
                kings: Self::mirror(board.kings),
                queens: if Self::HAS_QUEENS { Self::mirror(board.queens) } else { 0 },
                turn: Side::White,
            },
        }
    }
}

/// What a variant needs besides, to be offered to users as one of the [`Rules`].
pub trait RuleSet: Variant {
    /// The name used in files and on the command line.
    const NAME: &'static str;
    /// The plain rule set of the same game.
    const GAME: Rules;
    /// The first rule set that differs from this one in nothing but its draws.
    const SAME_MOVES: Rules;

    /// Why a hop that no legal route contains is wrong.
    fn refuse(hop: &Hop) -> Refusal;
}

/// Gives `sink` the steps that all games share: those of `men` one square forward, and those of the kings.
#[inline(always)]
pub fn man_and_king_steps<V: Variant>(board: &Board, men: u64, empty: u64, sink: &mut impl StepSink) {
    let far_rank = V::GEOMETRY.far_rank(board.turn);
    // This is not a loop, because the compiler would keep the loop and shift by a variable.
    let [left, right] = V::GEOMETRY.forward(board.turn);
    sink.shifted(bits::advance(men, left) & empty, left, far_rank);
    sink.shifted(bits::advance(men, right) & empty, right, far_rank);
    for from in Indices(board.own & board.kings) {
        sink.slid(from, V::king_steps(from, empty));
    }
}
