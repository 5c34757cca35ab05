//! Finds and sorts the games that fit a query. It looks at every entry, on all cores.

use super::catalogue::Library;
use super::dates::DateKey;
use super::entry::Entry;
use super::names::{Identities, Name, folded, words_of};
use super::pattern::Sought;
use super::query::{Column, Query, ResultFilter, Within};
use crate::rules::Side;
use crate::store::club::Club;
use rayon::prelude::*;
use std::sync::Arc;

/// The games that a search has found.
#[derive(Clone, Default)]
pub struct Found {
    pub rows: Arc<[Arc<Entry>]>,
    pub identities: Arc<Identities>,
    player: Wanted,
    side: Option<Side>,
}

/// The player whose games are wanted.
#[derive(Clone, Default)]
enum Wanted {
    #[default]
    Anyone,
    /// The one whose name has that key.
    One(usize),
    /// Any whose name holds all these words.
    Named(Vec<String>),
}

impl Wanted {
    fn is(&self, spelling: &'static Name, identities: &Identities) -> bool {
        match self {
            Self::Anyone => true,
            Self::One(key) => identities.player(spelling).key == *key,
            Self::Named(words) => {
                let has_words = |name: &Name| words.iter().all(|word| name.folded.contains(word.as_str()));
                has_words(spelling) || has_words(identities.player(spelling))
            }
        }
    }
}

impl Found {
    /// The side that the wanted player had in a game. Where any player will do, it is White.
    pub fn side_in(&self, entry: &Entry) -> Option<Side> {
        let has_side = |&side: &Side| {
            self.side.is_none_or(|wanted| wanted == side) && self.player.is(entry.seat(side).name, &self.identities)
        };
        Side::BOTH.into_iter().find(has_side)
    }

    /// Whether the games are those of one player.
    pub fn is_of_one_player(&self) -> bool {
        matches!(self.player, Wanted::One(_))
    }
}

/// A query, made ready to be put to a million games.
struct Filter<'a> {
    query: &'a Query,
    people: &'a Found,
    words: Vec<String>,
    event: String,
    since: Option<DateKey>,
    until: Option<DateKey>,
    sought: Vec<Sought>,
}

impl Filter<'_> {
    /// The cheapest tests come first.
    fn passes(&self, entry: &Entry) -> bool {
        let query = self.query;
        [ResultFilter::Any, result_of(entry)].contains(&query.result)
            && query.game.is_none_or(|game| game == entry.rules().game())
            && (query.opening.is_none() || query.opening == entry.opening)
            && self.since.is_none_or(|since| since.may_precede(entry.day))
            && self.until.is_none_or(|until| entry.day.may_precede(until))
            && (self.event.is_empty() || self.event == entry.event.folded)
            && self.people.side_in(entry).is_some()
            && self.words.iter().all(|word| self.has_word(entry, word))
            && self.sought.iter().all(|sought| sought.place_in(entry, query.in_variations).is_some())
    }

    fn has_word(&self, entry: &Entry, word: &str) -> bool {
        let player_has_it = |spelling: &'static Name| {
            let player = self.people.identities.player(spelling);
            spelling.folded.contains(word) || (player.key != spelling.key && player.folded.contains(word))
        };
        player_has_it(entry.white.name)
            || player_has_it(entry.black.name)
            || [entry.event.folded, entry.date.folded, &entry.text].iter().any(|text| text.contains(word))
    }
}

/// The one filter, apart from `Any`, that an entry passes.
fn result_of(entry: &Entry) -> ResultFilter {
    let Some(outcome) = entry.outcome else { return ResultFilter::Unfinished };
    match outcome.winner {
        Some(side) => ResultFilter::Won(side),
        None => ResultFilter::Drawn,
    }
}

/// 0 for a win by White, 1 for a draw and 2 for a win by Black.
pub(super) fn result_column(entry: &Entry) -> Option<usize> {
    match entry.outcome?.winner {
        Some(Side::White) => Some(0),
        None => Some(1),
        Some(Side::Black) => Some(2),
    }
}

/// Sorts text by the alphabet, with blanks last.
fn alphabetical(name: &'static Name) -> impl Ord {
    (name.is_blank(), name.folded)
}

/// Sorts rounds such as `2`, `2.1` and `10` by their numbers.
fn numerical(round: &'static Name) -> impl Ord {
    let numbers: Vec<u32> = round.text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    (numbers.is_empty(), numbers)
}

fn sort(rows: &mut [&Arc<Entry>], query: &Query, identities: &Identities) {
    match query.sort {
        Column::Recent => {}
        Column::White => rows.sort_by_cached_key(|entry| alphabetical(identities.player(entry.white.name))),
        Column::Black => rows.sort_by_cached_key(|entry| alphabetical(identities.player(entry.black.name))),
        Column::Event => rows.sort_by_cached_key(|entry| alphabetical(entry.event)),
        Column::Round => rows.sort_by_cached_key(|entry| numerical(entry.round)),
        Column::Date => rows.sort_by_cached_key(|entry| entry.day),
        Column::Opening => rows.sort_by_cached_key(|entry| (entry.opening.is_none(), entry.opening)),
        Column::Result => rows.sort_by_cached_key(|entry| result_column(entry).unwrap_or(usize::MAX)),
        Column::Moves => rows.sort_by_cached_key(|entry| entry.plies()),
    }
    if query.reversed {
        rows.reverse();
    }
}

impl Library {
    /// The games that fit `query`, in the order that it asks for.
    pub fn search(&self, query: &Query, club: &Club) -> Found {
        let (people, mut rows) = self.filter(query, club);
        if query.within == Within::Library {
            rows.par_sort_by_key(|entry| std::cmp::Reverse(entry.saved));
        }
        sort(&mut rows, query, &people.identities);
        let rows: Vec<_> = rows.into_par_iter().cloned().collect();
        Found { rows: rows.into(), ..people }
    }

    /// What is known of the wanted player, with no rows; and the games that fit `query`, unsorted.
    pub(super) fn filter<'a>(&'a self, query: &'a Query, club: &Club) -> (Found, Vec<&'a Arc<Entry>>) {
        let candidates = self.candidates(query, club);
        let identities = Arc::new(Identities::of(&club.spellings));
        let player = wanted(&query.player, &candidates, &identities);
        let people = Found { rows: Arc::default(), identities, player, side: query.side };
        let filter = Filter {
            query,
            people: &people,
            words: words_of(&query.text),
            event: folded(&query.event),
            since: DateKey::bound(&query.since),
            until: DateKey::bound(&query.until),
            sought: query.sought(),
        };
        let rows = candidates.into_par_iter().filter(|entry| filter.passes(entry)).collect();
        (people, rows)
    }

    pub(super) fn candidates<'a>(&'a self, query: &'a Query, club: &Club) -> Vec<&'a Arc<Entry>> {
        let is_wanted = |entry: &&Arc<Entry>| self.deleted.contains(&entry.id) == query.deleted;
        match &query.within {
            Within::Library => self.listed().filter(is_wanted).collect(),
            Within::Collection(id) => {
                let ids = club.collections.get(*id).into_iter().flat_map(|collection| &collection.games);
                ids.filter_map(|id| self.get(id.0)).filter(is_wanted).collect()
            }
            Within::File(booklet) => booklet.entries.iter().collect(),
        }
    }
}

fn wanted(text: &str, candidates: &[&Arc<Entry>], identities: &Identities) -> Wanted {
    if text.trim().is_empty() {
        return Wanted::Anyone;
    }
    if let Some(name) = Name::like(text) {
        let one = Wanted::One(identities.player(name).key);
        let has_played =
            |entry: &&Arc<Entry>| one.is(entry.white.name, identities) || one.is(entry.black.name, identities);
        if candidates.par_iter().any(has_played) {
            return one;
        }
    }
    Wanted::Named(words_of(text))
}
