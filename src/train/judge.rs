//! Decides whether a position is a puzzle, and how hard it is.

use crate::coach::gain::Gain;
use crate::coach::material::material_lead;
use crate::coach::puzzle::{Goal, Puzzle};
use crate::engine::tables::{Tables, Value};
use crate::engine::{Analysis, Engine, Level, Limits};
use crate::rules::{History, Move, Position, Rules};
use std::ops::RangeInclusive;

/// The nodes for a first look at whether a position has just one right move.
const GLANCING_NODES: u64 = 3000;
/// The solver must have at least this many quiet moves to choose from.
const FEWEST_QUIET_MOVES: usize = 3;
/// In halves of a man. A solver who is further ahead than this needs no idea to win.
const GREATEST_LEAD: i32 = 14;
/// These nodes are enough to find every solution. A player's computer needs well under half a second for them.
const FINDING_NODES: u64 = 40_000;
/// A search for one best line, with these nodes, must choose each move of a solution.
const PLAIN_NODES: u64 = 5 * FINDING_NODES;
/// The nodes that confirm that a move is the only right one.
pub const CONFIRMING_NODES: u64 = 75 * FINDING_NODES;
/// The megabytes of the hash table for such a search.
pub const CONFIRMING_HASH_MB: usize = 16;
/// The fewest plies of a solution.
const SHORTEST_SOLUTION: usize = 3;
/// The most plies of a solution.
const LONGEST_SOLUTION: usize = 15;
/// A level solves a puzzle if it does so with most of this many seeds.
const TRIES: u64 = 5;

/// What makes a move the only right one, in shares of the points.
#[derive(Clone)]
struct Margins {
    /// What the right move can expect.
    right: RangeInclusive<f32>,
    /// The most that any other can.
    other: f32,
}

impl Margins {
    /// These are stricter, so that little is found that a deeper search then throws out.
    fn when_finding(goal: Goal) -> Self {
        match goal {
            Goal::Win => Self { right: 0.90..=1.0, other: 0.62 },
            Goal::Draw => Self { right: 0.38..=0.62, other: 0.10 },
        }
    }

    /// Every puzzle that ships keeps these.
    fn when_confirming(goal: Goal) -> Self {
        match goal {
            Goal::Win => Self { right: 0.85..=1.0, other: 0.72 },
            Goal::Draw => Self { right: 0.28..=0.72, other: 0.15 },
        }
    }

    /// Whether they hold for an analysis of two lines in a game of `rules`.
    fn hold_for(&self, analysis: &Analysis, rules: Rules) -> bool {
        let is_alone = analysis.lines.get(1).is_none_or(|second| second.score.chances(rules) <= self.other);
        is_alone && !analysis.lines.is_empty() && self.right.contains(&analysis.score().chances(rules))
    }
}

/// A position of a solution in which the solver has more than one move.
struct Choice {
    history: History,
    right_move: Move,
}

fn two_lines(engine: &mut Engine, history: &History, nodes: u64) -> Analysis {
    engine.analyse(history, &Limits::default().nodes(nodes).lines(2).thorough())
}

/// The line of the one move that is right, if exactly one is.
fn only_way(engine: &mut Engine, history: &History, nodes: u64, margins: &Margins) -> Option<Vec<Move>> {
    let mut analysis = two_lines(engine, history, nodes);
    margins.hold_for(&analysis, history.position().rules()).then(|| analysis.lines.swap_remove(0).moves)
}

/// The puzzle that a very short search sees in `start`.
pub fn glance(engine: &mut Engine, start: &Position) -> Option<Puzzle> {
    let moves = start.legal_moves();
    let quiet_moves = moves.iter().filter(|mv| !mv.is_capture()).count();
    let lead = material_lead(start, start.turn());
    let is_too_easy = lead > GREATEST_LEAD && !start.rules().no_move_wins();
    if quiet_moves < FEWEST_QUIET_MOVES || is_too_easy {
        return None;
    }
    let analysis = two_lines(engine, &History::new(*start), GLANCING_NODES);
    let fits = |goal: &Goal| Margins::when_finding(*goal).hold_for(&analysis, start.rules());
    let goal = [Goal::Win, Goal::Draw].into_iter().find(fits)?;
    let line = &analysis.lines[0].moves;
    let plies = Gain::find(start, line, start.turn())?.plies;
    // Only a side that is behind has a draw to save.
    let is_puzzle = !line[0].is_capture() && plies >= SHORTEST_SOLUTION && (goal == Goal::Win || lead < 0);
    is_puzzle.then(|| Puzzle::new(*start, line[..plies].to_vec(), goal))
}

/// Follows the only right moves until they have won something that can be seen. A draw must then be in the tables.
pub fn solve(engine: &mut Engine, start: &Position, goal: Goal, tables: &Tables) -> Option<Puzzle> {
    let mut history = History::new(*start);
    let mut solution = Vec::new();
    while solution.len() < LONGEST_SOLUTION {
        let line = only_way(engine, &history, FINDING_NODES, &Margins::when_finding(goal))?;
        let whole = [&solution[..], &line].concat();
        if let Some(gain) = Gain::find(start, &whole, start.turn())
            && gain.plies <= solution.len() + 2
        {
            // The gain must show with the solver's own move, and not only after the reply. In give-away the reply wins.
            let last_plies = if start.rules().no_move_wins() { 2 } else { 1 };
            solution.extend(line.iter().take(last_plies));
            let is_shown = gain.plies == solution.len();
            let is_settled =
                goal == Goal::Win || tables.probe(&history.position().after(&line[0])) == Some(Value::Draw);
            let is_puzzle = is_shown && is_settled && solution.len() >= SHORTEST_SOLUTION && !solution[0].is_capture();
            return is_puzzle.then(|| Puzzle::new(*start, solution, goal));
        }
        for mv in line.get(..2)? {
            history.advance(mv);
            solution.push(*mv);
        }
    }
    None
}

/// The choices that the solver must make, in order.
fn choices(puzzle: &Puzzle) -> Vec<Choice> {
    let mut history = History::new(puzzle.start);
    let mut choices = Vec::new();
    for mv in &puzzle.solution {
        let position = history.position();
        if position.turn() == puzzle.start.turn() && position.legal_moves().len() > 1 {
            choices.push(Choice { history: history.clone(), right_move: *mv });
        }
        history.advance(mv);
    }
    choices
}

/// Whether a search within `limits` chooses the right move every time.
fn chooses_right(engine: &mut Engine, choices: &[Choice], limits: &Limits) -> bool {
    choices.iter().all(|choice| engine.analyse(&choice.history, limits).best_move() == Some(choice.right_move))
}

/// Whether a plain search finds each move, and one of that many `nodes` finds it right and no other.
pub fn holds(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    engine.clear();
    let choices = choices(puzzle);
    if !chooses_right(engine, &choices, &Limits::default().nodes(PLAIN_NODES)) {
        return false;
    }
    choices.iter().all(|choice| {
        let line = only_way(engine, &choice.history, nodes, &Margins::when_confirming(puzzle.goal()));
        line.is_some_and(|line| line[0] == choice.right_move)
    })
}

/// The number of the weakest level that solves it.
pub fn difficulty(puzzle: &Puzzle) -> u8 {
    let mut engine = Engine::new(1);
    let choices = choices(puzzle);
    for level in Level::all().filter(|&level| level < Level::STRONGEST) {
        let mut solved = 0;
        for seed in 0..TRIES {
            if chooses_right(&mut engine, &choices, &Limits::default().level(level).no_book().seed(seed)) {
                solved += 1;
            }
        }
        if solved > TRIES / 2 {
            return level.number();
        }
    }
    Level::STRONGEST.number()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::puzzles;

    #[test]
    fn an_easy_puzzle_holds_with_its_solution_and_with_no_other_move() {
        let puzzle = puzzles().iter().min_by_key(|puzzle| puzzle.rating()).unwrap();
        let mut engine = Engine::new(1);
        assert!(holds(&mut engine, puzzle, FINDING_NODES));
        assert_eq!(difficulty(puzzle), puzzle.difficulty);
        let wrong_move = puzzle.start.legal_moves().into_iter().find(|&mv| mv != puzzle.solution[0]).unwrap();
        assert!(!holds(&mut engine, &Puzzle { solution: vec![wrong_move], ..puzzle.clone() }, FINDING_NODES));
    }
}
