//! How true the review is. `docs/review.md` has the method and the figures.
//!
//! `cargo bench --bench review -- PART`, where PART is one of:
//! - `weak [EFFORT] [GAMES]`: gifts and reasons in games among levels 1 to 4
//! - `other EFFORT`: the same in other games
//! - `levels`: the mean accuracy of each level
//! - `masters FOLDER`: verdicts against the reference, and reasons, in the master games of that folder
//! - `reference FOLDER`: makes the labels that `reference.tsv` lacks, which takes an hour

#[path = "../../tests/support/audit/mod.rs"]
mod audit;
mod masters;
mod reference;

use audit::gifts::{Gifts, balance_after};
use audit::reasons::Reasons;
use shashki::engine::tables::Tables;
use shashki::engine::{Engine, Stop};
use shashki::game::Game;
use shashki::rules::{Rules, Side};
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

const LABELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/review/reference.tsv");
/// The seeds of the weak games.
const GAMES: Range<u64> = 0..200;
/// The seeds of weak games on which nothing was tuned.
const OTHER_GAMES: Range<u64> = 1000..1100;
const GAMES_A_LEVEL: u64 = 20;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["weak"] => weak("normal", GAMES),
        ["weak", effort] => weak(effort, GAMES),
        ["weak", effort, games] => weak(effort, 0..games.parse().unwrap()),
        ["other", effort] => weak(effort, OTHER_GAMES),
        ["levels"] => levels(),
        ["masters", folder] => masters::compare(Path::new(folder), Path::new(LABELS)),
        ["reference", folder] => reference::label(Path::new(folder), Path::new(LABELS), tables(Rules::Russian, 5)),
        _ => eprintln!("The parts are weak, other EFFORT, levels, masters FOLDER and reference FOLDER."),
    }
}

/// The command's home, in which it builds only the small tables.
fn home() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("review-home")
}

/// The checker's own.
fn tables(rules: Rules, pieces: u32) -> Tables {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("review-tables");
    Tables::load_or_build(&folder, (rules, pieces), &Stop::default(), &mut drop, &mut drop).unwrap()
}

fn weak(effort: &str, seeds: Range<u64>) {
    let games: Vec<Game> = seeds.map(audit::weak_game).collect();
    let mut gifts = Gifts::default();
    let mut reasons = Reasons::default();
    let mut known = HashMap::new();
    // A review can prove a long win along the game's own moves, which one search finds only with larger tables.
    let five_pieces = tables(Rules::Russian, 5);
    for (game, printed) in games.iter().zip(audit::review(&games, effort, &home())) {
        let rules = game.rules();
        let small = known.entry(rules).or_insert_with(|| tables(rules, Tables::small(rules)));
        let mut engine = Engine::new(8);
        engine.set_tables(Some(small.clone()));
        gifts.add(&mut engine, game, &printed);
        reasons.add(if rules == Rules::Russian { &five_pieces } else { small }, game, &printed);
    }
    for praised in gifts.praised.iter().chain(&gifts.taken_and_praised) {
        println!("praised: {praised}");
    }
    println!("{} of {} moves that lose a piece for nothing are praised", gifts.praised.len(), gifts.count);
    println!("{} more are a sound sacrifice, a quickest win or a longest defence", gifts.excused);
    println!("{} of {} moves after which the game took one are praised", gifts.taken_and_praised.len(), gifts.taken);
    print_reasons(&reasons);
}

fn print_reasons(reasons: &Reasons) {
    for fault in reasons.untrue.iter().chain(&reasons.unfair) {
        println!("{fault}");
    }
    println!("{} reasons: {} untrue, {} unfair", reasons.count, reasons.untrue.len(), reasons.unfair.len());
    println!("{} name a gain that the other move brings a move later", reasons.only_sooner);
    println!("{} of {} blunders have a specific reason", reasons.specific_blunders, reasons.blunders);
}

fn levels() {
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    for level in 1..=8 {
        let games: Vec<_> =
            (0..GAMES_A_LEVEL).map(|seed| audit::game_between(Rules::Russian, [level; 2], seed)).collect();
        let printed = audit::review(&games, "quick", &home());
        let accuracy = mean(printed.iter().flat_map(|game| [game.accuracy.white, game.accuracy.black]).collect());
        println!("level {level}: {accuracy:.1}");
    }
    let games: Vec<_> = (0..GAMES_A_LEVEL).map(giving_everything).collect();
    let accuracies: Vec<_> = audit::review(&games, "quick", &home()).iter().map(|game| game.accuracy.white).collect();
    let highest = accuracies.iter().copied().fold(0.0, f64::max);
    println!("giving everything away: {:.1}, at most {highest:.1}", mean(accuracies));
}

/// White makes whichever move loses most at once, against level 4.
fn giving_everything(seed: u64) -> Game {
    let mut engine = Engine::new(1);
    let mut rng = fastrand::Rng::with_seed(seed);
    audit::play(Rules::Russian, |history| {
        let position = history.position();
        if position.turn() == Side::Black {
            return audit::move_of_level(&mut engine, history, 4, seed);
        }
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        moves.into_iter().min_by_key(|mv| balance_after(position, mv, 0)).unwrap()
    })
}
