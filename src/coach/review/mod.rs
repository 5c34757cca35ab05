//! A review of a whole game: a verdict on every move, the turning point, and the lesson to take away.

mod annotate;
mod crew;
mod effort;
mod highlights;
mod survey;
mod takeaway;
mod turning;

pub use super::choice::Choice;
pub use annotate::{AddedLine, CommentParts, Unsigned};
pub use effort::Effort;
pub use highlights::Highlights;
pub use takeaway::{Habit, Takeaway};

use super::judge::{Judged, judge_choice};
use super::praise::Praise;
use super::verdict::Verdict;
use crate::engine::Stop;
use crate::engine::tables::Tables;
use crate::game::{NodeId, Tree};
use crate::rules::Side;
use crew::Crew;
use survey::Survey;

/// Accuracy halves with each this much of mean cost.
const HALVING_COST: f32 = 0.1;
/// In a game that is decided it is easy to make no slip, so such a move counts for this much.
const EASY_MOVE: f32 = 0.5;
/// A move's reasons take a few short searches.
const JUDGING_HASH_MB: usize = 1;

/// The verdicts on a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The main line, in order.
    pub moves: Vec<Reviewed>,
    /// The place in `moves` of the move that decided the game.
    pub turning_point: Option<usize>,
    /// The positions that the verdicts' searches visited.
    pub nodes: u64,
}

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// The node after the move.
    pub node: NodeId,
    pub judged: Judged,
    /// What the searches found, from which the verdict follows.
    pub choice: Choice,
}

/// A review that is being made. Unless its effort is a time, it comes out the same on every machine.
pub struct Reviewer<'a> {
    tree: &'a Tree,
    crew: Crew<'a>,
    survey: Survey<'a>,
}

impl<'a> Reviewer<'a> {
    pub fn new(tree: &'a Tree, tables: Option<Tables>, stop: &'a Stop) -> Self {
        Self { tree, crew: Crew { tables, stop }, survey: Survey::new(tree) }
    }

    /// A second call with more effort builds on the first. `progress` hears of the share that is done.
    /// `None` if it was stopped.
    pub fn review(&mut self, effort: Effort, progress: &mut dyn FnMut(f32)) -> Option<Review> {
        self.survey.search(&self.crew, effort, progress);
        if self.crew.stop.is_raised() {
            return None;
        }
        let review = judge_all(self.tree, self.survey.choices(), &self.crew)?;
        Some(Review { nodes: self.survey.nodes(), ..review })
    }
}

/// `choices` are for the first moves of the main line. `None` if it was stopped.
fn judge_all(tree: &Tree, choices: Vec<Choice>, crew: &Crew) -> Option<Review> {
    let turning_point = turning::point(&choices, tree.start().rules());
    let nodes: Vec<NodeId> = std::iter::once(Tree::ROOT).chain(tree.main_line()).collect();
    let judge = |place: usize| {
        let before = tree.history(nodes[place]);
        let decides = turning_point == Some(place);
        crew.with_lookout(JUDGING_HASH_MB, |lookout| judge_choice(lookout, &before, &choices[place], decides))
    };
    let verdicts = crew.share(choices.len(), judge, &mut |_| {})?;
    let mut moves = Vec::new();
    for (place, (judged, choice)) in verdicts.into_iter().zip(choices).enumerate() {
        moves.push(Reviewed { node: nodes[place + 1], judged, choice });
    }
    mark_each_idea_once(&mut moves);
    Some(Review { moves, turning_point, nodes: 0 })
}

/// A move that carries on a marked one's idea was found along with it.
fn mark_each_idea_once(moves: &mut [Reviewed]) {
    // For each side, whether its last move began or carried on an idea.
    let mut has_idea = [false; 2];
    let mut follows_capture = false;
    for Reviewed { judged, .. } in moves {
        let side = judged.side.index();
        let is_new_sacrifice = judged.praise == Some(Praise::Sacrifice) && !follows_capture;
        let carries_on = has_idea[side] && !is_new_sacrifice;
        has_idea[side] = judged.praise.is_some() || (carries_on && follows_capture);
        if carries_on && judged.praise.is_some() {
            judged.praise = None;
            judged.explanation = None;
        }
        follows_capture = judged.played.is_capture();
    }
}

impl Review {
    /// Makes a review again from its searches, as far as the game still has their moves. `None` if it was stopped.
    pub fn of_choices(tree: &Tree, mut choices: Vec<Choice>, tables: Option<Tables>, stop: &Stop) -> Option<Self> {
        let is_same = |(choice, node): &(&Choice, NodeId)| tree.last_move(*node) == Some(choice.played.moves[0]);
        let same = choices.iter().zip(tree.main_line()).take_while(is_same).count();
        choices.truncate(same);
        judge_all(tree, choices, &Crew { tables, stop })
    }

    /// As much of it as still holds for `tree`, which may have been edited since.
    pub fn fitted_to(&self, tree: &Tree) -> Self {
        let mut moves = Vec::new();
        for (reviewed, node) in self.moves.iter().zip(tree.main_line()) {
            if tree.last_move(node) != Some(reviewed.judged.played) {
                break;
            }
            moves.push(Reviewed { node, ..reviewed.clone() });
        }
        let turning_point = self.turning_point.filter(|&place| place < moves.len());
        Self { moves, turning_point, nodes: self.nodes }
    }

    /// The first slip after that many plies, by `side` if one is given. After the last comes the first.
    pub fn next_slip(&self, plies: usize, side: Option<Side>) -> Option<NodeId> {
        let (earlier, later) = self.moves.split_at(plies.min(self.moves.len()));
        // Inaccuracies are visited only where there is nothing worse.
        for least in [Verdict::Mistake, Verdict::Inaccuracy] {
            let is_wanted = |judged: &Judged| judged.verdict >= least && side.is_none_or(|side| side == judged.side);
            if let Some(reviewed) = later.iter().chain(earlier).find(|reviewed| is_wanted(&reviewed.judged)) {
                return Some(reviewed.node);
            }
        }
        None
    }

    pub fn at(&self, node: NodeId) -> Option<&Judged> {
        self.moves.iter().find(|reviewed| reviewed.node == node).map(|reviewed| &reviewed.judged)
    }

    pub fn turning_move(&self) -> Option<&Reviewed> {
        self.moves.get(self.turning_point?)
    }

    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = &Reviewed> {
        self.moves.iter().filter(move |reviewed| reviewed.judged.side == side)
    }

    /// Out of 100, from the mean cost of the side's free moves.
    pub fn accuracy(&self, side: Side) -> f32 {
        let mut costs = 0.0;
        let mut weights = 0.0;
        for Reviewed { judged, .. } in self.moves_of(side).filter(|it| it.judged.verdict != Verdict::Forced) {
            let is_easy = judged.before.is_decided() && judged.before == judged.after && !judged.verdict.is_slip();
            let weight = if is_easy { EASY_MOVE } else { 1.0 };
            costs += weight * judged.cost;
            weights += weight;
        }
        let mean_cost = if weights > 0.0 { costs / weights } else { 0.0 };
        100.0 * 0.5f32.powf(mean_cost / HALVING_COST)
    }
}
