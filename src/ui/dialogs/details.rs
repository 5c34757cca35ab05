//! The players, event, date and result of the open game.

use super::{Ending, frame, section};
use crate::app::{Edit, Field};
use crate::game::Outcome;
use crate::rules::Side;
use crate::ui::View;
use crate::ui::long_text::{self, LONGEST_LINE, shortened};
use crate::ui::widgets::{button, caption, choice, text_box};
use crate::words::say;
use eframe::egui::{Context, TextEdit};

const FIELDS: [(Field, &str); 4] = [
    (Field::Name(Side::White), "column-white"),
    (Field::Name(Side::Black), "column-black"),
    (Field::Event, "column-event"),
    (Field::Date, "column-date"),
];

/// Returns whether it closed.
pub fn show(view: &mut View, ctx: &Context) -> bool {
    let session = &view.state.session;
    let ending = frame(view, ctx, ("details", 440.0), Some(button(say!(view, "done"))), |view, ui| {
        for (field, label) in FIELDS {
            section(view, ui, label);
            if long_text::stand_in(view, ui, field) {
                continue;
            }
            let mut text = field.of(&session.game, session.cursor).to_owned();
            if text_box(ui, TextEdit::singleline(&mut text), &say!(view, label)).changed() {
                view.act(Edit::Text(field, text));
            }
        }
        section(view, ui, "column-result");
        let before = session.game.outcome().map(|outcome| outcome.winner);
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
        for (name, value) in session.game.tags.iter().filter(|(_, value)| !value.is_empty()) {
            caption(ui, format!("{name}: {}", shortened(value, LONGEST_LINE)));
        }
    });
    ending != Ending::Open
}
