//! Decides whether a position is a puzzle, and how hard it is.

use crate::coach::gain::Gain;
use crate::coach::puzzle::Puzzle;
use crate::engine::{Engine, Level, Limits, Line};
use crate::rules::{History, Move, Position};

/// These nodes are enough to find every solution. A player's computer needs well under half a second for them.
const FINDING_NODES: u64 = 40_000;
/// A search for one best line, with these nodes, must choose each move of a solution.
const PLAIN_NODES: u64 = 5 * FINDING_NODES;
/// The nodes that confirm that a move is the only win.
pub const CONFIRMING_NODES: u64 = 25 * FINDING_NODES;
/// The megabytes of the hash table for such a search.
pub const CONFIRMING_HASH_MB: usize = 16;
/// The fewest plies of a solution.
const SHORTEST_SOLUTION: usize = 3;
/// The most plies of a solution.
const LONGEST_SOLUTION: usize = 11;
/// A level solves a puzzle if it does so with most of this many seeds.
const TRIES: u64 = 5;

/// What makes a move the only win, in shares of the points.
#[derive(Clone, Copy)]
pub struct Margins {
    /// The least that the winning move can expect.
    winning: f32,
    /// The most that any other can.
    other: f32,
}

/// These are stricter, so that little is found that a deeper search then throws out.
pub const WHEN_FINDING: Margins = Margins { winning: 0.90, other: 0.62 };
/// Every puzzle that ships keeps these.
const WHEN_CONFIRMING: Margins = Margins { winning: 0.85, other: 0.72 };

/// A position of a solution in which the solver has more than one move.
struct Choice {
    history: History,
    right_move: Move,
}

/// The line of the one move that wins, if exactly one does.
pub fn only_win(engine: &mut Engine, history: &History, nodes: u64, margins: Margins) -> Option<Line> {
    let chances = |line: &Line| line.score.chances(history.position().rules());
    let analysis = engine.analyse(history, &Limits::default().nodes(nodes).lines(2));
    let mut lines = analysis.lines.into_iter();
    let best = lines.next()?;
    let is_alone = lines.next().is_none_or(|second| chances(&second) <= margins.other);
    if is_alone && chances(&best) >= margins.winning { Some(best) } else { None }
}

/// Follows the only winning moves until they have won something that can be seen.
pub fn solve(engine: &mut Engine, start: &Position) -> Option<Vec<Move>> {
    let mut history = History::new(*start);
    let mut solution = Vec::new();
    while solution.len() < LONGEST_SOLUTION {
        let line = only_win(engine, &history, FINDING_NODES, WHEN_FINDING)?.moves;
        let move_and_reply = line.get(..2);
        let whole = [&solution[..], &line].concat();
        if let Some(gain) = Gain::find(start, &whole, start.turn())
            && gain.plies <= solution.len() + 2
        {
            solution.push(line[0]);
            // The gain must show with the solver's own move, and not only after the reply.
            let is_shown = gain.plies == solution.len();
            let is_puzzle = is_shown && solution.len() >= SHORTEST_SOLUTION && !solution[0].is_capture();
            return is_puzzle.then_some(solution);
        }
        for mv in move_and_reply? {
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

/// Whether a plain search finds each move, and one of that many `nodes` finds it winning and no other.
pub fn holds(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    engine.clear();
    let choices = choices(puzzle);
    if !chooses_right(engine, &choices, &Limits::default().nodes(PLAIN_NODES)) {
        return false;
    }
    choices.iter().all(|choice| {
        let win = only_win(engine, &choice.history, nodes, WHEN_CONFIRMING);
        win.is_some_and(|line| line.moves[0] == choice.right_move)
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
