//! A move entered square by square. Each click narrows the candidates; it never guesses among them.

use crate::rules::{Move, Position, Refusal, Square};

/// The squares that have been clicked so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The chosen piece's square, then the landings so far.
    pub path: Vec<Square>,
    /// A last square that several routes lead to.
    pub end: Option<Square>,
}

/// What a click comes to.
pub enum Entered {
    Unfinished,
    Whole(Move),
    Refused(Refusal),
}

impl Entry {
    /// Every route that is still possible. None while no piece is chosen.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut routes = if self.path.is_empty() { Vec::new() } else { position.routes() };
        routes.retain(|mv| mv.route().starts_with(&self.path) && self.end.is_none_or(|end| mv.to() == end));
        routes
    }

    /// The move that ends here, where a chain may be stopped early.
    pub fn stop_here(&self, position: &Position) -> Option<Move> {
        self.candidates(position).into_iter().find(|mv| mv.route() == self.path)
    }

    /// The pieces jumped so far.
    pub fn jumped(&self, position: &Position) -> Vec<Square> {
        let hops = self.path.len().saturating_sub(1);
        self.candidates(position).iter().take(1).flat_map(|mv| mv.victims().take(hops)).collect()
    }

    /// Whether a chain has been clicked only a part of the way.
    pub(super) fn stops_short(&self, position: &Position) -> bool {
        self.end.is_none() && self.stop_here(position).is_none()
    }

    pub(super) fn click(&mut self, position: &Position, square: Square) -> Entered {
        if self.path.last() == Some(&square) {
            return self.click_again(position, square);
        }
        let candidates = self.candidates(position);
        let step = self.path.len();
        let is_own = position.piece_at(square).is_some_and(|piece| piece.side == position.turn());
        if candidates.iter().any(|mv| mv.route().get(step) == Some(&square)) {
            self.path.push(square);
        } else if candidates.iter().any(|mv| mv.to() == square) {
            self.end = Some(square);
        } else if step == 0 || (step == 1 && is_own) {
            return self.choose_piece(position, square);
        } else if self.end.take().is_some() {
            // A square that only a route to another end would have reached starts the choice again.
            return self.click(position, square);
        } else {
            let route = [&self.path[..], &[square]].concat();
            return position.refusal(&route).map_or(Entered::Unfinished, Entered::Refused);
        }
        match &self.candidates(position)[..] {
            [first, others @ ..] if others.iter().all(|other| other == first) => Entered::Whole(*first),
            _ => Entered::Unfinished,
        }
    }

    /// A second click on the piece lets go of it, or ends a chain where that is allowed.
    fn click_again(&mut self, position: &Position, square: Square) -> Entered {
        if self.path.len() == 1 {
            *self = Self::default();
            return Entered::Unfinished;
        }
        self.stop_here(position).map_or(Entered::Refused(Refusal::MustContinue(square)), Entered::Whole)
    }

    fn choose_piece(&mut self, position: &Position, square: Square) -> Entered {
        *self = Self::default();
        let Some(refusal) = position.refusal(&[square]) else {
            self.path.push(square);
            return Entered::Unfinished;
        };
        if position.piece_at(square).is_some() { Entered::Refused(refusal) } else { Entered::Unfinished }
    }
}
