//! Named lists of games. They hold only ids, so a game can be in any number, and outlives them all.

use super::Shift;
use crate::store::Id;
use crate::store::shared::Shared;
use foldhash::HashSet;
use serde::{Deserialize, Serialize};

/// The file `collections.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collections {
    version: u32,
    /// In the user's order.
    pub collections: Vec<Collection>,
}

/// One collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub id: Id,
    pub name: String,
    /// In the user's order.
    pub games: Vec<Id>,
}

/// Each but the first and the last begins with the id of its collection.
#[derive(Clone, Debug, PartialEq)]
pub enum CollectionChange {
    /// Puts a collection at that place, or at the end if there are fewer.
    Insert(usize, Collection),
    Rename(Id, String),
    Delete(Id),
    Shift(Id, Shift),
    AddGames(Id, Vec<Id>),
    RemoveGames(Id, Vec<Id>),
    ShiftGames(Id, Vec<Id>, Shift),
    /// Puts these games first, in this order.
    Order(Id, Vec<Id>),
    /// Takes games that are gone out of every collection.
    Forget(Vec<Id>),
}

impl Default for Collections {
    fn default() -> Self {
        Self { version: Self::VERSION, collections: Vec::new() }
    }
}

impl Shared for Collections {
    const NAME: &str = "collections";
    const VERSION: u32 = 1;
}

impl Collection {
    fn add(&mut self, games: Vec<Id>) {
        let mut known: HashSet<_> = self.games.iter().copied().collect();
        self.games.extend(games.into_iter().filter(|&id| known.insert(id)));
    }

    fn remove(&mut self, games: &HashSet<Id>) {
        self.games.retain(|id| !games.contains(id));
    }
}

impl Collections {
    pub fn get(&self, id: Id) -> Option<&Collection> {
        self.collections.iter().find(|collection| collection.id == id)
    }

    /// A collection that another running copy has deleted stays deleted.
    fn change(&mut self, id: Id, change: impl FnOnce(&mut Collection)) {
        if let Some(collection) = self.collections.iter_mut().find(|collection| collection.id == id) {
            change(collection);
        }
    }

    pub(in crate::store) fn apply(&mut self, change: CollectionChange) {
        let set_of = |games: Vec<Id>| games.into_iter().collect::<HashSet<_>>();
        match change {
            CollectionChange::Insert(_, known) if self.get(known.id).is_some() => {
                self.change(known.id, |collection| collection.add(known.games));
            }
            CollectionChange::Insert(place, new) => self.collections.insert(place.min(self.collections.len()), new),
            CollectionChange::Rename(id, name) => self.change(id, |collection| collection.name = name),
            CollectionChange::Delete(id) => self.collections.retain(|collection| collection.id != id),
            CollectionChange::Shift(id, shift) => shift.apply(&mut self.collections, |collection| collection.id == id),
            CollectionChange::AddGames(id, games) => self.change(id, |collection| collection.add(games)),
            CollectionChange::RemoveGames(id, games) => self.change(id, |collection| collection.remove(&set_of(games))),
            CollectionChange::ShiftGames(id, games, shift) => {
                let chosen = set_of(games);
                self.change(id, |collection| shift.apply(&mut collection.games, |game| chosen.contains(game)));
            }
            CollectionChange::Order(id, games) => self.change(id, |collection| {
                let earlier = std::mem::replace(&mut collection.games, games);
                collection.add(earlier);
            }),
            CollectionChange::Forget(games) => {
                let gone = set_of(games);
                for collection in &mut self.collections {
                    collection.remove(&gone);
                }
            }
        }
    }
}
