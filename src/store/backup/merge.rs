//! Merges all of a backup but its games. Restoring the same backup again changes nothing.
//!
//! The tabs are left out: they name files of the other computer, which Save would write to.

use super::fates::{Fate, Fates};
use super::plan::Plan;
use crate::disk::{self, Home, Lock};
use crate::game::GameId;
use crate::store::club::{CollectionChange, Collections, Homework, HomeworkChange, Repertoires, Spellings};
use crate::store::library::Deleted;
use crate::store::progress::Progress;
use crate::store::settings::SettingsFile;
use crate::store::shared::{self, Shared};
use crate::store::{Id, StoreError, reviews};
use std::collections::HashSet;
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
    damaged: &'a HashSet<PathBuf>,
    plan: &'a mut Plan,
    locks: Vec<Lock>,
}

impl Merger<'_> {
    /// `absorb` adds what the backup's file has to the home's.
    fn merge<T: Shared>(&mut self, absorb: impl FnOnce(&mut T, T)) -> Result<(), StoreError> {
        let their_path = shared::path_of::<T>(self.unpacked);
        let our_path = shared::path_of::<T>(self.home);
        if self.damaged.contains(&their_path) {
            return self.plan.keep_damaged(&their_path, &our_path);
        }
        let theirs = shared::read::<T>(self.unpacked)?;
        self.locks.push(self.home.lock(T::NAME)?);
        let before = match shared::read::<T>(self.home) {
            // That may be why the backup is being restored.
            Err(StoreError::File(_, error)) if shared::is_damage(&error) => {
                self.plan.keep_damaged(&our_path, &our_path)?;
                T::default()
            }
            read => read?,
        };
        let mut ours = before.clone();
        absorb(&mut ours, theirs);
        if ours == before { Ok(()) } else { self.plan.write(&ours.text(self.home)?, our_path) }
    }
}

/// The locks must be held until the plan has been carried out.
pub fn plan(
    unpacked: &Home,
    home: &Home,
    fates: &Fates,
    damaged: &HashSet<PathBuf>,
    plan: &mut Plan,
) -> Result<Vec<Lock>, StoreError> {
    for path in disk::files_in(&unpacked.reviews(), "ron") {
        let Some(id) = path.file_stem().and_then(|stem| GameId::from_text(stem.to_str()?)) else { continue };
        let here = reviews::path_of(home, fates.id_here(id));
        if !here.exists() {
            plan.put(&path, here)?;
        }
    }
    let mut merger = Merger { unpacked, home, damaged, plan, locks: Vec::new() };
    merger.merge(|ours: &mut Deleted, theirs| merge_deleted(ours, &theirs, fates))?;
    merger.merge(SettingsFile::absorb)?;
    merger.merge(Progress::absorb)?;
    merger.merge(Spellings::absorb)?;
    merger.merge(Repertoires::absorb)?;
    merger.merge(|ours: &mut Collections, theirs| {
        for mut collection in theirs.collections {
            for game in &mut collection.games {
                *game = Id(fates.id_here(game.0));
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

/// A game is deleted only if it is new and the backup had it so. One that was played on since comes back.
fn merge_deleted(ours: &mut Deleted, theirs: &Deleted, fates: &Fates) {
    for (&id, fate) in &fates.0 {
        let was_deleted = theirs.ids.contains(&Id(id));
        let here = Id(fates.id_here(id));
        match fate {
            Fate::New | Fate::NewApart(_) if was_deleted => drop(ours.ids.insert(here)),
            Fate::Later(_) if !was_deleted => drop(ours.ids.remove(&here)),
            _ => {}
        }
    }
}
