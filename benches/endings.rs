//! What the six-piece tables give and cost: the share of hard endings that the engine wins against itself, and its speed
//! in endings with and without them. Run `shashki-cli tables build 6` first.

use rayon::prelude::*;
use shashki::disk::Home;
use shashki::engine::tables::Tables;
use shashki::engine::{Analysis, Engine, Level, Limits};
use shashki::format::read_fen;
use shashki::rules::{History, Position, Rules};
use std::time::Duration;

const RULES: Rules = Rules::Russian;
const MOVE_TIME: Duration = Duration::from_millis(100);
/// The speed is measured where games first come down to each of these numbers of pieces.
const ENDING_PIECES: [usize; 3] = [12, 10, 8];
const SPEED_GAMES: u64 = 20;

fn engine_with(tables: Option<&Tables>) -> Engine {
    let mut engine = Engine::default();
    engine.set_tables(tables.cloned());
    engine
}

fn play_best(history: &mut History, analysis: &Analysis) {
    assert!(history.play(&analysis.best_move().expect("the game is not over")));
}

fn is_won(start: Position, tables: &Tables) -> bool {
    let mut engines = [engine_with(Some(tables)), engine_with(Some(tables))];
    let mut history = History::new(start);
    while history.end().is_none() {
        let limits = Limits::default().level(Level::STRONGEST).time(MOVE_TIME);
        let analysis = engines[usize::from(history.position().turn() == start.turn())].analyse(&history, &limits);
        play_best(&mut history, &analysis);
    }
    history.position().winner() == Some(start.turn())
}

/// Endings from quick games between two equal levels.
fn endings() -> Vec<History> {
    let mut engine = Engine::new(1);
    let mut endings = Vec::new();
    for seed in 0..SPEED_GAMES {
        let limits = Limits::default().level(Level::new(8).expect("there is such a level")).seed(seed);
        let mut history = History::new(Position::start(RULES));
        for pieces in ENDING_PIECES {
            while history.end().is_none() && history.position().pieces().count() > pieces {
                let analysis = engine.analyse(&history, &limits);
                play_best(&mut history, &analysis);
            }
            if history.end().is_none() && history.position().pieces().count() > Tables::largest(RULES) as usize {
                endings.push(history.clone());
            }
        }
    }
    endings
}

/// The nodes a second with the tables, over those without. Each search begins with an empty hash table.
fn speed_ratio(tables: &Tables) -> f64 {
    let mut engines = [engine_with(Some(tables)), engine_with(None)];
    let mut nodes = [0.0; 2];
    let mut seconds = [0.0; 2];
    for history in endings() {
        for (which, engine) in engines.iter_mut().enumerate() {
            engine.clear();
            let analysis = engine.analyse(&history, &Limits::default().time(MOVE_TIME));
            nodes[which] += analysis.nodes as f64;
            seconds[which] += analysis.elapsed.as_secs_f64();
        }
    }
    (nodes[0] / seconds[0]) / (nodes[1] / seconds[1])
}

fn main() {
    let tables = match Tables::load(&Home::find().tables(), RULES, Tables::largest(RULES)) {
        Ok(tables) => tables,
        Err(error) => return eprintln!("The six-piece tables are needed: {error}."),
    };
    println!("Speed with the tables, from an empty cache: {:.0}% of that without", 100.0 * speed_ratio(&tables));
    let read = |fen| read_fen(fen, RULES).expect("the endings are sound");
    let hard: Vec<Position> = include_str!("endings.txt").lines().map(read).collect();
    let won = hard.par_iter().filter(|&&start| is_won(start, &tables)).count();
    println!("Hard endings won: {won} of {}", hard.len());
}
