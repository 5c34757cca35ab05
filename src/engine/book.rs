//! The opening book: lines that our own engine finds sound for both sides.

use crate::rules::{Move, Position, Rules};
use std::collections::HashMap;
use std::sync::OnceLock;

/// Begins a line that is only a level position to start from: both sides may have erred on the way.
pub const LEVEL_START: &str = "= ";

pub struct Book {
    lines: Vec<Vec<Move>>,
    /// For games whose sound lines are too few, or favour one side.
    level_starts: Vec<Vec<Move>>,
    /// By the key of a board.
    moves: HashMap<u64, Vec<Move>>,
}

impl Book {
    /// The book that ships for `rules`.
    pub fn embedded(rules: Rules) -> &'static Self {
        static BOOKS: [OnceLock<Book>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        BOOKS[rules.same_moves() as usize].get_or_init(|| Self::read(super::assets::book(rules), rules))
    }

    /// Reads a line of moves on each line of text.
    fn read(text: &str, rules: Rules) -> Self {
        let mut book = Self { lines: Vec::new(), level_starts: Vec::new(), moves: HashMap::new() };
        for text in text.lines().filter(|line| !line.starts_with('#')) {
            let mut position = Position::start(rules);
            if let Some(text) = text.strip_prefix(LEVEL_START) {
                let play = |word: &str| {
                    let mv = position.legal_moves().into_iter().find(|mv| mv.to_string() == word)?;
                    position = position.after(&mv);
                    Some(mv)
                };
                book.level_starts.push(text.split(' ').map_while(play).collect());
                continue;
            }
            let play = |word: &str| {
                let known = book.moves.entry(position.board().key()).or_default();
                let is_meant = |mv: &Move| mv.to_string() == word;
                let mv = known
                    .iter()
                    .copied()
                    .find(is_meant)
                    .or_else(|| position.legal_moves().into_iter().find(is_meant).inspect(|&mv| known.push(mv)))?;
                position = position.after(&mv);
                Some(mv)
            };
            book.lines.push(text.split(' ').map_while(play).collect());
        }
        book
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
    pub fn random_opening(&self, plies: usize, seed: u64) -> &[Move] {
        let lines = if self.level_starts.is_empty() { &self.lines } else { &self.level_starts };
        let long_enough: Vec<_> = lines.iter().filter(|line| line.len() >= plies).collect();
        let line = fastrand::Rng::with_seed(seed).choice(long_enough).map_or(&[][..], Vec::as_slice);
        let end = (plies..line.len()).find(|&ply| !line[ply].is_capture());
        &line[..end.unwrap_or(line.len())]
    }
}
