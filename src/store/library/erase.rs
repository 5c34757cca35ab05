//! Erases deleted games for good: from every file that holds them, with their reviews.

use super::catalogue::SharedLibrary;
use super::entry::Entry;
use super::listing::alias;
use super::{cache, deleted};
use crate::disk::{self, Home};
use crate::format::Format;
use crate::game::GameId;
use crate::rules::Rules;
use crate::store::club::{Change, CollectionChange};
use crate::store::files::GameFile;
use crate::store::{Id, StoreError, reviews};
use foldhash::HashSet;
use std::path::{Path, PathBuf};

/// One state of a game, under the id that it is listed by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Version {
    id: GameId,
    fingerprint: u64,
}

/// The games that are to go.
struct Doomed(HashSet<Version>);

impl Doomed {
    /// `id` is the one that the game has in its file.
    fn has(&self, id: GameId, fingerprint: u64) -> bool {
        [id, alias(id, fingerprint)].into_iter().any(|id| self.0.contains(&Version { id, fingerprint }))
    }
}

/// Only games that are deleted are erased. If it is cut off, the rest are still among the deleted.
pub fn erase(shared: &SharedLibrary, ids: &[GameId], warn: &mut dyn FnMut(StoreError)) -> Result<(), StoreError> {
    let home = &shared.home;
    let _locks = [home.lock_imports()?, home.lock_autosaves()?];
    let library = shared.read(warn);
    let ids: Vec<_> = ids.iter().copied().filter(|id| library.deleted.contains(id)).collect();
    let mut doomed = Doomed(HashSet::default());
    // The import that an edited game came from would otherwise be listed again.
    for listing in [&library.autosaves.listing, &library.imports.listing] {
        let version = |entry: &Entry| Version { id: entry.id, fingerprint: entry.fingerprint };
        doomed.0.extend(ids.iter().filter_map(|&id| listing.get(id)).map(|entry| version(entry)));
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
        disk::remove(path)?
    } else {
        disk::write(path, Format::Ron.join(&pieces).as_bytes())?
    }
    Ok(())
}
