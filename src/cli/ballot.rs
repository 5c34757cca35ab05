//! `ballot`: draws a start from the official tables.

use super::output::{Failure, Outcome, Output, board_text, printable};
use crate::club::ballots::{Ballot, TABLES};
use crate::format::write_fen;
use crate::rules::Rules;
use serde_json::json;

/// The arguments of `ballot`.
#[derive(clap::Args)]
pub struct Draw {
    /// [default: idf, or the table that has NUMBER]
    #[arg(long, value_name = "T", value_parser = TABLES)]
    table: Option<String>,
    /// The same seed draws the same ballot
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give this ballot, such as XX-18, and draw none
    number: Option<String>,
}

impl Draw {
    pub fn run(self, output: &mut Output) -> Outcome {
        let tables = self.table.as_deref().map_or(TABLES.to_vec(), |table| vec![table]);
        let ballot = match &self.number {
            Some(number) => tables.iter().find_map(|table| Ballot::find(table, number)),
            None => Ballot::draw(tables[0], &mut self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)),
        };
        let Some(ballot) = ballot else {
            let number = self.number.unwrap_or_default();
            return Err(Failure::Bad(printable(&format!("There is no ballot {number} in {}.", tables.join(" or ")))));
        };
        let Ballot { table, number, description, .. } = ballot;
        let position = ballot.position(Rules::Russian);
        let fen = write_fen(&position);
        output.result(&json!({ "table": table, "number": number, "fen": fen, "description": description }), || {
            format!("{table} {number}: {description}\n{}\n{fen}", board_text(&position))
        })
    }
}
