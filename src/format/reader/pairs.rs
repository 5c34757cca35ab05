//! Mends moves whose sign is lost or unreadable: `c3 d4`, `c3.d4`, `c3~d4`.

use super::boundary::source;
use super::form::{Form, MoveText};
use super::token::{Kind, Token};
use crate::format::spelling::Spelling;

/// The tokens with each two squares in a row made one move; `None` unless the first move from `failed` on is a square.
pub fn join_squares<'a>(text: &'a str, tokens: &[Token<'a>], failed: usize) -> Option<Vec<Token<'a>>> {
    if tokens[failed..].iter().find_map(Token::form)? != Form::Landing {
        return None;
    }
    let mut joined = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let has_smudge = rest.get(1).is_some_and(|sign| !sign.spaced && sign.text.chars().count() == 1);
        let length = 2 + usize::from(has_smudge && rest[1].move_text().is_none());
        match rest.get(..length).and_then(as_move) {
            Some(mv) => {
                joined.push(Token { kind: Kind::Move(mv), text: source(text, &rest[..length]), ..*first });
                rest = &rest[length..];
            }
            None => {
                joined.push(*first);
                rest = &rest[1..];
            }
        }
    }
    (joined.len() < tokens.len()).then_some(joined)
}

/// The move of two squares, with at most one sign between them.
fn as_move(tokens: &[Token]) -> Option<MoveText> {
    let [from, between @ .., to] = tokens else { return None };
    let is_apart = between.iter().any(|sign| matches!(sign.kind, Kind::Comma | Kind::Open | Kind::Close));
    if from.in_clause || to.opens_line() || is_apart {
        return None;
    }
    let mut spelling = Spelling::default();
    for token in [from, to] {
        let square = token.move_text().filter(|mv| mv.form == Form::Landing)?;
        spelling.push(*square.spelling.places().last()?)?;
    }
    Some(MoveText { spelling, form: Form::Whole, repaired: true })
}
