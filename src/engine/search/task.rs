//! What the threads of one search share, and which moves they may choose from.

use super::MAX_DEPTH;
use crate::engine::book::Book;
use crate::engine::eval::COUNTED_MAN;
use crate::engine::eval::network::Network;
use crate::engine::hash::HashTable;
use crate::engine::level::{Handicap, Sight};
use crate::engine::score::{JUDGED, WIN};
use crate::engine::tables::{Tables, Value};
use crate::engine::{Level, Limits, Line, Score, Stop};
use crate::rules::board::Ply;
use crate::rules::variant::Variant;
use crate::rules::{End, History, Move};
use std::sync::atomic::AtomicU64;
use std::time::Instant;

/// What the engine brings to a search.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub hash: &'a HashTable,
    pub network: &'a Network,
    pub training: bool,
    pub tables: Option<&'a Tables>,
}

/// What the tables say of the position that is searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RootVerdict {
    Unknown,
    /// The search keeps the draw, and without the tables finds the most testing way to.
    Drawn,
    /// Won or lost, with time to spare before any draw count.
    Decided,
    /// Won or lost, but the shortest win runs into a draw: the search must find another, or none.
    Contested,
}

impl RootVerdict {
    fn of(history: &History, limits: &Limits, tables: &Tables) -> Self {
        let mut history = history.clone();
        if !limits.among.is_empty() {
            // The position is worth what the best of the allowed moves leads to.
            let moves = tables.moves(history.position()).unwrap_or_default();
            let Some((best, _)) = moves.iter().find(|(mv, _)| limits.allows(mv.ply())) else { return Self::Unknown };
            history.advance(best);
        }
        match tables.probe(history.position()) {
            None => Self::Unknown,
            Some(Value::Draw) => Self::Drawn,
            Some(_) if matches!(tables.best_line(&history), Some((_, End::NoMoves))) => Self::Decided,
            Some(_) => Self::Contested,
        }
    }
}

pub struct Task<'a> {
    pub history: &'a History,
    pub limits: &'a Limits,
    pub handicap: Handicap,
    pub stop: &'a Stop,
    pub knowledge: Knowledge<'a>,
    pub verdict: RootVerdict,
    /// Boards with at most this many pieces are looked up in the tables.
    pub table_pieces: u32,
    /// Keeps apart, in the hash table, searches that would judge a board differently.
    pub salt: u64,
    pub started: Instant,
    pub nodes: AtomicU64,
    /// Raised by the first thread, to end the others.
    pub finished: Stop,
}

impl<'a> Task<'a> {
    pub fn new(history: &'a History, limits: &'a Limits, stop: &'a Stop, mut knowledge: Knowledge<'a>) -> Self {
        let started = Instant::now();
        let mut handicap = limits.level.map_or(Handicap::NONE, |level| level.handicap(history.position().rules()));
        if fastrand::Rng::with_seed(!limits.seed ^ history.position().board().key()).u8(..100) < handicap.hasty {
            (handicap.sight, handicap.depth) = (Sight::OwnMove, 1);
        }
        knowledge.tables.take_if(|_| handicap.sight < Sight::Endings);
        let verdict = knowledge.tables.map_or(RootVerdict::Unknown, |tables| RootVerdict::of(history, limits, tables));
        let table_pieces = knowledge.tables.filter(|_| verdict != RootVerdict::Drawn).map_or(0, Tables::pieces);
        let handicapped = limits.level.filter(|_| handicap.noise > 0).map(|level| (level.number(), limits.seed));
        let (level, seed) = handicapped.unwrap_or_default();
        let setting = [history.position().rules() as u8, level, table_pieces as u8, verdict as u8];
        let salt = fastrand::Rng::with_seed(seed.rotate_left(32) ^ u64::from(u32::from_le_bytes(setting))).u64(..);
        let (nodes, finished) = (AtomicU64::new(0), Stop::default());
        Self { history, limits, handicap, stop, knowledge, verdict, table_pieces, salt, started, nodes, finished }
    }

    pub fn most_nodes(&self) -> u64 {
        let Limits { depth, nodes, time, level, .. } = *self.limits;
        // The top level's budget is only there for want of any other limit.
        let waived = level == Some(Level::STRONGEST) && (depth.is_some() || nodes.is_some() || time.is_some());
        nodes.unwrap_or(u64::MAX).min(if waived { u64::MAX } else { self.handicap.nodes })
    }

    pub fn most_depth(&self) -> u32 {
        self.limits.depth.unwrap_or(MAX_DEPTH).min(self.handicap.depth).clamp(1, MAX_DEPTH)
    }

    /// A board's key in the hash table. In a contested ending its worth depends on how much of the count is left.
    #[inline(always)]
    pub fn hash_key(&self, board_key: u64, plies_left: u16) -> u64 {
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        let count = if self.verdict == RootVerdict::Contested { u64::from(plies_left) } else { 0 };
        board_key ^ self.salt ^ count.wrapping_mul(MIXER)
    }

    pub fn lines(&self) -> usize {
        self.limits.lines.max(1)
    }

    /// The moves to choose from: the legal ones, less those that the level, book or tables rule out.
    pub fn root_moves<V: Variant>(&self) -> Vec<Ply> {
        let position = self.history.position();
        let mut plies = Vec::new();
        V::generate(position.board(), &mut plies);
        plies.retain(|&ply| self.limits.allows(ply));
        if self.lines() > 1 && self.verdict != RootVerdict::Drawn {
            return plies;
        }
        let mut rng = fastrand::Rng::with_seed(self.limits.seed ^ position.board().key());
        if let Some(mv) = rng.choice(self.book_moves()) {
            return vec![mv.ply()];
        }
        if plies.iter().any(|ply| !ply.is_capture()) && rng.u8(..150) < self.handicap.hasty {
            plies.retain(|ply| !ply.is_capture());
        }
        if let (RootVerdict::Drawn, Some(tables)) = (self.verdict, self.knowledge.tables) {
            let draws = |ply: &Ply| tables.value::<V>(&V::after(position.board(), *ply)) == Value::Draw;
            // Even with tables that contradict themselves, there must be a move.
            if plies.iter().any(draws) {
                plies.retain(draws);
            }
        }
        plies
    }

    pub fn book_moves(&self) -> &'static [Move] {
        let position = self.history.position();
        let wanted = self.limits.level.is_some() && !self.limits.no_book && self.lines() == 1;
        if wanted && self.handicap.knows_book() { Book::embedded(position.rules()).moves(position) } else { &[] }
    }

    /// The best lines straight from the tables, where they decide the position.
    pub fn table_lines(&self) -> Option<Vec<Line>> {
        let tables = self.knowledge.tables.filter(|_| self.verdict == RootVerdict::Decided)?;
        let line = |(mv, value): (Move, Value)| {
            let mut after = self.history.clone();
            after.advance(&mv);
            let (rest, end) = match after.end() {
                Some(end) => (Vec::new(), Some(end)),
                None => tables.best_line(&after).map_or((Vec::new(), None), |(rest, end)| (rest, Some(end))),
            };
            let plies = value.plies().filter(|_| end == Some(End::NoMoves));
            let score = plies.map_or(0, |plies| value.merit().signum() * (WIN - i32::from(plies)));
            Line { moves: [vec![mv], rest].concat(), score: Score::new(score) }
        };
        let mut lines: Vec<_> = tables.moves(self.history.position())?.into_iter().map(line).collect();
        lines.retain(|line| self.limits.allows(line.moves[0].ply()));
        lines.sort_by_key(|line| -line.score);
        lines.truncate(self.lines());
        Some(lines)
    }

    /// A value of the search, as it is reported.
    pub fn score(&self, value: i32) -> Score {
        match self.verdict {
            RootVerdict::Drawn => Score::default(),
            // No win was found that fits into the count.
            RootVerdict::Contested if value.abs() <= JUDGED => Score::default(),
            _ if self.knowledge.training => Score::new(value),
            _ if self.handicap.sight < Sight::Position => Score::of_search(value, COUNTED_MAN),
            _ => Score::of_search(value, self.knowledge.network.man),
        }
    }
}
