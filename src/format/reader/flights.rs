//! A flying start that is written as moves: `1. a1-a5 a7-h4`.

use super::form::{Form, MoveText};
use super::token::{Kind, Token, quoted};
use crate::format::letters::latin;
use crate::format::{Doubt, Warning};
use crate::rules::{Position, Rules, Setup, Side, Square};

/// A man is lifted from one square and put on another.
#[derive(Clone, Copy)]
struct Flight {
    from: Square,
    to: Square,
}

impl Flight {
    /// `None` unless the text plainly names two squares, with no capture.
    fn of(mv: &MoveText) -> Option<Self> {
        let [from, to] = mv.spelling.places() else { return None };
        if mv.form != Form::Whole || mv.repaired || mv.spelling.capture_sign {
            return None;
        }
        Some(Self { from: from.square()?, to: to.square()? })
    }

    /// Whether it is an ordinary move to the next square.
    fn is_step(self) -> bool {
        self.from.rank().abs_diff(self.to.rank()) == 1 && self.from.file().abs_diff(self.to.file()) == 1
    }
}

/// Takes a flying start, written as the first move of each side, out of `tokens`, and gives the position that it
/// sets up. One flight beside an ordinary move may be a misprint, so the text must then name a ballot.
pub fn take_flights(
    tokens: &mut [Token],
    rules: Rules,
    names_ballot: impl Fn() -> bool,
) -> Option<(Position, Warning)> {
    let first = tokens.iter().position(|token| token.number().is_some() || token.form() == Some(Form::Whole))?;
    let numbered = tokens[first].number();
    if numbered.is_some_and(|number| number.value != 1) {
        return None;
    }
    let is_dash = |token: &Token| token.text.starts_with(|c| latin(c) == '-');
    let mut end = first + usize::from(numbered.is_some());
    let mut flights = [None; 2];
    for flight in &mut flights {
        let dashes = tokens[end..].iter().enumerate().take_while(|(at, it)| is_dash(it) && (*at == 0 || !it.spaced));
        match (dashes.count(), tokens.get(end)?.kind) {
            (0, Kind::Move(mv)) => {
                *flight = Some(Flight::of(&mv)?);
                end += 1;
            }
            (0, _) => return None,
            (dashes, _) => end += dashes,
        }
    }
    let flown = flights.iter().flatten().filter(|flight| !flight.is_step()).count();
    if flown == 0 || (flown < flights.iter().flatten().count() && !names_ballot()) {
        return None;
    }
    // Both men are lifted before either is placed, for one may land where the other stood.
    let mut setup = Setup::from(&Position::start(rules));
    let mut lifted = Vec::new();
    for (side, flight) in Side::BOTH.into_iter().zip(flights) {
        if let Some(Flight { from, to }) = flight {
            let piece = setup.set(from, None)?;
            if piece.side != side {
                return None;
            }
            lifted.push((to, piece));
        }
    }
    for (to, piece) in lifted {
        if setup.set(to, Some(piece)).is_some() {
            return None;
        }
    }
    let position = setup.validate(rules).ok()?;
    let warning = Warning::at(tokens[first].line, Doubt::Flight(quoted(&tokens[first..end])));
    for token in &mut tokens[first..end] {
        token.erase();
    }
    Some((position, warning))
}
