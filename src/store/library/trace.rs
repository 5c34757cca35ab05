//! A game's moves in two or three bytes each, from which its positions are made again without the rules' checks.
//!
//! The moves stand in the order of [`Tree::walk`], so the main line comes first. Each is its first square and its last,
//! with flags; then, if it does not follow the move before, the ply that it is made at; and then its victims.

use crate::game::Tree;
use crate::rules::bits::{Indices, bit};
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;
use crate::rules::{Position, Rules, with_variant};

const SQUARE: u8 = 0x3F;
/// On the first square.
const PROMOTES: u8 = 0x40;
/// On the first square and on each victim: a victim is still to come.
const TAKES: u8 = 0x80;
/// On the last square.
const BRANCHES: u8 = 0x80;

/// All the lines of one game.
#[derive(Clone, Debug)]
pub struct Trace {
    pub rules: Rules,
    /// `None` for the usual start.
    pub set_up: Option<Box<Board>>,
    /// The length of the main line.
    pub plies: u32,
    pub bytes: Box<[u8]>,
}

/// One move as it is read from the bytes.
struct Step {
    ply: Ply,
    /// How many moves lead to the position that it is made in, if that is not the one after the step before.
    made_at: Option<u32>,
}

/// The steps in the bytes that are left.
struct Steps<'a>(&'a [u8]);

impl Iterator for Steps<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let (&[from, to], mut rest) = self.0.split_first_chunk()?;
        let mut made_at = None;
        if to & BRANCHES != 0 {
            let (number, after) = rest.split_first_chunk()?;
            made_at = Some(u32::from_le_bytes(*number));
            rest = after;
        }
        let mut taken = 0;
        let mut last = from;
        while last & TAKES != 0 {
            last = *rest.split_off_first()?;
            taken |= bit(last & SQUARE);
        }
        self.0 = rest;
        Some(Step { ply: Ply { taken, from: from & SQUARE, to: to & SQUARE, promotes: from & PROMOTES != 0 }, made_at })
    }
}

fn flag(is_set: bool, flag: u8) -> u8 {
    if is_set { flag } else { 0 }
}

impl Trace {
    pub fn of(tree: &Tree) -> Self {
        let mut bytes = Vec::new();
        let mut before = Tree::ROOT;
        for node in tree.walk() {
            let Some((parent, mv)) = tree.parent(node).zip(tree.last_move(node)) else { continue };
            let ply = mv.ply();
            bytes.push(ply.from | flag(ply.promotes, PROMOTES) | flag(ply.is_capture(), TAKES));
            bytes.push(ply.to | flag(parent != before, BRANCHES));
            if parent != before {
                bytes.extend((tree.ply(parent) as u32).to_le_bytes());
            }
            let mut victims = Indices(ply.taken).peekable();
            while let Some(victim) = victims.next() {
                bytes.push(victim | flag(victims.peek().is_some(), TAKES));
            }
            before = node;
        }
        Self {
            rules: tree.start().rules(),
            set_up: (!tree.starts_as_usual()).then(|| Box::new(*tree.start().board())),
            plies: tree.ply(tree.tip()) as u32,
            bytes: bytes.as_slice().into(),
        }
    }

    #[inline(always)]
    fn start(&self) -> Board {
        match &self.set_up {
            Some(board) => **board,
            None => with_variant!(self.rules, V => V::start()),
        }
    }

    #[inline(always)]
    fn after(&self, board: &Board, ply: Ply) -> Board {
        with_variant!(self.rules, V => V::after(board, ply))
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Ply> {
        Steps(&self.bytes).take(self.plies as usize).map(|step| step.ply)
    }

    /// The positions of the main line, from the start.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves();
        let boards = std::iter::successors(Some(self.start()), move |board| Some(self.after(board, moves.next()?)));
        boards.map(|board| Position::from_board(self.rules, board))
    }

    /// The place in a walk over the tree of the first board that `is_wanted`. In the main line that is its ply.
    #[inline(always)]
    pub fn find(&self, in_variations: bool, mut is_wanted: impl FnMut(&Board) -> bool) -> Option<usize> {
        let mut steps = Steps(&self.bytes);
        let mut board = self.start();
        for place in 0..=self.plies as usize {
            if place > 0 {
                board = self.after(&board, steps.next()?.ply);
            }
            if is_wanted(&board) {
                return Some(place);
            }
        }
        if !in_variations || steps.0.is_empty() {
            return None;
        }
        // The boards on the way to the last move that was read.
        let mut way: Vec<_> = self.positions().map(|position| *position.board()).collect();
        for (Step { ply, made_at }, place) in steps.zip(way.len()..) {
            if let Some(made_at) = made_at {
                way.truncate(made_at as usize + 1);
            }
            let board = self.after(way.last()?, ply);
            if is_wanted(&board) {
                return Some(place);
            }
            way.push(board);
        }
        None
    }
}

/// A Bloom filter of a game's boards. It rules out nine games in ten without replaying them.
#[derive(Clone, Debug, Default)]
pub struct Sieve([u64; 8]);

impl Sieve {
    const BITS: usize = 8 * u64::BITS as usize;

    pub fn of(trace: &Trace) -> Self {
        let mut sieve = Self::default();
        trace.find(true, |board| {
            for place in Self::places(board.key()) {
                sieve.0[place / 64] |= 1 << (place % 64);
            }
            false
        });
        sieve
    }

    fn places(key: u64) -> [usize; 2] {
        [key as usize % Self::BITS, (key >> u32::BITS) as usize % Self::BITS]
    }

    /// Whether the game may have the board with that key.
    pub fn may_have(&self, key: u64) -> bool {
        Self::places(key).into_iter().all(|place| self.0[place / 64] >> (place % 64) & 1 != 0)
    }
}
