//! `tables`: builds, probes and verifies the endgame tables.

use super::input::{Positions, RulesArgument};
use super::output::{Failure, Outcome, Output, board_text, printable, progress_bar};
use crate::disk::Home;
use crate::engine::Stop;
use crate::engine::tables::{TableError, Tables, Value, Verdict};
use crate::format::write_fen;
use crate::rules::{Position, Rules};
use serde_json::json;

/// The commands under `tables`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Build the tables for up to PIECES pieces: at most 6 in Russian draughts, 4 in Sukkah and International, else 5
    Build {
        #[command(flatten)]
        of: RulesArgument,
        #[arg(value_parser = clap::value_parser!(u32).range(2..=6))]
        pieces: u32,
    },
    /// Look a position up; the small tables are built if they are missing
    Probe(Positions),
    /// Check every value of the largest tables against its successors
    Verify(RulesArgument),
}

/// The largest tables on disk, built again if they are damaged.
pub fn already_built(rules: Rules, warn: &mut dyn FnMut(TableError)) -> Option<Tables> {
    let largest = Tables::largest_on_disk(&Home::find().tables(), rules)?;
    obtain(rules, largest, warn).ok()
}

/// The largest tables on disk. The small ones are built if those are not there.
pub fn at_least_small(rules: Rules, output: &Output) -> Result<Tables, Failure> {
    match already_built(rules, &mut output.warner()) {
        Some(tables) if tables.pieces() >= Tables::small(rules) => Ok(tables),
        _ => obtain(rules, Tables::small(rules), &mut output.warner()),
    }
}

/// Loads the tables, or builds them if they are missing or damaged.
pub fn obtain(rules: Rules, pieces: u32, problem: &mut dyn FnMut(TableError)) -> Result<Tables, Failure> {
    if pieces > Tables::largest(rules) {
        return Err(Failure::Bad(format!(
            "The tables of {rules} go up to {} pieces, not {pieces}.",
            Tables::largest(rules)
        )));
    }
    /// The bar has this many steps, so that it moves even in a build of many minutes.
    const STEPS: u64 = 1000;
    let bar = progress_bar(STEPS);
    let progress = &mut |done: f32| bar.set_position((done * STEPS as f32) as u64);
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
            Self::Verify(RulesArgument { rules }) => verify(rules, output),
        }
    }
}

fn verify(rules: Rules, output: &Output) -> Outcome {
    let pieces = Tables::largest_on_disk(&Home::find().tables(), rules).unwrap_or(Tables::small(rules));
    let tables = obtain(rules, pieces, &mut output.warner())?;
    let count = tables.verify().map_err(|at| Failure::Bad(format!("The value of {} is wrong.", write_fen(&at))))?;
    let record = json!({ "rules": rules.name(), "pieces": tables.pieces(), "positions": count });
    output.result(&record, || {
        format!("All {count} positions of up to {} pieces agree with their successors", tables.pieces())
    })
}

/// Builds the tables. For this command alone, it is a failure if they can't be saved.
fn build(rules: Rules, pieces: u32, output: &Output) -> Outcome {
    let mut unsaved = None;
    let tables = obtain(rules, pieces, &mut |problem| match problem {
        TableError::Disk(error) if error.writing => unsaved = Some(error),
        damaged => output.warner()(damaged),
    })?;
    if let Some(error) = unsaved {
        return Err(output.failure(&error));
    }
    if tables.pieces() < pieces {
        return Err(Failure::Bad("The tables were changed while they were being built. Build them again.".into()));
    }
    output.result(&json!({ "rules": rules.name(), "pieces": pieces, "bytes": tables.bytes() }), || {
        let megabytes = tables.bytes() as f64 / 1e6;
        let folder = Home::find().tables();
        printable(&format!("The tables for up to {pieces} pieces ({megabytes:.1} MB) are in {}", folder.display()))
    })
}

/// Looks one position up. It loads no larger tables than the positions so far have needed.
fn probe(position: &Position, tables: &mut Option<Tables>, output: &Output) -> Outcome {
    let rules = position.rules();
    let pieces = position.pieces().count() as u32;
    if tables.as_ref().is_none_or(|tables| tables.pieces() < pieces) {
        let built = Tables::on_disk(&Home::find().tables(), rules).into_iter().rfind(|&size| size >= pieces);
        if built.is_none() && (Tables::large(rules)..=Tables::largest(rules)).contains(&pieces) {
            let advice = format!("run `shashki-cli tables build --rules {rules} {pieces}`");
            return Err(Failure::Bad(format!("The tables for {pieces} pieces are not built yet: {advice}.")));
        }
        let size = built.unwrap_or(pieces.max(Tables::small(rules)));
        *tables = Some(obtain(rules, size, &mut output.warner())?);
    }
    let Some(tables) = tables else { return Err(Failure::Closed) };
    let Some(verdict) = tables.verdict(position) else {
        return Err(Failure::Bad(format!("The tables for {pieces} pieces can’t be read.")));
    };
    let name = match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    };
    let plies = tables.probe(position).and_then(Value::plies);
    output.result(&json!({ "fen": write_fen(position), "value": name, "plies": plies }), || {
        let distance = plies.map(|plies| format!(" in {plies} plies")).unwrap_or_default();
        format!("{}\nA {name}{distance} for the side to move", board_text(position))
    })
}
