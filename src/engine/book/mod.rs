//! The opening books. Every game has a [`Book`] of main lines, which our own engine finds sound for both sides. New games,
//! the lower levels and the coach go by it. Russian draughts also has a far larger [`ScoredBook`].
//!
//! Each line of a book's text holds moves from the start position, with spaces between. `#` begins a comment line.

pub(crate) mod scored;

pub use scored::{BookMove, ScoredBook};

use super::assets::Assets;
use crate::rules::{Move, Position, Rules};
use std::collections::HashMap;
use std::sync::OnceLock;

/// Begins a line that is only a level position to start from: both sides may have erred on the way.
pub const LEVEL_START: &str = "= ";

/// The openings of one way of moving.
#[derive(Default)]
pub struct Book {
    lines: Vec<Vec<Move>>,
    /// New games start from these instead, where the sound lines are too few or favour one side.
    level_starts: Vec<Vec<Move>>,
    /// The moves of `lines`, by the key of the board on which they are played.
    moves: HashMap<u64, Vec<Move>>,
}

/// A word in the text of a book that is not a legal move.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{word}\" is not a legal move in the line \"{line}\"")]
pub(crate) struct BookError {
    word: String,
    line: String,
}

impl Book {
    /// The book that ships for `rules`.
    pub fn embedded(rules: Rules) -> &'static Self {
        static BOOKS: [OnceLock<Book>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        BOOKS[rules.same_moves() as usize].get_or_init(|| match Self::read(Assets::of(rules).book, rules) {
            Ok(book) => book,
            Err(error) => panic!("the embedded book of {rules} is malformed: {error}"),
        })
    }

    /// Reads the text of a book.
    pub(crate) fn read(text: &str, rules: Rules) -> Result<Self, BookError> {
        let mut book = Self::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if let Some(moves) = line.strip_prefix(LEVEL_START) {
                book.level_starts.push(read_line(moves, rules, legal_move)?);
            } else {
                let moves = read_line(line, rules, |position, word| book.add_move(position, word))?;
                book.lines.push(moves);
            }
        }
        Ok(book)
    }

    /// Makes the move written as `word` a book move in `position`, and returns it. `None` if it is not legal.
    fn add_move(&mut self, position: &Position, word: &str) -> Option<Move> {
        let known = self.moves.entry(position.board().key()).or_default();
        // Lines share their beginnings, so most moves are known already and need no generation.
        if let Some(&mv) = known.iter().find(|mv| mv.to_string() == word) {
            return Some(mv);
        }
        let mv = legal_move(position, word)?;
        known.push(mv);
        Some(mv)
    }

    /// Every line, from the start position to where the book leaves it.
    pub fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    /// The book's moves in `position`.
    pub fn moves(&self, position: &Position) -> &[Move] {
        self.moves.get(&position.board().key()).map_or(&[], Vec::as_slice)
    }

    /// The first `plies` of a random level start, or else of a random line, and any captures that follow them.
    /// It is empty if no line is that long.
    pub fn random_opening(&self, plies: usize, seed: u64) -> &[Move] {
        let lines = if self.level_starts.is_empty() { &self.lines } else { &self.level_starts };
        let long_enough: Vec<_> = lines.iter().filter(|line| line.len() >= plies).collect();
        let Some(line) = fastrand::Rng::with_seed(seed).choice(long_enough) else { return &[] };
        let captures = line[plies..].iter().take_while(|mv| mv.is_capture()).count();
        &line[..plies + captures]
    }
}

/// Plays the words of `line` from the start position. `find_move` turns each into a move.
fn read_line(
    line: &str,
    rules: Rules,
    mut find_move: impl FnMut(&Position, &str) -> Option<Move>,
) -> Result<Vec<Move>, BookError> {
    let mut position = Position::start(rules);
    let mut moves = Vec::new();
    for word in line.split(' ') {
        let Some(mv) = find_move(&position, word) else {
            return Err(BookError { word: word.to_owned(), line: line.to_owned() });
        };
        position = position.after(&mv);
        moves.push(mv);
    }
    Ok(moves)
}

/// The legal move that is written just as `word`.
fn legal_move(position: &Position, word: &str) -> Option<Move> {
    position.legal_moves().into_iter().find(|mv| mv.to_string() == word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_embedded_book_is_legal_and_has_many_lines() {
        for &rules in Rules::ALL {
            assert!(Book::embedded(rules).lines().len() >= 40, "{rules}");
        }
    }

    #[test]
    fn an_illegal_move_is_an_error_in_either_kind_of_line() {
        for text in ["c3-d4\nc3-d4 c3-b4", "# A comment.\n= c3-d4 c3-b4"] {
            let error = Book::read(text, Rules::Russian).err().unwrap();
            assert_eq!(error.to_string(), r#""c3-b4" is not a legal move in the line "c3-d4 c3-b4""#);
        }
    }

    #[test]
    fn random_openings_are_whole_and_many_in_every_game() {
        for &rules in Rules::ALL {
            let openings: HashSet<_> = (0..300).map(|seed| Book::embedded(rules).random_opening(4, seed)).collect();
            assert!(openings.len() >= 20, "{rules}");
            assert!(openings.iter().all(|opening| opening.len() >= 4), "{rules}");
        }
    }

    #[test]
    fn a_random_opening_plays_out_its_exchange() {
        let book = Book::read("c3-d4 f6-e5 d4:f6 g7:e5 a3-b4", Rules::Russian).unwrap();
        assert_eq!(book.random_opening(2, 0).len(), 4);
        assert!(book.random_opening(6, 0).is_empty());
    }
}
