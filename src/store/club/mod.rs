//! The club's own files: collections, players' spellings, repertoires and homework.
//!
//! A [`Change`] is applied to its file as that is then, so running copies lose nothing of each other's.

mod collections;
mod homework;
pub mod parcel;
mod repertoires;
mod spellings;

pub use collections::{Collection, CollectionChange, Collections};
pub use homework::{Attempt, Homework, HomeworkChange, MOST_EXERCISES, Progress, Set, Task};
pub use repertoires::{Learned, RepertoireChange, Repertoires};
pub use spellings::{SpellingChange, Spellings};

use super::StoreError;
use super::shared::Shared;
use crate::disk::Home;
use std::sync::Arc;

/// The files as they were last read. It is cheap to clone.
#[derive(Clone, Default, PartialEq)]
pub struct Club {
    pub collections: Arc<Collections>,
    pub spellings: Arc<Spellings>,
    pub repertoires: Arc<Repertoires>,
    pub homework: Arc<Homework>,
}

/// Something to change in one of the files.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Collections(CollectionChange),
    Spellings(SpellingChange),
    /// In the repertoire of the learner of that name.
    Repertoire(String, RepertoireChange),
    Homework(HomeworkChange),
}

impl Club {
    /// Never fails: `warn` hears of a file that can't be read, and it counts as empty.
    pub fn read(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Self {
        Self {
            collections: read_or_empty(home, warn),
            spellings: read_or_empty(home, warn),
            repertoires: read_or_empty(home, warn),
            homework: read_or_empty(home, warn),
        }
    }
}

fn read_or_empty<T: Shared>(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Arc<T> {
    Arc::new(T::load(home, warn).map_err(warn).unwrap_or_default())
}

impl Change {
    pub fn store(self, home: &Home, warn: &mut dyn FnMut(StoreError)) -> Result<(), StoreError> {
        match self {
            Self::Collections(change) => Collections::update(home, warn, |file| file.apply(change)).map(drop),
            Self::Spellings(change) => Spellings::update(home, warn, |file| file.apply(change)).map(drop),
            Self::Repertoire(player, change) => {
                Repertoires::update(home, warn, |file| file.apply(&player, change)).map(drop)
            }
            Self::Homework(change) => Homework::update(home, warn, |file| file.apply(change)).map(drop),
        }
    }
}

/// Which way something moves in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Up,
    Down,
}

impl Shift {
    /// Moves each of the chosen items by one place, unless it is at the end already.
    fn apply<T>(self, items: &mut [T], is_chosen: impl Fn(&T) -> bool) {
        if self == Self::Down {
            items.reverse();
        }
        for place in 1..items.len() {
            if is_chosen(&items[place]) && !is_chosen(&items[place - 1]) {
                items.swap(place - 1, place);
            }
        }
        if self == Self::Down {
            items.reverse();
        }
    }
}
