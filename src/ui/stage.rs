//! The board with its players, and the panels beside it or, in a narrow window, below.

use super::layout::{BAR_ROOM, Contents, EVALUATION_BAR, Plan};
use super::panels::{self, tools};
use super::theme::GAP;
use super::widgets::within;
use super::{View, board, dividers};
use eframe::egui::{Rect, Ui, vec2};

pub fn show(view: &mut View, ui: &mut Ui) {
    if view.state.shows_game() {
        return show_game(view, ui);
    }
    let plan = Plan::of(ui.max_rect(), Contents::Panel, view.settings());
    board::show(view, ui, plan.board);
    within(ui, plan.list, "panel", |ui| {
        if let Some(practice) = view.state.practice() {
            panels::practice::show(view, ui, practice);
        } else if let Some(editor) = view.state.editor() {
            panels::editor::show(view, ui, editor);
        }
    });
}

fn show_game(view: &mut View, ui: &mut Ui) {
    let front = tools::in_front(view);
    let remarks_height = panels::game::remarks_height(view);
    let contents = Contents::Game { tool_height: front.map(|tool| tool.height(view)), remarks_height };
    let plan = Plan::of(ui.max_rect(), contents, view.settings());
    let board = board::show(view, ui, plan.board);
    let bar = vec2(board.width(), plan.player_bar - GAP / 2.0);
    let above = Rect::from_min_size(board.left_top() - vec2(0.0, plan.player_bar), bar);
    let below = Rect::from_min_size(board.left_bottom() + vec2(0.0, GAP / 2.0), bar);
    panels::players::show(view, ui, above, below);
    let evaluation = Rect::from_min_size(board.left_top() - vec2(BAR_ROOM, 0.0), vec2(EVALUATION_BAR, board.height()));
    panels::evaluation::show(view, ui, evaluation);
    within(ui, plan.tools, "tools", |ui| {
        if plan.tools_stack { tools::stack(view, ui) } else { tools::tabs(view, ui, front) }
    });
    within(ui, plan.list, "game", |ui| panels::game::show(view, ui));
    for divider in &plan.dividers {
        dividers::show(view, ui, divider);
    }
}
