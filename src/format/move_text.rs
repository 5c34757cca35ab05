//! Moves as text: `c3-d4`, `e3:c5:a7`, `cd4`, `22-18`.

use super::letters::{latin, read_square};
use super::spelling::{Place, Spelling};
use crate::rules::{Move, Position, Refusal, Rules, Side, Square};

/// Why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
#[non_exhaustive]
pub enum MoveError {
    /// It is not written like a move.
    Unreadable,
    /// It names a move that the rules refuse.
    Illegal(Refusal),
    /// It is a short form that fits no legal move.
    NoSuchMove,
    /// It fits all these moves.
    Ambiguous(Vec<Move>),
}

/// Reads a move in any usual spelling.
///
/// ```
/// use shashki::format::read_move;
/// use shashki::rules::{Position, Rules};
///
/// let start = Position::start(Rules::Russian);
/// assert_eq!(read_move("cd4", &start).unwrap().to_string(), "c3-d4");
/// ```
pub fn read_move(text: &str, position: &Position) -> Result<Move, MoveError> {
    spelling_of(text, position.rules()).ok_or(MoveError::Unreadable)?.read(position)
}

/// The short form, such as `cd4` or `e:c5`, where it fits no other move; else the whole route.
pub fn write_short(mv: &Move, position: &Position) -> String {
    let short = format!("{}{}{}", mv.from().file_letter(), if mv.is_capture() { ":" } else { "" }, mv.to());
    if read_move(&short, position).as_ref() == Ok(mv) { short } else { mv.to_string() }
}

/// A line as a scoresheet has it, from move `number`: `12... d6-c5 13. b4:d6`.
pub fn numbered(moves: &[Move], mut position: Position, mut number: usize, short: bool) -> Vec<String> {
    let mut texts = Vec::new();
    for mv in moves {
        let text = if short { write_short(mv, &position) } else { mv.to_string() };
        texts.push(match position.turn() {
            Side::White => format!("{number}.\u{a0}{text}"),
            Side::Black if texts.is_empty() => format!("{number}…\u{a0}{text}"),
            Side::Black => text,
        });
        number += position.turn().index();
        position = position.after(mv);
    }
    texts
}

/// Whether `text` is written like a move of some kind of draughts, legal or not.
pub(super) fn looks_like_move(text: &str) -> bool {
    let plain: String = text.chars().map(latin).collect();
    let numbers =
        || plain.split(['-', ':', 'x']).map(|part| part.parse::<u8>().ok().filter(|it| (1..=50).contains(it)));
    spelling_of(text, Rules::Russian).is_some() || (numbers().count() >= 2 && numbers().all(|it| it.is_some()))
}

/// What a text that is one move, and needs no repair, says of it.
fn spelling_of(text: &str, rules: Rules) -> Option<Spelling> {
    let plain: String = text.trim().chars().map(latin).collect();
    let mut spelling = Spelling::default();
    spelling.capture_sign = plain.contains([':', 'x']);
    let is_separator = |c: char| matches!(c, '-' | ':' | 'x') || c.is_whitespace();
    if plain.starts_with(is_separator) || plain.ends_with(is_separator) {
        return None;
    }
    for mut word in plain.split(is_separator).filter(|word| !word.is_empty()) {
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            spelling.push(read_square(word, rules)?.into())?;
            continue;
        }
        if word.len() % 2 == 1 && spelling.places().is_empty() {
            let (letter, rest) = word.split_at_checked(1)?;
            let file = Square::new(letter.as_bytes()[0].checked_sub(b'a')?, 0)?.file();
            spelling.push(Place::new(Some(file), None))?;
            word = rest;
        }
        while !word.is_empty() {
            let (name, rest) = word.split_at_checked(2)?;
            spelling.push(Square::from_name(name)?.into())?;
            word = rest;
        }
    }
    (spelling.places().len() >= 2).then_some(spelling)
}
