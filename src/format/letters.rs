//! The many ways in which people type the same letter.

use crate::rules::{Rules, Side, Square};

/// The small Latin letter or plain sign that `c` looks like.
pub fn latin(c: char) -> char {
    match c {
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        'а' | 'А' => 'a',
        'в' | 'В' | 'ь' | 'Ь' => 'b',
        'с' | 'С' => 'c',
        'ԁ' => 'd',
        'е' | 'Е' => 'e',
        'н' | 'Н' | 'һ' => 'h',
        'к' | 'К' => 'k',
        'х' | 'Х' | '×' => 'x',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ad}' | '\u{fe63}' | '\u{ff0d}' => '-',
        _ => c,
    }
}

/// A letter or digit, or an accent that is written as a character of its own.
pub fn is_of_word(c: char) -> bool {
    c.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&c)
}

/// A square by name or by number.
pub fn read_square(text: &str, rules: Rules) -> Option<Square> {
    let named = Square::from_name(text).filter(|_| rules.notation().has_names());
    named.or_else(|| rules.numbered_square(text.parse().ok()?))
}

/// Enough of some bad input to find it by, and no more than fits in a message.
pub fn excerpt(text: &str) -> String {
    /// In characters. It is about half a line.
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// A side's name in the English text of an error.
pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::White => "White",
        Side::Black => "Black",
    }
}
