//! `puzzles`: mines puzzles from the mistakes of short-sighted games.

use super::judge::{self, CONFIRMING_HASH_MB, CONFIRMING_NODES, WHEN_FINDING};
use super::{Outcome, engine_with, large_tables, parse_rules, puzzles};
use crate::coach::puzzle::{Puzzle, Theme};
use crate::engine::tables::Tables;
use crate::engine::{Engine, Limits};
use crate::rules::{History, Position, Rules};
use fastrand::Rng;
use rayon::prelude::*;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

/// The file is written after each batch of this many games.
const GAMES_AT_A_TIME: u64 = 64;
/// The megabytes of the hash table with which they are played.
const PLAYING_HASH_MB: usize = 2;
/// The nodes for each of their moves.
const PLAYING_NODES: u64 = 1000;
/// The nodes for a first look at whether a mistake leaves just one win.
const GLANCING_NODES: u64 = 3000;
/// A game is given up after this many reversible plies in a row.
const STALLED_PLIES: u16 = 16;
/// It is also given up when the mover's chances leave this range.
const UNDECIDED: Range<f32> = 0.03..0.97;

/// So that endings get their share, a game is looked at only once it is down to some number of pieces in this range.
const PIECES_TO_BEGIN_AT: RangeInclusive<u32> = 5..=22;
/// With more pieces than this a game is in its opening, where random moves make it differ from the others.
const OPENING_PIECES: u32 = 20;
/// A random move is tried at this share of the opening's turns.
const SHARE_TRIED_IN_OPENING: f32 = 0.5;
/// A random move that leaves the other side lower chances than this is harmless, and is played half the time.
const HARMLESS_BELOW: f32 = 0.72;
/// One that leaves it higher chances than this is a blunder.
const BLUNDER_ABOVE: f32 = 0.85;
/// A blunder makes no puzzle if its side had no higher chances than this before it.
const ALREADY_LOST: f32 = 0.3;
/// The solver must have at least this many quiet moves to choose from.
const FEWEST_QUIET_MOVES: usize = 3;

/// Of the puzzles of one rule set, about this share at most have the same [`Pattern`].
const SHARE_ALIKE: f32 = 0.14;
/// This many more are allowed, so that a small set can be filled.
const SPARE_ALIKE: f32 = 4.0;

/// The arguments of `puzzles`.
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

/// What makes puzzles feel alike, wherever their pieces stand.
#[derive(PartialEq)]
struct Pattern {
    themes: Vec<Theme>,
    plies: usize,
}

impl Pattern {
    fn of(puzzle: &Puzzle) -> Self {
        Self { themes: puzzle.themes(), plies: puzzle.solution.len() }
    }
}

impl Mine {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let tables = large_tables(self.rules)?;
        let mut known = puzzles::read(&self.file);
        let mut first_seed = self.seed << u32::BITS;
        while self.of_these_rules(&known).count() < self.count {
            let found = self.play_games(&tables, first_seed..first_seed + GAMES_AT_A_TIME);
            first_seed += GAMES_AT_A_TIME;
            let chosen = self.choose(found, &known);
            known.par_extend(
                chosen.into_par_iter().map_init(|| engine_with(&tables, CONFIRMING_HASH_MB), confirm).flatten(),
            );
            puzzles::write(&self.file, &known)?;
        }
        Ok(())
    }

    fn of_these_rules<'a>(&self, puzzles: &'a [Puzzle]) -> impl Iterator<Item = &'a Puzzle> {
        puzzles.iter().filter(|puzzle| puzzle.start.rules() == self.rules)
    }

    /// Plays a game for each of `seeds` on all cores, and returns the puzzles that they make.
    fn play_games(&self, tables: &Tables, seeds: Range<u64>) -> Vec<Puzzle> {
        let new_engine = || engine_with(tables, PLAYING_HASH_MB);
        seeds.into_par_iter().map_init(new_engine, |engine, seed| self.play(engine, seed)).flatten().collect()
    }

    /// Those of `found` that have a theme and add variety to the `known` ones, up to the number still wanted.
    fn choose(&self, found: Vec<Puzzle>, known: &[Puzzle]) -> Vec<Puzzle> {
        let most_alike = SPARE_ALIKE + SHARE_ALIKE * self.count as f32;
        let mut patterns: Vec<_> = self.of_these_rules(known).map(Pattern::of).collect();
        let mut chosen: Vec<Puzzle> = Vec::new();
        for puzzle in found {
            if patterns.len() >= self.count {
                break;
            }
            let pattern = Pattern::of(&puzzle);
            let alike = patterns.iter().filter(|&other| *other == pattern).count();
            let is_common = alike as f32 > most_alike;
            let is_repeat = known.iter().chain(&chosen).any(|other| other.resembles(&puzzle));
            if !pattern.themes.is_empty() && !is_common && !is_repeat {
                chosen.push(puzzle);
                patterns.push(pattern);
            }
        }
        chosen
    }

    /// Plays a short-sighted game, tries random moves along the way, and returns the first puzzle that one makes.
    fn play(&self, engine: &mut Engine, seed: u64) -> Option<Puzzle> {
        let mut rng = Rng::with_seed(seed);
        let pieces_to_begin_at = rng.u32(PIECES_TO_BEGIN_AT);
        let limits = Limits::default().nodes(PLAYING_NODES);
        let mut history = History::new(Position::start(self.rules));
        engine.clear();
        while history.end().is_none() && history.counts().reversible < STALLED_PLIES {
            let analysis = engine.analyse(&history, &limits);
            let chances = analysis.score().chances(self.rules);
            let mut mv = analysis.best_move()?;
            let pieces = history.position().board().piece_count();
            let varies_opening = pieces > OPENING_PIECES && rng.f32() < SHARE_TRIED_IN_OPENING;
            let is_looked_at = pieces <= pieces_to_begin_at;
            if varies_opening || is_looked_at {
                let tried = rng.choice(history.position().legal_moves())?;
                let mut after = history.clone();
                after.advance(&tried);
                let foes_chances = engine.analyse(&after, &limits).score().chances(self.rules);
                let is_blunder = foes_chances > BLUNDER_ABOVE && chances > ALREADY_LOST;
                if is_looked_at
                    && is_blunder
                    && let Some(puzzle) = puzzle_at(engine, &after)
                {
                    return Some(puzzle);
                }
                if foes_chances < HARMLESS_BELOW && rng.bool() {
                    mv = tried;
                }
            }
            if !UNDECIDED.contains(&chances) {
                return None;
            }
            history.advance(&mv);
        }
        None
    }
}

/// The puzzle that begins at the end of `history`, if just one of several quiet moves wins there. It is not yet rated.
fn puzzle_at(engine: &mut Engine, history: &History) -> Option<Puzzle> {
    let start = *history.position();
    let quiet_moves = start.legal_moves().iter().filter(|mv| !mv.is_capture()).count();
    if quiet_moves < FEWEST_QUIET_MOVES {
        return None;
    }
    let win = judge::only_win(engine, history, GLANCING_NODES, WHEN_FINDING)?;
    if win.moves[0].is_capture() {
        return None;
    }
    let solution = judge::solve(engine, &start)?;
    Some(Puzzle { start, solution, difficulty: 0 })
}

/// The puzzle with its difficulty, if it holds in a deep search.
fn confirm(engine: &mut Engine, puzzle: Puzzle) -> Option<Puzzle> {
    if !judge::holds(engine, &puzzle, CONFIRMING_NODES) {
        return None;
    }
    Some(Puzzle { difficulty: judge::difficulty(&puzzle), ..puzzle })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_puzzle_is_chosen_twice_or_beyond_the_count() {
        let mine = Mine { rules: Rules::Russian, count: 3, seed: 1, file: PathBuf::new() };
        let shipped: Vec<_> = mine.of_these_rules(crate::coach::puzzle::puzzles()).take(4).cloned().collect();
        let found = [0, 1, 1, 2, 3].map(|index| shipped[index].clone());
        assert_eq!(mine.choose(found.to_vec(), &shipped[..1]), shipped[1..3]);
    }
}
