//! A valid position of some rule set.

use super::board::{Board, Ply};
use super::moves::RouteList;
use super::variant::Variant;
use super::{Move, Piece, Rules, Side, Square, bits, with_variant};

/// The pieces and the side to move. It is valid by construction; see [`Setup`](super::Setup).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
}

impl Position {
    /// The position in which games begin.
    pub fn start(rules: Rules) -> Self {
        const THREE_RANKS: u64 = 0xFF_FFFF;
        let [white, black] = rules.layout().squares;
        Self { rules, board: Board { own: white & THREE_RANKS, foe: black & THREE_RANKS << 40, ..Board::default() } }
    }

    pub(crate) fn from_board(rules: Rules, board: Board) -> Self {
        Self { rules, board }
    }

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

    /// The piece on `square`, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square.bit())
    }

    /// Every piece, by rank and then file.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        bits::squares(self.board.occupied()).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// How many pieces `side` has.
    pub fn count(&self, side: Side) -> u32 {
        self.board.of_side(side).count_ones()
    }

    /// The legal moves, each once. Where a king goes straight on, the route names the square
    /// just behind the victim.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for route in self.routes() {
            if route.route().len() == 2 || !moves.contains(&route) {
                moves.push(route);
            }
        }
        moves
    }

    /// Every route of every legal move. The first route of a move is the one that is written.
    pub fn routes(&self) -> Vec<Move> {
        let mut list = RouteList::default();
        let mut steps = Vec::with_capacity(16);
        with_variant!(self.rules, V => {
            V::captures(&self.board, &mut list);
            // People see this order, so it does not follow the generator's short cuts.
            list.routes.sort_by_key(|route| route.from().index());
            if list.routes.is_empty() || !V::MUST_CAPTURE {
                V::steps(&self.board, &mut steps);
            }
        });
        list.routes.extend(steps.iter().map(|&ply| Move::new(ply, &[ply.to])));
        list.routes
    }

    /// The one step to `to` from a square that `is_start`, if there is just one and nothing can be captured.
    /// It spares a reader of games the list of all routes.
    pub(crate) fn only_step(&self, is_start: impl Fn(Square) -> bool, to: Square) -> Option<Move> {
        let mut steps = Vec::with_capacity(32);
        with_variant!(self.rules, V => {
            if !V::can_capture(&self.board) {
                V::steps(&self.board, &mut steps);
            }
        });
        let mut fitting = steps.iter().filter(|ply| ply.to == to.index() && is_start(Square::from_index(ply.from)));
        let &only = fitting.next()?;
        fitting.next().is_none().then(|| Move::new(only, &[only.to]))
    }

    /// The position after `mv`, if that is legal here.
    pub fn play(&self, mv: &Move) -> Option<Self> {
        self.is_legal(mv).then(|| self.after(mv))
    }

    /// Whether `mv` may be played here.
    pub fn is_legal(&self, mv: &Move) -> bool {
        let mut plies = Vec::with_capacity(16);
        with_variant!(self.rules, V => V::generate(&self.board, &mut plies));
        plies.contains(&mv.ply())
    }

    /// Whether the side to move has a legal move.
    pub fn can_move(&self) -> bool {
        with_variant!(self.rules, V => V::can_move(&self.board))
    }

    /// Whether the side to move has a capture, and the rules make it compulsory.
    pub fn must_capture(&self) -> bool {
        with_variant!(self.rules, V => V::MUST_CAPTURE && V::can_capture(&self.board))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: &Move) -> Self {
        Self { board: with_variant!(self.rules, V => V::after(&self.board, mv.ply())), ..*self }
    }

    pub(crate) fn moves_a_man(&self, mv: &Move) -> bool {
        self.board.men() & mv.from().bit() != 0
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
