//! Everything but the rules and the window.

#[path = "../support/games.rs"]
mod games;
#[path = "../support/positions.rs"]
mod positions;

mod analysing;
mod arena;
mod cli;
mod cli_faults;
mod club;
mod coach;
mod conflicts;
mod driver;
mod engine;
mod family;
mod finale;
mod habits;
mod keeping;
mod kept_review;
mod kills;
mod large;
mod learning;
mod library;
mod mangled;
mod opening;
mod pdn;
mod playing;
mod reading;
mod release;
mod saves;
mod solving;
mod studying;
mod tables;
mod tabs;
mod words;

use shashki::engine::Stop;
use shashki::engine::tables::Tables;
use shashki::format::{decode, read_fen, read_games};
use shashki::game::Game;
use shashki::rules::{Position, Rules};
use std::sync::OnceLock;

fn position(fen: &str) -> Position {
    read_fen(fen, Rules::Russian).unwrap()
}

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Game, shashki::format::GameError>> {
    read_games(&decode(bytes.as_ref().to_vec()).unwrap(), None, Rules::Russian).unwrap().collect()
}

fn only_game(bytes: impl AsRef<[u8]>) -> Game {
    let mut games = read_all(bytes);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

fn main_line(game: &Game) -> String {
    game.tree.main_line().map(|node| game.tree.last_move(node).unwrap().to_string()).collect::<Vec<_>>().join(" ")
}

/// Built once for all tests.
fn small_tables(rules: Rules) -> &'static Tables {
    static BUILT: [OnceLock<Tables>; Rules::ALL.len()] = [const { OnceLock::new() }; Rules::ALL.len()];
    let build = || Tables::build(rules, Tables::small(rules), &Stop::default(), &mut drop).unwrap();
    BUILT[Rules::ALL.iter().position(|&it| it == rules).unwrap()].get_or_init(build)
}
