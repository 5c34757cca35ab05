//! `analyse`: searches a position.

use super::input::{Positions, threads_parser};
use super::output::{Failure, Outcome, Output, board_text};
use crate::arena::Thinking;
use crate::engine::{Analysis, Engine, Level, Limits, Line, Score};
use crate::format::{MoveError, read_move, write_fen};
use crate::rules::{History, Move, Position};
use crate::words::SayIn;
use clap::value_parser;
use serde_json::json;
use std::time::Duration;

/// The time for a search that has no other limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// The arguments of `analyse`.
#[derive(clap::Args)]
pub struct Analyse {
    /// Play as this level does, from 1 to 10 [default: full strength]
    #[arg(long, value_name = "L", value_parser = value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// Stop after this many milliseconds [default: 1000, if nothing else limits the search]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Stop at this depth
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads_parser())]
    threads: usize,
    /// How many best lines to find
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..))]
    lines: u16,
    /// Makes a level's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The size of the hash table
    #[arg(long, value_name = "MB", default_value = "32", value_parser = value_parser!(u16).range(1..=4096))]
    hash: u16,
    /// Search only these moves
    #[arg(long, value_name = "M,M", value_delimiter = ',')]
    moves: Vec<String>,
    /// Use no endgame tables
    #[arg(long)]
    no_tables: bool,
    #[command(flatten)]
    positions: Positions,
}

impl Analyse {
    pub fn run(self, output: &mut Output) -> Outcome {
        let mut engine = Engine::new(self.hash.into());
        engine.set_threads(self.threads);
        if !self.no_tables {
            engine.set_tables(super::tables::already_built(self.positions.of.rules, &mut output.warner()));
        }
        let mut seeds = self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let mut is_engine_used = false;
        self.positions.each(output, |output, position| {
            // Each answer is the same whatever was asked before it.
            if is_engine_used {
                engine.clear();
            }
            is_engine_used = true;
            let limits = self.limits().seed(seeds.u64(..)).among(&self.chosen_moves(&position, output)?);
            let analysis = engine.analyse(&History::new(position), &limits);
            output.result(&record(&position, &analysis), || text(&position, &analysis))
        })
    }

    fn chosen_moves(&self, position: &Position, output: &Output) -> Result<Vec<Move>, Failure> {
        let mut moves = Vec::new();
        for text in &self.moves {
            let refusal = |error: MoveError| {
                Failure::Bad(format!("--moves {text}: {}", error.say_in(position.rules(), &output.words)))
            };
            moves.push(read_move(text, position).map_err(refusal)?);
        }
        Ok(moves)
    }

    fn limits(&self) -> Limits {
        let mut thinking =
            Thinking { time: self.time.map(Duration::from_millis), nodes: self.nodes, depth: self.depth };
        if thinking == Thinking::default() && self.level.is_none() {
            thinking.time = Some(DEFAULT_TIME);
        }
        let limits = thinking.limits().lines(self.lines.into());
        match self.level.and_then(Level::new) {
            Some(level) => limits.level(level),
            None => limits,
        }
    }
}

fn move_texts(line: &Line) -> Vec<String> {
    line.moves.iter().map(ToString::to_string).collect()
}

/// The result as JSON.
fn record(position: &Position, analysis: &Analysis) -> serde_json::Value {
    let line_record = |line: &Line| {
        let moves = move_texts(line);
        let score = line.score;
        json!({ "move": moves.first(), "score": score.hundredths(), "win_in": score.win_in(), "line": moves })
    };
    json!({
        "fen": write_fen(position),
        "move": analysis.best_move().map(|mv| mv.to_string()),
        "score": analysis.score().hundredths(),
        "win_in": analysis.score().win_in(),
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "ms": analysis.elapsed.as_millis() as u64,
        "line": analysis.lines.first().map(move_texts).unwrap_or_default(),
        "lines": analysis.lines.iter().map(line_record).collect::<Vec<_>>(),
    })
}

/// The result for people.
fn text(position: &Position, analysis: &Analysis) -> String {
    let mut text = board_text(position);
    if analysis.lines.is_empty() {
        let result = if position.winner() == Some(position.turn()) { "won" } else { "lost" };
        return format!("{text}\nNo legal move: the side to move has {result}.");
    }
    for line in &analysis.lines {
        text += &format!("\n{:<18} {}", score_text(line.score), move_texts(line).join(" "));
    }
    text + &format!("\ndepth {}, {} nodes, {} ms", analysis.depth, analysis.nodes, analysis.elapsed.as_millis())
}

fn score_text(score: Score) -> String {
    match score.win_in() {
        Some(plies @ 1..) => format!("wins in {plies} plies"),
        Some(plies) => format!("loses in {} plies", -plies),
        None => score.to_string(),
    }
}
