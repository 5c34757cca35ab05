//! `main-lines`: grows the small book of main lines, best lines first, from the engine's own analysis.

use crate::engine::book::LEVEL_START;
use crate::engine::{Engine, Limits};
use crate::rules::{History, Move, Position, Rules};
use crate::train::{Outcome, parse_rules};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet};
use std::path::PathBuf;

/// The most book moves in one position.
const MOST_MOVES: usize = 5;
/// A book move gives away at most this share of the points.
const MOST_GIVEN_AWAY: f32 = 0.045;
/// A book move other than the best leaves its side at least these chances. So does a level start, for both sides.
const LEAST_CHANCES: f32 = 0.42;
/// A line costs this for a whole point that its moves give away.
const COST_OF_A_POINT: f32 = 100.0;
/// A line costs this for each ply of depth.
const COST_OF_A_PLY: u32 = 2;
/// The first search of a level start has this many times fewer nodes than usual, and drops most positions cheaply.
const QUICK_SEARCH_DIVISOR: u64 = 30;
/// Its last search has this many times more.
const LONG_SEARCH_FACTOR: u64 = 4;

/// The arguments of `main-lines`.
#[derive(clap::Args)]
pub struct MainLines {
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

/// A line whose last position is still to be analysed. The cheapest goes first, and of equals the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    cost: u32,
    /// Its place in the list of lines.
    index: usize,
}

/// A position, and moves that lead to it from the start.
struct Opening {
    position: Position,
    moves: Vec<Move>,
}

impl MainLines {
    /// Runs the command.
    pub fn run(self) -> Outcome {
        let mut engine = Engine::default();
        let lines = self.sound_lines(&mut engine);
        let mut texts = BTreeSet::new();
        for line in &lines {
            let is_continued = lines.iter().any(|other| other.len() > line.len() && other.starts_with(line));
            if !is_continued {
                texts.insert(text_of(line));
            }
        }
        let starts = match self.level_starts {
            Some(plies) => self.level_openings(&mut engine, plies),
            None => Vec::new(),
        };
        println!("{} lines, {} level starts", texts.len(), starts.len());
        let mut text: String = texts.into_iter().collect();
        for start in starts {
            text += LEVEL_START;
            text += &text_of(&start.moves);
        }
        crate::disk::write(&self.out, text.as_bytes())?;
        Ok(())
    }

    /// Every line that the analysis finds sound, those that others continue included.
    fn sound_lines(&self, engine: &mut Engine) -> Vec<Vec<Move>> {
        let mut lines: Vec<Vec<Move>> = vec![Vec::new()];
        let mut waiting = BinaryHeap::from([Reverse(Waiting { cost: 0, index: 0 })]);
        let mut analysed = HashSet::new();
        while analysed.len() < self.positions {
            let Some(Reverse(Waiting { cost, index })) = waiting.pop() else { break };
            let mut history = History::new(Position::start(self.rules));
            for mv in &lines[index] {
                history.advance(mv);
            }
            if !analysed.insert(*history.position()) {
                continue;
            }
            let analysis = engine.analyse(&history, &Limits::default().nodes(self.nodes).lines(MOST_MOVES));
            let best_chances = analysis.score().chances(self.rules);
            for (rank, line) in analysis.lines.iter().enumerate() {
                let chances = line.score.chances(self.rules);
                let given_away = best_chances - chances;
                let is_sound = rank == 0 || (given_away <= MOST_GIVEN_AWAY && chances >= LEAST_CHANCES);
                if !is_sound {
                    continue;
                }
                let cost = cost + COST_OF_A_PLY + (COST_OF_A_POINT * given_away) as u32;
                waiting.push(Reverse(Waiting { cost, index: lines.len() }));
                // An exchange is played out, so that no line ends in the middle of one.
                let captures = line.moves[1..].iter().take_while(|mv| mv.is_capture()).count();
                lines.push([&lines[index], &line.moves[..=captures]].concat());
            }
        }
        lines
    }

    /// Each level position `plies` from the start in which nothing has been or can be captured.
    fn level_openings(&self, engine: &mut Engine, plies: usize) -> Vec<Opening> {
        let mut openings = vec![Opening { position: Position::start(self.rules), moves: Vec::new() }];
        let mut seen = HashSet::new();
        for _ in 0..plies {
            for opening in std::mem::take(&mut openings) {
                for mv in opening.position.legal_moves() {
                    let position = opening.position.after(&mv);
                    let is_quiet = !position.legal_moves().iter().any(Move::is_capture);
                    if is_quiet && seen.insert(position) {
                        openings.push(Opening { position, moves: [&opening.moves[..], &[mv]].concat() });
                    }
                }
            }
        }
        openings.retain(|opening| self.is_level(engine, opening.position));
        openings
    }

    /// Whether three searches, each longer than the last, leave both sides their [`LEAST_CHANCES`].
    fn is_level(&self, engine: &mut Engine, position: Position) -> bool {
        let level = LEAST_CHANCES..=1.0 - LEAST_CHANCES;
        for nodes in [self.nodes / QUICK_SEARCH_DIVISOR, self.nodes, self.nodes * LONG_SEARCH_FACTOR] {
            let analysis = engine.analyse(&History::new(position), &Limits::default().nodes(nodes));
            if !level.contains(&analysis.score().chances(self.rules)) {
                return false;
            }
        }
        true
    }
}

/// A line as the book's file has it, with its line end.
fn text_of(line: &[Move]) -> String {
    let moves: Vec<_> = line.iter().map(Move::to_string).collect();
    moves.join(" ") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tiny_book_is_one_that_the_engine_reads() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("book.txt");
        let rules = Rules::Russian;
        MainLines { rules, positions: 6, nodes: 2_000, level_starts: Some(1), out: out.clone() }.run().unwrap();
        let text = std::fs::read_to_string(out).unwrap();
        let book = crate::engine::book::Book::read(&text, rules).unwrap();
        assert!((1..=MOST_MOVES).contains(&book.moves(&Position::start(rules)).len()), "{text}");
        assert!(book.lines().iter().any(|line| line.len() > 1), "{text}");
        assert_eq!(book.random_opening(1, 0).len(), 1, "{text}");
        assert!(text.contains(LEVEL_START), "{text}");
    }
}
