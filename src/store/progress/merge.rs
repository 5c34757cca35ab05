//! Joins the progress of two computers. Joining the same again changes nothing.

use super::{Event, Progress, Record, Results, raise};
use crate::store::shared::Shared;

impl Progress {
    pub(in crate::store) fn absorb(&mut self, other: Self) {
        for (player, record) in other.players {
            self.version = Self::VERSION;
            match self.players.get_mut(&player) {
                Some(own) => own.absorb(record),
                None => drop(self.players.insert(player, record)),
            }
        }
    }
}

impl Record {
    fn absorb(&mut self, other: Self) {
        // Counts that share a game have a common past, which adding them would count twice.
        let are_apart = !other.counted.is_empty() && self.counted.is_disjoint(&other.counted);
        let join = if are_apart { u32::saturating_add } else { u32::max };
        for (game, levels) in other.results {
            for (level, theirs) in levels {
                let ours = self.results.entry(game.clone()).or_default().entry(level).or_default();
                *ours = Results {
                    wins: join(ours.wins, theirs.wins),
                    helped_wins: join(ours.helped_wins, theirs.helped_wins),
                    draws: join(ours.draws, theirs.draws),
                    losses: join(ours.losses, theirs.losses),
                };
            }
        }
        self.counted.extend(other.counted);
        self.helped.extend(other.helped.into_iter().filter(|id| !self.counted.contains(id)));
        for (game, last) in other.last_games {
            self.last_games.entry(game).or_insert(last);
        }
        self.lessons.extend(other.lessons);
        for (drill, times) in other.drills {
            raise(self.drills.entry(drill).or_default(), times);
        }
        for (game, puzzles) in other.puzzles {
            self.puzzles.entry(game).or_default().absorb(puzzles);
        }
        for mended in other.mended {
            let is_waiting = self.mistakes.contains(&mended.mistake);
            if !is_waiting && self.mended.iter().all(|own| own.mistake != mended.mistake) {
                self.mended.push(mended);
            }
        }
        self.apply(Event::Mistakes(other.mistakes));
        raise(&mut self.best_squares, other.best_squares);
    }
}
