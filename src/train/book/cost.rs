//! What a move adds to the cost of a line. The book grows where lines are cheapest.

use crate::engine::book::BookMove;
use std::ops::Range;

/// Each choice costs this, beside the hundredths of a man that it gives away.
const CHOICE: i32 = 4;
/// Games are won and lost where one side has an edge of this many hundredths, so a move that leads there costs less.
const SHARP: Range<i32> = 10..70;
/// What such a move costs in place of [`CHOICE`].
const CHOICE_WITH_AN_EDGE: i32 = 2;
/// A player must be ready for any good move of the other side, but needs few of their own. What their own give away
/// counts this many times.
const OWN_LOSS_FACTOR: i32 = 2;
/// Any move of their own but the best costs this too.
const OWN_SIDELINE: i32 = 3;

/// The cost of choosing `chosen` where `best` is best. `is_own` says whether the line is prepared for the
/// side that chooses.
pub fn cost_of_move(chosen: &BookMove, best: &BookMove, is_own: bool) -> i32 {
    let has_edge = SHARP.contains(&chosen.score.hundredths().abs());
    let choice = if has_edge { CHOICE_WITH_AN_EDGE } else { CHOICE };
    let given_away = best.score.hundredths() - chosen.score.hundredths();
    if is_own && chosen.mv != best.mv {
        choice + OWN_SIDELINE + OWN_LOSS_FACTOR * given_away
    } else {
        choice + given_away
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Score;
    use crate::rules::{Position, Rules};

    fn scored(nth: usize, hundredths: i32) -> BookMove {
        let mv = Position::start(Rules::Russian).legal_moves()[nth];
        let score = Score::new(hundredths);
        BookMove { mv, score, plies: 0, promise: score, times_chosen: 0 }
    }

    #[test]
    fn the_other_sides_alternatives_are_followed_further_than_ones_own() {
        let best = scored(0, 3);
        assert_eq!(cost_of_move(&best, &best, true), cost_of_move(&best, &best, false));
        for other in [scored(1, 3), scored(1, -2)] {
            assert!(cost_of_move(&other, &best, false) < cost_of_move(&other, &best, true));
        }
    }

    #[test]
    fn lines_with_an_edge_go_further_than_level_or_decided_ones() {
        let cost = |hundredths| cost_of_move(&scored(0, hundredths), &scored(0, hundredths), true);
        assert!(cost(30) < cost(0));
        assert!(cost(30) < cost(100));
        assert_eq!(cost(30), cost(-30));
    }
}
