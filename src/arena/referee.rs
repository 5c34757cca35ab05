//! Runs one game between two contestants.

use super::{Contestant, Forfeit, StartError};
use crate::game::{Game, Outcome};
use crate::rules::{History, Move, Position, Rules, Side};
use std::time::{Duration, Instant};

/// The terms on which a match's games are played.
pub struct Referee {
    pub rules: Rules,
    /// A game this long is a draw.
    pub most_plies: usize,
}

/// Where a game's play begins.
#[derive(Clone, Default)]
pub struct Opening {
    /// `None` for the usual one.
    pub start: Option<Position>,
    pub moves: Vec<Move>,
}

/// A finished game of a match.
pub struct Played {
    pub game: Game,
    pub forfeit: Option<Forfeited>,
    /// White's time, then Black's.
    pub time_used: [TimeUsed; 2],
}

/// Which side lost a game by a fault of its engine, and why.
pub struct Forfeited {
    pub side: Side,
    pub reason: Forfeit,
}

/// The time that an engine really took, and the number of moves that it took it for.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeUsed {
    pub time: Duration,
    pub moves: u32,
}

impl TimeUsed {
    /// Counts `more` in as well.
    pub fn include(&mut self, more: Self) {
        self.time += more.time;
        self.moves += more.moves;
    }

    /// The mean time of a move, in milliseconds.
    pub fn ms_per_move(self) -> f64 {
        self.time.as_secs_f64() * 1000.0 / f64::from(self.moves.max(1))
    }
}

/// A contestant that can't play at all, and why.
#[derive(Debug, thiserror::Error)]
#[error("{name} can’t be started: {cause}.")]
pub struct NotStarted {
    name: String,
    cause: StartError,
}

impl Referee {
    /// Starts a contestant, unless it is running already.
    pub fn start(&self, contestant: &mut Contestant) -> Result<(), NotStarted> {
        contestant.start(self.rules).map_err(|cause| NotStarted { name: contestant.spec.name.clone(), cause })
    }

    /// Plays one game from `opening`. `contestants` are White, then Black.
    pub fn play<'a>(
        &self,
        mut contestants: [&mut Contestant<'a>; 2],
        opening: &Opening,
        seed: u64,
    ) -> Result<Played, NotStarted> {
        let start = opening.start.unwrap_or(Position::start(self.rules));
        let mut played = Played { game: Game::new(start), forfeit: None, time_used: Default::default() };
        for (side, contestant) in Side::BOTH.into_iter().zip(&mut contestants) {
            self.start(contestant)?;
            played.game.player_mut(side).name.clone_from(&contestant.spec.name);
        }
        let mut history = History::new(start);
        played.forfeit = self.play_moves(contestants, &opening.moves, seed, &mut history, &mut played).err();
        if history.end().is_none() {
            let winner = played.forfeit.as_ref().map(|forfeit| forfeit.side.other());
            played.game.declared = Some(Outcome::new(winner, None));
        }
        Ok(played)
    }

    /// Adds moves to `history` and `played` until the game is over or too long. A move that leaves no choice is made
    /// without asking.
    fn play_moves<'a>(
        &self,
        mut contestants: [&mut Contestant<'a>; 2],
        opening: &[Move],
        seed: u64,
        history: &mut History,
        played: &mut Played,
    ) -> Result<(), Forfeited> {
        for (side, contestant) in Side::BOTH.into_iter().zip(&mut contestants) {
            let own_seed = seed.wrapping_mul(2) + side as u64;
            contestant.new_game(own_seed).map_err(|reason| Forfeited { side, reason })?;
        }
        let start = *history.position();
        let mut moves = Vec::new();
        while history.end().is_none() && moves.len() < self.most_plies {
            let side = history.position().turn();
            let mv = if let Some(&mv) = opening.get(moves.len()) {
                mv
            } else if let [only] = history.position().legal_moves()[..] {
                only
            } else {
                let started = Instant::now();
                let choice = contestants[side.index()].choose(&start, &moves, history);
                played.time_used[side.index()].include(TimeUsed { time: started.elapsed(), moves: 1 });
                choice.map_err(|reason| Forfeited { side, reason })?
            };
            history.advance(&mv);
            played.game.tree.push(&mv);
            moves.push(mv);
        }
        Ok(())
    }
}
