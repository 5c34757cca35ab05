//! Everyone who has played, and every event: for their lists, and for completing names.

use super::catalogue::Library;
use super::names::{Identities, Name, folded, words_of};
use super::query::Query;
use crate::store::club::Club;

/// The players and events of some games, each in the order of the alphabet.
#[derive(Default)]
pub struct Directory {
    pub players: Vec<Named>,
    pub events: Vec<Named>,
}

/// A player or an event.
#[derive(Clone, Copy)]
pub struct Named {
    pub name: &'static Name,
    pub games: u32,
}

/// The games of each name, by its key.
#[derive(Default)]
struct Counts(Vec<Option<Named>>);

impl Counts {
    fn add(&mut self, name: &'static Name) {
        if self.0.len() <= name.key {
            self.0.resize(name.key + 1, None);
        }
        self.0[name.key].get_or_insert(Named { name, games: 0 }).games += 1;
    }

    fn into_list(self) -> Vec<Named> {
        let mut list: Vec<_> = self.0.into_iter().flatten().filter(|named| !named.name.is_blank()).collect();
        list.sort_unstable_by_key(|named| named.name.folded);
        list
    }
}

impl Named {
    /// Those of `list` whose names hold every word of `typed`.
    pub fn matching<'a>(list: &'a [Self], typed: &str) -> impl Iterator<Item = &'a Self> + use<'a> {
        let words = words_of(typed);
        list.iter().filter(move |named| words.iter().all(|word| named.name.folded.contains(word.as_str())))
    }

    /// The first few names that `typed` may be the beginning of, or else a part of. The busiest come first.
    pub fn completing(list: &[Self], typed: &str, most: usize) -> Vec<&'static str> {
        let beginning = folded(typed);
        let mut fitting: Vec<_> = Self::matching(list, typed).filter(|named| named.name.text != typed).collect();
        fitting.sort_by_key(|named| (!named.name.folded.starts_with(&beginning), std::cmp::Reverse(named.games)));
        fitting.into_iter().take(most).map(|named| named.name.text).collect()
    }
}

impl Library {
    /// Of the library, the collection or the file that `query` is within, whatever its filters.
    pub fn directory(&self, query: &Query, club: &Club) -> Directory {
        let identities = Identities::of(&club.spellings);
        let mut players = Counts::default();
        let mut events = Counts::default();
        for entry in self.candidates(&query.unfiltered(), club) {
            for seat in [entry.white, entry.black].into_iter().filter(|seat| seat.level.is_none()) {
                players.add(identities.player(seat.name));
            }
            events.add(entry.event);
        }
        Directory { players: players.into_list(), events: events.into_list() }
    }
}
