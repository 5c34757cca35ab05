//! Positions as text: `W:Wa1,Qd4,Ke5:Ba8`.

use super::letters::{excerpt, latin, read_square, side_name};
use crate::rules::{InvalidPosition, Kind, Piece, Position, Rules, Setup, Side, Square};
use std::fmt::Write;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with `W:` or `B:`.
    #[error("a FEN begins with the side to move, “W:” or “B:”")]
    NoTurn,
    /// A side's list of pieces is missing.
    #[error("the FEN has no list of {}’s pieces", side_name(*.0))]
    MissingSide(Side),
    /// This part is not a side's list of pieces, or repeats one.
    #[error("“{0}” is not a side’s list of pieces, or repeats one")]
    BadSection(String),
    /// This item is not a piece on a square.
    #[error("“{0}” is not a piece on a square")]
    BadPiece(String),
    /// The text is well formed, but the position is impossible.
    #[error("the position is impossible: {0}")]
    Invalid(#[from] InvalidPosition),
}

/// Writes the side to move, then each side's pieces: by rank and file, or by number where the game writes numbers.
pub fn write_fen(position: &Position) -> String {
    write_setup_for(&Setup::from(position), position.rules())
}

/// As [`write_fen`], for pieces that need not make a valid position. Squares go by their names.
pub fn write_setup(setup: &Setup) -> String {
    write_setup_for(setup, Rules::Russian)
}

/// As [`write_setup`], in the notation of `rules`.
pub fn write_setup_for(setup: &Setup, rules: Rules) -> String {
    let notation = rules.notation();
    let mut pieces: Vec<_> = setup.pieces().collect();
    pieces.sort_by_key(|&(square, _)| notation.number(square));
    let mut text = String::from(side_letter(setup.turn()));
    for side in Side::BOTH {
        text.extend([':', side_letter(side)]);
        for (index, &(square, piece)) in pieces.iter().filter(|(_, piece)| piece.side == side).enumerate() {
            let kind = match piece.kind {
                Kind::Man => "",
                Kind::Queen => "Q",
                Kind::King => "K",
            };
            let separator = if index == 0 { "" } else { "," };
            let _ = write!(text, "{separator}{kind}{}", notation.square(square));
        }
    }
    text
}

fn side_letter(side: Side) -> char {
    match side {
        Side::White => 'W',
        Side::Black => 'B',
    }
}

/// Reads a position, in any of the spellings that people and programs use, alone or in PDN's `[FEN "…"]`.
/// A `?` for the side to move gives White the move.
///
/// ```
/// use shashki::format::{read_fen, write_fen};
/// use shashki::rules::Rules;
///
/// let position = read_fen("W:B1-2:WK29.", Rules::Russian).unwrap();
/// assert_eq!(write_fen(&position), "W:WKa1:Bb8,d8");
/// ```
pub fn read_fen(text: &str, rules: Rules) -> Result<Position, FenError> {
    Ok(read_setup(text, rules)?.validate(rules)?)
}

/// As [`read_fen`], without checking that the position is valid.
pub fn read_setup(text: &str, rules: Rules) -> Result<Setup, FenError> {
    let plain = unwrapped(text);
    let mut sections = plain.split(':');
    let mut setup = Setup::default();
    match sections.next() {
        Some("?") => {}
        turn => setup.set_turn(turn.and_then(read_side).ok_or(FenError::NoTurn)?),
    }
    let mut seen = [false; 2];
    for section in sections.filter(|section| !section.is_empty()) {
        let (head, list) = section.split_at_checked(1).unwrap_or_default();
        match read_side(head) {
            Some(side) if !seen[side.index()] => {
                seen[side.index()] = true;
                for item in list.split(',').filter(|item| !item.is_empty()) {
                    place(&mut setup, item, side, rules)?;
                }
            }
            // Lidraughts appends its move counters.
            None if seen == [true; 2] && matches!(head, "h" | "f") && list.parse::<u32>().is_ok() => {}
            _ => return Err(FenError::BadSection(excerpt(section))),
        }
    }
    match Side::BOTH.into_iter().find(|side| !seen[side.index()]) {
        Some(side) => Err(FenError::MissingSide(side)),
        None => Ok(setup),
    }
}

/// Whether a FEN has `?` for the side to move.
pub(super) fn leaves_turn_open(text: &str) -> bool {
    text.contains('?') && unwrapped(text).starts_with('?')
}

/// In small Latin letters, without spaces, quotes, or PDN's `[FEN …]` or `/FEN …/` around it.
fn unwrapped(text: &str) -> String {
    let plain: String = text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}').map(latin).collect();
    let inside = plain.trim_start_matches(['[', '/']).trim_end_matches([']', '/']);
    let inside = inside.strip_prefix("fen").map_or(inside, |rest| rest.trim_start_matches(':'));
    inside.trim_matches(['"', '“', '”', '«', '»']).trim_end_matches('.').to_owned()
}

fn read_side(letter: &str) -> Option<Side> {
    match letter {
        "w" => Some(Side::White),
        "b" => Some(Side::Black),
        _ => None,
    }
}

/// Puts on the board what one item of a side's list names, such as `ka1` or `1-12`.
fn place(setup: &mut Setup, item: &str, side: Side, rules: Rules) -> Result<(), FenError> {
    let (kind, place) = match item.split_at_checked(1) {
        Some(("k", rest)) => (Kind::King, rest),
        Some(("q", rest)) => (Kind::Queen, rest),
        _ => (Kind::Man, item),
    };
    for square in read_squares(place, rules).ok_or_else(|| FenError::BadPiece(excerpt(item)))? {
        if setup.set(square, Some(Piece { side, kind })).is_some() {
            return Err(InvalidPosition::SharedSquare(square).into());
        }
    }
    Ok(())
}

/// One square, or a range of numbered ones.
fn read_squares(text: &str, rules: Rules) -> Option<Vec<Square>> {
    let Some((first, last)) = text.split_once('-') else { return Some(vec![read_square(text, rules)?]) };
    let range = first.parse().ok()?..=last.parse().ok()?;
    if range.is_empty() {
        return None;
    }
    range.map(|number| rules.numbered_square(number)).collect()
}
