//! Which of the games on the shelves are listed, and under what ids.
//!
//! A game's own file stands in for the import that it came from. Any other game with an id that is
//! taken, such as a cloud folder's conflict copy, is listed under an alias.

use super::shelf::{Entry, Shelf};
use crate::game::{Game, GameId};
use std::collections::HashSet;
use std::sync::Arc;

/// It is the same in every run, so a copy that was deleted or edited stays so.
fn alias(id: GameId, fingerprint: u64) -> GameId {
    GameId(id.0.rotate_left(23).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ fingerprint)
}

/// The ids that the library may list a stored game under, the likelier first.
pub fn possible_ids(game: &Game) -> impl Iterator<Item = GameId> {
    std::iter::once(game.id).chain(std::iter::once_with(|| alias(game.id, game.fingerprint())))
}

#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Arc<Entry>>,
    /// The ids of the games that have a file of their own.
    own: HashSet<GameId>,
    taken: HashSet<GameId>,
    /// Ids and fingerprints. Exact copies are one game.
    versions: HashSet<(GameId, u64)>,
}

impl Listing {
    /// `saves` are the shelves of the autosaves' folder.
    pub fn of(saves: &[&Shelf], imports: &[&Shelf]) -> Self {
        let mut listing = Self::default();
        let mut strays = Vec::new();
        for entry in saves.iter().flat_map(|shelf| &shelf.entries) {
            let is_named_for_it = entry.file.file_name().is_some_and(|name| *name == *format!("{}.ron", entry.id));
            if is_named_for_it && listing.own.insert(entry.id) {
                listing.entries.push(entry.clone());
            } else {
                strays.push(entry);
            }
        }
        let own_versions: Vec<_> = listing.entries.iter().map(|entry| (entry.id, entry.fingerprint)).collect();
        for entry in imports.iter().flat_map(|shelf| &shelf.entries) {
            listing.add(entry);
        }
        listing.taken.extend(&listing.own);
        listing.versions.extend(own_versions);
        for entry in strays {
            listing.add(entry);
        }
        listing
    }

    fn add(&mut self, entry: &Arc<Entry>) {
        if !self.versions.insert((entry.id, entry.fingerprint)) {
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
