//! The results of a set of homework, for a spreadsheet.

use crate::store::club::Set;
use crate::words::{Words, say};

/// Without it, Excel reads a CSV file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell that begins with one of a few signs for a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let looks_like_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if looks_like_formula { format!("'{text}") } else { text.to_owned() }
}

/// CSV with a row for each solver, and three columns for each exercise.
pub fn table_of(set: &Set, words: &Words) -> Vec<u8> {
    let mut headings = vec![say!(words, "homework-player"), say!(words, "homework-solved")];
    for number in 1..=set.tasks.len() {
        headings.push(say!(words, "csv-result", number = number));
        headings.push(say!(words, "csv-tries", number = number));
        headings.push(say!(words, "csv-seconds", number = number));
    }
    let mut rows = vec![headings];
    for solver in set.results.keys() {
        let name = if solver.is_empty() { say!(words, "player-guest") } else { as_text(solver) };
        let mut row = vec![name, set.solved_by(solver).to_string()];
        for task in &set.tasks {
            match set.attempt(solver, task) {
                Some(attempt) => {
                    row.extend([attempt.verdict(words), attempt.tries().to_string(), attempt.seconds.to_string()])
                }
                None => row.extend([String::new(), String::new(), String::new()]),
            }
        }
        rows.push(row);
    }
    // Where a semicolon parts the columns, one in a name would otherwise begin a new cell.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for row in rows {
        writer.write_record(row).expect("rows of one length can be written to memory");
    }
    writer.into_inner().expect("memory can be flushed")
}
