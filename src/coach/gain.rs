//! What a line wins for one side. Every field is counted by playing the line, and by nothing else.

use super::material::material_lead;
use crate::rules::{Kind, Move, Position, Side};

/// The captures and promotions of a line, counted for `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub side: Side,
    /// The length of the line that shows it.
    pub plies: usize,
    /// The number of pieces that the side loses.
    pub gives: u32,
    /// The number of pieces that the side captures.
    pub takes: u32,
    /// What the side's last promotion makes.
    pub gets: Option<Kind>,
    /// The best promoted piece among those that it takes.
    pub catches: Option<Kind>,
    /// The line ends the game, and the side has won.
    pub wins: bool,
    /// Once the side has moved, the other side does nothing but capture.
    pub forcing: bool,
}

impl Gain {
    /// What the whole of `line` does for `side`.
    pub fn of(start: &Position, line: &[Move], side: Side) -> Self {
        let mut gain =
            Self { side, plies: 0, gives: 0, takes: 0, gets: None, catches: None, wins: false, forcing: true };
        let mut position = *start;
        for mv in line {
            position = gain.count(&position, mv);
        }
        gain
    }

    /// Adds one move to the counts, and returns the position after it.
    fn count(&mut self, position: &Position, mv: &Move) -> Position {
        let after = position.after(mv);
        let victims: Vec<Kind> = mv.victims().filter_map(|square| Some(position.piece_at(square)?.kind)).collect();
        if position.turn() == self.side {
            self.takes += victims.len() as u32;
            for kind in victims {
                if kind != Kind::Man && self.catches != Some(Kind::King) {
                    self.catches = Some(kind);
                }
            }
            if mv.promotes() {
                self.gets = after.piece_at(mv.to()).map(|piece| piece.kind);
            }
        } else {
            self.gives += victims.len() as u32;
            self.forcing &= mv.is_capture() || self.plies == 0;
        }
        self.wins = after.winner() == Some(self.side);
        self.plies += 1;
        after
    }

    /// The shortest start of `line` that leaves `side` better off in a quiet position, and that the
    /// rest of the line does not undo. A line that ends the game counts if it shows nothing sooner.
    /// In give-away nothing else counts.
    pub fn find(start: &Position, line: &[Move], side: Side) -> Option<Self> {
        let mut gain = Self::of(start, &[], side);
        let mut position = *start;
        let mut found = None;
        let pieces_count = !start.rules().no_move_wins();
        for (index, mv) in line.iter().enumerate() {
            position = gain.count(&position, mv);
            let quiet = !position.must_capture() && line.get(index + 1).is_none_or(|next| !next.is_capture());
            if gain.wins || (pieces_count && quiet && material_lead(&position, side) > material_lead(start, side)) {
                found.get_or_insert(gain);
            } else if quiet && gain.undoes(found) {
                found = None;
            }
        }
        found.filter(|gain| gain.wins || gain.takes > gain.gives || gain.gets.is_some() || gain.catches.is_some())
    }

    /// The pieces that it takes, less those that it gives.
    pub fn net(&self) -> i32 {
        self.takes as i32 - self.gives as i32
    }

    /// Whether the other side has won back in pieces what `earlier` gained. A later promotion of its own does not
    /// count.
    fn undoes(&self, earlier: Option<Self>) -> bool {
        earlier.is_some_and(|earlier| self.gives + earlier.takes > self.takes + earlier.gives)
    }
}
