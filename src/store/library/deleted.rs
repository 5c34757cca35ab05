//! Deleting only lists a game here, so it can always be undone.

use crate::disk::Home;
use crate::game::GameId;
use crate::store::StoreError;
use crate::store::shared::Shared;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashSet};

/// The file that lists the deleted games.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Deleted {
    version: u32,
    ids: BTreeSet<StoredId>,
}

/// A game's id, which is stored as its text.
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

/// Adds to an error about the list that no game counts as deleted now.
fn with_consequence(error: StoreError) -> StoreError {
    StoreError::DeletedUnknown(Box::new(error))
}

/// The ids of the deleted games. If the list can't be read, `warn` hears of it and there are none.
pub fn load(home: &Home, warn: &mut dyn FnMut(StoreError)) -> HashSet<GameId> {
    let mut warn = |error| warn(with_consequence(error));
    match Deleted::load(home, &mut warn) {
        Ok(deleted) => deleted.ids.into_iter().map(|id| id.0).collect(),
        Err(error) => {
            warn(error);
            HashSet::new()
        }
    }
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
    Deleted::update(home, &mut |error| warn(with_consequence(error)), change)?;
    Ok(())
}
