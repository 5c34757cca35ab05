//! How a `match` stands, and the report that is printed at its end.

use super::output::{note, printable};
use crate::arena::{Played, Tally, TimeUsed};
use crate::game::Game;
use crate::rules::Side;
use serde_json::json;
use std::collections::HashSet;

/// All that is counted in a match.
#[derive(Default)]
pub struct Standing {
    pub tally: Tally,
    /// The first engine's conduct, then the second's.
    pub engines: [Conduct; 2],
    /// The fingerprints of the games, to notice repeats.
    fingerprints: HashSet<u64>,
}

/// How one engine has behaved, apart from its results.
#[derive(Clone, Copy, Default)]
pub struct Conduct {
    time_used: TimeUsed,
    pub forfeits: u32,
    /// Whether it has ever answered with a legal move.
    pub has_moved: bool,
}

impl Standing {
    /// The number of games played.
    pub fn games(&self) -> u32 {
        self.tally.games.iter().sum()
    }

    /// The number of games that are the same as an earlier one.
    pub fn repeated_games(&self) -> usize {
        self.games() as usize - self.fingerprints.len()
    }

    /// Counts a pair, in whose first game the first engine had White. Returns the games, ready to be saved.
    pub fn add(&mut self, [as_white, as_black]: [Played; 2]) -> [Game; 2] {
        let points = [half_points(&as_white.game, Side::White), half_points(&as_black.game, Side::Black)];
        let first_game = self.add_game(as_white, Side::White, self.games() + 1);
        let second_game = self.add_game(as_black, Side::Black, self.games() + 2);
        self.tally.add_pair(points);
        [first_game, second_game]
    }

    /// Counts all but the result of game `number`, in which the first engine played `first_side`.
    fn add_game(&mut self, played: Played, first_side: Side, number: u32) -> Game {
        let Played { mut game, forfeit, time_used } = played;
        for (conduct, side) in self.engines.iter_mut().zip([first_side, first_side.other()]) {
            let used = time_used[side.index()];
            let forfeits = u32::from(forfeit.as_ref().is_some_and(|forfeit| forfeit.side == side));
            conduct.time_used.include(used);
            conduct.forfeits += forfeits;
            // The move that it failed to make was timed too.
            conduct.has_moved |= used.moves > forfeits;
        }
        if let Some(forfeit) = forfeit {
            let message = format!("{} {}, and loses", game.player(forfeit.side).name, forfeit.reason);
            note(&format!("game {number}: {message}"));
            let tip = game.tree.tip();
            game.tree.notes_mut(tip).comment = message;
        }
        self.fingerprints.insert(game.fingerprint());
        game.tags.push(("Round".to_owned(), number.to_string()));
        game
    }
}

/// What `side` scored in a finished game: 2 for a win, 1 for a draw and 0 for a loss.
fn half_points(game: &Game, side: Side) -> usize {
    match game.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) if winner == side => 2,
        Some(_) => 0,
        None => 1,
    }
}

/// How the sequential test of `--sprt` stands.
#[derive(Clone, Copy)]
pub struct Sprt {
    /// The log-likelihood ratio.
    pub ratio: f64,
    /// `None` until the test is settled.
    pub accepts_high: Option<bool>,
}

impl Sprt {
    fn verdict(self) -> &'static str {
        match self.accepts_high {
            Some(true) => "high",
            Some(false) => "low",
            None => "undecided",
        }
    }
}

/// The result of a match between the engines named `first` and `second`.
pub struct Report<'a> {
    pub first: &'a str,
    pub second: &'a str,
    pub standing: &'a Standing,
    pub sprt: Option<Sprt>,
}

impl Report<'_> {
    /// The result as JSON.
    pub fn record(&self) -> serde_json::Value {
        let Standing { tally, engines, .. } = self.standing;
        let [losses, draws, wins] = tally.games;
        let (elo, elo_error) = tally.elo();
        json!({
            "first": self.first,
            "second": self.second,
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "score": tally.score(),
            "score_error": tally.score_error(),
            "elo": elo,
            "elo_error": elo_error,
            "pairs": tally.pairs,
            "ms_per_move": engines.map(|engine| engine.time_used.ms_per_move()),
            "forfeits": engines.map(|engine| engine.forfeits),
            "sprt": self.sprt.map(Sprt::verdict),
        })
    }

    /// The result for people.
    pub fn text(&self) -> String {
        let Standing { tally, engines: [first, second], .. } = self.standing;
        let [losses, draws, wins] = tally.games;
        let (elo, _) = tally.elo();
        let [least, most] = tally.elo_interval();
        let score = 100.0 * tally.score();
        let error = 100.0 * tally.score_error();
        let mut text = format!("{} against {}", printable(self.first), printable(self.second));
        text += &format!(": {wins} wins, {draws} draws, {losses} losses");
        text += &format!("\nScore {score:.1}% ± {error:.1}, Elo {elo:+.0}, from {least:+.0} to {most:+.0} (95%)");
        text += &format!("; {:.1} and {:.1} ms a move", first.time_used.ms_per_move(), second.time_used.ms_per_move());
        if first.forfeits > 0 || second.forfeits > 0 {
            text += &format!("\nForfeits: {} and {}", first.forfeits, second.forfeits);
        }
        if let Some(sprt) = self.sprt {
            text += &format!("\nSPRT: {} (log-likelihood ratio {:.2})", sprt.verdict(), sprt.ratio);
        }
        text
    }
}
