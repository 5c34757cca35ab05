//! What every RON file of ours has in common: a version, typed errors, and its layout.

use super::{FileError, Problem};
use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The dialect of RON that our files use: `Some` is left out.
pub fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The text of a file that holds `value`. Anything nested deeper than `depth` is written on one line.
pub fn write(value: &impl Serialize, depth: usize) -> String {
    let layout = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n").indentor("  ");
    // Only a failing `Serialize` could fail, and ours are all derived.
    options().to_string_pretty(value, layout).unwrap_or_default() + "\n"
}

/// Reads a file whose `version` may be at most `newest`.
pub fn read<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, FileError> {
    check_version(text, newest)?;
    options().from_str(text).map_err(|error| {
        let (line, problem) = fault(&error, text);
        FileError::Damaged(line, problem)
    })
}

/// Reads the version alone, since a newer file's syntax may be anything.
pub fn check_version(text: &str, newest: u32) -> Result<(), FileError> {
    match stated_version(text) {
        Some(version) if version > newest => Err(FileError::Newer(version)),
        _ => Ok(()),
    }
}

/// The number after the first `version:` that has one.
fn stated_version(text: &str) -> Option<u32> {
    for (at, word) in text.match_indices("version") {
        let Some(value) = text[at + word.len()..].trim_start().strip_prefix(':') else { continue };
        let value = value.trim_start();
        let digits = value.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            // A number that is too large to parse is newer than any.
            return Some(value[..digits].parse().unwrap_or(u32::MAX));
        }
    }
    None
}

/// Whether the text opens, after any comments, as a RON structure does: `(name:`.
pub fn looks_like_ron(text: &str) -> bool {
    /// In characters. It is more than any of our files' first field takes.
    const OPENING: usize = 40;
    let code = text.lines().map(str::trim).filter(|line| !line.starts_with("//") && !line.starts_with("#!["));
    let opening: String = code.flat_map(str::chars).filter(|c| !c.is_whitespace()).take(OPENING).collect();
    let name = opening.strip_prefix('(').and_then(|rest| rest.split_once(':')).map_or("", |(name, _)| name);
    name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase() || c == '_')
}

/// The line of a parser's error in `text`, and what is wrong there.
pub fn fault(error: &SpannedError, text: &str) -> (usize, Problem) {
    use ron::Error;
    let at = error.span.end;
    let at_the_end = at.line >= text.lines().count() && !text.trim_end().ends_with("\n)");
    let problem = match &error.code {
        Error::Eof | Error::ExpectedStringEnd if at_the_end => Problem::Truncated,
        Error::MissingStructField { field, .. } => Problem::MissingField((*field).to_owned()),
        _ if at_the_end && text.lines().count() > 1 && !text.trim_end().ends_with(')') => Problem::Truncated,
        Error::NoSuchStructField { found, .. } => Problem::UnknownField(super::letters::excerpt(found)),
        _ => Problem::Syntax(at.col),
    };
    (at.line, problem)
}
