//! `weights`: rounds of self-play and learning. Each round's games and weights are files, so it can
//! be stopped and run again, and gives the same result on any number of threads.

use super::learner::{Learner, PatternLearner, PieceLearner};
use super::sample::{self, Sample};
use super::self_play::{self, Searches};
use super::{Outcome, engine_with, large_tables, parse_rules};
use crate::disk::Home;
use crate::engine::eval::network::{Design, Network};
use crate::engine::eval::weights::{contents_for, seal};
use crate::engine::tables::Tables;
use crate::engine::{Engine, Level, Limits};
use crate::rules::{Rules, with_variant};
use fastrand::Rng;
use rayon::prelude::*;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

/// This level knows nothing but how to count pieces, and so plays the first round.
const FIRST_TEACHER: u8 = 3;
/// After that a move gets this many nodes, and [`NODES_PER_ROUND`] more for each round.
const BASE_NODES: u64 = 150;
/// A better network makes better use of a longer search.
const NODES_PER_ROUND: u64 = 30;
/// No move gets more nodes than this.
const MOST_NODES: u64 = 1000;
/// Searches so short need no larger hash table.
const HASH_MB: usize = 1;
/// The first rounds are short, since their games are soon outdated. Each has one more of this many parts of a full one.
const PARTS_OF_A_ROUND: u64 = 6;
/// The parts that the first round has.
const FIRST_ROUND_PARTS: u64 = 2;

/// The most positions of the newest round that are kept out of its training, to measure the error on.
const MOST_HELD_OUT: usize = 20_000;
/// No more than one position in this many is held out.
const HELD_OUT_ONE_IN: usize = 10;
/// A round learns from each position this many times on average, while there are few.
const DRAWS_PER_SAMPLE: usize = 4;
/// Where there are many, it makes this many draws, and one more for every two positions.
const BASE_DRAWS: usize = 12_000_000;
/// The learning rate has halved after this many rounds.
const ROUNDS_TO_HALF_RATE: f32 = 8.0;

/// The arguments of `weights`.
#[derive(clap::Args)]
pub struct Weights {
    #[arg(long, value_parser = parse_rules)]
    rules: Rules,
    /// The kind of network to learn
    #[arg(long, value_enum)]
    design: DesignName,
    /// Where the rounds are kept; a run goes on from the newest weights there, with such games as it finds
    #[arg(long)]
    folder: PathBuf,
    /// Go on until this many rounds are done
    #[arg(long)]
    rounds: u64,
    /// Games in each round, once the first few short rounds are over
    #[arg(long, default_value_t = 24_000)]
    games: u64,
    /// Nodes for each move of those games [default: more with each round, up to 1,000]
    #[arg(long)]
    nodes: Option<u64>,
    /// Nodes for a second search of each position that hangs between a draw and a win
    #[arg(long)]
    deep_nodes: Option<u64>,
    /// Positions drawn for learning in each round [default: more with more positions]
    #[arg(long)]
    draws: Option<NonZero<usize>>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A [`Design`], for whichever board the game has.
#[derive(Clone, Copy, clap::ValueEnum)]
enum DesignName {
    Pieces,
    Patterns,
}

impl Weights {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let design = match self.design {
            DesignName::Pieces => Design::Pieces,
            DesignName::Patterns => Design::Patterns(self.rules.geometry()),
        };
        if !design.suits(self.rules.layout()) {
            return Err(format!("{} needs a network of the other design", self.rules).into());
        }
        let tables = match Tables::load_largest(&Home::find().tables(), self.rules) {
            Some(tables) => tables,
            None => large_tables(self.rules)?,
        };
        println!("endings of up to {} pieces are labelled by the tables", tables.pieces());
        self.train(design, &tables)
    }

    /// Runs the rounds that are not yet done.
    fn train(&self, design: Design, tables: &Tables) -> Outcome {
        let newest = (0..self.rounds).rfind(|&round| self.weights_path(round).exists());
        let next = newest.map_or(0, |round| round + 1);
        for round in next..self.rounds {
            match design {
                Design::Pieces => self.run_round(round, design, PieceLearner::random, tables)?,
                Design::Patterns(_) => self.run_round(round, design, PatternLearner::random, tables)?,
            }
        }
        Ok(())
    }

    /// Plays the round's games unless they are on disk, learns from them, and writes the new weights. The learner takes
    /// over the last round's weights. If they are of another design they only teach it, and it begins as `beginner`.
    fn run_round<const PRODUCTS: usize, const UNITS: usize>(
        &self,
        round: u64,
        design: Design,
        beginner: fn(Design, &mut Rng) -> Learner<PRODUCTS, UNITS>,
        tables: &Tables,
    ) -> Outcome {
        let started = Instant::now();
        let mut rng = self.rng(round, 0);
        let last_path = self.weights_path(round.saturating_sub(1));
        let file = match round {
            0 => seal(design, &beginner(design, &mut rng).to_bytes(&[]), self.rules),
            _ => std::fs::read(&last_path)?,
        };
        let last = contents_for(&file, self.rules).map_err(|error| format!("{}: {error}", last_path.display()))?;
        let network = Network::from_bytes(last.design, last.numbers).ok_or("the last round's weights are damaged")?;
        let mut learner =
            if last.design == design { Learner::from_bytes(design, last.numbers) } else { beginner(design, &mut rng) };
        if !self.samples_path(round).exists() {
            let samples = self.play(round, &Arc::new(network), tables);
            Home::write(&self.samples_path(round), &sample::to_bytes(&samples))?;
        }
        let playing = started.elapsed();

        let samples = self.recent_samples(round)?;
        let held_out_count = MOST_HELD_OUT.min(samples.len() / HELD_OUT_ONE_IN);
        let (training, held_out) = samples.split_at(samples.len() - held_out_count);
        if training.is_empty() {
            return Err("the games gave no positions to learn from".into());
        }
        let usual_draws = (DRAWS_PER_SAMPLE * training.len()).min(BASE_DRAWS + training.len() / 2);
        let draws = self.draws.map_or(usual_draws, NonZero::get);
        let rate = Learner::<PRODUCTS, UNITS>::FIRST_RATE / (1.0 + round as f32 / ROUNDS_TO_HALF_RATE);
        with_variant!(self.rules, V => learner.learn::<V>(training, draws, rate, &mut rng));
        // In give-away a man has no steady worth, so scores are shown in the network's own units.
        let numbers = learner.to_bytes(if self.rules.no_move_wins() { &[] } else { held_out });
        Home::write(&self.weights_path(round), &seal(design, &numbers, self.rules))?;

        // The figures are those of the weights as they were rounded for the file.
        learner = Learner::from_bytes(design, &numbers);
        let positions = samples.len();
        let error = learner.error(held_out);
        let in_all = started.elapsed();
        println!("round {round}: {positions} positions, error {error:.4}, {playing:.0?} playing, {in_all:.0?} in all");
        if design != Design::Pieces {
            let guessed = 100.0 * with_variant!(self.rules, V => learner.share_guessed::<V>(held_out));
            println!("its hunches find {guessed:.0}% of the best moves");
        }
        Ok(())
    }

    /// The samples of the newest two thirds of the rounds, oldest first. The others were played by weaker networks.
    fn recent_samples(&self, newest: u64) -> Outcome<Vec<Sample>> {
        let mut samples = Vec::new();
        for round in newest.div_ceil(3)..=newest {
            let path = self.samples_path(round);
            if path.exists() {
                let file = std::fs::read(&path)?;
                let read = sample::from_bytes(&file);
                samples
                    .extend(read.ok_or_else(|| format!("{}: it is damaged, or of another version", path.display()))?);
            }
        }
        Ok(samples)
    }

    /// Plays the games of a round on all cores, and returns their samples in the order of the games.
    fn play(&self, round: u64, network: &Arc<Network>, tables: &Tables) -> Vec<Sample> {
        let limits = if round == 0 {
            Limits::default().level(Level::new(FIRST_TEACHER).expect("the first teacher is one of the levels"))
        } else {
            let usual_nodes = (BASE_NODES + NODES_PER_ROUND * round).min(MOST_NODES);
            Limits::default().nodes(self.nodes.unwrap_or(usual_nodes))
        };
        // The first round's network knows nothing, so a deeper search with it would only spoil the teacher's labels.
        let deep_nodes = self.deep_nodes.filter(|_| round > 0);
        let new_engine = || {
            let mut engine = engine_with(&tables.without_results(), HASH_MB);
            engine.set_network_in_training(network.clone());
            engine
        };
        let play_game = |engine: &mut Engine, number: u64| {
            let mut rng = self.rng(round, number + 1);
            let usual = limits.clone().seed(rng.u64(..));
            let deep = deep_nodes.map(|nodes| Limits::default().nodes(nodes));
            self_play::play(engine, tables, self.rules, &Searches { usual, deep }, &mut rng)
        };
        let parts = (FIRST_ROUND_PARTS + round).min(PARTS_OF_A_ROUND);
        let games = self.games * parts / PARTS_OF_A_ROUND;
        (0..games).into_par_iter().map_init(new_engine, play_game).flatten_iter().collect()
    }

    /// One of a round's streams of random numbers. Stream 0 is for learning, and each game has one of the others.
    fn rng(&self, round: u64, stream: u64) -> Rng {
        const SEED_SHIFT: u32 = 48;
        const ROUND_SHIFT: u32 = 32;
        Rng::with_seed(self.seed << SEED_SHIFT | round << ROUND_SHIFT | stream)
    }

    fn weights_path(&self, round: u64) -> PathBuf {
        self.folder.join(format!("{}-{round:03}.bin", self.rules))
    }

    fn samples_path(&self, round: u64) -> PathBuf {
        self.weights_path(round).with_extension("samples")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Stop;
    use std::path::Path;

    /// A run with few games, and enough draws for a round to change the weights, which are rounded when they are stored.
    fn tiny_run(folder: &Path, rounds: u64) -> Weights {
        Weights {
            rules: Rules::Russian,
            design: DesignName::Pieces,
            folder: folder.to_owned(),
            rounds,
            games: 450,
            nodes: None,
            deep_nodes: None,
            draws: NonZero::new(80_000),
            seed: 1,
        }
    }

    fn tiny_tables() -> Tables {
        Tables::build(Rules::Russian, 3, &Stop::default(), &mut drop).unwrap()
    }

    fn train_on_threads(threads: usize, run: &Weights, tables: &Tables) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| run.train(Design::Pieces, tables).unwrap());
    }

    #[test]
    fn a_run_makes_the_same_weights_when_it_is_resumed_and_on_more_threads() {
        let tables = tiny_tables();
        let folder = tempfile::tempdir().unwrap();
        let straight = tiny_run(&folder.path().join("straight"), 2);
        train_on_threads(1, &straight, &tables);
        let first = std::fs::read(straight.weights_path(0)).unwrap();
        let second = std::fs::read(straight.weights_path(1)).unwrap();
        assert!(crate::engine::eval::weights::read(&second, straight.rules).is_ok());
        let learned = |file| &contents_for(file, straight.rules).unwrap().numbers[size_of::<i16>()..];
        assert!(learned(&first) != learned(&second), "the second round learned nothing");

        let resumed = tiny_run(&folder.path().join("resumed"), 2);
        train_on_threads(3, &tiny_run(&resumed.folder, 1), &tables);
        assert!(!resumed.weights_path(1).exists());
        train_on_threads(3, &resumed, &tables);
        assert!(std::fs::read(resumed.weights_path(1)).unwrap() == second);
    }

    #[test]
    fn weights_of_one_design_teach_the_other() {
        let tables = tiny_tables();
        let folder = tempfile::tempdir().unwrap();
        tiny_run(folder.path(), 1).train(Design::Pieces, &tables).unwrap();
        let run = tiny_run(folder.path(), 2);
        let patterns = Design::Patterns(run.rules.geometry());
        run.train(patterns, &tables).unwrap();
        let file = std::fs::read(run.weights_path(1)).unwrap();
        assert_eq!(contents_for(&file, run.rules).unwrap().design, patterns);
    }

    #[test]
    fn deep_searches_change_the_samples_of_every_round_but_the_first() {
        let tables = tiny_tables();
        let file = include_bytes!("../../assets/weights/russian.bin");
        let network = Arc::new(crate::engine::eval::weights::read(file, Rules::Russian).unwrap());
        let shallow = Weights { games: 30, ..tiny_run(Path::new(""), 2) };
        let deep = Weights { games: 30, deep_nodes: Some(2000), ..tiny_run(Path::new(""), 2) };
        assert!(deep.play(0, &network, &tables) == shallow.play(0, &network, &tables));
        assert!(deep.play(1, &network, &tables) != shallow.play(1, &network, &tables));
    }

    #[test]
    fn a_run_does_not_go_on_from_damaged_weights() {
        let folder = tempfile::tempdir().unwrap();
        let run = tiny_run(folder.path(), 2);
        std::fs::write(run.weights_path(0), "cut short").unwrap();
        assert!(
            run.train(Design::Pieces, &tiny_tables()).unwrap_err().to_string().ends_with("it is not a file of weights")
        );
    }
}
