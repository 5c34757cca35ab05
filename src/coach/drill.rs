//! Endgame drills against the tables, from a fresh position each time.

use crate::engine::tables::{Tables, Value};
use crate::rules::{End, History, Kind, Move, Piece, Position, Rules, Setup, Side};
use fastrand::Rng;

/// A draw of men is held once this many plies have been played safely.
const HOLD_FOR: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    ThreeKings,
    MainRoad,
    WinWithMen,
    HoldWithMen,
    SukkahHunt,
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
    pub const ALL: [Self; 5] =
        [Self::WinWithMen, Self::HoldWithMen, Self::MainRoad, Self::ThreeKings, Self::SukkahHunt];

    pub fn name(self) -> &'static str {
        ["three-kings", "main-road", "win-with-men", "hold-with-men", "sukkah-hunt"][self as usize]
    }

    pub fn rules(self) -> Rules {
        if self == Self::SukkahHunt { Rules::Sukkah } else { Rules::Russian }
    }

    pub fn is_for_a_win(self) -> bool {
        !matches!(self, Self::MainRoad | Self::HoldWithMen)
    }

    /// The pieces of the solver, who is White, and of the other side.
    fn material(self, rng: &mut Rng) -> [&'static [Kind]; 2] {
        use Kind::{King, Man, Queen};
        match self {
            Self::ThreeKings => [&[King; 3], &[King]],
            Self::MainRoad => [&[King], &[King; 3]],
            Self::WinWithMen => [&[Man; 2], if rng.bool() { &[Man; 2] } else { &[Man] }],
            Self::HoldWithMen => [if rng.bool() { &[Man; 2] } else { &[Man] }, &[Man; 2]],
            Self::SukkahHunt => [if rng.bool() { &[King; 2] } else { &[King, Queen] }, &[Man]],
        }
    }

    /// A position with the drill's result, in which some move would throw that away.
    /// `None` if the tables don't cover it.
    pub fn position(self, tables: &Tables, rng: &mut Rng) -> Option<Position> {
        let squares: Vec<_> = self.rules().squares().collect();
        loop {
            let (mut setup, material) = (Setup::default(), self.material(rng));
            for (side, kind) in
                Side::BOTH.into_iter().flat_map(|side| material[side.index()].iter().map(move |&kind| (side, kind)))
            {
                let free =
                    squares.iter().filter(|&&at| self.rules().uses_square(side, at) && setup.piece_at(at).is_none());
                let square = *rng.choice(free.collect::<Vec<_>>())?;
                setup.set(square, Some(Piece { side, kind }));
            }
            let Ok(position) = setup.validate(self.rules()) else { continue };
            let fits = match tables.probe(&position)? {
                Value::Win(plies) if self == Self::ThreeKings => (11..=21).contains(&plies),
                Value::Win(plies) => self.is_for_a_win() && (7..=21).contains(&plies),
                Value::Draw if self == Self::MainRoad => {
                    position.pieces().all(|(at, piece)| (at.file() == at.rank()) == (piece.side == Side::White))
                }
                Value::Draw => !self.is_for_a_win(),
                Value::Loss(_) => false,
            };
            let (history, moves) = (History::new(position), position.legal_moves());
            let quiet = moves.iter().chain(&position.passed().legal_moves()).all(|mv| !mv.is_capture());
            if fits && quiet && moves.iter().any(|mv| self.slip(tables, &history, mv).is_some()) {
                return Some(position);
            }
        }
    }

    /// What the solver's move `mv` spoils, if anything.
    pub fn slip(self, tables: &Tables, history: &History, mv: &Move) -> Option<Slip> {
        let mut after = history.clone();
        after.advance(mv);
        let value = tables.probe(after.position())?;
        let end = after.end().or_else(|| Some(tables.best_line(&after)?.1));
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
        let best = moves.first()?.1;
        moves.retain(|(_, value)| *value == best);
        rng.shuffle(&mut moves);
        let danger = |mv: &Move| {
            let answers = tables.moves(&position.after(mv)).unwrap_or_default();
            let losing = answers.iter().filter(|(_, value)| value.merit() < 0).count();
            let gives_a_piece = answers.iter().any(|(answer, value)| answer.is_capture() && value.merit() >= 0);
            (!gives_a_piece, 4 * losing / answers.len().max(1))
        };
        moves.into_iter().map(|(mv, _)| mv).max_by_key(danger)
    }
}
