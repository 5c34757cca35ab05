//! Move numbers: `12.`, `12...`, `12. —`, `12)`, `12:`, a bare `12`, or a scanner's `l2.`.

use super::form::Form;
use super::look_alikes::digit_behind;
use super::scan::{opens_with_move, scan_move};
use super::signs;
use super::token::Number;
use crate::format::letters::latin;

const DOTS: [char; 2] = ['.', '…'];

/// The digits with which a text begins, and the text after them.
struct Digits<'a> {
    value: u32,
    /// Some of them are letters that look like digits.
    are_scanned: bool,
    rest: &'a str,
}

/// White space within a line.
fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

fn opens_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn digits(text: &str) -> Option<Digits<'_>> {
    /// The longest game has no greater number.
    const MOST_DIGITS: usize = 6;
    let mut digits = Digits { value: 0, are_scanned: false, rest: text };
    for c in text.chars().take(MOST_DIGITS) {
        let Some(digit) = digit_behind(c).unwrap_or(c).to_digit(10) else { break };
        let rest = &digits.rest[c.len_utf8()..];
        // In `1b6-a5` the letter is a file.
        if c.eq_ignore_ascii_case(&'b') && opens_with_digit(rest) {
            break;
        }
        digits.value = digits.value * 10 + digit;
        digits.are_scanned |= !c.is_ascii_digit();
        digits.rest = rest;
    }
    (digits.rest.len() < text.len()).then_some(digits)
}

/// What stands before a text that may begin with a number.
#[derive(Clone, Copy)]
pub struct Setting {
    /// It is among words, where only a dot makes a number of it.
    pub in_clause: bool,
    /// A bracket after it closes no variation.
    pub may_have_bracket: bool,
}

impl Setting {
    pub const AFTER_WORD: Self = Self { in_clause: true, may_have_bracket: false };
}

/// The number with which `text` begins, and its length.
pub fn read(text: &str, setting: Setting) -> Option<(Number, usize)> {
    let Setting { in_clause, may_have_bracket } = setting;
    let Digits { value, are_scanned, rest } = digits(text)?;
    let has_bracket = may_have_bracket && rest.starts_with(')');
    let has_colon = !in_clause && rest.starts_with(": ");
    let rest = &rest[usize::from(has_bracket || has_colon)..];
    let dots_end = rest.find(|c| !DOTS.contains(&c) && !is_blank(c)).unwrap_or(rest.len());
    let dots = rest[..dots_end].trim_end();
    let after = &rest[dots.len()..];
    let ahead = after.trim_start_matches(|c| is_blank(c) || c == '|');
    let form_ahead = || scan_move(ahead).map(|(mv, _)| mv.form);
    let is_number = if are_scanned {
        dots.starts_with(DOTS) && !in_clause && form_ahead() == Some(Form::Whole)
    } else if dots.starts_with(DOTS) {
        // A date or a decimal fraction is none.
        !opens_with_digit(after) || form_ahead().is_some() || signs::result(after).is_some()
    } else if has_bracket {
        form_ahead().is_some()
    } else if has_colon {
        matches!(form_ahead(), Some(Form::Whole | Form::Landing))
    } else {
        let is_apart = ahead.len() < after.len() || !opens_with_digit(ahead);
        !in_clause && is_apart && opens_with_move(ahead.trim_start_matches(',').trim_start_matches(is_blank))
    };
    let has_dash = !dots.is_empty() && ahead.starts_with(|c| latin(c) == '-');
    let is_reply = dots.contains('…') || dots.matches('.').count() > 1 || has_dash;
    is_number.then_some((Number { value, is_reply }, text.len() - after.len()))
}

/// The length of the figure in `Game 2: 1. c3-d4`, which makes no score or capture with the move's number.
pub fn label(text: &str) -> Option<usize> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after.strip_prefix(": ")?;
    let (_, length) = read(numbered, Setting::AFTER_WORD)?;
    let is_label = after.len() < text.len() && opens_with_move(numbered[length..].trim_start_matches(is_blank));
    is_label.then_some(text.len() - after.len())
}
