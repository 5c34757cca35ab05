//! Cards that stand over the window until they are closed.

mod about;
mod details;
mod filters;
mod frame;
mod help;
mod moves;
mod names;
mod new_game;
mod pattern;
mod prompts;
mod puzzles;
mod questions;
mod report;
mod settings;
mod terms;
pub mod unsaved;

use super::View;
use super::dialog::Dialog;
use crate::app::{Action, LibraryAction};
use eframe::egui::Context;
use frame::Ending;

/// A question or a report of the application's comes before a dialog that the user opened.
pub fn show(view: &mut View, ctx: &Context) {
    let notices = &view.state.services.notices;
    if let Some(question) = &notices.question {
        if questions::show(view, ctx, question) != Ending::Open {
            view.act(Action::Ask(None));
        }
        return;
    }
    if let Some(report) = &notices.report {
        if report::show(view, ctx, report) != Ending::Open {
            view.act(LibraryAction::CloseReport);
        }
        return;
    }
    let Some(mut dialog) = view.local.dialog.take() else { return };
    let ending = match &mut dialog {
        Dialog::NewGame(card) => new_game::show(view, ctx, card),
        Dialog::Settings => settings::show(view, ctx),
        Dialog::Details(typed) => details::show(view, ctx, typed),
        Dialog::Moves(how, text) => moves::show(view, ctx, *how, text),
        Dialog::Filters => filters::show(view, ctx),
        Dialog::Pattern(draft) => pattern::show(view, ctx, draft),
        Dialog::Help(topic) => help::show(view, ctx, topic),
        Dialog::About => about::show(view, ctx),
        Dialog::Path { purpose, text } => prompts::path(view, ctx, *purpose, text),
        Dialog::Name(naming, name) => names::ask(view, ctx, *naming, name),
        Dialog::Merge { names, chosen } => names::merge(view, ctx, names, chosen),
        Dialog::Puzzles(set, choice) => puzzles::show(view, ctx, *set, choice),
        Dialog::Erase(ids) => prompts::erase(view, ctx, ids),
        Dialog::RemovePlayer => prompts::remove_player(view, ctx),
        Dialog::Confirm(command) => prompts::confirm(view, ctx, *command),
    };
    if ending == Ending::Open {
        view.local.dialog.get_or_insert(dialog);
    } else {
        ctx.request_repaint();
    }
}
