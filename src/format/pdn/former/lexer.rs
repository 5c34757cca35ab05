//! Cuts PDN into tokens. It takes anything: what it can't name is a `Word`.

use super::prose::find_moves;
use crate::format::letters::latin;
use crate::format::pdn::read_result;
use crate::format::pdn::syntax::{Braces, Tag, tag};
use crate::game::{Mark, Outcome};

pub enum Token<'a> {
    Tag(Tag<'a>),
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    /// A move number. `1...` is not the first.
    Number {
        first: bool,
    },
    Mark(Mark),
    Result(Option<Outcome>),
    /// Should be a move.
    Word(&'a str),
}

#[derive(Clone)]
pub struct Lexer<'a> {
    rest: &'a str,
    pub line: usize,
    /// The line ends just before the last token.
    pub breaks: usize,
    braces: Braces,
    /// The length of the text from the end of this line on, so that it is looked for only once.
    after_line: usize,
    after_tag: bool,
    begun: bool,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | ',')
}

fn is_separator(c: char) -> bool {
    matches!(latin(c), '-' | ':' | 'x')
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            breaks: 2,
            braces: Braces::default(),
            after_line: usize::MAX,
            after_tag: false,
            begun: false,
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// What is left, from the next token on.
    pub fn ahead(&self) -> &'a str {
        self.rest.trim_start_matches(is_space)
    }

    /// Skips a line of prose, or as much of it as stands before a game's first moves.
    pub fn skip_prose(&mut self) {
        if self.after_line > self.rest.len() {
            self.after_line = self.rest.find('\n').map_or(0, |at| self.rest.len() - at);
        }
        let line = &self.rest[..self.rest.len() - self.after_line];
        self.take(find_moves(line, true).unwrap_or(line.len()));
    }

    pub fn skip_line(&mut self) {
        self.take_while(|c| c != '\n');
    }

    /// The next token and its line.
    pub fn next(&mut self) -> Option<(Token<'a>, usize)> {
        let line_before = self.line;
        loop {
            self.take_while(is_space);
            let line = self.line;
            self.breaks = line - line_before;
            if let Some(token) = self.token(self.rest.chars().next()?) {
                (self.after_tag, self.begun) = (matches!(token, Token::Tag(..)), true);
                return Some((token, line));
            }
        }
    }

    /// `None` after something that means nothing, such as `...`.
    fn token(&mut self, first: char) -> Option<Token<'a>> {
        let bracketed_mark =
            || Mark::from_text(self.rest.get(1..)?.get(..3).or(self.rest.get(1..))?.split_once(')')?.0);
        match first {
            '{' => return Some(self.comment()),
            ';' => return Some(Token::Comment(&self.take_while(|c| c != '\n')[1..])),
            '%' if self.breaks > 0 || self.line == 1 && !self.begun => self.skip_line(),
            '.' | '…' => drop(self.take(first.len_utf8())),
            '(' if let Some(mark) = bracketed_mark() => {
                self.take_while(|c| c != ')');
                self.take(1);
                return Some(Token::Mark(mark));
            }
            '(' | ')' => return Some(if self.take(1) == "(" { Token::Open } else { Token::Close }),
            '[' if let Some(tag) = tag(self.rest, self.after_tag) => {
                self.take(tag.length);
                return Some(Token::Tag(tag));
            }
            '!' | '?' => {
                let signs = self.take_while(|c| c == '!' || c == '?');
                return Mark::from_text(&signs[..signs.len().min(2)]).map(Token::Mark);
            }
            _ => return self.word(first),
        }
        None
    }

    fn comment(&mut self) -> Token<'a> {
        match self.braces.comment(self.rest) {
            Ok(length) => Token::Comment(&self.take(length)[1..length - 1]),
            Err(length) => {
                self.take(length);
                Token::UnclosedComment
            }
        }
    }

    fn word(&mut self, first: char) -> Option<Token<'a>> {
        let start = self.rest;
        let digits = start.bytes().take_while(u8::is_ascii_digit).count();
        if let Some(result) =
            start.get(..7).filter(|text| text.contains(',') || text.starts_with("0.5")).and_then(read_result)
        {
            self.take(7);
            return Some(Token::Result(result));
        }
        if digits > 0 && start[digits..].starts_with(['.', '…']) {
            let is_one = self.take(digits) == "1";
            let dots = self.take_while(|c| matches!(c, '.' | '…' | ' ' | '\u{a0}'));
            return Some(Token::Number { first: is_one && dots.trim_end() == "." });
        }
        let in_word = |c: char| !is_space(c) && !matches!(c, '{' | '(' | ')' | '[' | '!' | '?' | ';' | '$');
        self.take(first.len_utf8());
        self.take_while(in_word);
        let mut word = &start[..start.len() - self.rest.len()];
        if let Some(result) = read_result(word.trim_end_matches('.')) {
            return Some(Token::Result(result));
        }
        // Some people leave room around the sign: `c3 - d4`, `1 - 0`.
        while word.len() < 64 && word.contains(char::is_alphanumeric) {
            let ahead = self.rest.trim_start_matches([' ', '\u{a0}']);
            let one_square = word.chars().count() <= 2 || word == "1/2";
            let signed = ahead.starts_with(|c| is_separator(c) && (one_square || c == ':'));
            let open = word.ends_with(|c| matches!(latin(c), '-' | ':')) || word.ends_with(" x");
            if !(signed || (open && ahead.starts_with(char::is_alphanumeric))) || ahead.len() == self.rest.len() {
                break;
            }
            self.rest = ahead;
            self.take_while(in_word);
            word = &start[..start.len() - self.rest.len()];
        }
        match word {
            _ if word.len() == digits => Some(Token::Number { first: word == "1" }),
            _ if word.chars().all(|c| is_separator(c) || c == '+' || c == '#') && Mark::from_text(word).is_none() => {
                None
            }
            _ if let Some(mark) = Mark::from_text(word) => Some(Token::Mark(mark)),
            _ if let Some(result) = read_result(word) => Some(Token::Result(result)),
            _ => Some(Token::Word(word.trim_end_matches(['.', '*', '+', '#', '=']))),
        }
    }
}
