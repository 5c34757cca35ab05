//! Checks a composition: whether the side to move wins, and whether it has another way at any point of the solution.

use super::choice::other_moves;
use super::lookout::Lookout;
use super::standing::Standing;
use super::trail::Trail;
use crate::engine::{Limits, Line, Score};
use crate::format::numbered;
use crate::rules::{History, Move, Position};
use std::time::{Duration, Instant};

/// One part in this many of the time goes to finding the solution, and the rest to second solutions.
const PARTS_FOR_SOLUTION: u32 = 3;
/// In plies. No composition is longer.
const LONGEST: usize = 100;

/// The result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win,
    Loss,
    Draw,
}

/// Another move that wins too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dual {
    /// The place in the solution of the move that it can stand for.
    pub place: usize,
    /// The move, and how the win goes on after it.
    pub line: Vec<Move>,
    pub is_proved: bool,
}

/// What a check has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Composition {
    /// `None` if neither side is winning, and no draw is proved.
    pub value: Option<Value>,
    /// By the tables, the rules or a complete search.
    pub is_proved: bool,
    /// For the side to move.
    pub score: Score,
    /// Best play. A proved win is followed to the end of the game.
    pub line: Vec<Move>,
    /// They are looked for only in a win.
    pub duals: Vec<Dual>,
}

impl Composition {
    /// Takes at most about that `time`.
    pub fn check(lookout: &mut Lookout, start: &History, time: Duration) -> Self {
        let began = Instant::now();
        let position = start.position();
        if let Some(winner) = position.winner() {
            let value = if winner == position.turn() { Value::Win } else { Value::Loss };
            let score = Score::without_moves(position.rules());
            return Self { value: Some(value), is_proved: true, score, ..Self::default() };
        }
        if lookout.is_proved_draw(start) {
            return Self { value: Some(Value::Draw), is_proved: true, ..Self::default() };
        }
        let analysis = lookout.analyse(start, &Limits::default().time(time / PARTS_FOR_SOLUTION));
        let Some(best) = analysis.lines.first() else { return Self::default() };
        let value = match Standing::of(best.score, position.rules()) {
            Standing::Won => Some(Value::Win),
            Standing::Lost => Some(Value::Loss),
            _ => None,
        };
        let is_proved = best.score.win_in().is_some();
        let mut trail = Trail::along(start, best);
        if is_proved {
            lookout.play_on(&mut trail, LONGEST);
        }
        let line = trail.moves().to_vec();
        let mut duals = Vec::new();
        if value == Some(Value::Win) {
            duals = find_duals(lookout, start, &line, time.saturating_sub(began.elapsed()));
        }
        Self { value, is_proved, score: best.score, line, duals }
    }

    /// The move of `dual` with its number, as in `3… d6-c5`. The solution begins in `start`, with move 1.
    pub fn name_of(&self, dual: &Dual, start: &Position, is_short: bool) -> String {
        let before = Trail::new(&History::new(*start), &self.line[..dual.place]);
        // The solver moves once in each numbered move, whichever side it has.
        numbered(&dual.line[..1], *before.at(dual.place), 1 + dual.place / 2, is_short).concat()
    }

    /// The duals that a composer would count. Where the last capture of a proved win lands does not matter.
    pub fn second_solutions(&self) -> impl Iterator<Item = &Dual> {
        self.duals.iter().filter(|dual| {
            let (solution, other) = (self.line[dual.place], dual.line[0]);
            let is_last = self.is_proved && dual.place + 1 == self.line.len() && dual.line.len() == 1;
            let takes_the_same = solution.is_capture() && solution.victims().eq(other.victims());
            !(is_last && takes_the_same && solution.from() == other.from())
        })
    }
}

/// Each of the winner's turns gets an even share of the time that is left.
fn find_duals(lookout: &mut Lookout, start: &History, line: &[Move], time: Duration) -> Vec<Dual> {
    let began = Instant::now();
    let mut duals = Vec::new();
    for place in (0..line.len()).step_by(2) {
        let turns_left = (line.len() - place).div_ceil(2) as u32;
        let share = time.saturating_sub(began.elapsed()) / turns_left;
        let before = Trail::new(start, &line[..place]);
        for other in other_wins(lookout, before.end(), line[place], share) {
            let line = Trail::along(before.end(), &other).moves().to_vec();
            duals.push(Dual { place, line, is_proved: other.score.win_in().is_some() });
        }
    }
    duals
}

/// Most turns have none, so the best of the others is looked at first, and all of them only if that wins.
fn other_wins(lookout: &mut Lookout, before: &History, solution: Move, time: Duration) -> Vec<Line> {
    let others = other_moves(before.position(), Some(solution));
    let wins = |line: &Line| Standing::of(line.score, before.position().rules()) == Standing::Won;
    let limits = Limits::default().time(time / 2);
    let Some(best) = lookout.best_among(before, &others, &limits).filter(wins) else { return Vec::new() };
    let rest: Vec<_> = others.into_iter().filter(|mv| *mv != best.moves[0]).collect();
    let mut found = vec![best];
    if !rest.is_empty() {
        found.extend(lookout.analyse(before, &limits.among(&rest).lines(rest.len())).lines.into_iter().filter(wins));
    }
    found
}
