//! `bench`: a fixed amount of search. Its node count changes only when the search or the weights do.

use super::input::threads_parser;
use super::output::{Outcome, Output, note};
use crate::engine::{Engine, Limits};
use crate::format::read_fen;
use crate::rules::{History, Position, Rules};
use serde_json::json;
use std::time::Duration;

/// One search of the benchmark.
struct Case {
    rules: Rules,
    /// `None` for the start position.
    fen: Option<&'static str>,
    depth: u32,
}

/// Openings, middle games and endings of every rule set.
const CASES: [Case; 9] = [
    Case { rules: Rules::Russian, fen: None, depth: 19 },
    Case {
        rules: Rules::Russian,
        fen: Some("W:Wa1,c1,g1,d2,f2,a3,c3,e3,g3,h4:Ba5,b6,d6,f6,h6,c7,g7,b8,d8,f8"),
        depth: 20,
    },
    Case { rules: Rules::Russian, fen: Some("B:Wc1,e1,h2,a3,c3,e3,d4,f4:Ba5,b6,d6,f6,h6,a7,e7,d8"), depth: 21 },
    Case { rules: Rules::Russian, fen: Some("W:Wg1,b2,e3,h4,Kb8:Ba5,f6,h6,e7,Kc1"), depth: 13 },
    Case { rules: Rules::RussianTournament, fen: Some("W:WKa1,Kc1,Ke1,h2:BKh6,a7"), depth: 12 },
    Case { rules: Rules::Sukkah, fen: None, depth: 15 },
    Case { rules: Rules::Sukkah, fen: Some("W:Wc1,e1,d2,c3,e3,Qf6:BQb3,c6,e6,d7,c8,g8"), depth: 13 },
    Case { rules: Rules::SukkahForced, fen: None, depth: 15 },
    Case { rules: Rules::SukkahForced, fen: Some("B:Wa1,b2,f2,g3,Kd4:BQh3,a6,g6,b7,e8"), depth: 12 },
];

/// The arguments of `bench`.
#[derive(clap::Args)]
pub struct Bench {
    /// Threads to search on; with more than one the count varies
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads_parser())]
    threads: usize,
}

impl Bench {
    pub fn run(self, output: &mut Output) -> Outcome {
        let mut engine = Engine::default();
        engine.set_threads(self.threads);
        let mut nodes = 0;
        let mut time = Duration::ZERO;
        for Case { rules, fen, depth } in CASES {
            let position = match fen {
                Some(fen) => read_fen(fen, rules).map_err(|error| output.failure_in(rules, &error))?,
                None => Position::start(rules),
            };
            let history = History::new(position);
            engine.clear();
            let analysis = engine.analyse(&history, &Limits::default().depth(depth));
            nodes += analysis.nodes;
            time += analysis.elapsed;
        }
        let speed = (nodes as f64 / time.as_secs_f64()) as u64;
        output.result(&json!({ "nodes": nodes, "ms": time.as_millis() as u64, "nps": speed }), || {
            format!("{nodes} nodes")
        })?;
        note(&format!("{:.2} s, {speed} nodes a second", time.as_secs_f64()));
        Ok(())
    }
}
