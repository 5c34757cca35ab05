//! The changes that a restore will make. They are all made, or none is.

use crate::disk::{self, DiskError, Home};
use crate::format::LARGEST_FILE;
use crate::store::StoreError;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// Files that wait in the folder of the unpacked backup, which is on the home's own disk.
pub struct Plan {
    folder: PathBuf,
    steps: Vec<Step>,
}

/// One file that is to take its place in the home.
struct Step {
    from: PathBuf,
    to: PathBuf,
    /// A copy of the file that it replaces.
    replaced: Option<PathBuf>,
}

impl Plan {
    pub fn new(unpacked: &Home) -> Self {
        Self { folder: unpacked.config.join("plan"), steps: Vec::new() }
    }

    /// Plans to move the file `from` to `to`.
    pub fn put(&mut self, from: &Path, to: PathBuf) -> Result<(), StoreError> {
        let mut replaced = None;
        if to.is_file() {
            let copy = self.folder.join(format!("old-{}", self.steps.len()));
            let copied = fs::create_dir_all(&self.folder).and_then(|()| fs::copy(&to, &copy));
            copied.map_err(|error| DiskError::writing(&copy, error))?;
            replaced = Some(copy);
        }
        self.steps.push(Step { from: from.to_owned(), to, replaced });
        Ok(())
    }

    /// Plans to write `text` to `to`.
    pub fn write(&mut self, text: &str, to: PathBuf) -> Result<(), StoreError> {
        let from = self.folder.join(format!("new-{}", self.steps.len()));
        Home::write(&from, text.as_bytes())?;
        self.put(&from, to)
    }

    /// Plans to keep a file that can't be read beside `name`, where nothing will try to. One copy of it is enough.
    pub fn keep_damaged(&mut self, file: &Path, name: &Path) -> Result<(), StoreError> {
        let checksum = crc32fast::hash(&disk::read(file, LARGEST_FILE)?);
        self.put(file, name.with_added_extension(format!("damaged-{checksum:08x}")))
    }

    /// Every step is a rename, so a full disk has been met before now.
    pub fn carry_out(self) -> Result<(), StoreError> {
        for (place, step) in self.steps.iter().enumerate() {
            if let Err(error) = step.take() {
                for taken in self.steps[..place].iter().rev() {
                    // The first failure is the one to tell of.
                    let _ = taken.take_back();
                }
                return Err(DiskError::writing(&step.to, error).into());
            }
        }
        Ok(())
    }
}

impl Step {
    fn take(&self) -> io::Result<()> {
        if let Some(folder) = self.to.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::rename(&self.from, &self.to)
    }

    fn take_back(&self) -> io::Result<()> {
        fs::rename(&self.to, &self.from)?;
        match &self.replaced {
            Some(copy) => fs::rename(copy, &self.to),
            None => Ok(()),
        }
    }
}
