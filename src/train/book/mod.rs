//! `book`: grows the large book of Russian draughts, cheapest lines first, and then by practice games.

mod cost;
mod graph;
mod main_lines;
mod practice;
mod promise;

pub use main_lines::MainLines;

use super::Outcome;
use crate::club::ballots::Ballot;
use crate::club::openings::listed_lines;
use crate::disk;
use crate::engine::book::ScoredBook;
use crate::engine::{Engine, Limits};
use crate::rules::{History, Move, Position, Rules};
use graph::{BackedUp, Graph, Question, Root, WayOut};
use practice::{Choice, Practice};
use rayon::prelude::*;
use std::collections::HashSet;
use std::ops::Range;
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
/// The practice games that are played before the book learns from them.
const GAMES_IN_A_ROUND: usize = 200;
/// Games differ much in length, so a thread takes only this many at once, and none is left with a long queue.
const GAMES_IN_A_BATCH: usize = 4;
/// For this many plies from the start, level 10 plays any good move.
const PLIES_OF_VARIETY: usize = 4;
const HASH_MB: usize = 2;
const LARGEST_FILE: u64 = 1 << 28;

/// The arguments of `book`.
#[derive(clap::Args)]
pub struct Book {
    /// Go on until it has this many positions with a choice of moves
    #[arg(long, default_value_t = 80_000)]
    positions: usize,
    /// Then learn from practice games, which add more positions, until it has played this many
    #[arg(long, default_value_t = 30_000)]
    games: usize,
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
        let starts = starts_of_practice();
        let so_far = self.book_so_far()?;
        let mut games = so_far.games;
        let mut graph = Graph::of(&so_far, &roots);
        for root in &roots {
            graph.add(root.position);
        }
        loop {
            self.search_ways_out(&mut graph);
            let mut backed_up = graph.back_up();
            keep_variety(&mut backed_up);
            let book = graph.finish(&backed_up, self.nodes, games);
            disk::write(&self.file, &postcard::to_allocvec(&book)?)?;
            println!("{} positions with a choice, {} in all, {games} games", graph.choices, backed_up.len());
            let count = graph.choices.div_ceil(GROWTH_ONE_IN).min(self.positions.saturating_sub(graph.choices));
            let new = graph.cheapest_ways_out(&backed_up, &roots, count);
            if !new.is_empty() {
                for position in new {
                    graph.add(position);
                }
            } else if games < self.games {
                let round = games..self.games.min(games + GAMES_IN_A_ROUND);
                games = round.end;
                // The file sums the choices of the moves that leave the book. Going on from it makes a run that was
                // interrupted no different.
                graph = Graph::of(&book, &roots);
                practise(&mut graph, &book, &starts, round);
            } else {
                return Ok(());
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
            analysis.best_move().map(|mv| WayOut { mv, score: analysis.score() })
        };
        let questions = graph.questions();
        let answers: Vec<_> = questions.par_iter().map_init(|| Engine::new(HASH_MB), search).collect();
        for (question, answer) in questions.iter().zip(answers) {
            graph.answer(&question.position, answer);
        }
    }
}

/// Lets the first moves of a game promise only their scores. Otherwise every game would begin with the same trap.
fn keep_variety(backed_up: &mut BackedUp) {
    let mut positions = HashSet::from([Position::start(RULES)]);
    for _ in 0..PLIES_OF_VARIETY {
        for position in std::mem::take(&mut positions) {
            for known in backed_up.get_mut(&position.board().key()).into_iter().flatten() {
                known.promise = known.score;
                positions.insert(position.after(&known.mv));
            }
        }
    }
}

/// Plays the practice games with those numbers from `book`, and lets `graph` learn from them.
fn practise(graph: &mut Graph, book: &ScoredBook, starts: &[Position], round: Range<usize>) {
    let practice = Practice::new(book, starts);
    let play = |engine: &mut Engine, number: usize| practice.play(engine, number as u64);
    let lessons: Vec<_> =
        round.into_par_iter().with_max_len(GAMES_IN_A_BATCH).map_init(|| Engine::new(HASH_MB), play).collect();
    for lesson in lessons {
        for position in lesson.new_positions {
            graph.add(position);
        }
        for Choice { position, mv } in lesson.choices {
            graph.count_choice(&position, mv);
        }
    }
}

/// The start, and the end of each basic ballot.
fn starts_of_practice() -> Vec<Position> {
    let mut starts = vec![Position::start(RULES)];
    starts.extend(ballots().iter().filter_map(|line| line.last()));
    starts
}

/// The start, and every position on the way to a named opening or a basic ballot.
fn roots() -> Vec<Root> {
    let start = Position::start(RULES);
    let mut roots = vec![Root { position: start, cost: 0 }];
    let named_lines = listed_lines().map(|(_, moves)| positions_of(start, &moves)).collect();
    for (lines, cost) in [(named_lines, COST_OF_A_NAMED_LINE), (ballots(), COST_OF_A_BALLOT)] {
        for line in lines {
            let Some((&last, on_the_way)) = line.split_last() else { continue };
            roots.extend(on_the_way.iter().map(|&position| Root { position, cost: COST_ON_THE_WAY }));
            roots.push(Root { position: last, cost });
        }
    }
    roots
}

/// The positions of each basic ballot.
fn ballots() -> Vec<Vec<Position>> {
    let mut lines = Vec::new();
    for ballot in Ballot::of_table("idf-basic") {
        let tree = ballot.tree(RULES);
        lines.push(positions_of(*tree.start(), &tree.moves_to(tree.tip())));
    }
    lines
}

/// `position`, and the one after each of `moves`.
fn positions_of(mut position: Position, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![position];
    for mv in moves {
        position = position.after(mv);
        positions.push(position);
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_that_is_resumed_keeps_its_positions_and_grows() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("book.bin");
        let grown = |positions| {
            let run = Book { positions, games: 0, nodes: 200, file: file.clone() };
            run.run().unwrap();
            Graph::of(&run.book_so_far().unwrap(), &roots()).choices
        };
        assert_eq!(grown(900), 900);
        let first = std::fs::read(&file).unwrap();
        assert_eq!(grown(900), 900);
        assert!(std::fs::read(&file).unwrap() == first);
        assert_eq!(grown(1000), 1000);
        let error = Book { positions: 1, games: 0, nodes: 300, file: file.clone() }.run().unwrap_err();
        assert!(error.to_string().ends_with("was grown with --nodes 200"));
    }

    #[test]
    fn practice_that_is_interrupted_between_rounds_gives_the_same_book() {
        let folder = tempfile::tempdir().unwrap();
        let practised = |name: &str, games| {
            let run = Book { positions: 0, games, nodes: 200, file: folder.path().join(name) };
            run.run().unwrap();
            run.book_so_far().unwrap()
        };
        let unpractised = practised("resumed", 0);
        practised("resumed", GAMES_IN_A_ROUND);
        let resumed = practised("resumed", 2 * GAMES_IN_A_ROUND);
        let whole = practised("whole", 2 * GAMES_IN_A_ROUND);
        assert!(postcard::to_allocvec(&resumed) == postcard::to_allocvec(&whole));
        assert!(whole.moves.len() > unpractised.moves.len());
        assert!(whole.moves.iter().any(|stored| stored.promise > stored.hundredths + 10));
    }

    #[test]
    fn the_shipped_book_knows_every_root() {
        let book = ScoredBook::embedded(RULES).unwrap();
        assert!(roots().iter().all(|root| !book.moves(&root.position).is_empty()));
    }
}
