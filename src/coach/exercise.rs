//! A position with its solutions. Lessons, puzzles, one's own mistakes and a coach's sets are all this.

use super::choice::Choice;
use super::gain::Gain;
use super::judge::{Judged, judge};
use super::lookout::Lookout;
use super::verdict::Verdict;
use crate::engine::Limits;
use crate::format::{MoveError, read_move};
use crate::game::{Game, Mark, NodeId, Tree};
use crate::rules::{History, Move, Position};

/// A review's search is enough to find a slip, but not to set a pupil its one right answer.
const CONFIRMING_NODES: u64 = 1_500_000;
/// For each move that may be as good as the best.
const RIVAL_NODES: u64 = 400_000;

/// A task to find moves in a position. The solver has the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The main line is the model solution, and a variation is another, unless it is marked `?`.
    /// A tree with no moves accepts any one move.
    pub tree: Tree,
}

/// What an exercise says to one of the solver's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The solution goes on from `node`, after the other side's `reply`; or it is `done`.
    Right { reply: Option<Move>, node: NodeId, done: bool },
    /// The move is no solution. The text is the author's comment on it, which may be empty.
    Wrong(String),
}

impl Exercise {
    /// Reads solutions, each of which is moves with spaces between them. The first is the model solution.
    pub fn read<'a>(start: Position, lines: impl IntoIterator<Item = &'a str>) -> Result<Self, MoveError> {
        let mut tree = Tree::new(start);
        for line in lines {
            let mut end = Tree::ROOT;
            for text in line.split_whitespace() {
                let mv = read_move(text, tree.position(end))?;
                end = tree.add_legal(end, &mv);
            }
            if tree.tip() == Tree::ROOT {
                tree.set_tip(end);
            }
        }
        Ok(Self { tree })
    }

    /// An exercise whose one solution is `line`, as far as that can be played.
    pub fn of_line(start: Position, line: &[Move]) -> Self {
        let mut tree = Tree::new(start);
        for mv in line {
            if tree.push(mv).is_none() {
                break;
            }
        }
        Self { tree }
    }

    /// An exercise whose solutions are a game's lines. `None` for a game with no moves.
    pub fn of_game(game: &Game) -> Option<Self> {
        (game.tree.tip() != Tree::ROOT).then(|| Self { tree: game.tree.clone() })
    }

    /// Asks for the better move, and for the rest of a shot if it begins one.
    pub fn of_mistake(before: &Position, judged: &Judged) -> Self {
        let plies = match Gain::find(before, &judged.best.moves, before.turn()) {
            Some(shot) if shot.forcing => shot.plies,
            _ => 1,
        };
        Self::of_line(*before, &judged.best.moves[..plies])
    }

    /// As [`of_mistake`](Self::of_mistake) after a deeper search, and any move that is as good solves it too.
    /// `None` if `played` turns out to be no mistake, or the search was stopped.
    pub fn of_confirmed_mistake(lookout: &mut Lookout, before: &History, played: Move) -> Option<Self> {
        let judged = judge(lookout, before, played, &Limits::default().nodes(CONFIRMING_NODES))?;
        if judged.verdict < Verdict::Mistake {
            return None;
        }
        let position = before.position();
        let mut exercise = Self::of_mistake(position, &judged);
        for rival in position.legal_moves() {
            if rival == played || rival == judged.best.moves[0] {
                continue;
            }
            let line = lookout.line_of(before, rival, &Limits::default().nodes(RIVAL_NODES));
            let choice = Choice { played: line, other: Some(judged.best.clone()) };
            if !Verdict::by_chances(&choice, position.rules(), false).is_slip() {
                exercise.tree.add_legal(Tree::ROOT, &rival);
            }
        }
        (!lookout.stop.is_raised()).then_some(exercise)
    }

    pub fn start(&self) -> &Position {
        self.tree.start()
    }

    /// The model solution's moves from `node` on.
    pub fn solution_from(&self, node: NodeId) -> Vec<Move> {
        self.tree.moves_after(node)
    }

    /// Checks the solver's move `mv`, played at the node `at`.
    pub fn answer(&self, at: NodeId, mv: &Move) -> Answer {
        let tree = &self.tree;
        if tree.tip() == Tree::ROOT {
            return Answer::Right { reply: None, node: at, done: true };
        }
        let Some(node) = tree.children(at).find(|&child| tree.last_move(child).as_ref() == Some(mv)) else {
            return Answer::Wrong(String::new());
        };
        let is_bad = |mark: &Mark| [Mark::MISTAKE, Mark::BLUNDER, Mark::DUBIOUS].contains(mark);
        if tree.next(at) != Some(node) && tree.notes(node).marks.iter().any(is_bad) {
            return Answer::Wrong(tree.notes(node).comment.clone());
        }
        let replied = tree.next(node);
        let node = replied.unwrap_or(node);
        Answer::Right { reply: replied.and_then(|node| tree.last_move(node)), node, done: tree.next(node).is_none() }
    }
}
