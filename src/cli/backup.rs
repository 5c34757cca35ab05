//! `backup` and `restore`: moving everything to another computer.

use super::output::{Outcome, Output, printable};
use crate::disk::Home;
use crate::store::Watch;
use crate::store::backup::{Restored, back_up, restore};
use crate::store::library::SharedLibrary;
use serde_json::json;
use std::path::PathBuf;

/// The arguments of `backup`.
#[derive(clap::Args)]
pub struct Backup {
    /// It is written as a ZIP file, whatever its name
    file: PathBuf,
}

/// The arguments of `restore`.
#[derive(clap::Args)]
pub struct Restore {
    file: PathBuf,
}

impl Backup {
    pub fn run(self, output: &mut Output) -> Outcome {
        let library = SharedLibrary::new(Home::find());
        drop(library.read(&mut output.warner()));
        let games = back_up(&library, &self.file, &Watch::default()).map_err(|error| output.failure(&error))?;
        output.result(&json!({ "games": games }), || {
            printable(&format!("Wrote {}. Games: {games}.", self.file.display()))
        })
    }
}

impl Restore {
    pub fn run(self, output: &mut Output) -> Outcome {
        let restored = restore(&SharedLibrary::new(Home::find()), &self.file, &Watch::default());
        let Restored { games, added, .. } = restored.map_err(|error| output.failure(&error))?;
        output.result(&json!({ "games": games, "added": added }), || {
            format!("Restored. Games in the backup: {games}; new here: {added}.")
        })
    }
}
