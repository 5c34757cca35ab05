//! `convert`: between RON and PDN, and into pages to print.

use super::input::{FileArguments, tell_warnings};
use super::output::{Failure, Outcome, Output, printable};
use crate::game::Game;
use crate::print::{self, MOST_PRINTED, Medium, Printout};
use crate::store::files::Unread;
use crate::store::{Destination, StoreError, Watch};
use crate::words::{Language, Words};
use serde_json::json;
use std::path::PathBuf;

/// The arguments of `convert`.
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    of: FileArguments,
    /// Only this game, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Write PDN captures with x, for readers that don't know the colon
    #[arg(long)]
    with_x: bool,
    /// Overwrite OUT even if it holds more games, or something that can't be read
    #[arg(long)]
    force: bool,
    /// The language of the words on printed pages
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = Language::ALL.map(Language::code))]
    language: String,
    #[arg(value_name = "IN")]
    from: PathBuf,
    #[arg(value_name = "OUT")]
    to: PathBuf,
}

impl Convert {
    pub fn run(self, output: &mut Output) -> Outcome {
        if Medium::of_path(&self.to).is_ok() {
            return self.print(output);
        }
        let Ok(to) = Destination::named(&self.to, self.with_x) else {
            return Err(output.failure(&StoreError::WrongExtension(self.to, ".ron, .pdn, .pdf, .html")));
        };
        let pieces = self.each_game(output, usize::MAX, |game| to.piece(game))?;
        if pieces.is_empty() {
            return Ok(());
        }
        if !self.force {
            to.check_replaceable(pieces.len(), &Watch::default()).map_err(|error| output.failure(&error))?;
        }
        let written = to.write(&pieces, &Watch::default()).map_err(|error| output.failure(&error))?;
        tell(&written, pieces.len(), output)
    }

    fn print(self, output: &mut Output) -> Outcome {
        let words = Words::new(Language::from_code(&self.language).unwrap_or_default());
        let games = self.each_game(output, MOST_PRINTED, |game| Ok(print::annotated(game, &words)))?;
        if games.is_empty() {
            return Ok(());
        }
        let count = games.len();
        let printout = Printout::for_file(&self.to, games.into_iter().flatten().collect());
        printout.save(&self.to).map_err(|error| output.failure(&error))?;
        tell(&[self.to], count, output)
    }

    /// What `convert` makes of each game that is wanted. One that can't be read or converted is reported in its place.
    fn each_game<T>(
        &self,
        output: &mut Output,
        most: usize,
        convert: impl Fn(&Game) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, Failure> {
        let file = self.of.open(&self.from).map_err(|error| output.failure(&error))?;
        let mut pieces = Vec::new();
        for (read, number) in file.readings(self.of.rules(), None, Watch::default()).zip(1..) {
            let is_wanted = self.game.is_none_or(|wanted| wanted as usize == number);
            let piece = match read {
                Err(Unread { error: error @ StoreError::File(..), .. }) => Err(error),
                _ if !is_wanted => continue,
                Err(unread) => Err(unread.error),
                Ok(reading) => {
                    tell_warnings(&self.from, number, &reading, output);
                    convert(&reading.game)
                }
            };
            match piece {
                Ok(piece) => pieces.push(piece),
                Err(error) => output.go_on_after(Err(output.failure(&error)))?,
            }
            if pieces.len() > most {
                return Err(Failure::Bad(format!(
                    "{} has more than {most} games, too many to print.",
                    self.from.display()
                )));
            }
        }
        if pieces.is_empty() && !output.saw_bad_input() {
            return Err(Failure::Bad(format!("{} has no game {}.", self.from.display(), self.game.unwrap_or(1))));
        }
        Ok(pieces)
    }
}

fn tell(written: &[PathBuf], count: usize, output: &Output) -> Outcome {
    let files: Vec<_> = written.iter().map(|path| path.to_string_lossy()).collect();
    output.result(&json!({ "file": files[0], "games": count, "files": files }), || {
        let noun = if count == 1 { "game" } else { "games" };
        printable(&format!("Wrote {count} {noun} to {}", files.join(", ")))
    })
}
