//! Which of the games in the library's files are listed, and under what ids.
//!
//! A game's own file stands in for the import that it came from. Any other game with an id that is
//! taken, such as a cloud folder's conflict copy, is listed under an alias.

use super::entry::Entry;
use super::index::FileIndex;
use crate::game::{Game, GameId};
use std::collections::HashSet;
use std::sync::Arc;

/// The id for a game whose own is taken. It is the same in every run, so a copy that was deleted or edited stays so.
fn alias(id: GameId, fingerprint: u64) -> GameId {
    /// These two scatter the id's bits. Users' files hold aliases, so they can never change.
    const ROTATION: u32 = 23;
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    GameId(id.0.rotate_left(ROTATION).wrapping_mul(MULTIPLIER) ^ fingerprint)
}

/// The ids that the library may list a stored game under, the likelier first.
pub fn possible_ids(game: &Game) -> impl Iterator<Item = GameId> {
    std::iter::once(game.id).chain(std::iter::once_with(|| alias(game.id, game.fingerprint())))
}

/// One state of a game. Entries with the same version are exact copies, and are listed once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Version {
    id: GameId,
    fingerprint: u64,
}

impl Version {
    fn of(entry: &Entry) -> Self {
        Self { id: entry.id, fingerprint: entry.fingerprint }
    }
}

/// The games to list, each under an id of its own.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Arc<Entry>>,
    /// The ids of the games that have a file of their own.
    own: HashSet<GameId>,
    taken: HashSet<GameId>,
    versions: HashSet<Version>,
}

impl Listing {
    /// Lists the games of the autosaves' files and of the imports' files.
    pub fn of(saves: &[&FileIndex], imports: &[&FileIndex]) -> Self {
        let mut listing = Self::default();
        let mut strays = Vec::new();
        for entry in saves.iter().flat_map(|file| &file.entries) {
            let is_named_for_it = entry.file.file_name().is_some_and(|name| *name == *format!("{}.ron", entry.id));
            if is_named_for_it && listing.own.insert(entry.id) {
                listing.entries.push(entry.clone());
            } else {
                strays.push(entry);
            }
        }
        let own_versions: Vec<_> = listing.entries.iter().map(|entry| Version::of(entry)).collect();
        for entry in imports.iter().flat_map(|file| &file.entries) {
            listing.add(entry);
        }
        listing.taken.extend(&listing.own);
        listing.versions.extend(own_versions);
        for entry in strays {
            listing.add(entry);
        }
        listing
    }

    /// Lists an entry, unless it is an exact copy or a game's own file stands in for it.
    fn add(&mut self, entry: &Arc<Entry>) {
        if !self.versions.insert(Version::of(entry)) {
            return;
        }
        let entry = if self.taken.insert(entry.id) {
            entry.clone()
        } else {
            Arc::new(Entry { id: alias(entry.id, entry.fingerprint), is_copy: true, ..Entry::clone(entry) })
        };
        if !self.own.contains(&entry.id) {
            self.entries.push(entry);
        }
    }
}
