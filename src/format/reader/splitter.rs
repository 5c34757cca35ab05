//! Cuts a text into games, so that a fault spoils only the game that it is in.

use super::gatherer::Gatherer;
use super::lexer::Lexer;
use super::passage::Passage;
use crate::format::ReadOptions;

/// Gives the passages of a text, one at a time.
pub struct Splitter<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    options: ReadOptions,
    /// Where the last passage ended, in bytes.
    end: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        Self { text, lexer: Lexer::new(text), options, end: 0 }
    }
}

impl<'a> Iterator for Splitter<'a> {
    type Item = Passage<'a>;

    fn next(&mut self) -> Option<Passage<'a>> {
        let mut game = Gatherer::new(self.text, self.options);
        let next_game = loop {
            let Some(token) = self.lexer.next() else { break game.close_at_end() };
            if let Some(first) = game.take(token, self.lexer.depth) {
                break Some(first);
            }
            self.lexer.in_pdn = !game.passage.tags.is_empty();
            self.lexer.among_moves = game.progress.moves > 0;
        };
        if let Some(first) = &next_game {
            self.lexer.rewind(first);
        }
        let start = self.end;
        self.end = next_game.map_or(self.text.len(), |first| first.start);
        game.is_game.then_some(Passage { span: start..self.end, ..game.passage })
    }
}
