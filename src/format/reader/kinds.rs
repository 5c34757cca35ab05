//! Finds the kind of draughts of a game that has numbered squares and does not say what it is.

use super::form::Form;
use super::passage::Passage;
use super::token::Token;
use super::whole::Failure;
use crate::format::pdn::tags;
use crate::format::{Doubt, Problem, ReadOptions, Reading, Warning};
use crate::rules::Rules;

/// The games whose players write numbers.
const NUMBERED: [Rules; 2] = [Rules::English, Rules::International];

/// A game, or why there is none.
type Read = Result<Reading, Failure>;

/// Has `read` make a game of `passage`, under the rules that fit it.
pub fn read<'a>(passage: Passage<'a>, options: ReadOptions, read: impl Fn(Passage<'a>, ReadOptions) -> Read) -> Read {
    let may_guess = options.rules == Rules::Russian && !options.keeps_rules && options.start.is_none();
    if !may_guess || tags::states_kind(&passage.tags) || has_named_squares(&passage) {
        return read(passage, options);
    }
    let usual = read(passage.clone(), options);
    if usual.as_ref().is_ok_and(|reading| reading.warnings.is_empty()) {
        return usual;
    }
    let [english, international] = NUMBERED.map(|rules| read(passage.clone(), ReadOptions { rules, ..options }));
    let other = if Fit::of(&english) > Fit::of(&international) { english } else { international };
    if Fit::of(&other) > Fit::of(&usual) { noted(other, passage.first_line()) } else { usual }
}

/// How well a text reads under some rules. Greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Its position is not one of that game.
    Foreign,
    /// It breaks off after that many plies.
    Broken(usize),
    /// It has that many moves in all its lines. Others may have been set aside.
    Whole(usize),
}

impl Fit {
    fn of(read: &Read) -> Self {
        let moves = |reading: &Reading| reading.game.tree.walk().count() - 1;
        match read {
            Ok(reading) => Self::Whole(moves(reading)),
            Err(Failure { problem: Problem::Fen(_), .. }) => Self::Foreign,
            Err(failure) => Self::Broken(failure.partial.as_deref().map_or(0, moves)),
        }
    }
}

/// Whether its moves are mostly written with names, or its FEN is.
fn has_named_squares(passage: &Passage) -> bool {
    let mut named = 0;
    let mut numbered = 0;
    for mv in passage.tokens.iter().filter_map(Token::move_text) {
        named += usize::from(matches!(mv.form, Form::Whole | Form::Landing));
        numbered += usize::from(mv.is_numeric());
    }
    let names_a_file = |fen: &str| fen.contains(['a', 'c', 'd', 'e', 'f', 'g', 'h']);
    named > numbered || (numbered == 0 && passage.tags.iter().any(|tag| tag.is("FEN") && names_a_file(&tag.value)))
}

/// Adds the note that the rules were guessed, to the game or to what is left of it.
fn noted(mut read: Read, line: usize) -> Read {
    let reading = match &mut read {
        Ok(reading) => Some(reading),
        Err(failure) => failure.partial.as_deref_mut(),
    };
    if let Some(reading) = reading {
        reading.warnings.insert(0, Warning::at(line, Doubt::GuessedRules));
    }
    read
}
