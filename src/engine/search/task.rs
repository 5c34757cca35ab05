//! What the threads of one search share, and which moves they may choose from.

use super::sharing::Sharing;
use super::verdict::{RootVerdict, keeps_winning};
use super::{GOLDEN_RATIO, MAX_DEPTH};
use crate::engine::book::{Book, ScoredBook};
use crate::engine::eval::COUNTED_MAN;
use crate::engine::eval::network::Network;
use crate::engine::handicap::{Handicap, Sight};
use crate::engine::hash::HashTable;
use crate::engine::score::MAX_EVALUATION;
use crate::engine::tables::{Prospect, Tables, Verdict};
use crate::engine::tuning::Tuning;
use crate::engine::{Level, Limits, Line, Score, Stop};
use crate::rules::board::Ply;
use crate::rules::variant::Variant;
use crate::rules::{History, Move, Rules};
use fastrand::Rng;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::time::Instant;

/// The speed of an ordinary computer.
const USUAL_NODES_A_MILLISECOND: u64 = 2_500;

/// What the engine brings to a search.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    /// What earlier searches and other threads have found.
    pub hash: &'a HashTable,
    /// The network that evaluates positions.
    pub network: &'a Network,
    /// Whether the network is being trained, so that scores are wanted in its own units and with no bonus.
    pub training: bool,
    pub tuning: Tuning,
    /// The endgame tables, if there are any for these rules.
    pub tables: Option<&'a Tables>,
}

/// A number that all threads add to. It has its own cache lines, apart from what they read at every node.
#[derive(Default)]
#[repr(align(128))]
pub struct Counter(pub AtomicU64);

/// One search.
pub struct Task<'a> {
    /// The position to search, and its past.
    pub history: &'a History,
    /// What the caller allows.
    pub limits: &'a Limits,
    /// What holds the level back on this move.
    pub handicap: Handicap,
    /// The caller raises this to end the search.
    pub stop: &'a Stop,
    /// What the engine brings, less what the level may not use.
    pub knowledge: Knowledge<'a>,
    /// What the tables say of the position.
    pub verdict: RootVerdict,
    /// Those of the allowed moves, best first, if only the tables of results cover the position.
    pub(super) prospects: Vec<Prospect>,
    /// The lines of the moves that lose a drawn ending. They are found when they are first wanted.
    pub(super) losing_lines: OnceLock<Vec<Line>>,
    /// Boards with at most this many pieces are looked up in the tables.
    pub table_pieces: u32,
    /// Keeps apart, in the hash table, searches that would score a board differently.
    pub salt: u64,
    /// When the search began.
    pub started: Instant,
    /// The nodes that all threads have reported.
    pub nodes: Counter,
    /// The main thread raises this to end its helpers.
    pub finished: Stop,
    /// The moves that the threads lend one another, if there are several.
    pub(super) sharing: Option<Sharing>,
}

impl<'a> Task<'a> {
    /// Prepares a search, and starts its clock.
    pub fn new(history: &'a History, limits: &'a Limits, stop: &'a Stop, mut knowledge: Knowledge<'a>) -> Self {
        let started = Instant::now();
        let position = history.position();
        let mut handicap = limits.level.map_or(Handicap::NONE, |level| level.handicap(position.rules()));
        // The seed is inverted so that this draw is independent of those in `root_moves`.
        let mut rng = Rng::with_seed(!limits.seed ^ position.board().key());
        if handicap.moves_in_haste(position.board(), &mut rng) {
            handicap.sight = Sight::OwnMove;
            handicap.depth = 1;
        }
        if handicap.noise > 0 {
            knowledge.tuning = Tuning::of_lower_levels();
        } else if limits.is_thorough {
            knowledge.tuning = Tuning::thorough();
        }
        if handicap.sight < Sight::Endings {
            knowledge.tables = None;
        }

        let mut verdict = RootVerdict::Unknown;
        let mut table_pieces = 0;
        let mut prospects = Vec::new();
        if let Some(tables) = knowledge.tables {
            prospects = tables.prospects(history).unwrap_or_default();
            prospects.retain(|prospect| limits.allows(prospect.mv.ply()));
            verdict = RootVerdict::of(history, limits, tables, &prospects);
            if verdict != RootVerdict::Drawn {
                table_pieces = tables.pieces();
            }
        }
        Self {
            history,
            limits,
            handicap,
            stop,
            knowledge,
            verdict,
            prospects,
            losing_lines: OnceLock::new(),
            table_pieces,
            salt: salt(position.rules(), limits, &handicap, table_pieces, verdict),
            started,
            nodes: Counter::default(),
            finished: Stop::default(),
            sharing: None,
        }
    }

    /// Prepares for that many threads. Each gets the top level's nodes, since dividing those would make it weaker with
    /// more cores.
    pub fn shared_among(mut self, threads: usize) -> Self {
        if threads > 1 && self.uses_helpers() {
            self.handicap.nodes = self.handicap.nodes.saturating_mul(threads as u64);
            self.sharing = Some(Sharing::among(threads));
        }
        self
    }

    /// More threads would make a weak level stronger on some machines.
    fn uses_helpers(&self) -> bool {
        self.handicap.noise == 0
    }

    /// The nodes that the caller and the level allow.
    pub fn most_nodes(&self) -> u64 {
        let Limits { depth, nodes, time, level, .. } = *self.limits;
        let asked = nodes.unwrap_or(u64::MAX);
        let has_limit = depth.is_some() || nodes.is_some() || time.is_some();
        // The top level's budget is only there for want of any other limit.
        if level == Some(Level::STRONGEST) && has_limit { asked } else { asked.min(self.handicap.nodes) }
    }

    /// The depth that the caller and the level allow.
    pub fn most_depth(&self) -> u32 {
        let asked = self.limits.depth.unwrap_or(MAX_DEPTH);
        asked.min(self.handicap.depth).clamp(1, MAX_DEPTH)
    }

    /// A board's key in the hash table. In a contested ending its score depends on how much of the count is left.
    #[inline(always)]
    pub fn hash_key(&self, board_key: u64, plies_left: u16) -> u64 {
        let count = if self.verdict == RootVerdict::Contested { u64::from(plies_left) } else { 0 };
        board_key ^ self.salt ^ count.wrapping_mul(GOLDEN_RATIO)
    }

    /// The number of best lines to find.
    pub fn lines(&self) -> usize {
        self.limits.lines.max(1)
    }

    /// The moves to choose from: the legal ones, less those that the level, book or tables rule out.
    pub fn root_moves<V: Variant>(&self) -> Vec<Ply> {
        let board = self.history.position().board();
        let mut plies = Vec::new();
        V::generate(board, &mut plies);
        plies.retain(|&ply| self.limits.allows(ply));
        if self.lines() > 1 && self.verdict != RootVerdict::Drawn {
            return plies;
        }
        let mut rng = Rng::with_seed(self.limits.seed ^ board.key());
        if let Some(mv) = rng.choice(self.book_moves()) {
            return vec![mv.ply()];
        }
        let can_step = plies.iter().any(|ply| !ply.is_capture());
        if can_step && self.handicap.overlooks_captures(&mut rng) {
            plies.retain(|ply| !ply.is_capture());
        }
        if self.verdict == RootVerdict::Drawn
            && let Some(tables) = self.knowledge.tables
        {
            let draws = |ply: &Ply| tables.verdict_of::<V>(&V::after(board, *ply)) == Some(Verdict::Draw);
            // Even with tables that contradict themselves, there must be a move.
            if plies.iter().any(draws) {
                plies.retain(draws);
            }
        }
        if let Some(best) = self.prospects.first().filter(|best| best.verdict == Verdict::Win) {
            let winning = self.prospects.iter().filter(|other| keeps_winning(self.history, best, other));
            return winning.map(|prospect| prospect.mv.ply()).collect();
        }
        plies
    }

    /// Whether the tables of results say that a draw count cuts off the win that follows `ply` at the root.
    pub fn is_too_slow(&self, ply: Ply) -> bool {
        self.prospects.iter().any(|prospect| prospect.is_too_slow && prospect.mv.ply() == ply)
    }

    /// The book's moves here, if this search plays from the book.
    fn book_moves(&self) -> Vec<Move> {
        let position = self.history.position();
        let has_free_choice = self.lines() == 1 && self.limits.among.is_empty();
        let wanted = self.limits.level.is_some() && !self.limits.no_book && has_free_choice;
        if !wanted || !self.handicap.knows_book() {
            return Vec::new();
        }
        if self.limits.level == Some(Level::STRONGEST)
            && let Some(book) = ScoredBook::embedded(position.rules())
        {
            return book.playable(position, self.likely_nodes());
        }
        Book::embedded(position.rules()).moves(position).to_vec()
    }

    /// About how many nodes the search would take.
    fn likely_nodes(&self) -> u64 {
        let Some(time) = self.limits.time else { return self.most_nodes().min(self.handicap.nodes) };
        let milliseconds = u64::try_from(time.usual.unwrap_or(time.most).as_millis()).unwrap_or(u64::MAX);
        self.most_nodes().min(milliseconds.saturating_mul(USUAL_NODES_A_MILLISECOND))
    }

    /// A score of the search, as it is reported.
    pub fn score(&self, value: i32) -> Score {
        let no_win_fits_the_count = self.verdict == RootVerdict::Contested && value.abs() <= MAX_EVALUATION;
        if self.verdict == RootVerdict::Drawn || no_win_fits_the_count {
            return Score::default();
        }
        if self.knowledge.training {
            return Score::new(value);
        }
        let man = if self.handicap.sight < Sight::Position { COUNTED_MAN } else { self.knowledge.network.man };
        Score::of_search(value, man)
    }
}

/// Mixes everything that changes how a search scores a board into one word.
fn salt(rules: Rules, limits: &Limits, handicap: &Handicap, table_pieces: u32, verdict: RootVerdict) -> u64 {
    // The level and the seed matter only through the noise.
    let mut level_number = 0;
    let mut seed = 0;
    if let Some(level) = limits.level
        && handicap.noise > 0
    {
        level_number = level.number();
        seed = limits.seed;
    }
    let mut setting = u32::from_le_bytes([rules as u8, level_number, table_pieces as u8, verdict as u8]);
    // A thorough search must not trust what was found by skipping moves.
    setting |= u32::from(limits.is_thorough) << (u32::BITS - 1);
    Rng::with_seed(seed.rotate_left(u32::BITS) ^ u64::from(setting)).u64(..)
}
