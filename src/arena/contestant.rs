//! One side of a match: our engine, random moves, or a Hub engine.

use super::hub::Client;
use super::{Forfeit, Spec, StartError};
use crate::disk;
use crate::engine::Engine;
use crate::engine::eval::weights;
use crate::engine::tables::Tables;
use crate::rules::{History, Move, Position, Rules};
use std::time::Duration;

/// The weaker levels search so little that a larger hash table would only take longer to clear.
const WEAK_LEVEL_HASH_MB: usize = 2;
/// In bytes.
const LARGEST_WEIGHTS: u64 = 16 << 20;

/// A player in a match. Once started it has an `engine` of ours, a `client` for another program, or, if it plays at
/// random, neither.
pub struct Contestant<'a> {
    pub spec: &'a Spec,
    tables: Option<Tables>,
    engine: Option<Engine>,
    client: Option<Client>,
    seed: u64,
    /// What its clock shows, if it plays on one.
    time_left: Option<Duration>,
}

impl<'a> Contestant<'a> {
    /// It uses `tables` only if its spec asks for them.
    pub fn new(spec: &'a Spec, tables: Option<&Tables>) -> Self {
        let tables = if spec.tables { tables.cloned() } else { None };
        Self { spec, tables, engine: None, client: None, seed: 0, time_left: None }
    }

    /// Makes our engine, or starts a Hub engine, unless that is done. One that forfeited is started again.
    pub fn start(&mut self, rules: Rules) -> Result<(), StartError> {
        let spec = self.spec;
        match &spec.hub_command {
            Some(command) if self.client.is_none() => self.client = Some(Client::start(command, rules)?),
            None if self.engine.is_none() && !spec.random => self.engine = Some(self.new_engine(rules)?),
            _ => {}
        }
        Ok(())
    }

    fn new_engine(&self, rules: Rules) -> Result<Engine, StartError> {
        let usual_megabytes = if self.spec.is_weak() { WEAK_LEVEL_HASH_MB } else { Engine::DEFAULT_HASH_MB };
        let megabytes = self.spec.hash_mb.unwrap_or(usual_megabytes);
        let mut engine = Engine::new(1);
        engine.try_set_hash(megabytes).map_err(|_| StartError::NoMemory(megabytes))?;
        engine.set_threads(self.spec.threads);
        engine.set_tables(self.tables.clone());
        engine.set_tuning(self.spec.tuning);
        if let Some(path) = &self.spec.weights {
            let file = disk::read(path, LARGEST_WEIGHTS).map_err(|error| StartError::Weights(error.to_string()))?;
            let network = weights::read(&file, rules);
            let network = network.map_err(|error| StartError::Weights(format!("{}: {error}", path.display())))?;
            engine.set_network(network.into());
        }
        Ok(engine)
    }

    /// Makes it forget the last game. It must have been [started](Self::start).
    pub fn new_game(&mut self, seed: u64) -> Result<(), Forfeit> {
        self.seed = seed;
        self.time_left = self.spec.clock;
        if let Some(engine) = &mut self.engine {
            engine.clear();
        }
        let Some(client) = &self.client else { return Ok(()) };
        let readiness = client.new_game();
        if readiness.is_err() {
            self.client = None;
        }
        readiness
    }

    /// Chooses its next move. `history` is the game after `moves` from `start`, and is not over.
    pub fn choose(&mut self, start: &Position, moves: &[Move], history: &History) -> Result<Move, Forfeit> {
        let spec = self.spec;
        let position = history.position();
        if let Some(client) = &self.client {
            let choice = client.choose(start, moves, position, &spec.thinking);
            if choice.is_err() {
                self.client = None;
            }
            return choice;
        }
        if spec.random {
            let mut rng = fastrand::Rng::with_seed(self.seed.wrapping_add(moves.len() as u64));
            return rng.choice(position.legal_moves()).ok_or(Forfeit::Crashed);
        }
        let engine = self.engine.as_mut().ok_or(Forfeit::Crashed)?;
        let mut limits = spec.thinking.limits();
        if let Some(level) = spec.level {
            limits = limits.level(level);
        }
        if let Some(left) = self.time_left {
            limits = limits.clock(left, spec.increment, None);
        }
        let analysis = engine.analyse(history, &limits.seed(self.seed));
        if let Some(left) = &mut self.time_left {
            *left = left.checked_sub(analysis.elapsed).ok_or(Forfeit::OutOfTime)? + spec.increment;
        }
        analysis.best_move().ok_or(Forfeit::Crashed)
    }
}
