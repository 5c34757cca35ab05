//! Reads the squares and signs of a move, letter by letter.

use super::form::{Form, MoveText};
use super::look_alikes::{digit_behind, file_behind};
use crate::format::letters::latin;
use crate::format::spelling::{Place, Spelling};

/// Whether `c` is a letter or a plain digit.
pub fn in_word(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit()
}

/// What stands between two squares: a dash, an arrow or a capture sign.
#[derive(Clone, Copy)]
pub struct Sign {
    pub capture: bool,
    pub spaced: bool,
}

/// How a move names the square that it leaves.
#[derive(Clone, Copy)]
pub enum Opening {
    Square,
    File,
    /// By nothing before a capture sign, or by something that can't be read.
    Unknown,
}

/// A place in a text. It is copied to look ahead.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub rest: &'a str,
    /// Whether look-alikes and unreadable letters are taken.
    lenient: bool,
    pub repaired: bool,
    /// A space was found inside a square's name.
    is_split: bool,
}

impl<'a> Scanner<'a> {
    /// One that takes only the letters of the notation, and their Cyrillic twins.
    pub fn strict(text: &'a str) -> Self {
        Self { rest: text, lenient: false, repaired: false, is_split: false }
    }

    /// One that also takes look-alikes and unreadable letters.
    pub fn lenient(text: &'a str) -> Self {
        Self { rest: text, lenient: true, repaired: false, is_split: false }
    }

    /// Takes a character that is in `range`, or else that looks like one, and gives its place in the range.
    fn one_of(&mut self, range: std::ops::RangeInclusive<char>, behind: fn(char) -> Option<char>) -> Option<u8> {
        let mut chars = self.rest.chars();
        let written = chars.next()?;
        let mut meant = latin(written);
        if !range.contains(&meant) {
            if !self.lenient {
                return None;
            }
            meant = behind(written)?;
            if !range.contains(&meant) {
                return None;
            }
            self.repaired = true;
        }
        self.rest = chars.as_str();
        Some(meant as u8 - *range.start() as u8)
    }

    fn file(&mut self) -> Option<u8> {
        self.one_of('a'..='h', file_behind)
    }

    fn rank(&mut self) -> Option<u8> {
        self.one_of('1'..='8', digit_behind)
    }

    pub fn square(&mut self) -> Option<Place> {
        let file = self.file()?;
        if self.lenient
            && let Some(rest) = self.rest.strip_prefix(' ')
            && opens_with_lone_digit(rest)
        {
            self.rest = rest;
            self.repaired = true;
            self.is_split = true;
        }
        Some(Place::new(Some(file), Some(self.rank()?)))
    }

    /// One or two letters that stand for a square, with whatever can be read of them.
    fn smudge(&mut self) -> Option<Place> {
        let length = self.rest.find(|c| !in_word(c)).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(length);
        let mut chars = word.chars();
        let first = chars.next()?;
        let file = Scanner::strict(word).file();
        let rank = Scanner::strict(chars.as_str()).rank();
        let is_smudge = match chars.next() {
            None => !first.is_ascii_digit() && (file.is_some() || !first.is_lowercase()),
            // A digit that is no rank is a mistake, and two small letters are the ending of a word.
            Some(second) => rank.is_some() || !(second.is_ascii_digit() || (first.is_lowercase() && file.is_none())),
        };
        if !self.lenient || !is_smudge || chars.next().is_some() {
            return None;
        }
        self.rest = rest;
        self.repaired = true;
        Some(Place::new(file, rank))
    }

    /// Takes a sign, and the room around it.
    pub fn sign(&mut self) -> Option<Sign> {
        let from_sign = after_room(self.rest);
        let mut chars = from_sign.chars();
        let first = latin(chars.next()?);
        let capture = matches!(first, ':' | 'x');
        let after_sign = match first {
            ':' | 'x' | '→' | '⇒' => chars.as_str(),
            '-' => {
                let rest = chars.as_str();
                rest.strip_prefix(|c| latin(c) == '-' || c == '>').unwrap_or(rest)
            }
            '&' => ["&ndash;", "&mdash;", "&minus;"].iter().find_map(|dash| from_sign.strip_prefix(dash))?,
            '=' => chars.as_str().strip_prefix('>')?,
            _ => return None,
        };
        let rest = after_room(after_sign);
        let spaced = from_sign.len() < self.rest.len() || rest.len() < after_sign.len();
        self.rest = rest;
        Some(Sign { capture, spaced })
    }

    /// The sign that comes next, if it touches a letter or digit on both sides.
    pub fn tight_sign(mut self) -> Option<Sign> {
        let sign = self.sign()?;
        (!sign.spaced && self.rest.starts_with(in_word)).then_some(sign)
    }

    /// Whether the next move or its number follows with no space.
    pub fn is_before_move(&self) -> bool {
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.len() < self.rest.len() {
            return after_digits.starts_with(['.', '…', ')']);
        }
        let text = self.rest.strip_prefix('Д').unwrap_or(self.rest);
        let opens_move = |opening| {
            let mut scanner = Scanner::lenient(text);
            scanner.opening(opening)?;
            scanner.sign();
            scanner.square()?;
            Some(&text[..text.len() - scanner.rest.len()])
        };
        let written = opens_move(Opening::Square).or_else(|| opens_move(Opening::File));
        written.is_some_and(|it| it.contains(|c: char| c.is_ascii_digit()))
    }

    /// Whether a move may end here. One that `is_whole`, with both its ends, may touch what follows.
    pub fn ends_move(&self, is_whole: bool) -> bool {
        let mut chars = self.rest.chars();
        let Some(next) = chars.next().filter(|&c| in_word(c)) else { return true };
        let second = chars.next().filter(|&c| in_word(c));
        match second {
            None if latin(next) == 'x' => true,
            // Prose that has lost its space.
            Some(second) if is_whole && !self.repaired && !next.is_ascii() && second.is_alphabetic() => true,
            _ => is_whole && self.is_before_move(),
        }
    }

    /// Takes the square that the move leaves, written in the given way.
    fn opening(&mut self, opening: Opening) -> Option<Place> {
        match opening {
            Opening::Square => self.square(),
            Opening::File => Some(Place::new(Some(self.file()?), None)),
            Opening::Unknown if self.tight_sign().is_some_and(|sign| sign.capture) => Some(Place::ANY),
            Opening::Unknown => {
                let place = self.smudge()?;
                self.tight_sign().is_some().then_some(place)
            }
        }
    }

    /// The next landing square, if it belongs to the same move as `so_far`.
    fn landing(&mut self, so_far: &mut Spelling, signed: &mut bool) -> Option<Place> {
        let is_first = so_far.places().len() == 1;
        let after_square = so_far.places()[0].square().is_some();
        let sign = self.sign();
        let before_square = *self;
        let place = match self.square() {
            Some(place) => place,
            None if is_first && after_square && !before_square.repaired && sign.is_some_and(|sign| !sign.spaced) => {
                *self = before_square;
                self.smudge()?
            }
            None => return None,
        };
        let next_sign = self.tight_sign();
        let belongs = match sign {
            None => is_first || (!*signed && next_sign.is_none()),
            Some(sign) if !sign.spaced => true,
            // A dash with room around it may as well stand between two moves, or in prose.
            Some(sign) if is_first => after_square || (sign.capture && !before_square.repaired),
            Some(sign) => sign.capture && so_far.capture_sign && next_sign.is_none_or(|next| next.capture),
        };
        if !belongs {
            return None;
        }
        *signed |= sign.is_some();
        so_far.capture_sign |= sign.is_some_and(|sign| sign.capture);
        Some(place)
    }

    /// The move that begins here in the given way, and its length in bytes.
    pub fn whole_move(mut self, opening: Opening) -> Option<(MoveText, usize)> {
        let text = self.rest;
        let mut spelling = Spelling::default();
        let start = self.opening(opening)?;
        spelling.push(start)?;
        let mut signed = false;
        loop {
            let mut ahead = self;
            let Some(place) = ahead.landing(&mut spelling, &mut signed) else { break };
            spelling.push(place)?;
            self = ahead;
        }
        let is_whole = spelling.places().len() > 1;
        // With no sign, a split square is a word and a number: `на 3`.
        if !self.ends_move(is_whole) || (self.is_split && !signed) {
            return None;
        }
        let written = &text[..text.len() - self.rest.len()];
        if !is_whole && (start.square().is_none() || self.repaired || self.tight_sign().is_some()) {
            return None;
        }
        let form = if !is_whole {
            // The only square is where the move ends.
            spelling = Spelling::default();
            spelling.push(Place::ANY)?;
            spelling.push(start)?;
            Form::Landing
        } else if self.repaired {
            form_of_repaired(written)?
        } else if start == Place::ANY {
            Form::Landing
        } else {
            Form::Whole
        };
        Some((MoveText { spelling, form, repaired: self.repaired }, written.len()))
    }
}

/// How much a text that needed repair looks like a move; `None` if it is only a number.
fn form_of_repaired(written: &str) -> Option<Form> {
    if !written.contains(char::is_alphabetic) {
        let is_two_squares = written.chars().count() == "b8-g7".len() && written.contains(|c| latin(c) == '-');
        return is_two_squares.then_some(Form::Doubtful);
    }
    let has_digit = written.contains(|c: char| c.is_ascii_digit());
    // A hyphen may be a word's own.
    let has_dash = written.contains(|c| latin(c) == '-' && c != '-');
    Some(if has_digit || has_dash { Form::Whole } else { Form::Doubtful })
}

/// Whether `text` begins with one digit that is no move's number. One with a dot is a number, unless nothing follows.
fn opens_with_lone_digit(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(|c: char| c.is_ascii_digit()) else { return false };
    rest == "." || !rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '…' | ')'))
}

/// Skips the little room that people leave around a sign. It may hold the end of a line.
fn after_room(text: &str) -> &str {
    /// In characters: the end of a line and an indent.
    const MOST_ROOM: usize = 8;
    let mut chars = text.chars();
    for _ in 0..MOST_ROOM {
        let rest = chars.as_str();
        if !chars.next().is_some_and(char::is_whitespace) {
            return rest;
        }
    }
    text
}
