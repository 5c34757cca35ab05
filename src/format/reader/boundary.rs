//! Which of two games owns the prose between them.

use super::form::{Form, MoveText};
use super::scan;
use super::token::{Kind, Token};
use super::{attempts, signs, vocabulary};
use crate::format::MoveError;
use crate::rules::Position;
use crate::rules::Rules;

/// What is known of a game whose last move has come.
pub struct Trailer<'a> {
    pub text: &'a str,
    pub has_moves: bool,
    pub has_result: bool,
    /// Only the rest of the line can still be its own.
    pub is_closed: bool,
}

impl Trailer<'_> {
    /// How many of `tokens` are the game's own. The last of them is the next game's for certain.
    pub fn length(&self, tokens: &[Token]) -> usize {
        let mut length = 0;
        let mut lines = tokens.chunk_by(|_, next| next.breaks == 0).peekable();
        let mut end = 0;
        while let Some(line) = lines.next() {
            let is_rest_of_line = line[0].breaks == 0;
            if lines.peek().is_none() {
                let closing = line.iter().take_while(|token| matches!(token.kind, Kind::Stop | Kind::Comment));
                return if is_rest_of_line { closing.count() } else { length };
            }
            end += line.len();
            if is_rest_of_line {
                length = end;
                continue;
            }
            let written = source(self.text, line);
            if self.is_closed || self.leads_in(written) {
                break;
            }
            let ends_sentence = matches!(line[line.len() - 1].kind, Kind::Stop | Kind::Close);
            let is_wordless = !self.has_result && !line.iter().any(Token::is_word);
            if ends_sentence || is_wordless || self.states_something(written) {
                length = end;
            }
        }
        length
    }

    /// Whether a line belongs to the heading of the next game.
    fn leads_in(&self, line: &str) -> bool {
        vocabulary::is_heading(line)
            || vocabulary::paired_players(line).is_some()
            || vocabulary::labelled_players(line) != [None, None]
            || (self.has_moves && vocabulary::turn(line).is_some())
    }

    /// Whether a line gives a result, or the side to move.
    fn states_something(&self, line: &str) -> bool {
        vocabulary::result(line, Rules::default()).is_some() || vocabulary::turn(line).is_some()
    }
}

/// The text from the first of some tokens to the last.
pub fn source<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => text.get(first.start..last.end()).unwrap_or_default(),
        _ => "",
    }
}

/// The words of the sentence with which `tokens` end, the last first.
pub fn clause_before<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let sentence = tokens.iter().rev().take_while(|token| !matches!(token.kind, Kind::Stop | Kind::Semicolon));
    sentence.filter(|token| token.is_word()).map(|token| token.text)
}

/// Whether a move that is written with both its ends can be played in `start`.
pub fn opens_from(mv: &MoveText, start: &Position) -> bool {
    mv.form != Form::Landing && matches!(attempts::read(mv, start), Ok(_) | Err(MoveError::Ambiguous(_)))
}

/// Whether a move or a FEN stands anywhere in a comment.
pub fn holds_moves(text: &str) -> bool {
    let mut starts = text.char_indices().map(|(at, _)| at).filter(|&at| !text[..at].ends_with(char::is_alphanumeric));
    starts.any(|at| {
        let (before, rest) = text.split_at(at);
        let is_move = match scan::scan_move(rest).map(|(mv, _)| mv.form) {
            Some(Form::Whole) => true,
            Some(Form::Numeric | Form::LargeBoard) => before.trim_end_matches(' ').ends_with('.'),
            _ => false,
        };
        is_move || (rest.starts_with(['W', 'B']) && signs::bare_fen(rest).is_some())
    })
}
