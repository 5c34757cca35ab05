//! The names of players and events, and the like. Each is held once, however many games have it.

use crate::store::club::Spellings;
use foldhash::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

/// A text that many games share. It lives as long as the program, so a million games need not count its uses.
#[derive(Debug)]
pub struct Name {
    pub text: &'static str,
    pub(super) folded: &'static str,
    /// Names that fold alike have the same key. The keys count up from 0.
    pub(super) key: usize,
}

/// Every name that has been met.
#[derive(Default)]
struct Pool {
    by_text: HashMap<&'static str, &'static Name>,
    by_folded: HashMap<&'static str, &'static Name>,
}

static POOL: LazyLock<Mutex<Pool>> = LazyLock::new(Mutex::default);

/// Text as it is compared: in small letters, with single spaces, and with "е" for "ё", which Russian writers use alike.
pub(super) fn folded(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('ё', "е")
}

/// The words of a search, folded.
pub(super) fn words_of(text: &str) -> Vec<String> {
    text.split_whitespace().map(folded).collect()
}

impl Pool {
    fn name(&mut self, text: &str) -> &'static Name {
        if let Some(known) = self.by_text.get(text) {
            return known;
        }
        let text: &'static str = Box::leak(Box::from(text));
        let folded = folded(text);
        let name = match self.by_folded.get(folded.as_str()) {
            Some(alike) => Name { text, folded: alike.folded, key: alike.key },
            None => Name { text, folded: Box::leak(folded.into_boxed_str()), key: self.by_folded.len() },
        };
        let name: &'static Name = Box::leak(Box::new(name));
        self.by_text.insert(text, name);
        self.by_folded.entry(name.folded).or_insert(name);
        name
    }
}

impl Name {
    pub(super) fn of_each<const N: usize>(texts: [&str; N]) -> [&'static Self; N] {
        let mut pool = POOL.lock().unwrap_or_else(PoisonError::into_inner);
        texts.map(|text| pool.name(text))
    }

    /// A name that folds as `text` does, if any has been met.
    pub(super) fn like(text: &str) -> Option<&'static Self> {
        POOL.lock().unwrap_or_else(PoisonError::into_inner).by_folded.get(folded(text).as_str()).copied()
    }

    /// PDN writes a question mark for a name that is not known.
    pub fn is_blank(&self) -> bool {
        matches!(self.folded, "" | "?" | "-")
    }
}

/// Tells which player a spelling stands for.
#[derive(Default)]
pub struct Identities(HashMap<usize, &'static Name>);

impl Identities {
    pub fn of(spellings: &Spellings) -> Self {
        let mut identities = Self::default();
        for (spelling, name) in &spellings.names {
            let [spelling, name] = Name::of_each([spelling, name]);
            identities.0.insert(spelling.key, name);
        }
        identities
    }

    pub fn player(&self, spelling: &'static Name) -> &'static Name {
        self.0.get(&spelling.key).copied().unwrap_or(spelling)
    }
}
