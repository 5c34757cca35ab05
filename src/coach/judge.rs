//! Judges one move, by the chances and by the pieces that it gives away.

use super::choice::Choice;
use super::explain::{Explanation, Slip};
use super::lookout::Lookout;
use super::material::free_capture;
use super::praise::Praise;
use super::standing::Standing;
use super::verdict::{BLUNDER, Verdict};
use super::waste::{self, Waste};
use crate::engine::book::Book;
use crate::engine::{Limits, Line, Score};
use crate::game::Mark;
use crate::rules::{History, Move, Position, Side};

/// Few, since the computer or the learner waits for the verdict.
pub const COACH_NODES: u64 = 80_000;

/// What a wasted piece costs in accuracy, where the chances hardly move.
const A_PIECE: f32 = 0.35;
/// More wasted pieces than this cost no more, so that one move can't outweigh a whole game.
const MOST_PIECES_COUNTED: u32 = 2;
/// In hundredths of a man: a gift that costs this much of the score is a mistake. A second man counts for less
/// than the first, which has all but decided the game.
const WHOLE_GIFT: i32 = 50;

/// All that the coach has concluded about one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub side: Side,
    pub played: Move,
    /// The score after the move, for its side.
    pub score: Score,
    /// The line that begins with the best move.
    pub best: Line,
    /// How the side stood with its best move, and stands with this one.
    pub before: Standing,
    pub after: Standing,
    /// The chances that it gives away, or what the pieces that it wastes count for, if that is more.
    pub cost: f32,
    pub verdict: Verdict,
    /// It simply gives a piece away.
    pub is_gift: bool,
    pub praise: Option<Praise>,
    /// A slip has one, and so has a move that earns praise.
    pub explanation: Option<Explanation>,
}

impl Judged {
    /// The mark that the move earns, from `??` to `!!`, if any.
    pub fn mark(&self) -> Option<Mark> {
        self.verdict.mark().or(self.praise.map(Praise::mark))
    }
}

/// Judges a move by itself, within `limits` for each of two searches. `None` if it was stopped.
pub fn judge(lookout: &mut Lookout, before: &History, played: Move, limits: &Limits) -> Option<Judged> {
    let choice = lookout.weigh(before, played, limits);
    let judged = judge_choice(lookout, before, &choice, false);
    (!lookout.stop.is_raised()).then_some(judged)
}

/// Judges a move that has been searched already. `decides` says that the game turned on it.
pub(super) fn judge_choice(lookout: &mut Lookout, history: &History, choice: &Choice, decides: bool) -> Judged {
    let position = history.position();
    let rules = position.rules();
    let mut judged = Judged {
        side: position.turn(),
        played: choice.played.moves[0],
        score: choice.played.score,
        best: choice.best().clone(),
        before: Standing::of(choice.best().score, rules),
        after: Standing::of(choice.played.score, rules),
        cost: choice.loss(rules),
        verdict: Verdict::Forced,
        is_gift: false,
        praise: None,
        explanation: None,
    };
    if choice.other.is_none() {
        return judged;
    }
    judged.verdict = Verdict::by_chances(choice, rules, decides);
    if !rules.no_move_wins()
        && let Some(waste) = waste::find(lookout, history, choice)
    {
        count_waste(&mut judged, waste, position);
    }
    if judged.verdict.is_slip() {
        let Judged { before, after, verdict, is_gift, .. } = judged;
        let slip = Slip { played: &choice.played, better: &judged.best, before, after, verdict, is_gift };
        judged.explanation = Some(Explanation::of_slip(lookout, history, &slip));
    } else if Book::embedded(rules).moves(position).contains(&judged.played) {
        judged.verdict = Verdict::Book;
    } else if let Some(praise) = Praise::of(position, choice) {
        judged.praise = Some(praise);
        judged.explanation = Some(Explanation::of_good_move(lookout, history, choice, Some(praise)));
    }
    judged
}

/// Worsens the verdict and the cost of a move that wastes pieces.
fn count_waste(judged: &mut Judged, waste: Waste, position: &Position) {
    let shortfall = waste.instead.score.hundredths() - judged.score.hundredths();
    let still_matters = match judged.after {
        Standing::Won => false,
        // A lost side may fairly try anything but to hand a piece over.
        Standing::Lost => judged.score.win_in().is_none() && free_capture(&position.after(&judged.played)).is_some(),
        _ => true,
    };
    let by_pieces = if judged.cost >= BLUNDER && waste.is_gift {
        Verdict::Blunder
    } else if waste.is_gift && shortfall >= WHOLE_GIFT && still_matters {
        Verdict::Mistake
    } else {
        Verdict::Inaccuracy
    };
    if !judged.verdict.is_slip() {
        judged.best = waste.instead;
    }
    judged.verdict = judged.verdict.max(by_pieces);
    judged.cost = judged.cost.max(A_PIECE * waste.pieces.min(MOST_PIECES_COUNTED) as f32);
    judged.is_gift = waste.is_gift;
}
