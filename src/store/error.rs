//! Why something could not be loaded or stored. Each names its file.

use crate::disk::DiskError;
use crate::format::{FileError, GameError, Problem};
use std::path::PathBuf;

/// Why something could not be loaded or stored. `words` has the sentences that users see.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Disk(#[from] DiskError),
    /// No game of the file can be read.
    #[error("{path}: {1}", path = .0.display())]
    File(PathBuf, FileError),
    /// One game of the file can't be read.
    #[error("{path}: {1}", path = .0.display())]
    Game(PathBuf, GameError),
    /// The file has no such game, or no longer has it.
    #[error("{} does not hold that game", .0.display())]
    NoSuchGame(PathBuf),
    /// Its name ends in none of these extensions.
    #[error("the name of {path} must end in one of these: {1}", path = .0.display())]
    WrongExtension(PathBuf, &'static str),
    /// It holds more games than would be written there.
    #[error("{} holds more games than would be written there", .0.display())]
    HoldsMany(PathBuf),
    /// Writing there would lose what can't be read.
    #[error("{} holds something that can’t be read, so it is not overwritten", .0.display())]
    HoldsUnreadable(PathBuf),
    /// The first file was damaged, and is now the second.
    #[error("{path} is damaged, so it was kept as {aside}: {2}", path = .0.display(), aside = .1.display())]
    SetAside(PathBuf, PathBuf, FileError),
    /// Because of this, no game counts as deleted.
    #[error("the list of deleted games can’t be used: {0}")]
    DeletedUnknown(Box<StoreError>),
    /// It is not as it was when it was opened or last saved.
    #[error("{} has been changed elsewhere", .0.display())]
    ChangedElsewhere(PathBuf),
    /// The game of these players is not written there, since it could not be read again.
    #[error("the game {players} is not written to {}: {problem}", .path.display())]
    PastLimit { path: PathBuf, players: String, problem: Problem },
    /// A backup or a file of homework that is not taken.
    #[error("{path}: {1}", path = .0.display())]
    Refused(PathBuf, Refusal),
    /// The user cancelled the work.
    #[error("the work was cancelled")]
    Stopped,
}

/// What is wrong with a backup or a file of homework.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is not a backup of Shashki, or its end is missing")]
    NoBackup,
    #[error("it is not a file of homework")]
    NoHomework,
    /// It holds a file of this name, which no backup does.
    #[error("it holds {0}, which is no file of Shashki")]
    Foreign(String),
    /// The part of this name can't be unpacked, or is missing.
    #[error("its part {0} is damaged")]
    DamagedPart(String),
    /// It would unpack to more bytes than this.
    #[error("it holds more than {0} bytes")]
    TooLarge(u64),
    #[error("it holds more than {0} exercises")]
    TooManyExercises(usize),
    /// The exercise of this number has no solution that can be read.
    #[error("exercise {0} is damaged")]
    BadExercise(usize),
}
