//! Cuts PDN into tokens. It takes anything: what it can't name is a `Word`.
//!
//! To find where a comment ends it looks inside for moves, which takes a lexer again. So [`Braces`] and
//! [`find_moves`] stand here too.

use crate::format::letters::latin;
use crate::format::move_text::looks_like_move;
use crate::format::pdn::markup::{GUARD, Tag, tag};
use crate::format::pdn::tags::read_result;
use crate::game::{Mark, Outcome};

/// One piece of PDN.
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

/// A place in a text. Cloning it is how the parser looks ahead.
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
                self.after_tag = matches!(token, Token::Tag(..));
                self.begun = true;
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
            '.' | '…' => {
                self.take(first.len_utf8());
            }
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

/// Finds the ends of the comments of one text.
#[derive(Clone, Default)]
pub struct Braces {
    /// Kept so that many comments with no end don't each search the whole text.
    searched: Option<BraceSearch>,
}

/// One search for a `}`. Each place is given as the length of the text from there on.
#[derive(Clone, Copy)]
struct BraceSearch {
    from: usize,
    /// Zero if there is no `}`.
    found: usize,
}

impl Braces {
    /// The length of the comment that `text` opens with; or, if it has no end, of all that it may have meant.
    pub fn comment(&mut self, text: &str) -> Result<usize, usize> {
        let from_brace = match self.searched {
            Some(BraceSearch { from, found }) if (found..=from).contains(&text.len()) => found,
            _ => text.find('}').map_or(0, |at| text.len() - at),
        };
        self.searched = Some(BraceSearch { from: text.len(), found: from_brace });
        let body = &text[1..text.len() - from_brace];
        // A comment that runs through a game's tags and into another comment has lost its end.
        let next_game = body.match_indices("\n[").map(|(at, _)| at).find(|&at| tag(&body[at + 1..], false).is_some());
        // So has one that runs through moves and into another.
        let inner = || body.match_indices('{').map(|(at, _)| at).find(|&at| !body[..at].ends_with(GUARD));
        let runs_on = |at: usize| next_game.is_some_and(|game| game < at) || find_moves(&body[..at], false).is_some();
        if from_brace > 0 && !inner().is_some_and(runs_on) {
            Ok(body.len() + 2)
        } else {
            Err(1 + next_game.unwrap_or(body.len()))
        }
    }
}

/// Each look ahead is short, so that the time to read a file grows only with its length.
pub const GLANCE: usize = 4096;

/// A lexer for the first `length` bytes of `text`.
pub fn glance(text: &str, length: usize) -> Lexer<'_> {
    Lexer::new(&text[..text.floor_char_boundary(length)])
}

/// Where in `text` a move number and two moves first stand; with `first_only`, a game's first two.
pub fn find_moves(text: &str, first_only: bool) -> Option<usize> {
    let starts = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    let mut word_starts = starts.filter(|&at| !text[..at].ends_with(char::is_alphanumeric));
    word_starts.find(|&at| opens_with_number_and_moves(&text[at..], first_only))
}

fn opens_with_number_and_moves(text: &str, first_only: bool) -> bool {
    /// In bytes. It is enough for a number and two moves.
    const NUMBER_AND_MOVES: usize = 64;
    let mut ahead = glance(text, NUMBER_AND_MOVES);
    let numbered = matches!(ahead.next(), Some((Token::Number { first }, _)) if first || !first_only);
    if !numbered {
        return false;
    }
    let tokens = std::iter::from_fn(|| ahead.next()).map(|(token, _)| token);
    let next_two = tokens.filter(|token| !matches!(token, Token::Mark(_) | Token::Number { .. })).take(2);
    next_two.filter(|token| matches!(token, Token::Word(word) if looks_like_move(word))).count() == 2
}
