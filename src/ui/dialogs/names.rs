//! Asks for the name of a player, a collection or a set of homework; and which of several spellings to keep.

use super::frame::{Ending, card};
use super::prompts::prompt;
use crate::app::{Action, ClubAction, CollectionAction, LearnAction, LibraryAction};
use crate::store::club::{Change, HomeworkChange, SpellingChange};
use crate::ui::View;
use crate::ui::dialog::Naming;
use crate::ui::widgets::{button, caption};
use crate::words::say;
use eframe::egui::Context;

fn action(naming: Naming, name: String) -> Action {
    match naming {
        Naming::NewPlayer => LearnAction::Player(name).into(),
        Naming::Player => LearnAction::RenamePlayer(name).into(),
        Naming::NewCollection => LibraryAction::Collection(CollectionAction::New(name)).into(),
        Naming::Collection => LibraryAction::Collection(CollectionAction::Rename(name)).into(),
        Naming::NewSet => ClubAction::NewSet(name).into(),
        Naming::Set(id) => ClubAction::Change(Change::Homework(HomeworkChange::Rename(id, name))).into(),
    }
}

pub fn ask(view: &mut View, ctx: &Context, naming: Naming, name: &mut String) -> Ending {
    let title = match naming {
        Naming::NewPlayer => "player-new-title",
        Naming::NewCollection => "collection-new-title",
        Naming::NewSet => "homework-new-title",
        Naming::Player => "player-name",
        Naming::Collection | Naming::Set(_) => "name-of-thing",
    };
    let is_new = matches!(naming, Naming::NewPlayer | Naming::NewCollection | Naming::NewSet);
    let is_of_player = matches!(naming, Naming::NewPlayer | Naming::Player);
    let main = button(say!(view, if is_new { "player-add" } else { "done" })).enabled(!name.trim().is_empty());
    let ending = card(title, 380.0).with_main(main).show(view, ctx, |view, ui| {
        prompt(ui, name, &say!(view, if is_of_player { "player-name" } else { "name-of-thing" }));
        if is_of_player {
            caption(ui, say!(view, "player-tip"));
        }
    });
    if ending == Ending::Accepted && !name.trim().is_empty() {
        view.act(action(naming, name.trim().to_owned()));
    }
    ending
}

pub fn merge(view: &mut View, ctx: &Context, names: &[&'static str], chosen: &mut &'static str) -> Ending {
    let ending = card("merge-title", 420.0).with_main(button(say!(view, "merge-title"))).show(view, ctx, |view, ui| {
        caption(ui, say!(view, "merge-choose"));
        for &name in names {
            if button(name).selected(name == *chosen).width(ui.available_width()).clicked(ui) {
                *chosen = name;
            }
        }
    });
    if ending == Ending::Accepted {
        let spellings = names.iter().map(|&name| name.to_owned()).collect();
        view.act(ClubAction::Change(Change::Spellings(SpellingChange::Merge {
            spellings,
            name: (*chosen).to_owned(),
        })));
    }
    ending
}
