//! The openings that a player means to play with one colour. They go by position, so that transpositions count.

use crate::coach::exercise::Exercise;
use crate::engine::book::Book;
use crate::game::{Mark, Tree};
use crate::rules::{Move, Position, Rules, Side};
use foldhash::HashMap;

/// In plies. No one learns a longer line by heart.
pub const LONGEST_LINE: usize = 60;
/// The book is followed for this many plies.
const BOOK_PLIES: usize = 8;

/// Moves from the usual start, to be played with one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub side: Side,
    rules: Rules,
    pub moves: Vec<Move>,
}

impl Line {
    /// Rule sets that differ only in their draws share their lines.
    pub fn new(side: Side, rules: Rules, moves: &[Move]) -> Self {
        Self { side, rules: rules.same_moves(), moves: moves[..moves.len().min(LONGEST_LINE)].to_vec() }
    }

    pub fn start(&self) -> Position {
        Position::start(self.rules)
    }

    /// From the start to the end.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.start()];
        for (ply, mv) in self.moves.iter().enumerate() {
            positions.push(positions[ply].after(mv));
        }
        positions
    }

    /// Whether `other` is this line, or its beginning.
    pub fn includes(&self, other: &Self) -> bool {
        self.side == other.side && self.rules == other.rules && self.moves.starts_with(&other.moves)
    }

    /// The ply of the player's first move.
    pub fn first_own_ply(&self) -> usize {
        usize::from(self.start().turn() != self.side)
    }

    /// Whether the player has any move in it, so that it can be trained.
    pub fn has_own_move(&self) -> bool {
        self.moves.len() > self.first_own_ply()
    }
}

/// A position that some line goes through.
pub struct Known {
    /// The moves by which the first such line gets there.
    pub way: Vec<Move>,
    /// The moves that the lines go on with.
    pub moves: Vec<Move>,
}

/// All the lines of one side.
pub struct Repertoire {
    pub side: Side,
    known: HashMap<Position, Known>,
    /// The plies of its longest line.
    pub depth: usize,
}

/// Rule sets that differ only in their draws share their positions.
pub fn key_of(position: &Position) -> Position {
    Position::from_board(position.rules().same_moves(), *position.board())
}

impl Repertoire {
    /// Lines of the other side are left out.
    pub fn of<'a>(side: Side, lines: impl IntoIterator<Item = &'a Line>) -> Self {
        let mut repertoire = Self { side, known: HashMap::default(), depth: 0 };
        for line in lines.into_iter().filter(|line| line.side == side) {
            repertoire.depth = repertoire.depth.max(line.moves.len());
            for (ply, position) in line.positions().into_iter().enumerate() {
                let unknown = || Known { way: line.moves[..ply].to_vec(), moves: Vec::new() };
                let known = repertoire.known.entry(position).or_insert_with(unknown);
                if let Some(mv) = line.moves.get(ply)
                    && !known.moves.contains(mv)
                {
                    known.moves.push(*mv);
                }
            }
        }
        repertoire
    }

    pub fn at(&self, position: &Position) -> Option<&Known> {
        self.known.get(&key_of(position))
    }

    /// Its moves in `position`.
    pub fn moves(&self, position: &Position) -> &[Move] {
        self.at(position).map_or(&[], |known| &known.moves)
    }

    /// Asks for the player's moves of `line`. The repertoire's other moves are turned down with the `remark`.
    pub fn exercise(&self, line: &Line, remark: &str) -> Exercise {
        let first = line.first_own_ply().min(line.moves.len());
        let mut exercise = Exercise::of_line(line.positions()[first], &line.moves[first..]);
        let tree = &mut exercise.tree;
        for node in std::iter::once(Tree::ROOT).chain(tree.main_line()).collect::<Vec<_>>() {
            let position = *tree.position(node);
            let Some(wanted) = tree.next(node).and_then(|next| tree.last_move(next)) else { break };
            for other in self.moves(&position).iter().filter(|&&mv| mv != wanted) {
                let added = tree.add_legal(node, other);
                tree.notes_mut(added).marks.push(Mark::DUBIOUS);
                tree.notes_mut(added).comment = remark.to_owned();
            }
        }
        exercise
    }

    /// A line for each way in which the book has the opponent play. The player's own choices come before the book's.
    pub fn lines_from_book(&self, rules: Rules) -> Vec<Line> {
        let book = Book::embedded(rules);
        let mut lines = Vec::new();
        let mut waiting = vec![(Position::start(rules), Vec::new())];
        while let Some((position, way)) = waiting.pop() {
            let mut choices = [self.moves(&position), book.moves(&position)].concat();
            if position.turn() == self.side {
                choices.truncate(1);
            } else if way.len() + 1 >= BOOK_PLIES {
                choices.clear();
            }
            if choices.is_empty() {
                lines.push(Line::new(self.side, rules, &way));
            }
            for (place, mv) in choices.iter().enumerate().rev() {
                if !choices[..place].contains(mv) {
                    waiting.push((position.after(mv), [&way[..], &[*mv]].concat()));
                }
            }
        }
        lines
    }
}
