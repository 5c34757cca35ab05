//! What the library knows of one game without loading it.

use super::dates::DateKey;
use super::names::{Name, folded};
use super::trace::{Sieve, Trace};
use crate::club::openings::Opening;
use crate::club::terms::Terms;
use crate::disk::Stamp;
use crate::game::{Game, GameId, Outcome};
use crate::rules::{Position, Rules, Side};
use std::path::Path;
use std::sync::Arc;

/// A game as the library lists it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    /// Its file gives it the id of another game, so `id` is an alias.
    pub is_copy: bool,
    pub file: Arc<Path>,
    /// When its file was written, in nanoseconds since 1970.
    pub saved: u64,
    pub white: Seat,
    pub black: Seat,
    pub event: &'static Name,
    pub date: &'static Name,
    pub round: &'static Name,
    pub day: DateKey,
    pub outcome: Option<Outcome>,
    pub opening: Option<Opening>,
    pub fingerprint: u64,
    /// Its other tags and its comments, folded.
    pub(super) text: Box<str>,
    pub(super) trace: Trace,
    pub(super) sieve: Sieve,
    /// The whole game as RON, if it is of a file that is only being looked through.
    pub(super) held: Option<Arc<String>>,
}

/// Who played one side.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub name: &'static Name,
    /// The computer's level; `None` for a person.
    pub level: Option<u8>,
}

/// The part of an entry that can't be worked out from the rest.
pub(super) struct Facts<'a> {
    pub id: GameId,
    pub fingerprint: u64,
    /// White, Black, the event, the date and the round.
    pub names: [&'a str; 5],
    /// White's and Black's.
    pub levels: [Option<u8>; 2],
    pub outcome: Option<Outcome>,
    pub text: &'a str,
    pub trace: Trace,
}

/// What the search reads, apart from the names.
fn other_text(game: &Game) -> String {
    let mut parts = Vec::new();
    for (name, value) in &game.tags {
        if !Terms::is_own_tag(name) {
            parts.push(value.as_str());
        }
    }
    for notes in game.tree.walk().map(|node| game.tree.notes(node)).filter(|notes| !notes.is_empty()) {
        parts.extend([notes.intro.as_str(), &notes.comment]);
    }
    folded(&parts.join(" "))
}

impl Entry {
    /// The entry for a game that is stored in `file`.
    pub(super) fn of(game: &Game, file: &Arc<Path>, stamp: Stamp) -> Self {
        let round = game.tag("Round").unwrap_or_default();
        let facts = Facts {
            id: game.id,
            fingerprint: game.fingerprint(),
            names: [&game.white.name, &game.black.name, &game.event, &game.date, round],
            levels: [game.white.level, game.black.level],
            outcome: game.outcome(),
            text: &other_text(game),
            trace: Trace::of(&game.tree),
        };
        Self::of_facts(facts, file, stamp)
    }

    pub(super) fn of_facts(facts: Facts, file: &Arc<Path>, stamp: Stamp) -> Self {
        let [white, black, event, date, round] = Name::of_each(facts.names);
        Self {
            id: facts.id,
            is_copy: false,
            file: file.clone(),
            saved: stamp.modified,
            white: Seat { name: white, level: facts.levels[0] },
            black: Seat { name: black, level: facts.levels[1] },
            event,
            date,
            round,
            day: DateKey::of(date.text),
            outcome: facts.outcome,
            opening: Opening::of_line(facts.trace.positions()),
            fingerprint: facts.fingerprint,
            text: facts.text.into(),
            sieve: Sieve::of(&facts.trace),
            trace: facts.trace,
            held: None,
        }
    }

    pub fn seat(&self, side: Side) -> &Seat {
        if side == Side::White { &self.white } else { &self.black }
    }

    pub fn rules(&self) -> Rules {
        self.trace.rules
    }

    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.trace.plies as usize
    }

    /// Whether its file is named for it, as an autosave is.
    pub(in crate::store) fn has_own_file(&self) -> bool {
        self.file.file_name().is_some_and(|name| *name == *format!("{}.ron", self.id))
    }

    /// Whether it is of a file that is only being looked through, and not of the library.
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// What its thumbnail shows: a set-up position as it starts, and any other game as it ends.
    pub fn pictured(&self) -> Position {
        let shown = if self.trace.set_up.is_some() { 0 } else { self.plies() };
        self.trace.positions().nth(shown).unwrap_or(Position::start(self.rules()))
    }
}
