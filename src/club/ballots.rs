//! The official tables from which tournaments draw their starts.

use crate::format::{read_fen, read_line};
use crate::game::Tree;
use crate::rules::{Position, Rules};
use std::sync::LazyLock;

/// The names of the tables, the full one first.
pub const TABLES: [&str; 2] = ["idf", "idf-basic"];

/// One entry of a table.
#[derive(Debug, PartialEq, Eq)]
pub struct Ballot {
    pub table: &'static str,
    pub number: &'static str,
    fen: &'static str,
    /// Its moves in short form, or the men that fly.
    pub description: &'static str,
}

static BALLOTS: LazyLock<Vec<Ballot>> = LazyLock::new(|| {
    let read = |row: &'static str| match row.split('\t').collect::<Vec<_>>()[..] {
        [table, number, fen, description] => Ballot { table, number, fen, description },
        _ => panic!("not a ballot: {row}"),
    };
    include_str!("../../assets/openings/ballots.tsv").lines().skip(1).map(read).collect()
});

impl Ballot {
    pub fn of_table(table: &str) -> impl Iterator<Item = &'static Self> {
        BALLOTS.iter().filter(move |ballot| ballot.table == table)
    }

    /// Every entry is equally likely.
    pub fn draw(table: &str, rng: &mut fastrand::Rng) -> Option<&'static Self> {
        rng.choice(Self::of_table(table).collect::<Vec<_>>())
    }

    /// The number may be typed in small letters, with any dash, and with the Cyrillic letter that looks like X.
    pub fn find(table: &str, number: &str) -> Option<&'static Self> {
        let plain = number.to_uppercase().replace(['–', '—', '−'], "-").replace('Х', "X").replace(' ', "");
        Self::of_table(table).find(|ballot| ballot.number == plain)
    }

    /// `rules` must be a rule set of Russian draughts.
    pub fn position(&self, rules: Rules) -> Position {
        read_fen(self.fen, rules).expect("every ballot is a valid position")
    }

    /// The beginning of a game. It has the ballot's moves if it is made of moves, and else starts from its position.
    pub fn tree(&self, rules: Rules) -> Tree {
        let position = self.position(rules);
        let mut tree = Tree::new(Position::start(rules));
        for mv in read_line(self.description, *tree.start()).unwrap_or_default() {
            tree.push(&mv);
        }
        // A flight can look like a move, though White is still to move after it.
        if *tree.position(tree.tip()) == position { tree } else { Tree::new(position) }
    }
}
