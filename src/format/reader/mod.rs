//! Reads PDN, and games as people write them, by one method.
//!
//! The text is cut into tokens (`lexer`) and games (`splitter`) with no regard to the rules. Each thing that looks
//! like a move (`outline`) can then be taken in several ways (`choices`): as the next move, as a variation, or as
//! a move that prose only speaks of. Legality rules readings out, `costs` ranks the rest, and the best (`search`)
//! becomes the tree (`build`). Whatever it doesn't play stays as a comment.

mod attempts;
mod boundary;
mod build;
mod builder;
mod choices;
mod columns;
mod context;
mod costs;
mod diagnosis;
mod flights;
mod form;
mod gatherer;
mod guess;
mod identity;
mod kinds;
mod lexer;
mod list_word;
mod listing;
mod look_alikes;
mod markup;
mod number;
mod outline;
mod pairs;
mod passage;
mod plain;
mod progress;
mod prose;
mod scan;
mod scanner;
mod search;
mod sighting;
mod signs;
mod splitter;
mod spots;
mod start;
mod times;
mod token;
mod vocabulary;
mod walk;
mod whole;

use super::games::Found;
use super::{Broken, GameError, ReadOptions};
use crate::game::Tree;
use crate::rules::Position;
use splitter::Splitter;

/// Each game of a text, or its fault.
pub fn read(text: &str, mut options: ReadOptions) -> impl Iterator<Item = Found> {
    if let Some(start) = options.start {
        options.rules = start.rules();
    }
    let garbling = identity::Garbling::of(text, options);
    let mut number = 0;
    let mut last_reached: Option<Position> = None;
    Splitter::new(text, options).filter_map(move |passage| {
        let end = passage.span.end;
        let is_tagged = !passage.tags.is_empty();
        let read = kinds::read(passage, options, |passage, options| whole::read(text, passage, options, garbling));
        let reached = last_reached.take();
        if let Ok(reading) = &read {
            let tree = &reading.game.tree;
            if tree.tip() != Tree::ROOT {
                last_reached = Some(*tree.position(tree.tip()));
            } else if !is_tagged && reached.is_some_and(|reached| is_diagram_of(tree, &reached)) {
                return None;
            }
        }
        number += 1;
        let broken = |whole::Failure { line, problem, rules, partial }| Broken {
            error: GameError { game: number, line, problem, rules },
            partial,
        };
        Some((read.map_err(broken), end))
    })
}

/// Whether a game with no moves only shows the position that the game before it `reached`.
fn is_diagram_of(tree: &Tree, reached: &Position) -> bool {
    tree.notes(Tree::ROOT).is_empty() && reached.pieces().eq(tree.start().pieces())
}
