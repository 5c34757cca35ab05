//! The opening explorer: what some games played in a position, and how they ended.

use super::catalogue::Library;
use super::entry::Entry;
use super::pattern::Sought;
use super::query::Query;
use super::search::result_column;
use crate::rules::{Move, Position};
use crate::store::club::Club;
use rayon::prelude::*;
use std::sync::Arc;

/// A move that the games made in some position, and how those games ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    pub games: u32,
    /// White's wins, the draws and Black's wins.
    pub results: [u32; 3],
}

impl Library {
    /// The moves played in `position` by the games that fit `among`, the most usual first.
    pub fn explore(&self, position: &Position, among: &Query, club: &Club) -> Vec<Continuation> {
        let moves = position.legal_moves();
        let sought = Sought::position(position, false);
        let choice_of = |entry: &Arc<Entry>| {
            let next = entry.trace.moves().nth(sought.place_in(entry, false)?)?;
            Some((moves.iter().position(|mv| mv.ply() == next)?, result_column(entry)))
        };
        let (_, games) = self.filter(among, club);
        let choices: Vec<_> = games.into_par_iter().filter_map(choice_of).collect();
        let mut played: Vec<_> = moves.into_iter().map(|mv| Continuation { mv, games: 0, results: [0; 3] }).collect();
        for (place, column) in choices {
            played[place].games += 1;
            if let Some(column) = column {
                played[place].results[column] += 1;
            }
        }
        played.retain(|found| found.games > 0);
        played.sort_by_key(|found| std::cmp::Reverse(found.games));
        played
    }
}
