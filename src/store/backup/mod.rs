//! Everything that is stored, but the cache, as one ZIP file; and merging such a file into a home.
//!
//! A backup is unpacked into a folder of its own and checked whole. Only then does anything in the home change.

mod archive;
mod games;
mod merge;
mod plan;

use super::library::SharedLibrary;
use super::{Refusal, StoreError, Watch};
use crate::disk::{DiskError, Home};
use archive::Manifest;
use plan::Plan;
use std::path::Path;

pub const EXTENSION: &str = "zip";

/// What a restore did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restored {
    /// In the backup, without the deleted ones.
    pub games: usize,
    /// By how many games the library has grown.
    pub added: usize,
}

/// Returns how many games it holds, without the deleted ones. It replaces only an earlier backup or an empty file.
pub fn back_up(shared: &SharedLibrary, path: &Path, watch: &Watch) -> Result<usize, StoreError> {
    archive::check_replaceable(path)?;
    let home = &shared.home;
    let _lock = home.lock_imports()?;
    let library = shared.read_quietly();
    let (games, _) = library.counts();
    let mut damaged: Vec<_> =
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
    let folder = tempfile::Builder::new().prefix(".restoring-").tempdir_in(&home.config);
    let folder = folder.map_err(|error| DiskError::writing(&home.config, error))?;
    let unpacked = SharedLibrary::new(Home::at(folder.path()));
    let manifest = archive::unpack(path, &unpacked.home, &watch.part(0.0..0.4))?;
    let in_backup = |error| blame_backup(error, path, &unpacked.home);
    check_games(&unpacked, &manifest).map_err(in_backup)?;
    watch.reach(0.8)?;

    let _autosaves_lock = home.lock_autosaves()?;
    let mut plan = Plan::new(&unpacked.home);
    let theirs = unpacked.read_quietly();
    let ours = shared.read_quietly();
    let (games, _) = theirs.counts();
    let (games_before, _) = ours.counts();
    let arrivals = games::plan(&theirs, &ours, home, &mut plan).map_err(in_backup)?;
    drop(ours);
    drop(theirs);
    let locks = merge::plan(&unpacked.home, home, &arrivals, &manifest, &mut plan).map_err(in_backup)?;
    watch.reach(0.9)?;
    plan.carry_out()?;
    drop(locks);
    let (games_now, _) = shared.read_quietly().counts();
    Ok(Restored { games, added: games_now.saturating_sub(games_before) })
}

/// A file of games may be damaged only if it was so already when the backup was made.
fn check_games(unpacked: &SharedLibrary, manifest: &Manifest) -> Result<(), StoreError> {
    for (path, file) in unpacked.read_quietly().files() {
        if let Some(fault) = &file.fault
            && !manifest.was_damaged(path, &unpacked.home)
        {
            return Err(fault.clone());
        }
    }
    Ok(())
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
