//! Holds up the closing of the window, whenever that would lose a game.

use super::Window;
use crate::app::TabAction;
use eframe::egui::{Context, UserAttentionType, ViewportCommand};

/// How far the user has got with closing a window that has unsaved games.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Closing {
    #[default]
    NotAsked,
    /// The warning is on show.
    Asking,
    /// The user has chosen to lose the games.
    Agreed,
}

impl Window {
    /// Whether the window must ask before it closes.
    pub(super) fn would_lose_games(&self) -> bool {
        self.local.closing != Closing::Agreed && self.app.state().services.saver.has_unsaved_games()
    }

    pub(super) fn check_closing(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        // The last save may yet fail, and one that has failed may work now.
        self.app.finish_saving();
        if !self.would_lose_games() {
            return;
        }
        self.local.closing = Closing::Asking;
        self.app.apply(TabAction::ShowUnsaved.into());
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        ctx.send_viewport_cmd(ViewportCommand::Focus);
        // Wayland lets no window bring itself back, but it may call the user.
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
    }
}
