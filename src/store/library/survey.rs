//! Holds a repertoire against the library: the moves that it has no answer to, and where one's own games left it.

use super::catalogue::Library;
use super::entry::Entry;
use super::names::{Identities, Name};
use crate::club::repertoire::{Line, Repertoire, key_of};
use crate::rules::board::Ply;
use crate::rules::{Move, Position};
use crate::store::club::Club;
use foldhash::HashMap;
use rayon::prelude::*;
use std::sync::Arc;

/// No one works through longer lists.
const MOST_LISTED: usize = 30;

/// What the library says of one repertoire.
#[derive(Default)]
pub struct Survey {
    /// The most usual first.
    pub gaps: Vec<Gap>,
    /// The newest first.
    pub departures: Vec<Departure>,
}

/// A line that ends with a move of the opponent's to which the repertoire has no answer.
pub struct Gap {
    pub line: Line,
    pub games: u32,
}

/// One of the player's own games that went another way than the repertoire.
pub struct Departure {
    pub entry: Arc<Entry>,
    /// The plies before the move.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    /// The repertoire's move, if it was the player who left it.
    pub prepared: Option<Move>,
}

/// The last position of a game that the repertoire has, and the move that was made in it.
struct Exit<'a> {
    entry: &'a Arc<Entry>,
    ply: usize,
    before: Position,
    played: Ply,
}

impl<'a> Exit<'a> {
    fn of(entry: &'a Arc<Entry>, repertoire: &Repertoire) -> Option<Self> {
        let first_positions = entry.trace.positions().enumerate().take(repertoire.depth + 1);
        let (ply, before) = first_positions.filter(|(_, position)| repertoire.at(position).is_some()).last()?;
        Some(Self { entry, ply, before, played: entry.trace.moves().nth(ply)? })
    }
}

impl Library {
    /// Own games are those under the learner's name. One who has no name owns those of nobody against the computer.
    pub fn survey(&self, repertoire: &Repertoire, learner: &str, club: &Club) -> Survey {
        let identities = Identities::of(&club.spellings);
        let learner_key = Name::like(learner).map(|name| identities.player(name).key);
        let is_own = |entry: &Entry| {
            let seat = entry.seat(repertoire.side);
            let is_against_computer = entry.seat(repertoire.side.other()).level.is_some();
            seat.level.is_none()
                && Some(identities.player(seat.name).key) == learner_key
                && (is_against_computer || !learner.is_empty())
        };
        let exits: Vec<_> = self.kept().filter_map(|entry| Exit::of(entry, repertoire)).collect();
        let mut own: Vec<_> = exits.iter().filter(|exit| is_own(exit.entry)).collect();
        own.sort_by_key(|exit| std::cmp::Reverse(exit.entry.saved));
        let departures = own.into_iter().filter_map(|exit| departure(exit, repertoire)).take(MOST_LISTED).collect();
        Survey { gaps: gaps(&exits, repertoire), departures }
    }
}

/// `None` if the game followed a line to its end.
fn departure(exit: &Exit, repertoire: &Repertoire) -> Option<Departure> {
    let prepared = *repertoire.moves(&exit.before).first()?;
    Some(Departure {
        entry: exit.entry.clone(),
        ply: exit.ply,
        before: exit.before,
        played: exit.before.move_of(exit.played)?,
        prepared: (exit.before.turn() == repertoire.side).then_some(prepared),
    })
}

fn gaps(exits: &[Exit], repertoire: &Repertoire) -> Vec<Gap> {
    let mut counts = HashMap::<_, u32>::default();
    for exit in exits {
        let before = key_of(&exit.before);
        if before.turn() != repertoire.side {
            *counts.entry((before, Some(exit.played))).or_default() += 1;
        } else if repertoire.moves(&before).is_empty() {
            // A line ends here, with the opponent's move.
            *counts.entry((before, None)).or_default() += 1;
        }
    }
    let mut gaps = Vec::new();
    for ((before, played), games) in counts {
        let Some(known) = repertoire.at(&before) else { continue };
        let mut moves = known.way.clone();
        moves.extend(played.and_then(|ply| before.move_of(ply)));
        gaps.push(Gap { line: Line::new(repertoire.side, before.rules(), &moves), games });
    }
    gaps.sort_by_cached_key(|gap| (std::cmp::Reverse(gap.games), crate::format::write_line(&gap.line.moves)));
    gaps.truncate(MOST_LISTED);
    gaps
}
