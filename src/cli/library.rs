//! `library`: imports into the library that the window shows, and searches it.

use super::input::{parse_encoding, read_position, rules_parser};
use super::output::{Failure, Outcome, Output, printable, warn};
use crate::disk::Home;
use crate::format::{Encoding, read_setup};
use crate::game;
use crate::rules::{InvalidPosition, Rules, Side};
use crate::store::Watch;
use crate::store::club::Club;
use crate::store::library::{self, Demand, Pattern, Query, SharedLibrary, Source};
use crate::words::Say;
use serde_json::json;
use std::path::PathBuf;

/// What is done with the library.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Add the games of .pdn and .ron files
    Import(Import),
    /// List the games that fit all that is asked for
    Search(Search),
}

/// The arguments of `library import`.
#[derive(clap::Args)]
pub struct Import {
    /// The files' encoding, such as utf-8, windows-1251, koi8-r or cp866 [default: found from each file]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// The arguments of `library search`.
#[derive(clap::Args)]
pub struct Search {
    /// A whole name, or else words of one
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The side that the player had
    #[arg(long = "as", value_name = "SIDE", requires = "player", ignore_case = true, value_parser = ["white", "black"])]
    side: Option<String>,
    /// Each word must be in some tag or comment
    #[arg(long, value_name = "WORDS")]
    text: Option<String>,
    /// A position of the main line
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
    /// Pieces that must all stand in one position of the main line
    #[arg(long, value_name = "FEN")]
    fragment: Option<String>,
    /// Look for the position and the fragment with colours swapped too
    #[arg(long)]
    either_colour: bool,
    /// Look for them in variations too
    #[arg(long)]
    variations: bool,
    /// List only games of this kind, and read the FENs as its positions [default: any kind, and Russian FENs]
    #[arg(long, value_name = "R", ignore_case = true, value_parser = rules_parser())]
    rules: Option<Rules>,
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Import(command) => command.run(output),
            Self::Search(command) => command.run(output),
        }
    }
}

impl Import {
    fn run(self, output: &mut Output) -> Outcome {
        let source = |path| match self.encoding {
            Some(encoding) => Source::Encoded(path, encoding),
            None => Source::File(path),
        };
        let sources = self.files.into_iter().map(source).collect();
        let report = library::import(&SharedLibrary::new(Home::find()), sources, &Watch::default());
        for warning in &report.warnings {
            warn(&warning.say(&output.words));
        }
        for failure in &report.failures {
            output.go_on_after(Err(output.failure(failure)))?;
        }
        let record =
            json!({ "imported": report.added, "duplicates": report.duplicates, "failed": report.failures.len() });
        output.result(&record, || report.say(&output.words))
    }
}

impl Search {
    fn run(self, output: &mut Output) -> Outcome {
        let rules = self.rules.unwrap_or_default();
        let position = self.position.map(|fen| read_position(&fen, rules, &output.words)).transpose();
        let query = Query {
            player: self.player.unwrap_or_default(),
            side: self.side.map(|side| if side.eq_ignore_ascii_case("white") { Side::White } else { Side::Black }),
            text: self.text.unwrap_or_default(),
            position: position.map_err(Failure::Bad)?,
            pattern: self.fragment.map(|fen| read_fragment(&fen, rules, output)).transpose()?,
            game: self.rules.map(Rules::game),
            either_colour: self.either_colour,
            in_variations: self.variations,
            ..Query::default()
        };
        let home = Home::find();
        let club = Club::read(&home, &mut output.warner());
        let found = SharedLibrary::new(home).read(&mut output.warner()).search(&query, &club);
        for entry in found.rows.iter() {
            let id = entry.id.to_string();
            let [white, black] = Side::BOTH.map(|side| entry.seat(side).name.text);
            let [first, second] = entry.rules().sides().map(|side| entry.seat(side).name.text);
            let result = game::Outcome::score(entry.outcome, entry.rules());
            let plies = entry.plies();
            output.result(
                &json!({ "id": id, "white": white, "black": black, "result": result, "plies": plies, "rules": entry.rules().name() }),
                || printable(&format!("{id}  {first} – {second}, {plies} plies, {result}")),
            )?;
        }
        Ok(())
    }
}

fn read_fragment(fen: &str, rules: Rules, output: &Output) -> Result<Pattern, Failure> {
    let setup = read_setup(fen, rules).map_err(|error| output.failure_in(rules, &error))?;
    let pattern = Pattern::of_pieces(rules, setup.pieces());
    for (square, piece) in setup.pieces() {
        if !rules.uses_square(piece.side, square) {
            return Err(output.failure_in(rules, &InvalidPosition::UnusedSquare(square, piece.side)));
        }
        if !pattern.allows(square, Demand::Piece(piece)) {
            return Err(output.failure_in(rules, &InvalidPosition::ForeignKind(square)));
        }
    }
    Ok(pattern)
}
