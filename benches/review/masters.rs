//! Compares a normal review of master games with the reference's labels.

use crate::audit::reasons::Reasons;
use crate::audit::{self, Printed};
use crate::reference::decisive_games;
use shashki::game::Game;
use shashki::rules::{Rules, Side};
use std::path::Path;
use std::time::Instant;

/// In thousandths of the points: a move that loses less is sound, and a side that has less is lost.
const SOUND: i32 = 70;
const LOST: i32 = 100;

/// The mover's chances with the best move, and with the one that was played.
#[derive(Clone, Copy)]
struct Label {
    best: i32,
    played: i32,
}

impl Label {
    fn loss(self) -> i32 {
        self.best - self.played
    }
}

/// One for each move. A move that was played is worth what the position after it is.
fn read_labels(cells: &str) -> Vec<Label> {
    let others: Vec<Option<i32>> = cells.split(' ').map(|cell| cell.split('/').next()?.parse().ok()).collect();
    let (at_end, before_moves) = others.split_last().unwrap();
    let mut worth = at_end.unwrap_or(0);
    let mut labels = Vec::new();
    for other in before_moves.iter().rev() {
        let played = 1000 - worth;
        worth = other.unwrap_or(0).max(played);
        labels.push(Label { best: worth, played });
    }
    labels.reverse();
    labels
}

/// The loser's greatest loss since it last stood level.
fn deciding_move(game: &Game, labels: &[Label]) -> usize {
    const LEVEL: i32 = 400;
    let loser: Side = game.outcome().unwrap().winner.unwrap().other();
    let first = usize::from(game.tree.start().turn() != loser);
    let own: Vec<usize> = (first..labels.len()).step_by(2).collect();
    let last_open = own.iter().rposition(|&ply| labels[ply].best >= LOST).unwrap_or(0);
    let last_level = own[..=last_open].iter().rposition(|&ply| labels[ply].best >= LEVEL).unwrap_or(0);
    *own[last_level..=last_open].iter().max_by_key(|&&ply| labels[ply].loss()).unwrap()
}

#[derive(Default)]
struct Counts {
    deciding_flagged: usize,
    deciding_named: usize,
    mistakes: usize,
    sound_mistakes: usize,
}

impl Counts {
    fn add(&mut self, name: &str, game: &Game, labels: &[Label], printed: &Printed) {
        let describe = |ply: usize| {
            let Label { best, played } = labels[ply];
            format!("{name}, ply {}: {best} to {played}, {:?}", ply + 1, printed.moves[ply])
        };
        let deciding = deciding_move(game, labels);
        self.deciding_named += usize::from(printed.turning_point == Some(deciding + 1));
        if printed.moves[deciding].is_mistake_or_worse() {
            self.deciding_flagged += 1;
        } else {
            println!("missed: {}", describe(deciding));
        }
        for (ply, said) in printed.moves.iter().enumerate() {
            self.mistakes += usize::from(said.is_mistake_or_worse());
            if said.is_mistake_or_worse() && labels[ply].loss() < SOUND {
                self.sound_mistakes += 1;
                println!("sound: {}", describe(ply));
            }
        }
    }
}

pub fn compare(folder: &Path, labels: &Path) {
    let text = std::fs::read_to_string(labels).unwrap();
    let rows: Vec<Vec<&str>> = text.lines().map(|row| row.split('\t').collect()).collect();
    let all = decisive_games(folder);
    let games: Vec<Game> =
        rows.iter().map(|row| all.iter().find(|it| it.name == row[0]).unwrap().game.clone()).collect();
    let started = Instant::now();
    let reviews = audit::review(&games, "normal", &crate::home());
    let seconds = started.elapsed().as_secs_f64();

    let tables = crate::tables(Rules::Russian, 5);
    let mut counts = Counts::default();
    let mut reasons = Reasons::default();
    for ((row, game), printed) in rows.iter().zip(&games).zip(&reviews) {
        counts.add(row[0], game, &read_labels(row[2]), printed);
        reasons.add(&tables, game, printed);
    }
    let reference_nodes: u64 = rows.iter().map(|row| row[1].parse::<u64>().unwrap()).sum();
    let review_nodes: u64 = reviews.iter().map(|printed| printed.nodes).sum();
    let plies: usize = reviews.iter().map(|printed| printed.moves.len()).sum();
    println!("{} games, {:.1} s for each 40 moves", games.len(), seconds * 80.0 / plies as f64);
    println!("the reference had {:.1} times the nodes", reference_nodes as f64 / review_nodes as f64);
    println!("the deciding move is a mistake or blunder in {}", counts.deciding_flagged);
    println!("it is the turning point in {}", counts.deciding_named);
    println!("{} of {} mistakes and blunders are sound", counts.sound_mistakes, counts.mistakes);
    crate::print_reasons(&reasons);
}
