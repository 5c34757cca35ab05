//! Where one player's points go, over many reviewed games.

use super::openings::Opening;
use crate::coach::device::Device;
use crate::coach::judge::Judged;
use crate::coach::material::ENDING_PIECES;
use crate::coach::review::Review;
use crate::coach::verdict::Verdict;
use crate::game::Tree;
use crate::rules::{Move, Position, Side};

/// The opening is over when this share of the pieces has gone.
const OPENING_SHARE: f32 = 0.25;
/// An exercise set of more would not be finished.
const MOST_EXERCISES: usize = 30;

/// A part of the game, by the pieces that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middlegame,
    Ending,
}

impl Phase {
    fn of(position: &Position) -> Self {
        let at_first = 2 * position.rules().pieces_per_side();
        let pieces = position.board().piece_count();
        if pieces <= ENDING_PIECES {
            Self::Ending
        } else if (at_first - pieces) as f32 >= OPENING_SHARE * at_first as f32 {
            Self::Middlegame
        } else {
            Self::Opening
        }
    }
}

/// What went wrong in a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Gift,
    Device(Device),
    Other,
}

impl Cause {
    fn of(judged: &Judged) -> Self {
        if judged.is_gift {
            return Self::Gift;
        }
        let device = judged.explanation.as_ref().and_then(|why| why.themes().first().copied());
        device.map_or(Self::Other, Self::Device)
    }
}

/// The slips of one kind, and the points that they are expected to cost. A game is worth one point.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss<Kind> {
    pub kind: Kind,
    pub slips: u32,
    pub points: f32,
}

/// Keeps the costliest kind first.
fn charge<Kind: PartialEq>(losses: &mut Vec<Loss<Kind>>, kind: Kind, points: f32) {
    match losses.iter_mut().find(|loss| loss.kind == kind) {
        Some(loss) => {
            loss.slips += 1;
            loss.points += points;
        }
        None => losses.push(Loss { kind, slips: 1, points }),
    }
    losses.sort_by(|one, other| other.points.total_cmp(&one.points));
}

/// A mistake that may make an exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct Blot {
    pub before: Position,
    pub played: Move,
    points: f32,
}

/// One player's report.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub games: u32,
    accuracies: f32,
    pub openings: Vec<Loss<Option<Opening>>>,
    pub phases: Vec<Loss<Phase>>,
    pub causes: Vec<Loss<Cause>>,
    /// The costliest mistakes.
    pub blots: Vec<Blot>,
}

impl Report {
    /// Adds a game that the player played with `side`.
    pub fn add(&mut self, tree: &Tree, review: &Review, side: Side) {
        self.games += 1;
        self.accuracies += review.accuracy(side);
        let opening = Opening::of(tree);
        for reviewed in review.moves_of(side).filter(|reviewed| reviewed.judged.verdict.is_slip()) {
            let Some(before) = tree.parent(reviewed.node).map(|parent| tree.position(parent)) else { continue };
            let points = reviewed.choice.loss(before.rules());
            charge(&mut self.openings, opening, points);
            charge(&mut self.phases, Phase::of(before), points);
            charge(&mut self.causes, Cause::of(&reviewed.judged), points);
            if reviewed.judged.verdict >= Verdict::Mistake {
                self.add_blot(Blot { before: *before, played: reviewed.judged.played, points });
            }
        }
    }

    fn add_blot(&mut self, blot: Blot) {
        if self.blots.iter().all(|known| known.before != blot.before) {
            let place = self.blots.partition_point(|known| known.points >= blot.points);
            self.blots.insert(place, blot);
            self.blots.truncate(MOST_EXERCISES);
        }
    }

    /// The mean over the games, out of 100.
    pub fn accuracy(&self) -> f32 {
        self.accuracies / self.games.max(1) as f32
    }

    pub fn points_lost(&self) -> f32 {
        self.phases.iter().map(|loss| loss.points).sum()
    }
}
