//! Finds the reason why an attempted move is refused, by comparing it with the legal routes.

use super::moves::routes_of_any_length;
use super::refusal::Hop;
use super::variant::RuleSet;
use super::{Kind, Move, Position, Refusal, Square, with_variant};

/// An attempted move, at the point where it leaves every legal route.
struct Departure<'a> {
    /// The legal route that the attempt follows furthest.
    closest: &'a Move,
    /// The attempt up to its last good square. It holds at least the start.
    walked: &'a [Square],
    /// The first wrong square.
    to: Square,
    /// What the piece was at the start.
    kind: Kind,
}

impl Position {
    /// Why `path`, a start and any landing squares, is not a move. `None` if it is a whole
    /// route, or only the square of a piece that can move.
    pub fn refusal(&self, path: &[Square]) -> Option<Refusal> {
        let &from = path.first()?;
        let Some(piece) = self.piece_at(from) else { return Some(Refusal::EmptySquare(from)) };
        if piece.side != self.turn() {
            return Some(Refusal::NotYourPiece(self.turn()));
        }

        let routes = self.routes();
        // Of equals `max_by_key` takes the last, so the routes are reversed to get the first.
        let Some(closest) = routes.iter().rev().max_by_key(|route| shared_squares(route, path)) else {
            return Some(Refusal::Immobile(from));
        };
        let shared = shared_squares(closest, path);
        let piece_can_move = shared > 0;
        let is_whole_route = routes.iter().any(|route| route.route() == path);
        if is_whole_route || (path.len() == 1 && piece_can_move) {
            return None;
        }
        if self.takes_too_few(path, &routes) {
            return Some(Refusal::MustTakeMost(closest.ply().taken.count_ones()));
        }
        if !piece_can_move && self.must_capture() {
            return Some(Refusal::MustCapture(closest.from()));
        }

        let (walked, rest) = path.split_at(shared.max(1));
        let Some(&to) = rest.first() else {
            let at = walked[walked.len() - 1];
            return Some(if piece_can_move { Refusal::MustContinue(at) } else { Refusal::Immobile(from) });
        };
        let goes_on = |route: &Move| route.route().starts_with(walked) && route.route().len() > walked.len();
        if walked.len() > 1 && !routes.iter().any(goes_on) {
            return Some(Refusal::AlreadyOver);
        }
        // A path of two squares may name a later landing of a capture, and leave out those before it.
        let passes_through =
            |route: &Move| route.from() == from && route.to() != to && route.route()[1..].contains(&to);
        if path.len() == 2 && self.must_capture() && routes.iter().any(passes_through) {
            return Some(Refusal::MustContinue(to));
        }
        Some(self.refuse_hop(&Departure { closest, walked, to, kind: piece.kind }))
    }

    /// Whether `path` fits none of the `legal` routes, but does fit a capture that takes fewer pieces.
    fn takes_too_few(&self, path: &[Square], legal: &[Move]) -> bool {
        let fits = |route: &Move| route.route().starts_with(path) || *path == [route.from(), route.to()];
        if legal.iter().any(fits) {
            return false;
        }
        with_variant!(self.rules(), V => routes_of_any_length::<V>(self.board())).iter().any(fits)
    }

    /// Explains the first wrong hop. The reasons that every game shares come first, and then the game's own.
    fn refuse_hop(&self, departure: &Departure) -> Refusal {
        let &Departure { closest, walked, to, kind } = departure;
        let board = self.board();
        let geometry = self.rules().geometry();
        let from = walked[0];
        let landings = &walked[1..];
        let at = landings.last().copied().unwrap_or(from);
        // The piece has left its start, so that square neither blocks the way nor is occupied.
        let between = geometry.between(at, to) & !geometry.bit_of(from);
        if to != from && self.piece_at(to).is_some() {
            return Refusal::Occupied(to);
        }
        let mut already_jumped = closest.victims().take(landings.len());
        if already_jumped.any(|victim| geometry.bit_of(victim) & between != 0) {
            return Refusal::JumpedTwice;
        }
        let jumps_nothing = between & board.foe == 0;
        if jumps_nothing && !landings.is_empty() {
            return Refusal::MustContinue(at);
        }
        if jumps_nothing && self.must_capture() {
            return Refusal::MustCapture(from);
        }

        let far_rank = geometry.far_rank(board.turn);
        let has_touched_it = landings.iter().any(|&square| geometry.bit_of(square) & far_rank != 0);
        let crowned = has_touched_it && self.rules().crowns_in_capture();
        let (files, ranks) = at.offset_to(to);
        let hop = Hop {
            kind: if crowned { Kind::King } else { kind },
            across: files.abs(),
            ahead: ranks * board.turn.sign() as i8,
            own_between: (between & board.own).count_ones(),
            foes_between: (between & board.foe).count_ones(),
        };
        with_variant!(self.rules(), V => V::refuse(&hop))
    }
}

/// The number of squares with which both `route` and `path` begin.
fn shared_squares(route: &Move, path: &[Square]) -> usize {
    route.route().iter().zip(path).take_while(|(legal, tried)| legal == tried).count()
}
