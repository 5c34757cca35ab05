//! Plays a game against itself, and labels its quiet positions.

use super::sample::{SLOWEST_WIN, Sample, chances_of, evaluation_of, evaluation_of_win};
use super::starts;
use crate::engine::eval::head::LOG_ODDS_UNIT;
use crate::engine::score::{LIKELY, MAX_EVALUATION};
use crate::engine::tables::{Tables, Verdict};
use crate::engine::{Analysis, Engine, Limits, Score};
use crate::rules::board::Ply;
use crate::rules::{History, Move, Position, Rules};
use fastrand::Rng;
use std::ops::{Range, RangeInclusive};

/// The share of a label that comes from how the game went on, rather than from the search.
const HINDSIGHT: f32 = 0.65;
/// The chances of either side in a draw.
const DRAWN: f32 = 0.5;
/// A game in which no man has moved for this many plies is called a draw.
const STALLED_PLIES: u16 = 36;
/// Most games are called a draw after this many such plies already, if their evaluation is nearer to zero than
/// [`LIFELESS`].
const LIFELESS_PLIES: u16 = 4;
const LIFELESS: f32 = 0.2;
/// Most games are given up at an evaluation beyond this.
const DECIDED: f32 = 4.0;
/// This share of games goes on even then, so that the network learns to finish a win.
const SHARE_PLAYED_OUT: f32 = 0.2;

/// A position with an evaluation in this range, for either side, hangs between a draw and a win.
const IN_THE_BALANCE: Range<f32> = 0.7..1.6;

/// An opening goes on with some number of random plies in this range, so that games differ.
const RANDOM_PLIES: RangeInclusive<usize> = 2..=10;
/// This share of the later moves is random too.
const SHARE_OF_RANDOM_MOVES: f32 = 0.04;
/// A random move that lowers the evaluation by this much is a blunder.
const BLUNDER: f32 = 1.2;
/// The depth of the search that looks for such a blunder.
const BLUNDER_DEPTH: u32 = 2;
/// This share of random moves is played without that search.
const SHARE_UNCHECKED: f32 = 0.15;

/// After more reversible plies than this, a position is much like those before it.
const SHUFFLING_PLIES: u16 = 4;
/// Only this share of such positions is kept, and of those in the random plies, which recur from game to game.
const SHARE_OF_COMMON_KEPT: f32 = 0.25;

/// A game that reaches the tables goes on in them for fewer plies than this.
const TABLE_PLIES: usize = 40;
/// This share of its quiet positions there is kept.
const SHARE_OF_ENDINGS_KEPT: f32 = 0.3;
/// This share of its moves there is chosen among all moves, and not only the best.
const SHARE_OF_RANDOM_TABLE_MOVES: f32 = 0.12;

/// How long the searches of a game are.
pub struct Searches {
    /// For each move.
    pub usual: Limits,
    /// For a second search of each sample that hangs in the balance, where a short search errs most. It gives both
    /// the label and the move.
    pub deep: Option<Limits>,
}

/// One position of a game.
struct Step {
    position: Position,
    /// The mover's chances by the search. `None` where there was no choice.
    chances: Option<f32>,
    /// The move that the search chose, unless there was no choice or the tables refute it.
    best: Option<Ply>,
    /// Whether the game went on by a random move or not at all, or the tables know better. What followed then says
    /// nothing of this position.
    strayed: bool,
    /// Whether it becomes a sample.
    is_kept: bool,
}

/// A game that is being played.
struct SelfPlay<'a> {
    engine: &'a mut Engine,
    tables: &'a Tables,
    rng: &'a mut Rng,
    history: History,
    steps: Vec<Step>,
    samples: Vec<Sample>,
}

/// Plays one game, and returns its samples. The results in `tables` correct the search, so `engine` need only have the
/// distance tables, which are far quicker to ask.
pub fn play(engine: &mut Engine, tables: &Tables, rules: Rules, searches: &Searches, rng: &mut Rng) -> Vec<Sample> {
    engine.clear();
    let history = History::new(starts::draw(rules, rng));
    let mut game = SelfPlay { engine, tables, rng, history, steps: Vec::new(), samples: Vec::new() };
    let last_chances = game.play_to_the_end(searches);
    game.label_steps(last_chances);
    game.samples
}

impl SelfPlay<'_> {
    /// Fills in `steps`, and returns the chances of the side to move after the last of them.
    fn play_to_the_end(&mut self, searches: &Searches) -> f32 {
        let start = self.history.position();
        let is_ending = start.board().piece_count() <= start.rules().pieces_per_side();
        let random_plies = if is_ending { 0 } else { self.rng.usize(RANDOM_PLIES) };
        let is_played_out = self.rng.f32() < SHARE_PLAYED_OUT;
        let glance = Limits::default().depth(BLUNDER_DEPTH + 1);
        loop {
            let position = *self.history.position();
            if let Some(evaluation) = table_evaluation(self.tables, &position) {
                self.wander_in_tables(position);
                return chances_of(evaluation);
            }
            if let Some(winner) = position.winner() {
                let win = evaluation_of_win(0);
                return chances_of(if winner == position.turn() { win } else { -win });
            }
            if self.history.end().is_some() || self.history.counts().reversible >= STALLED_PLIES {
                return DRAWN;
            }
            let moves = position.legal_moves();
            if let [only] = moves[..] {
                self.steps.push(Step { position, chances: None, best: None, strayed: false, is_kept: false });
                self.history.advance(&only);
                continue;
            }

            let is_opening = self.steps.len() < random_plies;
            let is_random = is_opening || self.rng.f32() < SHARE_OF_RANDOM_MOVES;
            let is_kept = !position.must_capture() && self.keeps_quiet_position(is_opening);
            // A random ply of the opening that is not kept is only glanced at, so no label may depend on it.
            let is_wasted = is_opening && !is_kept;
            let mut analysis = self.engine.analyse(&self.history, if is_wasted { &glance } else { &searches.usual });
            let verdict = self.tables.verdict(&position);
            let deserves_more = is_kept && verdict.is_none() && hangs_in_the_balance(&analysis);
            if deserves_more && let Some(deep) = &searches.deep {
                analysis = self.engine.analyse(&self.history, deep);
            }
            let evaluation = corrected(searched_evaluation(analysis.score()), verdict);
            let best = analysis.best_move().unwrap_or(moves[0]);
            let is_kept = is_kept && !best.is_capture();
            let is_refuted =
                verdict.is_some() && self.tables.verdict(&position.after(&best)).map(Verdict::before) < verdict;
            let chances = Some(chances_of(evaluation));
            let step = Step { position, chances, best: (!is_refuted).then_some(best.ply()), strayed: true, is_kept };
            let is_shuffling = self.history.counts().reversible >= LIFELESS_PLIES;
            let is_lifeless = evaluation.abs() < LIFELESS && (is_shuffling || verdict.is_some());
            if (evaluation.abs() > DECIDED || is_lifeless) && !is_played_out {
                self.steps.push(step);
                // The last step has strayed, so no label depends on this.
                return DRAWN;
            }
            let mv = if is_random { self.random_move(&moves, searched_evaluation(analysis.score())) } else { best };
            self.steps.push(Step { strayed: is_opening || mv != best || verdict.is_some(), ..step });
            self.history.advance(&mv);
        }
    }

    /// Decides whether the current position becomes a sample. Those of a common kind are thinned out by chance.
    fn keeps_quiet_position(&mut self, is_opening: bool) -> bool {
        let is_common = is_opening || self.history.counts().reversible > SHUFFLING_PLIES;
        !is_common || self.rng.f32() < SHARE_OF_COMMON_KEPT
    }

    /// One of `moves`, and most often one that does not throw away the position's `evaluation`.
    fn random_move(&mut self, moves: &[Move], evaluation: f32) -> Move {
        loop {
            let mv = moves[self.rng.usize(..moves.len())];
            if self.rng.f32() < SHARE_UNCHECKED {
                return mv;
            }
            let mut after = self.history.clone();
            after.advance(&mv);
            let reply = self.engine.analyse(&after, &Limits::default().depth(BLUNDER_DEPTH));
            if -searched_evaluation(reply.score()) > evaluation - BLUNDER {
                return mv;
            }
        }
    }

    /// Labels a few positions that could follow, so that the network knows endings without the tables.
    fn wander_in_tables(&mut self, mut position: Position) {
        for _ in 0..self.rng.usize(..TABLE_PLIES) {
            let Some(moves) = self.tables.moves(&position) else { return };
            let Some(&(best_move, best_value)) = moves.first() else { return };
            let is_one_against_one = position.board().piece_count() <= 2;
            let is_kept = !best_move.is_capture() && !is_one_against_one && self.rng.f32() < SHARE_OF_ENDINGS_KEPT;
            if is_kept && let Some(evaluation) = table_evaluation(self.tables, &position) {
                self.samples.push(Sample::new(&position, evaluation));
            }
            let equally_good = moves.iter().take_while(|&&(_, value)| value == best_value).count();
            let choices = if self.rng.f32() < SHARE_OF_RANDOM_TABLE_MOVES { moves.len() } else { equally_good };
            let (mv, _) = moves[self.rng.usize(..choices)];
            position = position.after(&mv);
        }
    }

    /// Goes back through the game, mixing each search's view with the label of the position after it.
    fn label_steps(&mut self, last_chances: f32) {
        let mut label = last_chances;
        for step in self.steps.iter().rev() {
            let in_hindsight = 1.0 - label;
            label = match step.chances {
                None => in_hindsight,
                Some(searched) if step.strayed => searched,
                Some(searched) => HINDSIGHT * in_hindsight + (1.0 - HINDSIGHT) * searched,
            };
            if step.is_kept {
                self.samples.push(match step.best {
                    Some(best) => Sample::with_best(&step.position, evaluation_of(label), best),
                    None => Sample::new(&step.position, evaluation_of(label)),
                });
            }
        }
    }
}

/// Whether a search can tell neither a draw nor a win.
fn hangs_in_the_balance(analysis: &Analysis) -> bool {
    IN_THE_BALANCE.contains(&searched_evaluation(analysis.score()).abs())
}

/// A search's evaluation, made to agree with the verdict of the tables if they have one.
fn corrected(evaluation: f32, verdict: Option<Verdict>) -> f32 {
    match verdict {
        None => evaluation,
        Some(Verdict::Draw) => 0.0,
        Some(Verdict::Win) => evaluation.max(SLOWEST_WIN),
        Some(Verdict::Loss) => evaluation.min(-SLOWEST_WIN),
    }
}

/// The evaluation of `position` by the tables, if they cover it.
fn table_evaluation(tables: &Tables, position: &Position) -> Option<f32> {
    let value = tables.probe(position)?;
    let Some(plies) = value.plies() else { return Some(0.0) };
    Some(value.sign() as f32 * evaluation_of_win(plies.into()))
}

/// The evaluation that a score stands for. An engine in training gives its scores in the network's units.
fn searched_evaluation(score: Score) -> f32 {
    let value = score.hundredths();
    let sign = value.signum() as f32;
    match score.win_in() {
        Some(plies) => sign * evaluation_of_win(plies.abs()),
        None if value.abs() > MAX_EVALUATION => sign * evaluation_of_win(LIKELY - value.abs()),
        None => value as f32 / LOG_ODDS_UNIT as f32,
    }
}
