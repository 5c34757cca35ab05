//! Deleting only lists a game here, so it can always be undone.

use crate::disk::Home;
use crate::game::GameId;
use crate::store::StoreError;
use crate::store::shared::Shared;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashSet};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Deleted {
    version: u32,
    ids: BTreeSet<StoredId>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct StoredId(GameId);

impl TryFrom<String> for StoredId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        GameId::from_text(&text).map(Self).ok_or("not an id")
    }
}

impl From<StoredId> for String {
    fn from(id: StoredId) -> Self {
        id.0.to_string()
    }
}

impl Default for Deleted {
    fn default() -> Self {
        Self { version: Self::VERSION, ids: BTreeSet::new() }
    }
}

impl Shared for Deleted {
    const NAME: &str = "deleted";
    const VERSION: u32 = 1;
}

fn with_consequence(error: StoreError) -> StoreError {
    StoreError::DeletedUnknown(Box::new(error))
}

/// If the list can't be read, `warn` hears of it and no game counts as deleted.
pub fn load(home: &Home, warn: &mut dyn FnMut(StoreError)) -> HashSet<GameId> {
    let mut warn = |error| warn(with_consequence(error));
    let deleted = Deleted::load(home, &mut warn).map_err(warn).unwrap_or_default();
    deleted.ids.into_iter().map(|id| id.0).collect()
}

/// Deletes games, or with `deleted` false brings them back.
pub fn set_deleted(
    home: &Home,
    ids: &[GameId],
    deleted: bool,
    warn: &mut dyn FnMut(StoreError),
) -> Result<(), StoreError> {
    let change = |list: &mut Deleted| {
        for &id in ids {
            if deleted {
                list.ids.insert(StoredId(id));
            } else {
                list.ids.remove(&StoredId(id));
            }
        }
    };
    Deleted::update(home, &mut |error| warn(with_consequence(error)), change).map(drop)
}
