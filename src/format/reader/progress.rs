//! How far a game has come, and whether a move is the first of the next one.

use super::boundary;
use super::form::MoveText;
use super::sighting::Sighting;
use super::token::{Kind, Number, Token};
use super::vocabulary::{self, Cue};
use crate::format::ReadOptions;
use crate::rules::Position;

/// What the text of a game has given so far.
pub struct Progress {
    options: ReadOptions,
    pub has_position: bool,
    pub has_result: bool,
    /// Those outside brackets.
    pub moves: usize,
    pub last_number: u32,
}

impl Progress {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, has_position: false, has_result: false, moves: 0, last_number: 0 }
    }

    /// Whether the text or the user has given a position.
    pub fn knows_start(&self) -> bool {
        self.has_position || self.options.start.is_some()
    }

    /// Whether a move with this number goes on from the last one.
    pub fn numbers_go_on(&self, number: Option<Number>) -> bool {
        number.is_some_and(|number| number.value > 1 && number.value.abs_diff(self.last_number) <= 1)
    }

    pub fn fits_usual_start(&self, mv: &MoveText) -> bool {
        boundary::opens_from(mv, &Position::start(self.options.rules))
    }

    /// Whether the move is the first of another game. The first `certain` of the `tokens` are this game's.
    pub fn opens_next_game(&self, sighting: &Sighting, tokens: &[Token], certain: usize) -> bool {
        if sighting.lead_index == 0 {
            return false;
        }
        if sighting.number != Some(Number::FIRST) {
            return self.has_result && self.opens_game_after_result(sighting, tokens);
        }
        let since = &tokens[certain.min(sighting.lead_index)..sighting.lead_index];
        if sighting.lead.in_clause && vocabulary::cue(boundary::clause_before(since)) == Cue::Aside {
            return false;
        }
        if self.has_result {
            return true;
        }
        let lead = sighting.lead;
        let is_on_new_line = lead.opens_line() || since.iter().any(Token::opens_line);
        let is_heading = |pair: &[Token]| matches!(pair[0].kind, Kind::Stop) && vocabulary::names_game(pair[1].text);
        let is_apart = is_on_new_line || since.windows(2).any(is_heading);
        // A game of one move must be followed by a blank line, or the number may be Black's.
        let has_ended = self.moves > usize::from(!lead.opens_paragraph());
        // After a position of its own, another first move is another solution, unless it fits the usual start.
        is_apart && has_ended && (!self.knows_start() || self.fits_usual_start(sighting.mv))
    }

    /// For a move that is not numbered as the first.
    fn opens_game_after_result(&self, sighting: &Sighting, tokens: &[Token]) -> bool {
        let lead = sighting.lead;
        let follows_result = matches!(tokens[sighting.lead_index - 1].kind, Kind::Result);
        match sighting.number {
            // Columns, and analysis of the game, go on after its result.
            Some(number) if !lead.opens_paragraph() && number.value <= self.last_number + 1 && number.value > 1 => {
                false
            }
            Some(_) => lead.opens_line() || follows_result,
            None if follows_result => self.fits_usual_start(sighting.mv),
            None => lead.opens_line() && sighting.is_firm(self.knows_start()) && sighting.run_with_it().length == 1,
        }
    }
}
