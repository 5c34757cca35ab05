//! Deleting only lists a game here, so it can always be undone.

use crate::disk::Home;
use crate::game::GameId;
use crate::store::shared::Shared;
use crate::store::{Id, StoreError};
use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The file that lists the deleted games.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct Deleted {
    version: u32,
    pub ids: BTreeSet<Id>,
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
            HashSet::default()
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
                list.ids.insert(Id(id));
            } else {
                list.ids.remove(&Id(id));
            }
        }
    };
    Deleted::update(home, &mut |error| warn(with_consequence(error)), change)?;
    Ok(())
}
