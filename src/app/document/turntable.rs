//! Turns the board to whichever of two people is to move.

use crate::rules::Side;
use std::time::Duration;

/// The mover sees their move land before the board turns.
const TURN_AFTER: Duration = Duration::from_millis(600);

/// It turns once for each move, so a board that is flipped by hand stays so until the next.
#[derive(Default)]
pub struct Turntable {
    facing: Option<Side>,
    pub due: Option<Duration>,
}

impl Turntable {
    /// `wanted` is the side to face, if the board is to turn at all. Returns the side to turn to now.
    pub fn settle(&mut self, wanted: Option<Side>, now: Duration) -> Option<Side> {
        if wanted != self.facing {
            self.facing = wanted;
            self.due = wanted.is_some().then_some(now + TURN_AFTER);
        }
        if self.due.is_none_or(|due| due > now) {
            return None;
        }
        self.due = None;
        self.facing
    }
}
