//! Openings for matches. Strong engines draw level positions, and lopsided ones are won by the same
//! colour whoever has it; neither measures anything.

use super::Opening;
use crate::engine::{Engine, Limits};
use crate::rules::{History, Position, Rules, Side};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// The length of an opening, before any captures that are then due.
const PLIES: RangeInclusive<usize> = 4..=10;
/// The share of the points that the better side can expect.
const EDGE: RangeInclusive<f32> = 0.58..=0.75;
/// Searches of growing size, so that most candidates are dropped cheaply.
const CHECKS: [u64; 3] = [500, 5_000, 50_000];

/// Different random openings with equal material and no capture due, in which one side has an edge.
/// The same seed gives the same ones.
pub fn lively_openings(rules: Rules, seed: u64) -> impl Iterator<Item = Opening> + Send {
    let rng = fastrand::Rng::with_seed(seed);
    let mut generator = Generator { rules, rng, engine: Engine::new(1), seen: HashSet::new() };
    std::iter::repeat_with(move || generator.try_one()).flatten()
}

/// Makes random openings, and keeps the ones that are fit for a match.
struct Generator {
    rules: Rules,
    rng: fastrand::Rng,
    engine: Engine,
    /// The last positions of the openings that have been tried.
    seen: HashSet<Position>,
}

impl Generator {
    /// Plays one random opening, and returns it if it is fit.
    fn try_one(&mut self) -> Option<Opening> {
        let mut history = History::new(Position::start(self.rules));
        let mut moves = Vec::new();
        let plies = self.rng.usize(PLIES);
        while moves.len() < plies || history.position().must_capture() {
            let mv = self.rng.choice(history.position().legal_moves())?;
            history.advance(&mv);
            moves.push(mv);
        }
        let position = history.position();
        if position.count(Side::White) != position.count(Side::Black) {
            return None;
        }
        let is_new = self.seen.insert(*position);
        let is_fit = is_new && CHECKS.into_iter().all(|nodes| self.has_edge(&history, nodes));
        is_fit.then_some(Opening { start: None, moves })
    }

    /// Whether a search of that many nodes gives either side an [`EDGE`].
    fn has_edge(&mut self, history: &History, nodes: u64) -> bool {
        let analysis = self.engine.analyse(history, &Limits::default().nodes(nodes));
        let chances = analysis.score().chances(self.rules);
        EDGE.contains(&chances.max(1.0 - chances))
    }
}
