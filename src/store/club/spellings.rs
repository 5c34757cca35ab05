//! Which spellings of names stand for the same player. The games keep theirs, so a merge can always be undone.

use crate::store::shared::Shared;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The file `spellings.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spellings {
    version: u32,
    /// The name to show, for each other spelling. No name to show is itself another spelling.
    pub names: BTreeMap<String, String>,
}

/// A change to the spellings.
#[derive(Clone, Debug, PartialEq)]
pub enum SpellingChange {
    Merge {
        spellings: Vec<String>,
        name: String,
    },
    /// Makes a spelling a player of its own again.
    Separate(String),
}

impl Default for Spellings {
    fn default() -> Self {
        Self { version: Self::VERSION, names: BTreeMap::new() }
    }
}

impl Shared for Spellings {
    const NAME: &str = "spellings";
    const VERSION: u32 = 1;
}

impl Spellings {
    /// The other spellings of a name.
    pub fn of(&self, name: &str) -> Vec<&str> {
        self.names.iter().filter(|(_, shown)| *shown == name).map(|(spelling, _)| spelling.as_str()).collect()
    }

    pub(super) fn apply(&mut self, change: SpellingChange) {
        match change {
            SpellingChange::Merge { spellings, name } => self.merge(spellings, &name),
            SpellingChange::Separate(spelling) => drop(self.names.remove(&spelling)),
        }
    }

    fn merge(&mut self, spellings: Vec<String>, name: &str) {
        for shown in self.names.values_mut().filter(|shown| spellings.contains(shown)) {
            name.clone_into(shown);
        }
        for spelling in spellings {
            self.names.insert(spelling, name.to_owned());
        }
        self.names.remove(name);
    }

    /// Where the two disagree, this one is right.
    pub(in crate::store) fn absorb(&mut self, other: Self) {
        for (spelling, name) in other.names {
            let name = self.names.get(&name).cloned().unwrap_or(name);
            if !self.names.contains_key(&spelling) {
                self.merge(vec![spelling], &name);
            }
        }
    }
}
