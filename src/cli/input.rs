//! The arguments that several commands share.

use super::output::{Failure, Outcome, Output, warn};
use crate::arena::hub::lines;
use crate::format::{Encoding, Reading, read_fen};
use crate::game::Game;
use crate::rules::{Position, Rules};
use crate::store::files::GameFile;
use crate::store::{StoreError, Watch};
use crate::words::{SayIn, Words};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::Path;

/// Parses the name of a rule set.
pub fn rules_parser() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name()))
        .map(|name| Rules::from_name(&name).unwrap_or_default())
}

/// Parses a number of threads.
pub fn threads_parser() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=256).map(usize::from)
}

/// Parses the name of an encoding.
pub fn parse_encoding(name: &str) -> Result<Encoding, &'static str> {
    Encoding::from_label(name).ok_or("no encoding has that name")
}

/// The `--rules` option.
#[derive(Args)]
pub struct RulesArgument {
    /// The rule set
    #[arg(long, value_name = "R", default_value = "russian", ignore_case = true, value_parser = rules_parser())]
    pub rules: Rules,
}

/// The position, or the stream of positions, that a command works on.
#[derive(Args)]
pub struct Positions {
    #[command(flatten)]
    pub of: RulesArgument,
    /// A FEN, or - for one FEN a line from standard input [default: the start position]
    position: Option<String>,
}

impl Positions {
    /// Answers each position as it arrives. A bad one is reported in its place.
    pub fn each(&self, output: &mut Output, mut answer: impl FnMut(&Output, Position) -> Outcome) -> Outcome {
        let rules = self.of.rules;
        match self.position.as_deref() {
            None => answer(output, Position::start(rules)),
            Some("-") => {
                for (line, number) in lines(std::io::stdin().lock()).zip(1..) {
                    if line.is_empty() {
                        continue;
                    }
                    let outcome = match read_position(&line, rules, &output.words) {
                        Ok(position) => answer(output, position),
                        Err(cause) => Err(Failure::Bad(format!("line {number}: {cause}"))),
                    };
                    output.go_on_after(outcome)?;
                }
                Ok(())
            }
            Some(fen) => answer(output, read_position(fen, rules, &output.words).map_err(Failure::Bad)?),
        }
    }
}

/// Reads a FEN, or says what is wrong with it and whether it belongs on a larger board.
pub fn read_position(fen: &str, rules: Rules, words: &Words) -> Result<Position, String> {
    read_fen(fen, rules).map_err(|error| {
        let cause = error.say_in(rules, words);
        let fits = |other: &&Rules| other.board_size() > rules.board_size() && read_fen(fen, **other).is_ok();
        match Rules::ALL.iter().find(fits) {
            Some(other) => format!("{cause} (it can be read with --rules {other})"),
            None => cause,
        }
    })
}

/// How to read a file of games.
#[derive(Args)]
pub struct FileArguments {
    /// The rule set, for games that name none [default: russian, or english or international where that fits better]
    #[arg(long, value_name = "R", ignore_case = true, value_parser = rules_parser())]
    rules: Option<Rules>,
    /// The file's encoding, such as utf-8, windows-1251, koi8-r or cp866 [default: found from the file]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
}

impl FileArguments {
    /// Reads the file in the encoding that was asked for.
    pub fn open(&self, path: &Path) -> Result<GameFile, StoreError> {
        let mut file = GameFile::open_as(path, self.encoding, &Watch::default())?;
        file.keeps_rules = self.rules.is_some();
        Ok(file)
    }

    /// The rule set for games that name none.
    pub fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }
}

/// Answers each game of a file, with its number. A bad game, or a bad file, is reported in its place.
pub fn each_reading(
    path: &Path,
    how: &FileArguments,
    output: &mut Output,
    mut answer: impl FnMut(&Output, usize, Reading) -> Outcome,
) -> Outcome {
    let file = match how.open(path) {
        Ok(file) => file,
        Err(error) => return output.go_on_after(Err(output.failure(&error))),
    };
    for (read, number) in file.readings(how.rules(), None, Watch::default()).zip(1..) {
        let outcome = match read {
            Ok(reading) => answer(output, number, reading),
            Err(unread) => Err(output.failure(&unread.error)),
        };
        output.go_on_after(outcome)?;
    }
    Ok(())
}

/// As [`each_reading`], with the warnings on standard error.
pub fn each_game(
    path: &Path,
    how: &FileArguments,
    output: &mut Output,
    mut answer: impl FnMut(&Output, usize, Game) -> Outcome,
) -> Outcome {
    each_reading(path, how, output, |output, number, reading| {
        tell_warnings(path, number, &reading, output);
        answer(output, number, reading.game)
    })
}

/// Prints the warnings of game `number` on standard error.
pub fn tell_warnings(path: &Path, number: usize, reading: &Reading, output: &Output) {
    for warning in &reading.warnings {
        let text = warning.say_in(reading.game.rules(), &output.words);
        warn(&format!("{}: game {number}, {text}", path.display()));
    }
}
