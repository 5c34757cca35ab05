//! One side of a match: our engine, random moves, or a Hub engine.

use super::hub::Client;
use crate::engine::tables::Tables;
use crate::engine::{Engine, Level, Limits};
use crate::rules::{History, Move, Position, Rules};
use std::time::Duration;

/// What one move may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thinking {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
}

impl Thinking {
    pub fn limits(&self) -> Limits {
        let limits = self.time.into_iter().fold(Limits::default(), Limits::time);
        self.depth.into_iter().fold(self.nodes.into_iter().fold(limits, Limits::nodes), Limits::depth)
    }
}

/// A contestant as the command line names it, such as `level=3` or `time=50,hub=./other`.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub name: String,
    pub thinking: Thinking,
    pub level: Option<Level>,
    pub tables: bool,
    threads: usize,
    hash_mb: Option<usize>,
    random: bool,
    hub_command: Option<Vec<String>>,
}

/// What is wrong with a [`Spec`].
#[derive(Debug, thiserror::Error)]
pub enum SpecError {
    #[error("“{0}” is not an engine's option; another program is given as hub=COMMAND")]
    Unknown(String),
    #[error("“{0}” needs a whole number from 1 to {1}")]
    Number(String, u64),
    #[error("“{0}” is only for our own engine; another takes time, nodes or depth")]
    NotForHub(String),
    #[error("hub= needs a command, with its quotes closed")]
    Command,
}

/// Why an engine can't play at all. That says nothing of its strength, so it loses no game by it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// In the system's own words.
    #[error("{0}")]
    Launch(String),
    #[error("it ended before it answered “{0}”")]
    Ended(&'static str),
    #[error("it did not answer “{0}” in time")]
    Silent(&'static str),
    #[error("there is not enough memory for a hash table of {0} MB")]
    NoMemory(usize),
}

/// Why an engine loses a game that the rules have not ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Crashed,
    Hung,
    IllegalMove(String),
}

impl std::str::FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (options, command) = text.split_once("hub=").map_or((text, None), |(options, rest)| (options, Some(rest)));
        let mut spec = Self { name: text.to_owned(), ..Self::default() };
        if let Some(command) = command {
            // Backslashes are parts of paths on Windows, not escapes.
            let words = shlex::split(&command.replace('\\', if cfg!(windows) { "/" } else { "\\" }));
            spec.hub_command = Some(words.filter(|words| !words.is_empty()).ok_or(SpecError::Command)?);
        }
        for option in options.split(',').filter(|option| !option.is_empty()) {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            let number = |most: u64| {
                let number = value.parse::<u64>().ok().filter(|it| (1..=most).contains(it));
                number.ok_or_else(|| SpecError::Number(option.to_owned(), most))
            };
            match key {
                "time" => spec.thinking.time = Some(Duration::from_millis(number(u32::MAX.into())?)),
                "nodes" => spec.thinking.nodes = Some(number(u64::MAX)?),
                "depth" => spec.thinking.depth = Some(number(99)? as u32),
                _ if command.is_some() => return Err(SpecError::NotForHub(option.to_owned())),
                "shashki" => {}
                "random" => spec.random = true,
                "tables" => spec.tables = true,
                "level" => spec.level = Level::new(number(10)? as u8),
                "threads" => spec.threads = number(256)? as usize,
                "hash" => spec.hash_mb = Some(number(4096)? as usize),
                _ => return Err(SpecError::Unknown(option.to_owned())),
            }
        }
        Ok(spec)
    }
}

impl Spec {
    /// Whether it would think for ever without a limit from the match.
    pub fn needs_limit(&self) -> bool {
        self.thinking == Thinking::default() && self.level.is_none()
    }

    pub fn threads(&self) -> usize {
        self.threads.max(1)
    }
}

pub struct Contestant<'a> {
    pub spec: &'a Spec,
    tables: Option<Tables>,
    engine: Option<Engine>,
    client: Option<Client>,
    seed: u64,
}

impl<'a> Contestant<'a> {
    pub fn new(spec: &'a Spec, tables: Option<&Tables>) -> Self {
        Self { spec, tables: tables.filter(|_| spec.tables).cloned(), engine: None, client: None, seed: 0 }
    }

    /// Makes our engine, or starts a Hub engine, unless that is done. One that forfeited is started again.
    pub fn start(&mut self, rules: Rules) -> Result<(), StartError> {
        let spec = self.spec;
        match &spec.hub_command {
            Some(command) if self.client.is_none() => self.client = Some(Client::start(command, rules)?),
            None if self.engine.is_none() && !spec.random => {
                let small = spec.level.is_some_and(|level| level < Level::STRONGEST);
                let megabytes = spec.hash_mb.unwrap_or(if small { 2 } else { Engine::DEFAULT_HASH_MB });
                let mut engine = Engine::new(1);
                engine.try_set_hash(megabytes).map_err(|_| StartError::NoMemory(megabytes))?;
                engine.set_threads(spec.threads);
                engine.set_tables(self.tables.clone());
                self.engine = Some(engine);
            }
            _ => {}
        }
        Ok(())
    }

    /// It must have been [started](Self::start).
    pub fn new_game(&mut self, seed: u64) -> Result<(), Forfeit> {
        self.seed = seed;
        if let Some(engine) = &mut self.engine {
            engine.clear();
        }
        let Some(client) = &self.client else { return Ok(()) };
        client.new_game().inspect_err(|_| self.client = None)
    }

    /// `history` is the game after `moves` from `start`, and is not over.
    pub fn choose(&mut self, start: &Position, moves: &[Move], history: &History) -> Result<Move, Forfeit> {
        let (spec, position) = (self.spec, history.position());
        if let Some(client) = &self.client {
            return client.choose(start, moves, position, &spec.thinking).inspect_err(|_| self.client = None);
        }
        if spec.random {
            let mut rng = fastrand::Rng::with_seed(self.seed.wrapping_add(moves.len() as u64));
            return rng.choice(position.legal_moves()).ok_or(Forfeit::Crashed);
        }
        let engine = self.engine.as_mut().ok_or(Forfeit::Crashed)?;
        let limits = spec.level.into_iter().fold(spec.thinking.limits(), Limits::level).seed(self.seed);
        engine.analyse(history, &limits).best_move().ok_or(Forfeit::Crashed)
    }
}
