//! `review`: a verdict on every move.

use super::input::{FileArguments, each_game};
use super::output::{Outcome, Output, printable, progress_bar};
use super::tables::at_least_small;
use crate::coach::judge::Judged;
use crate::coach::review::{self, Effort, Reviewed, Reviewer};
use crate::engine::Stop;
use crate::engine::tables::Tables;
use crate::game::{Game, Tree};
use crate::rules::{Move, Rules, Side};
use crate::store::{Destination, StoreError, Watch};
use crate::words::{Say, Words};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

/// The arguments of `review`.
#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    of: FileArguments,
    /// How long to look
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = effort_parser())]
    effort: Effort,
    /// Milliseconds for each position, in place of an effort
    #[arg(long, value_name = "MS", conflicts_with = "effort")]
    time: Option<u64>,
    /// Write the games, with marks, reasons and better lines, to this .pdn or .ron file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    file: PathBuf,
}

fn effort_parser() -> impl TypedValueParser<Value = Effort> {
    let named = |name: String| Effort::NAMED.into_iter().find(|effort| effort.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Effort::NAMED.map(Effort::name)).map(move |name| named(name).unwrap_or_default())
}

impl Review {
    pub fn run(self, output: &mut Output) -> Outcome {
        let out = self.destination().map_err(|error| output.failure(&error))?;
        let effort = self.time.map_or(self.effort, |ms| Effort::Timed(Duration::from_millis(ms)));
        let mut tables = HashMap::new();
        let mut annotated = Vec::new();
        let reviewed = each_game(&self.file, &self.of, output, |output, number, mut game| {
            let review = review_game(&game, effort, &mut tables, output);
            if let Some(out) = &out {
                review.annotate(&mut game.tree, |why| why.say(&output.words));
                annotated.push(out.piece(&game).map_err(|error| output.failure(&error))?);
            }
            output.result(&record(number, &review, &output.words), || text(number, &game, &review, &output.words))
        });
        // What was reviewed is kept even if the reader of the output has gone.
        if let Some(out) = out
            && !annotated.is_empty()
        {
            out.check_replaceable(annotated.len(), &Watch::default()).map_err(|error| output.failure(&error))?;
            out.write(&annotated, &Watch::default()).map_err(|error| output.failure(&error))?;
        }
        reviewed
    }

    /// The file of `--out`, if any. One that may not be written is refused now, and not after an hour's work.
    fn destination(&self) -> Result<Option<Destination>, StoreError> {
        let Some(path) = &self.out else { return Ok(None) };
        let out = Destination::named(path, false)?;
        let games = self.of.open(&self.file)?.games(self.of.rules()).flatten().count();
        out.check_replaceable(games, &Watch::default())?;
        Ok(Some(out))
    }
}

/// Reviews one game. `known` keeps the endgame tables of each rule set from game to game.
fn review_game(
    game: &Game,
    effort: Effort,
    known: &mut HashMap<Rules, Option<Tables>>,
    output: &Output,
) -> review::Review {
    let rules = game.rules().same_moves();
    let mut tables = None;
    if Tables::are_in_reach(game.tree.position(game.tree.tip())) {
        tables = known.entry(rules).or_insert_with(|| at_least_small(rules, output).ok()).clone();
    }
    let bar = progress_bar(100);
    let progress = &mut |done: f32| bar.set_position((done * 100.0) as u64);
    let review = Reviewer::new(&game.tree, tables, &Stop::default()).review(effort, progress);
    bar.finish_and_clear();
    review.unwrap_or_default()
}

/// One game's review as JSON.
fn record(number: usize, review: &review::Review, words: &Words) -> serde_json::Value {
    let accuracy = |side| (f64::from(review.accuracy(side)) * 10.0).round() / 10.0;
    let moves: Vec<_> = review.moves.iter().map(|reviewed| move_record(&reviewed.judged, words)).collect();
    json!({
        "game": number,
        "moves": moves,
        "accuracy": { "white": accuracy(Side::White), "black": accuracy(Side::Black) },
        "turning_point": review.turning_point.map(|place| place + 1),
        "nodes": review.nodes,
    })
}

fn move_record(judged: &Judged, words: &Words) -> serde_json::Value {
    let why = judged.explanation.as_ref();
    let mut themes = Vec::new();
    let mut line = Vec::new();
    if let Some(why) = why {
        themes = why.themes().into_iter().map(|device| device.name()).collect();
        line = why.line.iter().map(Move::to_string).collect();
    }
    let tally = why.map(|why| why.tally());
    json!({
        "move": judged.played.to_string(),
        "best": judged.best.moves[0].to_string(),
        "score": judged.score.hundredths(),
        "verdict": judged.verdict.name(),
        "reason": why.map(|why| why.say(words)),
        "before": judged.before.name(),
        "after": judged.after.name(),
        "mark": judged.praise.map(|praise| praise.mark().to_string()),
        "themes": themes,
        "line": line,
        "gives": tally.map_or(0, |tally| tally.gives),
        "takes": tally.map_or(0, |tally| tally.takes),
    })
}

/// One game's review for people.
fn text(number: usize, game: &Game, review: &review::Review, words: &Words) -> String {
    let [first, second] = game.rules().sides().map(|side| &game.player(side).name);
    let mut text = printable(&format!("Game {number}: {first} – {second}"));
    for reviewed in &review.moves {
        let judged = &reviewed.judged;
        let place = numbered_move(&game.tree, reviewed);
        text += format!("\n  {place:<22}{:>7}  {}", judged.score.to_string(), judged.verdict.name()).trim_end();
        if let Some(why) = &judged.explanation {
            let line: Vec<_> = why.line.iter().map(Move::to_string).collect();
            text += &format!("\n      {}\n      ({})", why.say(words), line.join(" "));
        }
    }
    let white = review.accuracy(Side::White);
    let black = review.accuracy(Side::Black);
    text += &format!("\nAccuracy: White {white:.0}%, Black {black:.0}%");
    if let Some(turning) = review.turning_move() {
        text += &format!("\nTurning point: {}", numbered_move(&game.tree, turning));
    }
    if !review.moves.is_empty() {
        text += &format!("\n{}", review.takeaway(review.side_to_advise()).sentence(None, words));
    }
    text
}

/// A move with its number and mark, such as `12... d6-c5?`.
fn numbered_move(tree: &Tree, reviewed: &Reviewed) -> String {
    let number = tree.parent(reviewed.node).map_or(0, |parent| tree.move_number(parent));
    let dots = if reviewed.judged.side == tree.start().rules().first_to_move() { "." } else { "..." };
    let mark = reviewed.judged.mark().map(|mark| mark.to_string()).unwrap_or_default();
    format!("{number}{dots} {}{mark}", reviewed.judged.played)
}
