//! What a web page or a forum leaves in a text. Each function gives the length of the one with which a text begins.

use super::signs::near;

/// The names that pages and forums both use.
const COMMON: [&str; 18] = [
    "b", "i", "u", "p", "br", "td", "tr", "em", "div", "span", "strong", "code", "quote", "nbsp", "img", "font",
    "center", "table",
];
const OF_PAGES: [&str; 16] =
    ["a", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "li", "ol", "ul", "th", "pre", "tbody", "thead", "blockquote"];
const OF_FORUMS: [&str; 4] = ["url", "color", "size", "spoiler"];
/// In bytes, with all its attributes.
const LONGEST_TAG: usize = 300;

/// `<br>`, `<p class="game">`, `&nbsp;`, `[/b]`, `[color=red]`, or a footnote's `[1]`.
pub fn tag(text: &str) -> Option<usize> {
    let inside = near(&text[1..], LONGEST_TAG);
    let from_name = inside.trim_start_matches(['/', ' ']);
    let rest = from_name.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let name = &from_name[..from_name.len() - rest.len()];
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let is_footnote = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
    let (is_known, closing) = match text.as_bytes()[0] {
        b'<' => (is_among(&COMMON) || is_among(&OF_PAGES), '>'),
        b'[' => (is_among(&COMMON) || is_among(&OF_FORUMS) || is_footnote, ']'),
        _ => (is_among(&COMMON), ';'),
    };
    if !is_known {
        return None;
    }
    let (attributes, after) = rest.split_once(closing)?;
    let is_bare = attributes.trim_matches(['/', ' ']).is_empty();
    let has_attributes = match closing {
        '>' => attributes.starts_with(' ') && attributes.contains('=') && !attributes.contains('<'),
        ']' => attributes.starts_with('=') && !is_footnote,
        _ => false,
    };
    (is_bare || has_attributes).then_some(1 + inside.len() - after.len())
}

/// An address, in which nothing is a move. It stops short of a FEN, which is then read.
pub fn link(text: &str) -> Option<usize> {
    if !["http://", "https://", "www."].iter().any(|scheme| text.starts_with(scheme)) {
        return None;
    }
    let is_end = |&(at, c): &(usize, char)| {
        c.is_whitespace() || "<[](){}\"".contains(c) || text[at..].starts_with("W:W") || text[at..].starts_with("B:W")
    };
    let end = text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at);
    Some(text[..end].trim_end_matches(['.', ',', ';']).len())
}
