//! Takes tokens until a game ends. It knows nothing of the rules.

use super::boundary::{self, holds_moves};
use super::form::{Form, MoveText};
use super::passage::Passage;
use super::progress::Progress;
use super::sighting::{Run, Sighting};
use super::token::{Kind, Layout, Token};
use crate::format::limits::{DEEPEST, MOST_MOVES, MOST_TAGS};
use crate::format::pdn::syntax::{self, Tag};
use crate::format::{Problem, ReadOptions};

/// Far more than the longest game needs. It bounds the memory that one game takes.
const MOST_TOKENS: usize = 10 * MOST_MOVES;
/// Room for these is made at once. Few games have more.
const USUAL_TOKENS: usize = 256;

/// The passage of one game, as far as it has come.
pub struct Gatherer<'a> {
    text: &'a str,
    pub progress: Progress,
    pub passage: Passage<'a>,
    pub is_game: bool,
    /// Something that only follows a game's tags has come.
    in_body: bool,
    /// The moves so far, in brackets or not.
    all_moves: usize,
    has_brackets: bool,
    /// The token of the number that waits for its move.
    number: Option<usize>,
    run: Run,
    /// The tokens up to here are this game's for certain; the prose after them may lead in the next.
    certain: usize,
    /// The token of a position after the moves. It begins the next game, unless their numbers go on.
    later_position: Option<usize>,
    tag_gap: Option<TagGap<'a>>,
}

/// The last blank line among a game's tags.
#[derive(Clone, Copy)]
struct TagGap<'a> {
    next_tag: Token<'a>,
    tags_before: usize,
}

impl<'a> Gatherer<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        Self {
            text,
            progress: Progress::new(options),
            passage: Passage { is_whole: true, tokens: Vec::with_capacity(USUAL_TOKENS), ..Passage::default() },
            is_game: false,
            in_body: false,
            all_moves: 0,
            has_brackets: false,
            number: None,
            run: Run::default(),
            certain: 0,
            later_position: None,
            tag_gap: None,
        }
    }

    /// Adds a token; or ends the game, and gives the token with which the next one begins.
    pub fn take(&mut self, token: Token<'a>, depth: usize) -> Option<Token<'a>> {
        if matches!(token.kind, Kind::Tag) {
            return self.take_tag(token);
        }
        if self.passage.tokens.len() >= MOST_TOKENS {
            self.overflow(token.line);
        }
        let index = self.passage.tokens.len();
        self.passage.tokens.push(token);
        let number = self.number;
        if !token.keeps_number() {
            self.number = None;
        }
        match token.kind {
            Kind::Number(_) => {
                self.number = Some(index);
                self.in_body |= self.is_game && !token.in_clause;
            }
            Kind::Move(mv) => return self.take_move(index, &mv, number, depth),
            Kind::Position(layout) => return self.take_position(index, layout, depth),
            Kind::Result => self.take_result(index, depth),
            Kind::UnclosedComment if self.progress.has_result => return self.cut(index),
            Kind::UnclosedComment if self.is_game || holds_moves(token.text) => self.settle(index),
            Kind::UnclosedComment => self.passage.tokens[index].kind = Kind::Filler,
            Kind::Open if depth > DEEPEST => self.fail(token.line, Problem::TooDeep(DEEPEST)),
            Kind::Open => self.has_brackets = true,
            Kind::Close | Kind::Mark(_) | Kind::Win
                if self.is_game && self.certain == index && (token.breaks == 0 || !self.progress.has_result) =>
            {
                self.certain += 1
            }
            Kind::Comment if self.is_game && !self.progress.has_result && self.later_position.is_none() => {
                self.certain = index + 1;
            }
            Kind::Word => self.run = Run::default(),
            _ => {}
        }
        None
    }

    /// Makes the passage a game, and all up to the token at `index` its own.
    fn settle(&mut self, index: usize) {
        self.is_game = true;
        self.in_body = true;
        self.certain = index + 1;
    }

    /// Records a limit that is passed, unless another was before.
    fn fail(&mut self, line: usize, problem: Problem) {
        self.passage.fault.get_or_insert((line, problem));
    }

    /// Forgets the tokens so far, and only looks for the game's end.
    fn overflow(&mut self, line: usize) {
        if self.is_game {
            self.fail(line, Problem::TooLong(MOST_MOVES));
        }
        self.passage.leave_out(0);
        self.number = None;
        self.later_position = None;
        self.certain = 0;
    }

    fn take_tag(&mut self, token: Token<'a>) -> Option<Token<'a>> {
        let tag = Tag { line: token.line, ..syntax::tag(&self.text[token.start..], true)? };
        let tags = &self.passage.tags;
        if self.in_body || (self.is_game && tags.is_empty()) {
            self.passage.tokens.push(token);
            return self.cut(self.passage.tokens.len() - 1);
        }
        // A game may have no moves and no result, so a tag that comes again can be all that starts the next.
        let starts_again = match tags.iter().position(|known| known.is(tag.name)) {
            Some(at) => token.opens_paragraph() || (at == 0 && tags.len() > 1) || tag.is("White") || tag.is("FEN"),
            None => false,
        };
        if starts_again || tags.len() == MOST_TAGS {
            if token.opens_paragraph() {
                return Some(token);
            }
            let Some(gap) = self.tag_gap else { return Some(token) };
            self.passage.tags.truncate(gap.tags_before);
            self.passage.tokens.retain(|token| token.start < gap.next_tag.start);
            return Some(gap.next_tag);
        }
        if token.opens_paragraph() && !tags.is_empty() {
            self.tag_gap = Some(TagGap { next_tag: token, tags_before: tags.len() });
        }
        // A title stands before the tags; but a lone FEN may well follow the game's own heading.
        if !self.is_game && !tag.is("FEN") {
            self.passage.leave_out(0);
        }
        self.is_game = true;
        self.progress.has_position |= tag.is("FEN") && !tag.value.is_empty();
        self.number = None;
        self.certain = self.passage.tokens.len();
        self.passage.tags.push(tag);
        None
    }

    fn take_result(&mut self, index: usize, depth: usize) {
        let token = self.passage.tokens[index];
        let is_out_of_place = !self.is_game || self.progress.has_result || depth > 0 || self.later_position.is_some();
        if is_out_of_place || (token.in_clause && self.progress.moves > 0) {
            // Among words it ends nothing, and may be the score of a match.
            self.passage.tokens[index].kind = if token.text == "*" { Kind::Filler } else { Kind::Word };
        } else {
            self.progress.has_result = true;
            self.run = Run::default();
            self.settle(index);
        }
    }

    fn take_position(&mut self, index: usize, layout: Layout, depth: usize) -> Option<Token<'a>> {
        if let Some(earlier) = self.later_position {
            return self.cut(earlier);
        }
        let is_checkpoint = layout == Layout::Setup || depth > 0;
        let is_second = self.progress.has_position && self.in_body && self.progress.moves == 0;
        if (self.progress.has_result && depth == 0) || (is_second && !is_checkpoint) {
            return self.cut(index);
        }
        self.run = Run::default();
        if self.progress.moves > 0 && !is_checkpoint {
            self.later_position = Some(index);
        } else {
            self.progress.has_position |= self.progress.moves == 0;
            self.settle(index);
        }
        None
    }

    /// `number` is the index of the token of the move's number.
    fn take_move(&mut self, index: usize, mv: &MoveText, number: Option<usize>, depth: usize) -> Option<Token<'a>> {
        let sighting = Sighting::new(self.text, &self.passage.tokens, mv, number, self.run);
        if sighting.is_word() {
            self.passage.tokens[index].kind = Kind::Word;
            self.run = Run::default();
            return None;
        }
        self.run = sighting.run_with_it();
        if let Some(position) = self.later_position.take()
            && !self.progress.numbers_go_on(sighting.number)
        {
            return self.cut(position);
        }
        let is_firm = sighting.is_firm(self.progress.knows_start());
        // A blank line and a first move also end a bracket that was never closed.
        let is_outside = depth == 0 || (sighting.lead.opens_paragraph() && self.passage.tags.is_empty());
        if self.is_game
            && is_outside
            && !sighting.is_cited()
            && self.progress.opens_next_game(&sighting, &self.passage.tokens, self.certain)
        {
            return self.cut(sighting.lead_index);
        }
        if is_firm || (self.is_game && mv.form != Form::Landing) {
            self.settle(index);
        }
        let is_square_in_prose = mv.form == Form::Landing && sighting.is_among_words();
        if depth == 0 && (is_firm || self.progress.moves > 0) && !is_square_in_prose {
            self.progress.moves += 1;
            if let Some(number) = sighting.number {
                self.progress.last_number = number.value;
            }
        }
        self.all_moves += 1;
        // Moves that were taken back are written after a copy of the last move.
        if self.all_moves > MOST_MOVES + usize::from(self.has_brackets) {
            self.fail(sighting.token.line, Problem::TooLong(MOST_MOVES));
        }
        None
    }

    /// Ends the game before token `limit`, or before the heading that leads up to it.
    fn cut(&mut self, limit: usize) -> Option<Token<'a>> {
        let limit = self.later_position.map_or(limit, |position| position.min(limit));
        let certain = self.certain.min(limit);
        let tokens = &self.passage.tokens;
        let trailer = boundary::Trailer {
            text: self.text,
            has_moves: self.progress.moves > 0,
            has_result: self.progress.has_result,
            is_closed: self.is_closed(),
        };
        let end = certain + trailer.length(&tokens[certain..=limit]);
        let first = tokens[end];
        self.passage.tokens.truncate(end);
        Some(first)
    }

    /// The text has ended. Gives the token with which one more game begins, if any does.
    pub fn close_at_end(&mut self) -> Option<Token<'a>> {
        if let Some(position) = self.later_position {
            return self.cut(position);
        }
        if !self.is_game {
            // A text that only tells of its moves is a game, if it tells of the opening.
            let mut moves = self.passage.tokens.iter().filter_map(Token::move_text).filter(|mv| mv.form == Form::Whole);
            let opens = moves.next().is_some_and(|mv| self.progress.fits_usual_start(mv));
            self.is_game = opens && moves.next().is_some();
        }
        if self.is_closed() {
            let later = self.passage.tokens[self.certain..].iter().position(Token::opens_line);
            if let Some(at) = later {
                self.passage.leave_out(self.certain + at);
            }
        }
        None
    }

    /// PDN's result ends its game, and no line of prose after that belongs to it.
    fn is_closed(&self) -> bool {
        self.progress.has_result && !self.passage.tags.is_empty()
    }
}
