//! Makes, fills, orders and deletes collections.

use super::Listing;
use crate::app::action::{ClubAction, CollectionAction, Page};
use crate::app::services::Services;
use crate::store::Id;
use crate::store::club::{Change, Collection, CollectionChange};
use crate::store::library::{Column, Query, Within};
use crate::words::say;

impl Listing {
    /// The collection on show.
    pub fn collection<'a>(&self, services: &'a Services) -> Option<&'a Collection> {
        let Within::Collection(id) = self.query.within else { return None };
        services.club.collections.get(id)
    }

    /// A game of a file that is only being looked through can be in no collection.
    fn chosen_ids(&self) -> Vec<Id> {
        self.chosen().iter().filter(|entry| !entry.is_held()).map(|entry| Id(entry.id)).collect()
    }

    fn selected_ids(&self) -> Vec<Id> {
        if self.selected.is_empty() { Vec::new() } else { self.chosen_ids() }
    }

    pub(super) fn apply_to_collection(&mut self, action: CollectionAction, services: &mut Services) {
        let change = match (action, self.collection(services).cloned()) {
            (CollectionAction::New(name), _) => {
                let new = Collection { id: Id::random(), name: name.trim().to_owned(), games: self.selected_ids() };
                self.selected.clear();
                self.show(Page::Games, Query { within: Within::Collection(new.id), ..Query::default() }, services);
                CollectionChange::Insert(usize::MAX, new)
            }
            (CollectionAction::AddTo(id), _) => {
                let games = self.chosen_ids();
                let name = services.club.collections.get(id).map(|collection| collection.name.clone());
                let text =
                    say!(services.words, "collection-added", count = games.len(), name = name.unwrap_or_default());
                services.inform(text);
                CollectionChange::AddGames(id, games)
            }
            (_, None) => return,
            (CollectionAction::Rename(name), Some(shown)) => CollectionChange::Rename(shown.id, name.trim().to_owned()),
            (CollectionAction::Shift(shift), Some(shown)) => CollectionChange::Shift(shown.id, shift),
            (CollectionAction::Delete, Some(shown)) => self.delete(shown, services),
            (CollectionAction::RemoveSelected, Some(shown)) => {
                let games = self.selected_ids();
                let text = say!(services.words, "collection-removed", count = games.len());
                let undo = Change::Collections(CollectionChange::Order(shown.id, shown.games));
                services.inform_with_undo(text, ClubAction::Change(undo));
                CollectionChange::RemoveGames(shown.id, games)
            }
            (CollectionAction::ShiftSelected(shift), Some(shown)) => {
                CollectionChange::ShiftGames(shown.id, self.selected_ids(), shift)
            }
            (CollectionAction::KeepOrder, Some(shown)) => {
                self.query.sort = Column::Recent;
                self.query.reversed = false;
                CollectionChange::Order(shown.id, self.rows().iter().map(|entry| Id(entry.id)).collect())
            }
        };
        services.change_club(Change::Collections(change));
    }

    fn delete(&mut self, shown: Collection, services: &mut Services) -> CollectionChange {
        let id = shown.id;
        let place = services.club.collections.collections.iter().position(|other| other.id == id).unwrap_or(0);
        let text = say!(services.words, "collection-deleted", name = &shown.name);
        services
            .inform_with_undo(text, ClubAction::Change(Change::Collections(CollectionChange::Insert(place, shown))));
        self.show(Page::Games, Query::default(), services);
        CollectionChange::Delete(id)
    }
}
