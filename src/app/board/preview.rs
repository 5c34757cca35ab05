//! A line that plays itself on the board, and is no part of the game.

use super::scene::Scene;
use crate::rules::{Move, Position};
use std::time::Duration;

const PACE: Duration = Duration::from_millis(900);
/// How long the end of a reason's line stays on show.
const LINGERING: Duration = Duration::from_millis(2200);

/// A line, and how far it has got.
pub struct Preview {
    pub start: Position,
    pub line: Vec<Move>,
    /// How many of its moves have been made.
    pub shown: usize,
    /// When the next move is due. `None` once the user steps through it.
    due: Option<Duration>,
    /// It ends by itself after its last move.
    returns: bool,
}

impl Preview {
    /// It has as much of `moves` as is legal. A board that shows `start` already goes straight to the first move.
    pub(super) fn new(start: Position, moves: &[Move], on_show: Scene, now: Duration) -> Self {
        let mut line = Vec::new();
        let mut position = start;
        for mv in moves {
            let Some(next) = position.play(mv) else { break };
            position = next;
            line.push(*mv);
        }
        let is_at_start = on_show.position == start;
        let shown = line.len().min(usize::from(is_at_start));
        let wait = if is_at_start { PACE } else { PACE / 2 };
        Self { start, line, shown, due: Some(now + wait), returns: false }
    }

    /// One that ends by itself, unless the user steps through it.
    pub(super) fn returning(start: Position, moves: &[Move], on_show: Scene, now: Duration) -> Self {
        let mut preview = Self { returns: true, ..Self::new(start, moves, on_show, now) };
        // If the line's first move is on the board already, there is no need to play it again.
        if on_show.last.is_some_and(|last| last.before == start && preview.line.first() == Some(&last.mv)) {
            preview.shown = 1;
        }
        preview
    }

    pub(super) fn scene(&self) -> Scene {
        let mut scene = Scene::of(self.start);
        for &mv in &self.line[..self.shown] {
            scene = scene.after(mv);
        }
        scene
    }

    pub(super) fn step_to(&mut self, shown: usize) {
        self.shown = shown.min(self.line.len());
        self.due = None;
    }

    pub(super) fn due(&self) -> Option<Duration> {
        let is_at_rest = self.shown == self.line.len() && !self.returns;
        if is_at_rest { None } else { self.due }
    }

    /// Makes the next move if it is due. Returns whether the preview stays on the board.
    pub(super) fn go_on(&mut self, now: Duration) -> bool {
        if self.due().is_none_or(|due| due > now) {
            return true;
        }
        if self.shown == self.line.len() {
            return false;
        }
        self.shown += 1;
        let pause = if self.shown == self.line.len() { LINGERING } else { PACE };
        self.due = Some(now + pause);
        true
    }
}
