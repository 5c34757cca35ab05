//! A line of play with every position along it.

use super::gain::Gain;
use super::material;
use crate::engine::Line;
use crate::rules::{History, Move, Position, Side, Square};

/// Moves from some point of a game, with the position before and after each.
#[derive(Clone, Debug)]
pub struct Trail {
    moves: Vec<Move>,
    /// One more than the moves.
    positions: Vec<Position>,
    end: History,
}

/// One move of a trail.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    /// The number of moves before it.
    pub ply: usize,
    pub before: &'a Position,
    pub mv: Move,
    pub after: &'a Position,
}

impl Trail {
    /// Plays `moves`, which must be legal, from `start`.
    pub fn new(start: &History, moves: &[Move]) -> Self {
        let mut trail = Self { moves: Vec::new(), positions: vec![*start.position()], end: start.clone() };
        trail.extend(moves);
        trail
    }

    /// One that [follows](Self::follow) `line` from `before`.
    pub fn along(before: &History, line: &Line) -> Self {
        Self::new(before, trusted(line))
    }

    /// Adds moves, and leaves out any that come after the end of the game.
    pub fn extend(&mut self, moves: &[Move]) {
        for mv in moves {
            if self.is_over() {
                return;
            }
            self.end.advance(mv);
            self.moves.push(*mv);
            self.positions.push(*self.end.position());
        }
    }

    /// Adds the part of `line` that was searched deeply enough to be shown.
    pub fn follow(&mut self, line: &Line) {
        self.extend(trusted(line));
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The game after the last move.
    pub fn end(&self) -> &History {
        &self.end
    }

    /// Whether its moves end the game. People play on past a draw, so a trail that only starts at one is not over.
    pub fn is_over(&self) -> bool {
        !self.moves.is_empty() && self.end.end().is_some()
    }

    /// The position after that many plies, or the last one.
    pub fn at(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.plies())]
    }

    /// The move at `ply`, with the positions around it.
    pub fn turn(&self, ply: usize) -> Option<Turn<'_>> {
        Some(Turn { ply, before: self.at(ply), mv: *self.moves.get(ply)?, after: self.at(ply + 1) })
    }

    /// Whether no capture is due or made there, so that the pieces can be counted.
    pub fn is_quiet(&self, ply: usize) -> bool {
        let position = self.at(ply);
        if position.must_capture() || self.moves.get(ply).is_some_and(Move::is_capture) {
            return false;
        }
        material::outlook(position, 0) <= material::lead(position, position.turn())
    }

    /// The first quiet place from `ply` on, or else the end.
    pub fn next_quiet(&self, ply: usize) -> usize {
        (ply..self.plies()).find(|&ply| self.is_quiet(ply)).unwrap_or(self.plies())
    }

    /// What the moves between two places do for `side`.
    pub fn gain(&self, from: usize, to: usize, side: Side) -> Gain {
        Gain::of(self.at(from), &self.moves[from.min(self.plies())..to.min(self.plies())], side)
    }
}

/// The pieces of `side` that `line` captures, by the squares where they stand in `start`.
pub fn falling(start: &Position, line: &[Move], side: Side) -> Vec<Square> {
    let mut fallen = Vec::new();
    for (origin, _) in start.pieces().filter(|(_, piece)| piece.side == side) {
        let mut square = origin;
        for mv in line {
            if mv.from() == square {
                square = mv.to();
            } else if mv.victims().any(|victim| victim == square) {
                fallen.push(origin);
                break;
            }
        }
    }
    fallen
}

/// The moves of `line` that can be relied on. Unless it is proved, its last ones may rest on hardly any search.
fn trusted(line: &Line) -> &[Move] {
    /// In plies. Any earlier move was searched at least this deeply.
    const MOST_DROPPED: usize = 6;
    let dropped = if line.score.win_in().is_some() { 0 } else { (line.moves.len() / 2).min(MOST_DROPPED) };
    &line.moves[..line.moves.len() - dropped]
}
