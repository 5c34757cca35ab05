//! A review: its progress, the graph of the game, the count of mistakes, and the lesson to take away.

use super::graph;
use crate::app::{ReviewAction, Step};
use crate::coach::review::{Effort, Review};
use crate::coach::verdict::Verdict;
use crate::format::numbered;
use crate::game::NodeId;
use crate::rules::Side;
use crate::ui::widgets::{button, button_row, caption, card, header, paragraph, progress_bar};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::Ui;

/// It stands above the reason, whose length varies, so that its button and graph stay under the pointer.
pub fn overview(view: &mut View, ui: &mut Ui) {
    let reviewing = &view.state.review;
    if reviewing.progress.is_none() && reviewing.done.is_none() {
        return;
    }
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        heading(view, ui);
        if let Some(review) = &reviewing.done {
            graph::show(view, ui, review);
        }
        if let Some(share) = reviewing.progress {
            progress_bar(ui, share);
        }
    });
}

pub fn summary(view: &mut View, ui: &mut Ui) {
    let Some(review) = &view.state.review.done else { return };
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        findings(view, ui, review);
        efforts(view, ui);
    });
}

fn heading(view: &mut View, ui: &mut Ui) {
    let state = view.state;
    if state.review.done.is_none() {
        return header(ui, &say!(view, "review-running"), |ui| {
            if button(say!(view, "cancel")).small().clicked(ui) {
                view.act(ReviewAction::Close);
            }
        });
    }
    let title = if state.review.progress.is_some() { "review-deepening" } else { "tool-review" };
    header(ui, &say!(view, title), |ui| {
        let has_next = state.next_mistake_in_review().is_some();
        if button(say!(view, "review-next")).small().enabled(has_next).clicked(ui) {
            view.act(ReviewAction::NextMistake);
        }
    });
}

fn findings(view: &mut View, ui: &mut Ui, review: &Review) {
    let state = view.state;
    if let Some(turning) = review.turning_move() {
        let label = say!(view, "review-turning-point", mv = move_text(view, turning.node));
        if button(label).icon(icons::TARGET).quiet().small().clicked(ui) {
            view.act(Step::To(turning.node));
        }
    }
    let own = state.own_side();
    let takeaway = review.takeaway(own.unwrap_or_else(|| review.side_to_advise()));
    paragraph(ui, takeaway.sentence(own, &state.words), view.palette.text);
    for side in Side::BOTH {
        caption(ui, counts(view, review, side));
    }
}

fn counts(view: &View, review: &Review, side: Side) -> String {
    let mut counts = Vec::new();
    for verdict in [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy] {
        let count = review.moves_of(side).filter(|reviewed| reviewed.judged.verdict == verdict).count();
        if count > 0 {
            counts.push(say!(view, &format!("review-count-{}", verdict.name()), count = count));
        }
    }
    let id = if counts.is_empty() { "review-no-slips" } else { "review-counts" };
    say!(view, id, side = side, counts = counts.join(", "))
}

fn efforts(view: &mut View, ui: &mut Ui) {
    let chosen = view.state.review.effort;
    let buttons = Effort::NAMED.map(|effort| {
        button(say!(view, "review-effort", effort = effort.name())).quiet().small().selected(effort == chosen)
    });
    if let Some(index) = button_row(ui, buttons.into(), 4.0) {
        view.act(ReviewAction::Start(Effort::NAMED[index]));
    }
}

/// The move that leads to `node`, with its number.
pub fn move_text(view: &View, node: NodeId) -> String {
    let tree = view.state.session.tree();
    let Some((parent, mv)) = tree.parent(node).zip(tree.last_move(node)) else { return String::new() };
    numbered(&[mv], *tree.position(parent), tree.move_number(parent), view.state.settings.short_notation).concat()
}
