//! The card for annotating the move on show.

use crate::app::{Edit, Field};
use crate::game::{Mark, Tree};
use crate::ui::widgets::{button, button_row, caption, card, icon_button, text_box};
use crate::ui::{View, icons, long_text};
use crate::words::say;
use eframe::egui::{TextEdit, Ui};

const MARKS: [Mark; 6] = [Mark::BRILLIANT, Mark::GOOD, Mark::INTERESTING, Mark::DUBIOUS, Mark::MISTAKE, Mark::BLUNDER];

pub fn show(view: &mut View, ui: &mut Ui) {
    if !view.local.shows_notes {
        return;
    }
    let (session, tree) = (&view.state.session, view.state.session.tree());
    let (notes, is_move) = (tree.notes(session.cursor), session.cursor != Tree::ROOT);
    card(ui, |ui| {
        let mark = |mark: Mark| {
            let tip = say!(view, &format!("mark-{}", mark.0));
            button(mark.to_string()).small().selected(notes.marks.contains(&mark)).enabled(is_move).tip(tip)
        };
        let edits = [
            (Edit::Promote, icons::UP, "promote-line", !tree.is_main(session.cursor)),
            (Edit::ClearShapes, icons::ERASER, "clear-shapes", !notes.shapes.is_empty()),
            (Edit::Delete, icons::TRASH, "delete-from-here", is_move),
        ];
        let others = edits
            .iter()
            .map(|(_, icon, label, enabled)| icon_button(icon, say!(view, label)).small().enabled(*enabled));
        let buttons = MARKS.map(mark).into_iter().chain(others).collect();
        if let Some(index) = button_row(ui, buttons, 2.0) {
            view.act(MARKS.get(index).map_or_else(|| edits[index - MARKS.len()].0.clone(), |&mark| Edit::Mark(mark)));
        }
        let fields = [
            (Field::Intro, "notes-intro"),
            (Field::Comment, if is_move { "notes-comment" } else { "notes-comment-start" }),
        ];
        for (field, label) in
            fields.into_iter().filter(|(field, _)| *field == Field::Comment || !notes.intro.is_empty())
        {
            if long_text::stand_in(view, ui, field) {
                continue;
            }
            let (mut text, label) = (field.of(&session.game, session.cursor).to_owned(), say!(view, label));
            let response =
                text_box(ui, TextEdit::multiline(&mut text).id_salt(&label).desired_rows(2).hint_text(&label), &label);
            if field == Field::Comment && std::mem::take(&mut view.local.focuses_comment) {
                response.request_focus();
            }
            if response.changed() {
                view.act(Edit::Text(field, text));
            }
        }
        caption(ui, say!(view, "notes-shapes"));
    });
}
