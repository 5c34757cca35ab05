//! A file that is added to in place, so that a long run of additions costs no more than their size.

use super::DiskError;
use super::sync::sync;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// After every addition it ends in its `tail`.
pub struct Growing {
    path: PathBuf,
    file: File,
    tail: &'static str,
    /// Where the tail begins.
    end: u64,
}

impl Growing {
    /// Replaces whatever is at `path`.
    pub fn create(path: &Path, head: &str, tail: &'static str) -> Result<Self, DiskError> {
        super::write(path, [head, tail].concat().as_bytes())?;
        let file = File::options().write(true).open(path).map_err(|error| DiskError::writing(path, error))?;
        Ok(Self { path: path.to_owned(), file, tail, end: head.len() as u64 })
    }

    pub fn bytes(&self) -> u64 {
        self.end + self.tail.len() as u64
    }

    /// If it fails, as on a full disk, the file is put back as it was.
    pub fn add(&mut self, text: &str) -> Result<(), DiskError> {
        if let Err(error) = self.write_at_end(text) {
            let _ = self.write_at_end("").and_then(|()| self.file.set_len(self.bytes()));
            return Err(DiskError::writing(&self.path, error));
        }
        self.end += text.len() as u64;
        Ok(())
    }

    pub fn finish(&self) -> Result<(), DiskError> {
        sync(&self.file).map_err(|error| DiskError::writing(&self.path, error))
    }

    fn write_at_end(&mut self, text: &str) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all([text, self.tail].concat().as_bytes())
    }
}
