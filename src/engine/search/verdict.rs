//! What the tables say of the position that is searched, and which of its moves keep that.

use crate::engine::Limits;
use crate::engine::tables::{Prospect, Tables, Value, Verdict};
use crate::rules::{End, History};

/// A winner may take its time over progress that comes within this many plies of the last. It is too few for a position to
/// occur three times.
const LEISURE_PLIES: u16 = 6;
/// It stops doing so after this many plies of one material, since a tournament counts those too.
const MOST_PLIES_OF_LEISURE: u16 = 20;

/// How the tables bear on a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RootVerdict {
    /// They do not cover it.
    Unknown,
    /// It is drawn. The search keeps the draw, and looks without the tables for the most testing way to do so.
    Drawn,
    /// It is won or lost, with time to spare before any draw count.
    Decided,
    /// It is won or lost, but the shortest win runs into a draw. The search must find another, or none.
    Contested,
    /// It is won or lost by the tables of results. The search chooses among the moves that make progress in time.
    Converting,
}

impl RootVerdict {
    /// `prospects` are those of the allowed moves, if the tables of results cover the position.
    pub fn of(history: &History, limits: &Limits, tables: &Tables, prospects: &[Prospect]) -> Self {
        if let Some(best) = prospects.first() {
            return if best.verdict == Verdict::Draw { Self::Drawn } else { Self::Converting };
        }
        let mut history = history.clone();
        if !limits.among.is_empty() {
            // The verdict is that of the position after the best of the allowed moves.
            let Some(moves) = tables.moves(history.position()) else { return Self::Unknown };
            let Some((best, _)) = moves.iter().find(|(mv, _)| limits.allows(mv.ply())) else { return Self::Unknown };
            history.advance(best);
        }
        let Some(value) = tables.probe(history.position()) else { return Self::Unknown };
        if value == Value::Draw {
            return Self::Drawn;
        }
        match tables.best_line(&history) {
            Some((_, End::NoMoves)) => Self::Decided,
            _ => Self::Contested,
        }
    }
}

/// Whether a side whose `best` move wins is still sure to win after `other`, however it then chooses in the same way.
pub fn keeps_winning(history: &History, best: &Prospect, other: &Prospect) -> bool {
    let counts = history.counts();
    let has_leisure = counts.reversible + other.delay <= LEISURE_PLIES && counts.same_material < MOST_PLIES_OF_LEISURE;
    let is_soon = other.delay <= best.delay || has_leisure;
    other.verdict == Verdict::Win && other.is_too_slow == best.is_too_slow && is_soon
}
