//! The cost of reading each kind of text, at two sizes ten times apart. A ratio near 10 is linear.

#[path = "../tests/support/games.rs"]
mod games;

use shashki::format::{Format, decode, read_games, write_games};
use shashki::rules::{Position, Rules};
use std::time::{Duration, Instant};

const KINGS: &str = "[FEN \"W:WKc1:BKf8\"]\n";

/// A kind of text, and how to make one of some size.
struct Case {
    name: &'static str,
    size: usize,
    make: fn(usize) -> Vec<u8>,
}

const CASES: &[Case] = &[
    Case { name: "Clean PDN, games", size: 2_000, make: |size| clean(size).into() },
    Case { name: "PDN with clock times, games", size: 2_000, make: with_clocks },
    Case { name: "One line of short games", size: 8_000, make: |size| "Game 1. c3-d4 b6-a5 1-0 ".repeat(size).into() },
    Case { name: "Pages of prose and moves", size: 2_000, make: |size| page().repeat(size).into() },
    Case { name: "The same in KOI8-R", size: 2_000, make: in_koi8 },
    Case { name: "One game with variations in words, moves", size: 6_000, make: long_analysis },
    Case { name: "One comment, refused, bytes", size: 500_000, make: huge_comment },
    Case {
        name: "Prose with no game, words", size: 100_000, make: |size| "белые слова ".repeat(size / 2).into()
    },
];

fn clean(count: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let game = |_| games::random_main_line(Position::start(Rules::Russian), 80, &mut rng);
    write_games((0..count).map(game), Format::Pdn)
}

fn with_clocks(count: usize) -> Vec<u8> {
    clean(count).replace("4 ", "4 {[%clk 0:04:57]} ").into()
}

fn page() -> &'static str {
    "Иванов — Петров\n1. cd4 fg5 2. gf4. Спокойное начало. Если 2. gh4, то 2...ba5 с равной игрой.\n\
     2...gf6 3. bсЗ (диаграмма 2) hg7. Чёрные сдались.\n\n"
}

fn in_koi8(count: usize) -> Vec<u8> {
    encoding_rs::KOI8_R.encode(&page().replace('—', "-").repeat(count)).0.into()
}

fn long_analysis(moves: usize) -> Vec<u8> {
    let round = |round: usize| {
        let number = 2 * round + 1;
        format!("{number}. c1-d2 f8-e7. If {number}...f8-g7, then d2-e1.\n{}. d2-c1 e7-f8\n", number + 1)
    };
    (KINGS.to_owned() + &(0..moves / 6).map(round).collect::<String>()).into()
}

fn huge_comment(bytes: usize) -> Vec<u8> {
    format!("1. c3-d4 {{{}}} *", "word ".repeat(bytes / 5)).into()
}

/// The median of five runs, and the number of games that were read.
fn time(bytes: &[u8]) -> (Duration, usize) {
    let run = |_| {
        let bytes = bytes.to_vec();
        let start = Instant::now();
        let text = decode(bytes).unwrap();
        let games = read_games(&text, None, Rules::Russian).into_iter().flatten().flatten().count();
        (start.elapsed(), games)
    };
    let mut runs: Vec<_> = (0..5).map(run).collect();
    runs.sort();
    runs[2]
}

fn main() {
    println!("| Text | Size | Time | At ten times the size | Ratio | Games read |\n|---|---|---|---|---|---|");
    for Case { name, size, make } in CASES {
        let (small, _) = time(&make(*size));
        let (large, games) = time(&make(size * 10));
        println!("| {name} | {size} | {small:.1?} | {large:.1?} | {:.1} | {games} |", large.div_duration_f64(small));
    }
}
