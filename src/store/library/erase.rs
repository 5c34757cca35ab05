//! Erases deleted games for good: from every file that holds them, with their reviews.

use super::catalogue::SharedLibrary;
use super::listing::alias;
use super::{cache, deleted};
use crate::disk::{self, Home, Stamp};
use crate::format::Format;
use crate::game::GameId;
use crate::rules::Rules;
use crate::store::club::{Change, CollectionChange};
use crate::store::files::GameFile;
use crate::store::{Id, StoreError, reviews};
use foldhash::HashMap;
use std::path::{Path, PathBuf};

/// The ids of the games that are to go, each with the fingerprints of the states that are listed under it.
struct Doomed(HashMap<GameId, Vec<u64>>);

impl Doomed {
    /// `id` is the one that the game has in its file. A copy goes by its alias.
    fn has(&self, id: GameId, fingerprint: u64) -> bool {
        self.0.get(&id).is_some_and(|states| states.contains(&fingerprint))
            || self.0.contains_key(&alias(id, fingerprint))
    }
}

/// Only games that are deleted are erased. If it is cut off, the rest are still among the deleted.
pub fn erase(shared: &SharedLibrary, ids: &[GameId], warn: &mut dyn FnMut(StoreError)) -> Result<(), StoreError> {
    let home = &shared.home;
    // Reading a large library takes seconds, for which no autosave should wait.
    drop(shared.read(warn));
    let _locks = [home.lock_imports()?, home.lock_autosaves()?];
    let library = shared.read(warn);
    let ids: Vec<_> = ids.iter().copied().filter(|id| library.deleted.contains(id)).collect();
    let mut doomed = Doomed(HashMap::default());
    for &id in &ids {
        // The import that an edited game came from would otherwise be listed again.
        let states = [library.get(id), library.imported(id)].into_iter().flatten();
        doomed.0.insert(id, states.map(|entry| entry.fingerprint).collect());
    }
    let mut paths: Vec<PathBuf> = Vec::new();
    for (path, file) in library.files() {
        if file.entries.iter().any(|entry| doomed.has(entry.id, entry.fingerprint)) {
            paths.push(path.clone());
        }
    }
    drop(library);
    for path in paths {
        rewrite(home, &path, &doomed)?;
    }
    for &id in &ids {
        disk::remove(&reviews::path_of(home, id))?;
    }
    Change::Collections(CollectionChange::Forget(ids.iter().copied().map(Id).collect())).store(home, warn)?;
    deleted::set_deleted(home, &ids, false, warn)
}

/// A file with any damage is left as it is.
fn rewrite(home: &Home, path: &Path, doomed: &Doomed) -> Result<(), StoreError> {
    let mut pieces = Vec::new();
    for game in GameFile::open(path)?.games(Rules::Russian) {
        let game = game?;
        if !doomed.has(game.id, game.fingerprint()) {
            pieces.push(Format::Ron.piece(&game));
        }
    }
    disk::remove(&cache::cache_path(home, path))?;
    if pieces.is_empty() {
        return Ok(disk::remove(path)?);
    }
    let stamp = Stamp::of(path).unwrap_or_default();
    disk::write(path, Format::Ron.join(&pieces).as_bytes())?;
    disk::set_modified(path, stamp.modified);
    Ok(())
}
