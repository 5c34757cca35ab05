//! `puzzles` mines them from self-play, `verify` checks those that ship, and `rate` measures them again.

use super::judge::{self, CONFIRMING_NODES, WHEN_FINDING};
use super::{Outcome, large_tables, parse_rules};
use crate::coach::puzzle::{Puzzle, Theme, puzzles};
use crate::engine::tables::Tables;
use crate::engine::{Engine, Limits};
use crate::rules::{History, Position, Rules};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

const GAMES_AT_A_TIME: u64 = 64;
/// Of the puzzles of one rule set, at most this share have just the same themes and length.
const MOST_ALIKE: f32 = 0.14;

#[derive(clap::Args)]
pub struct Mine {
    #[arg(long, value_parser = parse_rules)]
    rules: Rules,
    /// Go on until the file has this many for these rules
    #[arg(long)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct Verify {
    /// Only the puzzles of these rules
    #[arg(long, value_parser = parse_rules)]
    rules: Option<Rules>,
    /// For each choice of the solver's
    #[arg(long, default_value_t = CONFIRMING_NODES)]
    nodes: u64,
}

#[derive(clap::Args)]
pub struct Rate {
    file: PathBuf,
}

fn engine_with(tables: &Tables, hash_mb: usize) -> Engine {
    let mut engine = Engine::new(hash_mb);
    engine.set_tables(Some(tables.clone()));
    engine
}

fn read(file: &Path) -> Vec<Puzzle> {
    std::fs::read_to_string(file).unwrap_or_default().lines().filter_map(Puzzle::read).collect()
}

fn write(file: &Path, all: &[Puzzle]) -> Outcome {
    Ok(crate::disk::write(file, all.iter().map(|puzzle| puzzle.write() + "\n").collect::<String>().as_bytes())?)
}

impl Mine {
    pub fn run(self) -> Outcome {
        let (tables, mut all) = (large_tables(self.rules)?, read(&self.file));
        let own = |all: &[Puzzle]| {
            all.iter().filter(|puzzle| puzzle.start.rules() == self.rules).cloned().collect::<Vec<_>>()
        };
        let kind = |puzzle: &Puzzle| -> (Vec<Theme>, usize) { (puzzle.themes(), puzzle.solution.len()) };
        for first in (0..).map(|batch| (self.seed << 32) + batch * GAMES_AT_A_TIME) {
            let mut known = own(&all);
            if known.len() >= self.count {
                break;
            }
            let games = (first..first + GAMES_AT_A_TIME).into_par_iter();
            let found: Vec<_> =
                games.map_init(|| engine_with(&tables, 2), |engine, seed| self.play(engine, seed)).flatten().collect();
            let (before, mut kinds) = (known.len(), known.iter().map(kind).collect::<Vec<_>>());
            for (puzzle, its_kind) in found.iter().map(|puzzle| (puzzle, kind(puzzle))) {
                let is_common = kinds.iter().filter(|other| **other == its_kind).count() as f32
                    > 4.0 + MOST_ALIKE * self.count as f32;
                if known.len() < self.count
                    && !its_kind.0.is_empty()
                    && !is_common
                    && !all.iter().chain(&known[before..]).any(|other| other.resembles(puzzle))
                {
                    known.push(puzzle.clone());
                    kinds.push(its_kind);
                }
            }
            let confirm = |engine: &mut Engine, puzzle: &Puzzle| {
                judge::holds(engine, puzzle, CONFIRMING_NODES)
                    .then(|| Puzzle { difficulty: judge::difficulty(puzzle), ..puzzle.clone() })
            };
            all.par_extend(known[before..].par_iter().map_init(|| engine_with(&tables, 16), confirm).flatten());
            write(&self.file, &all)?;
        }
        Ok(())
    }

    /// Plays a short-sighted game, and returns the first puzzle that one of its mistakes makes.
    fn play(&self, engine: &mut Engine, seed: u64) -> Option<Puzzle> {
        let (mut rng, mut history) = (fastrand::Rng::with_seed(seed), History::new(Position::start(self.rules)));
        // So that endings get their share, each game is looked at only from some point on.
        let crowd = rng.u32(5..=22);
        engine.clear();
        while history.end().is_none() && history.counts().reversible < 16 {
            let (position, moves) = (*history.position(), history.position().legal_moves());
            let analysis = engine.analyse(&history, &Limits::default().nodes(1000));
            let chances = analysis.score().chances(self.rules);
            let mut mv = analysis.best_move()?;
            if position.board().piece_count() > 20 && rng.f32() < 0.5 || position.board().piece_count() <= crowd {
                let tried = *rng.choice(&moves)?;
                let mut after = history.clone();
                after.advance(&tried);
                let is_choice = after.position().legal_moves().iter().filter(|mv| !mv.is_capture()).count() > 2;
                let lost = engine.analyse(&after, &Limits::default().nodes(1000)).score().chances(self.rules);
                let looked_at = position.board().piece_count() <= crowd && is_choice && lost > 0.85 && chances > 0.3;
                if looked_at
                    && judge::only_win(engine, &after, 3000, WHEN_FINDING)
                        .is_some_and(|line| !line.moves[0].is_capture())
                {
                    if let Some(solution) = judge::solve(engine, after.position()) {
                        return Some(Puzzle { start: *after.position(), solution, difficulty: 0 });
                    }
                } else if lost < 0.72 && rng.bool() {
                    mv = tried;
                }
            }
            if !(0.03..0.97).contains(&chances) {
                return None;
            }
            history.advance(&mv);
        }
        None
    }
}

impl Verify {
    pub fn run(self) -> Outcome {
        let wanted = |rules: Rules| self.rules.is_none_or(|only| only.same_moves() == rules);
        let (count, mut failed) = (puzzles().iter().filter(|puzzle| wanted(puzzle.start.rules())).count(), Vec::new());
        for &rules in Rules::ALL.iter().filter(|&&rules| rules.same_moves() == rules && wanted(rules)) {
            let (tables, own) =
                (large_tables(rules)?, puzzles().par_iter().filter(|puzzle| puzzle.start.rules() == rules));
            let check =
                |engine: &mut Engine, puzzle: &Puzzle| (!judge::holds(engine, puzzle, self.nodes)).then(|| puzzle.id());
            failed.par_extend(own.map_init(|| engine_with(&tables, 16), check).flatten());
        }
        println!("{} of {count} puzzles hold", count - failed.len());
        if failed.is_empty() { Ok(()) } else { Err(format!("these don't: {}", failed.join(" ")).into()) }
    }
}

impl Rate {
    pub fn run(self) -> Outcome {
        let rated =
            read(&self.file).into_par_iter().map(|puzzle| Puzzle { difficulty: judge::difficulty(&puzzle), ..puzzle });
        write(&self.file, &rated.collect::<Vec<_>>())
    }
}
