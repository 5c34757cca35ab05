//! Gives a game the id that it has always had, though more may now be read from its text.

use super::scan::Form;
use super::token::{Kind, Token};
use crate::format::pdn::{comment, former};
use crate::format::{Encoding, ReadOptions};
use crate::game::Game;
use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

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

/// The encoding that version 0.1 took this one for, if it is another. It knew only two of one byte.
fn mistaken_for(encoding: Option<Encoding>) -> Option<&'static encoding_rs::Encoding> {
    let encoding = encoding.filter(|encoding| !encoding.is_unicode())?.0;
    let (_, _, lacks_cyrillic) = encoding.encode("я");
    Some(if lacks_cyrillic { WINDOWS_1252 } else { WINDOWS_1251 }).filter(|&taken| taken != encoding)
}

/// The fingerprint that version 0.1 gave the game in `text`, or `None` if it is that of the game as it now ends up.
/// `game` still has its commands in its comments, as that version left them.
pub fn former_fingerprint(
    text: &str,
    game: &Game,
    is_standard: bool,
    will_change: bool,
    options: ReadOptions,
) -> Option<u64> {
    if let (Some(encoding), Some(taken)) = (options.encoding, mistaken_for(options.encoding))
        && !text.is_ascii()
    {
        let bytes = encoding.0.encode(text).0;
        return former::fingerprint(&taken.decode_without_bom_handling(&bytes).0, options.rules, game.tree.start());
    }
    if is_standard {
        will_change.then(|| game.fingerprint())
    } else {
        former::fingerprint(text, options.rules, game.tree.start())
    }
}
