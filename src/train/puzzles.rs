//! Files of puzzles. `verify` removes those that do not hold, and `rate` finds their difficulty and themes again.

use super::judge::{self, CONFIRMING_HASH_MB, CONFIRMING_NODES};
use super::{Outcome, large_tables};
use crate::coach::puzzle::Puzzle;
use crate::disk;
use crate::engine::Engine;
use crate::format::LARGEST_FILE;
use rayon::prelude::*;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

/// The file is written, and the progress told, after each batch of this many puzzles.
const CHECKED_AT_A_TIME: usize = 64;

/// The arguments of `verify`.
#[derive(clap::Args)]
pub struct Verify {
    /// For each choice of the solver's
    #[arg(long, default_value_t = CONFIRMING_NODES)]
    nodes: u64,
    /// Leave out this many puzzles at the start of the file, which are known to hold
    #[arg(long, default_value_t = 0)]
    skip: usize,
    file: PathBuf,
}

/// The arguments of `rate`.
#[derive(clap::Args)]
pub struct Rate {
    file: PathBuf,
}

/// The puzzles in `file`. A line that is none is an error, since writing the file again would lose it.
pub fn read(file: &Path) -> Outcome<Vec<Puzzle>> {
    let text = String::from_utf8(disk::read(file, LARGEST_FILE)?)?;
    let mut puzzles = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let Some(puzzle) = Puzzle::read(line) else {
            return Err(format!("{}: line {number} is not a puzzle", file.display()).into());
        };
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

/// Replaces `file` with one line for each puzzle.
pub fn write(file: &Path, puzzles: &[Puzzle]) -> Outcome {
    let text: String = puzzles.iter().map(|puzzle| puzzle.write() + "\n").collect();
    disk::write(file, text.as_bytes())?;
    Ok(())
}

impl Verify {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let mut puzzles = read(&self.file)?;
        let mut tables = HashMap::new();
        for puzzle in puzzles.iter().skip(self.skip) {
            if let Entry::Vacant(entry) = tables.entry(puzzle.start.rules()) {
                entry.insert(large_tables(puzzle.start.rules())?);
            }
        }
        let holds = |engine: &mut Engine, puzzle: &Puzzle| {
            engine.set_tables(tables.get(&puzzle.start.rules()).cloned());
            judge::holds(engine, puzzle, self.nodes)
        };
        let mut checked = self.skip;
        while checked < puzzles.len() {
            let batch = &puzzles[checked..puzzles.len().min(checked + CHECKED_AT_A_TIME)];
            let verdicts: Vec<bool> = batch.par_iter().map_init(|| Engine::new(CONFIRMING_HASH_MB), holds).collect();
            for is_sound in verdicts {
                if is_sound {
                    checked += 1;
                } else {
                    println!("removed: {}", puzzles.remove(checked).write());
                }
            }
            write(&self.file, &puzzles)?;
            println!("the first {checked} of {} hold", puzzles.len());
        }
        Ok(())
    }
}

impl Rate {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let rated = |puzzle: &Puzzle| Puzzle {
            difficulty: judge::difficulty(puzzle),
            ..Puzzle::new(puzzle.start, puzzle.solution.clone(), puzzle.goal())
        };
        let puzzles: Vec<_> = read(&self.file)?.par_iter().map(rated).collect();
        write(&self.file, &puzzles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::puzzles;

    #[test]
    fn a_missing_file_or_a_bad_line_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("puzzles.tsv");
        assert!(read(&file).is_err());
        write(&file, &puzzles()[..2]).unwrap();
        assert_eq!(read(&file).unwrap(), puzzles()[..2]);
        std::fs::write(&file, puzzles()[0].write() + "\nrubbish\n").unwrap();
        assert!(read(&file).unwrap_err().to_string().ends_with("line 2 is not a puzzle"));
    }
}
