//! The players, event, date and result of the open game.

use super::frame::{Ending, card, section};
use crate::app::{Edit, Field};
use crate::game::Outcome;
use crate::rules::Side;
use crate::ui::View;
use crate::ui::long_text;
use crate::ui::widgets::{LONGEST_LINE, button, caption, choice, shortened, text_box};
use crate::words::say;
use eframe::egui::{Context, TextEdit};

const FIELDS: [(Field, &str); 4] = [
    (Field::Name(Side::White), "column-white"),
    (Field::Name(Side::Black), "column-black"),
    (Field::Event, "column-event"),
    (Field::Date, "column-date"),
];

pub fn show(view: &mut View, ctx: &Context) -> Ending {
    let sheet = view.sheet();
    card("details", 440.0).with_main(button(say!(view, "done"))).show(view, ctx, |view, ui| {
        for (field, label) in FIELDS {
            section(view, ui, label);
            if long_text::stand_in(view, ui, field) {
                continue;
            }
            let mut text = field.of(&sheet.game, sheet.cursor()).to_owned();
            // A box keeps its own undo by its id, and that must not bring back the text of another game.
            let edit = TextEdit::singleline(&mut text).id_salt((label, view.document().key));
            if text_box(ui, edit, &say!(view, label)).changed() {
                view.act(Edit::Text(field, text));
            }
        }
        section(view, ui, "column-result");
        let before = sheet.outcome().map(|outcome| outcome.winner);
        let results = [
            (Some(Some(Side::White)), "1–0".to_owned()),
            (Some(None), "½–½".to_owned()),
            (Some(Some(Side::Black)), "0–1".to_owned()),
        ];
        let mut result = before;
        choice(ui, &mut result, results.into_iter().chain([(None, say!(view, "filter-unfinished"))]));
        if result != before {
            view.act(Edit::Result(result.map(|winner| Outcome::new(winner, None))));
        }
        for (name, value) in sheet.game.tags.iter().filter(|(_, value)| !value.is_empty()) {
            caption(ui, format!("{name}: {}", shortened(value, LONGEST_LINE)));
        }
    })
}
