//! The name and the key of every command, for the menus, the tooltips and the help.

use crate::app::Command::{self, *};
use crate::app::Screen;
use crate::rules::Side;
use eframe::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
/// macOS keeps Cmd+Tab for itself, so there too the tabs are turned with Ctrl.
const TRUE_CTRL: Modifiers = Modifiers::CTRL;
const PLAIN: Modifiers = Modifiers::NONE;

/// A key that gives a command.
#[derive(Clone, Copy)]
pub struct Binding {
    pub command: Command,
    pub modifiers: Modifiers,
    pub key: Key,
}

const fn bind(command: Command, modifiers: Modifiers, key: Key) -> Binding {
    Binding { command, modifiers, key }
}

/// The first key of a command is the one that menus show. Those with Shift come before those without.
pub const BINDINGS: &[Binding] = &[
    bind(TypeMove, PLAIN, Key::Enter),
    bind(Redo, CTRL_SHIFT, Key::Z),
    bind(Redo, CTRL, Key::Y),
    bind(Undo, CTRL, Key::Z),
    bind(NewGame, CTRL, Key::N),
    bind(Open, CTRL, Key::O),
    bind(SaveAs, CTRL_SHIFT, Key::S),
    bind(Save, CTRL, Key::S),
    bind(Print, CTRL, Key::P),
    bind(NextGame, PLAIN, Key::PageDown),
    bind(PreviousGame, PLAIN, Key::PageUp),
    bind(NewTab, CTRL, Key::T),
    bind(CloseTab, CTRL, Key::W),
    bind(PreviousTab, TRUE_CTRL.plus(Modifiers::SHIFT), Key::Tab),
    bind(NextTab, TRUE_CTRL, Key::Tab),
    bind(CopyPosition, CTRL_SHIFT, Key::C),
    bind(CopyGame, CTRL, Key::C),
    bind(Paste, CTRL, Key::V),
    bind(Flip, PLAIN, Key::F),
    bind(Hint, PLAIN, Key::H),
    bind(Lines, PLAIN, Key::L),
    bind(Threat, PLAIN, Key::T),
    bind(PlayBest, PLAIN, Key::Space),
    bind(Notes, PLAIN, Key::N),
    bind(SetUp, CTRL, Key::E),
    bind(Review, CTRL, Key::R),
    bind(Show(Screen::Board), CTRL, Key::Num1),
    bind(Show(Screen::Library), CTRL, Key::Num2),
    bind(Show(Screen::Learn), CTRL, Key::Num3),
    bind(Settings, CTRL, Key::Comma),
    bind(Larger, CTRL, Key::Plus),
    bind(Larger, CTRL, Key::Equals),
    bind(Smaller, CTRL, Key::Minus),
    bind(Rules, PLAIN, Key::F1),
    bind(Rules, PLAIN, Key::Questionmark),
    bind(Quit, CTRL, Key::Q),
];

/// The id of the command's name.
pub fn label(command: Command) -> &'static str {
    match command {
        NewGame => "command-new-game",
        PlayFromHere => "command-play-from-here",
        SetUp => "command-set-up",
        NewTab => "command-new-tab",
        CloseTab => "command-close-tab",
        NextTab => "command-next-tab",
        PreviousTab => "command-previous-tab",
        Open => "command-open",
        Save => "command-save",
        SaveAs => "command-save-as",
        SavePdn => "command-save-pdn",
        SaveDiagram => "command-save-diagram",
        Import => "command-import",
        Print => "command-print",
        Scoresheet => "command-scoresheet",
        AddToRepertoire(Side::White) => "command-repertoire-white",
        AddToRepertoire(Side::Black) => "command-repertoire-black",
        AddToHomework => "command-homework",
        BackUp => "command-back-up",
        Restore => "command-restore",
        NextGame => "command-next-game",
        PreviousGame => "command-previous-game",
        FindFragment => "command-find-fragment",
        Details => "command-details",
        Quit => "command-quit",
        Undo => "undo",
        Redo => "command-redo",
        TakeBack => "take-back",
        OfferDraw => "offer-draw",
        Resign => "resign",
        CopyGame => "command-copy-game",
        CopyPosition => "command-copy-position",
        Paste => "command-paste",
        TypeMove => "command-type-move",
        Hint => "hint",
        PlayBest => "command-play-best",
        Flip => "command-flip",
        Lines => "command-lines",
        Threat => "command-threat",
        Solve => "command-solve",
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
        Rules => "command-rules",
        Keys => "help-keys",
        About => "help-about",
    }
}

/// Its key, as this system writes it.
pub fn shortcut(command: Command, ctx: &Context) -> Option<String> {
    // In play, undo is a take-back.
    let command = if command == TakeBack { Undo } else { command };
    let binding = BINDINGS.iter().find(|binding| binding.command == command)?;
    let text = KeyboardShortcut::new(binding.modifiers, binding.key).format(&ModifierNames::NAMES, ctx.os().is_mac());
    Some(text.replace("Comma", ",").replace("Plus", "+").replace("Minus", "−"))
}
