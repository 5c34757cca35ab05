//! The words of a position that is written as a list of pieces.

use super::scan::square_of;
use super::vocabulary;
use crate::format::letters::is_of_word;
use crate::rules::Side;

/// What may stand before the square of a king.
pub const KING_LETTERS: [char; 5] = ['Д', 'д', 'K', 'К', 'D'];

/// A word, and the signs between it and the one before.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub signs: &'a str,
    pub text: &'a str,
    /// The text from this word on.
    pub onward: &'a str,
}

impl<'a> Word<'a> {
    pub fn first_of(text: &'a str) -> Option<Self> {
        let (signs, onward) = text.split_at(text.find(char::is_alphanumeric)?);
        let length = onward.find(|c| !is_of_word(c)).unwrap_or(onward.len());
        Some(Self { signs, text: &onward[..length], onward })
    }

    pub fn after(&self) -> &'a str {
        &self.onward[self.text.len()..]
    }

    pub fn is_bracketed(&self) -> bool {
        self.signs.ends_with('(')
    }

    pub fn next(&self) -> Option<Self> {
        Self::first_of(self.after())
    }

    pub fn is_square(&self) -> bool {
        square_of(self.text).or_else(|| square_of(self.text.strip_prefix(KING_LETTERS)?)).is_some()
    }

    /// Whether a list may have it before or between its squares.
    pub fn is_link(&self) -> bool {
        let lower = self.text.to_lowercase();
        vocabulary::joins_list(&lower) || vocabulary::kings_named(&lower).is_some() || lower.parse::<u8>().is_ok()
    }

    /// Whether the words from this one on list more pieces, as `Дамка h8.` does and `Дамка на h8 решает` doesn't.
    pub fn goes_on_listing(self) -> bool {
        let mut words = std::iter::successors(Some(self), Self::next).skip_while(Self::is_link);
        let Some(first) = words.next() else { return true };
        if !first.is_square() {
            return true;
        }
        let Some(next) = words.next() else { return true };
        next.signs != " " || next.is_square() || next.is_link() || next.side().is_some()
    }

    /// Whether this name of a kind tells of the squares before it: `a3 — дамка`, `a3, c1 (дамки)`.
    pub fn is_suffix(&self) -> bool {
        const LONGEST_ABBREVIATION: usize = 3;
        if self.signs.contains([',', ';', '.', '\n']) {
            return false;
        }
        let Some(next) = self.next() else { return true };
        let is_abbreviation = self.text.chars().count() <= LONGEST_ABBREVIATION;
        let ends_sentence = next.signs.contains('.') && !is_abbreviation;
        next.signs.contains([',', ';', ')']) || ends_sentence || next.side().is_some()
    }

    /// Whether a colon or a dash follows it.
    pub fn has_colon(&self) -> bool {
        self.after().trim_start_matches(' ').starts_with([':', '—', '–', '-'])
    }

    /// The side that it names, in full or by a letter.
    pub fn side(&self) -> Option<Side> {
        let is_abbreviation = self.text.len() <= 2 && (self.has_colon() || self.after().starts_with('.'));
        match self.text {
            "Б" | "W" if is_abbreviation => Some(Side::White),
            "Ч" | "B" if is_abbreviation => Some(Side::Black),
            name => vocabulary::side(name),
        }
    }
}
