//! `solve`: checks a composition.

use super::input::Positions;
use super::output::{Outcome, Output, board_text};
use crate::coach::Lookout;
use crate::coach::composition::{Composition, Dual, Value};
use crate::engine::{Engine, Stop};
use crate::format::{numbered, write_fen};
use crate::rules::{History, Move, Position};
use serde_json::json;
use std::time::Duration;

/// The arguments of `solve`.
#[derive(clap::Args)]
pub struct Solve {
    /// Milliseconds for each position, second solutions included
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time: u64,
    #[command(flatten)]
    positions: Positions,
}

impl Solve {
    pub fn run(self, output: &mut Output) -> Outcome {
        let mut engine = Engine::default();
        self.positions.each(output, |output, position| {
            if engine.tables().is_none() {
                engine.set_tables(Some(super::tables::at_least_small(position.rules(), output)?));
            }
            engine.clear();
            let lookout = &mut Lookout { engine: &mut engine, stop: &Stop::default() };
            let checked = Composition::check(lookout, &History::new(position), Duration::from_millis(self.time));
            output.result(&record(&position, &checked), || text(&position, &checked))
        })
    }
}

fn name_of(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Loss => "loss",
        Value::Draw => "draw",
    }
}

/// The result as JSON.
fn record(position: &Position, checked: &Composition) -> serde_json::Value {
    let dual =
        |dual: &Dual| json!({ "ply": dual.place + 1, "move": dual.line[0].to_string(), "proved": dual.is_proved });
    json!({
        "fen": write_fen(position),
        "value": checked.value.map(name_of),
        "proved": checked.is_proved,
        "line": checked.line.iter().map(Move::to_string).collect::<Vec<_>>(),
        "duals": checked.duals.iter().map(dual).collect::<Vec<_>>(),
    })
}

/// The result for people.
fn text(position: &Position, checked: &Composition) -> String {
    let certainty = |is_proved| if is_proved { "proved" } else { "not proved" };
    let mut lines = vec![board_text(position)];
    lines.push(match checked.value {
        Some(value) => format!("A {} for the side to move, {}.", name_of(value), certainty(checked.is_proved)),
        None => "No win was found for either side.".to_owned(),
    });
    if !checked.line.is_empty() {
        lines.push(numbered(&checked.line, *position, 1, false).join(" "));
    }
    for dual in checked.second_solutions() {
        let name = checked.name_of(dual, position, false);
        lines.push(format!("{name} wins too ({}).", certainty(dual.is_proved)));
    }
    if checked.value == Some(Value::Win) && checked.second_solutions().next().is_none() {
        lines.push("No second solution was found.".to_owned());
    }
    lines.join("\n")
}
