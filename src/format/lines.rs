//! A game's lines as a save holds them, flat and as text, and their replay into a tree.

use super::error::Fault;
use super::letters::excerpt;
use super::{MoveError, Problem, read_move};
use crate::game::{NodeId, Notes, Tree};
use crate::rules::{Move, Position};

/// The most readings of one line's ambiguous moves that are tried before the first of them is reported.
const MOST_READINGS: usize = 256;

/// The main line or a variation, before its moves are checked against the rules.
#[derive(Default)]
pub struct WrittenLine<'a> {
    /// The earlier line that this one leaves, and how many of that line's moves come first.
    pub leaves: Option<(usize, usize)>,
    pub moves: Vec<WrittenMove<'a>>,
}

/// One move as text, with its notes.
pub struct WrittenMove<'a> {
    pub text: &'a str,
    /// The line of the file that it stands on.
    pub line: usize,
    pub notes: Option<Box<Notes>>,
}

/// Plays every line. The first is the main one; each `leaves` must point at an earlier one.
pub fn replay(start: Position, lines: Vec<WrittenLine>) -> Result<Tree, Fault> {
    let mut tree = Tree::new(start);
    // For each line, the node before it and then its own.
    let mut played: Vec<Vec<NodeId>> = Vec::with_capacity(lines.len());
    for line in lines {
        let mut at = line.leaves.map_or(Tree::ROOT, |(parent, after)| played[parent][after]);
        let moves = resolve(tree.position(at), &line.moves).map_err(|BadMove { index, error }| {
            let written = &line.moves[index];
            let plies = tree.ply(at) + index + usize::from(!start.begins_move());
            let first = start.rules().first_to_move();
            let problem = Problem::Move {
                number: plies / 2 + 1,
                side: if plies.is_multiple_of(2) { first } else { first.other() },
                text: excerpt(written.text),
                error,
                kind_unstated: false,
                position_missing: false,
            };
            (written.line, problem)
        })?;
        let mut nodes = vec![at];
        for (mv, written) in moves.iter().zip(line.moves) {
            at = tree.add_legal(at, mv);
            nodes.push(at);
            if let Some(notes) = written.notes {
                tree.notes_mut(at).append(*notes);
            }
        }
        if played.is_empty() {
            tree.set_tip(at);
        }
        played.push(nodes);
    }
    Ok(tree)
}

/// A move of a line that can't be read as one legal move.
struct BadMove {
    /// Its place in the line.
    index: usize,
    error: MoveError,
}

impl BadMove {
    /// Stands in where a line fails without any one move to blame.
    const FIRST: Self = Self { index: 0, error: MoveError::NoSuchMove };
}

/// An ambiguous move, to which the search comes back to try its other meanings.
struct Fork {
    /// Its place in the line.
    index: usize,
    before: Position,
    choices: Vec<Move>,
    /// How many of the choices have been tried.
    tried: usize,
}

/// Searches depth first through the meanings of a line's ambiguous moves.
struct Resolver {
    /// The reading that is being tried, as far as it has got, and the position after it.
    moves: Vec<Move>,
    position: Position,
    forks: Vec<Fork>,
    first_ambiguity: Option<BadMove>,
    /// The error of the reading that got furthest.
    furthest_error: Option<BadMove>,
}

/// The one reading that lets the whole line be played.
fn resolve(start: &Position, line: &[WrittenMove]) -> Result<Vec<Move>, BadMove> {
    let mut resolver = Resolver {
        moves: Vec::with_capacity(line.len()),
        position: *start,
        forks: Vec::new(),
        first_ambiguity: None,
        furthest_error: None,
    };
    let mut found: Option<Vec<Move>> = None;
    for _ in 0..MOST_READINGS {
        if resolver.play_to_end(line) {
            let moves = &resolver.moves;
            if let Some(other) = &found {
                let index = other.iter().zip(moves).take_while(|(a, b)| a == b).count();
                return Err(BadMove { index, error: MoveError::Ambiguous(vec![other[index], moves[index]]) });
            }
            found = Some(moves.clone());
        }
        if !resolver.backtrack() {
            return found.ok_or(resolver.furthest_error.unwrap_or(BadMove::FIRST));
        }
    }
    Err(resolver.first_ambiguity.unwrap_or(BadMove::FIRST))
}

impl Resolver {
    /// Plays the rest of `line`, with the first meaning of each ambiguous move. Returns whether it got to the end.
    fn play_to_end(&mut self, line: &[WrittenMove]) -> bool {
        while let Some(written) = line.get(self.moves.len()) {
            let index = self.moves.len();
            let mv = match read_move(written.text, &self.position) {
                Ok(mv) => mv,
                Err(MoveError::Ambiguous(choices)) => {
                    if self.first_ambiguity.is_none() {
                        self.first_ambiguity = Some(BadMove { index, error: MoveError::Ambiguous(choices.clone()) });
                    }
                    let first = choices[0];
                    self.forks.push(Fork { index, before: self.position, choices, tried: 1 });
                    first
                }
                Err(error) => {
                    if self.furthest_error.as_ref().is_none_or(|furthest| index > furthest.index) {
                        self.furthest_error = Some(BadMove { index, error });
                    }
                    return false;
                }
            };
            self.position = self.position.after(&mv);
            self.moves.push(mv);
        }
        true
    }

    /// Goes back to the last fork that has a meaning left to try, and plays that. Returns whether there was one.
    fn backtrack(&mut self) -> bool {
        while let Some(fork) = self.forks.last_mut() {
            if let Some(&mv) = fork.choices.get(fork.tried) {
                fork.tried += 1;
                self.moves.truncate(fork.index);
                self.moves.push(mv);
                self.position = fork.before.after(&mv);
                return true;
            }
            self.forks.pop();
        }
        false
    }
}
