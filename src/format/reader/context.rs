//! What the words and punctuation before a move say of it.

use super::token::{Kind, Token};
use super::vocabulary::{self, Cue};

/// What parts a move from the one before, the weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Tight,
    /// Words or a comma, within a sentence.
    Words,
    /// The end of a line, which may only be where the text wraps.
    Line,
    Sentence,
    Paragraph,
}

/// What stands before a move.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub gap: Gap,
    pub has_words: bool,
    /// Words of its own sentence lead up to it.
    pub is_led: bool,
    pub after_comma: bool,
    pub after_semicolon: bool,
    pub after_result: bool,
    pub cue: Cue,
}

/// What has come since the last item.
#[derive(Default)]
pub struct Between<'a> {
    pub context: Context,
    pub has_words: bool,
    /// The words of the sentence that is open.
    sentence: Vec<&'a str>,
    /// The token of the number that waits for its move.
    pub number: Option<usize>,
    after_stop: bool,
    /// A line that ends here goes on in the next.
    leads_on: bool,
    resigned: bool,
    /// A clause has begun with "if", and has not ended.
    in_condition: bool,
}

impl<'a> Between<'a> {
    /// Begins afresh after an item. Only a result is remembered.
    pub fn restart(&mut self) {
        let after_result = self.context.after_result;
        *self = Self { context: Context { after_result, ..Context::default() }, ..Self::default() };
    }

    fn widen(&mut self, gap: Gap) {
        self.context.gap = self.context.gap.max(gap);
    }

    /// Takes note of the ends of lines before a token.
    fn pass_breaks(&mut self, token: &Token) {
        if token.opens_paragraph() || (token.opens_line() && self.after_stop) {
            self.widen(Gap::Paragraph);
            self.in_condition = false;
            self.sentence.clear();
        }
    }

    /// Takes note of a token that is no item.
    pub fn pass(&mut self, token: &Token<'a>, index: usize) {
        self.pass_breaks(token);
        if !token.keeps_number() {
            self.number = None;
        }
        match token.kind {
            Kind::Number(_) => {
                self.number = Some(index);
                return;
            }
            Kind::Word => {
                self.has_words = true;
                self.resigned |= vocabulary::is_resignation(token.text);
                self.sentence.push(token.text);
                self.widen(Gap::Words);
            }
            Kind::Comma => {
                self.context.after_comma = true;
                self.widen(Gap::Words);
            }
            Kind::Stop | Kind::Win | Kind::Semicolon | Kind::Result => {
                self.context.after_semicolon = matches!(token.kind, Kind::Semicolon);
                self.context.after_result |= matches!(token.kind, Kind::Result);
                self.sentence.clear();
                self.widen(Gap::Sentence);
            }
            _ => {}
        }
        match token.kind {
            Kind::Word => self.in_condition |= vocabulary::opens_condition(token.text),
            Kind::Filler => {}
            _ => self.in_condition = false,
        }
        self.after_stop = matches!(token.kind, Kind::Stop | Kind::Win);
        self.leads_on = match token.kind {
            Kind::Word => vocabulary::leads_on(token.text),
            Kind::Comma | Kind::Colon => true,
            _ => false,
        };
    }

    /// The context of the item that begins with `lead`, and has the tokens `after` it.
    pub fn context(&mut self, lead: &Token, is_numbered: bool, after: &[Token]) -> Context {
        /// Across the end of a line, a cue counts only this near.
        const NEAR: usize = 2;
        self.pass_breaks(lead);
        // On a new line, only the comma after the move shows that the condition has gone on.
        let is_before_comma = || past_marks(after).next().is_some_and(|token| matches!(token.kind, Kind::Comma));
        let is_supposed = self.in_condition && (!lead.opens_line() || is_before_comma());
        let on_new_line = lead.opens_line() && !self.leads_on && !is_supposed;
        if on_new_line {
            self.widen(Gap::Line);
        }
        if !self.has_words {
            return self.context;
        }
        let reach = if on_new_line && is_numbered { NEAR } else { usize::MAX };
        let mut cue = vocabulary::cue(self.sentence.iter().rev().take(reach).copied());
        let is_led = !self.sentence.is_empty() && (!on_new_line || cue != Cue::None);
        let words_after = past_marks(after).take_while(|token| token.is_word()).map(|token| token.text);
        let is_denied = is_led && cue == Cue::None && vocabulary::denies_move(words_after);
        if self.resigned || is_supposed || is_denied || (is_led && self.context.after_result) {
            cue = Cue::Aside;
        }
        Context { has_words: self.has_words, is_led, cue, ..self.context }
    }
}

/// The tokens after a move, without its marks.
fn past_marks<'a, 'b>(tokens: &'a [Token<'b>]) -> impl Iterator<Item = &'a Token<'b>> {
    tokens.iter().skip_while(|token| matches!(token.kind, Kind::Mark(_)))
}
