//! What the program is, where it keeps its files, and whose work it uses.

use super::frame::{Ending, card};
use crate::rules::{Kind, Piece, Side};
use crate::ui::theme::{self, GAP};
use crate::ui::widgets::{button, caption, paragraph};
use crate::ui::{TITLE, View, board};
use crate::words::say;
use eframe::egui::{Context, RichText, Sense, Vec2};

const EMBLEM: f32 = 88.0;

pub fn show(view: &mut View, ctx: &Context) -> Ending {
    let folder = view.state.services.home.config.display().to_string();
    card("help-about", 440.0).show(view, ctx, |view, ui| {
        ui.vertical_centered(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(EMBLEM), Sense::hover());
            board::token(view, ui, rect, Piece { side: Side::White, kind: Kind::King });
            ui.label(RichText::new(TITLE).font(theme::strong(24.0)));
        });
        paragraph(ui, say!(view, "about-program", version = env!("CARGO_PKG_VERSION")), view.palette.text);
        caption(ui, say!(view, "about-credits"));
        ui.add_space(GAP / 2.0);
        paragraph(ui, say!(view, "about-files", folder = &folder), view.palette.text);
        if button(say!(view, "about-copy-folder")).small().clicked(ui) {
            ctx.copy_text(folder);
        }
    })
}
