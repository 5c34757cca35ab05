//! Where the programs keep things.

use super::{DiskError, Lock};
use std::path::{Path, PathBuf};

/// The two folders that hold the program's own files.
#[derive(Clone, Debug)]
pub struct Home {
    /// Holds what can't be made again: settings, games and progress.
    pub config: PathBuf,
    /// Holds what can be made again: endgame tables and the library's index.
    pub cache: PathBuf,
}

impl Home {
    /// The folder that `SHASHKI_HOME` names, or else the platform's directories.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("SHASHKI_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(Path::new(&folder));
        }
        match directories::ProjectDirs::from("", "", "Shashki") {
            Some(dirs) => Self { config: dirs.config_dir().to_owned(), cache: dirs.cache_dir().to_owned() },
            None => Self::at(Path::new("shashki-home")),
        }
    }

    /// A home that keeps everything within `folder`.
    pub fn at(folder: &Path) -> Self {
        let config = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self { cache: config.join("cache"), config }
    }

    /// The folder of the endgame tables.
    pub fn tables(&self) -> PathBuf {
        self.cache.join("tables")
    }

    /// The folder in which each game that is played or edited has a file of its own.
    pub fn autosaves(&self) -> PathBuf {
        self.config.join("games")
    }

    /// The folder of the games that were imported into the library.
    pub fn imports(&self) -> PathBuf {
        self.config.join("imports")
    }

    /// The folder in which each game that has been reviewed has a file of the searches.
    pub fn reviews(&self) -> PathBuf {
        self.config.join("reviews")
    }

    /// Waits for the lock of that name, which all running copies with this home share.
    pub fn lock(&self, name: &str) -> Result<Lock, DiskError> {
        Lock::wait(&self.config.join("locks").join(name))
    }

    /// Waits for the lock that must be held to change a file in [`autosaves`](Self::autosaves).
    pub fn lock_autosaves(&self) -> Result<Lock, DiskError> {
        self.lock("games")
    }

    /// Waits for the lock that must be held to add to [`imports`](Self::imports). It is taken before any other.
    pub fn lock_imports(&self) -> Result<Lock, DiskError> {
        self.lock("imports")
    }

    /// Writes a file of our own, making its folder first.
    pub fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| DiskError::writing(path, error))?;
        }
        super::write(path, bytes)
    }
}
