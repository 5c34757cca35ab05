//! Files of puzzles. `verify` checks those that ship, and `rate` finds their difficulty and themes again.

use super::judge::{self, CONFIRMING_HASH_MB, CONFIRMING_NODES};
use super::{Outcome, engine_with, large_tables, parse_rules};
use crate::coach::puzzle::{Puzzle, puzzles};
use crate::engine::Engine;
use crate::rules::Rules;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

/// The arguments of `verify`.
#[derive(clap::Args)]
pub struct Verify {
    /// Only the puzzles of these rules
    #[arg(long, value_parser = parse_rules)]
    rules: Option<Rules>,
    /// For each choice of the solver's
    #[arg(long, default_value_t = CONFIRMING_NODES)]
    nodes: u64,
}

/// The arguments of `rate`.
#[derive(clap::Args)]
pub struct Rate {
    file: PathBuf,
}

/// The puzzles in `file`, without the lines that are not puzzles. There are none if it can't be read.
pub fn read(file: &Path) -> Vec<Puzzle> {
    let text = std::fs::read_to_string(file).unwrap_or_default();
    text.lines().filter_map(Puzzle::read).collect()
}

/// Replaces `file` with one line for each puzzle.
pub fn write(file: &Path, puzzles: &[Puzzle]) -> Outcome {
    let text: String = puzzles.iter().map(|puzzle| puzzle.write() + "\n").collect();
    crate::disk::write(file, text.as_bytes())?;
    Ok(())
}

impl Verify {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let is_wanted = |rules: Rules| self.rules.is_none_or(|only| only.same_moves() == rules);
        let mut failed = Vec::new();
        for &rules in Rules::ALL {
            if rules.same_moves() == rules && is_wanted(rules) {
                failed.extend(self.failures(rules)?);
            }
        }
        let count = puzzles().iter().filter(|puzzle| is_wanted(puzzle.start.rules())).count();
        println!("{} of {count} puzzles hold", count - failed.len());
        if failed.is_empty() { Ok(()) } else { Err(format!("these don't: {}", failed.join(" ")).into()) }
    }

    /// The ids of the puzzles of `rules` that do not hold.
    fn failures(&self, rules: Rules) -> Outcome<Vec<String>> {
        let tables = large_tables(rules)?;
        let id_if_it_fails = |engine: &mut Engine, puzzle: &Puzzle| {
            if judge::holds(engine, puzzle, self.nodes) { None } else { Some(puzzle.id.clone()) }
        };
        let own = puzzles().par_iter().filter(|puzzle| puzzle.start.rules() == rules);
        Ok(own.map_init(|| engine_with(&tables, CONFIRMING_HASH_MB), id_if_it_fails).flatten().collect())
    }
}

impl Rate {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let rated = |puzzle: &Puzzle| Puzzle {
            difficulty: judge::difficulty(puzzle),
            ..Puzzle::new(puzzle.start, puzzle.solution.clone(), puzzle.goal())
        };
        let puzzles: Vec<_> = read(&self.file).par_iter().map(rated).collect();
        write(&self.file, &puzzles)
    }
}
