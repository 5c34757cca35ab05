//! Checks what `shashki-cli review` prints, knowing only the rules and the engine, and nothing of the coach.
#![allow(dead_code)] // The tests and the benchmark each use their own share.

pub mod gifts;
pub mod reasons;

use serde::Deserialize;
use shashki::engine::{Engine, Level, Limits};
use shashki::format::{Format, write_games};
use shashki::game::{Game, Tree};
use shashki::rules::{History, Move, Position, Rules};
use std::path::Path;
use std::process::Command;

/// Weak players can shuffle kings for a long time.
const LONGEST_GAME: usize = 120;

#[derive(Deserialize)]
pub struct Printed {
    pub moves: Vec<PrintedMove>,
    pub accuracy: Accuracy,
    pub turning_point: Option<usize>,
    pub nodes: u64,
}

#[derive(Deserialize)]
pub struct Accuracy {
    pub white: f64,
    pub black: f64,
}

#[derive(Debug, Deserialize)]
pub struct PrintedMove {
    #[serde(rename = "move")]
    pub played: String,
    pub best: String,
    pub score: i32,
    pub verdict: String,
    pub reason: Option<String>,
    pub before: String,
    pub after: String,
    pub mark: Option<String>,
    pub themes: Vec<String>,
    pub line: Vec<String>,
    pub gives: u32,
    pub takes: u32,
}

impl PrintedMove {
    pub fn is_praised(&self) -> bool {
        ["best", "good", "book"].contains(&self.verdict.as_str())
    }

    pub fn is_mistake_or_worse(&self) -> bool {
        ["mistake", "blunder"].contains(&self.verdict.as_str())
    }
}

/// Runs the command on `games`, with `home` for its tables.
pub fn review(games: &[Game], effort: &str, home: &Path) -> Vec<Printed> {
    let file = tempfile::Builder::new().suffix(".pdn").tempfile().unwrap();
    std::fs::write(&file, write_games(games, Format::Pdn)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_shashki-cli"));
    command.args(["--json", "review", "--effort", effort]).arg(file.path()).env("SHASHKI_HOME", home);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The history before each move of the main line.
pub fn histories(game: &Game) -> impl Iterator<Item = History> {
    std::iter::once(Tree::ROOT).chain(game.tree.main_line()).map(|node| game.tree.history(node))
}

pub fn move_named(position: &Position, text: &str) -> Option<Move> {
    position.legal_moves().into_iter().find(|mv| mv.to_string() == text)
}

/// A game in which `choose` makes every move.
pub fn play(rules: Rules, mut choose: impl FnMut(&History) -> Move) -> Game {
    let mut history = History::new(Position::start(rules));
    let mut game = Game::new(*history.position());
    while history.end().is_none() && game.tree.main_line().count() < LONGEST_GAME {
        let mv = choose(&history);
        assert!(history.play(&mv));
        game.tree.push(&mv);
    }
    game
}

pub fn move_of_level(engine: &mut Engine, history: &History, level: u8, seed: u64) -> Move {
    engine.analyse(history, &Limits::default().level(Level::new(level).unwrap()).seed(seed)).best_move().unwrap()
}

/// `levels` are White's and Black's.
pub fn game_between(rules: Rules, levels: [u8; 2], seed: u64) -> Game {
    let mut engine = Engine::new(1);
    play(rules, |history| move_of_level(&mut engine, history, levels[history.position().turn() as usize], seed))
}

/// Every pairing of levels 1 to 4 in turn. Two games in five are Sukkah.
pub fn weak_game(seed: u64) -> Game {
    let rules = [Rules::Russian, Rules::Russian, Rules::Sukkah, Rules::Russian, Rules::SukkahForced];
    game_between(rules[seed as usize % 5], [1 + (seed % 4) as u8, 1 + (seed / 4 % 4) as u8], seed)
}
