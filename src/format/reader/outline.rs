//! Finds a game's brackets, and within each pair the moves and what stands between them.

use super::context::{Between, Context};
use super::form::{Form, MoveText};
use super::token::{Break, Kind, Number, Token};
use crate::format::Problem;
use std::ops::Range;

/// Room for these is made at once. Few games have more.
const USUAL_ITEMS: usize = 200;

/// What an item is written as.
#[derive(Clone, Copy)]
pub enum Role {
    Move(MoveText),
    /// A move that opens a bracket, where composers put the defender's reply.
    Reply(MoveText),
    /// A position that the moves should have reached.
    Checkpoint,
}

/// Something that a reading has to account for.
#[derive(Clone, Copy)]
pub struct Item {
    pub role: Role,
    pub token: usize,
    /// The token of its number or bracket, or else its own.
    pub lead: usize,
    pub number: Option<Number>,
    pub context: Context,
    pub in_clause: bool,
    pub before_word: bool,
}

/// A game's tokens, with their brackets matched.
pub struct Outline<'a> {
    pub tokens: &'a [Token<'a>],
    /// For each opening bracket, its partner. It is empty if there are none.
    partners: Vec<Option<usize>>,
    /// For each token, how many moves and positions come before it.
    moves_before: Vec<usize>,
    /// The game starts from a position of its own.
    pub has_position: bool,
    /// Many of its moves are given by their last square alone.
    pub is_composed: bool,
}

impl<'a> Outline<'a> {
    pub fn new(tokens: &'a [Token<'a>], has_position: bool) -> Result<Self, Break> {
        let mut outline =
            Self { tokens, partners: Vec::new(), moves_before: Vec::new(), has_position, is_composed: false };
        let mut landings = 0;
        let mut others = 0;
        let mut has_brackets = false;
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Move(mv) if mv.form != Form::Landing => others += 1,
                Kind::Move(_) if !token.in_clause => landings += 1,
                Kind::Open | Kind::Close => has_brackets = true,
                Kind::UnclosedComment => return Err(Break::at(tokens, index, Problem::UnclosedComment)),
                _ => {}
            }
        }
        outline.is_composed = landings > 0 && (others == 0 || (has_position && landings * 2 >= others));
        if has_brackets {
            outline.match_brackets()?;
        }
        Ok(outline)
    }

    /// Fills in `partners` and `moves_before`.
    fn match_brackets(&mut self) -> Result<(), Break> {
        let tokens = self.tokens;
        self.partners = vec![None; tokens.len()];
        let mut open = Vec::new();
        let mut moves = 0;
        let mut after_result = false;
        for (index, token) in tokens.iter().enumerate() {
            self.moves_before.push(moves);
            match token.kind {
                Kind::Open => open.push(index),
                Kind::Close => match open.pop() {
                    Some(opening) => self.partners[opening] = Some(index),
                    None if after_result => {}
                    None => return Err(Break::at(tokens, index, Problem::UnmatchedBracket)),
                },
                Kind::Move(mv) if mv.form == Form::Landing => {
                    let is_numbered = index > 0 && tokens[index - 1].number().is_some();
                    moves += usize::from(is_numbered || (self.has_position && !token.in_clause) || self.is_composed);
                }
                Kind::Move(_) | Kind::Position(_) => moves += 1,
                Kind::Result => after_result = true,
                _ => {}
            }
        }
        // One that opens prose is only a slip of the pen, but where a variation ends can't be guessed.
        let opens_variation = |&at: &usize| moves > self.moves_before[at] && !tokens[at + 1].is_word();
        match open.into_iter().find(opens_variation) {
            Some(at) => Err(Break::at(tokens, at, Problem::UnmatchedBracket)),
            None => Ok(()),
        }
    }

    fn partner(&self, open: usize) -> Option<usize> {
        *self.partners.get(open)?
    }

    /// The tokens inside the bracket that opens at `open`, if there are moves among them.
    pub fn variation(&self, open: usize) -> Option<Range<usize>> {
        let close = self.partner(open)?;
        (self.moves_before[close] > self.moves_before[open]).then_some(open + 1..close)
    }

    /// The brackets around the first line of moves, if no move stands outside brackets.
    pub fn only_brackets(&self) -> Option<[usize; 2]> {
        if self.partners.is_empty() || !self.items(0..self.tokens.len()).is_empty() {
            return None;
        }
        let inside = (0..self.tokens.len()).find_map(|open| self.variation(open))?;
        Some([inside.start - 1, inside.end])
    }

    /// The items of `range` that are not in brackets of their own.
    pub fn items(&self, range: Range<usize>) -> Vec<Item> {
        let mut items = Vec::with_capacity((range.len() * 2 / 3).min(USUAL_ITEMS));
        let mut between = Between::default();
        let mut index = range.start;
        while index < range.end {
            let token = &self.tokens[index];
            let role = match token.kind {
                Kind::Move(mv) if !self.is_mere_square(token, &between, items.is_empty()) => Some(Role::Move(mv)),
                Kind::Position(_) => Some(Role::Checkpoint),
                Kind::Open if !items.is_empty() => self.reply(index).map(Role::Reply),
                _ => None,
            };
            let next = self.partner(index).unwrap_or(index) + 1;
            match role {
                Some(role) => {
                    let lead = between.number.unwrap_or(index);
                    let number = self.tokens[lead].number();
                    let is_move = matches!(role, Role::Move(_));
                    items.push(Item {
                        role,
                        token: index + usize::from(matches!(role, Role::Reply(_))),
                        lead: if is_move { lead } else { index },
                        number: if is_move { number } else { None },
                        context: between.context(&self.tokens[lead], number.is_some(), &self.tokens[next..]),
                        in_clause: token.in_clause,
                        before_word: self.tokens.get(next).is_some_and(|next| next.is_word() && next.breaks == 0),
                    });
                    between.restart();
                }
                None => {
                    between.pass(token, index);
                    // A composer's solution ends with its verdict, and its variations come after.
                    between.context.after_result |= self.is_composed && is_verdict(token);
                }
            }
            index = next;
        }
        items
    }

    /// Whether a square is one that prose speaks of.
    fn is_mere_square(&self, token: &Token, between: &Between, is_first: bool) -> bool {
        let opens_solution = is_first && self.has_position && !token.in_clause;
        let is_among_words = between.has_words && between.number.is_none();
        token.form() == Some(Form::Landing) && is_among_words && !self.is_composed && !opens_solution
    }

    /// The move that opens the bracket at `open`, if it may be a defender's reply.
    fn reply(&self, open: usize) -> Option<MoveText> {
        let inside = &self.tokens[self.variation(open)?];
        let Kind::Move(mv) = inside[0].kind else { return None };
        let mut rest = inside[1..].iter().filter(|token| !matches!(token.kind, Kind::Mark(_) | Kind::Comma));
        let opens_line =
            rest.next().is_some_and(|next| matches!(next.kind, Kind::Move(_) | Kind::Number(_) | Kind::Open));
        ((self.has_position || self.is_composed) && !opens_line).then_some(mv)
    }
}

/// Whether a token says that a line wins or draws.
fn is_verdict(token: &Token) -> bool {
    matches!(token.kind, Kind::Win) || token.text == "="
}
