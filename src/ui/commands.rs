//! Carries commands out, whether they come from a menu, a button or a key.

use super::View;
use super::closing::Closing;
use super::dialog::{Details, Dialog, Topic};
use super::keys::{self, BINDINGS, Binding};
use super::picker;
use super::purpose::Purpose;
use super::theme::GAP;
use super::widgets::{Button, Choice, button, button_row};
use crate::app::{Action, Command, FileAction, LibraryAction, PlayAction, Start, Step, game_text, position_text};
use crate::store::library::Query;
use crate::words::say;
use eframe::egui::{Context, Event, Key, Modifiers, Ui, ViewportCommand};

/// What a click on a button does.
pub enum Intent {
    Act(Box<Action>),
    Run(Command),
}

impl Intent {
    pub fn act(action: impl Into<Action>) -> Self {
        Self::Act(Box::new(action.into()))
    }
}

impl View<'_> {
    /// A button for the command, called by the message `label`. Its tooltip has the key, or why it can't be used.
    pub(super) fn command_button(&self, command: Command, label: &str, ctx: &Context) -> Button {
        let name = say!(self, keys::label(command));
        let possible = command.check(self.state);
        let tip = match (possible, keys::shortcut(command, ctx)) {
            (Err(obstacle), _) => format!("{name}\n{}", say!(self, obstacle.message())),
            (Ok(()), Some(key)) => format!("{name} ({key})"),
            (Ok(()), None) => name,
        };
        button(say!(self, label)).enabled(possible.is_ok()).tip(tip)
    }

    /// A button for the command that shows only an icon.
    pub(super) fn command_icon(&self, command: Command, icon: &'static str, ctx: &Context) -> Button {
        self.command_button(command, keys::label(command), ctx).only_icon(icon)
    }

    /// Shows a row of buttons, and does what the one that is clicked means.
    pub(super) fn offer(&mut self, ui: &mut Ui, choices: impl IntoIterator<Item = Choice<Intent>>, gap: f32) {
        match button_row(ui, choices, gap) {
            Some(Intent::Act(action)) => self.act(*action),
            Some(Intent::Run(command)) => self.run(command, ui.ctx()),
            None => {}
        }
    }

    /// A row of buttons by their labels, of which the first is the main one. With none it takes no room.
    pub(super) fn offer_first_as_main(&mut self, ui: &mut Ui, offers: Vec<(String, Intent)>) {
        let mut choices = Vec::new();
        for (label, intent) in offers {
            let button = if choices.is_empty() { button(label).primary() } else { button(label) };
            choices.push(button.means(intent));
        }
        if !choices.is_empty() {
            self.offer(ui, choices, GAP / 2.0);
        }
    }

    /// Does nothing if the command can't be done now.
    pub(super) fn run(&mut self, command: Command, ctx: &Context) {
        if !command.is_possible(self.state) {
            return;
        }
        if command.ends_the_game(self.state) {
            self.local.dialog = Some(Dialog::Confirm(command));
            return;
        }
        let actions = command.actions(self.state);
        if actions.is_empty() {
            self.run_in_window(command, ctx);
        }
        self.actions.extend(actions);
    }

    /// For the commands that need a dialog, the clipboard or the window itself.
    fn run_in_window(&mut self, command: Command, ctx: &Context) {
        let state = self.state;
        let dialog = &mut self.local.dialog;
        match command {
            Command::NewGame => *dialog = Some(Dialog::new_game(state, Start::Usual)),
            Command::PlayFromHere => *dialog = Some(Dialog::new_game(state, Start::Here)),
            Command::Details | Command::Scoresheet => {
                let leaving = (command == Command::Scoresheet).then_some(state.document().key);
                *dialog = Some(Dialog::Details(Details { leaving, ..Details::default() }));
                if leaving.is_some() {
                    self.act(PlayAction::Scoresheet);
                }
                self.act(LibraryAction::ListNames);
            }
            Command::FindFragment => *dialog = Some(Dialog::pattern(state, Query::default())),
            Command::Print => picker::ask(self, ctx, Purpose::Print),
            Command::BackUp => picker::ask(self, ctx, Purpose::BackUp),
            Command::Restore => picker::ask(self, ctx, Purpose::Restore),
            Command::Settings => *dialog = Some(Dialog::Settings),
            Command::Rules => *dialog = Some(Dialog::Help(Topic::Game(state.board().scene().position.rules().game()))),
            Command::Keys => *dialog = Some(Dialog::Help(Topic::Keys)),
            Command::About => *dialog = Some(Dialog::About),
            Command::Open => picker::ask(self, ctx, Purpose::Open),
            Command::Save | Command::SaveAs => picker::ask(self, ctx, Purpose::SaveAs),
            Command::SavePdn => picker::ask(self, ctx, Purpose::SavePdn),
            Command::SaveDiagram => picker::ask(self, ctx, Purpose::Diagram),
            Command::Import => picker::ask(self, ctx, Purpose::Import),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::CopyGame => self.copy(ctx, game_text(state), "notice-copied-game"),
            Command::CopyPosition => self.copy(ctx, position_text(state), "notice-copied-position"),
            Command::TypeMove => self.local.move_box = Some(String::new()),
            Command::Notes => self.local.tools.toggle_notes(),
            _ => {}
        }
    }

    fn copy(&mut self, ctx: &Context, text: String, notice: &str) {
        ctx.copy_text(text);
        self.act(Action::Tell(say!(self, notice)));
    }
}

/// What has the keyboard.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Nothing,
    /// A button or a square, which keeps the keys that work it.
    Control,
    TextBox,
    /// It has nothing to undo or copy, so those keys still work on the game.
    EmptyMoveBox,
}

impl Focus {
    fn now(view: &View, ctx: &Context) -> Self {
        if ctx.text_edit_focused() {
            if view.local.move_box.as_deref() == Some("") { Self::EmptyMoveBox } else { Self::TextBox }
        } else if ctx.memory(|memory| memory.focused().is_some()) {
            Self::Control
        } else {
            Self::Nothing
        }
    }

    /// Whether the key is left to whatever has the keyboard.
    fn keeps(self, Binding { command, modifiers, key }: Binding) -> bool {
        let is_typing = modifiers == Modifiers::NONE && key != Key::F1;
        let edits_text = matches!(
            command,
            Command::Undo | Command::Redo | Command::CopyGame | Command::CopyPosition | Command::Paste
        );
        match self {
            Self::Nothing => false,
            Self::Control => matches!(key, Key::Enter | Key::Space),
            Self::TextBox => is_typing || edits_text,
            Self::EmptyMoveBox => is_typing,
        }
    }
}

/// Acts on the keys of this frame, unless a dialog or a menu is open.
pub fn take_keys(view: &mut View, ctx: &Context) {
    let has_dialog = view.local.dialog.is_some() || view.local.closing == Closing::Asking;
    if has_dialog || view.state.services.notices.await_answer() || ctx.any_popup_open() {
        return;
    }
    let focus = Focus::now(view, ctx);
    for &binding in BINDINGS.iter().filter(|&&binding| !focus.keeps(binding)) {
        let presses = ctx.input_mut(|input| input.count_and_consume_key(binding.modifiers, binding.key));
        for _ in 0..presses {
            view.run(binding.command, ctx);
        }
    }
    let copy = if ctx.input(|input| input.modifiers.shift) { Command::CopyPosition } else { Command::CopyGame };
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Copy if focus != Focus::TextBox => view.run(copy, ctx),
            _ if matches!(focus, Focus::TextBox | Focus::EmptyMoveBox) => {}
            Event::Paste(text) => view.act(FileAction::Paste(text)),
            Event::Key { key: Key::Escape, pressed: true, .. } => view.act(Action::Cancel),
            Event::Key { key, pressed: true, .. } if focus == Focus::Nothing => {
                if let Some(step) = step_of(key) {
                    view.act(step);
                }
            }
            _ => {}
        }
    }
}

fn step_of(key: Key) -> Option<Step> {
    match key {
        Key::ArrowLeft => Some(Step::Back),
        Key::ArrowRight => Some(Step::Forward),
        Key::Home => Some(Step::First),
        Key::End => Some(Step::Last),
        Key::ArrowUp => Some(Step::Up),
        Key::ArrowDown => Some(Step::Down),
        _ => None,
    }
}
