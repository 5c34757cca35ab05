//! `puzzles`: mines puzzles from the slips of human-like games, and from changed positions where a theme is rare.

use super::collection::Collection;
use super::judge::{self, CONFIRMING_HASH_MB, CONFIRMING_NODES};
use super::shots::Shots;
use super::{Outcome, engine_with, large_tables, parse_rules, puzzles, scouting};
use crate::coach::puzzle::{Goal, Puzzle, Theme};
use crate::engine::Engine;
use crate::engine::tables::Tables;
use crate::rules::{Position, Rules};
use fastrand::Rng;
use rayon::prelude::*;
use std::path::PathBuf;

/// The file is written after each batch of this many games.
const GAMES_AT_A_TIME: u64 = 128;
/// The megabytes of the hash table with which they are played and sifted.
const PLAYING_HASH_MB: usize = 2;
/// Combinations are looked for around this many positions at a time, and the longest of them is tried.
const POSITIONS_A_SHOT: usize = 4;
/// Any slip is tried at one position in this many, which is how quiet ideas are found.
const POSITIONS_A_SLIP: usize = 4;
/// For each game, a puzzle of a rare theme is changed this many times.
const CHANGES_A_GAME: usize = 12;

/// The arguments of `puzzles`.
#[derive(clap::Args)]
pub struct Mine {
    #[arg(long, value_parser = parse_rules)]
    rules: Rules,
    /// Go on until the file has this many for these rules
    #[arg(long)]
    count: usize,
    /// Make only combinations of at least this many plies, by lengthening known ones
    #[arg(long)]
    plies: Option<usize>,
    /// For the search that confirms each choice of the solver's
    #[arg(long, default_value_t = CONFIRMING_NODES)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    file: PathBuf,
}

/// What one batch of games is mined with.
struct Batch<'a> {
    rules: Rules,
    tables: &'a Tables,
    known: &'a [Puzzle],
    collection: &'a Collection,
}

impl Mine {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let tables = large_tables(self.rules)?;
        let mut known = if self.file.exists() { puzzles::read(&self.file)? } else { Vec::new() };
        // A run that goes on from an earlier one must not play the same games again.
        let mut first_seed = self.seed << 48 | (known.len() as u64) << 24;
        loop {
            let mut collection = Collection::of(self.rules, &known);
            if collection.size() >= self.count {
                return Ok(());
            }
            let batch = Batch { rules: self.rules, tables: &tables, known: &known, collection: &collection };
            let seeds = (first_seed..first_seed + GAMES_AT_A_TIME).into_par_iter();
            first_seed += GAMES_AT_A_TIME;
            let new_engine = || engine_with(&tables, PLAYING_HASH_MB);
            let mine = |engine: &mut Engine, seed| match self.plies {
                Some(plies) => batch.lengthen(engine, seed, plies).into_iter().collect(),
                None => batch.mine(engine, seed),
            };
            let found: Vec<_> = seeds.map_init(new_engine, mine).flatten().collect();
            let mut chosen = Vec::new();
            for puzzle in found {
                if collection.size() < self.count && collection.wants(&puzzle) {
                    collection.add(&puzzle);
                    chosen.push(puzzle);
                }
            }
            let new_engine = || engine_with(&tables, CONFIRMING_HASH_MB);
            let confirm = |engine: &mut Engine, puzzle| confirm(engine, puzzle, self.nodes);
            known.par_extend(chosen.into_par_iter().map_init(new_engine, confirm).flatten());
            puzzles::write(&self.file, &known)?;
        }
    }
}

impl Batch<'_> {
    /// The puzzles of one game, and of some changed positions. They are not yet confirmed.
    fn mine(&self, engine: &mut Engine, seed: u64) -> Vec<Puzzle> {
        let mut rng = Rng::with_seed(seed);
        engine.clear();
        let game = scouting::game(engine, self.rules, &mut rng);
        let mut shots = Vec::new();
        if self.rules.must_capture() && !self.rules.no_move_wins() {
            shots.extend(game.chunks(POSITIONS_A_SHOT).filter_map(scouting::longest_shot_nearby));
        }
        let mut slips = Vec::new();
        for stretch in game.chunks(POSITIONS_A_SLIP) {
            slips.extend(scouting::after_a_slip(&stretch[rng.usize(..stretch.len())], &mut rng));
        }
        let changed = self.changed_positions(&mut rng);
        let mut found = Vec::new();
        // Neighbouring positions make much the same puzzle, so each source gives one at most.
        for mut positions in [shots, slips, changed] {
            rng.shuffle(&mut positions);
            found.extend(positions.iter().find_map(|position| self.puzzle_at(engine, position)));
        }
        found
    }

    /// A combination of at least that many plies, grown from a known one.
    fn lengthen(&self, engine: &mut Engine, seed: u64, plies: usize) -> Option<Puzzle> {
        let mut rng = Rng::with_seed(seed);
        let is_model = |puzzle: &&Puzzle| puzzle.start.rules() == self.rules && puzzle.has(Theme::LongCombination);
        let model = rng.choice(self.known.iter().filter(is_model).collect::<Vec<_>>())?;
        let start = scouting::lengthened(&model.start, &mut rng);
        if Shots::default().length(&start)? < plies {
            return None;
        }
        let puzzle = judge::solve(engine, &start, Goal::Win, self.tables)?;
        (puzzle.solution.len() >= plies).then_some(puzzle)
    }

    /// Variations of one known puzzle that has a rare theme, or that is among the longest.
    fn changed_positions(&self, rng: &mut Rng) -> Vec<Position> {
        let mut themes = self.collection.rare_themes();
        themes.push(Theme::LongCombination);
        let theme = themes[rng.usize(..themes.len())];
        let models: Vec<_> = self.known.iter().filter(|it| it.start.rules() == self.rules && it.has(theme)).collect();
        let draws = if theme == Theme::LongCombination { CHANGES_A_GAME } else { 1 };
        let drawn = (0..draws).filter_map(|_| rng.choice(&models));
        let Some(model) = drawn.max_by_key(|puzzle| puzzle.solution.len()) else { return Vec::new() };
        (0..CHANGES_A_GAME).filter_map(|_| scouting::changed(&model.start, rng)).collect()
    }

    /// A glance comes first, since most positions are no puzzle, or of a kind of which there are enough.
    fn puzzle_at(&self, engine: &mut Engine, start: &Position) -> Option<Puzzle> {
        let draft = judge::glance(engine, start)?;
        if !self.collection.wants(&draft) {
            return None;
        }
        let puzzle = judge::solve(engine, start, draft.goal(), self.tables)?;
        self.collection.wants(&puzzle).then_some(puzzle)
    }
}

/// The puzzle with its difficulty, if it holds in a search of that many `nodes`.
fn confirm(engine: &mut Engine, puzzle: Puzzle, nodes: u64) -> Option<Puzzle> {
    if !judge::holds(engine, &puzzle, nodes) {
        return None;
    }
    Some(Puzzle { difficulty: judge::difficulty(&puzzle), ..puzzle })
}
