//! A text box that offers to finish what is typed.

use super::buttons::SMALL_CONTROL;
use super::controls::text_box;
use super::text::text_at;
use crate::ui::theme::{self, BODY, GAP, Palette};
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Area, EventFilter, Frame, Id, Key, Modifiers, Order, Response, Role, Sense, TextEdit, Ui, WidgetInfo, vec2,
};

/// A click takes an offer, and the down arrow or Enter takes the first. `label` is its name for screen readers.
pub fn completing_box(
    ui: &mut Ui,
    id: Id,
    text: &mut String,
    label: &str,
    offers_for: impl FnOnce(&str) -> Vec<&'static str>,
) -> Response {
    let mut response = text_box(ui, TextEdit::singleline(text).id(id), label);
    // The offers come only once something is typed, so that they do not cover the boxes that Tab goes through.
    let has_typed = response.changed() || ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_active = has_typed && (response.has_focus() || response.lost_focus());
    let offers = if is_active && !text.trim().is_empty() { offers_for(text) } else { Vec::new() };
    let mut taken = None;
    if !offers.is_empty() {
        let keeps_arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, keeps_arrows));
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let by_key = (is_entered || ui.input(|input| input.key_pressed(Key::ArrowDown))).then_some(offers[0]);
        taken = list(ui, &response, &offers).or(by_key);
    }
    ui.data_mut(|data| data.insert_temp(id, is_active && taken.is_none()));
    if let Some(offer) = taken {
        offer.clone_into(text);
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), id);
        response.request_focus();
        response.mark_changed();
    }
    response
}

/// Returns the offer that was clicked.
fn list(ui: &Ui, text_box: &Response, offers: &[&'static str]) -> Option<&'static str> {
    let mut taken = None;
    let area = Area::new(text_box.id.with("offers")).order(Order::Tooltip).fixed_pos(text_box.rect.left_bottom());
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &offer in offers {
                // It takes no focus, so that Tab goes on to the next box.
                let (_, row) =
                    ui.allocate_exact_size(vec2(text_box.rect.width() - 2.0 * GAP, SMALL_CONTROL), Sense::CLICK);
                row.widget_info(|| WidgetInfo::labeled(Role::Button, true, offer));
                if row.hovered() || offer == offers[0] {
                    ui.painter().rect_filled(row.rect, 6, Palette::of(ui).control);
                }
                text_at(ui, row.rect.shrink2(vec2(GAP / 2.0, 0.0)), offer, theme::regular(BODY), Palette::of(ui).text);
                if row.clicked() {
                    taken = Some(offer);
                }
            }
        });
    });
    taken
}
