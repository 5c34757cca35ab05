//! `review`: a verdict on every move.

use super::input::{FileArguments, each_game};
use super::output::{Outcome, Output, printable, progress_bar};
use crate::coach::review::{self, Judged, Reviewer, USUAL_NODES};
use crate::engine::{Engine, Limits, Stop};
use crate::game::{Game, NodeId};
use crate::rules::Side;
use crate::words::{Say, Words};
use serde_json::json;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    of: FileArguments,
    /// Milliseconds for each position [default: a fixed number of nodes, about a tenth of a second]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    file: PathBuf,
}

impl Review {
    pub fn run(self, output: &mut Output) -> Outcome {
        let (mut engine, mut tables) = (Engine::default(), HashMap::new());
        let limits = Limits::default();
        let limits = self.time.map_or(limits.clone().nodes(USUAL_NODES), |ms| limits.time(Duration::from_millis(ms)));
        each_game(&self.file, &self.of, output, |output, number, game| {
            let built = tables
                .entry(game.rules())
                .or_insert_with(|| super::tables::already_built(game.rules(), &mut output.warner()));
            engine.set_tables(built.clone());
            engine.clear();
            let bar = progress_bar(100);
            let mut reviewer = Reviewer { engine: &mut engine, limits: limits.clone(), stop: &Stop::default() };
            let review =
                reviewer.review(&game.tree, &mut |done| bar.set_position((done * 100.0) as u64)).unwrap_or_default();
            bar.finish_and_clear();
            output.result(&record(number, &review, &output.words), || text(number, &game, &review, &output.words))
        })
    }
}

fn record(number: usize, review: &review::Review, words: &Words) -> serde_json::Value {
    let of_move = |(_, judged): &(NodeId, Judged)| {
        json!({
            "move": judged.played.to_string(),
            "best": judged.best.moves[0].to_string(),
            "score": judged.score.hundredths(),
            "verdict": judged.verdict.name(),
            "reason": judged.explanation.as_ref().map(|explanation| explanation.say(words)),
        })
    };
    let [white, black] = Side::BOTH.map(|side| (f64::from(review.accuracy(side)) * 10.0).round() / 10.0);
    let moves: Vec<_> = review.moves.iter().map(of_move).collect();
    json!({ "game": number, "moves": moves, "accuracy": { "white": white, "black": black } })
}

fn text(number: usize, game: &Game, review: &review::Review, words: &Words) -> String {
    let mut text = printable(&format!("Game {number}: {} – {}", game.white.name, game.black.name));
    for (node, judged) in &review.moves {
        let number = game.tree.parent(*node).map_or(0, |parent| game.tree.move_number(parent));
        let place = format!("{number}{} {}", if judged.side == Side::White { "." } else { "..." }, judged.played);
        let reason = judged.explanation.as_ref().map(|it| format!("best {}. {}", judged.best.moves[0], it.say(words)));
        let line = format!(
            "\n  {place:<22}{:>7}  {:<11}{}",
            judged.score.to_string(),
            judged.verdict.name(),
            reason.unwrap_or_default()
        );
        text += line.trim_end();
    }
    text + &format!(
        "\nAccuracy: White {:.0}%, Black {:.0}%",
        review.accuracy(Side::White),
        review.accuracy(Side::Black)
    )
}
