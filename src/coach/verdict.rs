//! The verdicts on a move, and the losses that earn them.

use super::choice::Choice;
use super::standing::Standing;
use crate::game::Mark;
use crate::rules::Rules;

// Each verdict begins at a loss, which is a drop in the share of the points that the mover can expect.
const GOOD: f32 = 0.005;
const INACCURACY: f32 = 0.07;
const MISTAKE: f32 = 0.14;
pub(super) const BLUNDER: f32 = 0.25;
/// A level game is a draw with good play, so a move that keeps it level is at most an inaccuracy, from this loss on.
const UNEVEN: f32 = 0.1;
/// From this loss on, the move that decided the game is a mistake.
const DECIDING: f32 = 0.05;
/// In hundredths of a man: a move this close to the best is as good.
const AS_GOOD: i32 = 10;

/// What the coach says of a move. The slips come last, with the worst at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Book,
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The verdict on a move that was not forced, from its loss of chances. `decides` says that the game turned on it.
    pub(super) fn by_chances(choice: &Choice, rules: Rules, decides: bool) -> Self {
        let best = choice.best().score;
        let before = Standing::of(best, rules);
        let after = Standing::of(choice.played.score, rules);
        let changes_result = before.changes_result(after);
        let loses_game = changes_result && after == Standing::Lost;
        let stays_level = before == Standing::Level && after == Standing::Level;
        let shortfall = best.hundredths() - choice.played.score.hundredths();
        let is_as_good = shortfall == 0 || (shortfall <= AS_GOOD && best.win_in().is_none());
        match choice.loss(rules) {
            UNEVEN.. if stays_level => Self::Inaccuracy,
            GOOD.. if stays_level => Self::Good,
            BLUNDER.. if changes_result => Self::Blunder,
            // Between level and better the game is most often still a draw, so it takes more to make a mistake there.
            BLUNDER.. => Self::Mistake,
            MISTAKE.. if changes_result => Self::Mistake,
            INACCURACY.. if loses_game => Self::Mistake,
            DECIDING.. if decides => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            ..GOOD if is_as_good => Self::Best,
            _ => Self::Good,
        }
    }

    /// Its name on the command line and in the ids of messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_slip(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The mark of a slip.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Inaccuracy => Some(Mark::DUBIOUS),
            Self::Mistake => Some(Mark::MISTAKE),
            Self::Blunder => Some(Mark::BLUNDER),
            _ => None,
        }
    }
}
