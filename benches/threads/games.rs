//! Games that end as soon as both players agree on the result, which a match's referee would play out.

use crate::gain::Gain;
use crate::player::Player;
use shashki::arena::Tally;
use shashki::rules::{History, Side};

/// A game ends once both players have agreed on its result for this many searches in a row.
const AGREEMENT: usize = 4;
/// In hundredths of a man. From this score on a player expects to win.
const WON: i32 = 200;
/// Within this of zero a player expects a draw.
const DRAWN: i32 = 8;
/// A game that needs more searches than this is a draw.
const MOST_SEARCHES: usize = 70;

/// The half points of the first of `players`, which has that `side`.
fn play(players: &mut [Player; 2], start: &History, side: Side) -> usize {
    for player in players.iter_mut() {
        player.engine.clear();
    }
    let mut history = start.clone();
    let mut scores = Vec::new();
    while history.end().is_none() && scores.len() < MOST_SEARCHES {
        if let [only] = history.position().legal_moves()[..] {
            assert!(history.play(&only));
            continue;
        }
        let is_first = history.position().turn() == side;
        let player = &mut players[usize::from(!is_first)];
        let analysis = player.engine.analyse(&history, &player.limits);
        let score = if is_first { analysis.score() } else { -analysis.score() };
        scores.push(score.hundredths());
        if let Some(half_points) = agreed_result(&scores) {
            return half_points;
        }
        assert!(history.play(&analysis.best_move().expect("the game is not over")));
    }
    history.position().winner().map_or(1, |winner| if winner == side { 2 } else { 0 })
}

/// The half points that the last of `scores` all foretell, if they do.
fn agreed_result(scores: &[i32]) -> Option<usize> {
    let last = scores.last_chunk::<AGREEMENT>()?;
    let scores_by_half_points = [i32::MIN..=-WON, -DRAWN..=DRAWN, WON..=i32::MAX];
    scores_by_half_points.iter().position(|range| last.iter().all(|score| range.contains(score)))
}

/// The half points of the first of `players`, with each side.
pub fn play_pair(players: &mut [Player; 2], start: &History) -> [usize; 2] {
    Side::BOTH.map(|side| play(players, start, side))
}

pub fn report(threads: &Tally, time: &Tally) {
    for (name, tally) in [("Two threads", threads), ("Twice the time", time)] {
        let [losses, draws, wins] = tally.games;
        println!("{name}: {wins} wins, {draws} draws, {losses} losses, {} Elo", Gain::in_elo(tally));
    }
    println!("Share of the Elo: {}%", Gain::in_elo(threads).percent_of(Gain::in_elo(time)));
}
