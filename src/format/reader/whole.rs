//! Makes one game of a passage, or as much of one as can be saved.

use super::build;
use super::builder::Built;
use super::form::Form;
use super::identity::Garbling;
use super::outline::Outline;
use super::passage::Passage;
use super::prose::notes_of;
use super::start::{self, Given, Heading};
use super::token::{Break, Token, joined};
use super::{columns, diagnosis, flights, identity, pairs, times, vocabulary};
use crate::format::error::Fault;
use crate::format::limits::{self, LONGEST_COMMENT, MOST_MOVES};
use crate::format::pdn::comment;
use crate::format::pdn::tags::{self, Header};
use crate::format::{Doubt, FormerReading, Problem, ReadOptions, Reading, Warning};
use crate::game::{Game, GameId, Tree};
use crate::rules::{Position, Rules, Side};

/// In bytes. No comment of such a length is copied. The limit itself is checked on the finished game.
const HUGE_COMMENT: usize = 8 * LONGEST_COMMENT;

/// Why a game can't be read, and as much of it as can.
pub struct Failure {
    pub line: usize,
    pub problem: Problem,
    pub rules: Rules,
    pub partial: Option<Box<Reading>>,
}

impl Failure {
    fn of((line, problem): Fault, rules: Rules) -> Self {
        Self { line, problem, rules, partial: None }
    }
}

/// A game's moves, with all that stands before them understood.
struct Body<'a> {
    tokens: Vec<Token<'a>>,
    rules: Rules,
    /// The positions that it may begin from, the likeliest first.
    starts: Vec<Position>,
    has_position: bool,
    heading: Heading,
    warnings: Vec<Warning>,
}

/// The game of a passage of `text`.
pub fn read<'a>(
    text: &'a str,
    passage: Passage<'a>,
    options: ReadOptions,
    garbling: Option<Garbling>,
) -> Result<Reading, Failure> {
    let first_line = passage.first_line();
    let Passage { span, tags, tokens, is_whole, warnings, fault } = passage;
    let is_tagged = !tags.is_empty();
    let is_standard = is_tagged && is_whole && identity::are_standard(&tokens);
    let mut header = Header::read(tags, options.rules).map_err(|fault| Failure::of(fault, options.rules))?;
    let rules = header.rules;
    let failure = |fault| Failure::of(fault, rules);
    if let Some(fault) = fault {
        return Err(failure(fault));
    }
    if let Some(huge) = tokens.iter().find(|token| token.text.len() > HUGE_COMMENT && token.is_comment()) {
        return Err(failure((huge.line, Problem::LongComment(LONGEST_COMMENT))));
    }
    let written = &text[span];
    let mut body = Body::new(text, written, tokens, &mut header, options).map_err(failure)?;
    body.warnings.extend(warnings);
    let mut built = match body.build_whole(text) {
        Ok(built) => built,
        Err(mut fault) => {
            diagnosis::suggest_cause(&mut fault, &body.tokens, body.rules, header.states_kind, body.has_position);
            let partial = body.salvage(fault.token, header).map(Box::new);
            return Err(Failure { line: fault.line, problem: fault.problem, rules, partial });
        }
    };
    let is_standard = is_standard && built.is_regular && built.warnings.is_empty() && body.warnings.is_empty();
    let is_forfeit = built.is_forfeit || header.is_forfeit();
    body.warnings.append(&mut built.warnings);
    let (mut game, stated_id) = header.into_game(built.tree, built.result.or(body.heading.result)).map_err(failure)?;
    let has_commands = written.contains("[%");
    let was_known = matches!(rules.game(), Rules::Russian | Rules::Sukkah);
    let former = if options.start.is_some() || !was_known {
        None
    } else if let Some(garbled) = garbling.and_then(|garbling| garbling.apply(written)) {
        identity::former_reading(&garbled, &game, options.rules)
    } else if !is_standard {
        identity::former_reading(written, &game, options.rules)
    } else if has_commands || is_forfeit {
        // Version 0.1 stopped here, with the commands still in the comments.
        Some(FormerReading { fingerprint: game.fingerprint(), had_other_start: false })
    } else {
        None
    };
    if is_forfeit {
        tags::record_forfeit(&mut game);
    }
    if has_commands {
        comment::take_commands(&mut game.tree);
    }
    if written.len() > MOST_MOVES.min(LONGEST_COMMENT) {
        check_size(&game, &body.tokens, first_line).map_err(failure)?;
    }
    Ok(body.finish(game, stated_id, former))
}

/// The limits that only the finished game shows. A comment that is too long is reported at the longest one's line.
fn check_size(game: &Game, tokens: &[Token], first_line: usize) -> Result<(), Fault> {
    let longest = tokens.iter().filter(|token| token.is_comment()).max_by_key(|token| token.text.len());
    let comment_line = longest.map_or(first_line, |token| token.line);
    for (count, node) in game.tree.walk().enumerate() {
        limits::check_notes(game.tree.notes(node)).map_err(|problem| (comment_line, problem))?;
        if count > MOST_MOVES {
            return Err((first_line, Problem::TooLong(MOST_MOVES)));
        }
    }
    Ok(())
}

impl<'a> Body<'a> {
    /// Takes the position and the heading out of `tokens`. The game's own part of `text` is `written`.
    fn new(
        text: &str,
        written: &str,
        mut tokens: Vec<Token<'a>>,
        header: &mut Header,
        options: ReadOptions,
    ) -> Result<Self, Fault> {
        let rules = header.rules;
        times::take_for_words(&mut tokens);
        let columns = columns::straighten(&mut tokens).into_iter();
        let mut warnings: Vec<_> = columns.map(|line| Warning::at(line, Doubt::Columns)).collect();
        let of_tag = match header.take_fen() {
            Some((fen, line)) => Some(Given::of_fen(&fen, rules).map_err(|problem| (line, problem))?),
            None => None,
        };
        let preamble = start::preamble_length(&tokens);
        let mut given = start::take_position(&mut tokens[..preamble], of_tag, rules, &mut warnings)
            .map_err(|fault| (fault.line, fault.problem))?;
        let heading = start::take_heading(text, &mut tokens[..preamble], !header.names_players(), rules);
        let open = |position| Given { position, is_turn_open: true, repairs: Vec::new() };
        if given.is_none() {
            given = options.start.filter(|start| start.rules() == rules).map(open);
        }
        let is_usual = given.as_ref().is_none_or(|given| given.position == Position::start(rules));
        let names_ballot = || vocabulary::names_ballot(written);
        if is_usual && let Some((position, warning)) = flights::take_flights(&mut tokens, rules, names_ballot) {
            given = Some(open(position));
            warnings.push(warning);
        }
        let starts = match &given {
            None => {
                let preamble = &tokens[..preamble];
                warnings.extend(start::unread_position(preamble).or_else(|| start::missing_picture(text, preamble)));
                vec![Position::start(rules)]
            }
            Some(Given { position, is_turn_open: false, .. }) => vec![*position],
            Some(Given { position, .. }) => match heading.turn {
                Some(side) if side == position.turn() => vec![*position],
                Some(_) => vec![position.passed()],
                None => vec![*position, position.passed()],
            },
        };
        let mut body = Self { tokens, rules, starts, has_position: given.is_some(), heading, warnings };
        body.unwrap_only_brackets();
        Ok(body)
    }

    /// Where all the moves stand in brackets, makes the first of them the game.
    fn unwrap_only_brackets(&mut self) {
        /// A variation may open another before its own first move, but not without end.
        const MOST_LAYERS: usize = 3;
        if self.tokens.iter().take_while(|token| !token.is_open()).any(|token| token.form() == Some(Form::Whole)) {
            return;
        }
        for layer in 0..MOST_LAYERS {
            let outline = Outline::new(&self.tokens, self.has_position);
            let Some([open, close]) = outline.ok().and_then(|outline| outline.only_brackets()) else { return };
            if layer == 0 {
                self.warnings.push(Warning::at(self.tokens[open].line, Doubt::OnlyInBrackets));
            }
            self.tokens[open].erase();
            self.tokens[close].erase();
        }
    }

    /// Squares that fail as a composer's moves are tried in pairs, as moves that have lost their sign.
    fn build_whole(&mut self, text: &'a str) -> Result<Built, Break> {
        let fault = match self.build(self.tokens.len()) {
            Ok(built) => return Ok(built),
            Err(fault) => fault,
        };
        let Some(paired) = pairs::join_squares(text, &self.tokens, fault.token) else { return Err(fault) };
        let unpaired = std::mem::replace(&mut self.tokens, paired);
        if let Ok(built) = self.build(self.tokens.len()) {
            return Ok(built);
        }
        self.tokens = unpaired;
        Err(fault)
    }

    /// Reads the first `length` tokens.
    fn build(&self, length: usize) -> Result<Built, Break> {
        build::build(&Outline::new(&self.tokens[..length], self.has_position)?, &self.starts)
    }

    /// The game as far as token `end`, or a little earlier if it can't end there, with the rest in a comment.
    fn salvage(mut self, mut end: usize, header: Header) -> Option<Reading> {
        /// Each try reads the game again, and one is nearly always enough.
        const MOST_TRIES: usize = 4;
        for _ in 0..MOST_TRIES {
            let mut built = match self.build(end) {
                Ok(built) => built,
                Err(fault) => {
                    end = fault.token;
                    continue;
                }
            };
            let tip = built.tree.tip();
            built.tree.notes_mut(tip).append(notes_of(&joined(&self.tokens[end..])));
            self.warnings.append(&mut built.warnings);
            let (mut game, _) = header.into_game(built.tree, self.heading.result).ok()?;
            comment::take_commands(&mut game.tree);
            let is_worth_it = tip != Tree::ROOT && check_size(&game, &[], 1).is_ok();
            // It is not the game that any id in the text names.
            return is_worth_it.then(|| self.finish(game, None, None));
        }
        None
    }

    /// Gives the game its players' names and its id.
    fn finish(mut self, mut game: Game, stated_id: Option<GameId>, former: Option<FormerReading>) -> Reading {
        for (side, name) in Side::BOTH.into_iter().zip(self.heading.players) {
            if let Some(name) = name {
                game.player_mut(side).name = name;
            }
        }
        game.id = match (stated_id, former) {
            (Some(id), _) => id,
            (None, Some(former)) => GameId(former.fingerprint),
            (None, None) => GameId(game.fingerprint()),
        };
        let former = former.filter(|former| former.fingerprint != game.fingerprint());
        self.warnings.sort_by_key(|warning| warning.line);
        Reading { game, warnings: self.warnings, former }
    }
}
