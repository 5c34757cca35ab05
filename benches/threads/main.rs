//! What a second thread gains, as a share of what twice the time gains: in games against one thread, and in depth.
//! After `--` come the milliseconds for a move and the number of openings.

mod gain;
mod games;
mod player;
mod reach;

use games::play_pair;
use player::Player;
use rayon::prelude::*;
use reach::Reach;
use shashki::arena::{Opening, Tally, lively_openings};
use shashki::rules::{History, Position, Rules};
use std::time::Duration;

const SEED: u64 = 1;
const USUAL_MILLISECONDS: u64 = 20;
const USUAL_OPENINGS: u64 = 100;
/// The measures take turns at this many openings, so that a change in the machine's speed affects them all.
const OPENINGS_IN_A_TURN: usize = 20;

fn history_of(opening: Opening) -> History {
    let mut history = History::new(Position::start(Rules::Russian));
    for mv in &opening.moves {
        assert!(history.play(mv));
    }
    history
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let time = Duration::from_millis(numbers.next().unwrap_or(USUAL_MILLISECONDS));
    let count = numbers.next().unwrap_or(USUAL_OPENINGS) as usize;
    let starts: Vec<History> = lively_openings(Rules::Russian, SEED).take(count).map(history_of).collect();

    let mut with_threads = [Player::new(2, time), Player::new(1, time)];
    let with_time = || [Player::new(1, 2 * time), Player::new(1, time)];
    let mut by_threads = Tally::default();
    let mut by_time = Tally::default();
    let mut reach = Reach::default();
    for turn in starts.chunks(OPENINGS_IN_A_TURN) {
        for start in turn {
            by_threads.add_pair(play_pair(&mut with_threads, start));
        }
        // Each of these games needs one core, so several run at once.
        let pairs = turn.par_iter().with_max_len(1).map_init(with_time, play_pair);
        for pair in pairs.collect::<Vec<_>>() {
            by_time.add_pair(pair);
        }
        reach.measure(turn, time);
        games::report(&by_threads, &by_time);
        reach.report();
        println!();
    }
}
