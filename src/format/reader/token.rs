//! The pieces into which a text is cut.

use super::form::{Form, MoveText};
use crate::format::Problem;
use crate::format::letters::excerpt;
use crate::game::Mark;

/// The value of [`Token::breaks`] after a blank line.
pub const BLANK_LINE: u8 = 2;

/// A move number as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    /// Dots or a dash stand in place of the first side's move.
    pub is_reply: bool,
}

impl Number {
    pub const FIRST: Self = Self { value: 1, is_reply: false };
}

/// How a position is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// PDN's `/FEN "…"/`.
    Setup,
    Fen,
    Words,
}

/// What a token is.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Tag,
    /// In braces, or after `;` in PDN, or a command without its braces.
    Comment,
    UnclosedComment,
    /// From `%` to the end of the line, which PDN counts as white space.
    Remark,
    Open,
    Close,
    Number(Number),
    Move(MoveText),
    Mark(Mark),
    Result,
    Position(Layout),
    Word,
    /// The end of a sentence.
    Stop,
    Semicolon,
    Comma,
    Colon,
    /// The sign with which a winning line ends.
    Win,
    /// A bar, a dash, a page number: it means something only among words.
    Filler,
}

/// One piece of the text, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes, from the start of the file.
    pub start: usize,
    pub line: usize,
    /// The ends of lines just before it: none, one, or two for more.
    pub breaks: u8,
    /// White space comes just before it.
    pub spaced: bool,
    /// A word comes before it, with no move, stop, colon or end of line between.
    pub in_clause: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn move_text(&self) -> Option<&MoveText> {
        match &self.kind {
            Kind::Move(mv) => Some(mv),
            _ => None,
        }
    }

    pub fn form(&self) -> Option<Form> {
        self.move_text().map(|mv| mv.form)
    }

    pub fn number(&self) -> Option<Number> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, Kind::Comment)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.kind, Kind::Open)
    }

    pub fn opens_line(&self) -> bool {
        self.breaks > 0
    }

    pub fn opens_paragraph(&self) -> bool {
        self.breaks >= BLANK_LINE
    }

    /// Whether it may stand between a move and its number.
    pub fn keeps_number(&self) -> bool {
        matches!(self.kind, Kind::Filler | Kind::Comment | Kind::Remark | Kind::Comma)
    }

    /// Leaves nothing of it, once its meaning has been taken.
    pub fn erase(&mut self) {
        self.kind = Kind::Filler;
        self.text = "";
    }

    /// What a comment says, without its signs.
    pub fn comment_body(&self) -> &str {
        match self.text.strip_prefix('{') {
            Some(braced) => braced.strip_suffix('}').unwrap_or(braced),
            None => self.text.strip_prefix([';', '%']).unwrap_or(self.text),
        }
    }

    /// Adds it to `text`, with the lines of a paragraph joined.
    pub fn append_to(&self, text: &mut String) {
        if !text.is_empty() && self.opens_paragraph() {
            text.push('\n');
        } else if !text.is_empty() && self.spaced && !text.ends_with(' ') {
            text.push(' ');
        }
        text.push_str(self.text);
    }
}

/// The text of some tokens, as a comment holds it.
pub fn joined(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        token.append_to(&mut text);
    }
    text
}

/// The beginning of some tokens, for a message.
pub fn quoted(tokens: &[Token]) -> String {
    /// No excerpt has room for more tokens than this.
    const ENOUGH: usize = 40;
    let beginning = joined(&tokens[..tokens.len().min(ENOUGH)]);
    excerpt(&beginning.replace('\n', " "))
}

/// Where a game breaks, and why.
#[derive(Clone, Debug)]
pub struct Break {
    /// The first token that can't be read.
    pub token: usize,
    pub line: usize,
    pub problem: Problem,
}

impl Break {
    /// A break at the token with this index.
    pub fn at(tokens: &[Token], token: usize, problem: Problem) -> Self {
        Self { token, line: tokens[token].line, problem }
    }
}
