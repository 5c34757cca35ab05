//! A valid position of some rule set.

use super::board::{Board, Ply};
use super::moves::{self, USUAL_MOVES};
use super::variant::Variant;
use super::{Move, Piece, Rules, Side, Square, with_variant};

/// The pieces and the side to move. It is valid by construction; see [`Setup`](super::Setup).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
}

impl Position {
    /// The position in which games begin.
    pub fn start(rules: Rules) -> Self {
        Self { rules, board: with_variant!(rules, V => V::start()) }
    }

    /// The position of a board that is known to be valid under `rules`.
    pub(crate) fn from_board(rules: Rules, board: Board) -> Self {
        Self { rules, board }
    }

    /// The pieces as sets of bits.
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.board.turn
    }

    /// Whether the next ply begins a numbered move, because the side to move is the one that moves first in its game.
    pub fn begins_move(&self) -> bool {
        self.turn() == self.rules.first_to_move()
    }

    /// The piece on `square`, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(self.rules.geometry().bit_of(square))
    }

    /// Every piece, by rank and then file.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        let occupied = self.rules.geometry().squares_in(self.board.occupied());
        occupied.filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// How many pieces `side` has.
    pub fn count(&self, side: Side) -> u32 {
        self.board.of_side(side).count_ones()
    }

    /// The legal moves, each once. Where a king goes straight on, the route names the square
    /// just behind the victim.
    pub fn legal_moves(&self) -> Vec<Move> {
        moves::first_routes(self.routes())
    }

    /// Every route of every legal move. The first route of a move is the one that is written.
    pub fn routes(&self) -> Vec<Move> {
        with_variant!(self.rules, V => moves::routes::<V>(&self.board))
    }

    /// Whether the duty to take the most pieces forbids some capture here.
    pub(crate) fn forbids_shorter_capture(&self) -> bool {
        let of_any_length = with_variant!(self.rules, V => moves::routes_of_any_length::<V>(&self.board));
        of_any_length.len() > self.routes().len()
    }

    /// The one step to `to` from a square that `is_start`, if there is just one and nothing can be captured.
    /// It spares a reader of games the list of all routes.
    pub(crate) fn only_step(&self, is_start: impl Fn(Square) -> bool, to: Square) -> Option<Move> {
        let mut steps = Vec::with_capacity(USUAL_MOVES);
        with_variant!(self.rules, V => {
            if !V::can_capture(&self.board) {
                V::steps(&self.board, &mut steps);
            }
        });
        let geometry = self.rules.geometry();
        let fits = |step: &&Ply| geometry.square_at(step.to) == to && is_start(geometry.square_at(step.from));
        let mut fitting = steps.iter().filter(fits);
        let &only = fitting.next()?;
        if fitting.next().is_some() {
            return None;
        }
        Some(Move::new(self.rules.notation(), only, &[only.to]))
    }

    /// The position after `mv`, if that is legal here.
    pub fn play(&self, mv: &Move) -> Option<Self> {
        if self.is_legal(mv) { Some(self.after(mv)) } else { None }
    }

    /// Whether `mv` may be played here.
    pub fn is_legal(&self, mv: &Move) -> bool {
        let mut plies = Vec::with_capacity(USUAL_MOVES);
        with_variant!(self.rules, V => V::generate(&self.board, &mut plies));
        plies.contains(&mv.ply())
    }

    /// Whether the side to move has a legal move.
    pub fn can_move(&self) -> bool {
        with_variant!(self.rules, V => V::can_move(&self.board))
    }

    /// The side that has won, if the side to move has no legal move.
    ///
    /// ```
    /// use shashki::format::read_fen;
    /// use shashki::rules::{Rules, Side};
    ///
    /// let blocked = read_fen("W:Wa1:Bb2,c3", Rules::Russian).unwrap();
    /// assert_eq!(blocked.winner(), Some(Side::Black));
    /// ```
    pub fn winner(&self) -> Option<Side> {
        if self.can_move() { None } else { Some(self.rules.winner_without_moves(self.turn())) }
    }

    /// Whether the side to move has a capture, and the rules make it compulsory.
    pub fn must_capture(&self) -> bool {
        with_variant!(self.rules, V => V::MUST_CAPTURE && V::can_capture(&self.board))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: &Move) -> Self {
        Self { board: with_variant!(self.rules, V => V::after(&self.board, mv.ply())), ..*self }
    }

    /// The same pieces with the other side to move.
    pub(crate) fn passed(&self) -> Self {
        Self { board: self.board.passed(), ..*self }
    }

    /// The legal move that `ply` stands for, by the route that is written.
    pub(crate) fn move_of(&self, ply: Ply) -> Option<Move> {
        self.routes().into_iter().find(|mv| mv.ply() == ply)
    }
}
