//! Makes the weights, the book and the puzzles. It is not part of what users install.

mod book;
mod collection;
mod judge;
mod learner;
mod mining;
mod puzzles;
mod sample;
mod scouting;
mod self_play;
mod shots;
mod starts;
mod tuner;
mod weights;

use crate::disk::Home;
use crate::engine::tables::Tables;
use crate::engine::{Engine, Stop};
use crate::rules::Rules;
use clap::Parser;
use std::process::ExitCode;

/// What a command comes to. Its error is only ever printed.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Makes Shashki's weights, opening books and puzzles.
#[derive(Parser)]
#[command(name = "shashki-train")]
enum Command {
    /// Learn an evaluation from self-play, in rounds; run it again to go on
    Weights(weights::Weights),
    /// Tune the search's parameters by self-play (SPSA); run it again to go on
    Tune(tuner::Tune),
    /// Make the small book of main lines
    MainLines(book::MainLines),
    /// Grow the large book of Russian draughts; run it again to go on
    Book(book::Book),
    /// Mine puzzles from human-like games; run it again to go on
    Puzzles(mining::Mine),
    /// Check puzzles by deep search, and remove those that do not hold
    Verify(puzzles::Verify),
    /// Find the difficulty and themes of puzzles again, after a change to the levels or the coach
    Rate(puzzles::Rate),
}

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Weights(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::MainLines(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Rate(command) => command.run(),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Reads the argument of `--rules`.
fn parse_rules(name: &str) -> Result<Rules, String> {
    Rules::from_name(name).ok_or_else(|| "no such rule set".to_owned())
}

/// The large tables from the user's folder. They are built first if they are not there.
fn large_tables(rules: Rules) -> Outcome<Tables> {
    let folder = Home::find().tables();
    let pieces = Tables::large(rules);
    let tables = Tables::load_or_build(&folder, (rules, pieces), &Stop::default(), &mut drop, &mut drop);
    Ok(tables.ok_or("the tables were not built")?)
}

/// An engine that probes `tables`, with a hash table of that many megabytes.
fn engine_with(tables: &Tables, hash_mb: usize) -> Engine {
    let mut engine = Engine::new(hash_mb);
    engine.set_tables(Some(tables.clone()));
    engine
}
