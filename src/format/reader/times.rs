//! Tells a time, such as `18:24`, from a capture between numbered squares.

use super::form::{Form, MoveText};
use super::token::{Kind, Token};

/// Makes words of the times in a game that is written with the names of squares.
pub fn take_for_words(tokens: &mut [Token]) {
    if !tokens.iter().any(may_be_time) {
        return;
    }
    let numbered = || tokens.windows(2).filter(|pair| pair[0].number().is_some()).map(|pair| &pair[1]);
    let has_names = numbered().any(|token| token.form() == Some(Form::Whole));
    let has_steps = tokens.iter().any(|token| has_numbered_squares(token) && !token.text.contains(':'));
    if !has_names || has_steps || numbered().any(has_numbered_squares) {
        return;
    }
    for token in tokens {
        if may_be_time(token) {
            token.kind = Kind::Word;
        }
    }
}

fn has_numbered_squares(token: &Token) -> bool {
    token.move_text().is_some_and(MoveText::is_numeric)
}

/// Whether it is written as a time is, with two digits after each colon.
fn may_be_time(token: &Token) -> bool {
    if !has_numbered_squares(token) {
        return false;
    }
    let Some((_, rest)) = token.text.split_once(':') else { return false };
    rest.split(':').all(|part| part.len() == 2)
}
