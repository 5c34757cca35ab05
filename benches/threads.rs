//! What a second thread gains, as a share of what twice the time gains. Both play one thread from the same openings.
//! After `--` come the milliseconds for a move and the number of openings.

use fastrand::Rng;
use rayon::prelude::*;
use shashki::arena::Tally;
use shashki::engine::{Engine, Limits};
use shashki::rules::{History, Position, Rules, Side};
use std::ops::RangeInclusive;
use std::time::Duration;

const USUAL_MILLISECONDS: u64 = 20;
const USUAL_OPENINGS: u64 = 100;
/// The two matches take turns at this many openings, so that a change in the machine's speed affects both.
const OPENINGS_IN_A_TURN: usize = 20;

/// The random moves of an opening.
const PLIES: RangeInclusive<usize> = 4..=12;
/// In hundredths of a man. From such an edge a game hangs between a win and a draw, so each mistake shows.
const EDGE: RangeInclusive<i32> = 22..=42;
/// Searches of growing size, so that most openings are dropped cheaply.
const CHECKS: [u64; 3] = [500, 5_000, 50_000];

/// A game ends once both players have agreed on its result for this many searches in a row.
const AGREEMENT: usize = 4;
/// In hundredths of a man. From this score on a player expects to win.
const WON: i32 = 200;
/// Within this of zero a player expects a draw.
const DRAWN: i32 = 8;
/// A game that needs more searches than this is a draw.
const MOST_SEARCHES: usize = 70;

struct Player {
    engine: Engine,
    limits: Limits,
}

impl Player {
    fn new(threads: usize, time: Duration) -> Self {
        let mut engine = Engine::default();
        engine.set_threads(threads);
        Self { engine, limits: Limits::default().time(time) }
    }
}

/// A position with equal material, no capture due and an [`EDGE`] for either side.
fn opening(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let mut engine = Engine::new(1);
    loop {
        let mut history = History::new(Position::start(Rules::Russian));
        for _ in 0..rng.usize(PLIES) {
            let Some(mv) = rng.choice(history.position().legal_moves()) else { break };
            assert!(history.play(&mv));
        }
        let position = *history.position();
        let is_quiet = position.count(Side::White) == position.count(Side::Black) && !position.must_capture();
        let has_edge = |nodes| {
            let analysis = engine.analyse(&history, &Limits::default().nodes(nodes));
            EDGE.contains(&analysis.score().hundredths().abs())
        };
        if is_quiet && CHECKS.into_iter().all(has_edge) {
            return position;
        }
    }
}

/// The half points of the first of `players`, which has that `side`.
fn play(players: &mut [Player; 2], start: Position, side: Side) -> usize {
    for player in players.iter_mut() {
        player.engine.clear();
    }
    let mut history = History::new(start);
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

fn play_pair(players: &mut [Player; 2], start: Position) -> [usize; 2] {
    Side::BOTH.map(|side| play(players, start, side))
}

fn report(threads: &Tally, time: &Tally) {
    for (name, tally) in [("Two threads", threads), ("Twice the time", time)] {
        let [losses, draws, wins] = tally.games;
        let (elo, error) = tally.elo();
        print!("{name}: {wins} wins, {draws} draws, {losses} losses, {elo:+.0} ± {error:.0} Elo. ");
    }
    let (gain, gain_error) = threads.elo();
    let (whole, whole_error) = time.elo();
    let share = gain / whole;
    let error = gain_error.hypot(share * whole_error) / whole;
    println!("Share: {:.0}% ± {:.0}", 100.0 * share, 100.0 * error);
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let time = Duration::from_millis(numbers.next().unwrap_or(USUAL_MILLISECONDS));
    let count = numbers.next().unwrap_or(USUAL_OPENINGS);
    let openings: Vec<Position> = (0..count).into_par_iter().map(opening).collect();

    let mut with_threads = [Player::new(2, time), Player::new(1, time)];
    let with_time = || [Player::new(1, 2 * time), Player::new(1, time)];
    let mut by_threads = Tally::default();
    let mut by_time = Tally::default();
    for turn in openings.chunks(OPENINGS_IN_A_TURN) {
        for &start in turn {
            by_threads.add_pair(play_pair(&mut with_threads, start));
        }
        let pairs = turn.par_iter().with_max_len(1).map_init(with_time, |players, &start| play_pair(players, start));
        for pair in pairs.collect::<Vec<_>>() {
            by_time.add_pair(pair);
        }
        report(&by_threads, &by_time);
    }
}
