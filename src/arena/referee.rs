//! Runs one game between two contestants.

use super::{Contestant, Forfeit, StartError};
use crate::game::{Game, Outcome};
use crate::rules::{History, Move, Position, Rules, Side};
use std::time::{Duration, Instant};

pub struct Referee {
    pub rules: Rules,
    /// A game this long is a draw.
    pub most_plies: usize,
}

pub struct Played {
    pub game: Game,
    pub forfeit: Option<(Side, Forfeit)>,
    /// For White and Black: the time really taken, and the moves that it was taken for.
    pub thinking: [(Duration, u32); 2],
}

#[derive(Debug, thiserror::Error)]
#[error("{name} can’t be started: {cause}.")]
pub struct NotStarted {
    name: String,
    cause: StartError,
}

impl Referee {
    pub fn start(&self, contestant: &mut Contestant) -> Result<(), NotStarted> {
        contestant.start(self.rules).map_err(|cause| NotStarted { name: contestant.spec.name.clone(), cause })
    }

    /// `contestants` are White, then Black. A move that leaves no choice is made for them.
    pub fn play<'a>(
        &self,
        mut contestants: [&mut Contestant<'a>; 2],
        opening: &[Move],
        seed: u64,
    ) -> Result<Played, NotStarted> {
        let start = Position::start(self.rules);
        let mut played = Played { game: Game::new(start), forfeit: None, thinking: Default::default() };
        for (side, contestant) in Side::BOTH.into_iter().zip(&mut contestants) {
            self.start(contestant)?;
            played.game.player_mut(side).name.clone_from(&contestant.spec.name);
        }
        let (mut history, mut moves) = (History::new(start), Vec::new());
        let mut run = || {
            for (side, contestant) in Side::BOTH.into_iter().zip(&mut contestants) {
                contestant.new_game(seed.wrapping_mul(2) + side as u64).map_err(|why| (side, why))?;
            }
            while history.end().is_none() && moves.len() < self.most_plies {
                let side = history.position().turn();
                let mv = match (opening.get(moves.len()), &history.position().legal_moves()[..]) {
                    (Some(&mv), _) | (None, &[mv]) => mv,
                    _ => {
                        let started = Instant::now();
                        let choice = contestants[side.index()].choose(&start, &moves, &history);
                        let (time, count) = &mut played.thinking[side.index()];
                        (*time, *count) = (*time + started.elapsed(), *count + 1);
                        choice.map_err(|why| (side, why))?
                    }
                };
                history.advance(&mv);
                played.game.tree.push(&mv);
                moves.push(mv);
            }
            Ok(())
        };
        played.forfeit = run().err();
        if history.end().is_none() {
            played.game.declared = Some(Outcome::new(played.forfeit.as_ref().map(|(side, _)| side.other()), None));
        }
        Ok(played)
    }
}
