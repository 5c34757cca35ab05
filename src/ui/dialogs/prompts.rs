//! Small dialogs: a path, and whether to do something that can't be undone.

use super::frame::{Ending, card, is_entered};
use crate::app::{Action, Command, LearnAction, LibraryAction};
use crate::game::GameId;
use crate::ui::picker;
use crate::ui::purpose::Purpose;
use crate::ui::theme::GAP;
use crate::ui::widgets::{button, button_row, caption, flagged, paragraph, text_box};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, TextEdit, Ui};
use std::path::PathBuf;

/// A box that takes the focus when it first appears.
pub fn prompt(ui: &mut Ui, text: &mut String, label: &str) {
    let response = text_box(ui, TextEdit::singleline(text).hint_text(label), label);
    if ui.memory(|memory| memory.focused().is_none()) && !response.lost_focus() {
        response.request_focus();
        // All of a suggestion is selected, so that typing replaces it.
        let mut state = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), response.id);
    }
}

pub fn path(view: &mut View, ctx: &Context, purpose: Purpose, text: &mut String) -> Ending {
    let would_replace = |text: &str| purpose.writes() && purpose.completed(typed_path(text)).is_file();
    let replaces = would_replace(text);
    let label = if replaces {
        "path-replace"
    } else if purpose.writes() {
        "command-save"
    } else {
        "path-open"
    };
    let is_given = |text: &str| typed_path(text) != PathBuf::new();
    let ending = card(purpose.title(), 540.0).with_main(button(say!(view, label)).enabled(is_given(text))).show(
        view,
        ctx,
        |view, ui| {
            prompt(ui, text, &say!(view, "path-label"));
            let extensions: Vec<_> = purpose.extensions().iter().map(|it| format!(".{it}")).collect();
            caption(ui, say!(view, "path-help", extensions = extensions.join(", ")));
            if replaces {
                flagged(ui, icons::WARNING, &say!(view, "path-exists"), view.palette.warning);
            }
        },
    );
    // The text is read again, since its last letters may have come in the same frame as Enter. Replacing a file takes
    // the button itself, so that a quick Enter can't outrun the warning.
    if is_entered(ctx) && would_replace(text) {
        return Ending::Open;
    }
    if ending == Ending::Accepted && is_given(text) {
        picker::chosen(view, purpose, vec![typed_path(text)]);
    }
    ending
}

/// People paste paths in quotes, and write `~` for their home folder.
fn typed_path(text: &str) -> PathBuf {
    let typed = text.trim().trim_matches('"');
    let home = || directories::UserDirs::new().map(|dirs| dirs.home_dir().to_owned());
    typed.strip_prefix("~/").and_then(|rest| Some(home()?.join(rest))).unwrap_or_else(|| PathBuf::from(typed))
}

/// Enter does not press its button, so that no stray key loses anything.
fn warn(view: &mut View, ctx: &Context, title: &'static str, warning: String, action: Action) -> Ending {
    let mut is_sure = None;
    let ending = card(title, 420.0).show(view, ctx, |view, ui| {
        flagged(ui, icons::WARNING, &warning, view.palette.warning);
        let answers = [button(say!(view, "cancel")).means(false), button(say!(view, title)).primary().means(true)];
        is_sure = button_row(ui, answers, GAP);
    });
    if is_sure == Some(true) {
        view.act(action);
    }
    if is_sure.is_some() { Ending::Accepted } else { ending }
}

pub fn erase(view: &mut View, ctx: &Context, ids: &[GameId]) -> Ending {
    let warning = say!(view, "library-erase-warning", count = ids.len());
    warn(view, ctx, "library-erase", warning, LibraryAction::Erase(ids.to_vec()).into())
}

pub fn remove_player(view: &mut View, ctx: &Context) -> Ending {
    let warning = say!(view, "player-remove-warning", name = &view.settings().player);
    warn(view, ctx, "player-remove-title", warning, LearnAction::RemovePlayer.into())
}

/// It goes away by itself if the game ends meanwhile.
pub fn confirm(view: &mut View, ctx: &Context, command: Command) -> Ending {
    let sheet = view.sheet();
    let is_resigning = command == Command::Resign;
    let title = if is_resigning { "confirm-resign" } else { "confirm-draw" };
    let outcome = match sheet.person() {
        _ if !is_resigning => say!(view, "confirm-draw-body"),
        Some(_) => say!(view, "confirm-resign-to-computer"),
        None => say!(view, "confirm-resign-body", side = sheet.turn()),
    };
    let mut is_declined = false;
    let main = button(say!(view, if is_resigning { "resign" } else { "agree-draw" }));
    let ending = card(title, 380.0).with_main(main).show(view, ctx, |view, ui| {
        paragraph(ui, outcome, view.palette.text);
        is_declined = button(say!(view, "confirm-play-on")).width(ui.available_width()).clicked(ui);
    });
    if is_declined || !command.is_possible(view.state) {
        return Ending::Closed;
    }
    if ending == Ending::Accepted {
        view.actions.extend(command.actions(view.state));
    }
    ending
}
