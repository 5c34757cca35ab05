//! A sheet of exercises, with the solutions on a page of their own at the end.

use super::games::Writer;
use super::{Block, Figure, plain, strong};
use crate::club::{exercises, lines};
use crate::game::{Game, Tree};
use crate::words::{Words, result_sign, say, unless_russian};

/// The exercise that a game puts on a sheet. Where none stands out, it is the position a few moves from the end.
pub fn exercise_of_game(mut game: Game) -> Game {
    /// In plies: long enough to hold a game's last combination.
    const FINISH: usize = 6;
    let tree = &game.tree;
    let node = exercises::moment(tree).or_else(|| tree.back_from(tree.tip()).nth(FINISH)).unwrap_or(Tree::ROOT);
    game.declared = game.outcome();
    game.tree = lines::from_node(&game.tree, node);
    game
}

/// Each exercise is a game that starts at its task.
pub fn sheet<'a>(title: &str, exercises: impl IntoIterator<Item = &'a Game>, words: &Words) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(title.to_owned())];
    let mut solutions = vec![Block::NewPage, Block::Heading(say!(words, "sheet-solutions"))];
    for (game, number) in exercises.into_iter().zip(1..) {
        let tree = &game.tree;
        let notes = tree.notes(Tree::ROOT);
        let mut players = game.rules().sides().map(|side| game.player(side).name.as_str()).to_vec();
        players.retain(|name| !name.is_empty());
        let mut task = vec![
            players.join(" – ").trim_end_matches('.').to_owned(),
            unless_russian(game.rules(), words).unwrap_or_default(),
            say!(words, "to-move", side = tree.start().turn()),
            notes.comment.clone(),
        ];
        task.retain(|part| !part.is_empty());
        let caption = vec![strong(format!("{number}.")), plain(task.join(". "))];
        blocks.push(Block::Figure(Figure { position: *tree.start(), shapes: notes.shapes.clone(), caption }));
        let mut writer = Writer::new(tree, words);
        writer.spans.push(plain(say!(words, "print-exercise", number = number)));
        writer.lines();
        if game.declared.is_some() {
            writer.spans.push(strong(result_sign(game.declared, game.rules())));
        }
        solutions.extend(writer.finish());
    }
    blocks.extend(solutions);
    blocks
}
