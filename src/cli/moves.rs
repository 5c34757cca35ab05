//! `moves`: the legal moves of a position.

use super::input::Positions;
use super::output::{Outcome, Output, board_text};
use crate::format::write_fen;
use crate::words::Say;
use serde_json::json;

/// The arguments of `moves`.
#[derive(clap::Args)]
pub struct Moves {
    #[command(flatten)]
    positions: Positions,
}

impl Moves {
    pub fn run(self, output: &mut Output) -> Outcome {
        self.positions.each(output, |output, position| {
            let moves = position.legal_moves();
            let with_fens: Vec<_> = moves
                .iter()
                .map(|mv| json!({ "move": mv.to_string(), "fen": write_fen(&position.after(mv)) }))
                .collect();
            output.result(&json!({ "fen": write_fen(&position), "moves": with_fens }), || {
                let texts: Vec<_> = moves.iter().map(ToString::to_string).collect();
                let list = if texts.is_empty() { "no legal move".to_owned() } else { texts.join(" ") };
                format!("{}\n{} to move: {list}", board_text(&position), position.turn().say(&output.words))
            })
        })
    }
}
