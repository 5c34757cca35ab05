//! What a text says of a move, and the legal moves that fit it.

use super::MoveError;
use crate::rules::geometry::Geometry;
use crate::rules::{Move, Position, Refusal, Square};

/// The start, and a landing for each of at most twenty victims.
const MOST_PLACES: usize = 21;

/// A square of which the file, the rank or both may be unknown.
///
/// Every token has room for a whole route, so it is packed into a byte: the file, then the rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(u8);

impl Place {
    const UNKNOWN: u8 = 0xF;
    pub const ANY: Self = Self(Self::UNKNOWN << 4 | Self::UNKNOWN);

    pub fn new(file: Option<u8>, rank: Option<u8>) -> Self {
        Self(file.unwrap_or(Self::UNKNOWN) << 4 | rank.unwrap_or(Self::UNKNOWN))
    }

    fn file(self) -> u8 {
        self.0 >> 4
    }

    fn rank(self) -> u8 {
        self.0 & 0xF
    }

    /// The square, if both its file and its rank are known.
    pub fn square(self) -> Option<Square> {
        Geometry::Ten.square(self.file(), self.rank())
    }

    /// Whether `square` agrees with what is known.
    fn holds(self, square: Square) -> bool {
        (self.file() == square.file() || self.file() == Self::UNKNOWN)
            && (self.rank() == square.rank() || self.rank() == Self::UNKNOWN)
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        Self::new(Some(square.file()), Some(square.rank()))
    }
}

/// Where a move starts, and some of the squares on which it lands, the last among them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    places: [Place; MOST_PLACES],
    len: u8,
    pub capture_sign: bool,
}

impl Spelling {
    /// Adds the next square of the route. `None` if no move is so long.
    pub fn push(&mut self, place: Place) -> Option<()> {
        *self.places.get_mut(usize::from(self.len))? = place;
        self.len += 1;
        Some(())
    }

    pub fn places(&self) -> &[Place] {
        &self.places[..usize::from(self.len)]
    }

    /// The one legal move that fits. A whole route means its own move, whatever else it may fit.
    pub fn read(&self, position: &Position) -> Result<Move, MoveError> {
        if let [from, to] = *self.places()
            && !self.capture_sign
            && let Some(to) = to.square()
            && let Some(step) = position.only_step(|square| from.holds(square), to)
        {
            return Ok(step);
        }
        let routes = position.routes();
        // The first route of a move is the one that is written.
        let written = |route: &Move| routes.iter().find(|&other| other == route).copied().unwrap_or(*route);
        if let Some(exact) = routes.iter().find(|mv| self.is_whole_route(mv)) {
            return Ok(written(exact));
        }
        if let [only] = routes[..]
            && self.fits(&only)
        {
            return Ok(only);
        }
        let mut fitting: Vec<Move> = Vec::new();
        for route in routes.iter().filter(|mv| self.fits(mv)) {
            if !fitting.contains(route) {
                fitting.push(written(route));
            }
        }
        match fitting[..] {
            [] => Err(self.refusal(position)),
            [only] => Ok(only),
            _ => Err(MoveError::Ambiguous(fitting)),
        }
    }

    fn is_whole_route(&self, mv: &Move) -> bool {
        mv.route().iter().map(|&square| Place::from(square)).eq(self.places().iter().copied())
    }

    /// Whether the ends agree, and any squares between them lie on the route in that order.
    fn fits(&self, mv: &Move) -> bool {
        let Some((start, landings)) = self.places().split_first() else { return false };
        let mut route = mv.route()[1..].iter();
        start.holds(mv.from())
            && (mv.is_capture() || !self.capture_sign)
            && landings.last().is_some_and(|last| last.holds(mv.to()))
            && landings.iter().all(|landing| route.any(|&square| landing.holds(square)))
    }

    /// Why no legal move fits.
    fn refusal(&self, position: &Position) -> MoveError {
        let refusal = self.path(position).and_then(|path| position.refusal(&path));
        match refusal {
            // With a file alone, it is the guess of the piece that is off the diagonal, and not the user's move.
            Some(Refusal::NotDiagonal) if self.places()[0].square().is_none() => MoveError::NoSuchMove,
            Some(refusal) => MoveError::Illegal(refusal),
            None => MoveError::NoSuchMove,
        }
    }

    /// The squares that were most likely meant. A file alone stands for the mover's nearest piece on it.
    fn path(&self, position: &Position) -> Option<Vec<Square>> {
        let (start, landings) = self.places().split_first()?;
        let mut path: Vec<Square> = landings.iter().map(|place| place.square()).collect::<Option<_>>()?;
        let first_rank = path.first()?.rank();
        let nearest = || {
            let own = position.pieces().filter(|(_, piece)| piece.side == position.turn());
            let on_file = own.map(|(square, _)| square).filter(|square| square.file() == start.file());
            on_file.min_by_key(|square| square.rank().abs_diff(first_rank))
        };
        path.insert(0, start.square().or_else(nearest)?);
        Some(path)
    }
}
