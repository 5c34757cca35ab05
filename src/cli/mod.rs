//! The command line: a file for each command.

mod analyse;
mod backup;
mod ballot;
mod bench;
mod check;
mod contest;
mod convert;
mod diagram;
mod hub;
mod input;
mod library;
mod moves;
mod output;
mod perft;
mod puzzles;
mod review;
mod solve;
mod standing;
mod tables;

use clap::{Parser, Subcommand};
use output::{Failure, Output, is_unprintable, note};
use std::process::ExitCode;

/// Russian draughts, Sukkah and their family on the command line.
#[derive(Parser)]
#[command(name = "shashki-cli", version)]
struct Arguments {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

/// The commands. Each variant's doc comment is its line in `--help`.
#[derive(Subcommand)]
enum Command {
    /// List the legal moves of a position
    Moves(moves::Moves),
    /// Count the move sequences of a given length
    Perft(perft::Perft),
    /// Search a position for its best move
    Analyse(analyse::Analyse),
    /// Check a composition for its win and for second solutions
    Solve(solve::Solve),
    /// Replay every game of .ron and .pdn files
    Check(check::Check),
    /// Convert between .ron and .pdn, or print as .pdf or .html
    Convert(convert::Convert),
    /// Judge every move of every game in a file
    Review(review::Review),
    /// Draw a position as .svg or .png
    Diagram(diagram::Draw),
    /// Build, probe or verify the endgame tables
    #[command(subcommand)]
    Tables(tables::Command),
    /// List the puzzles
    Puzzles(puzzles::Puzzles),
    /// Draw a ballot from the official tables
    Ballot(ballot::Draw),
    /// Import into the library, or search it
    #[command(subcommand)]
    Library(library::Command),
    /// Write everything that is stored as one file
    Backup(backup::Backup),
    /// Merge a backup into what is stored
    Restore(backup::Restore),
    /// Play two engines against each other
    Match(Box<contest::Match>),
    /// Search fixed positions to a fixed depth, and print the node count and speed
    Bench(bench::Bench),
    /// Speak the Hub engine protocol on standard input and output
    Hub(hub::Hub),
}

/// Runs the command line. The exit code is 0 for success, 1 after a bad input, and 2 for wrong usage.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return wrong_usage(&error),
    };
    let mut output = Output::new(arguments.json);
    let outcome = match arguments.command {
        Command::Moves(command) => command.run(&mut output),
        Command::Perft(command) => command.run(&mut output),
        Command::Analyse(command) => command.run(&mut output),
        Command::Solve(command) => command.run(&mut output),
        Command::Check(command) => command.run(&mut output),
        Command::Convert(command) => command.run(&mut output),
        Command::Review(command) => command.run(&mut output),
        Command::Diagram(command) => command.run(&mut output),
        Command::Tables(command) => command.run(&mut output),
        Command::Puzzles(command) => command.run(&mut output),
        Command::Ballot(command) => command.run(&mut output),
        Command::Library(command) => command.run(&mut output),
        Command::Backup(command) => command.run(&mut output),
        Command::Restore(command) => command.run(&mut output),
        Command::Match(command) => command.run(&mut output),
        Command::Bench(command) => command.run(&mut output),
        Command::Hub(command) => command.run(),
    };
    if let Err(Failure::Usage(message)) = &outcome {
        note(&format!("error: {message}"));
        return ExitCode::from(2);
    }
    // A closed pipe is the only failure left after this, and it is no one's fault.
    let _: Result<(), Failure> = output.go_on_after(outcome);
    ExitCode::from(u8::from(output.saw_bad_input()))
}

/// Prints clap's message, made safe for a terminal: it may quote an argument, and that may be any file's name.
fn wrong_usage(error: &clap::Error) -> ExitCode {
    let is_plain = std::env::args_os().all(|argument| !argument.to_string_lossy().contains(is_unprintable));
    if is_plain || !error.use_stderr() {
        error.exit();
    }
    for line in error.to_string().lines() {
        note(line);
    }
    ExitCode::from(2)
}
