//! The small fixed things of a text. Each function gives the length of the one with which a text begins.

use super::scan::square_of;
use crate::format::letters::latin;
use crate::format::pdn::read_result;
use crate::game::Mark;

/// Longer than any FEN.
const LONGEST_FEN: usize = 600;
/// In characters, as `+/-` is.
const LONGEST_MARK: usize = 3;
/// In bytes: a king's letter and a square, all in Cyrillic, and what follows them.
const LONGEST_PIECE: usize = 8;

/// At most the first `length` bytes of `text`.
pub fn near(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

/// `1-0`, `1/2 : 1/2`, `0,5-0,5`.
pub fn result(text: &str) -> Option<usize> {
    fn after_score(text: &str) -> Option<&str> {
        ["1/2", "½", "0.5", "0,5", "0", "1", "2"].into_iter().find_map(|score| text.strip_prefix(score))
    }
    fn after_sign(text: &str) -> Option<&str> {
        let blanks = [' ', '\u{a0}'];
        let rest = text.trim_start_matches(blanks).strip_prefix(|c| matches!(latin(c), '-' | ':'))?;
        Some(rest.trim_start_matches(blanks))
    }
    if !text.starts_with(['0', '1', '2', '½']) {
        return None;
    }
    let after_first = after_score(text)?;
    let rest = after_sign(after_first).and_then(after_score).unwrap_or(after_first);
    let length = text.len() - rest.len();
    let goes_on = rest.strip_prefix(['-', ':', 'x']).unwrap_or(rest).starts_with(char::is_alphanumeric);
    (length > 1 && !goes_on && read_result(&text[..length]).is_some()).then_some(length)
}

/// `$14`, `+-`, `±`.
pub fn mark(text: &str) -> Option<(Mark, usize)> {
    if let Some(number) = text.strip_prefix('$') {
        let length = 1 + number.bytes().take(4).take_while(u8::is_ascii_digit).count();
        return Some((Mark::from_text(&text[..length])?, length));
    }
    let mut sign = String::new();
    let mut found = None;
    for (at, c) in text.char_indices().take(LONGEST_MARK) {
        sign.push(latin(c));
        if let Some(mark) = Mark::from_text(&sign) {
            found = Some((mark, at + c.len_utf8()));
        }
    }
    found
}

/// `(?)`, `(!!)`.
pub fn bracketed_mark(text: &str) -> Option<(Mark, usize)> {
    let (sign, _) = near(&text[1..], LONGEST_MARK + 1).split_once(')')?;
    Some((Mark::from_text(sign)?, sign.len() + 2))
}

/// A table's rule, `+----+` or `=====`, in which no assessment is meant.
pub fn rule(text: &str) -> Option<usize> {
    /// Anything shorter may be a mark beside a bar.
    const SHORTEST: usize = 4;
    let length = text.bytes().take_while(|byte| b"+-=|".contains(byte)).count();
    (length >= SHORTEST).then_some(length)
}

/// `0.05`, `4:58`, `21.05.2012`: figures of which no part is a move's number.
pub fn figure(text: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut rest = text.trim_start_matches(is_digit);
    while let Some(part) = rest.strip_prefix(['.', ':'])
        && part.starts_with(is_digit)
    {
        rest = part.trim_start_matches(is_digit);
    }
    text.len() - rest.len()
}

/// PDN's comment from `;` to the end of the line, unless moves or a variation's end follow the sign.
pub fn line_comment(text: &str) -> Option<usize> {
    let body = &text[1..];
    let end = body.find(['\n', ';', '(', ')']).unwrap_or(body.len());
    let words = body[..end].trim_start();
    let after_digits = words.trim_start_matches(|c: char| c.is_ascii_digit());
    let opens_with_number = after_digits.len() < words.len() && after_digits.starts_with(['.', '…']);
    if opens_with_number || body[end..].starts_with(')') {
        return None;
    }
    Some(text.find('\n').unwrap_or(text.len()))
}

/// The `а)` or `b)` before one of several variations, whose bracket closes nothing. Just `after_bracket`, it is a
/// footnote's `(a)` unless the next bracket closes too.
pub fn is_list_label(text: &str, after_bracket: bool) -> bool {
    let after = text.strip_prefix(['а', 'б', 'в', 'г', 'a', 'b', 'c', 'd']).and_then(|rest| rest.strip_prefix(')'));
    let Some(after) = after else { return false };
    let closes_next = || near(after, LONGEST_FEN).chars().find(|c| matches!(c, '(' | ')')) == Some(')');
    after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit()) && (!after_bracket || closes_next())
}

/// Whether a word is a capital or a Roman numeral, with which composers point at a variation.
pub fn is_footnote(word: &str) -> bool {
    let is_capital = word.chars().count() == 1 && word.starts_with(char::is_uppercase);
    is_capital || word.chars().all(|c| matches!(c, 'I' | 'V' | 'X'))
}

/// `/FEN "…"/`.
pub fn setup(text: &str) -> Option<usize> {
    let inside = near(&text[1..], LONGEST_FEN);
    if !inside.trim_start().get(..3)?.eq_ignore_ascii_case("fen") {
        return None;
    }
    let end = inside.find('/')?;
    inside[..end].contains(':').then_some(end + 2)
}

/// `W:Wa1,Kc3:Bb8`, sound or not.
pub fn bare_fen(text: &str) -> Option<usize> {
    let is_side = |c| matches!(latin(c), 'w' | 'b');
    let mut chars = text.chars();
    chars.next();
    let list = chars.as_str().trim_start_matches(' ').strip_prefix(':')?.trim_start_matches(' ');
    let pieces = list.strip_prefix(is_side)?.trim_start_matches(' ');
    let is_piece = |text: &str| {
        let word = text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let word = word.strip_prefix(|c| matches!(latin(c), 'k' | 'q')).unwrap_or(word);
        square_of(word).is_some() || word.parse::<u8>().is_ok()
    };
    if !pieces.starts_with(':') && !is_piece(near(pieces, LONGEST_PIECE)) {
        return None;
    }
    let text = near(text, LONGEST_FEN);
    let mut end = 0;
    loop {
        let part = &text[end..];
        end += part.find(|c: char| !c.is_alphanumeric() && !matches!(c, ',' | ':' | '-' | '?')).unwrap_or(part.len());
        // Room is left only around a sign, or after a side's letter.
        let before = &text[..end];
        let next = text[end..].trim_start();
        let after_side = before.strip_suffix(is_side).is_some_and(|it| it.trim_end().ends_with(':'));
        let is_numbered = next.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.');
        let goes_on = next.starts_with([',', ':'])
            || (before.ends_with(':') && next.starts_with(is_side))
            || (before.ends_with(',') && is_piece(next))
            || (after_side && is_piece(next) && !is_numbered);
        if !goes_on {
            break;
        }
        end = text.len() - next.len();
    }
    // Without a W it is a capture from the b-file, such as `b:b4`.
    text[..end].contains(['W', 'w']).then_some(end + usize::from(text[end..].starts_with('.')))
}
