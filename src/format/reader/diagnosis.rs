//! Looks for evidence of why a move can't be played: another kind of draughts, or a missing position.

use super::attempts::read;
use super::form::Form;
use super::token::{Break, Token};
use super::vocabulary;
use crate::format::{MoveError, Problem};
use crate::rules::{Position, Rules, Side};

/// Under a picture, moves from the wrong position are seldom legal for longer than this.
const LUCKY_MOVES: usize = 6;

/// Adds what the tokens suggest to a move's error.
pub fn suggest_cause(fault: &mut Break, tokens: &[Token], rules: Rules, states_kind: bool, has_position: bool) {
    let Problem::Move { error, kind_unstated, position_missing, .. } = &mut fault.problem else { return };
    if matches!(error, MoveError::Ambiguous(_)) {
        return;
    }
    *kind_unstated = !states_kind && looks_foreign(tokens, rules, has_position);
    if *kind_unstated || has_position {
        return;
    }
    let before = &tokens[..fault.token];
    let played = before.iter().filter(|token| token.form().is_some() && !token.in_clause).count();
    let failing = tokens[fault.token..].iter().find_map(Token::move_text);
    // A square that the game never uses is a misprint, whatever the position.
    let is_used = |square| Side::BOTH.into_iter().any(|side| rules.uses_square(side, square));
    let is_misprint = failing.is_some_and(|mv| {
        let Some(spelling) = mv.spelling_in(rules) else { return mv.form == Form::Broken };
        !spelling.places().iter().filter_map(|place| place.square()).all(is_used)
    });
    let first_number =
        tokens.windows(2).find_map(|pair| if pair[1].form().is_some() { pair[0].number() } else { None });
    let starts_late = first_number.is_some_and(|number| number.value > 1 || number.is_reply);
    let names_picture = before.iter().any(|token| token.is_word() && vocabulary::names_picture(token.text));
    let is_capture = failing.is_some_and(|mv| mv.spelling.capture_sign);
    let fails_early = played == 0 || (played == 1 && is_capture) || (names_picture && played < LUCKY_MOVES);
    *position_missing = starts_late || (fails_early && !is_misprint);
}

/// International draughts has more squares, and in English draughts the side at the top moves first.
fn looks_foreign(tokens: &[Token], rules: Rules, has_position: bool) -> bool {
    if rules.notation().is_numeric() {
        return false;
    }
    let mut moves = tokens.iter().filter_map(Token::move_text).filter(|mv| mv.is_numeric());
    let Some(first) = moves.next() else { return false };
    let top_moves_first = !has_position && read(first, &Position::start(rules).passed()).is_ok();
    top_moves_first || first.form == Form::LargeBoard || moves.any(|mv| mv.form == Form::LargeBoard)
}
