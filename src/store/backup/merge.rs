//! Merges all of a backup but its games. Restoring the same backup again changes nothing.

use super::archive::Manifest;
use super::games::Arrivals;
use super::plan::Plan;
use crate::disk::{self, Home, Lock};
use crate::game::GameId;
use crate::store::club::{CollectionChange, Collections, Homework, HomeworkChange, Repertoires, Spellings};
use crate::store::library::Deleted;
use crate::store::progress::Progress;
use crate::store::settings::SettingsFile;
use crate::store::shared::{self, Shared};
use crate::store::tabs::OpenGames;
use crate::store::{Id, StoreError, reviews};
use std::path::PathBuf;

/// The small files of `home` that can't be read.
pub fn damaged_files(home: &Home) -> Vec<PathBuf> {
    fn damaged<T: Shared>(home: &Home) -> Option<PathBuf> {
        shared::read::<T>(home).is_err().then(|| shared::path_of::<T>(home))
    }
    let checks = [
        damaged::<Deleted>,
        damaged::<SettingsFile>,
        damaged::<Progress>,
        damaged::<OpenGames>,
        damaged::<Collections>,
        damaged::<Spellings>,
        damaged::<Repertoires>,
        damaged::<Homework>,
    ];
    checks.into_iter().filter_map(|check| check(home)).collect()
}

/// Plans the merges of the small files, and holds their locks.
struct Merger<'a> {
    unpacked: &'a Home,
    home: &'a Home,
    manifest: &'a Manifest,
    plan: &'a mut Plan,
    locks: Vec<Lock>,
}

impl Merger<'_> {
    /// `absorb` adds what the backup's file has to the home's.
    fn merge<T: Shared>(&mut self, absorb: impl FnOnce(&mut T, T)) -> Result<(), StoreError> {
        let their_path = shared::path_of::<T>(self.unpacked);
        let our_path = shared::path_of::<T>(self.home);
        if self.manifest.was_damaged(&their_path, self.unpacked) {
            return self.plan.put(&their_path, our_path.with_added_extension("damaged-in-backup"));
        }
        let theirs = shared::read::<T>(self.unpacked)?;
        self.locks.push(self.home.lock(T::NAME)?);
        let before = shared::read::<T>(self.home)?;
        let mut ours = before.clone();
        absorb(&mut ours, theirs);
        if ours == before { Ok(()) } else { self.plan.write(&ours.text(self.home)?, our_path) }
    }
}

/// The locks must be held until the plan has been carried out.
pub fn plan(
    unpacked: &Home,
    home: &Home,
    arrivals: &Arrivals,
    manifest: &Manifest,
    plan: &mut Plan,
) -> Result<Vec<Lock>, StoreError> {
    for path in disk::files_in(&unpacked.reviews(), "ron") {
        let Some(id) = path.file_stem().and_then(|stem| GameId::from_text(stem.to_str()?)) else { continue };
        let here = reviews::path_of(home, arrivals.id_here(id));
        if !here.exists() {
            plan.put(&path, here)?;
        }
    }
    let mut merger = Merger { unpacked, home, manifest, plan, locks: Vec::new() };
    // A game that the home has kept is not deleted because the backup had it so.
    merger.merge(|ours: &mut Deleted, theirs| {
        ours.ids.extend(theirs.ids.into_iter().filter(|id| arrivals.is_new(id.0)))
    })?;
    merger.merge(SettingsFile::absorb)?;
    merger.merge(Progress::absorb)?;
    merger.merge(Spellings::absorb)?;
    merger.merge(Repertoires::absorb)?;
    merger.merge(|ours: &mut OpenGames, theirs| {
        if ours.games.is_empty() {
            *ours = theirs;
        }
    })?;
    merger.merge(|ours: &mut Collections, theirs| {
        for mut collection in theirs.collections {
            for game in &mut collection.games {
                *game = Id(arrivals.id_here(game.0));
            }
            ours.apply(CollectionChange::Insert(usize::MAX, collection));
        }
    })?;
    merger.merge(|ours: &mut Homework, theirs| {
        for set in theirs.sets {
            ours.apply(HomeworkChange::Merge(set));
        }
    })?;
    Ok(merger.locks)
}
