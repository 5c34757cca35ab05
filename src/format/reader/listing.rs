//! A position in words: `Белые: дамка c1, простые a3, e3; чёрные: …`, or `White: king c1, men a3, e3. Black: …`.

use super::list_word::{KING_LETTERS, Word};
use super::scan::{NamedSquare, opens_with_move, square_of};
use super::vocabulary;
use crate::format::letters::excerpt;
use crate::format::{Doubt, FenError, Problem};
use crate::rules::{InvalidPosition, Kind, Piece, Rules, Setup, Side, Square};

/// More than any position needs, so that the look ahead is short.
const MOST_WORDS: usize = 100;
/// The same, in bytes.
const LONGEST: usize = 2000;

/// The position that a list gives.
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

/// Reads a list, a word at a time.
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
    let mut lister = Lister { side: word.side()?, ..Lister::default() };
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

impl Lister {
    /// Whether the word is a piece or a count; `None` if the position has ended before it.
    fn take(&mut self, word: &Word) -> Option<bool> {
        let after_piece = std::mem::take(&mut self.after_piece);
        if let Some(side) = word.side() {
            // A side that comes again after the other begins the next position.
            if side != self.side && (self.pieces[side.index()] > 0 || self.pieces[self.side.index()] == 0) {
                return None;
            }
            if word.signs.contains(['.', '\n']) && self.pieces == [0, 0] {
                return None;
            }
            self.side = side;
            self.begin_group(0);
            self.listing.has_colon |= word.has_colon();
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

    /// Makes kings of the last `count` pieces of the group.
    fn crown_last(&mut self, count: usize) {
        for &square in self.group.iter().rev().take(count) {
            self.listing.setup.set(square, Some(Piece { side: self.side, kind: Kind::King }));
        }
    }

    /// Puts a piece on the square that `word` names; `None` if it names none.
    fn place(&mut self, word: &Word) -> Option<()> {
        let crowned = word.text.strip_prefix(KING_LETTERS).and_then(|name| self.square(name));
        let NamedSquare { square, repaired } = crowned.or_else(|| self.square(word.text))?;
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

    /// A square by name or, unless the list has used names, by number.
    fn square(&self, name: &str) -> Option<NamedSquare> {
        match name.parse() {
            Ok(_) if self.named_squares => None,
            Ok(number) => Some(NamedSquare { square: Rules::Russian.numbered_square(number)?, repaired: false }),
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

    /// The position, if enough was listed to be one.
    fn finish(mut self) -> Option<Listing> {
        let pieces = self.pieces[0] + self.pieces[1];
        let missing = Side::BOTH.into_iter().find(|side| self.pieces[side.index()] == 0);
        // Two or three bare numbers are a score.
        let fewest = if self.named_squares { 2 } else { 4 };
        if pieces < fewest || (missing.is_some() && !self.listing.has_colon) {
            return None;
        }
        if let Some(side) = missing {
            self.listing.problem.get_or_insert(Problem::Fen(FenError::MissingSide(side)));
        }
        for side in Side::BOTH {
            if let [count] = self.counts[side.index()][..]
                && count != self.pieces[side.index()]
            {
                self.listing.problem.get_or_insert(Problem::Miscounted(side, count));
            }
        }
        Some(self.listing)
    }
}
