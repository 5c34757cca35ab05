//! A game's lines as a save holds them, flat and as text, and their replay into a tree.

use super::error::Fault;
use super::letters::excerpt;
use super::{MoveError, Problem, read_move};
use crate::game::{NodeId, Notes, Tree};
use crate::rules::{Move, Position};

/// Readings of one line's ambiguous moves that are tried before the first of them is reported.
const MOST_READINGS: usize = 256;

#[derive(Default)]
pub struct WrittenLine<'a> {
    /// The earlier line that this one leaves, and how many of that line's moves come first.
    pub leaves: Option<(usize, usize)>,
    pub moves: Vec<WrittenMove<'a>>,
}

pub struct WrittenMove<'a> {
    pub text: &'a str,
    /// Of the file.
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
        let moves = resolve(tree.position(at), &line.moves).map_err(|(index, error)| {
            let plies = tree.ply(at) + index + start.turn().index();
            let (number, side) = (plies / 2 + 1, crate::rules::Side::BOTH[plies % 2]);
            let text = excerpt(line.moves[index].text);
            (
                line.moves[index].line,
                Problem::Move { number, side, text, error, kind_unstated: false, position_missing: false },
            )
        })?;
        let mut nodes = vec![at];
        for (mv, written) in moves.iter().zip(line.moves) {
            at = tree.add_legal(at, mv);
            nodes.push(at);
            written.notes.into_iter().for_each(|notes| tree.notes_mut(at).append(*notes));
        }
        if played.is_empty() {
            tree.set_tip(at);
        }
        played.push(nodes);
    }
    Ok(tree)
}

/// The one reading that lets the whole line be played. An error has the index of its move.
fn resolve(start: &Position, line: &[WrittenMove]) -> Result<Vec<Move>, (usize, MoveError)> {
    let (mut position, mut moves) = (*start, Vec::with_capacity(line.len()));
    // Readings not yet tried: where each begins, and the moves left to choose from there.
    let mut forks: Vec<(usize, Position, Vec<Move>, usize)> = Vec::new();
    let (mut found, mut furthest_error, mut first_doubt) = (None::<Vec<Move>>, None::<(usize, MoveError)>, None);
    for _ in 0..MOST_READINGS {
        let mut failed = false;
        while let Some(written) = line.get(moves.len()).filter(|_| !failed) {
            let mv = match read_move(written.text, &position) {
                Ok(mv) => mv,
                Err(MoveError::Ambiguous(choices)) => {
                    first_doubt.get_or_insert((moves.len(), MoveError::Ambiguous(choices.clone())));
                    forks.push((moves.len(), position, choices.clone(), 1));
                    choices[0]
                }
                Err(error) => {
                    if furthest_error.as_ref().is_none_or(|(index, _)| moves.len() > *index) {
                        furthest_error = Some((moves.len(), error));
                    }
                    failed = true;
                    continue;
                }
            };
            position = position.after(&mv);
            moves.push(mv);
        }
        if !failed && let Some(other) = found.replace(moves.clone()) {
            let index = other.iter().zip(&moves).take_while(|(a, b)| a == b).count();
            return Err((index, MoveError::Ambiguous(vec![other[index], moves[index]])));
        }
        while forks.pop_if(|(_, _, choices, tried)| *tried == choices.len()).is_some() {}
        let Some((index, before, choices, tried)) = forks.last_mut() else {
            return found.ok_or_else(|| furthest_error.unwrap_or((0, MoveError::NoSuchMove)));
        };
        moves.truncate(*index);
        moves.push(choices[*tried]);
        position = before.after(&choices[*tried]);
        *tried += 1;
    }
    Err(first_doubt.unwrap_or((0, MoveError::NoSuchMove)))
}
