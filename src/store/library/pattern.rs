//! Looks for an idea: a whole position, a fragment of one, or a balance of material.

use super::entry::Entry;
use crate::rules::board::Board;
use crate::rules::{Kind, Piece, Position, Rules, Side, Square};
use std::collections::BTreeMap;

/// What a fragment asks of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Piece(Piece),
    Empty,
}

/// What must all hold in one position of a game, whoever is to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub rules: Rules,
    pub squares: BTreeMap<Square, Demand>,
    /// There must be just so many of each of these pieces. Of the others there may be any number.
    pub counts: Vec<(Piece, u32)>,
}

impl Pattern {
    /// A fragment that has these pieces.
    pub fn of_pieces(rules: Rules, pieces: impl Iterator<Item = (Square, Piece)>) -> Self {
        let squares = pieces.map(|(square, piece)| (square, Demand::Piece(piece))).collect();
        Self { rules, squares, counts: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.squares.is_empty() && self.counts.is_empty()
    }

    /// Whether a piece can stand there in this game, or for an empty square whether any can.
    pub fn allows(&self, square: Square, demand: Demand) -> bool {
        match demand {
            Demand::Piece(piece) => {
                self.rules.uses_square(piece.side, square) && self.rules.kinds().contains(&piece.kind)
            }
            Demand::Empty => Side::BOTH.into_iter().any(|side| self.rules.uses_square(side, square)),
        }
    }

    fn with_colours_swapped(&self) -> Self {
        let mut swapped = Self { rules: self.rules, ..Self::default() };
        for (&square, &demand) in &self.squares {
            let demand = match demand {
                Demand::Piece(piece) => Demand::Piece(of_other_side(piece)),
                Demand::Empty => Demand::Empty,
            };
            swapped.squares.insert(opposite(square, self.rules), demand);
        }
        swapped.counts = self.counts.iter().map(|&(piece, count)| (of_other_side(piece), count)).collect();
        swapped
    }
}

fn of_other_side(piece: Piece) -> Piece {
    Piece { side: piece.side.other(), ..piece }
}

/// The square that is to Black what `square` is to White. Where the sides use different colours, that is its
/// reflection; where they share one, the board is turned round.
fn opposite(square: Square, rules: Rules) -> Square {
    let last = rules.board_size() - 1;
    let shares_colour = rules.squares().any(|it| Side::BOTH.into_iter().all(|side| rules.uses_square(side, it)));
    let file = if shares_colour { last - square.file() } else { square.file() };
    rules.square(file, last - square.rank()).unwrap_or(square)
}

/// The squares on which a board has that piece.
#[inline(always)]
fn squares_of(board: &Board, piece: Piece) -> u64 {
    let of_kind = match piece.kind {
        Kind::Man => board.men(),
        Kind::Queen => board.queens,
        Kind::King => board.kings,
    };
    board.of_side(piece.side) & of_kind
}

/// A [`Pattern`] as sets of squares.
struct Stencil {
    white: u64,
    black: u64,
    kings: u64,
    queens: u64,
    /// All the squares that it asks anything of.
    asked: u64,
    counts: Vec<(Piece, u32)>,
}

impl Stencil {
    fn of(pattern: &Pattern) -> Self {
        let mut board = Board::default();
        let mut asked = 0;
        for (&square, &demand) in &pattern.squares {
            let bit = pattern.rules.geometry().bit_of(square);
            asked |= bit;
            if let Demand::Piece(piece) = demand {
                board.put(bit, piece);
            }
        }
        let [white, black] = Side::BOTH.map(|side| board.of_side(side));
        Self { white, black, kings: board.kings, queens: board.queens, asked, counts: pattern.counts.clone() }
    }

    #[inline(always)]
    fn fits(&self, board: &Board) -> bool {
        board.of_side(Side::White) & self.asked == self.white
            && board.of_side(Side::Black) & self.asked == self.black
            && board.kings & self.asked == self.kings
            && board.queens & self.asked == self.queens
            && self.counts.iter().all(|&(piece, count)| squares_of(board, piece).count_ones() == count)
    }
}

/// One thing to look for. A game that has any of the boards, or fits any of the stencils, has it.
pub(super) struct Sought {
    game: Rules,
    /// Each with its key.
    boards: Vec<(Board, u64)>,
    stencils: Vec<Stencil>,
}

impl Sought {
    pub fn position(position: &Position, either_colour: bool) -> Self {
        let rules = position.rules();
        let mut boards = vec![*position.board()];
        if either_colour {
            let mut swapped = Board { turn: position.turn().other(), ..Board::default() };
            for (square, piece) in position.pieces() {
                swapped.put(rules.geometry().bit_of(opposite(square, rules)), of_other_side(piece));
            }
            boards.push(swapped);
        }
        let boards = boards.into_iter().map(|board| (board, board.key())).collect();
        Self { game: rules.game(), boards, stencils: Vec::new() }
    }

    pub fn pattern(pattern: &Pattern, either_colour: bool) -> Self {
        let mut stencils = vec![Stencil::of(pattern)];
        if either_colour {
            stencils.push(Stencil::of(&pattern.with_colours_swapped()));
        }
        Self { game: pattern.rules.game(), boards: Vec::new(), stencils }
    }

    /// Where the game first has it, as a place in a walk over its tree.
    pub fn place_in(&self, entry: &Entry, in_variations: bool) -> Option<usize> {
        if entry.rules().game() != self.game {
            return None;
        }
        if !self.stencils.is_empty() {
            return entry.trace.find(in_variations, |board| self.stencils.iter().any(|stencil| stencil.fits(board)));
        }
        if !self.boards.iter().any(|&(_, key)| entry.sieve.may_have(key)) {
            return None;
        }
        entry.trace.find(in_variations, |board| self.boards.iter().any(|(wanted, _)| wanted == board))
    }
}
