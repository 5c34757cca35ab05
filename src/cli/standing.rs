//! How a `match` stands.

use super::output::note;
use crate::arena::{Forfeit, Played, Tally};
use crate::game::Game;
use std::collections::HashSet;
use std::time::Duration;

#[derive(Default)]
pub struct Standing {
    pub tally: Tally,
    /// For each engine: its time, and the moves that took it.
    pub thinking: [(Duration, u32); 2],
    pub forfeits: [u32; 2],
    /// The fingerprints of the games, to notice repeats.
    pub different: HashSet<u64>,
    has_moved: [bool; 2],
}

impl Standing {
    pub fn games(&self) -> u32 {
        self.tally.games.iter().sum()
    }

    /// The engine that only ever forfeited, if there is one.
    pub fn never_moved(&self) -> Option<usize> {
        (0..2).find(|&engine| self.forfeits[engine] == self.games() && !self.has_moved[engine])
    }

    /// The first engine has White in the first game. Returns the games, ready to be saved.
    pub fn add(&mut self, pair: [Played; 2]) -> Vec<Game> {
        let mut half_points = [1; 2];
        let mut games = Vec::new();
        for (round, mut played) in pair.into_iter().enumerate() {
            let number = self.games() as usize + round + 1;
            if let Some(winner) = played.game.outcome().and_then(|outcome| outcome.winner) {
                half_points[round] = if winner.index() == round { 2 } else { 0 };
            }
            let forfeiter = played.forfeit.as_ref().map(|(side, _)| side.index());
            for (side, (time, moves)) in played.thinking.into_iter().enumerate() {
                let engine = side ^ round;
                self.thinking[engine].0 += time;
                self.thinking[engine].1 += moves;
                // The move that it failed to make was timed too.
                self.has_moved[engine] |= moves > u32::from(forfeiter == Some(side));
            }
            if let Some((side, why)) = &played.forfeit {
                let message = format!("{} {}, and loses", played.game.player(*side).name, described(why));
                note(&format!("game {number}: {message}"));
                self.forfeits[side.index() ^ round] += 1;
                let tip = played.game.tree.tip();
                played.game.tree.notes_mut(tip).comment = message;
            }
            self.different.insert(played.game.fingerprint());
            played.game.tags.push(("Round".to_owned(), number.to_string()));
            games.push(played.game);
        }
        self.tally.add_pair(half_points);
        games
    }
}

fn described(forfeit: &Forfeit) -> String {
    match forfeit {
        Forfeit::Crashed => "crashed".to_owned(),
        Forfeit::Hung => "did not answer in time".to_owned(),
        Forfeit::IllegalMove(text) => format!("played the illegal move “{text}”"),
    }
}
