//! Gathers tokens into games. A fault spoils only the game that it is in.

use super::lexer::{Lexer, Token};
use super::prose;
use crate::format::Problem;
use crate::format::error::Fault;
use crate::format::lines::{WrittenLine, WrittenMove};
use crate::format::pdn::comment;
use crate::format::pdn::markup::Tag;
use crate::game::{Notes, Outcome};
use crate::rules::Rules;

// The limits that version 0.1 had. They stay as they are, whatever becomes of today's.
const MOST_MOVES: usize = 100_000;
const DEEPEST: usize = 10_000;
const MOST_TAGS: usize = 1_000;

/// One game, as text.
#[derive(Default)]
pub struct Record<'a> {
    pub tags: Vec<Tag<'a>>,
    pub opening_notes: Notes,
    pub lines: Vec<WrittenLine<'a>>,
    pub result: Option<Outcome>,
    pub fault: Option<Fault>,
}

/// Yields the games of a text, one at a time.
pub struct Parser<'a> {
    lexer: Lexer<'a>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lexer: Lexer::new(text) }
    }

    /// Skips whatever stands before the next game. `None` if there is none.
    fn find_game(&mut self) -> Option<()> {
        loop {
            let before = self.lexer.clone();
            let (token, _) = self.lexer.next()?;
            if matches!(token, Token::Tag(..)) || prose::opens_with_moves(before.ahead()) {
                self.lexer = before;
                return Some(());
            }
            if matches!(token, Token::Word(_) | Token::Number { .. }) {
                self.lexer.skip_prose();
            }
        }
    }
}

impl<'a> Iterator for Parser<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        self.find_game()?;
        let mut game = Gatherer::default();
        game.record.lines.push(WrittenLine::default());
        let mut ended = false;
        // The last blank line among the tags, and how many came before it.
        let mut gap: Option<(Lexer<'a>, usize)> = None;
        loop {
            let before = self.lexer.clone();
            let Some((token, line)) = self.lexer.next() else { break };
            let breaks = self.lexer.breaks;
            let belongs = match &token {
                _ if ended => breaks == 0 && matches!(token, Token::Comment(_)),
                Token::Tag(tag) => game.takes_tag(tag.name, breaks),
                Token::Number { first: true } => breaks == 0 || !game.open.is_empty() || game.moves < 2,
                _ => true,
            };
            if !belongs {
                self.lexer = before;
                let is_among_tags = breaks < 2 && !game.in_body && !ended;
                if is_among_tags && let Some((at_gap, tags_before)) = gap {
                    game.record.tags.truncate(tags_before);
                    self.lexer = at_gap;
                }
                break;
            }
            if matches!(token, Token::Tag(..)) && breaks > 1 && !game.record.tags.is_empty() {
                gap = Some((before.clone(), game.record.tags.len()));
            }
            let is_stray = || breaks > 0 && prose::is_stray_line(before.ahead(), breaks > 1 || game.moves == 0);
            match token {
                Token::Word(_) | Token::Number { .. } if game.open.is_empty() && is_stray() => self.lexer.skip_line(),
                Token::Result(result) if game.open.is_empty() => {
                    game.record.result = result;
                    ended = true;
                }
                token => game.take(token, line),
            }
        }
        Some(game.finish())
    }
}

/// Builds one [`Record`] from its tokens.
#[derive(Default)]
struct Gatherer<'a> {
    record: Record<'a>,
    /// The variations that are open, each with the line of its bracket.
    open: Vec<(usize, usize)>,
    moves: usize,
    /// Whether anything but tags has come.
    in_body: bool,
    /// A variation has just opened or closed, so a comment introduces the next move.
    before_move: bool,
    waiting: Notes,
}

impl<'a> Gatherer<'a> {
    /// A game may have no moves and no result, so a tag that comes again can be all that starts the next.
    fn takes_tag(&self, name: &str, breaks: usize) -> bool {
        let tags = &self.record.tags;
        let repeated = tags.iter().position(|known| known.is(name));
        let starts_again = repeated.is_some_and(|at| {
            breaks > 1 || (at == 0 && tags.len() > 1) || ["White", "FEN"].iter().any(|it| it.eq_ignore_ascii_case(name))
        });
        !self.in_body && !starts_again && tags.len() < MOST_TAGS
    }

    fn current(&self) -> usize {
        self.open.last().map_or(0, |&(index, _)| index)
    }

    /// The notes of the last move of the line being read, or else of the start position.
    fn last_notes(&mut self) -> &mut Notes {
        let mut index = self.current();
        if self.record.lines[index].moves.is_empty() {
            index = self.record.lines[index].leaves.map_or(0, |(parent, _)| parent);
        }
        match self.record.lines[index].moves.last_mut() {
            Some(written) => written.notes.get_or_insert_default(),
            None => &mut self.record.opening_notes,
        }
    }

    fn fail(&mut self, line: usize, problem: Problem) {
        self.record.fault.get_or_insert((line, problem));
    }

    fn take(&mut self, token: Token<'a>, line: usize) {
        self.in_body |= !matches!(token, Token::Tag(..) | Token::Comment(_));
        match token {
            Token::Tag(tag) => self.record.tags.push(tag),
            Token::Word(_) if self.record.fault.is_some() => self.moves += 1,
            _ if self.record.fault.is_some() => {}
            Token::Word(_) if self.moves == MOST_MOVES => self.fail(line, Problem::TooLong(MOST_MOVES)),
            Token::Word(text) => {
                let mut waiting = std::mem::take(&mut self.waiting);
                std::mem::swap(&mut waiting.intro, &mut waiting.comment);
                let notes = (!waiting.is_empty()).then(|| Box::new(waiting));
                let current = self.current();
                self.record.lines[current].moves.push(WrittenMove { text, line, notes });
                self.moves += 1;
                self.before_move = false;
            }
            Token::Comment(body) => match body.strip_prefix(comment::INTRO) {
                Some(intro) => self.waiting.append(comment::read(intro, Rules::Russian)),
                None if self.before_move => self.waiting.append(comment::read(body, Rules::Russian)),
                None => self.last_notes().append(comment::read(body, Rules::Russian)),
            },
            Token::Mark(mark) => self.last_notes().marks.push(mark),
            Token::Open => self.open_variation(line),
            Token::Close => {
                self.settle_waiting();
                self.before_move = true;
                if self.open.pop().is_none() {
                    self.fail(line, Problem::UnmatchedBracket);
                }
            }
            Token::UnclosedComment => self.fail(line, Problem::UnclosedComment),
            Token::Number { .. } | Token::Result(_) => {}
        }
    }

    fn open_variation(&mut self, line: usize) {
        let current = self.current();
        match self.record.lines[current].moves.len().checked_sub(1) {
            None => self.fail(line, Problem::StrayVariation),
            Some(_) if self.open.len() == DEEPEST => self.fail(line, Problem::TooDeep(DEEPEST)),
            Some(_) if self.record.lines.len() > MOST_MOVES => self.fail(line, Problem::TooLong(MOST_MOVES)),
            Some(after) => {
                self.open.push((self.record.lines.len(), line));
                self.record.lines.push(WrittenLine { leaves: Some((current, after)), moves: Vec::new() });
                self.before_move = true;
            }
        }
    }

    /// A comment that no move followed stays with the move before it.
    fn settle_waiting(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        if !waiting.is_empty() {
            self.last_notes().append(waiting);
        }
    }

    fn finish(mut self) -> Record<'a> {
        self.settle_waiting();
        if let Some(&(_, line)) = self.open.last() {
            self.fail(line, Problem::UnmatchedBracket);
        }
        self.record
    }
}
