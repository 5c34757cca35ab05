//! Every command, once, for the menus, the keys and the help page.

use super::View;
use super::closing::Closing;
use super::dialogs::{Dialog, Topic};
use super::picker::{self, Purpose};
use crate::app::{
    Action, AnalysisAction, EditorAction, FileAction, LibraryAction, PlayAction, ReviewAction, Screen, Start, State,
    Step,
};
use crate::coach::review::Effort;
use crate::format::{write_fen, write_setup};
use crate::game::Tree;
use crate::store::library::Query;
use crate::store::settings::Settings;
use crate::words::say;
use eframe::egui::{Context, Event, Key, KeyboardShortcut, ModifierNames, Modifiers, ViewportCommand};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    PlayFromHere,
    SetUp,
    Open,
    Save,
    SaveAs,
    SavePdn,
    SaveDiagram,
    Import,
    Details,
    Quit,
    Undo,
    Redo,
    CopyGame,
    CopyPosition,
    Paste,
    TypeMove,
    Hint,
    PlayBest,
    Flip,
    Lines,
    Threat,
    Explorer,
    Notes,
    Review,
    FindPosition,
    Settings,
    Larger,
    Smaller,
    Show(Screen),
    Help(Topic),
}

use Command::*;

/// The first key of a command is the one that menus show. Those with Shift come before those without.
pub const KEYS: &[(Command, Modifiers, Key)] = &[
    (TypeMove, PLAIN, Key::Enter),
    (Redo, CTRL_SHIFT, Key::Z),
    (Redo, CTRL, Key::Y),
    (Undo, CTRL, Key::Z),
    (NewGame, CTRL, Key::N),
    (Open, CTRL, Key::O),
    (SaveAs, CTRL_SHIFT, Key::S),
    (Save, CTRL, Key::S),
    (CopyPosition, CTRL_SHIFT, Key::C),
    (CopyGame, CTRL, Key::C),
    (Paste, CTRL, Key::V),
    (Flip, PLAIN, Key::F),
    (Hint, PLAIN, Key::H),
    (Lines, PLAIN, Key::L),
    (Threat, PLAIN, Key::T),
    (PlayBest, PLAIN, Key::Space),
    (Notes, PLAIN, Key::N),
    (SetUp, CTRL, Key::E),
    (Review, CTRL, Key::R),
    (Show(Screen::Board), CTRL, Key::Num1),
    (Show(Screen::Library), CTRL, Key::Num2),
    (Show(Screen::Learn), CTRL, Key::Num3),
    (Settings, CTRL, Key::Comma),
    (Larger, CTRL, Key::Plus),
    (Larger, CTRL, Key::Equals),
    (Smaller, CTRL, Key::Minus),
    (Help(Topic::Rules), PLAIN, Key::F1),
    (Help(Topic::Rules), PLAIN, Key::Questionmark),
    (Quit, CTRL, Key::Q),
];

const STEPS: [(Key, Step); 6] = [
    (Key::ArrowLeft, Step::Back),
    (Key::ArrowRight, Step::Forward),
    (Key::Home, Step::First),
    (Key::End, Step::Last),
    (Key::ArrowUp, Step::Up),
    (Key::ArrowDown, Step::Down),
];

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            NewGame => "command-new-game",
            PlayFromHere => "command-play-from-here",
            SetUp => "command-set-up",
            Open => "command-open",
            Save => "command-save",
            SaveAs => "command-save-as",
            SavePdn => "command-save-pdn",
            SaveDiagram => "command-save-diagram",
            Import => "command-import",
            Details => "command-details",
            Quit => "command-quit",
            Undo => "undo",
            Redo => "command-redo",
            CopyGame => "command-copy-game",
            CopyPosition => "command-copy-position",
            Paste => "command-paste",
            TypeMove => "command-type-move",
            Hint => "hint",
            PlayBest => "command-play-best",
            Flip => "command-flip",
            Lines => "command-lines",
            Threat => "command-threat",
            Explorer => "command-explorer",
            Notes => "command-notes",
            Review => "command-review",
            FindPosition => "command-find-position",
            Settings => "command-settings",
            Larger => "command-larger",
            Smaller => "command-smaller",
            Show(Screen::Board) => "screen-board",
            Show(Screen::Library) => "screen-library",
            Show(Screen::Learn) => "screen-learn",
            Help(Topic::Keys) => "help-keys",
            Help(Topic::About) => "help-about",
            Help(_) => "command-rules",
        }
    }

    pub fn shortcut(self, ctx: &Context) -> Option<String> {
        let &(_, modifiers, key) = KEYS.iter().find(|(command, ..)| *command == self)?;
        let text = KeyboardShortcut::new(modifiers, key).format(&ModifierNames::NAMES, ctx.os().is_mac());
        Some(text.replace("Comma", ",").replace("Plus", "+").replace("Minus", "−"))
    }

    /// Its label and its key.
    pub fn tip(self, view: &View, ctx: &Context) -> String {
        let label = say!(view, self.label());
        self.shortcut(ctx).map_or(label.clone(), |key| format!("{label} ({key})"))
    }

    pub fn is_enabled(self, state: &State) -> bool {
        let editor = state.editor.as_ref().filter(|_| state.screen == Screen::Board);
        let has_board = state.screen == Screen::Board || state.practice().is_some();
        match self {
            Undo if state.screen == Screen::Library => state.notices.list.iter().any(|notice| notice.undo.is_some()),
            Undo => {
                editor.map_or(state.shows_game() && state.session.can_undo(!state.settings.paused), |it| it.can_undo())
            }
            Redo => editor.map_or(state.shows_game() && state.session.can_redo(), |it| it.can_redo()),
            // They save the game, so no other board may be on show.
            Save | SaveAs | SavePdn => state.shows_game() || !has_board,
            Flip | CopyPosition => has_board,
            TypeMove => has_board && editor.is_none(),
            Hint => state.takes_moves(),
            PlayBest => state.shows_game() && state.takes_moves(),
            Review => state.shows_game() && state.session.tree().tip() != Tree::ROOT,
            PlayFromHere => state.shows_game() && state.session.tree().history(state.session.cursor).end().is_none(),
            SaveDiagram | Details | CopyGame | Lines | Threat | Explorer | Notes | FindPosition => state.shows_game(),
            _ => true,
        }
    }

    pub fn run(self, view: &mut View, ctx: &Context) {
        let state = view.state;
        let editor = state.editor.as_ref().filter(|_| state.screen == Screen::Board);
        let mut open = |dialog| view.local.dialog = Some(dialog);
        match self {
            _ if !self.is_enabled(state) => {}
            NewGame => open(Dialog::new_game(state, Start::Usual)),
            PlayFromHere => open(Dialog::new_game(state, Start::Here)),
            Details => open(Dialog::Details),
            Settings => open(Dialog::Settings),
            Help(Topic::Rules) => open(Dialog::Help(Topic::Game(state.scene().position.rules().game()))),
            Help(topic) => open(Dialog::Help(topic)),
            Open => picker::ask(view, ctx, Purpose::Open),
            Save if let Some(file) = &state.session.file => view.act(FileAction::SaveAs(file.clone())),
            Save | SaveAs => picker::ask(view, ctx, Purpose::SaveAs),
            SavePdn => picker::ask(view, ctx, Purpose::SavePdn),
            SaveDiagram => picker::ask(view, ctx, Purpose::Diagram),
            Import => picker::ask(view, ctx, Purpose::Import),
            Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            CopyGame => copy(view, ctx, state.game_text(), "notice-copied-game"),
            CopyPosition => {
                let fen =
                    editor.map_or_else(|| write_fen(&state.scene().position), |editor| write_setup(&editor.setup));
                copy(view, ctx, fen, "notice-copied-position");
            }
            Undo if state.screen == Screen::Library => {
                for notice in &state.notices.list {
                    view.actions.extend(notice.undo.iter().flat_map(|undo| [undo.clone(), Action::Dismiss(notice.id)]));
                }
            }
            Undo if editor.is_some() => view.act(EditorAction::Undo),
            Redo if editor.is_some() => view.act(EditorAction::Redo),
            Undo => view.act(PlayAction::Undo),
            Redo => view.act(PlayAction::Redo),
            SetUp => view.act(EditorAction::Open),
            TypeMove if state.practice().is_some_and(|practice| practice.is_done()) => {
                view.act(crate::app::LearnAction::Next)
            }
            TypeMove => view.local.move_box = Some(String::new()),
            Hint => view.act(AnalysisAction::Hint),
            PlayBest => view.act(AnalysisAction::PlayBest),
            Flip => view.act(Action::Flip),
            Lines => view.act(AnalysisAction::ToggleLines),
            Threat => view.act(AnalysisAction::ToggleThreat),
            Explorer => view.act(AnalysisAction::ToggleExplorer),
            Notes => {
                (view.local.shows_notes, view.local.focuses_comment) =
                    (!view.local.shows_notes, !view.local.shows_notes)
            }
            Review if state.review.progress.is_some() || state.review.done.is_some() => view.act(ReviewAction::Close),
            Review => view.act(ReviewAction::Start(Effort::Normal)),
            FindPosition => {
                view.act(LibraryAction::Search(Query { position: Some(*state.session.position()), ..Query::default() }))
            }
            Larger => view.change_settings(|settings| step_text_size(settings, 1)),
            Smaller => view.change_settings(|settings| step_text_size(settings, -1)),
            Show(screen) => view.act(Action::Show(screen)),
        }
    }
}

pub fn step_text_size(settings: &mut Settings, steps: i32) {
    let (least, most) = Settings::TEXT_PERCENTS.into_inner();
    settings.text_percent = settings.text_percent.saturating_add_signed(10 * steps as i16).clamp(least, most);
}

fn copy(view: &mut View, ctx: &Context, text: String, notice: &str) {
    ctx.copy_text(text);
    view.act(Action::Tell(say!(view, notice)));
}

/// A dialog or a menu keeps every key, a text box those that it can use, and any other focused control
/// those that work it.
pub fn take_keys(view: &mut View, ctx: &Context) {
    let has_dialog = view.local.dialog.is_some() || view.local.closing == Closing::Asking;
    if has_dialog || view.state.awaits_answer() || ctx.any_popup_open() {
        return;
    }
    // An empty move box has nothing to undo or copy, so there those keys still work on the game. Paste stays the box's.
    let in_empty_move_box = view.local.move_box.as_deref() == Some("");
    let (typing, focused) = (ctx.text_edit_focused(), ctx.memory(|memory| memory.focused().is_some()));
    for &(command, modifiers, key) in KEYS {
        let edits_text = matches!(command, Undo | Redo | CopyGame | CopyPosition | Paste) && !in_empty_move_box;
        let taken = (typing && (edits_text || (modifiers == PLAIN && key != Key::F1)))
            || (focused && matches!(key, Key::Enter | Key::Space));
        for _ in 0..if taken { 0 } else { ctx.input_mut(|input| input.count_and_consume_key(modifiers, key)) } {
            command.run(view, ctx);
        }
    }
    let (events, shift) = ctx.input(|input| (input.events.clone(), input.modifiers.shift));
    for event in events.into_iter().filter(|event| !typing || (in_empty_move_box && *event == Event::Copy)) {
        match event {
            Event::Copy => (if shift { CopyPosition } else { CopyGame }).run(view, ctx),
            Event::Paste(text) => view.act(FileAction::Paste(text)),
            Event::Key { key: Key::Escape, pressed: true, .. } => view.act(Action::Cancel),
            Event::Key { key, pressed: true, .. } if !focused => {
                view.actions.extend(STEPS.iter().filter(|(known, _)| *known == key).map(|&(_, step)| step.into()));
            }
            _ => {}
        }
    }
}
