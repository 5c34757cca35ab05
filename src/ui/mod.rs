//! The window. Views read the state and return actions; drags, animation and half-typed text stay here.

mod board;
mod closing;
mod commands;
mod desktop;
mod dialogs;
mod direction;
mod failure;
mod icons;
mod launch;
mod learn;
mod library;
mod logging;
mod long_text;
mod notices;
mod panels;
mod picker;
mod sound;
mod stage;
mod theme;
mod top_bar;
mod widgets;

pub use launch::main;

use crate::app::{Action, App, FileAction, LibraryAction, Screen, State};
use crate::game::{GameId, NodeId};
use crate::store::settings::{Settings, Theme};
use closing::Closing;
use eframe::egui::{self, CentralPanel, Context, Frame, Panel, ThemePreference, Ui};
use fluent_bundle::FluentValue;
use std::collections::HashSet;
use std::path::PathBuf;
use theme::Palette;

const TITLE: &str = "Shashki";

pub struct Window {
    pub app: App,
    local: Local,
    /// The theme and text size that the context has been given.
    styled: Option<(ThemePreference, u16)>,
    /// What the System theme stands for, where the toolkit can't tell.
    system_theme: ThemePreference,
}

/// What only the window needs to know.
#[derive(Default)]
struct Local {
    dialog: Option<dialogs::Dialog>,
    picker: picker::Picker,
    board: board::Memory,
    pieces: board::Pieces,
    speaker: sound::Speaker,
    /// The text of the box for typing moves, while it is open.
    move_box: Option<String>,
    shows_notes: bool,
    focuses_comment: bool,
    focuses_first_game: bool,
    /// This desktop passes on no dropped files.
    misses_drops: bool,
    closing: Closing,
    /// The first moves of folded variations.
    folded: HashSet<NodeId>,
    /// The game that `folded` belongs to, and the move that the list last scrolled to.
    listed: Option<(GameId, NodeId)>,
    list_height: f32,
    /// The row from which Shift selects.
    selection_anchor: usize,
    /// Wheel movement that has not yet added up to a step.
    wheel: f32,
}

/// What every view is handed.
struct View<'a> {
    state: &'a State,
    local: &'a mut Local,
    palette: &'static Palette,
    actions: Vec<Action>,
}

impl View<'_> {
    fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.state.settings.clone();
        change(&mut settings);
        if settings != self.state.settings {
            self.act(Action::Settings(Box::new(settings)));
        }
    }

    /// Lets `say!` take a view.
    fn format(&self, id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
        self.state.words.format(id, arguments)
    }
}

impl Window {
    /// With no sound, and a path box in place of the system's file dialogs.
    pub fn new(ctx: &Context, state: State) -> Self {
        theme::install(ctx);
        let wake = ctx.clone();
        let app = App::new(state, move || wake.request_repaint());
        Self { app, local: Local::default(), styled: None, system_theme: ThemePreference::System }
    }

    /// What goes on even while the window is hidden: the computer moves, the clocks fall, and closing is checked.
    pub fn attend(&mut self, ctx: &Context) {
        self.pump(ctx);
        self.check_closing(ctx);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.pump(ui.ctx());
        self.follow_settings(ui.ctx());
        self.take_dropped_files(ui.ctx());
        let palette = Palette::of(ui);
        let mut view = View { state: self.app.state(), local: &mut self.local, palette, actions: Vec::new() };
        long_text::refuse_huge_input(&mut view, ui.ctx());
        commands::take_keys(&mut view, ui.ctx());
        picker::poll(&mut view);
        let bar = Frame::new().fill(palette.card).inner_margin(egui::Margin::symmetric(12, 0));
        let panel = Panel::top("top bar").frame(bar).exact_size(top_bar::HEIGHT).show_separator_line(false);
        panel.show(ui, |ui| top_bar::show(&mut view, ui));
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

    pub fn asks_for_a_path(&self) -> bool {
        matches!(self.local.dialog, Some(dialogs::Dialog::Path(..)))
    }

    fn pump(&mut self, ctx: &Context) {
        self.app.pump();
        self.app.state().next_tick().into_iter().for_each(|wait| ctx.request_repaint_after(wait));
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let Settings { theme, text_percent, .. } = self.app.state().settings;
        let theme = match theme {
            Theme::System => self.system_theme,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        };
        if self.styled.replace((theme, text_percent)) != Some((theme, text_percent)) {
            ctx.set_zoom_factor(f32::from(text_percent) / 100.0);
            ctx.set_theme(theme);
            ctx.request_repaint();
        }
    }

    fn take_dropped_files(&mut self, ctx: &Context) {
        let paths: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if self.app.state().screen == Screen::Library && !paths.is_empty() {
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

/// One file goes on the board, and several go into the library.
fn opening(mut paths: Vec<PathBuf>) -> Option<Action> {
    match paths.len() {
        0 => None,
        1 => Some(FileAction::Open(paths.remove(0)).into()),
        _ => Some(LibraryAction::Import(paths).into()),
    }
}
