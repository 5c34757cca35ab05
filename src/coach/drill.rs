//! Endgame drills against the tables, from a fresh position each time.

use crate::engine::tables::{Tables, Value};
use crate::rules::{End, History, Kind, Move, Piece, Position, Rules, Setup, Side, Square};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// A draw of men is held once this many plies have been played safely.
const HOLD_FOR: usize = 20;
/// The length of a drill's win, in plies: long enough to teach, and short enough to finish.
const WIN_PLIES: RangeInclusive<u16> = 7..=21;
/// Three kings start further from their win, so that the formation still has to be built.
const THREE_KINGS_PLIES: RangeInclusive<u16> = 11..=21;
/// Replies are compared by their share of losing answers in this many grades, so that several tie and play varies.
const DANGER_GRADES: usize = 4;

/// A kind of ending to practise. The solver plays White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// Catch a lone king with three.
    ThreeKings,
    /// Hold the draw with a lone king on the long diagonal.
    MainRoad,
    WinWithMen,
    HoldWithMen,
    /// Catch the last man in Sukkah.
    SukkahHunt,
}

/// The pieces that a drill starts with.
struct Material {
    solver: &'static [Kind],
    opponent: &'static [Kind],
}

/// How hard a reply makes it for the solver. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Danger {
    /// The solver has no safe capture in answer.
    keeps_pieces: bool,
    /// The share of the solver's answers that lose, out of [`DANGER_GRADES`].
    losing_share: usize,
}

impl Danger {
    /// The danger for the solver, who is to move in `position`.
    fn of(tables: &Tables, position: &Position) -> Self {
        let answers = tables.moves(position).unwrap_or_default();
        let mut keeps_pieces = true;
        let mut losing = 0;
        for (answer, value) in &answers {
            if matches!(value, Value::Loss(_)) {
                losing += 1;
            } else if answer.is_capture() {
                keeps_pieces = false;
            }
        }
        Self { keeps_pieces, losing_share: DANGER_GRADES * losing / answers.len().max(1) }
    }
}

/// How a move throws the result away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The win is gone; this reply draws.
    Draws(Option<Move>),
    /// The other side now wins in that many moves, beginning with this one.
    Loses(u16, Option<Move>),
    /// The win would take that many moves more, and this draw comes first.
    TooSlow(u16, End),
}

impl Drill {
    /// Every drill, the easiest first.
    pub const ALL: [Self; 5] =
        [Self::WinWithMen, Self::HoldWithMen, Self::MainRoad, Self::ThreeKings, Self::SukkahHunt];

    /// Its name in players' progress and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::ThreeKings => "three-kings",
            Self::MainRoad => "main-road",
            Self::WinWithMen => "win-with-men",
            Self::HoldWithMen => "hold-with-men",
            Self::SukkahHunt => "sukkah-hunt",
        }
    }

    pub fn rules(self) -> Rules {
        if self == Self::SukkahHunt { Rules::Sukkah } else { Rules::Russian }
    }

    /// Whether the solver must win, and not only hold the draw.
    pub fn is_for_a_win(self) -> bool {
        !matches!(self, Self::MainRoad | Self::HoldWithMen)
    }

    /// Picks the pieces for one position.
    fn material(self, rng: &mut Rng) -> Material {
        use Kind::{King, Man, Queen};
        let mut either = |first: &'static [Kind], second: &'static [Kind]| if rng.bool() { first } else { second };
        match self {
            Self::ThreeKings => Material { solver: &[King; 3], opponent: &[King] },
            Self::MainRoad => Material { solver: &[King], opponent: &[King; 3] },
            Self::WinWithMen => Material { solver: &[Man; 2], opponent: either(&[Man; 2], &[Man]) },
            Self::HoldWithMen => Material { solver: either(&[Man; 2], &[Man]), opponent: &[Man; 2] },
            Self::SukkahHunt => Material { solver: either(&[King; 2], &[King, Queen]), opponent: &[Man] },
        }
    }

    /// A position with the drill's result, in which some move would throw that away.
    /// `None` if the tables don't cover it.
    pub fn position(self, tables: &Tables, rng: &mut Rng) -> Option<Position> {
        loop {
            let setup = self.random_setup(rng)?;
            let Ok(position) = setup.validate(self.rules()) else { continue };
            if !self.fits(&position, tables.probe(&position)?) {
                continue;
            }
            let history = History::new(position);
            let moves = position.legal_moves();
            let is_quiet = moves.iter().chain(&position.passed().legal_moves()).all(|mv| !mv.is_capture());
            if is_quiet && moves.iter().any(|mv| self.slip(tables, &history, mv).is_some()) {
                return Some(position);
            }
        }
    }

    /// Puts the drill's pieces on random squares.
    fn random_setup(self, rng: &mut Rng) -> Option<Setup> {
        let rules = self.rules();
        let material = self.material(rng);
        let mut setup = Setup::default();
        for side in Side::BOTH {
            let kinds = if side == Side::White { material.solver } else { material.opponent };
            for &kind in kinds {
                let is_free = |&at: &Square| rules.uses_square(side, at) && setup.piece_at(at).is_none();
                let free: Vec<_> = rules.squares().filter(is_free).collect();
                setup.set(rng.choice(free)?, Some(Piece { side, kind }));
            }
        }
        Some(setup)
    }

    /// Whether a position that has this `value` in the tables sets the drill's task.
    fn fits(self, position: &Position, value: Value) -> bool {
        match value {
            Value::Win(plies) if self == Self::ThreeKings => THREE_KINGS_PLIES.contains(&plies),
            Value::Win(plies) => self.is_for_a_win() && WIN_PLIES.contains(&plies),
            Value::Draw if self == Self::MainRoad => position.pieces().all(|(at, piece)| {
                // The solver's king is on the main road, and no other piece is.
                let is_on_main_road = at.file() == at.rank();
                is_on_main_road == (piece.side == Side::White)
            }),
            Value::Draw => !self.is_for_a_win(),
            Value::Loss(_) => false,
        }
    }

    /// What the solver's move `mv` spoils, if anything.
    pub fn slip(self, tables: &Tables, history: &History, mv: &Move) -> Option<Slip> {
        let mut after = history.clone();
        after.advance(mv);
        let value = tables.probe(after.position())?;
        let end = after.end().or_else(|| tables.best_line(&after).map(|(_, end)| end));
        let reply = || tables.moves(after.position())?.first().map(|&(reply, _)| reply);
        match (value, end) {
            (Value::Win(plies), Some(End::NoMoves)) => Some(Slip::Loses(plies.div_ceil(2), reply())),
            _ if !self.is_for_a_win() => None,
            (Value::Loss(_), Some(End::NoMoves)) => None,
            (Value::Loss(plies), Some(end)) => Some(Slip::TooSlow(plies / 2, end)),
            _ => Some(Slip::Draws(reply())),
        }
    }

    /// Whether the solver, who has made no slip in `plies`, has done what was asked.
    pub fn is_done(self, history: &History, plies: usize) -> bool {
        history.end().is_some() || (self == Self::HoldWithMen && plies >= HOLD_FOR)
    }

    /// The longest defence; or, where the draw is safe, the move that leaves most ways to go wrong.
    pub fn reply(tables: &Tables, position: &Position, rng: &mut Rng) -> Option<Move> {
        let mut moves = tables.moves(position)?;
        let &(_, best) = moves.first()?;
        moves.retain(|(_, value)| *value == best);
        rng.shuffle(&mut moves);
        moves.into_iter().map(|(mv, _)| mv).max_by_key(|mv| Danger::of(tables, &position.after(mv)))
    }
}
