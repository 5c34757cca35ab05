//! Cuts a text into games, so that a fault spoils only the game that it is in.

use super::gatherer::Gatherer;
use super::lexer::Lexer;
use super::token::Token;
use crate::format::error::Fault;
use crate::format::pdn::syntax::Tag;
use crate::format::{ReadOptions, Warning};
use std::ops::Range;

/// The text of one game.
#[derive(Default)]
pub struct Passage<'a> {
    /// In bytes.
    pub span: Range<usize>,
    pub tags: Vec<Tag<'a>>,
    /// All but the tags.
    pub tokens: Vec<Token<'a>>,
    /// Nothing around the game was left out.
    pub is_whole: bool,
    pub warnings: Vec<Warning>,
    /// A limit that it passes.
    pub fault: Option<Fault>,
}

pub struct Passages<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    options: ReadOptions,
    end: usize,
}

impl<'a> Passages<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        Self { text, lexer: Lexer::new(text), options, end: 0 }
    }
}

impl<'a> Iterator for Passages<'a> {
    type Item = Passage<'a>;

    fn next(&mut self) -> Option<Passage<'a>> {
        let mut game = Gatherer::new(self.text, self.options);
        let next_game = loop {
            let Some(token) = self.lexer.next() else { break game.close_at_end() };
            if let Some(first) = game.take(token, self.lexer.depth) {
                break Some(first);
            }
            self.lexer.in_pdn = !game.passage.tags.is_empty();
            self.lexer.among_moves = game.moves > 0;
        };
        if let Some(first) = &next_game {
            self.lexer.rewind(first);
        }
        let start = std::mem::replace(&mut self.end, next_game.map_or(self.text.len(), |first| first.start));
        game.is_game.then_some(Passage { span: start..self.end, ..game.passage })
    }
}
