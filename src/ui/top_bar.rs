//! The menus, the three screens, Settings and the New game button.

use super::theme::GAP;
use super::widgets::{CONTROL_HEIGHT, button, style_as_menu, within};
use super::{View, icons, keys};
use crate::app::Command::{self, *};
use crate::app::Screen;
use crate::rules::Side;
use crate::words::say;
use eframe::egui::{self, Align, Layout, Popup, Rect, ScrollArea, Ui, vec2};

pub const HEIGHT: f32 = 48.0;
const SCREENS: [Screen; 3] = [Screen::Board, Screen::Library, Screen::Learn];
const SPACING: f32 = GAP / 2.0;

/// A menu's commands, in groups.
struct Menu {
    title: &'static str,
    groups: &'static [&'static [Command]],
}

const MENUS: [Menu; 4] = [
    Menu {
        title: "menu-game",
        groups: &[
            &[NewGame, PlayFromHere, SetUp, Scoresheet],
            &[NewTab, CloseTab],
            &[Open, Import, Save, SaveAs, SavePdn, SaveDiagram, Print],
            &[BackUp, Restore],
            &[Details, Settings, Quit],
        ],
    },
    Menu {
        title: "menu-edit",
        groups: &[
            &[Undo, Redo],
            &[CopyGame, CopyPosition, Paste],
            &[TypeMove, Hint, PlayBest],
            &[AddToRepertoire(Side::White), AddToRepertoire(Side::Black), AddToHomework],
        ],
    },
    Menu {
        title: "menu-view",
        groups: &[
            &[Flip, NextTab, NextGame, PreviousGame],
            &[Lines, Threat, Explorer, Notes],
            &[Review, Solve, FindPosition, FindFragment],
            &[Larger, Smaller],
        ],
    },
    Menu { title: "menu-help", groups: &[&[Rules, Keys, About]] },
];

pub fn show(view: &mut View, ui: &mut Ui) {
    let bar = Rect::from_center_size(ui.max_rect().center(), vec2(ui.max_rect().width(), CONTROL_HEIGHT));
    let width_of = |label: &str| button(say!(view, label)).natural_width(ui);
    let screens_width: f32 = SCREENS.iter().map(|&screen| width_of(keys::label(Show(screen))) + SPACING).sum();
    let menus_width: f32 = MENUS.iter().map(|menu| width_of(menu.title)).sum();
    // In a narrow window New game shrinks to its icon, and then the four menus become one.
    let spare = bar.width() - screens_width - menus_width - CONTROL_HEIGHT - 3.0 * GAP;
    let mut new_game = view.command_button(NewGame, "new-game", ui.ctx()).primary();
    if new_game.natural_width(ui) > spare {
        new_game = new_game.only_icon(icons::PLUS).primary();
    }
    let menus_end = within(ui, bar, "menus", |ui| {
        let row = ui.horizontal(|ui| if spare < CONTROL_HEIGHT { folded_menus(view, ui) } else { menus(view, ui) });
        row.response.rect.right()
    });
    let left = (bar.center().x - screens_width / 2.0).max(menus_end + GAP);
    within(ui, bar.with_min_x(left), "screens", |ui| ui.horizontal(|ui| screens(view, ui)));
    within(ui, bar, "new game", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = SPACING;
            if new_game.clicked(ui) {
                view.run(NewGame, ui.ctx());
            }
            if view.command_icon(Settings, icons::GEAR, ui.ctx()).clicked(ui) {
                view.run(Settings, ui.ctx());
            }
        });
    });
}

fn screens(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = SPACING;
    for screen in SCREENS {
        let tab = view.command_button(Show(screen), keys::label(Show(screen)), ui.ctx());
        if tab.quiet().selected(view.state.screen == screen).clicked(ui) {
            view.run(Show(screen), ui.ctx());
        }
    }
}

fn menus(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for menu in &MENUS {
        Popup::menu(&button(say!(view, menu.title)).quiet().show(ui)).show(|ui| items(view, ui, menu));
    }
}

fn folded_menus(view: &mut View, ui: &mut Ui) {
    Popup::menu(&button(say!(view, "menu")).quiet().show(ui)).show(|ui| {
        for menu in &MENUS {
            ui.menu_button(say!(view, menu.title), |ui| items(view, ui, menu));
        }
    });
}

fn items(view: &mut View, ui: &mut Ui, menu: &Menu) {
    style_as_menu(ui);
    ui.set_min_width(240.0);
    let room = ui.ctx().content_rect().height() - HEIGHT - 3.0 * GAP;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        for (place, group) in menu.groups.iter().enumerate() {
            if place > 0 {
                ui.separator();
            }
            for &command in *group {
                item(view, ui, command);
            }
        }
    });
}

fn item(view: &mut View, ui: &mut Ui, command: Command) {
    let label = say!(view, keys::label(command));
    let possible = command.check(view.state);
    let item = egui::Button::new(&label).shortcut_text(keys::shortcut(command, ui.ctx()).unwrap_or_default());
    let response = ui.add_enabled(possible.is_ok(), item).accessible_name(label);
    if let Err(obstacle) = possible {
        response.on_disabled_hover_text(say!(view, obstacle.message()));
    } else if response.clicked() {
        view.run(command, ui.ctx());
    }
}
