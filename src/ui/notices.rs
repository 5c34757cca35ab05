//! Notices and progress, at the right, clear of the board, the clocks and the buttons.

use super::theme::GAP;
use super::widgets::{announce, button, header, icon_button, paragraph, progress_bar, symbol};
use super::{View, icons};
use crate::app::{Action, Notice, Progress, Work};
use crate::words::say;
use eframe::egui::{Align2, Area, Color32, Context, Frame, Id, Margin, Order, Stroke, Ui};

const TEXT_WIDTH: f32 = 300.0;

pub fn show(view: &mut View, ctx: &Context) {
    let services = &view.state.services;
    let notices = &services.notices.list;
    let progress_of = |work| Some((work, services.tasks.progress(work, services.now)?));
    let running: Vec<_> = Work::ALL.into_iter().filter_map(progress_of).collect();
    if notices.is_empty() && running.is_empty() {
        return;
    }
    // A new id has the area measured anew.
    let id = Id::unique(("notices", notices.last().map(|newest| newest.id), notices.len(), running.len()));
    let area = Area::new(id).order(Order::Tooltip);
    area.anchor(Align2::RIGHT_BOTTOM, [-16.0, -112.0]).default_width(TEXT_WIDTH + 200.0).show(ctx, |ui| {
        for it in notices {
            notice(view, ui, it);
        }
        for (work, it) in &running {
            progress(view, ui, *work, it);
        }
    });
}

fn framed(ui: &mut Ui, colour: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.0, colour)).inner_margin(Margin::symmetric(12, 8));
    frame.show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 28.0;
        contents(ui);
    });
}

fn notice(view: &mut View, ui: &mut Ui, notice: &Notice) {
    let palette = view.palette;
    let icon = if notice.is_error { icons::WARNING } else { icons::INFO };
    let colour = if notice.is_error { palette.danger } else { palette.accent };
    let mut chosen = None;
    let mut dismissed = false;
    framed(ui, colour, |ui| {
        ui.horizontal(|ui| {
            symbol(ui, icon, 20.0, colour);
            ui.scope(|ui| {
                ui.set_max_width(TEXT_WIDTH);
                announce(&paragraph(ui, &notice.text, palette.text));
            });
            if notice.undo.is_some() && button(say!(view, "undo")).small().clicked(ui) {
                chosen = notice.undo.clone();
            }
            dismissed = icon_button(icons::CLOSE, say!(view, "dismiss")).small().clicked(ui);
        });
        if !notice.offers.is_empty() {
            ui.horizontal(|ui| {
                ui.add_space(20.0 + GAP);
                for offer in &notice.offers {
                    if button(&offer.label).small().clicked(ui) {
                        chosen = Some(offer.action.clone());
                    }
                }
            });
        }
    });
    if dismissed || chosen.is_some() {
        if let Some(action) = chosen {
            view.act(action);
        }
        view.act(Action::Dismiss(notice.id));
    }
}

fn progress(view: &mut View, ui: &mut Ui, work: Work, progress: &Progress) {
    let title = match work {
        Work::Opening => say!(view, "progress-opening", file = progress.file),
        Work::Importing if progress.files > 1 => say!(view, "progress-importing-many", count = progress.files),
        Work::Importing => say!(view, "progress-importing", file = progress.file),
        Work::Exporting => say!(view, "progress-exporting", file = progress.file),
        Work::Reviewing => say!(
            view,
            "progress-reviewing",
            done = (progress.share * progress.files as f32).floor(),
            count = progress.files
        ),
        Work::Restoring => say!(view, "progress-restoring", file = progress.file),
    };
    framed(ui, view.palette.accent, |ui| {
        ui.set_width(TEXT_WIDTH + 64.0);
        header(ui, &title, |ui| {
            if button(say!(view, "cancel")).small().clicked(ui) {
                view.act(Action::Stop(work));
            }
        });
        progress_bar(ui, progress.share);
    });
}
