//! What a text says before its moves: the position, whose turn it is, and the players.

use super::boundary::source;
use super::form::Form;
use super::token::{Break, Kind, Layout, Token, quoted};
use super::{listing, vocabulary};
use crate::format::fen::leaves_turn_open;
use crate::format::letters::excerpt;
use crate::format::{Doubt, Problem, Warning, read_fen, write_fen};
use crate::game::Outcome;
use crate::rules::{Position, Rules, Side};

/// A position that a text gives.
pub struct Given {
    pub position: Position,
    /// It doesn't say whose turn it is.
    pub is_turn_open: bool,
    pub repairs: Vec<Doubt>,
}

impl Given {
    pub fn of_fen(fen: &str, rules: Rules) -> Result<Self, Problem> {
        let position = read_fen(fen, rules).map_err(Problem::Fen)?;
        Ok(Self { position, is_turn_open: leaves_turn_open(fen), repairs: Vec::new() })
    }
}

/// The position that a token of that kind gives.
pub fn position_at(token: &Token, rules: Rules) -> Result<Given, Problem> {
    if !matches!(token.kind, Kind::Position(Layout::Words)) {
        return Given::of_fen(token.text, rules);
    }
    let listing = listing::read(token.text, Some(rules)).unwrap_or_default();
    if let Some(problem) = listing.problem {
        return Err(problem);
    }
    let position = listing.setup.validate(rules).map_err(|invalid| Problem::Fen(invalid.into()))?;
    Ok(Given { position, is_turn_open: true, repairs: listing.repairs })
}

/// The tokens before the first move that is surely one of the game's.
pub fn preamble_length(tokens: &[Token]) -> usize {
    let is_first = |(index, token): (usize, &Token)| match token.form() {
        Some(Form::Landing) => index > 0 && tokens[index - 1].number().is_some(),
        Some(_) => !token.in_clause,
        None => matches!(token.kind, Kind::Result),
    };
    tokens.iter().enumerate().position(is_first).unwrap_or(tokens.len())
}

/// Takes the last position out of `preamble`. It outranks any that is already `given`.
pub fn take_position(
    preamble: &mut [Token],
    mut given: Option<Given>,
    rules: Rules,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Given>, Break> {
    let mut depth = 0_usize;
    for index in 0..preamble.len() {
        let token = preamble[index];
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            // A composer's moves have begun, so any position after this only checks them.
            Kind::Move(_) if given.is_some() && !token.in_clause => break,
            Kind::Position(_) if depth == 0 || given.is_none() => {
                let mut found = position_at(&token, rules).map_err(|problem| Break::at(preamble, index, problem))?;
                warnings.extend(found.repairs.drain(..).map(|doubt| Warning::at(token.line, doubt)));
                match given {
                    Some(earlier) if earlier.position.pieces().eq(found.position.pieces()) && found.is_turn_open => {
                        found = earlier;
                    }
                    Some(earlier) if earlier.position != found.position => {
                        let doubt = Doubt::Skipped(excerpt(&write_fen(&earlier.position)));
                        warnings.push(Warning::at(token.line, doubt));
                    }
                    _ => {}
                }
                given = Some(found);
                warnings.extend(left_over(&preamble[index + 1..]));
                // What follows begins afresh, as after a full stop.
                preamble[index].erase();
                preamble[index].kind = Kind::Stop;
            }
            _ => {}
        }
    }
    Ok(given)
}

/// A king or a square just after a position may be a part of it that was not understood.
fn left_over(after: &[Token]) -> Option<Warning> {
    /// In tokens: a short clause.
    const NEAR: usize = 8;
    let is_piece = |token: &Token| {
        let is_king =
            token.is_word() && vocabulary::kings_named(&token.text.to_lowercase()).is_some_and(|kings| kings > 0);
        is_king || (token.in_clause && token.form() == Some(Form::Landing))
    };
    let at = after.iter().take(NEAR).position(is_piece)?;
    Some(Warning::at(after[at].line, Doubt::Unsure(quoted(after))))
}

/// What the lines above the moves say.
#[derive(Default)]
pub struct Heading {
    pub players: [Option<String>; 2],
    pub turn: Option<Side>,
    pub result: Option<Outcome>,
}

/// Reads the heading. A line that only names players is taken out of `preamble`, if `takes_names`.
pub fn take_heading(text: &str, preamble: &mut [Token], takes_names: bool, rules: Rules) -> Heading {
    let mut heading = Heading::default();
    for line in preamble.chunk_by_mut(|_, next| next.breaks == 0) {
        let prose = line.iter().take_while(|token| !matches!(token.kind, Kind::Comment | Kind::Remark)).count();
        let line = &mut line[..prose];
        if !line.iter().any(Token::is_word) {
            continue;
        }
        let written = source(text, line);
        heading.turn = vocabulary::turn(written).or(heading.turn);
        if !takes_names || line.iter().any(|token| token.text.is_empty() || token.form().is_some()) {
            continue;
        }
        let labelled = vocabulary::labelled_players(written);
        let paired = vocabulary::paired_players(written);
        if labelled != [None, None] {
            for (known, name) in heading.players.iter_mut().zip(labelled) {
                if let Some(name) = name {
                    *known = Some(name.to_owned());
                }
            }
            let named: usize = labelled.into_iter().flatten().map(|name| 1 + vocabulary::words(name).count()).sum();
            if named == vocabulary::words(written).count() {
                for token in line.iter_mut() {
                    token.erase();
                }
            }
        } else if let Some(names) = paired
            && heading.players == [None, None]
        {
            for (side, name) in rules.sides().into_iter().zip(names) {
                heading.players[side.index()] = Some(name.to_owned());
            }
        }
        if paired.is_some() || vocabulary::names_result(written) {
            heading.result = vocabulary::final_score(written, rules).or(heading.result);
        }
    }
    heading
}

/// Several squares before the moves of a game that has no position.
pub fn unread_position(preamble: &[Token]) -> Option<Warning> {
    /// Prose often names fewer.
    const FEWEST: usize = 4;
    let is_square = |token: &Token| token.form() == Some(Form::Landing);
    let first = preamble.iter().position(is_square)?;
    let doubt = Doubt::UnreadPosition(quoted(&preamble[first..]));
    let squares = preamble.iter().filter(|token| is_square(token)).count();
    (squares >= FEWEST).then_some(Warning::at(preamble[first].line, doubt))
}

/// The caption of a diagram before the moves of a game that has no position. They may be legal only by luck.
pub fn missing_picture(text: &str, preamble: &[Token]) -> Option<Warning> {
    let is_caption =
        |line: &&[Token]| vocabulary::names_picture(line[0].text) && vocabulary::is_heading(source(text, line));
    let caption = preamble.chunk_by(|_, next| !next.opens_line()).find(is_caption)?;
    Some(Warning::at(caption[0].line, Doubt::UnreadPosition(quoted(caption))))
}
