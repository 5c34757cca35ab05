//! The named openings of Russian draughts. They go by position, so that transpositions count.

use crate::format::read_line;
use crate::game::{NodeId, Tree};
use crate::rules::{Move, Position, Rules};
use foldhash::HashMap;
use std::sync::LazyLock;

/// One name. Several positions may have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opening(u8);

/// A name's id, and the first line that is listed for it.
struct Named {
    id: &'static str,
    moves: Vec<Move>,
}

/// All that `names.tsv` says.
struct Register {
    named: Vec<Named>,
    /// Where two names have one position, the first has it.
    by_key: HashMap<u64, Opening>,
    fewest_pieces: u32,
}

/// Every line that is listed, after the id of its name.
pub fn listed_lines() -> impl Iterator<Item = (&'static str, Vec<Move>)> {
    include_str!("../../assets/openings/names.tsv").lines().skip(1).map(|row| {
        let [id, line, _source] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("not an opening: {row}") };
        (id, read_line(line, Position::start(Rules::Russian)).unwrap_or_else(|error| panic!("{row}: {error}")))
    })
}

static REGISTER: LazyLock<Register> = LazyLock::new(|| {
    let start = Position::start(Rules::Russian);
    let mut register = Register { named: Vec::new(), by_key: HashMap::default(), fewest_pieces: u32::MAX };
    for (id, moves) in listed_lines() {
        let mut position = start;
        for mv in &moves {
            position = position.after(mv);
        }
        let place = register.named.iter().position(|named| named.id == id).unwrap_or(register.named.len());
        if place == register.named.len() {
            register.named.push(Named { id, moves });
        }
        register.by_key.entry(position.board().key()).or_insert(Opening(place as u8));
        register.fewest_pieces = register.fewest_pieces.min(position.board().piece_count());
    }
    register
});

impl Opening {
    /// Every name that a game can get.
    pub fn all() -> impl Iterator<Item = Self> {
        let is_given = |opening: &Self| REGISTER.by_key.values().any(|given| given == opening);
        (0..REGISTER.named.len() as u8).map(Self).filter(is_given)
    }

    /// It is stored in settings and tags, and is part of the id of the name's message.
    pub fn id(self) -> &'static str {
        REGISTER.named[usize::from(self.0)].id
    }

    pub fn from_id(id: &str) -> Option<Self> {
        REGISTER.named.iter().position(|named| named.id == id).map(|place| Self(place as u8))
    }

    /// Moves that lead to it from the start.
    pub fn moves(self) -> &'static [Move] {
        &REGISTER.named[usize::from(self.0)].moves
    }

    /// The name of the last listed position of a line.
    pub fn of_line(positions: impl IntoIterator<Item = Position>) -> Option<Self> {
        let register = &*REGISTER;
        let mut last = None;
        for position in positions {
            if position.rules().game() != Rules::Russian || position.board().piece_count() < register.fewest_pieces {
                break;
            }
            last = register.by_key.get(&position.board().key()).copied().or(last);
        }
        last
    }

    /// The name that the game has at `node`.
    pub fn at(tree: &Tree, node: NodeId) -> Option<Self> {
        let nodes: Vec<_> = tree.back_from(node).collect();
        Self::of_line(nodes.into_iter().rev().map(|node| *tree.position(node)))
    }

    /// The name of the main line.
    pub fn of(tree: &Tree) -> Option<Self> {
        Self::at(tree, tree.tip())
    }
}
