//! Reads PDN, and games as people write them, by one method.
//!
//! The text is cut into tokens (`lexer`) and games (`passage`) with no regard to the rules. Each thing that looks
//! like a move (`outline`) can then be taken in several ways (`choices`): as the next move, as a variation, or as
//! a move that prose only speaks of. Legality rules readings out, `costs` ranks the rest, and the best (`search`)
//! becomes the tree (`build`). Whatever it doesn't play stays as a comment.

mod boundary;
mod build;
mod choices;
mod columns;
mod costs;
mod diagnosis;
mod gatherer;
mod guess;
mod identity;
mod lexer;
mod listing;
mod number;
mod outline;
mod pairs;
mod passage;
mod plain;
mod prose;
mod scan;
mod scanner;
mod search;
mod sighting;
mod signs;
mod spots;
mod start;
mod token;
mod vocabulary;
mod walk;
mod whole;

use super::games::Found;
use super::{Broken, GameError, ReadOptions};
use crate::game::Tree;
use crate::rules::Position;
use passage::Passages;

pub fn read(text: &str, options: ReadOptions) -> impl Iterator<Item = Found> {
    let options = ReadOptions { rules: options.start.map_or(options.rules, |start| start.rules()), ..options };
    let garbling = identity::Garbling::of(text, options);
    let mut number = 0;
    let mut last_reached: Option<Position> = None;
    Passages::new(text, options).filter_map(move |passage| {
        let end = passage.span.end;
        let is_tagged = !passage.tags.is_empty();
        let read = whole::read(text, passage, options, garbling);
        let reached = last_reached.take();
        if let Ok(reading) = &read {
            let tree = &reading.game.tree;
            let last = tree.position(tree.tip());
            if tree.tip() != Tree::ROOT {
                last_reached = Some(*last);
            } else if !is_tagged
                && tree.notes(Tree::ROOT).is_empty()
                && reached.is_some_and(|reached| reached.pieces().eq(last.pieces()))
            {
                // It is only the diagram of where the game before ended.
                return None;
            }
        }
        number += 1;
        let broken = |whole::Failure { line, problem, partial }| Broken {
            error: GameError { game: number, line, problem },
            partial,
        };
        Some((read.map_err(broken), end))
    })
}
