//! The questions that the coach puts to the engine.

use super::choice::{Choice, line_through, other_moves};
use super::trail::Trail;
use crate::engine::tables::Verdict;
use crate::engine::{Analysis, Engine, Limits, Line, Stop};
use crate::rules::{End, History, Move};

/// The size of each search that plays a line on by several moves.
const PLAYING_ON_NODES: u64 = 40_000;
/// The size of each search that plays a line on by one move.
const STEPPING_NODES: u64 = 14_000;
/// The size of each search that checks whether a gain would have come anyway.
const CHECKING_NODES: u64 = 100_000;
/// No more of the best replies to a move are followed. Each gets as many nodes as a check.
const MOST_REPLIES: usize = 3;
/// In hundredths of a man. A reply that is no more than this worse than the best might as well be played.
const AS_GOOD: i32 = 10;

/// An engine at the coach's service, with the flag that stops its searches.
pub struct Lookout<'a> {
    pub engine: &'a mut Engine,
    pub stop: &'a Stop,
}

impl Lookout<'_> {
    pub(super) fn analyse(&mut self, history: &History, limits: &Limits) -> Analysis {
        self.engine.analyse_with(history, &limits.clone().thorough(), self.stop, &mut |_| {})
    }

    /// The best line that begins with one of `moves`. `None` if there are none.
    pub(super) fn best_among(&mut self, history: &History, moves: &[Move], limits: &Limits) -> Option<Line> {
        if moves.is_empty() {
            return None;
        }
        self.analyse(history, &limits.clone().among(moves)).lines.into_iter().next()
    }

    /// Searches `played`, and then the other moves, within `limits` each.
    pub(super) fn weigh(&mut self, before: &History, played: Move, limits: &Limits) -> Choice {
        let others = other_moves(before.position(), Some(played));
        Choice { played: self.line_of(before, played, limits), other: self.best_among(before, &others, limits) }
    }

    /// The best line that begins with `mv`.
    pub(super) fn line_of(&mut self, before: &History, mv: Move, limits: &Limits) -> Line {
        let mut after = before.clone();
        after.advance(&mv);
        let reply = match after.end() {
            Some(_) => None,
            None => self.analyse(&after, limits).lines.into_iter().next(),
        };
        line_through(before.position().rules(), mv, after.end(), reply.as_ref())
    }

    /// Adds good moves for both sides until `trail` is that long, or the game is over.
    pub(super) fn play_on(&mut self, trail: &mut Trail, plies: usize) {
        while trail.plies() < plies && !trail.is_over() && !self.stop.is_raised() {
            let analysis = self.analyse(trail.end(), &Limits::default().nodes(PLAYING_ON_NODES));
            let Some(line) = analysis.lines.first() else { return };
            trail.follow(line);
        }
    }

    /// `trail` with the line of its best next move, and again with that of each move that is about as good.
    pub(super) fn with_best_replies(&mut self, trail: &Trail) -> Vec<Trail> {
        let limits = Limits::default().nodes(CHECKING_NODES * MOST_REPLIES as u64).lines(MOST_REPLIES);
        let analysis = self.analyse(trail.end(), &limits);
        let least_score = analysis.score().hundredths() - AS_GOOD;
        let mut trails = Vec::new();
        for line in analysis.lines.iter().filter(|line| line.score.hundredths() >= least_score) {
            let mut longer = trail.clone();
            longer.follow(line);
            trails.push(longer);
        }
        trails
    }

    /// As [`play_on`](Self::play_on), with a search for each move.
    pub(super) fn step_on(&mut self, trail: &mut Trail, plies: usize) {
        self.step_on_with(trail, plies, STEPPING_NODES);
    }

    /// As [`step_on`](Self::step_on), with stronger play, and on to the end of any captures.
    pub(super) fn step_on_carefully(&mut self, trail: &mut Trail, plies: usize) {
        for quiet_at in plies.. {
            self.step_on_with(trail, quiet_at + 1, CHECKING_NODES);
            if trail.plies() <= quiet_at || trail.is_quiet(quiet_at) {
                return;
            }
        }
    }

    fn step_on_with(&mut self, trail: &mut Trail, plies: usize, nodes: u64) {
        while trail.plies() < plies && !trail.is_over() && !self.stop.is_raised() {
            let moves = trail.end().position().legal_moves();
            let next = if moves.len() > 1 {
                self.analyse(trail.end(), &Limits::default().nodes(nodes)).best_move()
            } else {
                moves.first().copied()
            };
            trail.extend(next.as_slice());
        }
    }

    /// Whether the rules or the tables say that the position is a draw.
    pub(super) fn is_proved_draw(&self, history: &History) -> bool {
        match history.end() {
            Some(end) => end != End::NoMoves,
            None => self.engine.tables().and_then(|tables| tables.verdict(history.position())) == Some(Verdict::Draw),
        }
    }
}
