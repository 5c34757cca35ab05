//! Finds the move, however spelled or damaged, with which a text begins.

use super::scanner::{Opening, Scanner, in_word};
use crate::format::letters::latin;
use crate::format::spelling::{Place, Spelling};
use crate::rules::{Rules, Square};

/// The squares of the largest board that is often met.
const HIGHEST_NUMBER: u32 = 50;

/// How much a text looks like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `c3-d4`, `cd4`, `e:c5`, `eЗ—f4`.
    Whole,
    /// `22-18`, which may as well be a date or a score.
    Numeric,
    /// The last square alone, as composers write.
    Landing,
    /// Nothing but look-alikes, so it may be a word: `edЗ`, `has`.
    Doubtful,
    /// Meant as a move, but no move can fit: `b6-a9`.
    Broken,
    /// Numbers that only a larger board has: `33-28`.
    Foreign,
}

#[derive(Clone, Copy, Debug)]
pub struct MoveText {
    pub spelling: Spelling,
    pub form: Form,
    /// Some letter had to be taken for another, or could not be read.
    pub repaired: bool,
}

/// The move at the start of `text`, and its length in bytes.
pub fn scan_move(text: &str) -> Option<(MoveText, usize)> {
    numeric(text).or_else(|| of_a_king(text)).or_else(|| named(text)).or_else(|| broken(text))
}

/// Whether `text` begins with a move that needs no repair.
pub fn opens_with_move(text: &str) -> bool {
    scan_move(text).is_some_and(|(mv, _)| !mv.repaired && matches!(mv.form, Form::Whole | Form::Numeric))
}

/// The square that is the whole of `word`, and whether it needed repair.
pub fn square_of(word: &str) -> Option<(Square, bool)> {
    let mut scanner = Scanner::new(word, true);
    let square = scanner.square()?.square()?;
    let is_plain_word = word.chars().all(|c| c.is_ascii_alphabetic() && c != 'l' && c != 'I');
    let is_number = word.chars().all(|c| c.is_ascii_digit());
    (scanner.rest.is_empty() && !is_plain_word && !is_number).then_some((square, scanner.repaired))
}

fn named(text: &str) -> Option<(MoveText, usize)> {
    let read = |lenient| {
        let openings = [Opening::Square, Opening::File, Opening::Unknown];
        openings.into_iter().find_map(|opening| Scanner::new(text, lenient).whole_move(opening))
    };
    let Some((plain, length)) = read(false) else { return read(true) };
    if Scanner::new(&text[length..], false).sign().is_none() {
        return Some((plain, length));
    }
    // The move may go on with a damaged square.
    read(true).filter(|&(_, longer)| longer > length).or(Some((plain, length)))
}

/// A move after the letter for a king, which says nothing that the board doesn't.
fn of_a_king(text: &str) -> Option<(MoveText, usize)> {
    let rest = text.strip_prefix(['Д', 'д', 'D', 'K', 'К'])?;
    let (mv, length) = named(rest.strip_prefix('.').unwrap_or(rest))?;
    let is_king = match mv.form {
        Form::Whole => !mv.repaired || mv.spelling.places()[0].square().is_some(),
        // Otherwise the letter is the file d.
        Form::Landing => text.starts_with(['Д', 'K', 'К']) && !rest.starts_with(char::is_uppercase),
        _ => false,
    };
    is_king.then(|| (mv, text.len() - rest.len() + usize::from(rest.starts_with('.')) + length))
}

fn numeric(text: &str) -> Option<(MoveText, usize)> {
    let mut scanner = Scanner::new(text, false);
    let mut mv = MoveText { spelling: Spelling::default(), form: Form::Numeric, repaired: false };
    let mut end = 0;
    loop {
        let digits = scanner.rest.bytes().take(3).take_while(u8::is_ascii_digit).count();
        let number = scanner.rest[..digits].parse().ok().filter(|number| (1..=HIGHEST_NUMBER).contains(number));
        let Some(number) = number else { break };
        let square = Rules::Russian.numbered_square(number);
        if square.is_none() {
            mv.form = Form::Foreign;
        }
        mv.spelling.push(square.map_or(Place::ANY, Place::from))?;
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
    let after = Scanner::new(&text[end..], false);
    (mv.spelling.places().len() > 1 && after.ends_move(false) && after.tight_sign().is_none()).then_some((mv, end))
}

/// Letters and digits mixed as in a move, which yet make none.
fn broken(text: &str) -> Option<(MoveText, usize)> {
    const LONGEST: usize = 40;
    let near = &text[..text.floor_char_boundary(LONGEST)];
    let length = near.find(|c| !in_word(c) && !matches!(latin(c), '-' | ':')).unwrap_or(near.len());
    let word = near[..length].trim_end_matches(|c| !in_word(c));
    let mut letter_runs = word.split(|c: char| !c.is_alphabetic() || latin(c) == 'x');
    let is_broken = word.starts_with(|c| latin(c).is_ascii_alphabetic())
        && word.contains(|c: char| c.is_ascii_digit())
        && letter_runs.all(|run| run.chars().count() <= 2)
        && word.chars().count() >= 3;
    is_broken.then_some((MoveText { spelling: Spelling::default(), form: Form::Broken, repaired: false }, word.len()))
}
