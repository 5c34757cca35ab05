//! PDN. It is cut into tokens and games with no knowledge of the rules, and then replayed by them.

mod comment;
mod lexer;
mod parser;
mod prose;
mod tags;
mod writer;

pub use tags::{count_tags, read_result};
pub use writer::write;

use super::GameError;
use crate::game::Game;
use crate::rules::Rules;

pub fn read(text: &str, rules: Rules) -> impl Iterator<Item = Result<Game, GameError>> {
    parser::Parser::new(text).zip(1..).map(move |(record, game)| {
        tags::interpret(record, rules).map_err(|(line, problem)| GameError { game, line, problem })
    })
}
