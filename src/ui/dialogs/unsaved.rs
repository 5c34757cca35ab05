//! The warning that closing would lose a game.

use super::frame::{Ending, card};
use crate::app::Command;
use crate::ui::closing::Closing;
use crate::ui::widgets::{button, flagged};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Context, ViewportCommand};

pub fn show(view: &mut View, ctx: &Context) {
    let mut gives_up = false;
    let save = button(say!(view, "command-save-as"));
    let ending = card("unsaved-title", 420.0).with_main(save).show(view, ctx, |view, ui| {
        flagged(ui, icons::WARNING, &say!(view, "unsaved-warning"), view.palette.danger);
        ui.add_space(4.0);
        gives_up = button(say!(view, "unsaved-close")).width(ui.available_width()).clicked(ui);
    });
    if gives_up {
        view.local.closing = Closing::Agreed;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    } else if ending != Ending::Open {
        view.local.closing = Closing::NotAsked;
        ctx.request_repaint();
        if ending == Ending::Accepted {
            view.run(Command::SaveAs, ctx);
        }
    }
}
