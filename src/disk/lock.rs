//! Locks between running copies. The system frees one when its program dies.

use super::DiskError;
use std::fs::File;
use std::path::Path;

/// An exclusive lock on a file, held until it is dropped.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Waits until no one else holds `path`.
    pub fn wait(path: &Path) -> Result<Self, DiskError> {
        let file = open(path).map_err(|error| DiskError::writing(path, error))?;
        // On a file system without locks, going on unlocked beats not saving at all.
        let _ = file.lock();
        Ok(Self { _file: file })
    }
}

fn open(path: &Path) -> std::io::Result<File> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    File::options().create(true).truncate(false).write(true).open(path)
}
