//! Spells out all that a game holds, using none of the product's own writers.

use shashki::game::Game;
use shashki::rules::Side;
use std::fmt::Write;

/// A line for the game's details, then one for each position of each of its lines.
pub fn describe(game: &Game) -> String {
    let mut text = format!("game {} {}\n", game.id, game.rules().name());
    for side in Side::BOTH {
        let player = game.player(side);
        let time_left = game.clocks.map(|clocks| clocks.left(side));
        writeln!(text, "  {side:?} {:?}, level {:?}, time {time_left:?}", player.name, player.level).unwrap();
    }
    let control = game.clocks.map(|clocks| [clocks.base(), clocks.increment()]);
    writeln!(text, "  event {:?}, date {:?}, tags {:?}, clock {control:?}", game.event, game.date, game.tags).unwrap();
    let winner = game.outcome().map(|outcome| outcome.winner);
    let reason = game.outcome().and_then(|outcome| outcome.reason);
    writeln!(text, "  winner {winner:?}, reason {reason:?}").unwrap();

    let tree = &game.tree;
    write!(text, "  {:?} to move:", tree.start().turn()).unwrap();
    for (square, piece) in tree.start().pieces() {
        write!(text, " {:.1}{:.1}{square}", format!("{:?}", piece.side), format!("{:?}", piece.kind)).unwrap();
    }
    for node in tree.walk() {
        write!(text, "\n  {}", tree.ply(node)).unwrap();
        if let Some(mv) = tree.last_move(node) {
            write!(text, " {mv}").unwrap();
        }
        let notes = tree.notes(node);
        for mark in &notes.marks {
            write!(text, " {mark}").unwrap();
        }
        for shape in &notes.shapes {
            write!(text, " {shape}").unwrap();
        }
        if !notes.intro.is_empty() || !notes.comment.is_empty() {
            write!(text, " {:?} {:?}", notes.intro, notes.comment).unwrap();
        }
        if node == tree.tip() {
            text += " (end)";
        }
    }
    text + "\n"
}
