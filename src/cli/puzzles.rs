//! `puzzles`: lists the puzzles that ship.

use super::input::rules_parser;
use super::output::{Outcome, Output};
use crate::coach::puzzle::{Theme, puzzles};
use crate::format::write_fen;
use crate::rules::{Move, Rules};
use serde_json::json;

/// The arguments of `puzzles`.
#[derive(clap::Args)]
pub struct Puzzles {
    /// The rule set. Tournament rules share the puzzles of Russian draughts
    #[arg(long, value_name = "R", default_value = "russian", ignore_case = true, value_parser = rules_parser())]
    rules: Rules,
}

impl Puzzles {
    pub fn run(self, output: &mut Output) -> Outcome {
        for puzzle in puzzles().iter().filter(|puzzle| puzzle.start.rules() == self.rules.same_moves()) {
            let id = &puzzle.id;
            let fen = write_fen(&puzzle.start);
            let difficulty = puzzle.difficulty;
            let solution: Vec<_> = puzzle.solution.iter().map(Move::to_string).collect();
            let themes: Vec<_> = puzzle.themes.iter().copied().map(Theme::name).collect();
            let record = json!({
                "id": id,
                "rules": puzzle.start.rules().name(),
                "fen": fen,
                "solution": solution,
                "themes": themes,
                "difficulty": difficulty,
            });
            output.result(&record, || {
                format!("{id}  level {difficulty}  {}\n  {fen}\n  {}", themes.join(", "), solution.join(" "))
            })?;
        }
        Ok(())
    }
}
