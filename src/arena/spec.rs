//! How the command line describes a contestant.

use super::Thinking;
use crate::engine::Level;
use crate::engine::tuning::{Parameter, Tuning};
use std::path::PathBuf;
use std::time::Duration;

/// The largest values of the options. They are far beyond real use, and catch slips of the finger.
const MOST_DEPTH: u64 = 99;
const MOST_THREADS: u64 = 256;
const MOST_HASH_MB: u64 = 4096;

/// A contestant as the command line names it, such as `level=3` or `time=50,hub=./other`.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    /// The whole text that it was read from.
    pub name: String,
    pub thinking: Thinking,
    pub level: Option<Level>,
    /// The time for a whole game, which the engine shares out by itself.
    pub(super) clock: Option<Duration>,
    /// What that clock gains with each move.
    pub(super) increment: Duration,
    /// Whether it may use the endgame tables.
    pub tables: bool,
    /// Zero if the text names no number.
    pub(super) threads: usize,
    pub(super) hash_mb: Option<usize>,
    /// A file that takes the place of the built-in weights.
    pub(super) weights: Option<PathBuf>,
    pub(crate) tuning: Tuning,
    /// Whether it plays random moves.
    pub(super) random: bool,
    /// The program and its arguments, if the engine is not our own.
    pub(super) hub_command: Option<Vec<String>>,
}

/// What is wrong with a [`Spec`].
#[derive(Debug, thiserror::Error)]
pub enum SpecError {
    #[error(
        "“{0}” is not an engine's option; another program is given as hub=COMMAND, and the search's parameters are {names}",
        names = Parameter::ALL.map(|parameter| parameter.scale().name).join(", ")
    )]
    Unknown(String),
    #[error("“{0}” needs a whole number from 1 to {1}")]
    Number(String, u64),
    #[error("“{0}” needs a whole number from {1} to {2}")]
    Range(String, i32, i32),
    #[error("the search's parameters can't be set for a level below 10, which has its own")]
    TunedLevel,
    #[error("weights= needs a file")]
    Weights,
    #[error("“{0}” is only for our own engine; another takes time, nodes or depth")]
    NotForHub(String),
    #[error("hub= needs a command, with its quotes closed")]
    Command,
}

impl std::str::FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let mut spec = Self { name: text.to_owned(), ..Self::default() };
        let mut options = text;
        if let Some((before, command)) = text.split_once("hub=") {
            options = before;
            spec.hub_command = Some(split_command(command)?);
        }
        for option in options.split(',').filter(|option| !option.is_empty()) {
            spec.set_option(option)?;
        }
        if spec.is_weak() && spec.tuning != Tuning::default() {
            return Err(SpecError::TunedLevel);
        }
        Ok(spec)
    }
}

/// Splits a command into words, as a shell does.
fn split_command(command: &str) -> Result<Vec<String>, SpecError> {
    // Backslashes are parts of paths on Windows, not escapes.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    match shlex::split(&command) {
        Some(words) if !words.is_empty() => Ok(words),
        _ => Err(SpecError::Command),
    }
}

impl Spec {
    /// Applies one option, which is `key=value` or a bare key.
    fn set_option(&mut self, option: &str) -> Result<(), SpecError> {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        let number = |most: u64| match value.parse::<u64>() {
            Ok(number) if (1..=most).contains(&number) => Ok(number),
            _ => Err(SpecError::Number(option.to_owned(), most)),
        };
        match key {
            "time" => self.thinking.time = Some(Duration::from_millis(number(u32::MAX.into())?)),
            "nodes" => self.thinking.nodes = Some(number(u64::MAX)?),
            "depth" => self.thinking.depth = Some(number(MOST_DEPTH)? as u32),
            _ if self.hub_command.is_some() => return Err(SpecError::NotForHub(option.to_owned())),
            "shashki" => {}
            "clock" => self.clock = Some(Duration::from_millis(number(u32::MAX.into())?)),
            "increment" => self.increment = Duration::from_millis(number(u32::MAX.into())?),
            "random" => self.random = true,
            "tables" => self.tables = true,
            "level" => self.level = Level::new(number(Level::STRONGEST.number().into())? as u8),
            "threads" => self.threads = number(MOST_THREADS)? as usize,
            "hash" => self.hash_mb = Some(number(MOST_HASH_MB)? as usize),
            "weights" if value.is_empty() => return Err(SpecError::Weights),
            "weights" => self.weights = Some(value.into()),
            _ => {
                let parameter = Parameter::named(key).ok_or_else(|| SpecError::Unknown(option.to_owned()))?;
                let range = parameter.scale().range;
                match value.parse() {
                    Ok(number) if range.contains(&number) => self.tuning.set(parameter, number),
                    _ => return Err(SpecError::Range(option.to_owned(), *range.start(), *range.end())),
                }
            }
        }
        Ok(())
    }

    #[cfg(feature = "train")]
    pub(crate) fn tuned(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// Whether it plays as one of the levels below full strength.
    pub(super) fn is_weak(&self) -> bool {
        self.level.is_some_and(|level| level < Level::STRONGEST)
    }

    /// Whether it would think for ever without a limit from the match.
    pub fn needs_limit(&self) -> bool {
        self.thinking == Thinking::default() && self.level.is_none() && self.clock.is_none()
    }

    /// How many threads it searches on.
    pub fn threads(&self) -> usize {
        self.threads.max(1)
    }
}
