//! Gathers the words among the moves into comments.

use super::markup;
use super::token::{Kind, Token};
use crate::format::pdn::comment;
use crate::game::Notes;

/// The tokens since the last move that was played.
#[derive(Default)]
pub struct Prose {
    text: String,
    /// There is more to it than numbers and punctuation.
    pub has_words: bool,
    /// Where its last sentence begins.
    sentence: usize,
}

impl Prose {
    /// Adds a token. A page's markup leaves only a space.
    pub fn push(&mut self, token: &Token) {
        let is_footnote = token.text.trim_start_matches(['[', ' ']).starts_with(|c: char| c.is_ascii_digit());
        if token.text.starts_with(['<', '&', '[']) && markup::tag(token.text).is_some() && !is_footnote {
            if !self.text.is_empty() && !self.text.ends_with(' ') {
                self.text.push(' ');
            }
            return;
        }
        if token.opens_paragraph() {
            self.sentence = self.text.len();
        }
        token.append_to(&mut self.text);
        self.has_words |= matches!(token.kind, Kind::Word | Kind::Move(_) | Kind::Position(_));
        if matches!(token.kind, Kind::Stop | Kind::Semicolon) {
            self.sentence = self.text.len();
        }
    }

    /// All of it, or `None` if it says nothing.
    pub fn take(&mut self) -> Option<String> {
        if self.text.is_empty() {
            return None;
        }
        let Self { text, has_words, .. } = std::mem::take(self);
        if has_words { tidy(&text) } else { None }
    }

    /// The sentence that is still open, which leads up to the next move.
    pub fn take_open_sentence(&mut self) -> Option<String> {
        tidy(&self.text.split_off(self.sentence))
    }
}

/// Without the punctuation that belongs to the moves around it.
fn tidy(text: &str) -> Option<String> {
    let is_loose = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '—' | '–' | '*');
    let text = text.trim_start_matches(|c| is_loose(c) || matches!(c, '.' | ':' | ')')).trim_end_matches(is_loose);
    let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = inside.filter(|inside| !inside.contains(['(', ')'])).unwrap_or(text).trim();
    text.contains(char::is_alphanumeric).then(|| text.to_owned())
}

/// Notes whose comment is `text`, none of which is taken for a command.
pub fn notes_of(text: &str) -> Notes {
    Notes { comment: comment::as_text(text), ..Notes::default() }
}
