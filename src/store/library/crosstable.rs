//! Who scored what against whom.

use super::names::Name;
use super::profile::Tally;
use super::search::Found;
use crate::rules::Side;
use foldhash::HashMap;

/// The players of some games, by their points and then by those of the opponents whom they took points from.
pub struct Crosstable {
    pub standings: Vec<Standing>,
}

/// One player's row.
pub struct Standing {
    pub player: &'static Name,
    pub tally: Tally,
    /// The Sonneborn-Berger score, in quarters of a point.
    pub tie_break: u64,
    /// By the key of the opponent's name.
    against: HashMap<usize, Tally>,
}

impl Standing {
    /// `None` if they did not meet.
    pub fn against(&self, opponent: &Self) -> Option<Tally> {
        self.against.get(&opponent.player.key).copied()
    }
}

impl Crosstable {
    /// A game with a nameless player is left out.
    pub fn of(found: &Found) -> Self {
        let mut rows = HashMap::<usize, Standing>::default();
        for entry in found.rows.iter() {
            let players = Side::BOTH.map(|side| found.identities.player(entry.seat(side).name));
            if players.iter().any(|player| player.is_blank()) {
                continue;
            }
            for side in Side::BOTH {
                let player = players[side.index()];
                let newcomer =
                    || Standing { player, tally: Tally::default(), tie_break: 0, against: HashMap::default() };
                let row = rows.entry(player.key).or_insert_with(newcomer);
                row.tally.add(entry.outcome, side);
                row.against.entry(players[side.other().index()].key).or_default().add(entry.outcome, side);
            }
        }
        let halves: HashMap<_, _> = rows.iter().map(|(&key, row)| (key, u64::from(row.tally.half_points()))).collect();
        let mut standings: Vec<_> = rows.into_values().collect();
        for row in &mut standings {
            row.tie_break = row.against.iter().map(|(key, tally)| u64::from(tally.half_points()) * halves[key]).sum();
        }
        standings.sort_by_key(|row| (std::cmp::Reverse((row.tally.half_points(), row.tie_break)), row.player.folded));
        Self { standings }
    }
}
