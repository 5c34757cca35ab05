//! PDN as version 0.1 read it, faults and all. **Nothing here may change.**
//!
//! A game with no `ShashkiId` takes its id from what that version made of its text, so that importing a file again
//! never doubles a game. This is used for nothing else, and only for text that is not plain PDN.

mod lexer;
mod parser;
mod prose;

pub use prose::find_moves;

use super::comment;
use super::tags::Header;
use crate::format::{lines, read_fen};
use crate::game::Tree;
use crate::rules::{Position, Rules};

/// The fingerprint of the first game that was found in the text of one game, if any was.
/// One from another `start` than is now read was another game.
pub fn fingerprint(text: &str, rules: Rules, start: &Position) -> Option<u64> {
    /// Prose before the game may have counted as broken games.
    const MOST_TRIES: usize = 3;
    parser::Parser::new(text).take(MOST_TRIES).find_map(|record| of_record(record, rules, start))
}

fn of_record(record: parser::Record, rules: Rules, now: &Position) -> Option<u64> {
    if record.fault.is_some() {
        return None;
    }
    let mut header = Header::read(record.tags, rules).ok()?;
    let start = match header.take_fen() {
        Some((fen, _)) => read_fen(&fen, header.rules).ok()?,
        None => Position::start(header.rules),
    };
    if start != *now {
        return None;
    }
    let mut tree = lines::replay(start, record.lines).ok()?;
    *tree.notes_mut(Tree::ROOT) = record.opening_notes;
    comment::drop_guards(&mut tree);
    let (game, _) = header.into_game(tree, record.result).ok()?;
    Some(game.fingerprint())
}
