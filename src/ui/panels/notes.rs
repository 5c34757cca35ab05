//! The tool for annotating the move on show.

use crate::app::{Edit, Field};
use crate::coach::review::CommentParts;
use crate::game::{Mark, Tree};
use crate::ui::widgets::{button, button_row, caption, icon_button, text_box};
use crate::ui::{View, icons, long_text};
use crate::words::say;
use eframe::egui::{TextEdit, Ui};

const MARKS: [Mark; 6] = [Mark::BRILLIANT, Mark::GOOD, Mark::INTERESTING, Mark::DUBIOUS, Mark::MISTAKE, Mark::BLUNDER];

pub fn show(view: &mut View, ui: &mut Ui) {
    let sheet = view.sheet();
    ui.spacing_mut().item_spacing.y = 6.0;
    edits(view, ui);
    position_marks(view, ui);
    if !sheet.tree().notes(sheet.cursor()).intro.is_empty() {
        text(view, ui, Field::Intro, "notes-intro");
    }
    text(view, ui, Field::Comment, if sheet.cursor() == Tree::ROOT { "notes-comment-start" } else { "notes-comment" });
    caption(ui, say!(view, "notes-shapes"));
}

fn edits(view: &mut View, ui: &mut Ui) {
    let tree = view.sheet().tree();
    let cursor = view.sheet().cursor();
    let notes = tree.notes(cursor);
    let is_move = cursor != Tree::ROOT;
    let mut choices = Vec::new();
    for mark in MARKS {
        let toggle = button(mark.to_string()).small().selected(notes.marks.contains(&mark)).enabled(is_move);
        choices.push(toggle.tip(say!(view, &format!("mark-{}", mark.0))).means(Edit::Mark(mark)));
    }
    let small = |icon, label| icon_button(icon, say!(view, label)).small();
    choices.push(small(icons::UP, "promote-line").enabled(!tree.is_main(cursor)).means(Edit::Promote));
    choices.push(small(icons::ERASER, "clear-shapes").enabled(!notes.shapes.is_empty()).means(Edit::ClearShapes));
    choices.push(small(icons::TRASH, "delete-from-here").enabled(is_move).means(Edit::Delete));
    if let Some(edit) = button_row(ui, choices, 2.0) {
        view.act(edit);
    }
}

/// Who stands better, and whether the position is to be printed.
fn position_marks(view: &mut View, ui: &mut Ui) {
    let cursor = view.sheet().cursor();
    let marks = &view.sheet().tree().notes(cursor).marks;
    let mut choices = Vec::new();
    for mark in Mark::ASSESSMENTS.into_iter().chain([Mark::DIAGRAM]) {
        let about = say!(view, &format!("mark-{}", mark.0));
        let toggle = if mark == Mark::DIAGRAM { icon_button(icons::PRINT, &about) } else { button(mark.sign()) };
        choices
            .push(toggle.small().selected(marks.contains(&mark)).enabled(cursor != Tree::ROOT).tip(about).means(mark));
    }
    if let Some(mark) = button_row(ui, choices, 2.0) {
        view.act(Edit::Mark(mark));
    }
}

fn text(view: &mut View, ui: &mut Ui, field: Field, label: &str) {
    if long_text::stand_in(view, ui, field) {
        return;
    }
    let parts = CommentParts::of(field.of(&view.sheet().game, view.sheet().cursor()));
    let mut text = parts.own.to_owned();
    let label = say!(view, label);
    // A box keeps its own undo by its id, and that must not bring back the text of another move.
    let owner = (&label, view.document().key, view.sheet().cursor());
    let edit = TextEdit::multiline(&mut text).id_salt(owner).desired_rows(2).hint_text(&label);
    let response = text_box(ui, edit, &label);
    if field == Field::Comment && std::mem::take(&mut view.local.tools.focuses_comment) {
        response.request_focus();
    }
    if response.changed() {
        view.act(Edit::Text(field, parts.with_own(&text)));
    }
}
