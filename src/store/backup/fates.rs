//! Decides, once for each game of a backup, what it is to the home.

use crate::club::lines;
use crate::game::{Game, GameId};
use crate::rules::Rules;
use crate::store::files::GameFile;
use crate::store::library::{Entry, Library, load_each};
use crate::store::{StoreError, Watch};
use foldhash::HashMap;
use rayon::prelude::*;
use std::sync::Arc;

/// What becomes of one game. An id is the one that the game has in the home.
pub enum Fate {
    /// The home has it, or a later state of it.
    Known(GameId),
    /// It comes in the file that it is in, under its own id.
    New,
    /// It is new, but needs a file of its own, since its id in the backup's file is another game's.
    NewApart(Box<Game>),
    /// It takes the place of its own earlier state.
    Later(Box<Game>),
}

/// The fate of each game that the backup lists, by its id there.
pub struct Fates(pub HashMap<GameId, Fate>);

impl Fates {
    pub fn decide(theirs: &Library, ours: &Library, watch: &Watch) -> Result<Self, StoreError> {
        let known: HashMap<_, _> = ours.known().map(|entry| (entry.fingerprint, entry.id)).collect();
        let mut fates = HashMap::default();
        for entry in theirs.listed().collect::<Vec<_>>() {
            watch.check()?;
            let rival = ours.get(entry.id);
            let fate = match known.get(&entry.fingerprint) {
                _ if rival.is_some_and(|rival| rival.fingerprint == entry.fingerprint) => Fate::Known(entry.id),
                Some(&id) => Fate::Known(id),
                None if rival.is_none() && !entry.is_copy => Fate::New,
                None => compare(entry, theirs, ours)?,
            };
            fates.insert(entry.id, fate);
        }
        Ok(Self(fates))
    }

    /// The id in the home of the game that has `id` in the backup.
    pub fn id_here(&self, id: GameId) -> GameId {
        match self.0.get(&id) {
            Some(Fate::Known(here)) => *here,
            Some(Fate::NewApart(game) | Fate::Later(game)) => game.id,
            Some(Fate::New) | None => id,
        }
    }
}

fn load(entry: &Arc<Entry>) -> Result<Game, StoreError> {
    Ok(load_each(std::slice::from_ref(entry), &Watch::default(), Ok)?.remove(0))
}

/// The id for a game that has parted from the one with `id`. It depends on nothing else, so a later backup of the same
/// game finds it again. Users' files hold such ids, so this can never change.
fn id_after_parting(id: GameId) -> GameId {
    GameId(id.0.rotate_left(17).wrapping_mul(0xD1B5_4A32_D192_ED03).wrapping_add(1))
}

/// Holds the game against the home's game of the same id, and against those that earlier restores have parted from it.
fn compare(entry: &Arc<Entry>, theirs: &Library, ours: &Library) -> Result<Fate, StoreError> {
    let mut game = Box::new(load(entry)?);
    let edited_from = theirs.imported(entry.id).map(|original| original.fingerprint);
    while let Some(rival) = ours.get(game.id) {
        let our_game = load(rival)?;
        if is_later_state(&our_game, &game) {
            return Ok(Fate::Known(game.id));
        }
        let is_later = edited_from == Some(rival.fingerprint) || is_later_state(&game, &our_game);
        if is_later && can_give_way(rival) {
            return Ok(Fate::Later(game));
        }
        game.id = id_after_parting(game.id);
    }
    Ok(Fate::NewApart(game))
}

/// A game's own file is written over, so it must hold nothing else.
fn can_give_way(entry: &Entry) -> bool {
    !entry.has_own_file() || GameFile::open(&entry.file).is_ok_and(|file| file.games(Rules::Russian).count() == 1)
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
