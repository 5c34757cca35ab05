//! Finds the kind of draughts of a game that has numbered squares and does not say what it is.

use super::form::Form;
use super::passage::Passage;
use super::token::Token;
use super::whole::Failure;
use crate::format::pdn::tags;
use crate::format::{Doubt, Problem, ReadOptions, Reading, Warning};
use crate::game::Tree;
use crate::rules::Rules;

/// The games whose players write numbers.
const NUMBERED: [Rules; 2] = [Rules::English, Rules::International];

/// A game, or why there is none.
type Read = Result<Reading, Failure>;

/// What the games of one text have shown so far.
pub struct Kinds {
    options: ReadOptions,
    /// The kind that the moves of an earlier game showed. A short problem often fits several, and is then taken for that.
    found: Option<Rules>,
}

impl Kinds {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, found: None }
    }

    /// Has `read` make a game of `passage`, under the rules that fit it.
    pub fn read<'a>(&mut self, passage: Passage<'a>, read: impl Fn(Passage<'a>, ReadOptions) -> Read) -> Read {
        let options = self.options;
        let may_guess = options.rules == Rules::Russian && !options.keeps_rules && options.start.is_none();
        if !may_guess || tags::states_kind(&passage.tags) || has_named_squares(&passage) {
            return read(passage, options);
        }
        let read_as = |rules| noted(read(passage.clone(), ReadOptions { rules, ..options }), passage.first_line());
        if let Some(rules) = self.found
            && let Ok(reading) = read_as(rules)
            && is_clean(&reading)
        {
            return Ok(reading);
        }
        let usual = read(passage.clone(), options);
        if usual.as_ref().is_ok_and(is_clean) {
            return usual;
        }
        let [english, international] = NUMBERED.map(read_as);
        let other = if Fit::of(&english) > Fit::of(&international) { english } else { international };
        if Fit::of(&other) <= Fit::of(&usual) {
            return usual;
        }
        // A position alone is weak evidence: one that is misprinted for the small board is often sound on the large one.
        if let Ok(reading) = &other
            && reading.game.tree.next(Tree::ROOT).is_some()
        {
            self.found = Some(reading.game.rules());
        }
        other
    }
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

/// Whether nothing in it was repaired or set aside.
fn is_clean(reading: &Reading) -> bool {
    reading.warnings.iter().all(|warning| warning.doubt == Doubt::GuessedRules)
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
        reading.warnings.insert(0, Warning { line, doubt: Doubt::GuessedRules, rules: reading.game.rules() });
    }
    read
}
