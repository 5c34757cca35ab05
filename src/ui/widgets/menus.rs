//! Buttons that open a menu.

use super::buttons::{Button, button};
use super::frames::style_as_menu;
use super::text::shortened;
use crate::ui::icons;
use eframe::egui::{Popup, ScrollArea, Ui};

/// A longer menu scrolls.
const TALLEST: f32 = 340.0;
/// In characters. Users name things, and a menu does not wrap.
const LONGEST_ITEM: usize = 60;

pub fn menu(ui: &mut Ui, opener: Button, items: impl FnOnce(&mut Ui)) {
    Popup::menu(&opener.show(ui)).show(|ui| {
        style_as_menu(ui);
        ui.set_min_width(180.0);
        ScrollArea::vertical().max_height(TALLEST).show(ui, items);
    });
}

/// Returns whether it was clicked.
pub fn menu_item(ui: &mut Ui, label: &str) -> bool {
    ui.button(shortened(label, LONGEST_ITEM)).clicked()
}

/// A button that shows which of many options is chosen, and lists them all.
pub fn drop_down<T: PartialEq>(ui: &mut Ui, value: &mut T, options: Vec<(T, String)>) {
    let chosen = options.iter().find(|(option, _)| option == value).map_or("", |(_, label)| label);
    menu(ui, button(shortened(chosen, LONGEST_ITEM)).icon(icons::DOWN), |ui| {
        for (option, label) in options {
            if ui.selectable_label(option == *value, shortened(&label, LONGEST_ITEM)).clicked() {
                *value = option;
            }
        }
    });
}
