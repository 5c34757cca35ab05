//! A player's score, by colour and by opening.

use super::search::Found;
use crate::club::openings::Opening;
use crate::game::Outcome;
use crate::rules::Side;
use std::collections::BTreeMap;

/// How some games went for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// With the unfinished ones.
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub(super) fn add(&mut self, outcome: Option<Outcome>, side: Side) {
        self.games += 1;
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == side => self.wins += 1,
            Some(Some(_)) => self.losses += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }

    pub fn half_points(self) -> u32 {
        2 * self.wins + self.draws
    }

    /// Of the points in the finished games. `None` if there are none.
    pub fn percent(self) -> Option<u32> {
        let finished = self.wins + self.draws + self.losses;
        (finished > 0).then(|| (50.0 * f64::from(self.half_points()) / f64::from(finished)).round() as u32)
    }
}

/// The score in one opening, or in those with no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningScore {
    pub opening: Option<Opening>,
    pub tally: Tally,
}

/// A player's games with one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub side: Side,
    pub tally: Tally,
    /// The most usual first.
    pub openings: Vec<OpeningScore>,
}

impl Profile {
    /// Of the player whose games were searched for.
    pub fn of(found: &Found, side: Side) -> Self {
        let mut tally = Tally::default();
        let mut by_opening = BTreeMap::<_, Tally>::new();
        for entry in found.rows.iter().filter(|entry| found.side_in(entry) == Some(side)) {
            tally.add(entry.outcome, side);
            by_opening.entry(entry.opening).or_default().add(entry.outcome, side);
        }
        let mut openings: Vec<_> =
            by_opening.into_iter().map(|(opening, tally)| OpeningScore { opening, tally }).collect();
        openings.sort_by_key(|score| std::cmp::Reverse(score.tally.games));
        Self { side, tally, openings }
    }
}
