//! Takes tokens until a game ends. It knows nothing of the rules.

use super::boundary::{self, holds_moves};
use super::passage::Passage;
use super::scan::{Form, MoveText};
use super::sighting::{Run, Sighting};
use super::token::{Kind, Layout, Number, Token, quoted};
use super::vocabulary::{self, Cue};
use crate::format::letters::excerpt;
use crate::format::limits::{DEEPEST, MOST_MOVES, MOST_TAGS};
use crate::format::pdn::syntax::{self, Tag};
use crate::format::{Doubt, Problem, ReadOptions, Warning};
use crate::rules::Position;

/// Far more than the longest game needs. It bounds the memory that one game takes.
const MOST_TOKENS: usize = 10 * MOST_MOVES;

pub struct Gatherer<'a> {
    text: &'a str,
    options: ReadOptions,
    pub passage: Passage<'a>,
    pub is_game: bool,
    /// Something that only follows a game's tags has come.
    in_body: bool,
    has_position: bool,
    has_result: bool,
    /// Those outside brackets.
    pub moves: usize,
    all_moves: usize,
    has_brackets: bool,
    last_number: u32,
    /// The token of the number that waits for its move.
    number: Option<usize>,
    run: Run,
    /// The tokens up to here are this game's for certain; the prose after them may lead in the next.
    certain: usize,
    /// The token of a position after the moves. It begins the next game, unless their numbers go on.
    later_position: Option<usize>,
    /// The first tag after the last blank line among them, and how many came before it.
    tag_gap: Option<(Token<'a>, usize)>,
}

impl<'a> Gatherer<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        Self {
            text,
            options,
            passage: Passage { is_whole: true, tokens: Vec::with_capacity(256), ..Passage::default() },
            is_game: false,
            in_body: false,
            has_position: false,
            has_result: false,
            moves: 0,
            all_moves: 0,
            has_brackets: false,
            last_number: 0,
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
            Kind::UnclosedComment if self.has_result => return self.cut(index),
            Kind::UnclosedComment if self.is_game || holds_moves(token.text) => self.settle(index),
            Kind::UnclosedComment => self.passage.tokens[index].kind = Kind::Filler,
            Kind::Open if depth > DEEPEST => self.fail(token.line, Problem::TooDeep(DEEPEST)),
            Kind::Open => self.has_brackets = true,
            Kind::Close | Kind::Mark(_) | Kind::Win
                if self.is_game && self.certain == index && (token.breaks == 0 || !self.has_result) =>
            {
                self.certain += 1
            }
            Kind::Comment if self.is_game && !self.has_result && self.later_position.is_none() => {
                self.certain = index + 1;
            }
            Kind::Word => self.run = Run::default(),
            _ => {}
        }
        None
    }

    fn settle(&mut self, index: usize) {
        self.is_game = true;
        self.in_body = true;
        self.certain = index + 1;
    }

    fn fail(&mut self, line: usize, problem: Problem) {
        self.passage.fault.get_or_insert((line, problem));
    }

    /// Forgets the tokens so far, and only looks for the game's end.
    fn overflow(&mut self, line: usize) {
        if self.is_game {
            self.fail(line, Problem::TooLong(MOST_MOVES));
        }
        self.leave_out(0);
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
        let starts_again = tags
            .iter()
            .position(|known| known.is(tag.name))
            .is_some_and(|at| token.breaks > 1 || (at == 0 && tags.len() > 1) || tag.is("White") || tag.is("FEN"));
        if starts_again || tags.len() == MOST_TAGS {
            let Some((first, before)) = self.tag_gap.filter(|_| token.breaks < 2) else { return Some(token) };
            self.passage.tags.truncate(before);
            self.passage.tokens.retain(|token| token.start < first.start);
            return Some(first);
        }
        if token.breaks > 1 && !tags.is_empty() {
            self.tag_gap = Some((token, tags.len()));
        }
        // A title stands before the tags; but a lone FEN may well follow the game's own heading.
        if !self.is_game && !tag.is("FEN") {
            self.leave_out(0);
        }
        self.is_game = true;
        self.has_position |= tag.is("FEN") && !tag.value.is_empty();
        self.number = None;
        self.certain = self.passage.tokens.len();
        self.passage.tags.push(tag);
        None
    }

    fn take_result(&mut self, index: usize, depth: usize) {
        let token = self.passage.tokens[index];
        let is_out_of_place = !self.is_game || self.has_result || depth > 0 || self.later_position.is_some();
        if is_out_of_place || (token.in_clause && self.moves > 0) {
            // Among words it ends nothing, and may be the score of a match.
            self.passage.tokens[index].kind = if token.text == "*" { Kind::Filler } else { Kind::Word };
        } else {
            self.has_result = true;
            self.run = Run::default();
            self.settle(index);
        }
    }

    fn take_position(&mut self, index: usize, layout: Layout, depth: usize) -> Option<Token<'a>> {
        if let Some(earlier) = self.later_position {
            return self.cut(earlier);
        }
        let is_checkpoint = layout == Layout::Setup || depth > 0;
        let is_second = self.has_position && self.in_body && self.moves == 0;
        if (self.has_result && depth == 0) || (is_second && !is_checkpoint) {
            return self.cut(index);
        }
        self.run = Run::default();
        if self.moves > 0 && !is_checkpoint {
            self.later_position = Some(index);
        } else {
            self.has_position |= self.moves == 0;
            self.settle(index);
        }
        None
    }

    fn take_move(&mut self, index: usize, mv: &MoveText, number: Option<usize>, depth: usize) -> Option<Token<'a>> {
        let sighting = Sighting::new(self.text, &self.passage.tokens, mv, number, self.run);
        if sighting.is_word() {
            self.passage.tokens[index].kind = Kind::Word;
            self.run = Run::default();
            return None;
        }
        self.run = sighting.run_with_it();
        if let Some(position) = self.later_position.take()
            && !self.numbers_go_on(sighting.number)
        {
            return self.cut(position);
        }
        let is_firm = sighting.is_firm(self.knows_start());
        // A blank line and a first move also end a bracket that was never closed.
        let is_outside = depth == 0 || (sighting.lead.breaks > 1 && self.passage.tags.is_empty());
        if self.is_game && is_outside && !sighting.is_cited() && self.opens_next_game(&sighting, is_firm) {
            return self.cut(sighting.lead_index);
        }
        if is_firm || (self.is_game && mv.form != Form::Landing) {
            self.settle(index);
        }
        let is_square_in_prose = mv.form == Form::Landing && sighting.is_among_words();
        if depth == 0 && (is_firm || self.moves > 0) && !is_square_in_prose {
            self.moves += 1;
            if let Some(number) = sighting.number {
                self.last_number = number.value;
            }
        }
        self.all_moves += 1;
        // Moves that were taken back are written after a copy of the last move.
        if self.all_moves > MOST_MOVES + usize::from(self.has_brackets) {
            self.fail(sighting.token.line, Problem::TooLong(MOST_MOVES));
        }
        None
    }

    fn knows_start(&self) -> bool {
        self.has_position || self.options.start.is_some()
    }

    fn numbers_go_on(&self, number: Option<Number>) -> bool {
        number.is_some_and(|number| number.value > 1 && number.value.abs_diff(self.last_number) <= 1)
    }

    fn fits_usual_start(&self, mv: &MoveText) -> bool {
        boundary::opens_from(mv, &Position::start(self.options.rules))
    }

    /// Whether the move is the first of another game.
    fn opens_next_game(&self, sighting: &Sighting, is_firm: bool) -> bool {
        if sighting.lead_index == 0 {
            return false;
        }
        if sighting.number != Some(Number::FIRST) {
            return self.has_result && self.opens_game_after_result(sighting, is_firm);
        }
        let since = &self.passage.tokens[self.certain.min(sighting.lead_index)..sighting.lead_index];
        if sighting.lead.in_clause && vocabulary::cue(boundary::clause_before(since)) == Cue::Aside {
            return false;
        }
        if self.has_result {
            return true;
        }
        let breaks = sighting.lead.breaks;
        let is_on_new_line = breaks > 0 || since.iter().any(|token| token.breaks > 0);
        // A game of one move must be followed by a blank line, or the number may be Black's.
        let has_ended = self.moves > usize::from(breaks < 2);
        // After a position of its own, another first move is another solution, unless it fits the usual start.
        is_on_new_line && has_ended && (!self.knows_start() || self.fits_usual_start(sighting.mv))
    }

    /// For a move that is not numbered as the first.
    fn opens_game_after_result(&self, sighting: &Sighting, is_firm: bool) -> bool {
        let breaks = sighting.lead.breaks;
        let follows_result = matches!(self.passage.tokens[sighting.lead_index - 1].kind, Kind::Result);
        match sighting.number {
            // Columns, and analysis of the game, go on after its result.
            Some(number) if breaks < 2 && number.value <= self.last_number + 1 && number.value > 1 => false,
            Some(_) => breaks > 0 || follows_result,
            None if follows_result => self.fits_usual_start(sighting.mv),
            None => breaks > 0 && is_firm && self.run.length == 1,
        }
    }

    /// Ends the game before token `limit`, or before the heading that leads up to it.
    fn cut(&mut self, limit: usize) -> Option<Token<'a>> {
        let limit = self.later_position.map_or(limit, |position| position.min(limit));
        let certain = self.certain.min(limit);
        let tokens = &self.passage.tokens;
        let trailer = boundary::Trailer {
            text: self.text,
            has_moves: self.moves > 0,
            has_result: self.has_result,
            is_closed: self.is_closed(),
        };
        let end = certain + trailer.length(&tokens[certain..=limit]);
        let first = tokens[end];
        self.passage.tokens.truncate(end);
        Some(first)
    }

    pub fn close_at_end(&mut self) -> Option<Token<'a>> {
        if let Some(position) = self.later_position {
            return self.cut(position);
        }
        if !self.is_game {
            // A text that only tells of its moves is a game, if it tells of the opening.
            let mut moves = self.passage.tokens.iter().filter_map(Token::move_text).filter(|mv| mv.form == Form::Whole);
            let opens = moves.next().is_some_and(|mv| self.fits_usual_start(mv));
            self.is_game = opens && moves.next().is_some();
        }
        if self.is_closed() {
            let later = self.passage.tokens[self.certain..].iter().position(|token| token.breaks > 0);
            self.leave_out(later.map_or(self.passage.tokens.len(), |at| self.certain + at));
        }
        None
    }

    /// PDN's result ends its game, and no line of prose after that belongs to it.
    fn is_closed(&self) -> bool {
        self.has_result && !self.passage.tags.is_empty()
    }

    /// Drops the tokens from `first` on, with a warning if there may be moves or a position among them.
    fn leave_out(&mut self, first: usize) {
        let dropped = &self.passage.tokens[first..];
        self.passage.is_whole &= dropped.is_empty();
        let squares = dropped.iter().filter(|token| token.form() == Some(Form::Landing)).count();
        let matters = |token: &Token| match token.kind {
            Kind::Move(mv) => mv.form == Form::Whole || squares > 2,
            Kind::Comment | Kind::Remark => holds_moves(token.text),
            _ => false,
        };
        if let Some(at) = dropped.iter().position(matters) {
            let text = if dropped[at].form().is_some() { quoted(&dropped[at..]) } else { excerpt(dropped[at].text) };
            self.passage.warnings.push(Warning { line: dropped[at].line, doubt: Doubt::Skipped(text) });
        }
        self.passage.tokens.truncate(first);
    }
}
