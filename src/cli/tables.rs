//! `tables`: builds, probes and verifies the endgame tables.

use super::input::{Positions, RulesArgument};
use super::output::{Failure, Outcome, Output, board_text, printable, progress_bar};
use crate::disk::Home;
use crate::engine::Stop;
use crate::engine::tables::{TableError, Tables, Value};
use crate::format::write_fen;
use crate::rules::{Position, Rules};
use serde_json::json;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build the tables for up to PIECES pieces: at most 5 in Russian draughts and 4 in Sukkah
    Build {
        #[command(flatten)]
        of: RulesArgument,
        #[arg(value_parser = clap::value_parser!(u32).range(2..=5))]
        pieces: u32,
    },
    /// Look a position up; the small tables are built if they are missing
    Probe(Positions),
    /// Check every value of the largest tables against its successors
    Verify(RulesArgument),
}

/// The largest tables on disk, built again if they are damaged.
pub fn already_built(rules: Rules, warn: &mut dyn FnMut(TableError)) -> Option<Tables> {
    obtain(rules, *Tables::on_disk(&Home::find().tables(), rules).first()?, warn).ok()
}

/// Loads the tables, or builds them if they are missing or damaged.
pub fn obtain(rules: Rules, pieces: u32, problem: &mut dyn FnMut(TableError)) -> Result<Tables, Failure> {
    if pieces > Tables::large(rules) {
        return Err(Failure::Bad(format!(
            "The tables of {rules} go up to {} pieces, not {pieces}.",
            Tables::large(rules)
        )));
    }
    let bar = progress_bar(1000);
    let progress = &mut |done: f32| bar.set_position((done * 1000.0) as u64);
    let tables = Tables::load_or_build(&Home::find().tables(), (rules, pieces), &Stop::default(), progress, problem);
    bar.finish_and_clear();
    tables.ok_or(Failure::Closed)
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Build { of: RulesArgument { rules }, pieces } => build(rules, pieces, output),
            Self::Probe(positions) => {
                let mut tables = None;
                positions.each(output, |output, position| probe(&position, &mut tables, output))
            }
            Self::Verify(RulesArgument { rules }) => {
                let pieces = Tables::on_disk(&Home::find().tables(), rules).first().copied();
                let tables = obtain(rules, pieces.unwrap_or(Tables::small(rules)), &mut output.warner())?;
                let count =
                    tables.verify().map_err(|at| Failure::Bad(format!("The value of {} is wrong.", write_fen(&at))))?;
                let record = json!({ "rules": rules.name(), "pieces": tables.pieces(), "positions": count });
                output.result(&record, || {
                    format!("All {count} positions of up to {} pieces agree with their successors", tables.pieces())
                })
            }
        }
    }
}

fn build(rules: Rules, pieces: u32, output: &Output) -> Outcome {
    let mut unsaved = None;
    let tables = obtain(rules, pieces, &mut |problem| match problem {
        TableError::Disk(error) if error.writing => unsaved = Some(error),
        damaged => output.warner()(damaged),
    })?;
    unsaved.map_or(Ok(()), |error| Err(output.failure(&error)))?;
    output.result(&json!({ "rules": rules.name(), "pieces": pieces, "bytes": tables.bytes() }), || {
        let (megabytes, folder) = (tables.bytes() as f64 / 1e6, Home::find().tables());
        printable(&format!("The tables for up to {pieces} pieces ({megabytes:.1} MB) are in {}", folder.display()))
    })
}

/// Loads no larger tables than the positions so far have needed.
fn probe(position: &Position, tables: &mut Option<Tables>, output: &Output) -> Outcome {
    let (rules, pieces) = (position.rules(), position.pieces().count() as u32);
    if tables.as_ref().is_none_or(|tables| tables.pieces() < pieces) {
        let built = Tables::on_disk(&Home::find().tables(), rules).into_iter().rfind(|&size| size >= pieces);
        if built.is_none() && pieces == Tables::large(rules) {
            let advice = format!("run `shashki-cli tables build --rules {rules} {pieces}`");
            return Err(Failure::Bad(format!("The tables for {pieces} pieces are not built yet: {advice}.")));
        }
        *tables = Some(obtain(rules, built.unwrap_or(pieces.max(Tables::small(rules))), &mut output.warner())?);
    }
    let value = tables.as_ref().and_then(|tables| tables.probe(position)).ok_or(Failure::Closed)?;
    let name = match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
    };
    output.result(&json!({ "fen": write_fen(position), "value": name, "plies": value.plies() }), || {
        let distance = value.plies().map(|plies| format!(" in {plies} plies")).unwrap_or_default();
        format!("{}\nA {name}{distance} for the side to move", board_text(position))
    })
}
