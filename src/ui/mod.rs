//! The window. Views read the state and return actions; drags, animation and half-typed text stay here.

mod board;
mod closing;
mod commands;
mod desktop;
mod dialog;
mod dialogs;
mod direction;
mod dividers;
mod failure;
mod icons;
mod keys;
mod launch;
mod layout;
mod learn;
mod library;
mod logging;
mod long_text;
mod notices;
mod panels;
mod picker;
mod purpose;
mod rules_choice;
mod sound;
mod stage;
mod sukkah_intro;
mod tab_strip;
mod theme;
mod top_bar;
mod widgets;

pub use launch::main;

use crate::app::{Action, App, Board, ClubAction, Document, FileAction, LibraryAction, Scoresheet, Screen, Workspace};
use crate::store::club::parcel;
use crate::store::settings::{Settings, Theme};
use crate::words::Words;
use closing::Closing;
use dialog::Dialog;
use eframe::egui::{CentralPanel, Context, Frame, Margin, Panel, ThemePreference, Ui};
use fluent_bundle::FluentValue;
use std::path::PathBuf;
use theme::{BoardColours, Palette};

const TITLE: &str = "Shashki";

/// The application, and what is needed to draw it.
pub struct Window {
    pub app: App,
    local: Local,
    /// The theme that the context has been given.
    theme: Option<ThemePreference>,
    /// The text size that the context has been given.
    text_percent: Option<u16>,
    /// What the System theme stands for, where the toolkit can't tell.
    system_theme: ThemePreference,
}

/// What only the window needs to know.
#[derive(Default)]
struct Local {
    dialog: Option<Dialog>,
    picker: picker::Picker,
    board: board::Memory,
    pieces: board::Pieces,
    speaker: sound::Speaker,
    /// The text of the box for typing moves, while it is open.
    move_box: Option<String>,
    tools: panels::tools::Memory,
    move_lists: panels::move_list::Memories,
    /// How tall the remarks below the move list were when they were last laid out.
    remarks_height: f32,
    library: library::Memory,
    learn: learn::Memory,
    /// This desktop passes on no dropped files.
    misses_drops: bool,
    closing: Closing,
}

/// What every view is handed.
struct View<'a> {
    state: &'a Workspace,
    local: &'a mut Local,
    palette: &'static Palette,
    actions: Vec<Action>,
}

impl<'a> View<'a> {
    fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn settings(&self) -> &'a Settings {
        &self.state.services.settings
    }

    fn words(&self) -> &'a Words {
        &self.state.services.words
    }

    fn document(&self) -> &'a Document {
        self.state.document()
    }

    fn sheet(&self) -> &'a Scoresheet {
        self.state.sheet()
    }

    fn board(&self) -> &'a Board {
        self.state.board()
    }

    fn board_colours(&self) -> BoardColours {
        BoardColours::of(self.settings().board_theme)
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        if settings != *self.settings() {
            self.act(Action::Settings(Box::new(settings)));
        }
    }

    /// Lets `say!` take a view.
    fn format(&self, id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
        self.words().format(id, arguments)
    }
}

impl Window {
    /// With no sound, and a path box in place of the system's file dialogs.
    pub fn new(ctx: &Context, state: Workspace) -> Self {
        theme::install(ctx);
        let wake = ctx.clone();
        let app = App::new(state, move || wake.request_repaint());
        Self { app, local: Local::default(), theme: None, text_percent: None, system_theme: ThemePreference::System }
    }

    /// What goes on even while the window is hidden: the computer moves, the clocks fall, and closing is checked.
    pub fn attend(&mut self, ctx: &Context) {
        self.pump(ctx);
        self.check_closing(ctx);
    }

    /// Draws one frame, and applies the actions that the user has asked for in it.
    pub fn show(&mut self, ui: &mut Ui) {
        self.pump(ui.ctx());
        self.follow_settings(ui.ctx());
        self.take_dropped_files(ui.ctx());
        let palette = Palette::of(ui);
        let mut view = View { state: self.app.state(), local: &mut self.local, palette, actions: Vec::new() };
        long_text::refuse_huge_input(&mut view, ui.ctx());
        commands::take_keys(&mut view, ui.ctx());
        picker::poll(&mut view);
        show_bars(&mut view, ui);
        CentralPanel::default().frame(Frame::new().fill(palette.page)).show(ui, |ui| match view.state.screen {
            Screen::Library => library::show(&mut view, ui),
            Screen::Learn if view.state.practice().is_none() => learn::show(&mut view, ui),
            Screen::Board | Screen::Learn => stage::show(&mut view, ui),
        });
        if view.local.closing == Closing::Asking {
            dialogs::unsaved::show(&mut view, ui.ctx());
        } else {
            dialogs::show(&mut view, ui.ctx());
            notices::show(&mut view, ui.ctx());
        }
        for action in view.actions {
            self.app.apply(action);
            ui.ctx().request_repaint();
        }
    }

    /// Whether the path box is open.
    pub fn asks_for_a_path(&self) -> bool {
        matches!(self.local.dialog, Some(Dialog::Path { .. }))
    }

    fn pump(&mut self, ctx: &Context) {
        self.app.pump();
        if let Some(wait) = self.app.state().next_tick() {
            ctx.request_repaint_after(wait);
        }
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let Settings { theme, text_percent, .. } = self.app.state().services.settings;
        let theme = match theme {
            Theme::System => self.system_theme,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        };
        if self.theme.replace(theme) != Some(theme) {
            ctx.set_theme(theme);
            ctx.request_repaint();
        }
        // A new size waits until Settings is closed, or the dialog would move under the pointer.
        let is_being_chosen = matches!(self.local.dialog, Some(Dialog::Settings));
        if !is_being_chosen && self.text_percent.replace(text_percent) != Some(text_percent) {
            ctx.set_zoom_factor(f32::from(text_percent) / 100.0);
            ctx.request_repaint();
        }
    }

    fn take_dropped_files(&mut self, ctx: &Context) {
        let paths: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        // A question is about the game on show, so another must not take its place.
        let is_asking = self.app.state().services.notices.question.is_some() || self.asks_for_a_path();
        if (self.app.state().screen == Screen::Library || is_asking) && !paths.is_empty() && !are_homework(&paths) {
            self.app.apply(LibraryAction::Import(paths).into());
        } else {
            self.open_files(paths, ctx);
        }
    }

    fn open_files(&mut self, paths: Vec<PathBuf>, ctx: &Context) {
        if let Some(action) = opening(paths) {
            self.app.apply(action);
            ctx.request_repaint();
        }
    }
}

/// The top bar, and below it the tabs while there are several.
fn show_bars(view: &mut View, ui: &mut Ui) {
    let frame = Frame::new().fill(view.palette.card).inner_margin(Margin::symmetric(12, 0));
    let bar = |name: &'static str, height| Panel::top(name).frame(frame).exact_size(height).show_separator_line(false);
    bar("top bar", top_bar::HEIGHT).show(ui, |ui| top_bar::show(view, ui));
    if view.state.shows_game() && view.state.tabs.all().len() > 1 {
        bar("tabs", tab_strip::HEIGHT).show(ui, |ui| tab_strip::show(view, ui));
    }
}

fn are_homework(paths: &[PathBuf]) -> bool {
    paths.iter().all(|path| parcel::is_named(path))
}

/// One file goes on the board, and several go into the library.
fn opening(mut paths: Vec<PathBuf>) -> Option<Action> {
    match paths.len() {
        0 => None,
        _ if are_homework(&paths) => Some(ClubAction::OpenHomework(paths).into()),
        1 => Some(FileAction::Open(paths.remove(0)).into()),
        _ => Some(LibraryAction::Import(paths).into()),
    }
}
