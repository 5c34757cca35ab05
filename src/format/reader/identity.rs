//! Gives a game the id that it has always had, though more may now be read from its text.

use super::form::Form;
use super::token::{Kind, Token};
use crate::format::pdn::{comment, former};
use crate::format::{FormerReading, ReadOptions};
use crate::game::Game;
use crate::rules::Rules;
use encoding_rs::Encoding;

/// Whether the tokens are PDN and nothing else, of which every release makes the same.
pub fn are_standard(tokens: &[Token]) -> bool {
    let mut after_move = false;
    let mut after_result = false;
    for token in tokens {
        let is_apart = token.spaced || !after_move;
        let is_standard = match token.kind {
            Kind::Comment => token.text.starts_with('{') && !comment::has_guarded_command(token.text),
            _ if after_result => false,
            Kind::Open | Kind::Close => matches!(token.text, "(" | ")"),
            Kind::Number(_) => is_apart && token.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'),
            Kind::Move(mv) => {
                let is_plain = |byte: u8| matches!(byte, b'a'..=b'h' | b'0'..=b'9' | b'-' | b':' | b'x');
                is_apart
                    && !mv.repaired
                    && matches!(mv.form, Form::Whole | Form::Numeric)
                    && token.text.bytes().all(is_plain)
            }
            Kind::Mark(_) => token.text.starts_with(['!', '?', '$']),
            Kind::Result => token.spaced && token.text.is_ascii() && !token.text.contains([' ', ',', '.']),
            _ => false,
        };
        if !is_standard {
            return false;
        }
        after_move = matches!(token.kind, Kind::Move(_) | Kind::Mark(_));
        after_result |= matches!(token.kind, Kind::Result);
    }
    true
}

/// How version 0.1 garbled a file. It knew only two encodings of one byte.
#[derive(Clone, Copy)]
pub struct Garbling {
    actual: &'static Encoding,
    taken: &'static Encoding,
}

impl Garbling {
    /// `None` if that version decoded the file as it is decoded now.
    pub fn of(text: &str, options: ReadOptions) -> Option<Self> {
        let actual = options.encoding.filter(|encoding| !encoding.is_unicode())?.0;
        let lines = text.lines().filter(|line| !line.is_ascii());
        let taken = former::encoding(lines.map(|line| actual.encode(line).0.into_owned()));
        (taken != actual).then_some(Self { actual, taken })
    }

    /// `None` if it changes nothing in `text`.
    pub fn apply(self, text: &str) -> Option<String> {
        if text.is_ascii() {
            return None;
        }
        let bytes = self.actual.encode(text).0;
        Some(self.taken.decode_without_bom_handling(&bytes).0.into_owned())
    }
}

/// What version 0.1 made of `text`, which is now read as `game`.
pub fn former_reading(text: &str, game: &Game, rules: Rules) -> Option<FormerReading> {
    let former = former::game(text, rules)?;
    let had_other_start = former.tree.start() != game.tree.start();
    Some(FormerReading { fingerprint: former.fingerprint(), had_other_start })
}
