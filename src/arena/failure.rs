//! The ways in which an engine can fail in a match.

/// Why an engine can't play at all. That says nothing of its strength, so it loses no game by it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// The program could not be run, for this reason in the system's own words.
    #[error("{0}")]
    Launch(String),
    #[error("it ended before it answered “{0}”")]
    Ended(&'static str),
    #[error("it did not answer “{0}” in time")]
    Silent(&'static str),
    #[error("there is not enough memory for a hash table of {0} MB")]
    NoMemory(usize),
    /// Its file of weights can't be used, for this reason.
    #[error("{0}")]
    Weights(String),
}

/// Why an engine loses a game that the rules have not ended. The text reads on from the engine's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("crashed")]
    Crashed,
    #[error("did not answer in time")]
    Hung,
    #[error("ran out of time")]
    OutOfTime,
    #[error("played the illegal move “{0}”")]
    IllegalMove(String),
}
