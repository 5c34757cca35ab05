//! Results against the computer, and the level that they suggest.

use super::calendar::count;
use crate::engine::Level;
use crate::game::Outcome;
use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One player's results against one level of the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub wins: u32,
    /// With hints, take-backs or odds. They are not among the `wins`.
    pub helped_wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// How a game against the computer ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Win,
    HelpedWin,
    Draw,
    Loss,
}

/// The last game that was counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastGame {
    pub id: String,
    pub level: u8,
    pub finish: Finish,
}

impl Finish {
    /// For the player of `side`, if they had no help.
    pub fn of(outcome: Outcome, side: Side) -> Self {
        match outcome.winner {
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Draw,
        }
    }
}

impl Results {
    pub(super) fn add(&mut self, finish: Finish) {
        count(match finish {
            Finish::Win => &mut self.wins,
            Finish::HelpedWin => &mut self.helped_wins,
            Finish::Draw => &mut self.draws,
            Finish::Loss => &mut self.losses,
        });
    }

    fn is_beaten(self) -> bool {
        self.wins > self.losses
    }
}

/// A win leads a level up. A loss leads halfway down to the strongest weaker level that the player has the better of.
pub(super) fn suggested_level(levels: &BTreeMap<u8, Results>, last: Option<&LastGame>) -> Option<Level> {
    let (level, finish) = last.map(|last| (last.level, last.finish)).or_else(|| telling_result(levels))?;
    let is_beaten = |level: &u8| levels.get(level).is_some_and(|results| results.is_beaten());
    let number = match finish {
        Finish::Win => level.saturating_add(1),
        Finish::Loss if !is_beaten(&level) => level.midpoint((0..level).rfind(is_beaten).unwrap_or(0)),
        Finish::Loss | Finish::HelpedWin | Finish::Draw => level,
    };
    Level::new(number.clamp(Level::WEAKEST.number(), Level::STRONGEST.number()))
}

/// Stands in for the last game, which version 1 did not keep: the best win, or else how the weakest level went.
fn telling_result(levels: &BTreeMap<u8, Results>) -> Option<(u8, Finish)> {
    if let Some((&level, _)) = levels.iter().rfind(|(_, results)| results.is_beaten()) {
        return Some((level, Finish::Win));
    }
    let (&level, results) = levels.first_key_value()?;
    Some((level, if results.losses > results.wins { Finish::Loss } else { Finish::Draw }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(games: &[(u8, Finish)]) -> Option<u8> {
        let mut levels = BTreeMap::<u8, Results>::new();
        for &(level, finish) in games {
            levels.entry(level).or_default().add(finish);
        }
        let last = games.last().map(|&(level, finish)| LastGame { id: String::new(), level, finish });
        suggested_level(&levels, last.as_ref()).map(Level::number)
    }

    #[test]
    fn the_suggestion_follows_the_last_game() {
        assert_eq!(after(&[]), None);
        assert_eq!(after(&[(7, Finish::Loss)]), Some(3));
        assert_eq!(after(&[(7, Finish::Loss), (3, Finish::Win)]), Some(4));
        assert_eq!(after(&[(6, Finish::Win), (7, Finish::Loss)]), Some(6));
        assert_eq!(after(&[(4, Finish::Win), (4, Finish::Win), (4, Finish::Loss)]), Some(4));
        assert_eq!(after(&[(4, Finish::HelpedWin)]), Some(4));
        assert_eq!(after(&[(1, Finish::Loss)]), Some(1));
        assert_eq!(after(&[(10, Finish::Win)]), Some(10));
    }
}
