//! Everything that is stored, but the cache, as one ZIP file; and merging such a file into a home.
//!
//! A backup is unpacked into a folder of its own and checked whole. Only then does anything in the home change.

mod archive;
mod fates;
mod games;
mod merge;
mod plan;

use super::library::SharedLibrary;
use super::{Refusal, StoreError, Watch};
use crate::disk::{DiskError, Home};
use crate::game::GameId;
use fates::{Fate, Fates};
use plan::Plan;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "zip";
/// Begins the name of the folder that a backup is unpacked into.
const UNPACKED: &str = ".restoring-";

/// What a restore did.
#[derive(Debug)]
pub struct Restored {
    /// In the backup, without the deleted ones.
    pub games: usize,
    /// By how many games the library has grown.
    pub added: usize,
    /// The games that have given way to a later state.
    pub replaced: Vec<GameId>,
}

/// Returns how many games it holds, without the deleted ones. It replaces only an earlier backup or an empty file.
pub fn back_up(shared: &SharedLibrary, path: &Path, watch: &Watch) -> Result<usize, StoreError> {
    archive::check_replaceable(path)?;
    let home = &shared.home;
    let _lock = home.lock_imports()?;
    let library = shared.read_quietly();
    let (games, _) = library.counts();
    let mut damaged: HashSet<_> =
        library.files().filter(|(_, file)| file.fault.is_some()).map(|(it, _)| it.clone()).collect();
    drop(library);
    damaged.extend(merge::damaged_files(home));
    archive::pack(home, &damaged, path, watch)?;
    Ok(games)
}

/// Adds all that the backup has and the home lacks. If it fails or is stopped, it has changed nothing.
pub fn restore(shared: &SharedLibrary, path: &Path, watch: &Watch) -> Result<Restored, StoreError> {
    let home = &shared.home;
    let _lock = home.lock_imports()?;
    sweep(home);
    let folder = tempfile::Builder::new().prefix(UNPACKED).tempdir_in(&home.config);
    let folder = folder.map_err(|error| DiskError::writing(&home.config, error))?;
    let unpacked = SharedLibrary::new(Home::at(folder.path()));
    let damaged = archive::unpack(path, &unpacked.home, &watch.part(0.0..0.4))?;
    let (games, _) = unpacked.read_quietly().counts();
    watch.reach(0.7)?;
    // Reading a large library takes seconds, for which no autosave should wait.
    let (games_before, _) = shared.read_quietly().counts();
    let merged = merge_in(&unpacked, &damaged, shared, &watch.part(0.7..0.9));
    let replaced = merged.map_err(|error| blame_backup(error, path, &unpacked.home))?;
    drop(unpacked);
    let (games_now, _) = shared.read_quietly().counts();
    Ok(Restored { games, added: games_now.saturating_sub(games_before), replaced })
}

/// Removes what a restore that was killed has left behind.
fn sweep(home: &Home) {
    for entry in std::fs::read_dir(&home.config).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNPACKED) {
            // It only takes room.
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

/// A file may be faulty only if it is among those that were `damaged` already. Returns the games that were replaced.
fn merge_in(
    unpacked: &SharedLibrary,
    damaged: &HashSet<PathBuf>,
    shared: &SharedLibrary,
    watch: &Watch,
) -> Result<Vec<GameId>, StoreError> {
    let theirs = unpacked.read_quietly();
    for (path, file) in theirs.files() {
        if let Some(fault) = &file.fault
            && !damaged.contains(path)
        {
            return Err(fault.clone());
        }
    }
    let home = &shared.home;
    let _autosaves_lock = home.lock_autosaves()?;
    let fates = Fates::decide(&theirs, &shared.read_quietly(), watch)?;
    let mut plan = Plan::new(&unpacked.home);
    games::plan(&theirs, &fates, home, &mut plan)?;
    let _locks = merge::plan(&unpacked.home, home, &fates, damaged, &mut plan)?;
    watch.reach(1.0)?;
    plan.carry_out()?;
    let mut replaced = Vec::new();
    for fate in fates.0.values() {
        if let Fate::Later(game) = fate {
            replaced.push(game.id);
        }
    }
    Ok(replaced)
}

/// Names the backup and its part in an error about a file that was unpacked from it.
fn blame_backup(error: StoreError, backup: &Path, unpacked: &Home) -> StoreError {
    let within = |path: &Path| path.strip_prefix(&unpacked.config).ok().map(|part| backup.join(part));
    match error {
        StoreError::File(path, cause) => StoreError::File(within(&path).unwrap_or(path), cause),
        StoreError::Game(path, cause) => StoreError::Game(within(&path).unwrap_or(path), cause),
        other => other,
    }
}

fn refused(backup: &Path, refusal: Refusal) -> StoreError {
    StoreError::Refused(backup.to_owned(), refusal)
}
