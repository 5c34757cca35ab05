//! Cards that stand over the window until they are closed.

mod details;
mod help;
mod new_game;
mod prompts;
mod questions;
mod report;
mod settings;
pub mod unsaved;

pub use help::Topic;
pub use new_game::choose_rules;

use super::picker::Purpose;
use super::theme::{self, GAP};
use super::widgets::{Button, icon_button};
use super::{View, icons};
use crate::app::{Action, LibraryAction, Start, State};
use crate::store::settings::{Opponents, Settings, SideChoice};
use crate::words::say;
use eframe::egui::{Align, Color32, Context, Frame, Id, Label, Layout, Margin, Modal, RichText, ScrollArea, Ui, vec2};

pub enum Dialog {
    /// With the settings as the card has them so far.
    NewGame(Start, Box<Settings>),
    Settings,
    Details,
    Help(Topic),
    Path(Purpose, String),
    NewPlayer(String),
}

impl Dialog {
    pub fn new_game(state: &State, start: Start) -> Self {
        let mut settings = state.settings.clone();
        let position = match start {
            Start::Usual => return Self::NewGame(start, Box::new(settings)),
            Start::Here => *state.session.position(),
            Start::From(position) => position,
        };
        settings.new_opponents = Opponents::PersonAndComputer;
        settings.new_side = if position.turn().sign() > 0 { SideChoice::White } else { SideChoice::Black };
        Self::NewGame(start, Box::new(settings))
    }
}

pub fn show(view: &mut View, ctx: &Context) {
    if let Some(question) = &view.state.question {
        if questions::show(view, ctx, question) {
            view.act(Action::Ask(None));
        }
        return;
    }
    if let Some(report) = &view.state.library.report {
        if report::show(view, ctx, report) {
            view.act(LibraryAction::CloseReport);
        }
        return;
    }
    let Some(mut dialog) = view.local.dialog.take() else { return };
    let closed = match &mut dialog {
        Dialog::NewGame(start, settings) => new_game::show(view, ctx, *start, settings),
        Dialog::Settings => settings::show(view, ctx),
        Dialog::Details => details::show(view, ctx),
        Dialog::Help(topic) => help::show(view, ctx, topic),
        Dialog::Path(purpose, text) => prompts::path(view, ctx, *purpose, text),
        Dialog::NewPlayer(name) => prompts::new_player(view, ctx, name),
    };
    if closed {
        ctx.request_repaint();
    } else {
        view.local.dialog.get_or_insert(dialog);
    }
}

/// How a dialog was left, this frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Open,
    Accepted,
    Closed,
}

/// A title, a body that scrolls if the window is short, and perhaps a main button.
fn frame(
    view: &mut View,
    ctx: &Context,
    (title, width): (&str, f32),
    main: Option<Button>,
    body: impl FnOnce(&mut View, &mut Ui),
) -> Ending {
    let screen = ctx.content_rect().size();
    let frame = Frame::window(&ctx.global_style()).inner_margin(Margin::symmetric(24, 16));
    let modal =
        Modal::new(Id::unique(title)).frame(frame).backdrop_color(Color32::from_black_alpha(120)).show(ctx, |ui| {
            ui.set_width(width.min(screen.x - 64.0));
            let mut ending = Ending::Open;
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 32.0), Layout::right_to_left(Align::Center), |ui| {
                if icon_button(icons::CLOSE, say!(view, "close")).clicked(ui) {
                    ending = Ending::Closed;
                }
                let heading = Label::new(RichText::new(say!(view, title)).font(theme::strong(19.0))).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(heading));
            });
            let room = (screen.y - if main.is_some() { 150.0 } else { 100.0 }).clamp(60.0, 720.0);
            ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| body(view, ui));
            if let Some(main) = main {
                ui.add_space(GAP / 2.0);
                let entered = ui.input(|input| input.key_pressed(eframe::egui::Key::Enter))
                    && ui.memory(|memory| memory.focused().is_none());
                if main.primary().width(ui.available_width()).clicked(ui) || entered {
                    ending = Ending::Accepted;
                }
            }
            ending
        });
    if modal.inner == Ending::Open && modal.should_close() { Ending::Closed } else { modal.inner }
}

/// The name of the controls below it.
fn section(view: &View, ui: &mut Ui, id: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(say!(view, id)).font(theme::strong(theme::SMALL)).color(view.palette.faint));
    ui.add_space(-4.0);
}
