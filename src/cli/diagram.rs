//! `diagram`: a picture of a position.

use super::input::{RulesArgument, read_position};
use super::output::{Failure, Outcome, Output, printable};
use crate::arena::hub::lines;
use crate::format::Diagram;
use crate::game::Shape;
use crate::rules::Position;
use crate::store::save_diagram;
use serde_json::json;
use std::path::PathBuf;

/// The arguments of `diagram`.
#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Draw {
    #[command(flatten)]
    of: RulesArgument,
    /// Show the board from Black's side
    #[arg(long)]
    flip: bool,
    /// An arrow or circle: G, R, B or Y for its colour, then two squares or one, as in Gc3d4 or G3228
    #[arg(long = "shape", value_name = "SHAPE")]
    shapes: Vec<String>,
    /// A line of text below the board
    #[arg(long, default_value = "", hide_default_value = true)]
    caption: String,
    /// A FEN [default: the start position]
    position: Option<String>,
    /// A file whose name ends in .svg or .png
    out: PathBuf,
}

impl Draw {
    pub fn run(self, output: &mut Output) -> Outcome {
        let mut shapes = Vec::new();
        for text in &self.shapes {
            let Some(shape) = Shape::read(text, self.of.rules) else {
                return Err(Failure::Usage(format!(
                    "--shape {text}: it is not like Gc3d4, Rd4 or G0914 (two digits to a square), on this board"
                )));
            };
            shapes.push(shape);
        }
        let position = match self.position.as_deref() {
            None => Ok(Position::start(self.of.rules)),
            Some("-") => {
                let first_line = lines(std::io::stdin().lock()).next().unwrap_or_default();
                read_position(&first_line, self.of.rules, &output.words)
            }
            Some(fen) => read_position(fen, self.of.rules, &output.words),
        };
        let position = position.map_err(Failure::Bad)?;
        let diagram = Diagram::new(&position).flipped(self.flip).shapes(&shapes).caption(&self.caption);
        save_diagram(&self.out, &diagram).map_err(|error| output.failure(&error))?;
        output.result(&json!({ "file": self.out.to_string_lossy() }), || {
            printable(&format!("Wrote {}", self.out.display()))
        })
    }
}
