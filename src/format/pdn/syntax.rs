//! Where PDN's tags, comments and commands end, in files that may have lost a quote or a brace.

use super::comment::GUARD;
use super::former::find_moves;

pub struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// Of the file. Whoever counts the lines fills it in.
    pub line: usize,
    /// In bytes.
    pub length: usize,
}

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

fn is_usual_tag(name: &str) -> bool {
    let usual = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "FEN", "SetUp"];
    usual.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The tag that `text` opens with. Quotes or the `]` may be missing.
pub fn tag(text: &str, after_tag: bool) -> Option<Tag<'_>> {
    let blank = |c: char| c != '\n' && c.is_whitespace();
    let inside = text[1..].trim_start_matches(blank);
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let rest = rest.trim_start_matches(blank);
    let is_quote = |c: char| matches!(c, '"' | '“' | '”' | '«' | '»' | '\'');
    if !name.starts_with(char::is_alphabetic) || !(rest.starts_with('"') || after_tag || is_usual_tag(name)) {
        return None;
    }
    if let Some(quoted) = rest.strip_prefix('"') {
        let (mut value, mut chars, mut bracketed) = (String::new(), quoted.chars(), false);
        while let Some(c) = chars.next().filter(|&c| c != '\n') {
            bracketed |= c == ']';
            match c {
                '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
                '"' if let Some(after) = chars.as_str().trim_start_matches(blank).strip_prefix(']') => {
                    return Some(Tag {
                        name,
                        value: value.trim().to_owned(),
                        line: 0,
                        length: text.len() - after.len(),
                    });
                }
                '"' if bracketed => break,
                _ => value.push(c),
            }
        }
    }
    let end = rest.find([']', '\n']).unwrap_or(rest.len());
    let value = rest[..end].trim();
    let value = value.strip_prefix(is_quote).unwrap_or(value);
    let value = value.strip_suffix(is_quote).unwrap_or(value);
    let length = text.len() - rest.len() + end + usize::from(rest[end..].starts_with(']'));
    Some(Tag { name, value: value.trim().to_owned(), line: 0, length })
}

/// Finds the ends of the comments of one text.
#[derive(Clone, Default)]
pub struct Braces {
    /// The lengths of the text from where a `}` was last looked for, and from the one that was found.
    searched: Option<(usize, usize)>,
}

impl Braces {
    /// The length of the comment that `text` opens with; or, if it has no end, of all that it may have meant.
    pub fn comment(&mut self, text: &str) -> Result<usize, usize> {
        let from_brace = match self.searched {
            Some((from, found)) if (found..=from).contains(&text.len()) => found,
            _ => text.find('}').map_or(0, |at| text.len() - at),
        };
        self.searched = Some((text.len(), from_brace));
        let body = &text[1..text.len() - from_brace];
        // A comment that runs through a game's tags and into another comment has lost its end.
        let next_game = body.match_indices("\n[").map(|(at, _)| at).find(|&at| tag(&body[at + 1..], false).is_some());
        // So has one that runs through moves and into another.
        let inner = || body.match_indices('{').map(|(at, _)| at).find(|&at| !body[..at].ends_with(GUARD));
        let runs_on = |at: usize| next_game.is_some_and(|game| game < at) || find_moves(&body[..at], false).is_some();
        if from_brace > 0 && !inner().is_some_and(runs_on) {
            Ok(body.len() + 2)
        } else {
            Err(1 + next_game.unwrap_or(body.len()))
        }
    }
}

/// The length of the command, such as `[%clk 0:05:00]`, that `text` opens with.
pub fn command_length(text: &str) -> Option<usize> {
    /// Longer than a command that names every square.
    const LONGEST: usize = 4096;
    let inside = text.strip_prefix("[%").filter(|inside| inside.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let end = inside.bytes().take(LONGEST).position(|byte| matches!(byte, b'[' | b']' | b'{' | b'}' | 0))?;
    (inside.as_bytes()[end] == b']').then_some(end + 3)
}
