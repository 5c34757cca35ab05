//! Puts better readings of imported games in the place of the old ones, under the same ids.

use super::report::ImportReport;
use crate::disk::{self, Home};
use crate::format::{Format, LARGEST_FILE};
use crate::game::Game;
use crate::rules::Rules;
use crate::store::files::GameFile;
use crate::store::{StoreError, Watch};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

/// For each file, the new games' text by the fingerprints of the old. Each file is written once, at the end.
#[derive(Default)]
pub struct Renewals(HashMap<Arc<Path>, HashMap<u64, String>>);

impl Renewals {
    /// Notes that `game` is to replace the one in `file` whose fingerprint is `former`.
    pub fn add(&mut self, file: &Arc<Path>, former: u64, game: &Game) {
        self.0.entry(file.clone()).or_default().insert(former, Format::Ron.piece(game));
    }

    /// Rewrites each file, and counts the outcome in `report`.
    pub fn write(self, home: &Home, report: &mut ImportReport, watch: &Watch) -> Result<(), StoreError> {
        for (path, pieces) in self.0 {
            watch.check()?;
            // The file may be an autosave.
            let _lock = home.lock_autosaves()?;
            match rewrite(&path, pieces) {
                Ok(count) => report.renewed += count,
                Err(error) => report.failures.push(error),
            }
        }
        Ok(())
    }
}

/// Replaces games in one file, and returns how many. A file with any damage is left as it is.
fn rewrite(path: &Path, mut new_pieces: HashMap<u64, String>) -> Result<usize, StoreError> {
    let wanted = new_pieces.len();
    let mut pieces = Vec::new();
    for game in GameFile::open(path)?.games(Rules::Russian) {
        let game = game?;
        pieces.push(new_pieces.remove(&game.fingerprint()).unwrap_or_else(|| Format::Ron.piece(&game)));
    }
    let text = Format::Ron.join(&pieces);
    disk::check_size(path, text.as_bytes(), LARGEST_FILE)?;
    disk::write(path, text.as_bytes())?;
    Ok(wanted - new_pieces.len())
}
