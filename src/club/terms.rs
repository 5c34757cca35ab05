//! What was agreed before a game: its opening, any odds, and whether it is serious or part of a micro-match.
//!
//! They are kept in the game's tags, so they go wherever the game goes.

use super::ballots::Ballot;
use super::openings::Opening;
use crate::game::{Game, Outcome, Tree};
use crate::rules::{Position, Rules, Setup, Side};

const BALLOT: &str = "Ballot";
const OPENING: &str = "ShashkiOpening";
const ODDS: &str = "ShashkiOdds";
const SERIOUS: &str = "ShashkiSerious";
const MICRO_MATCH: &str = "ShashkiMicroMatch";

/// The terms of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub given: Option<Given>,
    pub odds: Option<Odds>,
    /// There is no hint, engine or take-back until it is over.
    pub is_serious: bool,
    pub micro_match: Option<Leg>,
}

/// An opening that the players do not choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    Ballot(&'static Ballot),
    Opening(Opening),
}

/// What the stronger player gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub giver: Side,
    /// The men that are taken off the giver's back row.
    pub men: u8,
    /// The giver has one part in this many of the time.
    pub time_parts: u8,
}

/// Which game of a micro-match it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    First,
    /// With the winner of the first game, by the side that they have now.
    Second(Option<Side>),
}

impl Odds {
    pub const MOST_MEN: u8 = 4;

    fn read(text: &str) -> Option<Self> {
        let [giver, men, time_parts] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Self { giver: read_side(giver)?, men: men.parse().ok()?, time_parts: time_parts.parse().ok()? })
    }

    fn start(self, rules: Rules) -> Position {
        let usual = Position::start(rules);
        let mut givers: Vec<_> = usual.pieces().filter(|(_, piece)| piece.side == self.giver).collect();
        if self.giver == Side::Black {
            givers.reverse();
        }
        let mut setup = Setup::from(&usual);
        for (square, _) in givers.into_iter().take(self.men.min(Self::MOST_MEN).into()) {
            setup.set(square, None);
        }
        setup.validate(rules).unwrap_or(usual)
    }
}

fn side_name(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}

fn read_side(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| side_name(side) == name)
}

impl Given {
    fn of(game: &Game) -> Option<Self> {
        if game.rules().game() != Rules::Russian {
            return None;
        }
        if let Some((table, number)) = game.tag(BALLOT).and_then(|text| text.split_once(' ')) {
            return Ballot::find(table, number).map(Self::Ballot);
        }
        Opening::from_id(game.tag(OPENING)?).map(Self::Opening)
    }

    fn tree(self, rules: Rules) -> Tree {
        match self {
            Self::Ballot(ballot) => ballot.tree(rules),
            Self::Opening(opening) => {
                let mut tree = Tree::new(Position::start(rules));
                for mv in opening.moves() {
                    tree.push(mv);
                }
                tree
            }
        }
    }
}

impl Leg {
    fn read(text: &str) -> Option<Self> {
        match text.split_once(' ') {
            None if text == "1" => Some(Self::First),
            Some(("2", winner)) => Some(Self::Second(read_side(winner))),
            _ => None,
        }
    }

    fn write(self) -> String {
        match self {
            Self::First => "1".to_owned(),
            Self::Second(winner) => format!("2 {}", winner.map_or("drawn", side_name)),
        }
    }
}

impl Terms {
    pub fn of(game: &Game) -> Self {
        Self {
            given: Given::of(game),
            odds: game.tag(ODDS).and_then(Odds::read),
            is_serious: Self::are_serious(game),
            micro_match: game.tag(MICRO_MATCH).and_then(Leg::read),
        }
    }

    pub fn are_serious(game: &Game) -> bool {
        game.tag(SERIOUS).is_some()
    }

    /// Whether a tag holds one of the terms, and not something that a person wrote.
    pub fn is_own_tag(name: &str) -> bool {
        [OPENING, ODDS, SERIOUS, MICRO_MATCH].contains(&name)
    }

    /// Begins `game` on these terms. Men are given as odds only where no opening is.
    pub fn impose_on(self, game: &mut Game) {
        let rules = game.rules();
        match self.given {
            Some(Given::Ballot(ballot)) => game.set_tag(BALLOT, Some(format!("{} {}", ballot.table, ballot.number))),
            Some(Given::Opening(opening)) => game.set_tag(OPENING, Some(opening.id().to_owned())),
            None => {}
        }
        if let Some(given) = self.given {
            game.tree = given.tree(rules);
        }
        if let Some(odds) = self.odds {
            if self.given.is_none() && odds.men > 0 {
                game.tree = Tree::new(odds.start(rules));
            }
            if let Some(clocks) = &mut game.clocks {
                clocks.set_left(odds.giver, clocks.base() / odds.time_parts.max(1).into());
            }
            game.set_tag(ODDS, Some(format!("{} {} {}", side_name(odds.giver), odds.men, odds.time_parts)));
        }
        game.set_tag(SERIOUS, self.is_serious.then(|| "yes".to_owned()));
        game.set_tag(MICRO_MATCH, self.micro_match.map(Leg::write));
    }

    /// The terms of the next game, with colours changed. A micro-match that is over is followed by another.
    pub fn for_rematch(self, outcome: Option<Outcome>, rng: &mut fastrand::Rng) -> Self {
        let mut next = self;
        next.odds = self.odds.map(|odds| Odds { giver: odds.giver.other(), ..odds });
        match self.micro_match {
            Some(Leg::First) => {
                let winner = outcome.and_then(|outcome| outcome.winner);
                next.micro_match = Some(Leg::Second(winner.map(Side::other)));
            }
            Some(Leg::Second(_)) => {
                next.micro_match = Some(Leg::First);
                if let Some(Given::Ballot(ballot)) = self.given {
                    next.given = Ballot::draw(ballot.table, rng).map(Given::Ballot);
                }
            }
            None => {}
        }
        next
    }
}
