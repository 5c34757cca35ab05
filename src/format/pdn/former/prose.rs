//! Tells titles and other prose from moves, so that the one is skipped and the other never is.

use super::lexer::{GLANCE, Token, find_moves, glance};
use crate::format::move_text::looks_like_move;

/// Whether `text` begins with moves.
pub fn opens_with_moves(text: &str) -> bool {
    let mut ahead = glance(text, GLANCE);
    let mut numbered = false;
    let mut moves = 0;
    for _ in 0..8 {
        match ahead.next() {
            Some((Token::Word(_), _)) if moves > 0 && ahead.breaks > 0 => break,
            Some((Token::Word(word), _)) if looks_like_move(word) => moves += 1,
            Some((Token::Word(_), _)) => return moves > 1 || (numbered && moves > 0),
            Some((Token::Number { .. }, _)) if moves == 0 && numbered => return false,
            Some((Token::Number { .. }, _)) => numbered |= moves == 0,
            Some((Token::Tag(..) | Token::Result(_) | Token::UnclosedComment, _)) | None => break,
            Some(_) => {}
        }
    }
    moves > 0
}

/// Whether the line that `text` begins is prose, within a game that has no result to end it.
/// Unless it is `set_apart`, only the next game or the end of the file may follow it.
pub fn is_stray_line(text: &str, set_apart: bool) -> bool {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let is_word = |word: &str| word.chars().count() >= 3 && word.chars().all(char::is_alphabetic);
    let words = || line.split(|c: char| c.is_whitespace() || ".,!?()".contains(c));
    (set_apart || matches!(glance(rest, GLANCE).next(), None | Some((Token::Tag(..), _))))
        && !line.contains(['{', ';'])
        && words().any(is_word)
        && !words().any(|word| word.starts_with(char::is_alphabetic) && looks_like_move(word))
        && find_moves(line, false).is_none()
}
