//! Plans the files for the games that the home lacks.

use super::fates::{Fate, Fates};
use super::plan::Plan;
use crate::disk::Home;
use crate::format::{Format, write_games};
use crate::game::GameId;
use crate::rules::Rules;
use crate::store::files::GameFile;
use crate::store::library::Library;
use crate::store::{Autosaves, StoreError};
use std::path::{Path, PathBuf};

pub fn plan(theirs: &Library, fates: &Fates, home: &Home, plan: &mut Plan) -> Result<(), StoreError> {
    // The import that a new game was edited from comes too, so that importing it again adds nothing.
    let comes_in_its_file = |id: GameId, fingerprint: u64| {
        let mut states = [theirs.get(id), theirs.imported(id)].into_iter().flatten();
        matches!(fates.0.get(&id), Some(Fate::New)) && states.any(|state| state.fingerprint == fingerprint)
    };
    for (path, file) in theirs.files() {
        let is_import = path.parent().is_some_and(|folder| folder.ends_with("imports"));
        let folder = if is_import { home.imports() } else { home.autosaves() };
        let same_name = folder.join(path.file_name().unwrap_or_default());
        let coming = file.entries.iter().filter(|entry| comes_in_its_file(entry.id, entry.fingerprint)).count();
        if coming > 0 && coming == file.entries.len() && file.fault.is_none() {
            plan.put(path, free_name(&same_name))?;
        } else if coming > 0 {
            let file = GameFile::open(path)?;
            let games = file.games(Rules::Russian).flatten();
            let text = write_games(games.filter(|game| comes_in_its_file(game.id, game.fingerprint())), Format::Ron);
            plan.write(&text, free_name(&same_name))?;
        }
        if file.fault.is_some() {
            plan.keep_damaged(path, &same_name)?;
        }
    }
    for fate in fates.0.values() {
        let (Fate::NewApart(game) | Fate::Later(game)) = fate else { continue };
        let own_file = Autosaves::path(home, game.id);
        // A file of that name that the library does not list is a damaged one.
        let is_replaced = matches!(fate, Fate::Later(_)) && GameFile::open(&own_file).is_ok_and(|file| is_sound(&file));
        plan.write(&write_games([&**game], Format::Ron), if is_replaced { own_file } else { free_name(&own_file) })?;
    }
    Ok(())
}

fn is_sound(file: &GameFile) -> bool {
    file.games(Rules::Russian).all(|game| game.is_ok())
}

fn free_name(wanted: &Path) -> PathBuf {
    if !wanted.exists() {
        return wanted.to_owned();
    }
    let mut name = wanted.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-restored-{}.ron", GameId::random()));
    wanted.with_file_name(name)
}
