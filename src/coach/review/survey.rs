//! Evaluates every position of a game, and spends most where the game was decided.
//!
//! At each position only the moves that were not played are searched. The move that was played takes its score from
//! the next position. So the losses of the moves add up exactly to the swing of the score, and what a shallow search
//! misses shows as a loss in the wrong place. Searching those places deeper moves it to where it belongs.

use super::crew::Crew;
use super::effort::{Budget, Effort};
use super::turning;
use crate::coach::choice::{Choice, line_through, other_moves};
use crate::coach::praise::CLEAR_MARGIN;
use crate::coach::verdict::Verdict;
use crate::engine::tables;
use crate::engine::{Engine, Limits, Line};
use crate::game::{NodeId, Tree};
use crate::rules::{End, Move};

/// Each search of a position is this many times greater than the last.
const GROWTH: u64 = 4;
/// A short game still gets the budget of this many plies.
const FEWEST_PLIES: usize = 50;
/// A round searches this many positions again, or more in a long game.
const ROUND: usize = 8;
/// In a long game, a round searches one position in this many.
const PLIES_A_SEARCH: usize = 8;
/// A smaller loss of chances needs no second look.
const NOTICEABLE: f32 = 0.02;
/// A greater loss is in no more doubt.
const MOST_DOUBT: f32 = 0.15;
/// The doubt in a move that looks like the only one.
const DOUBT_OF_PRAISE: f32 = 0.04;
/// A score that has moved by less than this in its last two searches is stable.
const STABLE: f32 = 0.015;
/// How many later positions a move's score may rest on.
const FOLLOWERS: usize = 3;
/// The share of a move's doubt that passes from each of them to the next.
const FADING: f32 = 0.85;
/// A search's hash table is sized to its nodes, since clearing a large one would cost more than a small search.
const NODES_A_MEGABYTE: u64 = 50_000;
/// Every core has a table of its own, so this bounds a review's memory.
const MOST_HASH_MB: u64 = 64;

/// One position of the main line.
struct Spot {
    node: NodeId,
    /// `None` at the end of the game.
    played: Option<Move>,
    /// The best of the moves that were not played, once it is searched.
    other: Option<Line>,
    /// The limit of the last search.
    nodes: u64,
    /// How far the last two searches moved the chances.
    drifts: [f32; 2],
    /// No further search could change it.
    is_settled: bool,
}

impl Spot {
    /// Whether its score has moved in either of its last two searches.
    fn is_drifting(&self) -> bool {
        self.drifts.iter().any(|&drift| drift >= STABLE)
    }
}

/// What is known so far of each position of a game's main line.
pub(super) struct Survey<'a> {
    tree: &'a Tree,
    spots: Vec<Spot>,
    /// What the rules say of the last position. An earlier draw was not claimed, and so does not count.
    end: Option<End>,
    nodes: u64,
}

/// A search that is to be made.
struct Order {
    /// Which of the survey's spots it is for.
    place: usize,
    nodes: u64,
}

/// What the search for an [`Order`] found.
struct Found {
    line: Option<Line>,
    /// The nodes that the order allowed.
    allowed: u64,
    /// The nodes that it really took.
    nodes: u64,
    /// No further search could change it.
    is_final: bool,
}

impl<'a> Survey<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let mut history = tree.history(Tree::ROOT);
        let mut spots = Vec::new();
        let mut nodes = std::iter::once(Tree::ROOT).chain(tree.main_line()).peekable();
        while let Some(node) = nodes.next() {
            let played = nodes.peek().and_then(|&next| tree.last_move(next));
            let is_settled = other_moves(history.position(), played).is_empty();
            spots.push(Spot { node, played, other: None, nodes: 0, drifts: [1.0; 2], is_settled });
            if let Some(mv) = played {
                history.advance(&mv);
            }
        }
        Self { tree, spots, end: history.end(), nodes: 0 }
    }

    /// The nodes that all its searches have taken.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each move of the game beside the best of the others, in order.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices: Vec<Choice> = Vec::new();
        for pair in self.spots.windows(2).rev() {
            let [spot, next] = pair else { continue };
            let Some(played) = spot.played else { continue };
            let reply = choices.last().map(Choice::best).or(next.other.as_ref());
            let end = if next.played.is_none() { self.end } else { None };
            choices.push(Choice {
                played: line_through(self.tree.start().rules(), played, end, reply),
                other: spot.other.clone(),
            });
        }
        choices.reverse();
        choices
    }

    /// Searches in rounds until the effort's budget is spent or nothing is in doubt. A normal or deep survey comes out
    /// the same whether or not a quick one was asked for first.
    pub fn search(&mut self, crew: &Crew, effort: Effort, progress: &mut dyn FnMut(f32)) {
        if matches!(effort, Effort::Normal | Effort::Deep) {
            self.search(crew, Effort::Quick, &mut |_| {});
        }
        let budget = effort.budget();
        let mut orders = self.first_round(&budget, effort);
        let for_first_round = self.nodes + budget.least * orders.len() as u64;
        let total = for_first_round.max(budget.a_ply * self.spots.len().max(FEWEST_PLIES) as u64);
        let mut planned = self.nodes;
        while !orders.is_empty() {
            let work = |index: usize| self.search_spot(crew, &orders[index], effort);
            let hear = &mut |found: &Found| {
                planned += found.allowed;
                progress((planned as f32 / total as f32).min(1.0));
            };
            let Some(results) = crew.share(orders.len(), work, hear) else { return };
            for (order, found) in orders.iter().zip(results) {
                self.note(order, found, &budget);
            }
            orders = self.next_round(&budget, total.saturating_sub(self.nodes));
        }
    }

    /// A search for every position that has not yet had the least that the budget gives.
    fn first_round(&self, budget: &Budget, effort: Effort) -> Vec<Order> {
        let is_timed = matches!(effort, Effort::Timed(_));
        let is_due = |&place: &usize| {
            let spot = &self.spots[place];
            !spot.is_settled && (is_timed || spot.nodes < budget.least)
        };
        (0..self.spots.len()).filter(is_due).map(|place| Order { place, nodes: budget.least }).collect()
    }

    /// Any mistakes that are still to be confirmed, and then the positions in which a node buys most certainty. The
    /// longest search comes first.
    fn next_round(&self, budget: &Budget, mut nodes_left: u64) -> Vec<Order> {
        let mut orders = self.confirmations(budget);
        nodes_left = nodes_left.saturating_sub(orders.iter().map(|order| order.nodes).sum());
        let doubts = self.doubts();
        let urgency = |&place: &usize| doubts[place] / (self.spots[place].nodes as f32).sqrt();
        let mut places: Vec<usize> = (0..self.spots.len()).collect();
        places.retain(|&place| doubts[place] > 0.0 && !self.spots[place].is_settled);
        places.retain(|&place| orders.iter().all(|order| order.place != place));
        places.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
        for place in places {
            let nodes = self.spots[place].nodes * GROWTH;
            if nodes <= budget.most.min(nodes_left) && orders.len() < ROUND.max(self.spots.len() / PLIES_A_SEARCH) {
                nodes_left -= nodes;
                orders.push(Order { place, nodes });
            }
        }
        orders.sort_by_key(|order| std::cmp::Reverse(order.nodes));
        orders
    }

    /// A narrow mistake often only shows that an earlier move had lost already. So its better move is searched deeply
    /// before anyone is blamed, even if the blunders of a wild game have spent the budget.
    fn confirmations(&self, budget: &Budget) -> Vec<Order> {
        let rules = self.tree.start().rules();
        let mut orders = Vec::new();
        for (place, choice) in self.choices().iter().enumerate() {
            let spot = &self.spots[place];
            let nodes = spot.nodes * GROWTH;
            let is_mistake = Verdict::by_chances(choice, rules, false) == Verdict::Mistake;
            if is_mistake && !spot.is_settled && spot.is_drifting() && nodes < budget.most {
                orders.push(Order { place, nodes });
            }
        }
        orders
    }

    /// How much the verdicts rest on each position's search.
    fn doubts(&self) -> Vec<f32> {
        let rules = self.tree.start().rules();
        let choices = self.choices();
        let turning_point = turning::point(&choices, rules);
        let mut doubts = vec![0.0; self.spots.len()];
        for (place, choice) in choices.iter().enumerate() {
            let lead = choice.lead_of_other(rules);
            let turns = turning_point == Some(place);
            let is_open = |place: usize| turns || self.spots[place].is_drifting();
            if lead <= -CLEAR_MARGIN && !choice.played.moves[0].is_capture() && is_open(place) {
                doubts[place] += DOUBT_OF_PRAISE;
            }
            if lead < NOTICEABLE {
                continue;
            }
            let mut doubt = lead.min(MOST_DOUBT) * if turns { 2.0 } else { 1.0 };
            // The other move may be worse than it seems. Or the one that was played may be better, most
            // likely by way of a later defence that is hard to find.
            let unforced = (place..self.spots.len()).filter(|&later| self.spots[later].other.is_some());
            for resting_on in unforced.take(1 + FOLLOWERS) {
                let is_own_move = (resting_on - place) % 2 == 0;
                if is_open(resting_on) {
                    doubts[resting_on] += if is_own_move { doubt } else { doubt / 2.0 };
                }
                doubt *= FADING;
            }
        }
        // People resign when they see what a short search does not.
        if let Some(last) = self.spots.last()
            && last.is_drifting()
        {
            doubts[self.spots.len() - 1] += MOST_DOUBT;
        }
        doubts
    }

    /// Searches the moves that were not played in one position.
    fn search_spot(&self, crew: &Crew, order: &Order, effort: Effort) -> Found {
        let spot = &self.spots[order.place];
        let history = self.tree.history(spot.node);
        let limits = match effort {
            Effort::Timed(time) => Limits::default().time(time),
            _ => Limits::default().nodes(order.nodes),
        };
        let hash_mb = match effort {
            Effort::Timed(_) => Engine::DEFAULT_HASH_MB,
            _ => (order.nodes / NODES_A_MEGABYTE).clamp(1, MOST_HASH_MB) as usize,
        };
        let limits = limits.among(&other_moves(history.position(), spot.played));
        let analysis = crew.with_lookout(hash_mb, |lookout| lookout.analyse(&history, &limits));
        let probed = crew.tables.as_ref().and_then(|tables| tables.verdict(history.position()));
        // A search that has proved the shortest win stops by itself.
        let stopped_early = analysis.score().win_in().is_some() && analysis.nodes < order.nodes;
        let is_final = stopped_early || probed == Some(tables::Verdict::Draw);
        Found { line: analysis.lines.into_iter().next(), allowed: order.nodes, nodes: analysis.nodes, is_final }
    }

    /// Records what a search found.
    fn note(&mut self, order: &Order, found: Found, budget: &Budget) {
        let rules = self.tree.start().rules();
        let spot = &mut self.spots[order.place];
        // The quick pass is too shallow for its agreement to mean anything.
        if let (Some(old), Some(new)) = (&spot.other, &found.line)
            && spot.nodes >= budget.least
        {
            let drift = (new.score.chances(rules) - old.score.chances(rules)).abs();
            spot.drifts = [drift, spot.drifts[0]];
        }
        spot.other = found.line;
        spot.nodes = order.nodes;
        spot.is_settled = found.is_final;
        self.nodes += found.nodes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Score;
    use crate::rules::{Position, Rules};

    #[test]
    fn a_narrow_mistake_is_searched_deeper_even_when_the_budget_is_spent() {
        let start = Position::start(Rules::Russian);
        let moves = start.legal_moves();
        let mut tree = Tree::new(start);
        tree.push(&moves[0]);
        let reply = tree.position(tree.tip()).legal_moves()[0];
        let budget = Effort::Normal.budget();
        let mut survey = Survey::new(&tree);
        // White stands worse with the other move, and lost with the one that was played.
        let score_with = |chances: f32| (0..).map(Score::new).find(|score| score.chances(Rules::Russian) >= chances);
        survey.spots[0].other = Some(Line { moves: vec![moves[1]], score: -score_with(0.83).unwrap() });
        survey.spots[1].other = Some(Line { moves: vec![reply], score: score_with(0.95).unwrap() });
        survey.spots[1].nodes = budget.least;
        for (searched, next) in [(100_000, vec![400_000]), (400_000, vec![1_600_000]), (1_600_000, vec![])] {
            survey.spots[0].nodes = searched;
            let ordered: Vec<u64> = survey.next_round(&budget, 0).iter().map(|order| order.nodes).collect();
            assert_eq!(ordered, next);
        }
    }
}
