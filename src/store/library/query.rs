//! Searching and sorting the library, and the opening explorer.

use super::catalogue::Library;
use super::entry::Entry;
use crate::rules::{Move, Position, Side};
use std::sync::Arc;

/// Which games to list, and in what order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each word must be in a player's name, the event or the date, in any letter case.
    pub text: String,
    pub result: ResultFilter,
    /// Must stand somewhere in the main line.
    pub position: Option<Position>,
    /// Lists the deleted games instead of the others.
    pub deleted: bool,
    pub sort: Column,
    pub reversed: bool,
}

/// The result that listed games must have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResultFilter {
    #[default]
    Any,
    Won(Side),
    Drawn,
    Unfinished,
}

/// What the list is sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    /// Last played or imported first.
    #[default]
    Recent,
    White,
    Black,
    Result,
    Event,
    Date,
    Moves,
}

/// A move that the library's games made in some position, and how those games ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    pub games: u32,
    /// White's wins, the draws and Black's wins.
    pub results: [u32; 3],
}

/// The one filter, apart from `Any`, that an entry passes.
fn result_of(entry: &Entry) -> ResultFilter {
    let Some(outcome) = entry.outcome else { return ResultFilter::Unfinished };
    match outcome.winner {
        Some(side) => ResultFilter::Won(side),
        None => ResultFilter::Drawn,
    }
}

/// The place of a finished game's result in [`Continuation::results`]. Results are sorted in the same order.
fn result_column(entry: &Entry) -> Option<usize> {
    match entry.outcome?.winner {
        Some(Side::White) => Some(0),
        None => Some(1),
        Some(Side::Black) => Some(2),
    }
}

/// Whether each of `words`, which are [`folded`], is in a player's name, the event or the date.
fn has_words(entry: &Entry, words: &[String]) -> bool {
    if words.is_empty() {
        return true;
    }
    let fields = [entry.white.name.as_str(), &entry.black.name, &entry.event, &entry.date];
    let text = folded(&fields.join(" "));
    words.iter().all(|word| text.contains(word))
}

/// Sorts text by the alphabet, with blanks last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TextKey {
    is_blank: bool,
    folded: String,
}

impl TextKey {
    fn of(text: &str) -> Self {
        Self { is_blank: text.is_empty(), folded: folded(text) }
    }
}

/// Text as it is compared: in small letters, and with "е" for "ё", which Russian writers use alike.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

/// Sorts dates, the earliest first. A part that is missing or unknown is 0.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DateKey {
    year: u32,
    month: u32,
    day: u32,
}

impl DateKey {
    /// Reads a date whose year is written first or last.
    fn of(date: &str) -> Self {
        /// A number this large can only be a year.
        const SURELY_YEAR: u32 = 100;
        let mut numbers = date.split(['.', '-', '/', ' ']).map(|part| part.parse().unwrap_or(0));
        let first = numbers.next().unwrap_or(0);
        let second = numbers.next().unwrap_or(0);
        let third = numbers.next().unwrap_or(0);
        if third >= SURELY_YEAR {
            Self { year: third, month: second, day: first }
        } else if second >= SURELY_YEAR {
            Self { year: second, month: first, day: 0 }
        } else {
            Self { year: first, month: second, day: third }
        }
    }
}

impl Library {
    /// The games that fit `query`, in the order that it asks for.
    pub fn search(&self, query: &Query) -> Vec<Arc<Entry>> {
        let words: Vec<_> = query.text.split_whitespace().map(folded).collect();
        let fits = |entry: &&Arc<Entry>| {
            [ResultFilter::Any, result_of(entry)].contains(&query.result)
                && self.deleted.contains(&entry.id) == query.deleted
                && has_words(entry, &words)
        };
        let mut found: Vec<_> = self.reaching(query.position.as_ref()).into_iter().filter(fits).cloned().collect();
        match query.sort {
            Column::Recent => {}
            Column::White => found.sort_by_cached_key(|entry| TextKey::of(&entry.white.name)),
            Column::Black => found.sort_by_cached_key(|entry| TextKey::of(&entry.black.name)),
            Column::Event => found.sort_by_cached_key(|entry| TextKey::of(&entry.event)),
            Column::Date => found.sort_by_cached_key(|entry| DateKey::of(&entry.date)),
            Column::Result => found.sort_by_cached_key(|entry| result_column(entry).unwrap_or(usize::MAX)),
            Column::Moves => found.sort_by_cached_key(|entry| entry.plies()),
        }
        if query.reversed {
            found.reverse();
        }
        found
    }

    /// The moves played in `position`, the most usual first.
    pub fn explore(&self, position: &Position) -> Vec<Continuation> {
        let moves = position.legal_moves();
        let keys: Vec<_> = moves.iter().map(|mv| position.after(mv).board().key()).collect();
        let mut played: Vec<_> = moves.into_iter().map(|mv| Continuation { mv, games: 0, results: [0; 3] }).collect();
        for entry in self.reaching(Some(position)) {
            if self.deleted.contains(&entry.id) {
                continue;
            }
            let Some(next_key) = entry.reaches(position).and_then(|ply| entry.keys.get(ply + 1)) else { continue };
            let Some(place) = keys.iter().position(|key| key == next_key) else { continue };
            played[place].games += 1;
            if let Some(column) = result_column(entry) {
                played[place].results[column] += 1;
            }
        }
        played.retain(|found| found.games > 0);
        played.sort_by_key(|found| std::cmp::Reverse(found.games));
        played
    }
}
