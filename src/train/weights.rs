//! `weights`: rounds of self-play and learning. Each round's games and weights are files, so it can
//! be stopped and run again, and gives the same result on any number of threads.

use super::learner::Learner;
use super::sample::{self, Sample};
use super::{Outcome, parse_rules, self_play};
use crate::disk::Home;
use crate::engine::eval::network::Network;
use crate::engine::tables::Tables;
use crate::engine::{Engine, Level, Limits};
use crate::rules::Rules;
use fastrand::Rng;
use rayon::prelude::*;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

/// Knows nothing but how to count pieces, and so plays the first round.
const FIRST_TEACHER: u8 = 3;
/// Positions of the newest round that are kept out of its training, to measure the error on.
const HELD_OUT: usize = 20_000;

#[derive(clap::Args)]
pub struct Weights {
    #[arg(long, value_parser = parse_rules)]
    rules: Rules,
    /// Where the rounds are kept; a run goes on from the newest weights there, with such games as it finds
    #[arg(long)]
    folder: PathBuf,
    /// Go on until this many rounds are done
    #[arg(long)]
    rounds: u64,
    /// Games in each round, once the first few short rounds are over
    #[arg(long, default_value_t = 24_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Weights {
    pub fn run(self) -> Outcome {
        let tables = super::large_tables(self.rules)?;
        let newest = (0..self.rounds).rfind(|&round| self.path(round, "bin").exists());
        for round in newest.map_or(0, |round| round + 1)..self.rounds {
            let started = Instant::now();
            let mut rng = Rng::with_seed(self.seed << 48 | round << 32);
            let bytes = match round.checked_sub(1) {
                Some(last) => std::fs::read(self.path(last, "bin"))?,
                None => Learner::random(&mut rng).to_bytes(&[]),
            };
            let network = Arc::new(Network::from_bytes(&bytes).ok_or("the last round's weights are damaged")?);
            if !self.path(round, "samples").exists() {
                Home::write(&self.path(round, "samples"), &sample::to_bytes(&self.play(round, &network, &tables)))?;
            }
            let played = started.elapsed();
            // Older rounds were played by weaker networks; the newest two thirds are used.
            let mut samples = Vec::new();
            for path in (round.div_ceil(3)..=round).map(|it| self.path(it, "samples")).filter(|path| path.exists()) {
                samples.extend(sample::from_bytes(&std::fs::read(path)?));
            }
            let (training, held_out) = samples.split_at(samples.len() - HELD_OUT.min(samples.len() / 10));
            let mut learner = Learner::from_bytes(&bytes);
            let draws = (4 * training.len()).min(12_000_000 + training.len() / 2);
            learner.learn(training, draws, 0.004 / (1.0 + round as f32 / 8.0), &mut rng);
            Home::write(&self.path(round, "bin"), &learner.to_bytes(held_out))?;
            println!(
                "round {round}: {} positions, error {:.4}, {:.0?} playing, {:.0?} in all",
                samples.len(),
                learner.error(held_out),
                played,
                started.elapsed()
            );
        }
        Ok(())
    }

    fn path(&self, round: u64, extension: &str) -> PathBuf {
        self.folder.join(format!("{}-{round:03}.{extension}", self.rules))
    }

    fn play(&self, round: u64, network: &Arc<Network>, tables: &Tables) -> Vec<Sample> {
        let limits = match Level::new(FIRST_TEACHER) {
            Some(level) if round == 0 => Limits::default().level(level),
            _ => Limits::default().nodes((150 + 30 * round).min(1000)),
        };
        let engine = || {
            let mut engine = Engine::new(1);
            engine.set_pupil(network.clone());
            engine.set_tables(Some(tables.clone()));
            engine
        };
        let game = |engine: &mut Engine, number: u64| {
            let mut rng = Rng::with_seed(self.seed << 48 | round << 32 | (number + 1));
            self_play::play(engine, tables, self.rules, &limits.clone().seed(rng.u64(..)), &mut rng)
        };
        (0..self.games * (round + 2).min(6) / 6).into_par_iter().map_init(engine, game).flatten_iter().collect()
    }
}
