//! What each of the user's edits does to the game.

use super::change::Editing;
use super::scoresheet::{Scoresheet, TextBox};
use super::typed::Typed;
use crate::app::action::Edit;
use crate::app::board::Preview;
use crate::game::{Mark, Shape};
use crate::rules::Move;

/// A key removes one letter, which takes at most this many bytes.
const LONGEST_LETTER: usize = 4;

/// `preview` is the line that was playing on the board, if any.
pub fn apply(sheet: &mut Scoresheet, edit: Edit, preview: Option<Preview>) {
    let at = sheet.cursor();
    match edit {
        Edit::Text(field, text) => {
            // Typing over a text must not swallow it into the same step of undo.
            if text.len() + LONGEST_LETTER < field.of(&sheet.game, at).len() {
                sheet.end_typing();
            }
            sheet.edit(Some(TextBox::Field(field)), |editing| {
                editing.set_text(field, at, text.replace(['\0', '\r'], ""))
            });
        }
        Edit::Mark(mark) => sheet.edit(None, |editing| toggle_mark(&mut editing.notes(at).marks, mark)),
        Edit::Shape(shape) => sheet.edit(None, |editing| toggle_shape(&mut editing.notes(at).shapes, shape)),
        Edit::ClearShapes => sheet.edit(None, |editing| editing.notes(at).shapes.clear()),
        Edit::Promote => change_lines(sheet, |editing| editing.promote(at)),
        Edit::Delete => change_lines(sheet, |editing| {
            editing.cursor = editing.tree().parent(at).unwrap_or(at);
            editing.remove(at);
        }),
        Edit::KeepPreview => {
            if let Some(preview) = preview {
                keep(sheet, &preview);
            }
        }
        Edit::Result(outcome) => sheet.edit(None, |editing| editing.declare(outcome)),
        Edit::Tag(name, value) => {
            let tags = &sheet.game.tags;
            let place = tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(&name)).unwrap_or(tags.len());
            let typed_in = value.is_some().then_some(TextBox::Tag(place));
            sheet.edit(typed_in, |editing| {
                editing.set_tag(&name, value.map(|text| text.replace(char::is_control, " ")))
            });
        }
        Edit::Moves(how, text) => Typed::read(sheet, how, &text).enter(sheet),
    }
}

/// Adds a move at the cursor, away from the end of the main line, and shows it.
pub fn add_variation(sheet: &mut Scoresheet, mv: Move) {
    sheet.edit(None, |editing| {
        if let [node] = editing.add_line(editing.cursor, &[mv])[..] {
            editing.cursor = node;
        }
    });
}

/// A move has one mark for itself and one for the position, and may ask for a diagram.
fn toggle_mark(marks: &mut Vec<Mark>, mark: Mark) {
    let had_it = marks.contains(&mark);
    let is_diagram = |mark: Mark| mark == Mark::DIAGRAM;
    marks.retain(|&old| old.judges_move() != mark.judges_move() || is_diagram(old) != is_diagram(mark));
    if !had_it {
        marks.push(mark);
        marks.sort_by_key(|&mark| (!mark.judges_move(), is_diagram(mark)));
    }
}

fn toggle_shape(shapes: &mut Vec<Shape>, shape: Shape) {
    let had_it = shapes.contains(&shape);
    shapes.retain(|old| old.from != shape.from || old.to != shape.to);
    if !had_it {
        shapes.push(shape);
    }
}

/// A stated result speaks of one main line, and goes when that changes.
fn change_lines(sheet: &mut Scoresheet, change: impl FnOnce(&mut Editing)) {
    sheet.edit(None, |editing| {
        let tip = editing.tree().tip();
        change(editing);
        if editing.tree().tip() != tip {
            editing.declare(None);
        }
    });
}

fn keep(sheet: &mut Scoresheet, preview: &Preview) {
    let Some(from) = sheet.fork_at(&preview.start) else { return };
    sheet.edit(None, |editing| {
        let added = editing.add_line(from, &preview.line);
        if let Some(&shown) = added.get(preview.shown.saturating_sub(1)) {
            editing.cursor = shown;
        }
    });
}
