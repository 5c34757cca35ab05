//! `book`: grows an opening book, best lines first, from the engine's own analysis.

use super::{Outcome, parse_rules};
use crate::engine::book::LEVEL_START;
use crate::engine::{Engine, Limits};
use crate::rules::{History, Move, Position, Rules};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet};
use std::path::PathBuf;

const MOST_MOVES: usize = 5;
/// A book move gives away at most this share of the points, and leaves its side at least `LEAST_CHANCES`.
const WIDTH: f32 = 0.045;
const LEAST_CHANCES: f32 = 0.42;
/// What a ply of depth costs, beside the hundredths of a point that the moves gave away.
const COST_OF_A_PLY: u32 = 2;

#[derive(clap::Args)]
pub struct Book {
    #[arg(long, value_parser = parse_rules)]
    rules: Rules,
    /// Positions to analyse
    #[arg(long, default_value_t = 500)]
    positions: usize,
    /// For each of them
    #[arg(long, default_value_t = 400_000)]
    nodes: u64,
    /// Add every level position that is this many plies from the start, for new games to begin in
    #[arg(long, value_name = "PLIES")]
    level_starts: Option<usize>,
    out: PathBuf,
}

impl Book {
    pub fn run(self) -> Outcome {
        let (mut engine, mut analysed) = (Engine::default(), HashSet::new());
        let (mut lines, mut waiting) = (vec![Vec::<Move>::new()], BinaryHeap::from([Reverse((0, 0))]));
        while let Some(Reverse((cost, index))) = waiting.pop().filter(|_| analysed.len() < self.positions) {
            let mut history = History::new(Position::start(self.rules));
            lines[index].iter().for_each(|mv| history.advance(mv));
            if !analysed.insert(*history.position()) {
                continue;
            }
            let analysis = engine.analyse(&history, &Limits::default().nodes(self.nodes).lines(MOST_MOVES));
            let best = analysis.score().chances(self.rules);
            for (rank, line) in analysis.lines.iter().enumerate() {
                let chances = line.score.chances(self.rules);
                if rank == 0 || (best - chances <= WIDTH && chances >= LEAST_CHANCES) {
                    // An exchange is played out, so that no line ends in the middle of one.
                    let exchange = 1 + line.moves[1..].iter().take_while(|mv| mv.is_capture()).count();
                    lines.push([&lines[index], &line.moves[..exchange]].concat());
                    waiting.push(Reverse((cost + COST_OF_A_PLY + (100.0 * (best - chances)) as u32, lines.len() - 1)));
                }
            }
        }
        let ends =
            lines.iter().filter(|line| !lines.iter().any(|other| other.len() > line.len() && other.starts_with(line)));
        let text = |line: &[Move]| line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let texts: BTreeSet<_> = ends.map(|line| text(line)).collect();
        let starts = self.level_starts.map(|plies| self.level_positions(&mut engine, plies)).unwrap_or_default();
        println!("{} lines, {} level starts", texts.len(), starts.len());
        let starts = starts.iter().map(|line| LEVEL_START.to_owned() + &text(line));
        Ok(crate::disk::write(&self.out, texts.into_iter().chain(starts).collect::<String>().as_bytes())?)
    }

    /// A way to each level position `plies` from the start in which nothing has been or can be captured.
    fn level_positions(&self, engine: &mut Engine, plies: usize) -> Vec<Vec<Move>> {
        let (mut ways, mut seen) = (vec![(Position::start(self.rules), Vec::new())], HashSet::new());
        for _ in 0..plies {
            for (position, line) in std::mem::take(&mut ways) {
                let onward =
                    position.legal_moves().into_iter().map(|mv| (position.after(&mv), [&line[..], &[mv]].concat()));
                ways.extend(
                    onward.filter(|(next, _)| !next.legal_moves().iter().any(Move::is_capture) && seen.insert(*next)),
                );
            }
        }
        // Short searches first, so that most positions are dropped cheaply.
        ways.retain(|(position, _)| {
            [self.nodes / 30, self.nodes, 4 * self.nodes].into_iter().all(|nodes| {
                let analysis = engine.analyse(&History::new(*position), &Limits::default().nodes(nodes));
                (LEAST_CHANCES..=1.0 - LEAST_CHANCES).contains(&analysis.score().chances(self.rules))
            })
        });
        ways.into_iter().map(|(_, line)| line).collect()
    }
}
