//! Judges something that looks like a move by what stands around it.

use super::form::{Form, MoveText};
use super::scan;
use super::token::{Number, Token};

/// Moves with no word between them.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub length: usize,
    opens_line: bool,
}

/// A token that looks like a move, and its neighbours.
pub struct Sighting<'a, 'm> {
    pub token: Token<'a>,
    pub mv: &'m MoveText,
    pub number: Option<Number>,
    /// The token of its number, or else its own.
    pub lead: Token<'a>,
    pub lead_index: usize,
    /// The moves just before it.
    run: Run,
    before: &'a str,
    after: &'a str,
    precedes_word: bool,
}

impl<'a, 'm> Sighting<'a, 'm> {
    /// Of the last of `tokens`, which is `mv`. `number` is the index of its number.
    pub fn new(text: &'a str, tokens: &[Token<'a>], mv: &'m MoveText, number: Option<usize>, run: Run) -> Self {
        let index = tokens.len() - 1;
        let token = tokens[index];
        let lead_index = number.unwrap_or(index);
        let lead = tokens[lead_index];
        let after = text[token.end()..].trim_start_matches([' ', '\u{a0}']);
        // A whole move that follows another is one, whatever comes next.
        let is_evident = mv.form == Form::Whole && run.length > 0 && !lead.in_clause;
        let precedes_word = !is_evident && after.starts_with(char::is_alphabetic) && scan::scan_move(after).is_none();
        let before = &text[..token.start];
        Self { token, mv, number: lead.number(), lead, lead_index, run, before, after, precedes_word }
    }

    /// Whether it has no number, and stands in a sentence.
    pub fn is_among_words(&self) -> bool {
        self.number.is_none() && (self.token.in_clause || (self.precedes_word && self.run.length == 0))
    }

    /// Whether it is no move after all.
    pub fn is_word(&self) -> bool {
        // In `g3/h2` the second move is one that would do as well.
        if !self.token.spaced && self.run.length > 0 && self.before.ends_with('/') {
            return true;
        }
        let stands_alone = self.number.is_none() && self.run.length == 0;
        match self.mv.form {
            Form::Whole | Form::Landing => false,
            Form::Numeric | Form::LargeBoard | Form::Broken => self.is_among_words(),
            Form::Doubtful => self.precedes_word || self.token.in_clause || stands_alone,
        }
    }

    /// Whether a sentence only speaks of it.
    pub fn is_cited(&self) -> bool {
        self.lead.in_clause && (self.precedes_word || self.after.starts_with([',', '.']))
    }

    /// The run that ends with it.
    pub fn run_with_it(&self) -> Run {
        let opens_line = if self.run.length == 0 { self.lead.opens_line() } else { self.run.opens_line };
        Run { length: self.run.length + 1, opens_line }
    }

    /// Whether it is evidence enough that the text is a game.
    pub fn is_firm(&self, knows_start: bool) -> bool {
        let run = self.run_with_it();
        let is_numbered = self.number.is_some();
        match self.mv.form {
            Form::Landing => is_numbered || knows_start || (run.opens_line && run.length > 2),
            Form::Broken | Form::Doubtful => is_numbered && self.token.text.contains(|c: char| !c.is_alphanumeric()),
            Form::Whole => is_numbered || run.length > 1 || (self.lead.opens_line() && !self.precedes_word),
            Form::Numeric | Form::LargeBoard => {
                // No game begins with a capture, but a post often begins with its time.
                let may_be_time = self.token.text.contains(':') && run.length == 1 && !knows_start;
                is_numbered || (run.opens_line && !may_be_time)
            }
        }
    }
}
