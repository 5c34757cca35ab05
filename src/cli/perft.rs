//! `perft`: counts the leaves of the move tree.

use super::input::{Positions, threads_parser};
use super::output::{Failure, Outcome, Output, note};
use crate::format::write_fen;
use crate::rules::{Position, perft};
use rayon::prelude::*;
use serde_json::json;
use std::time::Instant;

/// The plies whose moves are shared among the threads. They make enough tasks to keep every thread busy.
const SHARED_PLIES: u8 = 3;
/// A shallower count is over too soon for sharing it to pay.
const LEAST_SHARED_DEPTH: u8 = 6;
/// A shorter count is too short to give a speed.
const LEAST_TIMED_SECONDS: f64 = 0.05;

/// The arguments of `perft`.
#[derive(clap::Args)]
pub struct Perft {
    /// Threads to count on
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads_parser())]
    threads: usize,
    /// Plies to look ahead
    depth: u8,
    #[command(flatten)]
    positions: Positions,
}

impl Perft {
    pub fn run(self, output: &mut Output) -> Outcome {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| Failure::Bad(format!("Can’t start the threads: {error}.")))?;
        self.positions.each(output, |output, position| {
            let started = Instant::now();
            let leaves = pool.install(|| shared_out(&position, self.depth, SHARED_PLIES));
            let seconds = started.elapsed().as_secs_f64();
            let record = json!({ "fen": write_fen(&position), "depth": self.depth, "nodes": leaves });
            output.result(&record, || leaves.to_string())?;
            if seconds > LEAST_TIMED_SECONDS {
                note(&format!("{seconds:.2} s, {:.0} million leaves a second", leaves as f64 / seconds / 1e6));
            }
            Ok(())
        })
    }
}

/// Hands the first `splits` plies out to the threads.
fn shared_out(position: &Position, depth: u8, splits: u8) -> u64 {
    if splits == 0 || depth < LEAST_SHARED_DEPTH {
        return perft(position, depth);
    }
    position.legal_moves().par_iter().map(|mv| shared_out(&position.after(mv), depth - 1, splits - 1)).sum()
}
