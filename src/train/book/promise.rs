//! What a position promises against a side that may err. Nearly every opening is a draw against the best replies, so
//! the backed-up scores alone can't tell a line that sets problems from one that sets none.

use crate::engine::Score;
use crate::engine::book::BookMove;
use crate::rules::Position;

/// The share of games that a side wins is taken to be the square of its edge over this many hundredths.
const SURE_EDGE: f64 = 76.0;
/// With fewer pieces than this, a lead often leads only to a drawn ending.
const MANY_PIECES: usize = 14;
/// An edge then counts for this many percent.
const WORTH_WITH_FEW_PIECES: i32 = 60;

/// A move of the side that does not play from the book.
pub struct Reply {
    pub known: BookMove,
    /// What the position after it promises the side that does.
    pub allows: Score,
}

/// The promise of a move that leaves the book in `position` with that `score`.
pub fn of_way_out(position: &Position, score: Score) -> Score {
    if position.pieces().count() >= MANY_PIECES {
        return score;
    }
    Score::new(score.hundredths() * WORTH_WITH_FEW_PIECES / 100)
}

/// The promise of a position with these `replies`, best first, for the side that waits for one. Each counts as often as
/// it was chosen, and the best once more, so that a single slip counts only by half.
pub fn against_habits(replies: &[Reply]) -> Score {
    let mut total = replies.first().map_or(0.0, |best| wins(best.allows));
    let mut times = 1.0;
    for reply in replies {
        total += f64::from(reply.known.times_chosen) * wins(reply.allows);
        times += f64::from(reply.known.times_chosen);
    }
    score_that_wins(total / times)
}

/// About what share of its games a side wins from `score`, or loses if that is negative. A small edge seldom wins, so
/// one chance in ten of a decided game is worth far more than a tenth of its score.
fn wins(score: Score) -> f64 {
    let edge = (f64::from(score.hundredths()) / SURE_EDGE).clamp(-1.0, 1.0);
    edge * edge.abs()
}

/// The inverse of [`wins`].
fn score_that_wins(share: f64) -> Score {
    Score::new((share.abs().sqrt().copysign(share) * SURE_EDGE).round() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    fn known(score: i32, promise: i32, times_chosen: u8) -> BookMove {
        let mv = Position::start(Rules::Russian).legal_moves()[0];
        BookMove { mv, score: Score::new(score), plies: 1, promise: Score::new(promise), times_chosen }
    }

    /// The promise of a position in which the best reply draws and the other loses.
    fn of_trap(times_seen: u8, times_missed: u8) -> i32 {
        let reply = |score: i32, times| Reply { known: known(score, score, times), allows: Score::new(-score) };
        against_habits(&[reply(0, times_seen), reply(-500, times_missed)]).hundredths()
    }

    #[test]
    fn a_trap_promises_as_much_as_it_has_caught() {
        assert_eq!(of_trap(0, 0), 0);
        assert_eq!(of_trap(9, 0), 0);
        // One game in four is won, as from half a sure edge.
        assert_eq!(of_trap(2, 1), 38);
        assert!(of_trap(0, 1) < of_trap(0, 9));
    }
}
