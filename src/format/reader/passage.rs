//! The part of a text that holds one game.

use super::boundary::holds_moves;
use super::form::Form;
use super::token::{Kind, Token, quoted};
use crate::format::error::Fault;
use crate::format::letters::excerpt;
use crate::format::pdn::syntax::Tag;
use crate::format::{Doubt, Warning};
use std::ops::Range;

/// The text of one game.
#[derive(Clone, Default)]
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

impl Passage<'_> {
    /// The line of the file on which it begins.
    pub fn first_line(&self) -> usize {
        let of_tags = self.tags.first().map(|tag| tag.line);
        of_tags.or(self.tokens.first().map(|token| token.line)).unwrap_or(1)
    }

    /// Drops the tokens from `first` on, with a warning if there may be moves or a position among them.
    pub fn leave_out(&mut self, first: usize) {
        /// Prose may name this many squares, and still give no position.
        const FEW_SQUARES: usize = 2;
        let dropped = &self.tokens[first..];
        self.is_whole &= dropped.is_empty();
        let squares = dropped.iter().filter(|token| token.form() == Some(Form::Landing)).count();
        let matters = |token: &Token| match token.kind {
            Kind::Move(mv) => mv.form == Form::Whole || squares > FEW_SQUARES,
            Kind::Comment | Kind::Remark => holds_moves(token.text),
            _ => false,
        };
        if let Some(at) = dropped.iter().position(matters) {
            let text = if dropped[at].form().is_some() { quoted(&dropped[at..]) } else { excerpt(dropped[at].text) };
            self.warnings.push(Warning::at(dropped[at].line, Doubt::Skipped(text)));
        }
        self.tokens.truncate(first);
    }
}
