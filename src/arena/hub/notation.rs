//! Hub's positions and moves. Games whose squares have no numbers use FEN and square names.

use crate::format::{read_fen, write_fen, write_square};
use crate::rules::{History, Kind, Move, Piece, Position, Rules, Setup, Side, Square};

/// Stands for an empty square in a position.
const EMPTY: char = 'e';

/// Hub has letters only for men and kings.
fn letter_of(piece: Option<Piece>) -> char {
    match piece {
        Some(Piece { side: Side::White, kind: Kind::Man }) => 'w',
        Some(Piece { side: Side::Black, kind: Kind::Man }) => 'b',
        Some(Piece { side: Side::White, kind: Kind::King }) => 'W',
        Some(Piece { side: Side::Black, kind: Kind::King }) => 'B',
        _ => EMPTY,
    }
}

fn piece_of(letter: char) -> Option<Piece> {
    match letter {
        'w' => Some(Piece { side: Side::White, kind: Kind::Man }),
        'b' => Some(Piece { side: Side::Black, kind: Kind::Man }),
        'W' => Some(Piece { side: Side::White, kind: Kind::King }),
        'B' => Some(Piece { side: Side::Black, kind: Kind::King }),
        _ => None,
    }
}

/// The squares in the order of a position's letters, which is that of their numbers in PDN.
fn lettered_squares(rules: Rules) -> Vec<Square> {
    (1..).map_while(|number| rules.numbered_square(number)).collect()
}

/// Writes the side to move, then a letter for each square.
pub fn write_position(position: &Position) -> String {
    let squares = lettered_squares(position.rules());
    if squares.is_empty() {
        return write_fen(position);
    }
    let mut text = String::from(if position.turn() == Side::White { 'W' } else { 'B' });
    for square in squares {
        text.push(letter_of(position.piece_at(square)));
    }
    text
}

/// Reads what [`write_position`] writes, or a FEN.
fn read_position(text: &str, rules: Rules) -> Option<Position> {
    if text.contains(':') {
        return read_fen(text, rules).ok();
    }
    let squares = lettered_squares(rules);
    let (turn, letters) = text.split_at_checked(1)?;
    if letters.len() != squares.len() {
        return None;
    }
    let mut setup = Setup::default();
    match turn {
        "W" => setup.set_turn(Side::White),
        "B" => setup.set_turn(Side::Black),
        _ => return None,
    }
    for (square, letter) in squares.into_iter().zip(letters.chars()) {
        if letter != EMPTY {
            setup.set(square, Some(piece_of(letter)?));
        }
    }
    setup.validate(rules).ok()
}

/// A square's number, or its name in a game with no numbers. Where players write names, a1 is 1 and h8 is 32, unlike in PDN.
fn square_text(square: Square, rules: Rules) -> String {
    if rules.notation().is_numeric() || !rules.layout().numbered {
        return write_square(square, rules);
    }
    (square.rank() * (rules.board_size() / 2) + square.file() / 2 + 1).to_string()
}

/// The value of the parameter `variant`. The protocol was made for International draughts, which it calls `normal`.
pub fn variant_name(rules: Rules) -> &'static str {
    if rules == Rules::International { "normal" } else { rules.name() }
}

/// The rules of a [`variant_name`], or of their own name.
pub fn read_variant(name: &str) -> Option<Rules> {
    Rules::from_name(name).or_else(|| Rules::ALL.iter().copied().find(|&rules| variant_name(rules) == name))
}

/// Whether a position has a letter for each square of the 10×10 board.
pub fn is_of_large_board(position: &str) -> bool {
    !position.contains(':') && position.len() == 1 + lettered_squares(Rules::International).len()
}

/// The start, the end, then the captured squares.
fn squares_of(mv: &Move, rules: Rules) -> Vec<String> {
    [mv.from(), mv.to()].into_iter().chain(mv.victims()).map(|square| square_text(square, rules)).collect()
}

/// Writes a move's start, its end and its captured squares.
pub fn write_move(mv: &Move, rules: Rules) -> String {
    squares_of(mv, rules).join(if mv.is_capture() { "x" } else { "-" })
}

/// Finds the legal move that `text` names. The captured squares may come in any order, or be left out if only one move
/// fits.
pub fn read_move(text: &str, position: &Position) -> Option<Move> {
    let given: Vec<&str> = text.split(['-', 'x']).map(|square| square.trim_start_matches('0')).collect();
    let (ends, victims) = given.split_at_checked(2)?;
    let mut with_same_ends = Vec::new();
    for mv in position.legal_moves() {
        let squares = squares_of(&mv, position.rules());
        let (its_ends, its_victims) = squares.split_at(2);
        if *its_ends != *ends {
            continue;
        }
        // In Sukkah a king's step and a capture can have the same ends.
        if its_victims.len() == victims.len() && its_victims.iter().all(|it| victims.contains(&it.as_str())) {
            return Some(mv);
        }
        with_same_ends.push(mv);
    }
    match with_same_ends[..] {
        [only] if victims.is_empty() => Some(only),
        _ => None,
    }
}

/// Replays the two values of a `pos` line. An error is the part that is wrong.
pub fn read_game<'a>(start: Option<&'a str>, moves: &'a str, rules: Rules) -> Result<History, &'a str> {
    let start = match start {
        Some(text) => read_position(text, rules).ok_or(text)?,
        None => Position::start(rules),
    };
    let mut history = History::new(start);
    for text in moves.split_whitespace() {
        let mv = read_move(text, history.position()).ok_or(text)?;
        history.advance(&mv);
    }
    Ok(history)
}
