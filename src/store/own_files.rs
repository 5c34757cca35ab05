//! The user's own files of the open game. One that was changed elsewhere is not saved over unasked.

use super::files::GameFile;
use super::{Destination, StoreError, Watch};
use crate::disk::{self, Cause};
use crate::format::LARGEST_FILE;
use crate::game::Game;
use crate::rules::Rules;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The checksum of each file when it was last read or written here. Clones share them, so that a
/// save which is queued behind another knows of it.
#[derive(Clone, Default)]
pub struct OwnFiles(Arc<Mutex<HashMap<PathBuf, u32>>>);

impl OwnFiles {
    /// Records the checksum that a file had when it was read.
    pub fn note(&self, path: &Path, checksum: u32) {
        self.seen().insert(path.to_owned(), checksum);
    }

    /// The checksum that the file had when it was last read or written here.
    pub fn checksum(&self, path: &Path) -> Option<u32> {
        self.seen().get(path).copied()
    }

    /// Writes `game`, unless that would lose other games or changes that were made elsewhere.
    pub fn save(&self, game: &Game, to: &Destination) -> Result<(), StoreError> {
        let text = to.text_of(game)?;
        to.check_replaceable(1, &Watch::default())?;
        if self.would_lose_changes(&to.path, &text)? {
            return Err(StoreError::ChangedElsewhere(to.path.clone()));
        }
        disk::write(&to.path, text.as_bytes())?;
        self.note(&to.path, crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    /// Lets the next save replace what the file holds now, once `keep` has put that somewhere safe.
    pub fn allow_replacing(
        &self,
        path: &Path,
        mut keep: impl FnMut(Game) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let file = GameFile::open(path)?;
        // Saving spares a collection anyway.
        if let Some(game) = file.games(Rules::Russian).next() {
            keep(game?)?;
        }
        self.note(path, file.checksum.unwrap_or_default());
        Ok(())
    }

    /// Whether the file has changed since it was last seen, to anything but `text` or blank space.
    fn would_lose_changes(&self, path: &Path, text: &str) -> Result<bool, StoreError> {
        let Some(seen) = self.checksum(path) else { return Ok(false) };
        let bytes = match disk::read(path, LARGEST_FILE) {
            Err(error) if error.cause == Cause::NotFound => return Ok(false),
            read => read?,
        };
        Ok(crc32fast::hash(&bytes) != seen && bytes != text.as_bytes() && !bytes.trim_ascii().is_empty())
    }

    fn seen(&self) -> MutexGuard<'_, HashMap<PathBuf, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
