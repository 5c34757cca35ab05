//! Text and icons. Laying text out takes hundreds of bytes a letter, so all of it is cut to a limit here.

use super::speech::announce;
use crate::ui::direction::in_drawing_order;
use crate::ui::icons;
use crate::ui::theme::{self, ICON, Palette, SMALL, TITLE};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, FontId, Galley, Label, Pos2, Rect, Response, RichText, Sense, Ui, Vec2, pos2};
use std::sync::Arc;

/// In characters. It is more than any window is wide.
pub const LONGEST_LINE: usize = 500;
pub const LONGEST_PARAGRAPH: usize = 10_000;

/// At most that many characters, and then an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn title(ui: &mut Ui, text: impl AsRef<str>, colour: Color32) -> Response {
    let text = RichText::new(shortened(text.as_ref(), LONGEST_LINE));
    ui.add(Label::new(text.font(theme::strong(TITLE)).color(colour)).wrap())
}

pub fn paragraph(ui: &mut Ui, text: impl AsRef<str>, colour: Color32) -> Response {
    let text = RichText::new(shortened(text.as_ref(), LONGEST_PARAGRAPH));
    ui.add(Label::new(text.color(colour)).wrap())
}

/// A paragraph in small, faint letters.
pub fn caption(ui: &mut Ui, text: impl AsRef<str>) -> Response {
    let text = RichText::new(shortened(text.as_ref(), LONGEST_PARAGRAPH));
    ui.add(Label::new(text.size(SMALL).color(Palette::of(ui).faint)).wrap())
}

/// An icon that is only painted, so that a screen reader does not try to speak it.
pub fn icon_at(ui: &Ui, centre: Pos2, icon: &str, size: f32, colour: Color32) {
    ui.painter().text(centre, Align2::CENTER_CENTER, icon, theme::icon(size), colour);
}

/// An icon that takes a place in the layout.
pub fn symbol(ui: &mut Ui, icon: &str, size: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    icon_at(ui, rect.center(), icon, size, colour);
}

/// A sentence after an icon, so that its colour never carries the meaning alone.
pub fn flagged(ui: &mut Ui, icon: &str, text: &str, colour: Color32) {
    ui.horizontal_top(|ui| {
        symbol(ui, icon, ICON, colour);
        announce(&paragraph(ui, text, colour));
    });
}

/// A headline after a trophy.
pub fn cheer(ui: &mut Ui, text: &str) {
    const SIZE: f32 = 21.0;
    let palette = Palette::of(ui);
    ui.horizontal_top(|ui| {
        symbol(ui, icons::TROPHY, SIZE + 5.0, palette.warning);
        let text = RichText::new(shortened(text, LONGEST_LINE)).font(theme::strong(SIZE)).color(palette.accent);
        announce(&ui.add(Label::new(text).wrap()));
    });
}

/// Ends in an ellipsis if it is wider than `width`.
fn one_line(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let text = in_drawing_order(&shortened(text, LONGEST_LINE));
    let mut job = LayoutJob::simple_singleline(text, font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    ui.painter().layout_job(job)
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    one_line(ui, text, font, f32::INFINITY).size().x
}

/// One line, at the left of `rect` and halfway down it.
pub fn text_at(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let galley = one_line(ui, text, font, rect.width());
    ui.painter().galley(pos2(rect.left(), rect.center().y - galley.size().y / 2.0), galley, colour);
}
