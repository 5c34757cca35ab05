//! The one lesson that a side should take from a game: the kind of slip that cost it most.

use super::Review;
use crate::coach::device::Device;
use crate::coach::explain::{Explanation, Point};
use crate::coach::judge::Judged;
use crate::coach::standing::Standing;
use crate::rules::Side;
use std::collections::BTreeMap;

/// What would have kept a side from a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    KeepPieces,
    SeeThreats,
    SeeShots,
    TakeChances,
    GuardBackRank,
    CountMoves,
    FinishWins,
    CompareMoves,
    FollowCaptures,
}

/// The habit that would have helped a side most in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Takeaway {
    pub side: Side,
    /// `None` if the side made no slip.
    pub habit: Option<Habit>,
}

impl Habit {
    pub const ALL: [Self; 9] = [
        Self::KeepPieces,
        Self::SeeThreats,
        Self::SeeShots,
        Self::TakeChances,
        Self::GuardBackRank,
        Self::CountMoves,
        Self::FinishWins,
        Self::CompareMoves,
        Self::FollowCaptures,
    ];

    /// Its name in the id of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::KeepPieces => "keep-pieces",
            Self::SeeThreats => "see-threats",
            Self::SeeShots => "see-shots",
            Self::TakeChances => "take-chances",
            Self::GuardBackRank => "guard-back-rank",
            Self::CountMoves => "count-moves",
            Self::FinishWins => "finish-wins",
            Self::CompareMoves => "compare-moves",
            Self::FollowCaptures => "follow-captures",
        }
    }

    /// The habit that would have prevented this slip.
    fn against(judged: &Judged, why: &Explanation) -> Self {
        /// A longer story is a matter of position, and not of tactics.
        const TACTICAL_PLIES: usize = 9;
        let is_tactical = why.line.len() <= TACTICAL_PLIES;
        match &why.point {
            Point::Allows(_) | Point::Misses(_) if why.start.rules().no_move_wins() => Self::FollowCaptures,
            Point::Overlooks(_) => Self::SeeThreats,
            Point::Allows(story) if story.is_plain_capture() => Self::KeepPieces,
            Point::Allows(story) if story.shows(Device::Zugzwang) || story.shows(Device::Blocking) => Self::CountMoves,
            Point::Allows(story) if story.is_one_combination() => Self::SeeShots,
            Point::Allows(story) if story.gain.gets.is_some() => Self::GuardBackRank,
            Point::Allows(story) if is_tactical && story.gain.net() > 0 => Self::SeeShots,
            Point::Misses(story) if story.gain.forcing || is_tactical => Self::TakeChances,
            _ if judged.before == Standing::Won && judged.after < Standing::Won => Self::FinishWins,
            _ => Self::CompareMoves,
        }
    }
}

/// How much a slip counts towards its habit. There is less to learn from one in a game that was over, and from one that
/// has no plain cause.
fn weight(judged: &Judged, habit: Habit) -> f32 {
    /// The share of its cost that such a slip counts for.
    const LESSER: f32 = 0.25;
    let was_over = judged.before.is_decided() && judged.before == judged.after;
    if was_over || habit == Habit::CompareMoves { judged.cost * LESSER } else { judged.cost }
}

impl Review {
    /// The habit whose lack cost `side` most.
    pub fn takeaway(&self, side: Side) -> Takeaway {
        let mut costs: BTreeMap<Habit, f32> = BTreeMap::new();
        for reviewed in self.moves_of(side) {
            let judged = &reviewed.judged;
            if let Some(why) = &judged.explanation
                && judged.verdict.is_slip()
            {
                let habit = Habit::against(judged, why);
                *costs.entry(habit).or_default() += weight(judged, habit);
            }
        }
        let costliest = costs.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b));
        Takeaway { side, habit: costliest.map(|(habit, _)| habit) }
    }

    /// The side that has more to learn from the game.
    pub fn side_to_advise(&self) -> Side {
        match self.turning_move() {
            Some(turning) => turning.judged.side,
            None if self.accuracy(Side::Black) < self.accuracy(Side::White) => Side::Black,
            None => Side::White,
        }
    }
}
