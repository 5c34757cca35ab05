//! `convert`: between RON and PDN.

use super::input::{FileArguments, tell_warnings};
use super::output::{Failure, Outcome, Output, printable};
use crate::store::files::{GameFile, Unread};
use crate::store::{Destination, StoreError, Watch};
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
    #[arg(value_name = "IN")]
    from: PathBuf,
    #[arg(value_name = "OUT")]
    to: PathBuf,
}

impl Convert {
    pub fn run(self, output: &mut Output) -> Outcome {
        let to = Destination::named(&self.to, self.with_x).map_err(|error| output.failure(&error))?;
        let file = self.of.open(&self.from).map_err(|error| output.failure(&error))?;
        let pieces = self.convert(&file, &to, output)?;
        if pieces.is_empty() {
            if output.saw_bad_input() {
                return Ok(());
            }
            return Err(Failure::Bad(format!("{} has no game {}.", self.from.display(), self.game.unwrap_or(1))));
        }
        let count = pieces.len();
        if !self.force {
            to.check_replaceable(count, &Watch::default()).map_err(|error| output.failure(&error))?;
        }
        let written = to.write(&pieces, &Watch::default()).map_err(|error| output.failure(&error))?;
        let files: Vec<_> = written.iter().map(|path| path.to_string_lossy()).collect();
        output.result(&json!({ "file": files[0], "games": count, "files": files }), || {
            let noun = if count == 1 { "game" } else { "games" };
            printable(&format!("Wrote {count} {noun} to {}", files.join(", ")))
        })
    }

    /// The text of each game that is wanted. One that can't be read or written is reported in its place.
    fn convert(&self, file: &GameFile, to: &Destination, output: &mut Output) -> Result<Vec<String>, Failure> {
        let mut pieces = Vec::new();
        for (read, number) in file.readings(self.of.rules, None, Watch::default()).zip(1..) {
            let is_wanted = self.game.is_none_or(|wanted| wanted as usize == number);
            let piece = match read {
                Err(Unread { error: error @ StoreError::File(..), .. }) => Err(error),
                _ if !is_wanted => continue,
                Err(unread) => Err(unread.error),
                Ok(reading) => {
                    tell_warnings(&self.from, number, &reading, output);
                    to.piece(&reading.game)
                }
            };
            match piece {
                Ok(piece) => pieces.push(piece),
                Err(error) => output.go_on_after(Err(output.failure(&error)))?,
            }
        }
        Ok(pieces)
    }
}
