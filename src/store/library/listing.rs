//! Which of the games in the library's files are listed, and under what ids.
//!
//! A game's own file stands in for the import that it came from. Any other game with an id that is
//! taken, such as a cloud folder's conflict copy, is listed under an alias.

use super::entry::Entry;
use super::index::FileIndex;
use crate::game::{Game, GameId};
use foldhash::HashMap;
use std::sync::Arc;

/// The id for a game whose own is taken. It is the same in every run, so a copy that was deleted or edited stays so.
pub fn alias(id: GameId, fingerprint: u64) -> GameId {
    /// These two scatter the id's bits. Users' files hold aliases, so they can never change.
    const ROTATION: u32 = 23;
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    GameId(id.0.rotate_left(ROTATION).wrapping_mul(MULTIPLIER) ^ fingerprint)
}

/// The ids that the library may list a stored game under, the likelier first.
pub fn possible_ids(game: &Game) -> impl Iterator<Item = GameId> {
    std::iter::once(game.id).chain(std::iter::once_with(|| alias(game.id, game.fingerprint())))
}

/// The games to list from one folder, newest first, each under an id of its own.
///
/// The imports and the autosaves have one each, so that saving a move does not mean listing a million imports again.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Arc<Entry>>,
    by_id: HashMap<GameId, Arc<Entry>>,
}

impl Listing {
    pub fn of_imports(files: &[&FileIndex]) -> Self {
        let mut listing = Self::default();
        let nothing = Self::default();
        for entry in files.iter().flat_map(|file| &file.entries) {
            listing.add(entry, &nothing);
        }
        listing.sorted()
    }

    pub fn of_autosaves(files: &[&FileIndex], imports: &Self) -> Self {
        let mut listing = Self::default();
        let mut strays = Vec::new();
        for entry in files.iter().flat_map(|file| &file.entries) {
            if entry.has_own_file() && listing.get(entry.id).is_none() {
                listing.push(entry.clone());
            } else {
                strays.push(entry);
            }
        }
        for entry in strays {
            listing.add(entry, imports);
        }
        listing.sorted()
    }

    pub fn get(&self, id: GameId) -> Option<&Arc<Entry>> {
        self.by_id.get(&id)
    }

    /// Lists an entry, unless it is an exact copy of one here or in `others`, or its alias stands in for it.
    fn add(&mut self, entry: &Arc<Entry>, others: &Self) {
        let holders = [self.get(entry.id), others.get(entry.id)];
        if holders.iter().all(Option::is_none) {
            return self.push(entry.clone());
        }
        let id = alias(entry.id, entry.fingerprint);
        let is_exact_copy = holders.iter().flatten().any(|holder| holder.fingerprint == entry.fingerprint);
        if !is_exact_copy && self.get(id).is_none() && others.get(id).is_none() {
            self.push(Arc::new(Entry { id, is_copy: true, ..Entry::clone(entry) }));
        }
    }

    fn push(&mut self, entry: Arc<Entry>) {
        self.by_id.insert(entry.id, entry.clone());
        self.entries.push(entry);
    }

    fn sorted(mut self) -> Self {
        self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.saved));
        self
    }
}
