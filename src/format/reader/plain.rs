//! A short cut for the numbers and moves of clean PDN, which are nearly all of most files. It finds the same token
//! as the lexer would, or none.

use super::form::{Form, MoveText};
use super::token::{Kind, Number};
use crate::format::spelling::{Place, Spelling};

/// The kind and length of the token with which `text` begins.
pub fn token(text: &[u8]) -> Option<(Kind, usize)> {
    let (kind, length) = if text.first()?.is_ascii_digit() { number(text)? } else { named_move(text)? };
    // Any other neighbour could be a part of it, as a sign with room around it is.
    matches!(text[length..], [b' ' | b'\n', b'a'..=b'h' | b'0'..=b'9' | b'{' | b'(', ..]).then_some((kind, length))
}

/// `12.`
fn number(text: &[u8]) -> Option<(Kind, usize)> {
    let digits = text.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let value = text[..digits].iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
    (*text.get(digits)? == b'.').then_some((Kind::Number(Number { value, is_reply: false }), digits + 1))
}

fn place(file: u8, rank: u8) -> Place {
    Place::new(Some(file - b'a'), Some(rank - b'1'))
}

/// `c3-d4`, `cd4` or `e3:c5:a7`.
fn named_move(text: &[u8]) -> Option<(Kind, usize)> {
    let mut spelling = Spelling::default();
    let mut length = match *text {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8', ..] => {
            spelling.push(place(file, rank))?;
            2
        }
        [from @ b'a'..=b'h', file @ b'a'..=b'h', rank @ b'1'..=b'8', ..] => {
            spelling.push(Place::new(Some(from - b'a'), None))?;
            spelling.push(place(file, rank))?;
            3
        }
        _ => return None,
    };
    while let [sign @ (b'-' | b':' | b'x'), file @ b'a'..=b'h', rank @ b'1'..=b'8', ..] = text[length..] {
        spelling.capture_sign |= sign != b'-';
        spelling.push(place(file, rank))?;
        length += 3;
    }
    let mv = MoveText { spelling, form: Form::Whole, repaired: false };
    (spelling.places().len() > 1).then_some((Kind::Move(mv), length))
}
