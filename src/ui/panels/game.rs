//! The panel beside a game: its cards, the move list and the buttons.

use super::{engine, explorer, move_list, notes, reading, review, status};
use crate::app::{PlayAction, Step};
use crate::game::Tree;
use crate::ui::commands::Command;
use crate::ui::theme::GAP;
use crate::ui::widgets::{CONTROL_HEIGHT, button, button_row, icon_button, within};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Rect, ScrollArea, Ui};

/// Three rows of moves and the steps.
const SHORTEST_LIST: f32 = 132.0;
const TOOLS: f32 = 28.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let whole = ui.max_rect();
    // The tools stand still at the top, whatever cards they open.
    within(ui, whole, "tools", |ui| tools(view, ui));
    let buttons = whole.with_min_y(whole.bottom() - CONTROL_HEIGHT);
    let middle = Rect::from_x_y_ranges(whole.x_range(), whole.top() + TOOLS + GAP..=buttons.top() - GAP);
    let side_by_side = middle.width() > 1.6 * middle.height() && middle.width() > 480.0;
    let room = if side_by_side {
        middle.with_max_x(middle.left() + 0.55 * middle.width())
    } else {
        middle.with_max_y((middle.bottom() - GAP - SHORTEST_LIST).max(middle.top() + 64.0))
    };
    let cards_end = within(ui, room, "cards", |ui| {
        ScrollArea::vertical().max_height(room.height()).show(ui, |ui| cards(view, ui));
        ui.cursor().top()
    });
    let list = if side_by_side { middle.with_min_x(room.right() + GAP) } else { middle.with_min_y(cards_end) };
    ui.painter().rect_filled(list, 10, view.palette.card);
    let inner = list.shrink2([GAP, 6.0].into());
    let steps_row = inner.with_min_y(inner.bottom() - CONTROL_HEIGHT);
    if steps_row.top() - inner.top() > 20.0 {
        within(ui, inner.with_max_y(steps_row.top()), "moves", |ui| move_list::show(view, ui));
    }
    within(ui, steps_row, "steps", |ui| steps(view, ui));
    within(ui, buttons, "buttons", |ui| play_buttons(view, ui));
}

/// A card that has just been opened is scrolled to, in case the window is short.
fn cards(view: &mut View, ui: &mut Ui) {
    let cards: [fn(&mut View, &mut Ui); 6] =
        [reading::show, review::overview, status_and_summary, engine::show, explorer::show, notes::show];
    for (index, card) in cards.into_iter().enumerate() {
        let (top, id) = (ui.cursor().top(), ui.scope_id().with(index));
        card(view, ui);
        let is_open = ui.cursor().top() > top;
        let was_open = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, is_open), is_open));
        if is_open && !was_open {
            ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.cursor().top() - GAP), None);
        }
    }
}

/// They count as one card, so that a new summary does not scroll the review's graph out of sight.
fn status_and_summary(view: &mut View, ui: &mut Ui) {
    status::show(view, ui);
    review::summary(view, ui);
}

fn tools(view: &mut View, ui: &mut Ui) {
    let state = view.state;
    let tools = [
        (Command::Lines, icons::ENGINE, "tool-engine", state.analysis.shows_lines),
        (Command::Explorer, icons::BOOK, "tool-explorer", state.analysis.shows_explorer),
        (Command::Notes, icons::NOTES, "tool-notes", view.local.shows_notes),
        (Command::Review, icons::GRAPH, "tool-review", state.review.progress.is_some() || state.review.done.is_some()),
    ];
    let buttons = tools.map(|(command, icon, label, on)| {
        button(say!(view, label))
            .icon(icon)
            .quiet()
            .small()
            .selected(on)
            .enabled(command.is_enabled(state))
            .tip(command.tip(view, ui.ctx()))
    });
    if let Some(index) = button_row(ui, buttons.into(), 4.0) {
        tools[index].0.run(view, ui.ctx());
    }
}

fn steps(view: &mut View, ui: &mut Ui) {
    let (session, previewing) = (&view.state.session, view.state.preview.is_some());
    let (back, forward) = (session.cursor != Tree::ROOT, session.tree().next(session.cursor).is_some());
    let steps = [
        (Step::First, icons::FIRST, "step-first", back),
        (Step::Back, icons::PREVIOUS, "step-back", back),
        (Step::Forward, icons::NEXT, "step-forward", forward),
        (Step::Last, icons::LAST, "step-last", !session.at_tip()),
    ];
    let others = [(Command::TypeMove, icons::KEYBOARD), (Command::Flip, icons::FLIP)];
    let other = |index: usize| {
        icon_button(others[index].1, say!(view, others[index].0.label())).tip(others[index].0.tip(view, ui.ctx()))
    };
    let buttons =
        steps.map(|(_, icon, label, enabled)| icon_button(icon, say!(view, label)).enabled(enabled || previewing));
    let buttons = [other(0)].into_iter().chain(buttons).chain([other(1)]).collect();
    match button_row(ui, buttons, 4.0) {
        Some(index @ 1..=4) => view.act(steps[index - 1].0),
        Some(index) => others[index / 5].0.run(view, ui.ctx()),
        None => {}
    }
}

fn play_buttons(view: &mut View, ui: &mut Ui) {
    let (state, session) = (view.state, &view.state.session);
    let has_person = session.game.white.level.is_none() || session.game.black.level.is_none();
    let can_end = has_person && session.game.outcome().is_none();
    let draw = if session.person().is_some() { "offer-draw" } else { "agree-draw" };
    // Someone else's finished game is not changed by one stray click.
    let can_take_back =
        session.can_take_back() && !state.shows_a_record() && (!state.settings.paused || session.at_tip());
    let undo_key = Command::Undo.shortcut(ui.ctx()).unwrap_or_default();
    let buttons = vec![
        button(say!(view, "take-back"))
            .icon(icons::TAKE_BACK)
            .enabled(can_take_back)
            .tip(format!("{} ({undo_key})", say!(view, "take-back"))),
        button(say!(view, "hint"))
            .icon(icons::HINT)
            .enabled(state.takes_moves() && session.position().can_move())
            .tip(Command::Hint.tip(view, ui.ctx())),
        button(say!(view, draw)).icon(icons::DRAW).enabled(can_end),
        button(say!(view, "resign")).icon(icons::RESIGN).enabled(can_end),
    ];
    match button_row(ui, buttons, GAP) {
        Some(0) => view.act(PlayAction::TakeBack),
        Some(1) => Command::Hint.run(view, ui.ctx()),
        Some(2) => view.act(PlayAction::OfferDraw),
        Some(_) => view.act(PlayAction::Resign),
        None => {}
    }
}
