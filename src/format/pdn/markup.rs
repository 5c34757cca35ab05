//! What stands in square brackets in PDN: tags, and the commands within comments.

/// An invisible word joiner. Put before a `[` or `{`, it keeps text from being read as a command, a tag
/// or the start of another comment.
pub const GUARD: char = '\u{2060}';

/// A tag such as `[White "Petrov"]`.
#[derive(Clone)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// The line of the file that it stands on. Whoever counts the lines fills it in.
    pub line: usize,
    /// The number of bytes that it takes in the text.
    pub length: usize,
}

impl Tag<'_> {
    /// Whether it has that name, in any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

fn is_usual_tag(name: &str) -> bool {
    let usual = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "FEN", "SetUp"];
    usual.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The tag that `text` opens with. Quotes or the `]` may be missing, if the name is a usual one or it comes right
/// `after_tag`.
pub fn tag(text: &str, after_tag: bool) -> Option<Tag<'_>> {
    let inside = text[1..].trim_start_matches(is_blank);
    let name_length = inside.find(|c: char| !c.is_alphanumeric() && c != '_')?;
    let (name, rest) = inside.split_at(name_length);
    let rest = rest.trim_start_matches(is_blank);
    if !name.starts_with(char::is_alphabetic) || !(rest.starts_with('"') || after_tag || is_usual_tag(name)) {
        return None;
    }
    let Value { text: value, after } = quoted_value(rest).unwrap_or_else(|| loose_value(rest));
    Some(Tag { name, value, line: 0, length: text.len() - after.len() })
}

/// Whether `c` is white space within a line.
fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

/// A tag's value, and the text after the tag.
struct Value<'a> {
    text: String,
    after: &'a str,
}

/// Reads a value that has both its quotes and its `]`.
fn quoted_value(text: &str) -> Option<Value<'_>> {
    let mut chars = text.strip_prefix('"')?.chars();
    let mut value = String::new();
    let mut has_bracket = false;
    while let Some(c) = chars.next() {
        has_bracket |= c == ']';
        match c {
            '\n' => break,
            '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            '"' if let Some(after) = chars.as_str().trim_start_matches(is_blank).strip_prefix(']') => {
                return Some(Value { text: value.trim().to_owned(), after });
            }
            // The quote opens the next tag's value, so this tag has lost its own.
            '"' if has_bracket => break,
            _ => value.push(c),
        }
    }
    None
}

/// Reads a value up to the first `]` or the end of the line, without any quotes around it.
fn loose_value(text: &str) -> Value<'_> {
    let is_quote = |c: char| matches!(c, '"' | '“' | '”' | '«' | '»' | '\'');
    let end = text.find([']', '\n']).unwrap_or(text.len());
    let (value, after) = text.split_at(end);
    let value = value.trim();
    let value = value.strip_prefix(is_quote).unwrap_or(value);
    let value = value.strip_suffix(is_quote).unwrap_or(value);
    Value { text: value.trim().to_owned(), after: after.strip_prefix(']').unwrap_or(after) }
}

/// The length of the command, such as `[%clk 0:05:00]`, that `text` opens with.
pub fn command_length(text: &str) -> Option<usize> {
    /// Longer than a command that names every square.
    const LONGEST: usize = 4096;
    let inside = text.strip_prefix("[%")?;
    if !inside.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let end = inside.bytes().take(LONGEST).position(|byte| matches!(byte, b'[' | b']' | b'{' | b'}' | 0))?;
    let is_closed = inside.as_bytes()[end] == b']';
    is_closed.then_some("[%".len() + end + "]".len())
}
