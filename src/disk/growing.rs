//! A file that is added to in place, so that a long run of additions costs no more than their size.

use super::DiskError;
use super::sync::sync;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// An open file to which text is added just before a fixed `tail`, so that it is complete after every addition.
pub struct Growing {
    path: PathBuf,
    file: File,
    tail: &'static str,
    /// Where the tail begins.
    end: u64,
}

impl Growing {
    /// Starts a file that holds only `head` and `tail`, in place of whatever is at `path`.
    pub fn create(path: &Path, head: &str, tail: &'static str) -> Result<Self, DiskError> {
        super::write(path, [head, tail].concat().as_bytes())?;
        let file = File::options().write(true).open(path).map_err(|error| DiskError::writing(path, error))?;
        Ok(Self { path: path.to_owned(), file, tail, end: head.len() as u64 })
    }

    /// The size of the file.
    pub fn bytes(&self) -> u64 {
        self.end + self.tail.len() as u64
    }

    /// Adds `text` before the tail. If that fails, as on a full disk, the file is put back as it was.
    pub fn add(&mut self, text: &str) -> Result<(), DiskError> {
        if let Err(error) = self.write_at_end(text) {
            let _ = self.restore_tail();
            return Err(DiskError::writing(&self.path, error));
        }
        self.end += text.len() as u64;
        Ok(())
    }

    /// Makes sure that all the additions are on the disk.
    pub fn finish(&self) -> Result<(), DiskError> {
        sync(&self.file).map_err(|error| DiskError::writing(&self.path, error))
    }

    /// Takes back an addition that was only partly written.
    fn restore_tail(&mut self) -> io::Result<()> {
        self.write_at_end("")?;
        self.file.set_len(self.bytes())
    }

    fn write_at_end(&mut self, text: &str) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all([text, self.tail].concat().as_bytes())
    }
}
