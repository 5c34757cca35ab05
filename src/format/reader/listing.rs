//! A position in words: `Белые: дамка c1, простые a3, e3; чёрные: …`, or `White: king c1, men a3, e3. Black: …`.

use super::list_word::Word;
use super::scan::{NamedSquare, opens_with_move, square_of};
use super::vocabulary;
use crate::format::letters::excerpt;
use crate::format::{Doubt, FenError, Problem, write_square};
use crate::rules::geometry::Geometry;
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
    /// `None` while the game is not known, and any game's squares will do.
    rules: Option<Rules>,
    side: Side,
    pieces: [usize; 2],
    /// The number of each side's pieces, as the text gives it.
    counts: [Vec<usize>; 2],
    /// How many of the next pieces are kings.
    kings: usize,
    /// The number that the word before gave, as in "two kings".
    count_before: Option<usize>,
    /// The pieces since the last word for a side or a kind, or the last semicolon.
    group: Vec<Square>,
    /// The word for the group's kind opened a bracket, with which the group ends.
    is_group_bracketed: bool,
    /// The word before named a piece.
    after_piece: bool,
    /// The word before named a piece, or told more of those before it.
    after_entry: bool,
    named_squares: bool,
    /// The list broke off at a damaged square, which is then part of its text.
    stumbled: bool,
}

/// The position with which `text` begins. One that is begun but faulty has a `problem`.
pub fn read(text: &str, rules: Option<Rules>) -> Option<Listing> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let mut word = Word::first_of(text)?;
    let mut lister = Lister { rules, side: word.side()?, ..Lister::default() };
    for _ in 0..MOST_WORDS {
        let Some(is_entry) = lister.take(&word) else {
            if let Some(heading) = lister.second_heading(word) {
                word = heading;
                continue;
            }
            if lister.stumbled {
                let next = word.next().filter(|next| next.signs.trim() == ",");
                lister.listing.length = text.len() - next.unwrap_or(word).after().len();
            }
            break;
        };
        lister.after_entry = is_entry;
        if is_entry {
            let closes = (word.is_bracketed() || lister.is_group_bracketed) && word.after().starts_with(')');
            lister.listing.length = text.len() - word.after().len() + usize::from(closes || word.is_starred());
        }
        let Some(next) = word.next_of_list() else { break };
        word = next;
    }
    lister.finish()
}

impl Lister {
    /// Whether the word is a piece or a count; `None` if the position has ended before it.
    fn take(&mut self, word: &Word) -> Option<bool> {
        let after_piece = std::mem::take(&mut self.after_piece);
        let count_before = self.count_before.take();
        if let Some(side) = word.side() {
            self.turn_to(side, word)?;
            return Some(false);
        }
        let closes_group = self.is_group_bracketed && word.signs.contains(')') && !self.group.is_empty();
        if word.signs.contains(';') || closes_group {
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
            self.begin_group(if is_suffix { 0 } else { kings.min(count_before.unwrap_or(kings)) });
            self.is_group_bracketed = word.is_bracketed() && !is_suffix;
            return Some(is_suffix);
        }
        if vocabulary::joins_list(&lower) || (self.pieces[self.side.index()] == 0 && vocabulary::opens_list(&lower)) {
            return Some(false);
        }
        if let Some(count) = vocabulary::count_named(&lower) {
            let is_in_figures = word.text.starts_with(|c: char| c.is_ascii_digit());
            if word.is_bracketed() && is_in_figures {
                self.counts[self.side.index()].push(count);
                return Some(true);
            }
            if count == 0 && self.kings > 0 {
                // "Kings: none".
                self.kings = 0;
                return Some(true);
            }
            let next = word.next().filter(|next| next.signs == " ");
            if next.is_some_and(|next| vocabulary::kings_named(&next.text.to_lowercase()).is_some()) {
                self.count_before = Some(count);
                return Some(false);
            }
            if !is_in_figures && word.has_colon() {
                return Some(false);
            }
        }
        // Until the other side has been named, a stop before a square can only be a damaged comma.
        let must_go_on = self.pieces[self.side.other().index()] == 0 && word.is_square();
        let has_stop = word.signs.contains('.') || (word.signs.contains('\n') && !word.signs.contains(','));
        let list_has_ended = has_stop && !must_go_on;
        if (after_piece && list_has_ended) || word.is_bracketed() || opens_with_move(word.onward) {
            return None;
        }
        if self.place(word).is_none() {
            self.check_last_word(word);
            return None;
        }
        Some(true)
    }

    /// Goes on with the pieces of the side that `word` names; `None` if the position has ended before it.
    fn turn_to(&mut self, side: Side, word: &Word) -> Option<()> {
        let comes_again = self.pieces[side.index()] > 0;
        let has_kings = self.listing.setup.pieces().any(|(_, piece)| piece == Piece { side, kind: Kind::King });
        let adds_kings = word.heads_kings() && !has_kings && !word.signs.contains("\n\n");
        // A side that comes again after the other begins the next position.
        if side != self.side && ((comes_again && !adds_kings) || self.pieces[self.side.index()] == 0) {
            return None;
        }
        let opens_sentence = word.signs.contains(['.', '\n']);
        if opens_sentence && self.pieces == [0, 0] {
            return None;
        }
        if opens_sentence && comes_again && !word.next()?.goes_on_listing() {
            return None;
        }
        self.side = side;
        self.begin_group(0);
        self.listing.has_colon |= word.has_colon();
        Some(())
    }

    /// Where the second side's list begins, if the first has ended at `word` and a remark stands between them.
    fn second_heading<'a>(&self, word: Word<'a>) -> Option<Word<'a>> {
        let other = self.side.other();
        let is_half_read = self.pieces[self.side.index()] > 0 && self.pieces[other.index()] == 0;
        if !is_half_read || self.stumbled || !self.listing.has_colon {
            return None;
        }
        word.heading_ahead(other)
    }

    fn begin_group(&mut self, kings: usize) {
        self.group.clear();
        self.is_group_bracketed = false;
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
        let crowned = word.without_king_letter().and_then(|name| self.square(name));
        let NamedSquare { square, repaired } = crowned.or_else(|| self.square(word.text))?;
        let kind = if crowned.is_some() || word.is_starred() || self.kings > 0 { Kind::King } else { Kind::Man };
        let written = write_square(square, self.rules.unwrap_or_default());
        if word.is_starred() {
            // The star may as well point at a footnote.
            self.listing.repairs.push(Doubt::Repaired(format!("{}*", word.text), format!("K{written}")));
        } else if repaired {
            self.listing.repairs.push(Doubt::Repaired(word.text.to_owned(), written));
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
        let numbering = self.rules.map_or(Geometry::Ten, Rules::geometry);
        match name.parse() {
            Ok(_) if self.named_squares => None,
            Ok(number) => Some(NamedSquare { square: numbering.numbered_square(number)?, repaired: false }),
            Err(_) => square_of(name).filter(|_| self.rules.is_none_or(|rules| rules.notation().has_names())),
        }
    }

    /// A list must not end early at a damaged square, for that would leave pieces off the board.
    fn check_last_word(&mut self, word: &Word) {
        let is_move_number = word.text.parse::<u32>().is_ok() && !word.signs.contains(',');
        let is_short = word.text.chars().count() <= 3;
        let has_digit = word.text.contains(|c: char| c.is_ascii_digit());
        let list_goes_on = word.next().is_some_and(|next| next.signs.trim() == "," && square_of(next.text).is_some());
        let ends_list = word.after().is_empty() || word.after().starts_with(['.', ';', '\n']);
        let is_last_square =
            self.after_entry && word.signs.trim() == "," && word.text.chars().count() == 2 && ends_list;
        if !is_move_number && ((is_short && has_digit) || list_goes_on || is_last_square) {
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
