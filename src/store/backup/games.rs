//! Which of a backup's games the home lacks, and where they are to go.

use super::plan::Plan;
use crate::club::lines;
use crate::disk::{self, Home};
use crate::format::{Format, LARGEST_FILE};
use crate::game::{Game, GameId};
use crate::rules::Rules;
use crate::store::files::GameFile;
use crate::store::library::{Entry, Library, load_each};
use crate::store::{Autosaves, StoreError, Watch};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What becomes of the ids in a backup.
pub struct Arrivals {
    /// The home has these games already, under other ids.
    renamed: HashMap<GameId, GameId>,
    /// The home has no game by these ids.
    new: HashSet<GameId>,
}

impl Arrivals {
    pub fn id_here(&self, id: GameId) -> GameId {
        self.renamed.get(&id).copied().unwrap_or(id)
    }

    pub fn is_new(&self, id: GameId) -> bool {
        self.new.contains(&id)
    }
}

pub fn plan(theirs: &Library, ours: &Library, home: &Home, plan: &mut Plan) -> Result<Arrivals, StoreError> {
    let listed: Vec<_> = ours.listed().collect();
    let mut known = HashMap::default();
    for entry in ours.files().flat_map(|(_, file)| &file.entries).chain(listed) {
        known.insert(entry.fingerprint, entry.id);
    }
    let mut arrivals = Arrivals { renamed: HashMap::default(), new: HashSet::default() };
    for entry in theirs.listed().collect::<Vec<_>>() {
        match known.get(&entry.fingerprint) {
            _ if ours.get(entry.id).is_some() => {}
            Some(&id) => drop(arrivals.renamed.insert(entry.id, id)),
            None => drop(arrivals.new.insert(entry.id)),
        }
    }
    for (path, file) in theirs.files() {
        let is_import = path.parent().is_some_and(|folder| folder.ends_with("imports"));
        let folder = if is_import { home.imports() } else { home.autosaves() };
        let same_name = folder.join(path.file_name().unwrap_or_default());
        let lacking = file.entries.iter().filter(|entry| !known.contains_key(&entry.fingerprint)).count();
        if file.fault.is_some() {
            keep_whole(path, same_name, plan)?;
        } else if lacking == 0 {
            continue;
        } else if let [entry] = &file.entries[..]
            && !is_import
        {
            add_autosave(entry, ours, home, same_name, plan)?;
        } else if lacking == file.entries.len() {
            keep_whole(path, same_name, plan)?;
        } else {
            let games = GameFile::open(path)?.games(Rules::Russian).collect::<Result<Vec<_>, _>>()?;
            let lacking = games.iter().filter(|game| !known.contains_key(&game.fingerprint()));
            let text = Format::Ron.join(&lacking.map(|game| Format::Ron.piece(game)).collect::<Vec<_>>());
            plan.write(&text, beside(&same_name, text.as_bytes()))?;
        }
    }
    Ok(arrivals)
}

/// A name that depends on the file's bytes, so that restoring twice makes one file.
fn beside(taken: &Path, bytes: &[u8]) -> PathBuf {
    let mut name = taken.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-restored-{:08x}.ron", crc32fast::hash(bytes)));
    taken.with_file_name(name)
}

/// Moves a file in as it is, under its own name if that is free.
fn keep_whole(path: &Path, same_name: PathBuf, plan: &mut Plan) -> Result<(), StoreError> {
    if !same_name.exists() {
        return plan.put(path, same_name);
    }
    let bytes = disk::read(path, LARGEST_FILE)?;
    if disk::read(&same_name, LARGEST_FILE).is_ok_and(|ours| ours == bytes) {
        return Ok(());
    }
    plan.put(path, beside(&same_name, &bytes))
}

/// Where both have gone on with one game, both states are kept. An earlier state gives way to a later.
fn add_autosave(
    entry: &Arc<Entry>,
    ours: &Library,
    home: &Home,
    same_name: PathBuf,
    plan: &mut Plan,
) -> Result<(), StoreError> {
    let Some(rival) = ours.get(entry.id).filter(|rival| *rival.file == *Autosaves::path(home, entry.id)) else {
        return keep_whole(&entry.file, same_name, plan);
    };
    let load =
        |entry: &Arc<Entry>| load_each(std::slice::from_ref(entry), &Watch::default(), Ok).map(|mut it| it.remove(0));
    let their_game = load(entry)?;
    let our_game = load(rival)?;
    let is_alone_in_file = || GameFile::open(&rival.file).is_ok_and(|file| file.games(Rules::Russian).count() == 1);
    if is_later_state(&our_game, &their_game) {
        Ok(())
    } else if is_later_state(&their_game, &our_game) && is_alone_in_file() {
        plan.put(&entry.file, rival.file.to_path_buf())
    } else {
        keep_whole(&entry.file, same_name, plan)
    }
}

/// Whether `later` has all that `earlier` has.
fn is_later_state(later: &Game, earlier: &Game) -> bool {
    let texts = |game: &Game| [&game.white.name, &game.black.name, &game.event, &game.date].map(String::clone);
    let has_texts = texts(earlier).iter().zip(texts(later)).all(|(old, new)| old.is_empty() || *old == new);
    has_texts
        && earlier.tags.iter().all(|tag| later.tags.contains(tag))
        && (earlier.declared.is_none() || earlier.declared == later.declared)
        && lines::includes(&later.tree, &earlier.tree)
}
