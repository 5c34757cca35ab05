//! `book`: grows the large book of Russian draughts, cheapest lines first, and backs its scores up.

mod cost;
mod graph;
mod main_lines;

pub use main_lines::MainLines;

use super::Outcome;
use crate::club::ballots::Ballot;
use crate::club::openings::listed_lines;
use crate::disk;
use crate::engine::book::{BookMove, ScoredBook};
use crate::engine::{Engine, Limits};
use crate::rules::{History, Move, Position, Rules};
use graph::{Graph, Question, Root};
use rayon::prelude::*;
use std::path::PathBuf;

const RULES: Rules = Rules::Russian;
/// The lines from a named opening begin with this cost, so that those from the start go a little further.
const COST_OF_A_NAMED_LINE: i32 = 9;
/// The same for a ballot.
const COST_OF_A_BALLOT: i32 = 9;
/// The positions on the way to those must be in the book, but need hardly grow.
const COST_ON_THE_WAY: i32 = 24;
/// A round adds one position for this many that there are. Smaller rounds choose by fresher scores.
const GROWTH_ONE_IN: usize = 40;
const HASH_MB: usize = 2;
const LARGEST_FILE: u64 = 1 << 28;

/// The arguments of `book`.
#[derive(clap::Args)]
pub struct Book {
    /// Go on until it has this many positions with a choice of moves
    #[arg(long, default_value_t = 80_000)]
    positions: usize,
    /// For each search; there are about two for each position
    #[arg(long, default_value_t = 70_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// It is written after each round
    file: PathBuf,
}

impl Book {
    /// Runs the command.
    pub fn run(&self) -> Outcome {
        let roots = roots();
        let mut graph = Graph::of(&self.book_so_far()?, &roots);
        for root in &roots {
            graph.add(root.position);
        }
        loop {
            self.search_ways_out(&mut graph);
            let backed_up = graph.back_up();
            disk::write(&self.file, &postcard::to_allocvec(&graph.finish(&backed_up, self.nodes))?)?;
            println!("{} positions with a choice, {} in all", graph.choices, backed_up.len());
            let count = graph.choices.div_ceil(GROWTH_ONE_IN).min(self.positions.saturating_sub(graph.choices));
            let new = graph.cheapest_ways_out(&backed_up, &roots, count);
            if new.is_empty() {
                return Ok(());
            }
            for position in new {
                graph.add(position);
            }
        }
    }

    fn book_so_far(&self) -> Outcome<ScoredBook> {
        if !self.file.exists() {
            return Ok(ScoredBook::default());
        }
        let name = self.file.display();
        let bytes = disk::read(&self.file, LARGEST_FILE)?;
        let book: ScoredBook = postcard::from_bytes(&bytes).map_err(|_| format!("{name} is not a book"))?;
        if book.nodes != self.nodes {
            return Err(format!("{name} was grown with --nodes {}", book.nodes).into());
        }
        Ok(book)
    }

    /// Each search starts afresh, so the book is the same on any number of threads.
    fn search_ways_out(&self, graph: &mut Graph) {
        let search = |engine: &mut Engine, Question { position, among }: &Question| {
            engine.clear();
            let analysis = engine.analyse(&History::new(*position), &Limits::default().nodes(self.nodes).among(among));
            analysis.best_move().map(|mv| BookMove { mv, score: analysis.score(), plies: 0 })
        };
        let questions = graph.questions();
        let answers: Vec<_> = questions.par_iter().map_init(|| Engine::new(HASH_MB), search).collect();
        for (question, answer) in questions.iter().zip(answers) {
            graph.answer(&question.position, answer);
        }
    }
}

/// The start, and every position on the way to a named opening or a basic ballot.
fn roots() -> Vec<Root> {
    let start = Position::start(RULES);
    let mut roots = vec![Root { position: start, cost: 0 }];
    let mut add_line = |mut position: Position, moves: &[Move], cost: i32| {
        for mv in moves {
            roots.push(Root { position, cost: COST_ON_THE_WAY });
            position = position.after(mv);
        }
        roots.push(Root { position, cost });
    };
    for (_, moves) in listed_lines() {
        add_line(start, &moves, COST_OF_A_NAMED_LINE);
    }
    for ballot in Ballot::of_table("idf-basic") {
        let tree = ballot.tree(RULES);
        add_line(*tree.start(), &tree.moves_to(tree.tip()), COST_OF_A_BALLOT);
    }
    roots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_that_is_resumed_keeps_its_positions_and_grows() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("book.bin");
        let grown = |positions| {
            let run = Book { positions, nodes: 200, file: file.clone() };
            run.run().unwrap();
            Graph::of(&run.book_so_far().unwrap(), &roots()).choices
        };
        assert_eq!(grown(900), 900);
        let first = std::fs::read(&file).unwrap();
        assert_eq!(grown(900), 900);
        assert!(std::fs::read(&file).unwrap() == first);
        assert_eq!(grown(1000), 1000);
        let error = Book { positions: 1, nodes: 300, file: file.clone() }.run().unwrap_err();
        assert!(error.to_string().ends_with("was grown with --nodes 200"));
    }

    #[test]
    fn the_shipped_book_knows_every_root() {
        let book = ScoredBook::embedded(RULES).unwrap();
        assert!(roots().iter().all(|root| !book.moves(&root.position).is_empty()));
    }
}
