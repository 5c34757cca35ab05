//! The card with the move list, the remarks at its foot and the steps; and below it the buttons of play.

use super::{finale, heading, move_box, move_list, reading, status, welcome};
use crate::app::{Command, LearnAction, Obstacle, Step};
use crate::game::{Outcome, Tree};
use crate::ui::commands::Intent;
use crate::ui::theme::{GAP, RADIUS};
use crate::ui::widgets::{CARD_RADIUS, CONTROL_HEIGHT, caption, flagged, icon_button, within};
use crate::ui::{View, icons, sukkah_intro};
use crate::words::say;
use eframe::egui::{Rect, ScrollArea, Ui, vec2};

/// The remarks leave at least this much of the list, so that the move on show can be seen.
const LIST_BESIDE_REMARKS: f32 = 30.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let whole = ui.max_rect();
    let buttons = whole.with_min_y(whole.bottom() - CONTROL_HEIGHT);
    let card = whole.with_max_y(buttons.top() - GAP);
    ui.painter().rect_filled(card, CARD_RADIUS, view.palette.card);
    let inner = card.shrink2(vec2(GAP, 6.0));
    let steps_row = inner.with_min_y(inner.bottom() - CONTROL_HEIGHT);
    let heading = within(ui, inner, "heading", |ui| heading::show(view, ui));
    let room = inner.with_min_y(inner.top() + heading).with_max_y(steps_row.top());
    let list_bottom = dock_remarks(view, ui, room);
    within(ui, room.with_max_y(list_bottom), "moves", |ui| move_list::show(view, ui));
    within(ui, steps_row, "steps", |ui| steps(view, ui));
    within(ui, buttons, "buttons", |ui| play_buttons(view, ui));
}

/// The room that the remarks take from the list.
pub fn remarks_height(view: &View) -> f32 {
    if Remarks::now(view).are_none(view) { 0.0 } else { view.local.remarks_height + 3.0 * GAP }
}

/// Shows the remarks, if there are any, at the foot of `room`. Returns where the list must end.
fn dock_remarks(view: &mut View, ui: &mut Ui, room: Rect) -> f32 {
    let remarks = Remarks::now(view);
    if remarks.are_none(view) {
        return room.bottom();
    }
    // Their height is known only once they are laid out, so a change shows a frame late.
    let tallest = (room.height() - LIST_BESIDE_REMARKS).max(CONTROL_HEIGHT + 2.0 * GAP);
    let height = (view.local.remarks_height + 2.0 * GAP).min(tallest);
    let dock = room.with_min_y(room.bottom() - height).translate(vec2(0.0, -GAP / 2.0));
    ui.painter().rect_filled(dock, RADIUS, view.palette.control.gamma_multiply(0.45));
    let needed = within(ui, dock.shrink(GAP), "remarks", |ui| {
        ScrollArea::vertical().min_scrolled_height(1.0).show(ui, |ui| remarks.show(view, ui)).content_size.y.ceil()
    });
    if needed != view.local.remarks_height {
        view.local.remarks_height = needed;
        ui.ctx().request_repaint();
    }
    dock.top() - GAP / 2.0
}

/// What there is to say of the game, beyond whose move it is.
struct Remarks {
    card: Option<Card>,
    draw_counts: Vec<String>,
}

/// The one thing that is being said at any length.
enum Card {
    Welcome,
    Sukkah,
    Finale(Outcome),
    Status(status::Status),
}

impl Card {
    fn now(view: &View) -> Option<Self> {
        if let Some(outcome) = finale::due(view) {
            return Some(Self::Finale(outcome));
        }
        let status = status::of_game(view);
        // A greeting can wait for anything that has a heading.
        if status.as_ref().is_none_or(status::Status::is_plain) {
            if sukkah_intro::is_due(view, view.sheet().game.rules()) {
                return Some(Self::Sukkah);
            }
            if view.state.greets_newcomer() {
                return Some(Self::Welcome);
            }
        }
        status.map(Self::Status)
    }

    fn show(self, view: &mut View, ui: &mut Ui) {
        match self {
            Self::Welcome => welcome::show(view, ui),
            Self::Sukkah => {
                if sukkah_intro::show(view, ui) {
                    view.act(LearnAction::TrySukkah);
                }
            }
            Self::Finale(outcome) => finale::show(view, ui, outcome),
            Self::Status(status) => status.show(view, ui),
        }
    }
}

impl Remarks {
    fn now(view: &View) -> Self {
        let is_previewing = view.board().preview.is_some();
        Self {
            card: Card::now(view),
            draw_counts: if is_previewing { Vec::new() } else { move_box::draw_counts(view, view.sheet().history()) },
        }
    }

    fn are_none(&self, view: &View) -> bool {
        self.card.is_none()
            && self.draw_counts.is_empty()
            && !move_box::has_remark(view)
            && view.local.move_box.is_none()
            && view.document().file.reading.is_none()
            && !view.state.services.saver.is_failing()
    }

    /// The most pressing come first, since the rest may have to be scrolled to.
    fn show(self, view: &mut View, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 6.0;
        if view.state.services.saver.is_failing() {
            flagged(ui, icons::WARNING, &say!(view, "status-not-saved"), view.palette.danger);
        }
        move_box::remarks(view, ui);
        reading::show(view, ui);
        if let Some(card) = self.card {
            card.show(view, ui);
        }
        for sentence in self.draw_counts {
            caption(ui, sentence);
        }
        move_box::show(view, ui);
    }
}

fn steps(view: &mut View, ui: &mut Ui) {
    let sheet = view.sheet();
    let is_previewing = view.board().preview.is_some();
    let has_earlier = sheet.cursor() != Tree::ROOT;
    let has_later = sheet.ahead().is_some();
    let step = |step: Step, icon, label, leads_on: bool| {
        icon_button(icon, say!(view, label)).enabled(leads_on || is_previewing).means(Intent::act(step))
    };
    let command = |command, icon| view.command_icon(command, icon, ui.ctx()).means(Intent::Run(command));
    let choices = [
        command(Command::TypeMove, icons::KEYBOARD),
        step(Step::First, icons::FIRST, "step-first", has_earlier),
        step(Step::Back, icons::PREVIOUS, "step-back", has_earlier),
        step(Step::Forward, icons::NEXT, "step-forward", has_later),
        step(Step::Last, icons::LAST, "step-last", has_later || sheet.last() != sheet.cursor()),
        command(Command::Flip, icons::FLIP),
    ];
    view.offer(ui, choices, 2.0);
}

/// Those that can't apply to this game are left out.
fn play_buttons(view: &mut View, ui: &mut Ui) {
    let applies =
        |command: Command| !matches!(command.check(view.state), Err(Obstacle::NotPlaying | Obstacle::Serious));
    let offer =
        |command, label, icon| view.command_button(command, label, ui.ctx()).icon(icon).means(Intent::Run(command));
    let mut choices = Vec::new();
    if applies(Command::TakeBack) {
        choices.push(offer(Command::TakeBack, "take-back", icons::TAKE_BACK));
    }
    if applies(Command::Hint) {
        choices.push(offer(Command::Hint, "hint", icons::HINT));
    }
    if view.document().is_for_play() && Command::Resign.is_possible(view.state) {
        let draw = if view.sheet().person().is_some() { "offer-draw" } else { "agree-draw" };
        choices.push(offer(Command::OfferDraw, draw, icons::DRAW));
        choices.push(offer(Command::Resign, "resign", icons::RESIGN));
    } else {
        choices.push(offer(Command::PlayFromHere, "play-from-here", icons::PLAY));
    }
    view.offer(ui, choices, GAP);
}
