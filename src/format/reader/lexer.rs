//! Cuts any text into tokens. Every look ahead is short or is made once, so the cost is linear.

use super::form::Form;
use super::scan::scan_move;
use super::token::{BLANK_LINE, Kind, Layout, Token};
use super::{listing, markup, number, plain, signs};
use crate::format::letters::{is_of_word, latin};
use crate::format::pdn::syntax::{self, Braces};
use crate::game::Mark;

/// Gives the tokens of a text, one at a time.
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    braces: Braces,
    previous: Kind,
    in_clause: bool,
    /// The ends of lines before a token that is to be read again.
    carried_breaks: u8,
    /// The brackets that are open.
    pub depth: usize,
    /// The game has tags, so `;` may begin a comment.
    pub in_pdn: bool,
    /// The game's moves have begun, so squares in a sentence are no position.
    pub among_moves: bool,
}

/// White space, a stray byte-order mark, a space of no width, or DOS's end of file.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The length in bytes of the `wanted` characters with which `text` begins.
fn run_length(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|c| !wanted(c)).unwrap_or(text.len())
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            line: 1,
            braces: Braces::default(),
            previous: Kind::Stop,
            in_clause: false,
            carried_breaks: BLANK_LINE,
            depth: 0,
            in_pdn: false,
            among_moves: false,
        }
    }

    /// Makes `token` the next, and the first of a new game.
    pub fn rewind(&mut self, token: &Token) {
        let braces = std::mem::take(&mut self.braces);
        *self =
            Self { at: token.start, line: token.line, braces, carried_breaks: token.breaks, ..Self::new(self.text) };
    }

    /// Takes the next `length` bytes.
    fn advance(&mut self, length: usize) -> &'a str {
        let taken = &self.text[self.at..self.at + length];
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.at += length;
        taken
    }

    /// The next token, if it is a plain number or move after one space or end of a line.
    fn plain_token(&mut self) -> Option<Token<'a>> {
        let [space @ (b' ' | b'\n'), rest @ ..] = &self.text.as_bytes()[self.at..] else { return None };
        if self.in_clause || self.carried_breaks > 0 {
            return None;
        }
        let (kind, length) = plain::token(rest)?;
        let breaks = u8::from(*space == b'\n');
        let start = self.at + 1;
        self.at = start + length;
        self.line += usize::from(breaks);
        self.previous = kind;
        let text = &self.text[start..self.at];
        Some(Token { kind, text, start, line: self.line, breaks, spaced: true, in_clause: false })
    }

    /// Whether the last token was a word or punctuation.
    fn follows_prose(&self) -> bool {
        matches!(self.previous, Kind::Word | Kind::Filler | Kind::Stop | Kind::Comma | Kind::Colon | Kind::Semicolon)
    }

    /// The kind and length of the token with which `rest` begins.
    fn classify(&mut self, rest: &str, first: char, spaced: bool, opens_line: bool) -> (Kind, usize) {
        let single = |kind| (kind, first.len_utf8());
        match first {
            '{' => match self.braces.comment(rest) {
                Ok(length) => (Kind::Comment, length),
                Err(length) => (Kind::UnclosedComment, length),
            },
            '%' if opens_line || (spaced && !self.follows_prose()) => (Kind::Remark, line_length(rest)),
            ';' if self.in_pdn
                && spaced
                && let Some(length) = signs::line_comment(rest) =>
            {
                (Kind::Comment, length)
            }
            ';' => single(Kind::Semicolon),
            ',' => single(Kind::Comma),
            '.' | '…' if rest.starts_with("..") || first == '…' => {
                (Kind::Filler, run_length(rest, |c| c == '.' || c == '…'))
            }
            '.' => single(Kind::Stop),
            '(' if let Some((mark, length)) = signs::bracketed_mark(rest) => (Kind::Mark(mark), length),
            '(' if matches!(self.previous, Kind::Colon) && !spaced => single(Kind::Filler),
            '(' => single(Kind::Open),
            '[' => self.square_bracket(rest),
            ')' | ']' if self.depth == 0 && self.follows_prose() => single(Kind::Filler),
            // Several in a row are a forum's smile.
            ')' if self.depth == 0 && !self.in_pdn && rest.starts_with("))") => {
                (Kind::Filler, run_length(rest, |c| c == ')'))
            }
            ')' | ']' => single(Kind::Close),
            '<' | '&' if let Some(length) = markup::tag(rest) => (Kind::Filler, length),
            '/' if let Some(length) = signs::setup(rest) => (Kind::Position(Layout::Setup), length),
            '?' | 'W' | 'B' | 'w' | 'b' | 'В' if let Some(length) = signs::bare_fen(rest) => {
                (Kind::Position(Layout::Fen), length)
            }
            '!' | '?' => {
                let length = run_length(rest, |c| c == '!' || c == '?');
                match Mark::from_text(&rest[..length.min(2)]) {
                    Some(mark) if !self.in_clause => (Kind::Mark(mark), length),
                    _ => (Kind::Stop, length),
                }
            }
            '*' => {
                let length = run_length(rest, |c| c == '*');
                let stands_alone = spaced && length == 1 && !rest[1..].starts_with(char::is_alphanumeric);
                (if stands_alone { Kind::Result } else { Kind::Filler }, length)
            }
            ':' if spaced && let Some((mv, length)) = scan_move(rest) => (Kind::Move(mv), length),
            ':' => single(Kind::Colon),
            _ if first.is_alphanumeric() || first == '×' => self.alphanumeric(rest, first, opens_line),
            _ if let Some(length) = signs::rule(rest) => (Kind::Filler, length),
            _ if let Some((mark, length)) = signs::mark(rest) => (Kind::Mark(mark), length),
            '+' if spaced && rest[1..].starts_with(|c: char| c.is_ascii_digit()) => single(Kind::Filler),
            '+' | '#' if !self.follows_prose() => single(Kind::Win),
            _ => single(Kind::Filler),
        }
    }

    /// As [`Self::classify`], for a token that begins with `[`.
    fn square_bracket(&self, rest: &str) -> (Kind, usize) {
        if let Some(length) = markup::tag(rest) {
            (Kind::Filler, length)
        } else if let Some(tag) = syntax::tag(rest, matches!(self.previous, Kind::Tag)) {
            (Kind::Tag, tag.length)
        } else if let Some(length) = syntax::command_length(rest) {
            (Kind::Comment, length)
        } else {
            (Kind::Open, 1)
        }
    }

    /// Whether a list of pieces is a position, and not a sentence that names a few squares.
    fn is_position(&self, listing: &listing::Listing) -> bool {
        const MOST_IN_A_SENTENCE: usize = 3;
        let is_long = listing.setup.pieces().count() > MOST_IN_A_SENTENCE;
        listing.has_colon || !self.in_clause || (!self.among_moves && is_long)
    }

    /// As [`Self::classify`], for a token that begins with a letter or digit.
    fn alphanumeric(&self, rest: &str, first: char, opens_line: bool) -> (Kind, usize) {
        if self.in_clause
            && let Some(length) = number::label(rest)
        {
            return (Kind::Filler, length);
        }
        if let Some(length) = signs::result(rest) {
            return (Kind::Result, length);
        }
        if let Some(length) = markup::link(rest) {
            return (Kind::Word, length);
        }
        let setting = number::Setting { in_clause: self.in_clause, may_have_bracket: self.depth == 0 || opens_line };
        if let Some((number, length)) = number::read(rest, setting) {
            return (Kind::Number(number), length);
        }
        let mv = scan_move(rest);
        // `Б: c3` opens a list of White's pieces, though it could be a capture.
        if (mv.is_none() || first.is_uppercase())
            && let Some(listing) = listing::read(rest, None)
            && self.is_position(&listing)
        {
            return (Kind::Position(Layout::Words), listing.length);
        }
        if let Some((mv, length)) = mv {
            return (Kind::Move(mv), length);
        }
        let letters = run_length(rest, char::is_alphabetic);
        let length = run_length(rest, is_of_word).max(first.len_utf8());
        let is_single = length == first.len_utf8();
        if is_single && latin(first) == 'x' && !self.in_clause {
            (Kind::Win, length)
        } else if is_single && !self.in_clause && signs::is_list_label(rest, matches!(self.previous, Kind::Open)) {
            (Kind::Word, length + 1)
        } else if matches!(self.previous, Kind::Move(_) | Kind::Mark(_) | Kind::Close)
            && signs::is_footnote(&rest[..length])
        {
            (Kind::Filler, length)
        } else if letters > 0
            && letters < length
            && number::read(&rest[letters..], number::Setting::AFTER_WORD).is_some()
        {
            (Kind::Word, letters)
        } else if rest[..length].contains(char::is_alphabetic) {
            (Kind::Word, length)
        } else {
            (Kind::Filler, length.max(signs::figure(rest)))
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        if let Some(token) = self.plain_token() {
            return Some(token);
        }
        let line_before = self.line;
        let space = self.advance(run_length(&self.text[self.at..], is_space));
        let passed_breaks = (self.line - line_before).min(BLANK_LINE.into()) as u8;
        let breaks = passed_breaks.max(self.carried_breaks);
        self.carried_breaks = 0;
        let spaced = breaks > 0 || !space.is_empty();
        let rest = &self.text[self.at..];
        let first = rest.chars().next()?;
        self.in_clause &= breaks == 0;
        let (kind, length) = self.classify(rest, first, spaced, breaks > 0);
        let start = self.at;
        let line = self.line;
        let in_clause = self.in_clause;
        let text = self.advance(length);
        match kind {
            Kind::Open => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            Kind::Tag => self.depth = 0,
            _ => {}
        }
        self.in_clause = match kind {
            Kind::Word => true,
            Kind::Move(mv) => in_clause && mv.form != Form::Whole,
            Kind::Filler | Kind::Comma | Kind::Result => in_clause,
            _ => false,
        };
        self.previous = kind;
        Some(Token { kind, text, start, line, breaks, spaced, in_clause })
    }
}
