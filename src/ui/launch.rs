//! Reads the command line, and opens the real window.

use super::{TITLE, desktop, failure, logging, opening};
use crate::app::Workspace;
use crate::disk::Home;
use clap::Parser;
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

/// Play and study Russian draughts, Sukkah and four more kinds of draughts.
#[derive(Parser)]
#[command(name = "shashki", version)]
struct Arguments {
    /// A .ron or .pdn file to open. Several are imported into the library
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Arguments {
    fn read(words: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        // macOS may add a process serial number, at the first start after a download.
        Self::try_parse_from(words.filter(|word| !word.as_encoded_bytes().starts_with(b"-psn_")))
    }
}

pub fn main() -> ExitCode {
    let arguments = Arguments::read(std::env::args_os()).unwrap_or_else(|error| failure::refuse_arguments(&error));
    let home = Home::find();
    let log = logging::start(&home);
    let mut state = Workspace::new(home, fastrand::u64(..));
    let language = state.services.words.language();
    if let Some(action) = opening(arguments.files) {
        state.apply(action);
    }
    let options = desktop::options(&state.services.settings);
    let mut opened = false;
    let creator = desktop::creator(state, &mut opened);
    // The windowing libraries panic when a system library is missing.
    let cause = match catch_unwind(AssertUnwindSafe(|| eframe::run_native(TITLE, options, creator))) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(_) => logging::last_panic(),
    };
    if opened {
        return failure::report(language, "failure-running", &cause, &log);
    }
    desktop::try_another_way(&cause).unwrap_or_else(|| failure::report(language, "failure-starting", &cause, &log))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_taken_and_a_process_serial_number_is_not() {
        let words = ["shashki", "-psn_0_1234", "a.pdn", "b.ron"].map(OsString::from);
        assert_eq!(Arguments::read(words.into_iter()).unwrap().files, ["a.pdn", "b.ron"].map(PathBuf::from));
    }
}
