//! Finds the move, however spelled or damaged, with which a text begins.

use super::form::{Form, MoveText};
use super::scanner::{Opening, Scanner, in_word};
use crate::format::letters::latin;
use crate::format::spelling::Spelling;
use crate::rules::Square;
use crate::rules::geometry::Geometry;

/// The move at the start of `text`, and its length in bytes.
pub fn scan_move(text: &str) -> Option<(MoveText, usize)> {
    numeric(text).or_else(|| of_a_king(text)).or_else(|| named(text)).or_else(|| broken(text))
}

/// Whether `text` begins with a move that needs no repair.
pub fn opens_with_move(text: &str) -> bool {
    scan_move(text).is_some_and(|(mv, _)| !mv.repaired && (mv.form == Form::Whole || mv.is_numeric()))
}

/// A square that a word names.
#[derive(Clone, Copy)]
pub struct NamedSquare {
    pub square: Square,
    /// Some letter had to be taken for another.
    pub repaired: bool,
}

/// The square that is the whole of `word`.
pub fn square_of(word: &str) -> Option<NamedSquare> {
    let mut scanner = Scanner::lenient(word);
    let square = scanner.square()?.square()?;
    let is_plain_word = word.chars().all(|c| c.is_ascii_alphabetic() && c != 'l' && c != 'I');
    let is_number = word.chars().all(|c| c.is_ascii_digit());
    (scanner.rest.is_empty() && !is_plain_word && !is_number)
        .then_some(NamedSquare { square, repaired: scanner.repaired })
}

/// A move whose squares have names. Look-alikes are taken only where the plain letters make no move, or a shorter one.
fn named(text: &str) -> Option<(MoveText, usize)> {
    let read = |scanner: Scanner| {
        let openings = [Opening::Square, Opening::File, Opening::Unknown];
        openings.into_iter().find_map(|opening| scanner.whole_move(opening))
    };
    let Some((plain, length)) = read(Scanner::strict(text)) else { return read(Scanner::lenient(text)) };
    // After a sign, the move may go on with a damaged square.
    if Scanner::strict(&text[length..]).sign().is_some()
        && let Some((repaired, longer)) = read(Scanner::lenient(text))
        && longer > length
    {
        return Some((repaired, longer));
    }
    Some((plain, length))
}

/// A move after the letter for a king, which says nothing that the board doesn't.
fn of_a_king(text: &str) -> Option<(MoveText, usize)> {
    let rest = text.strip_prefix(['Д', 'д', 'D', 'K', 'К'])?;
    // Any other letter with a space after it may be a word.
    let from_move = text.strip_prefix("Д ").or_else(|| rest.strip_prefix('.')).unwrap_or(rest);
    let (mv, length) = named(from_move)?;
    let is_king = match mv.form {
        Form::Whole => !mv.repaired || mv.spelling.places()[0].square().is_some(),
        // Otherwise the letter is the file d.
        Form::Landing => text.starts_with(['Д', 'K', 'К']) && !rest.starts_with(char::is_uppercase),
        _ => false,
    };
    let letter_length = text.len() - from_move.len();
    is_king.then_some((mv, letter_length + length))
}

/// A move whose squares have numbers.
fn numeric(text: &str) -> Option<(MoveText, usize)> {
    let mut scanner = Scanner::strict(text);
    let mut mv = MoveText { spelling: Spelling::default(), form: Form::Numeric, repaired: false };
    let mut end = 0;
    loop {
        let digits = scanner.rest.bytes().take(3).take_while(u8::is_ascii_digit).count();
        let Ok(number) = scanner.rest[..digits].parse() else { break };
        let Some(square) = Geometry::Ten.numbered_square(number) else { break };
        if Geometry::Eight.numbered_square(number).is_none() {
            mv.form = Form::LargeBoard;
        }
        mv.spelling.push(square.into())?;
        scanner.rest = &scanner.rest[digits..];
        end = text.len() - scanner.rest.len();
        let Some(sign) = scanner.sign() else { break };
        let is_first = mv.spelling.places().len() == 1;
        if !scanner.rest.starts_with(|c: char| c.is_ascii_digit()) || (sign.spaced && !is_first && !sign.capture) {
            break;
        }
        // After a win sign, digits are the next move's number.
        if sign.spaced && !is_first && scanner.is_before_move() {
            break;
        }
        mv.spelling.capture_sign |= sign.capture;
    }
    let after = Scanner::strict(&text[end..]);
    let has_ended = after.ends_move(false) && after.tight_sign().is_none();
    (mv.spelling.places().len() > 1 && has_ended).then_some((mv, end))
}

/// Letters and digits mixed as in a move, which yet make none.
fn broken(text: &str) -> Option<(MoveText, usize)> {
    /// In bytes: a route of a dozen squares.
    const LONGEST: usize = 40;
    /// In characters, as `cd4` is.
    const SHORTEST: usize = 3;
    let near = &text[..text.floor_char_boundary(LONGEST)];
    let length = near.find(|c| !in_word(c) && !matches!(latin(c), '-' | ':')).unwrap_or(near.len());
    let word = near[..length].trim_end_matches(|c| !in_word(c));
    let mut letter_runs = word.split(|c: char| !c.is_alphabetic() || latin(c) == 'x');
    let is_broken = word.starts_with(|c| latin(c).is_ascii_alphabetic())
        && word.contains(|c: char| c.is_ascii_digit())
        && letter_runs.all(|run| run.chars().count() <= 2)
        && word.chars().count() >= SHORTEST;
    is_broken.then_some((MoveText { spelling: Spelling::default(), form: Form::Broken, repaired: false }, word.len()))
}
