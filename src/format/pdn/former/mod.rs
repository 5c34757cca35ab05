//! PDN as version 0.1 read it, faults and all. **What it makes of a text must never change.**
//!
//! A game with no `ShashkiId` takes its id from what that version made of its text, so that importing a file again
//! never doubles a game. This is used for nothing else, and only for text that is not plain PDN.

mod lexer;
mod parser;
mod prose;

pub use lexer::Braces;

use super::comment;
use super::tags::Header;
use crate::format::{lines, read_fen};
use crate::game::{Game, Tree};
use crate::rules::{Position, Rules};
use encoding_rs::{Encoding, WINDOWS_1251, WINDOWS_1252};

/// The encoding that it took the lines of a file for, which were neither UTF-8 nor UTF-16.
pub fn encoding(lines: impl Iterator<Item = Vec<u8>>) -> &'static Encoding {
    let mut has_accent = false;
    for line in lines {
        // A Russian word is all high bytes; an accented letter stands among plain ones.
        for three in line.windows(3) {
            let high = three.iter().filter(|&&byte| byte >= 0xC0).count();
            if high == 3 {
                return WINDOWS_1251;
            }
            has_accent |= high == 1 && three.iter().filter(|byte| byte.is_ascii_alphabetic()).count() == 2;
        }
    }
    if has_accent { WINDOWS_1252 } else { WINDOWS_1251 }
}

/// The first game that was found in the text of one game, if any was.
pub fn game(text: &str, rules: Rules) -> Option<Game> {
    /// Prose before the game may have counted as broken games.
    const MOST_TRIES: usize = 3;
    parser::Parser::new(text).take(MOST_TRIES).find_map(|record| of_record(record, rules))
}

fn of_record(record: parser::Record, rules: Rules) -> Option<Game> {
    if record.fault.is_some() {
        return None;
    }
    let mut header = Header::read(record.tags, rules).ok()?;
    let start = match header.take_fen() {
        Some((fen, _)) => read_fen(&fen, header.rules).ok()?,
        None => Position::start(header.rules),
    };
    let mut tree = lines::replay(start, record.lines).ok()?;
    *tree.notes_mut(Tree::ROOT) = record.opening_notes;
    comment::drop_guards(&mut tree);
    let (game, _) = header.into_game(tree, record.result).ok()?;
    Some(game)
}
