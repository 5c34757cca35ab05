//! Results for people or as JSON, and what a bad input does to the rest.

use crate::rules::{Kind, Position, Rules, Side, Square};
use crate::words::{Language, Say, SayIn, Words};
use serde::Serialize;
use std::io::{self, Write};

/// Why a command, or its work on one input, ended early.
pub enum Failure {
    /// No one reads standard output any more.
    Closed,
    /// An input is bad, as this sentence explains.
    Bad(String),
    /// An argument is wrong, in a way that only the other arguments show.
    Usage(String),
}

/// How a command, or its work on one input, ended.
pub type Outcome = Result<(), Failure>;

/// Where a command's results go. It remembers whether any input was bad, for the exit code.
pub struct Output {
    json: bool,
    saw_bad_input: bool,
    pub words: Words,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, saw_bad_input: false, words: Words::new(Language::English) }
    }

    pub fn saw_bad_input(&self) -> bool {
        self.saw_bad_input
    }

    /// Prints `record` as JSON, or else the text for people.
    pub fn result(&self, record: &impl Serialize, for_people: impl FnOnce() -> String) -> Outcome {
        let text = if self.json { json_line(record) } else { printable_lines(&for_people()) };
        print_line(&text)
    }

    /// The failure that gives `reason` in English.
    pub fn failure(&self, reason: &impl Say) -> Failure {
        Failure::Bad(reason.say(&self.words))
    }

    /// The same for a reason that depends on the game.
    pub fn failure_in(&self, rules: Rules, reason: &impl SayIn) -> Failure {
        Failure::Bad(reason.say_in(rules, &self.words))
    }

    /// Tells standard error of things that are wrong but stop nothing.
    pub fn warner<T: Say>(&self) -> impl FnMut(T) {
        |reason| warn(&reason.say(&self.words))
    }

    /// Reports a bad input in its place, so that the rest can go on.
    pub fn go_on_after(&mut self, outcome: Outcome) -> Outcome {
        let Err(Failure::Bad(message)) = outcome else { return outcome };
        self.saw_bad_input = true;
        if self.json && print_line(&json_line(&serde_json::json!({ "error": message }))).is_ok() {
            return Ok(());
        }
        note(&format!("error: {message}"));
        Ok(())
    }
}

/// Writes one line on standard output.
pub fn print_line(text: &str) -> Outcome {
    io::stdout().lock().write_all(format!("{text}\n").as_bytes()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Closed,
        _ => Failure::Bad(format!("Can’t write the output: {error}.")),
    })
}

/// One line on standard error, such as a speed.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Writes a warning on standard error.
pub fn warn(text: &str) {
    note(&format!("warning: {text}"));
}

/// Whether a terminal would take `c` as a command, or reverse the direction of the text after it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file, or a file's name, as one line with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// As [`printable`], but keeps the line breaks.
fn printable_lines(text: &str) -> String {
    text.replace(|c| c != '\n' && is_unprintable(c), " ")
}

/// `record` as JSON with every unprintable character escaped. JSON itself escapes only those below the space.
fn json_line(record: &impl Serialize) -> String {
    let mut line = String::new();
    for c in serde_json::to_string(record).unwrap_or_default().chars() {
        if is_unprintable(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line
}

/// The board in letters: `w` and `b` are men, `wQ` and `bQ` queens, `W` and `B` kings.
/// Where squares go by numbers, each row has that of its first.
pub fn board_text(position: &Position) -> String {
    let rules = position.rules();
    let letter = |square: Square| match position.piece_at(square).map(|piece| (piece.side, piece.kind)) {
        Some((Side::White, Kind::Man)) => " w ",
        Some((Side::Black, Kind::Man)) => " b ",
        Some((Side::White, Kind::Queen)) => " wQ",
        Some((Side::Black, Kind::Queen)) => " bQ",
        Some((Side::White, Kind::King)) => " W ",
        Some((Side::Black, Kind::King)) => " B ",
        None if square.is_dark() => " . ",
        None => "   ",
    };
    let notation = rules.notation();
    let mut lines = Vec::new();
    for rank in (0..rules.board_size()).rev() {
        let squares = || rules.squares().filter(|square| square.rank() == rank);
        let row: String = squares().map(letter).collect();
        lines.push(match squares().find_map(|square| notation.number(square)) {
            Some(first_number) => format!("{first_number:>2} {}", row.trim_end()),
            None => format!("{} {}", rank + 1, row.trim_end()),
        });
    }
    if !notation.is_numeric() {
        let files: String = (0..rules.board_size()).map(|file| format!("  {}", char::from(b'a' + file))).collect();
        lines.push(format!(" {files}"));
    }
    lines.join("\n")
}

/// A bar on standard error, if that is a terminal.
pub fn progress_bar(length: u64) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent}% {eta} {msg}");
    indicatif::ProgressBar::new(length).with_style(style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar()))
}
