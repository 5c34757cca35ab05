//! Why something could not be loaded or stored. Each names its file.

use crate::disk::DiskError;
use crate::format::{FileError, GameError, Problem};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum StoreError {
    Disk(#[from] DiskError),
    File(PathBuf, FileError),
    Game(PathBuf, GameError),
    /// The file has no such game, or no longer has it.
    NoSuchGame(PathBuf),
    /// Its name ends in none of these extensions.
    WrongExtension(PathBuf, &'static str),
    /// It holds more games than would be written there.
    HoldsMany(PathBuf),
    /// Writing there would lose what can't be read.
    HoldsUnreadable(PathBuf),
    /// The first file was damaged, and is now the second.
    SetAside(PathBuf, PathBuf, FileError),
    /// Because of this, no game counts as deleted.
    DeletedUnknown(Box<StoreError>),
    /// It is not as it was when it was opened or last saved.
    ChangedElsewhere(PathBuf),
    /// The game of these players is not written there, since it could not be read again.
    PastLimit {
        path: PathBuf,
        players: String,
        problem: Problem,
    },
    /// The user cancelled the work.
    Stopped,
}
