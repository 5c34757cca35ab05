//! What the tables know of one position, and the byte that stores it.

use crate::rules::variant::Variant;
use std::cmp::Ordering;

/// The byte of a drawn position. Any other holds the plies to the end, plus one.
pub(super) const DRAW_BYTE: u8 = 0;

/// Who wins with best play, for the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// It can force a win.
    Win,
}

impl Verdict {
    /// Worst first.
    pub(super) const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// The verdict of a move that leads to a position with this one.
    #[inline(always)]
    pub fn before(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn sign(self) -> i32 {
        self as i32 - Self::Draw as i32
    }
}

/// The result of best play for the side to move. A better value is greater: a quicker win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It wins, and the game ends after that many plies.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// It loses, and the game ends after that many plies.
    Loss(u16),
}

impl Value {
    /// The value of a position in which the side to move has no move.
    #[inline(always)]
    pub(super) fn without_moves<V: Variant>() -> Self {
        if V::NO_MOVE_WINS { Self::Win(0) } else { Self::Loss(0) }
    }

    /// Reads a stored byte. The number of plies tells which side is left without a move, and so who wins.
    #[inline(always)]
    pub(super) fn from_byte<V: Variant>(byte: u8) -> Self {
        if byte == DRAW_BYTE {
            return Self::Draw;
        }
        let plies = u16::from(byte) - 1;
        let runs_out_of_moves = plies.is_multiple_of(2);
        if runs_out_of_moves == V::NO_MOVE_WINS { Self::Win(plies) } else { Self::Loss(plies) }
    }

    /// The value of a move that leads to a position of this value.
    pub fn before(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    /// The plies to the end of the game, unless it is drawn.
    pub fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// Who wins.
    #[inline(always)]
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Win(_) => Verdict::Win,
            Self::Draw => Verdict::Draw,
            Self::Loss(_) => Verdict::Loss,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn sign(self) -> i32 {
        self.verdict().sign()
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win(own), Self::Win(others)) => others.cmp(own),
            (Self::Loss(own), Self::Loss(others)) => own.cmp(others),
            _ => self.sign().cmp(&other.sign()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The byte of a position that is won or lost in that many plies.
#[inline(always)]
pub(super) fn byte_of_plies(plies: u16) -> u8 {
    plies as u8 + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_wins_are_best_and_quick_losses_worst() {
        let values = [Value::Loss(0), Value::Loss(8), Value::Draw, Value::Win(9), Value::Win(1)];
        assert!(values.is_sorted_by(|worse, better| worse < better));
    }
}
