//! One line of Hub: a command, then `key=value` pairs and bare flags.

use std::fmt::{self, Display};
use std::io::{BufRead, Read};

/// The most bytes that are kept of a line. It is far more than the moves of the longest game take.
const LONGEST_LINE: u64 = 1 << 20;

/// A command with its arguments, in either direction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub command: String,
    pairs: Vec<(String, String)>,
}

impl Message {
    pub fn new(command: &str) -> Self {
        Self { command: command.to_owned(), pairs: Vec::new() }
    }

    /// Adds a pair, or with an empty value a flag.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.pairs.push((key.to_owned(), value.to_string()));
        self
    }

    /// Reads a line. Any text is a message, though its command may be unknown or empty.
    pub fn parse(line: &str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (command, mut rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let mut message = Self::new(command);
        loop {
            rest = rest.trim_start();
            if rest.is_empty() {
                return message;
            }
            let key_length = rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len());
            let (key, after_key) = rest.split_at(key_length);
            let (value, after_value) = split_value(after_key);
            message = message.with(key, value);
            rest = after_value;
        }
    }

    /// The value of the first pair with that key. A flag's value is empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(found, _)| found == key).map(|(_, value)| value.as_str())
    }
}

/// Splits the text after a key into the key's value, which is empty for a flag, and the rest of the line.
fn split_value(after_key: &str) -> (&str, &str) {
    let Some(text) = after_key.trim_start().strip_prefix('=') else { return ("", after_key) };
    let text = text.trim_start();
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => text.split_once(char::is_whitespace).unwrap_or((text, "")),
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        for (key, value) in &self.pairs {
            // Hub has no escapes.
            let value = value.replace('"', "'").replace(char::is_control, " ");
            match value.as_str() {
                "" => write!(f, " {key}")?,
                _ if value.contains([' ', '=']) => write!(f, " {key}=\"{value}\"")?,
                _ => write!(f, " {key}={value}")?,
            }
        }
        Ok(())
    }
}

/// The lines of a stream, whatever their encoding. An overlong one is cut, so memory stays bounded.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let bytes_read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        if bytes_read == 0 {
            return None;
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            line.extend_from_slice("…".as_bytes());
        }
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    })
}
