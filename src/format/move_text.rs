//! Moves as text: `c3-d4`, `e3:c5:a7`, `cd4`, `22-18`.

use super::MoveError;
use super::letters::{latin, read_square};
use super::spelling::{Place, Spelling};
use crate::rules::{Move, Position, Rules, Square};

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

/// A square as the players of `rules` write it: `c3`, or `22` in English draughts.
pub fn write_square(square: Square, rules: Rules) -> String {
    rules.notation().square(square).to_string()
}

/// A move's whole route as the players of `rules` write it: `e3:c5:a7`, `e3xc5xa7` or `23x14x5`.
pub fn write_move(mv: &Move, rules: Rules) -> String {
    rules.notation().route(mv.route(), mv.is_capture()).to_string()
}

/// The short form, such as `cd4`, `e:c5` or `28x10`, where it fits no other move; else the whole route.
pub fn write_short(mv: &Move, position: &Position) -> String {
    let notation = position.rules().notation();
    let short = if notation.is_numeric() {
        notation.route(&[mv.from(), mv.to()], mv.is_capture()).to_string()
    } else {
        let sign = if mv.is_capture() { notation.capture_sign() } else { "" };
        format!("{}{sign}{}", mv.from().file_letter(), mv.to())
    };
    if read_move(&short, position).as_ref() == Ok(mv) { short } else { mv.to_string() }
}

/// A line as a scoresheet has it, from move `number`: `12... d6-c5 13. b4:d6`.
pub fn numbered(moves: &[Move], mut position: Position, mut number: usize, short: bool) -> Vec<String> {
    let mut texts = Vec::new();
    for mv in moves {
        let text = if short { write_short(mv, &position) } else { mv.to_string() };
        texts.push(if position.begins_move() {
            format!("{number}.\u{a0}{text}")
        } else if texts.is_empty() {
            format!("{number}…\u{a0}{text}")
        } else {
            text
        });
        if !position.begins_move() {
            number += 1;
        }
        position = position.after(mv);
    }
    texts
}

/// Whole moves with spaces between them, as our own files hold a line.
pub fn write_line(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads moves with spaces between them.
pub fn read_line(text: &str, mut position: Position) -> Result<Vec<Move>, MoveError> {
    let mut moves = Vec::new();
    for word in text.split_whitespace() {
        let mv = read_move(word, &position)?;
        position = position.after(&mv);
        moves.push(mv);
    }
    Ok(moves)
}

/// Whether `text` is written like a move of some kind of draughts, legal or not.
pub(super) fn looks_like_move(text: &str) -> bool {
    /// The numbers of the squares in International draughts, which has more than any other common kind.
    const SQUARE_NUMBERS: std::ops::RangeInclusive<u8> = 1..=50;
    if spelling_of(text, Rules::Russian).is_some() {
        return true;
    }
    let plain: String = text.chars().map(latin).collect();
    let signs = ['-', ':', 'x'];
    let is_square_number = |part: &str| part.parse().is_ok_and(|number: u8| SQUARE_NUMBERS.contains(&number));
    plain.contains(signs) && plain.split(signs).all(is_square_number)
}

/// What a text that is one move, and needs no repair, says of it.
fn spelling_of(text: &str, rules: Rules) -> Option<Spelling> {
    /// Two squares of two digits each may be typed with no sign between them, as in `3228`.
    const DIGITS: usize = 2;
    let mut plain: String = text.trim().chars().map(latin).collect();
    if rules.notation().is_numeric() && plain.len() == 2 * DIGITS && plain.bytes().all(|byte| byte.is_ascii_digit()) {
        plain.insert(DIGITS, '-');
    }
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
        if !rules.notation().has_names() {
            return None;
        }
        // A short form begins with a file alone, as in `cd4`.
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
