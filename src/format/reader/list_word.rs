//! The words of a position that is written as a list of pieces.

use super::scan::square_of;
use super::{markup, vocabulary};
use crate::format::letters::is_of_word;
use crate::rules::Side;

/// What may stand before or after the square of a king.
const KING_LETTERS: [char; 5] = ['Д', 'д', 'K', 'К', 'D'];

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
        square_of(self.text).or_else(|| square_of(self.without_king_letter()?)).is_some()
    }

    /// The rest of `Дc1` or `c1Д`.
    pub fn without_king_letter(&self) -> Option<&'a str> {
        self.text.strip_prefix(KING_LETTERS).or_else(|| self.text.strip_suffix(KING_LETTERS))
    }

    /// Whether one star follows it, as some mark a king.
    pub fn is_starred(&self) -> bool {
        self.after().starts_with('*') && !self.after().starts_with("**")
    }

    /// The next word. After a side's name it skips a player, as in `Белые (Иванов): c3`, and markup.
    pub fn next_of_list(&self) -> Option<Self> {
        if self.side().is_none() {
            return self.next();
        }
        if let Some(bracketed) = self.after().strip_prefix(" (")
            && let Some((player, rest)) = bracketed.split_once(')')
            && rest.starts_with(':')
            && player.starts_with(char::is_uppercase)
        {
            return Self::first_of(rest);
        }
        if let Some(rest) = self.after().strip_prefix(':')
            && rest.starts_with(['<', '['])
            && let Some(length) = markup::tag(rest)
        {
            return Self::first_of(&rest[length..]);
        }
        self.next()
    }

    /// The heading of `side`'s list, if only a few words that name no piece come first, from this one on.
    pub fn heading_ahead(self, side: Side) -> Option<Self> {
        /// A short remark, or some markup.
        const NEAR: usize = 6;
        for word in std::iter::successors(Some(self), Self::next).take(NEAR) {
            if let Some(named) = word.side() {
                return (named == side && word.has_colon()).then_some(word);
            }
            if word.is_square() || word.names_kings() || !word.text.chars().all(char::is_alphabetic) {
                return None;
            }
        }
        None
    }

    fn names_kings(&self) -> bool {
        vocabulary::kings_named(&self.text.to_lowercase()).is_some_and(|kings| kings > 0)
    }

    /// Whether this name of a side heads a list of its kings alone: `Белые дамки: c1`.
    pub fn heads_kings(&self) -> bool {
        let Some(next) = self.next() else { return false };
        next.names_kings() && next.signs == " " && next.has_colon()
    }

    /// Whether a list may have it before or between its squares.
    pub fn is_link(&self) -> bool {
        let lower = self.text.to_lowercase();
        vocabulary::joins_list(&lower)
            || vocabulary::kings_named(&lower).is_some()
            || vocabulary::count_named(&lower).is_some()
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
            "Белая" | "белая" => Some(Side::White),
            "Чёрная" | "чёрная" | "Черная" | "черная" => Some(Side::Black),
            name => vocabulary::side(name),
        }
    }
}
