//! What stands between `{` and `}`: people's text, and commands for arrows, circles, clocks and scores.

use super::markup::{GUARD, command_length};
use crate::game::{Notes, Shape, Tree};
use crate::rules::Rules;

/// Opens every command.
const COMMAND: &str = "[%";
/// Opens text that only looks like a command.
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
        let is_misleading_bracket =
            c == '[' && (text[..at].ends_with([GUARD, '\n']) || text[at..].starts_with(COMMAND));
        if c == '{' || is_misleading_bracket {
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

/// The commands that draw `shapes`: one for each run of arrows or of circles, so that their order is kept.
pub fn commands(shapes: &[Shape], rules: Rules) -> String {
    let mut commands = String::new();
    for run in shapes.chunk_by(|a, b| a.is_circle() == b.is_circle()) {
        let opening = if run[0].is_circle() { CIRCLES } else { ARROWS };
        let texts: Vec<_> = run.iter().map(|shape| shape.written(rules)).collect();
        commands += &format!("{opening}{}]", texts.join(","));
    }
    commands
}

/// Reads a comment's text and its shapes. Any other commands stay in the text until [`take_commands`].
pub fn read(mut body: &str, rules: Rules) -> Notes {
    let mut notes = Notes::default();
    while let Some(at) = body.find(['[', '{']) {
        let (before, from) = body.split_at(at);
        let command = if before.ends_with(GUARD) { None } else { split_shapes(from, rules) };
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

/// The shapes of the command that `text` opens with, and the text after that command.
fn split_shapes(text: &str, rules: Rules) -> Option<(Vec<Shape>, &str)> {
    if !text.starts_with(ARROWS) && !text.starts_with(CIRCLES) {
        return None;
    }
    let (command, rest) = text.split_at(command_length(text)?);
    // In a game with names, numbers are left for `take_commands`, because a text's id depends on what is read here.
    let read =
        |text: &str| if rules.notation().is_numeric() { Shape::read(text, rules) } else { Shape::from_text(text) };
    Some((shapes(command, read)?, rest))
}

/// The shapes of one whole command, if it is for arrows or circles and `read` knows each of them.
fn shapes(command: &str, read: impl Fn(&str) -> Option<Shape>) -> Option<Vec<Shape>> {
    let inside = command.strip_suffix(']')?;
    let list = inside.strip_prefix(ARROWS).or_else(|| inside.strip_prefix(CIRCLES))?;
    list.split(',').map(|text| read(text.trim())).collect()
}

/// Text that [`take_commands`] leaves as it is.
pub fn as_text(text: &str) -> String {
    text.replace(COMMAND, GUARDED_COMMAND)
}

/// Whether `text` holds something that [`as_text`] or [`guarded`] has kept from being a command.
pub fn has_guarded_command(text: &str) -> bool {
    text.contains(GUARDED_COMMAND)
}

/// Applies `change` to the notes of every node that has a command in its text.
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
        let intro = std::mem::take(&mut notes.intro);
        let comment = std::mem::take(&mut notes.comment);
        notes.intro = without_commands(&intro, notes, rules);
        notes.comment = without_commands(&comment, notes, rules);
    });
}

/// Moves the commands of `body` into `notes`, and returns the text that is left.
fn without_commands(mut body: &str, notes: &mut Notes, rules: Rules) -> String {
    let mut text = String::new();
    while let Some(at) = body.find(COMMAND) {
        let (before, from) = body.split_at(at);
        text.push_str(before.strip_suffix(GUARD).unwrap_or(before));
        let is_text = before.ends_with(GUARD) || from.starts_with(INTRO);
        let length = if is_text { None } else { command_length(from) };
        let Some(length) = length else {
            text.push_str(COMMAND);
            body = &from[COMMAND.len()..];
            continue;
        };
        let (command, rest) = from.split_at(length);
        match shapes(command, |text| Shape::read(text, rules)) {
            Some(shapes) => notes.shapes.extend(shapes),
            None => notes.commands.push_str(&command.replace('\n', " ")),
        }
        body = if text.ends_with(' ') { rest.trim_start_matches(' ') } else { rest };
    }
    (text + body).trim().to_owned()
}

/// Whether `text` is commands and nothing else.
pub fn are_commands(mut text: &str) -> bool {
    while let Some(length) = command_length(text) {
        text = &text[length..];
    }
    text.is_empty()
}
