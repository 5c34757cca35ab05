//! `check`: replays every game of some files.

use super::input::{FileArguments, each_reading, tell_warnings};
use super::output::{Outcome, Output, printable};
use crate::club::openings::Opening;
use crate::format::{Reading, write_fen};
use crate::game;
use crate::rules::End;
use crate::words::{Say, SayIn, Words};
use serde::Serialize;
use std::path::{Path, PathBuf};

/// The arguments of `check`.
#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    of: FileArguments,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// What is printed of one game. Its fields are those of the JSON.
#[derive(Serialize)]
struct Record<'a> {
    game: usize,
    rules: &'static str,
    white: &'a str,
    black: &'a str,
    plies: usize,
    fen: String,
    nodes: usize,
    comments: Vec<&'a str>,
    result: &'static str,
    end: Option<&'static str>,
    warnings: Vec<String>,
    opening: Option<String>,
}

impl Check {
    pub fn run(self, output: &mut Output) -> Outcome {
        for path in &self.files {
            each_reading(path, &self.of, output, |output, number, reading| {
                let record = record(number, &reading, &output.words);
                output.result(&record, || {
                    tell_warnings(path, number, &reading, output);
                    self.text(path, &reading.game, &record)
                })
            })?;
        }
        Ok(())
    }

    /// One game's line for people. It names the file only if there are several.
    fn text(&self, path: &Path, game: &game::Game, record: &Record) -> String {
        let Record { game: number, rules, plies, result, .. } = record;
        let names = game.rules().sides().map(|side| game.player(side).name.as_str());
        let [first, second] = names.map(|name| if name.is_empty() { "?" } else { name });
        let end = record.end.map(|end| format!(" ({end})")).unwrap_or_default();
        let file = if self.files.len() > 1 { format!("{}: ", path.display()) } else { String::new() };
        printable(&format!("{file}game {number}: {first} – {second}, {rules}, {plies} plies, {result}{end}"))
    }
}

fn record<'a>(number: usize, reading: &'a Reading, words: &Words) -> Record<'a> {
    let game = &reading.game;
    let tree = &game.tree;
    let texts = tree.walk().map(|node| tree.notes(node)).flat_map(|notes| [notes.intro.as_str(), &notes.comment]);
    Record {
        game: number,
        rules: game.rules().name(),
        white: &game.white.name,
        black: &game.black.name,
        plies: tree.ply(tree.tip()),
        fen: write_fen(tree.position(tree.tip())),
        nodes: tree.walk().count() - 1,
        comments: texts.filter(|text| !text.is_empty()).collect(),
        result: game::Outcome::score(game.outcome(), game.rules()),
        end: game.end().map(End::name),
        warnings: reading.warnings.iter().map(|warning| warning.say_in(game.rules(), words)).collect(),
        opening: Opening::of(tree).map(|opening| opening.say(words)),
    }
}
