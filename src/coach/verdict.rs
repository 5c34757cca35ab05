//! Judges one move, by the chances and by the pieces that it gives away.

use super::explain::{Change, Explanation};
use super::lookout::Lookout;
use super::merit::Merit;
use super::standing::Standing;
use super::waste::{self, Waste};
use crate::engine::book::Book;
use crate::engine::{Limits, Line, Score};
use crate::game::Mark;
use crate::rules::{History, Move, Position, Rules, Side};

/// Losses, as drops in the share of the points that the mover can expect.
const GOOD: f32 = 0.005;
const INACCURACY: f32 = 0.07;
const MISTAKE: f32 = 0.14;
const BLUNDER: f32 = 0.25;
/// A level game is a draw with good play, so a move that keeps it level is at most an inaccuracy, from this loss on.
const UNEVEN: f32 = 0.1;
/// A loss this great is a blunder even if the game is still open.
const GROSS: f32 = 0.4;
/// From this loss on, the move that decided the game is a mistake.
const DECIDING: f32 = 0.05;
/// What a wasted piece costs in accuracy, where the chances hardly move.
const A_PIECE: f32 = 0.2;
/// In hundredths of a man: a move this close to the best is as good.
const AS_GOOD: i32 = 10;
/// In hundredths of a man: a gift that costs this much of the score is a mistake.
const WHOLE_GIFT: i32 = 70;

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
    pub fn name(self) -> &'static str {
        ["book", "forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn is_slip(self) -> bool {
        self >= Self::Inaccuracy
    }

    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Inaccuracy => Some(Mark::DUBIOUS),
            Self::Mistake => Some(Mark::MISTAKE),
            Self::Blunder => Some(Mark::BLUNDER),
            _ => None,
        }
    }
}

/// The move that was played and the best of the others, each with its line.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub played: Line,
    /// `None` if the move was forced.
    pub other: Option<Line>,
}

impl Choice {
    pub fn best(&self) -> &Line {
        match &self.other {
            Some(other) if other.score > self.played.score => other,
            _ => &self.played,
        }
    }

    /// By how much the other move's chances are greater. Negative if they are less.
    pub fn lead_of_other(&self, rules: Rules) -> f32 {
        let Some(other) = &self.other else { return 0.0 };
        other.score.chances(rules) - self.played.score.chances(rules)
    }

    pub fn loss(&self, rules: Rules) -> f32 {
        self.lead_of_other(rules).max(0.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub side: Side,
    pub played: Move,
    /// After the move, for its side.
    pub score: Score,
    /// Begins with the best move.
    pub best: Line,
    /// How the side stood with its best move, and stands with this one.
    pub before: Standing,
    pub after: Standing,
    /// The chances that it gives away, or what the pieces that it wastes count for, if that is more.
    pub cost: f32,
    pub verdict: Verdict,
    /// It simply gives a piece away.
    pub is_gift: bool,
    pub merit: Option<Merit>,
    /// For a slip, and for a move with a merit.
    pub explanation: Option<Explanation>,
}

impl Judged {
    /// From `??` to `!!`.
    pub fn mark(&self) -> Option<Mark> {
        self.verdict.mark().or(self.merit.map(Merit::mark))
    }
}

/// Judges a move by itself, within `limits` for each of two searches. `None` if it was stopped.
pub fn judge(lookout: &mut Lookout, before: &History, played: Move, limits: &Limits) -> Option<Judged> {
    let choice = weigh(lookout, before, played, limits);
    let judged = judge_choice(lookout, before, &choice, false);
    (!lookout.stop.is_raised()).then_some(judged)
}

pub(super) fn weigh(lookout: &mut Lookout, before: &History, played: Move, limits: &Limits) -> Choice {
    let others = other_moves(before.position(), Some(played));
    Choice { played: lookout.line_of(before, played, limits), other: lookout.best_among(before, &others, limits) }
}

pub(super) fn other_moves(position: &Position, played: Option<Move>) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| Some(mv) != played);
    moves
}

/// `decides` says that the game turned on this move.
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
        merit: None,
        explanation: None,
    };
    if choice.other.is_none() {
        return judged;
    }
    judged.verdict = by_chances(&judged, decides);
    if let Some(waste) = waste::find(lookout, history, choice) {
        count_waste(&mut judged, waste);
    }
    if judged.verdict.is_slip() {
        let change = Change::of(lookout, history, &judged);
        judged.explanation = Some(Explanation::of_slip(lookout, history, &choice.played, &judged, change));
    } else if Book::embedded(rules).moves(position).contains(&judged.played) {
        judged.verdict = Verdict::Book;
    } else if let Some(merit) = Merit::of(position, choice) {
        judged.merit = Some(merit);
        judged.explanation = Some(Explanation::of_good_move(lookout, history, choice, Some(merit)));
    }
    judged
}

fn by_chances(judged: &Judged, decides: bool) -> Verdict {
    let changes_result = judged.before.changes_result(judged.after);
    let loses_game = changes_result && judged.after == Standing::Lost;
    let shortfall = judged.best.score.hundredths() - judged.score.hundredths();
    let is_as_good = shortfall == 0 || (shortfall <= AS_GOOD && judged.best.score.win_in().is_none());
    let stays_level = judged.before == Standing::Level && judged.after == Standing::Level;
    match judged.cost {
        UNEVEN.. if stays_level => Verdict::Inaccuracy,
        GOOD.. if stays_level => Verdict::Good,
        GROSS.. => Verdict::Blunder,
        BLUNDER.. if changes_result => Verdict::Blunder,
        MISTAKE.. => Verdict::Mistake,
        INACCURACY.. if loses_game => Verdict::Mistake,
        DECIDING.. if decides => Verdict::Mistake,
        INACCURACY.. => Verdict::Inaccuracy,
        ..GOOD if is_as_good => Verdict::Best,
        _ => Verdict::Good,
    }
}

fn count_waste(judged: &mut Judged, waste: Waste) {
    let shortfall = waste.instead.score.hundredths() - judged.score.hundredths();
    // A gift is a small matter if the side still wins, or is proved to lose anyway.
    let still_matters = judged.after != Standing::Won && judged.score.win_in().is_none();
    let is_whole_gift = waste.is_gift && shortfall >= WHOLE_GIFT && still_matters;
    if !judged.verdict.is_slip() {
        judged.best = waste.instead;
    }
    judged.verdict = judged.verdict.max(if is_whole_gift { Verdict::Mistake } else { Verdict::Inaccuracy });
    judged.cost = judged.cost.max(A_PIECE * waste.pieces.min(2) as f32);
    judged.is_gift = waste.is_gift;
}
