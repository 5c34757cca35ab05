//! A move with its route.

use super::board::{Board, Ply};
use super::notation::Notation;
use super::sinks::CaptureSink;
use super::square::Square;
use super::variant::Variant;
use std::fmt;

/// The most pieces that a side has in any game, and so the most that one move can capture.
const MOST_VICTIMS: usize = 20;
/// A route holds the start, and a landing for each victim.
const LONGEST_ROUTE: usize = 1 + MOST_VICTIMS;
/// A list with room for this many moves seldom has to grow.
pub(super) const USUAL_MOVES: usize = 32;

/// A legal move of some position.
///
/// Routes with the same start, end and victims are one move, and compare equal.
/// It is displayed with its whole route, as its game writes that: `c3-d4`, `e3:c5:a7`, `28x19x10`.
#[derive(Clone, Copy)]
pub struct Move {
    taken: u64,
    route: [Square; LONGEST_ROUTE],
    /// How many squares of `route` are in use.
    len: u8,
    promotes: bool,
    /// Its board says which squares the bits of `taken` stand for.
    notation: Notation,
}

impl Move {
    /// The move that plays `ply` by way of the squares with the indices `landings`.
    pub(super) fn new(notation: Notation, ply: Ply, landings: &[u8]) -> Self {
        let geometry = notation.geometry();
        let mut route = [geometry.square_at(ply.from); LONGEST_ROUTE];
        for (square, &index) in route[1..].iter_mut().zip(landings) {
            *square = geometry.square_at(index);
        }
        Self { taken: ply.taken, route, len: landings.len() as u8 + 1, promotes: ply.promotes, notation }
    }

    /// Where the piece starts.
    pub fn from(&self) -> Square {
        self.route[0]
    }

    /// Where the piece ends.
    pub fn to(&self) -> Square {
        self.route[usize::from(self.len) - 1]
    }

    /// The start, then every landing square.
    pub fn route(&self) -> &[Square] {
        &self.route[..usize::from(self.len)]
    }

    /// The squares of the captured pieces, in the order in which they are jumped.
    pub fn victims(&self) -> impl Iterator<Item = Square> + '_ {
        let passed_over = self.route().windows(2).flat_map(|hop| hop[0].between(hop[1]));
        passed_over.filter(|&square| self.notation.geometry().bit_of(square) & self.taken != 0)
    }

    /// Whether it captures anything.
    pub fn is_capture(&self) -> bool {
        self.taken != 0
    }

    /// Whether the piece is promoted.
    pub fn promotes(&self) -> bool {
        self.promotes
    }

    /// The move without its route.
    pub(crate) fn ply(&self) -> Ply {
        let geometry = self.notation.geometry();
        let from = geometry.index_of(self.from());
        let to = geometry.index_of(self.to());
        Ply { taken: self.taken, from, to, promotes: self.promotes }
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.notation.geometry() == other.notation.geometry() && self.ply() == other.ply()
    }
}

impl Eq for Move {}

impl std::hash::Hash for Move {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.ply().hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notation.route(self.route(), self.is_capture()).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Every route of every legal move, captures first. The first route of a move is the one that is written.
pub(super) fn routes<V: Variant>(board: &Board) -> Vec<Move> {
    const { assert!(V::LAYOUT.pieces_per_side as usize <= MOST_VICTIMS, "a route might not fit into a move") };
    let mut list = RouteList::new(V::NOTATION);
    V::captures(board, &mut list);
    let mut routes = list.routes;
    // People see this order, so it does not follow the generator's short cuts.
    routes.sort_by_key(Move::from);
    if routes.is_empty() || !V::MUST_CAPTURE {
        let mut steps: Vec<Ply> = Vec::with_capacity(USUAL_MOVES);
        V::steps(board, &mut steps);
        routes.extend(steps.iter().map(|&ply| Move::new(V::NOTATION, ply, &[ply.to])));
    }
    routes
}

/// Every route of every capture that would be legal if the side were free to take fewer pieces than it can.
pub(super) fn routes_of_any_length<V: Variant>(board: &Board) -> Vec<Move> {
    let mut list = RouteList::new(V::NOTATION);
    V::captures_of_any_length(board, &mut list);
    list.routes
}

/// Keeps the first route of each move.
pub(super) fn first_routes(routes: Vec<Move>) -> Vec<Move> {
    let mut moves = Vec::new();
    for route in routes {
        // A step or a single jump has only one route, so it needs no search.
        let is_one_hop = route.route().len() == 2;
        if is_one_hop || !moves.contains(&route) {
            moves.push(route);
        }
    }
    moves
}

/// Collects every route that the generator walks.
struct RouteList {
    notation: Notation,
    /// The route that is being walked is the first `depth` of these.
    landings: [u8; MOST_VICTIMS],
    depth: usize,
    routes: Vec<Move>,
}

impl RouteList {
    fn new(notation: Notation) -> Self {
        Self { notation, landings: [0; MOST_VICTIMS], depth: 0, routes: Vec::new() }
    }
}

impl CaptureSink for RouteList {
    fn land(&mut self, square: u8) {
        self.landings[self.depth] = square;
        self.depth += 1;
    }

    fn retreat(&mut self) {
        self.depth -= 1;
    }

    fn finish(&mut self, ply: Ply) {
        self.routes.push(Move::new(self.notation, ply, &self.landings[..self.depth]));
    }
}
