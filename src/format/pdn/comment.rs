//! What stands between `{` and `}`: people's text, and commands for arrows, circles, clocks and scores.

use super::syntax::command_length;
use crate::game::{Notes, Shape, Tree};
use crate::rules::Rules;

/// An invisible word joiner. Put before a `[` or `{`, it keeps text from being read as a command, a tag
/// or the start of another comment.
pub const GUARD: char = '\u{2060}';
const COMMAND: &str = "[%";
const GUARDED_COMMAND: &str = "\u{2060}[%";
const ARROWS: &str = "[%cal ";
const CIRCLES: &str = "[%csl ";
/// Opens a comment that belongs to the move after it, where its place would not show that.
pub const INTRO: &str = "[%intro]";

/// Text that reads back as itself, but for what PDN can't hold: `}` becomes `)`, and NUL a space.
pub fn guarded(text: &str) -> String {
    let text = text.trim().replace('}', ")").replace('\0', " ");
    let mut written = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if c == '{' || (c == '[' && (text[..at].ends_with([GUARD, '\n']) || text[at..].starts_with(COMMAND))) {
            written.push(GUARD);
        }
        written.push(c);
    }
    written
}

/// Whether a comment can hold all of `text`.
pub fn is_held(text: &str) -> bool {
    !text.contains(['}', '\0'])
}

pub fn commands(shapes: &[Shape]) -> String {
    let command = |run: &[Shape]| {
        let texts: Vec<_> = run.iter().map(Shape::to_string).collect();
        format!("{}{}]", if run[0].is_circle() { CIRCLES } else { ARROWS }, texts.join(","))
    };
    shapes.chunk_by(|a, b| a.is_circle() == b.is_circle()).map(command).collect()
}

/// The shapes, and as `comment` the text with any other commands, which wait for [`take_commands`].
pub fn read(mut body: &str) -> Notes {
    let mut notes = Notes::default();
    while let Some(at) = body.find(['[', '{']) {
        let (before, from) = body.split_at(at);
        let list = [ARROWS, CIRCLES].iter().find_map(|command| from.strip_prefix(command));
        let command = list.filter(|_| !before.ends_with(GUARD)).and_then(|list| {
            let rest = &from[command_length(from)?..];
            Some((shapes(&list[..list.len() - rest.len() - 1], Shape::from_text)?, rest))
        });
        let unguarded = before.strip_suffix(GUARD).unwrap_or(before);
        notes.comment.push_str(if from.starts_with(COMMAND) { before } else { unguarded });
        if let Some((shapes, rest)) = command {
            notes.shapes.extend(shapes);
            body = rest;
        } else {
            notes.comment.push_str(&from[..1]);
            body = &from[1..];
        }
    }
    notes.comment = (notes.comment + body).trim().to_owned();
    notes
}

fn shapes(list: &str, read: impl Fn(&str) -> Option<Shape>) -> Option<Vec<Shape>> {
    list.split(',').map(|text| read(text.trim())).collect()
}

/// Text that [`take_commands`] leaves as it is.
pub fn as_text(text: &str) -> String {
    text.replace(COMMAND, GUARDED_COMMAND)
}

pub fn has_guarded_command(text: &str) -> bool {
    text.contains(GUARDED_COMMAND)
}

fn each_noted(tree: &mut Tree, change: impl Fn(&mut Notes)) {
    let has_command = |notes: &Notes| notes.intro.contains(COMMAND) || notes.comment.contains(COMMAND);
    let nodes: Vec<_> = tree.walk().filter(|&node| has_command(tree.notes(node))).collect();
    for node in nodes {
        change(tree.notes_mut(node));
    }
}

/// Leaves every command in its comment, as text.
pub fn drop_guards(tree: &mut Tree) {
    each_noted(tree, |notes| {
        for text in [&mut notes.intro, &mut notes.comment] {
            *text = text.replace(GUARDED_COMMAND, COMMAND);
        }
    });
}

/// Takes the commands out of the comments that [`read`] gave.
pub fn take_commands(tree: &mut Tree) {
    let rules = tree.start().rules();
    each_noted(tree, |notes| {
        let [intro, comment] = [&mut notes.intro, &mut notes.comment].map(std::mem::take);
        notes.intro = without_commands(&intro, notes, rules);
        notes.comment = without_commands(&comment, notes, rules);
    });
}

fn without_commands(mut body: &str, notes: &mut Notes, rules: Rules) -> String {
    let mut text = String::new();
    while let Some(at) = body.find(COMMAND) {
        let (before, from) = body.split_at(at);
        text.push_str(before.strip_suffix(GUARD).unwrap_or(before));
        let is_text = before.ends_with(GUARD) || from.starts_with(INTRO);
        let Some(length) = command_length(from).filter(|_| !is_text) else {
            text.push_str(COMMAND);
            body = &from[COMMAND.len()..];
            continue;
        };
        let (command, rest) = from.split_at(length);
        let list = [ARROWS, CIRCLES].iter().find_map(|name| command[..length - 1].strip_prefix(name));
        match list.and_then(|list| shapes(list, |text| Shape::from_text(text).or_else(|| numbered_shape(text, rules))))
        {
            Some(shapes) => notes.shapes.extend(shapes),
            None => notes.commands.push_str(&command.replace('\n', " ")),
        }
        body = if text.ends_with(' ') { rest.trim_start_matches(' ') } else { rest };
    }
    (text + body).trim().to_owned()
}

/// `G2218` or `R05`: a colour, and two digits for each square.
fn numbered_shape(text: &str, rules: Rules) -> Option<Shape> {
    let (colour, numbers) = text.split_at_checked(1)?;
    let (from, to) = numbers.split_at_checked(numbers.len().min(2))?;
    let square = |number: &str| rules.numbered_square(number.parse().ok()?);
    Shape::from_text(&format!("{colour}{}{}", square(from)?, square(if to.is_empty() { from } else { to })?))
}

/// Whether `text` is commands and nothing else.
pub fn are_commands(mut text: &str) -> bool {
    while let Some(length) = command_length(text) {
        text = &text[length..];
    }
    text.is_empty()
}
