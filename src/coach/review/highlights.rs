//! The two moves of a game that are worth a mention as soon as it ends.

use super::crew::Crew;
use super::survey::Survey;
use super::{Effort, turning};
use crate::engine::Stop;
use crate::engine::tables::Tables;
use crate::game::{NodeId, Tree};
use crate::rules::Side;

/// A move that beats the next best by less of the chances than this was no find.
const LEAST_EDGE: f32 = 0.04;
/// A capture is there for anyone to see, so its edge counts for this much.
const WORTH_OF_A_CAPTURE: f32 = 0.2;

/// Either may be missing from a quiet game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    /// The move that was furthest ahead of every other that could have been played.
    pub best_move: Option<NodeId>,
    pub turning_point: Option<NodeId>,
}

impl Highlights {
    /// From a quick pass. The best move is `side`'s, or either's if none is given. `None` if it was stopped.
    pub fn of(tree: &Tree, side: Option<Side>, tables: Option<Tables>, stop: &Stop) -> Option<Self> {
        let mut survey = Survey::new(tree);
        survey.search(&Crew { tables, stop }, Effort::Quick, &mut |_| {});
        if stop.is_raised() {
            return None;
        }
        let rules = tree.start().rules();
        let choices = survey.choices();
        let mut best_move = None;
        let mut greatest_edge = LEAST_EDGE;
        for (choice, node) in choices.iter().zip(tree.main_line()) {
            let weight = if choice.played.moves[0].is_capture() { WORTH_OF_A_CAPTURE } else { 1.0 };
            let edge = -weight * choice.lead_of_other(rules);
            let mover = tree.position(node).turn().other();
            if edge > greatest_edge && side.is_none_or(|side| side == mover) {
                greatest_edge = edge;
                best_move = Some(node);
            }
        }
        let turning_point = turning::point(&choices, rules).and_then(|place| tree.main_line().nth(place));
        Some(Self { best_move, turning_point })
    }
}
