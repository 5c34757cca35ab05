//! A position in words: `Белые: дамка c1, простые a3, e3; чёрные: …`, or `White: king c1, men a3, e3. Black: …`.

use super::scan::{opens_with_move, square_of};
use super::vocabulary;
use crate::format::letters::{excerpt, is_of_word};
use crate::format::{Doubt, FenError, Problem};
use crate::rules::{InvalidPosition, Kind, Piece, Rules, Setup, Side, Square};

/// More than any position needs, so that the look ahead is short.
const MOST_WORDS: usize = 100;
const LONGEST: usize = 2000;
const KING_LETTERS: [char; 5] = ['Д', 'д', 'K', 'К', 'D'];

#[derive(Default)]
pub struct Listing {
    pub setup: Setup,
    /// In bytes, to the end of the last piece or count.
    pub length: usize,
    /// A side's name has a colon or dash after it, as in a list and not in a sentence.
    pub has_colon: bool,
    pub repairs: Vec<Doubt>,
    pub problem: Option<Problem>,
}

/// A word, and the signs between it and the one before.
#[derive(Clone, Copy)]
struct Word<'a> {
    signs: &'a str,
    text: &'a str,
    /// The text from this word on.
    onward: &'a str,
}

impl<'a> Word<'a> {
    fn first_of(text: &'a str) -> Option<Self> {
        let (signs, onward) = text.split_at(text.find(char::is_alphanumeric)?);
        let length = onward.find(|c| !is_of_word(c)).unwrap_or(onward.len());
        Some(Self { signs, text: &onward[..length], onward })
    }

    fn after(&self) -> &'a str {
        &self.onward[self.text.len()..]
    }

    fn is_bracketed(&self) -> bool {
        self.signs.ends_with('(')
    }

    fn next(&self) -> Option<Self> {
        Self::first_of(self.after())
    }

    fn is_square(&self) -> bool {
        square_of(self.text).or_else(|| square_of(self.text.strip_prefix(KING_LETTERS)?)).is_some()
    }

    /// Whether a list may have it before or between its squares.
    fn is_link(&self) -> bool {
        let lower = self.text.to_lowercase();
        vocabulary::joins_list(&lower) || vocabulary::kings_named(&lower).is_some() || lower.parse::<u8>().is_ok()
    }

    /// Whether the words from this one on list more pieces, as `Дамка h8.` does and `Дамка на h8 решает` doesn't.
    fn goes_on_listing(self) -> bool {
        let mut words = std::iter::successors(Some(self), Self::next).skip_while(Self::is_link);
        let Some(first) = words.next() else { return true };
        if !first.is_square() {
            return true;
        }
        let Some(next) = words.next() else { return true };
        next.signs != " " || next.is_square() || next.is_link() || side_of(&next).is_some()
    }

    /// Whether this name of a kind tells of the squares before it: `a3 — дамка`, `a3, c1 (дамки)`.
    fn is_suffix(&self) -> bool {
        const LONGEST_ABBREVIATION: usize = 3;
        if self.signs.contains([',', ';', '.', '\n']) {
            return false;
        }
        let Some(next) = self.next() else { return true };
        let is_abbreviation = self.text.chars().count() <= LONGEST_ABBREVIATION;
        let ends_sentence = next.signs.contains('.') && !is_abbreviation;
        next.signs.contains([',', ';', ')']) || ends_sentence || side_of(&next).is_some()
    }
}

#[derive(Default)]
struct Lister {
    listing: Listing,
    side: Side,
    pieces: [usize; 2],
    /// The number of each side's pieces, as the text gives it.
    counts: [Vec<usize>; 2],
    /// How many of the next pieces are kings.
    kings: usize,
    /// The pieces since the last word for a side or a kind, or the last semicolon.
    group: Vec<Square>,
    /// The word before named a piece.
    after_piece: bool,
    /// The word before named a piece, or told more of those before it.
    after_entry: bool,
    named_squares: bool,
    /// The list broke off at a damaged square, which is then part of its text.
    stumbled: bool,
}

/// The position with which `text` begins. One that is begun but faulty has a `problem`.
pub fn read(text: &str) -> Option<Listing> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let mut word = Word::first_of(text)?;
    let mut lister = Lister { side: side_of(&word)?, ..Lister::default() };
    for _ in 0..MOST_WORDS {
        let Some(is_entry) = lister.take(&word) else {
            if lister.stumbled {
                let next = word.next().filter(|next| next.signs.trim() == ",");
                lister.listing.length = text.len() - next.unwrap_or(word).after().len();
            }
            break;
        };
        lister.after_entry = is_entry;
        if is_entry {
            let closes = word.is_bracketed() && word.after().starts_with(')');
            lister.listing.length = text.len() - word.after().len() + usize::from(closes);
        }
        let Some(next) = word.next() else { break };
        word = next;
    }
    lister.finish()
}

fn has_colon(word: &Word) -> bool {
    word.after().trim_start_matches(' ').starts_with([':', '—', '–', '-'])
}

fn side_of(word: &Word) -> Option<Side> {
    let is_abbreviation = word.text.len() <= 2 && (has_colon(word) || word.after().starts_with('.'));
    match word.text {
        "Б" | "W" if is_abbreviation => Some(Side::White),
        "Ч" | "B" if is_abbreviation => Some(Side::Black),
        name => vocabulary::side(name),
    }
}

impl Lister {
    /// Whether the word is a piece or a count; `None` if the position has ended before it.
    fn take(&mut self, word: &Word) -> Option<bool> {
        let after_piece = std::mem::take(&mut self.after_piece);
        if let Some(side) = side_of(word) {
            // A side that comes again after the other begins the next position.
            if side != self.side && (self.pieces[side.index()] > 0 || self.pieces[self.side.index()] == 0) {
                return None;
            }
            if word.signs.contains(['.', '\n']) && self.pieces == [0, 0] {
                return None;
            }
            self.side = side;
            self.begin_group(0);
            self.listing.has_colon |= has_colon(word);
            return Some(false);
        }
        if word.signs.contains(';') {
            self.begin_group(0);
        }
        let lower = word.text.to_lowercase();
        let opens_sentence = self.after_entry && word.signs.contains(['.', '\n']) && !word.signs.contains(',');
        if (opens_sentence || lower == "а") && !word.goes_on_listing() {
            return None;
        }
        if let Some(kings) = vocabulary::kings_named(&lower) {
            let is_suffix = after_piece && word.is_suffix();
            if is_suffix {
                self.crown_last(kings);
            }
            self.begin_group(if is_suffix { 0 } else { kings });
            return Some(is_suffix);
        }
        if vocabulary::joins_list(&lower) {
            return Some(false);
        }
        if let Ok(count) = word.text.parse() {
            if word.is_bracketed() {
                self.counts[self.side.index()].push(count);
                return Some(true);
            }
            let next = word.next().filter(|next| next.signs == " ");
            if next.is_some_and(|next| vocabulary::kings_named(&next.text.to_lowercase()).is_some()) {
                return Some(false);
            }
        }
        let list_has_ended = word.signs.contains('.') || (word.signs.contains('\n') && !word.signs.contains(','));
        if (after_piece && list_has_ended) || word.is_bracketed() || opens_with_move(word.onward) {
            return None;
        }
        if self.place(word).is_none() {
            self.check_last_word(word);
            return None;
        }
        Some(true)
    }

    fn begin_group(&mut self, kings: usize) {
        self.group.clear();
        self.kings = kings;
    }

    fn crown_last(&mut self, count: usize) {
        for &square in self.group.iter().rev().take(count) {
            self.listing.setup.set(square, Some(Piece { side: self.side, kind: Kind::King }));
        }
    }

    fn place(&mut self, word: &Word) -> Option<()> {
        let crowned = word.text.strip_prefix(KING_LETTERS).and_then(|name| self.square(name));
        let (square, repaired) = crowned.or_else(|| self.square(word.text))?;
        let kind = if crowned.is_some() || self.kings > 0 { Kind::King } else { Kind::Man };
        if repaired {
            self.listing.repairs.push(Doubt::Repaired(word.text.to_owned(), square.to_string()));
        }
        if self.listing.setup.set(square, Some(Piece { side: self.side, kind })).is_some() {
            self.listing.problem = Some(Problem::Fen(InvalidPosition::SharedSquare(square).into()));
        }
        self.named_squares |= !word.text.ends_with(|c: char| c.is_ascii_digit()) || square_of(word.text).is_some();
        self.named_squares |= crowned.is_some() && word.text.chars().nth(1).is_some_and(char::is_alphabetic);
        self.kings = self.kings.saturating_sub(1);
        self.pieces[self.side.index()] += 1;
        self.group.push(square);
        self.after_piece = true;
        Some(())
    }

    fn square(&self, name: &str) -> Option<(Square, bool)> {
        match name.parse() {
            Ok(_) if self.named_squares => None,
            Ok(number) => Some((Rules::Russian.numbered_square(number)?, false)),
            Err(_) => square_of(name),
        }
    }

    /// A list must not end early at a damaged square, for that would leave pieces off the board.
    fn check_last_word(&mut self, word: &Word) {
        let is_move_number = word.text.parse::<u32>().is_ok() && !word.signs.contains(',');
        let is_short = word.text.chars().count() <= 3;
        let has_digit = word.text.contains(|c: char| c.is_ascii_digit());
        let list_goes_on = word.next().is_some_and(|next| next.signs.trim() == "," && square_of(next.text).is_some());
        if !is_move_number && ((is_short && has_digit) || list_goes_on) {
            self.stumbled = true;
            self.listing.problem = Some(Problem::Fen(FenError::BadPiece(excerpt(word.text))));
        }
    }

    fn finish(mut self) -> Option<Listing> {
        let pieces = self.pieces[0] + self.pieces[1];
        let missing = Side::BOTH.into_iter().find(|side| self.pieces[side.index()] == 0);
        // Two or three bare numbers are a score.
        if pieces < if self.named_squares { 2 } else { 4 } || (missing.is_some() && !self.listing.has_colon) {
            return None;
        }
        if let Some(side) = missing {
            self.listing.problem.get_or_insert(Problem::Fen(FenError::MissingSide(side)));
        }
        for side in Side::BOTH {
            let (counts, listed) = (&self.counts[side.index()], self.pieces[side.index()]);
            if let [count] = counts[..]
                && count != listed
            {
                self.listing.problem.get_or_insert(Problem::Miscounted(side, count));
            }
        }
        Some(self.listing)
    }
}
