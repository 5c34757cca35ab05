//! What every dialog has: a title, a body, and perhaps a main button.

use crate::ui::theme::{self, GAP};
use crate::ui::widgets::{Button, icon_button};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{
    Align, Align2, Color32, Context, Frame, Id, Key, Label, Layout, Margin, Modal, RichText, ScrollArea, Ui, vec2,
};

/// The title, the margins, and the gaps above and below the dialog.
const AROUND_BODY: f32 = 100.0;
const MAIN_BUTTON_ROOM: f32 = 50.0;
const TALLEST_BODY: f32 = 720.0;

/// How a dialog was left, this frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Open,
    Accepted,
    Closed,
}

/// A dialog that has not been shown yet.
#[must_use]
pub struct Card {
    title: &'static str,
    width: f32,
    main: Option<Button>,
}

/// `title` is the id of a message.
pub fn card(title: &'static str, width: f32) -> Card {
    Card { title, width, main: None }
}

impl Card {
    /// Enter presses it too.
    pub fn with_main(self, button: Button) -> Self {
        Self { main: Some(button), ..self }
    }

    /// It hangs from a fixed top, so that nothing moves under the pointer when the body grows. A long body scrolls.
    pub fn show(self, view: &mut View, ctx: &Context, body: impl FnOnce(&mut View, &mut Ui)) -> Ending {
        let screen = ctx.content_rect().size();
        let around = AROUND_BODY + if self.main.is_some() { MAIN_BUTTON_ROOM } else { 0.0 };
        let room = (screen.y - around).clamp(60.0, TALLEST_BODY);
        let top = ((screen.y - around - room) / 2.0).max(0.0).round() + 1.5 * GAP;
        let id = Id::unique(self.title);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, top]))
            .frame(Frame::window(&ctx.global_style()).inner_margin(Margin::symmetric(24, 16)))
            .backdrop_color(Color32::from_black_alpha(120));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(self.width.min(screen.x - 8.0 * GAP));
            let is_closed = heading(view, ui, self.title);
            ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| body(view, ui));
            if self.main.is_some_and(|main| is_pressed(ui, main)) {
                return Ending::Accepted;
            }
            if is_closed { Ending::Closed } else { Ending::Open }
        });
        if shown.inner == Ending::Open && shown.should_close() { Ending::Closed } else { shown.inner }
    }
}

/// Returns whether its button to close the dialog was clicked.
fn heading(view: &View, ui: &mut Ui, title: &str) -> bool {
    let row =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 32.0), Layout::right_to_left(Align::Center), |ui| {
            let is_clicked = icon_button(icons::CLOSE, say!(view, "close")).clicked(ui);
            let heading = Label::new(RichText::new(say!(view, title)).font(theme::strong(19.0))).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(heading));
            is_clicked
        });
    row.inner
}

/// Whether Enter was pressed, and no control has taken it.
pub fn is_entered(ctx: &Context) -> bool {
    ctx.input(|input| input.key_pressed(Key::Enter)) && ctx.memory(|memory| memory.focused().is_none())
}

fn is_pressed(ui: &mut Ui, main: Button) -> bool {
    ui.add_space(GAP / 2.0);
    let is_entered = is_entered(ui.ctx());
    main.primary().width(ui.available_width()).clicked(ui) || is_entered
}

/// The name of the controls below it.
pub fn section(view: &View, ui: &mut Ui, id: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(say!(view, id)).font(theme::strong(theme::SMALL)).color(view.palette.faint));
    ui.add_space(-4.0);
}
