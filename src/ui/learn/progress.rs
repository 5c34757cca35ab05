//! The player's rating over time, weakest themes, best runs, and results against the computer.

use super::{choose_game, player};
use crate::app::LearnAction;
use crate::coach::lesson::lessons;
use crate::coach::puzzle::Theme;
use crate::rules::Rules;
use crate::store::progress::{Puzzles, Rated};
use crate::ui::View;
use crate::ui::theme::{self, GAP, SMALL};
use crate::ui::widgets::{button, caption, card, labelled_row, paragraph, progress_bar, title};
use crate::words::{Say, say};
use eframe::egui::{Align2, Role, Sense, Shape, Ui, WidgetInfo, pos2, vec2};

const WIDEST: f32 = 760.0;
const GRAPH_HEIGHT: f32 = 170.0;
/// The room for the ratings at the left of the graph, and for the dates below it.
const SCALE_WIDTH: f32 = 44.0;
const DATES_HEIGHT: f32 = 22.0;
/// The graph's top and bottom are multiples of this.
const RATING_STEP: i32 = 100;
/// Only a file that was edited by hand holds a higher rating.
const HIGHEST_DRAWN: i32 = 9_000;
const WEAKEST_SHOWN: usize = 4;

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.set_max_width(ui.available_width().min(WIDEST));
    let rules = choose_game(view, ui);
    let record = view.state.player_record().puzzles(rules);
    card(ui, |ui| rating(view, ui, record));
    card(ui, |ui| weakest_themes(view, ui, rules, record));
    card(ui, |ui| course(view, ui));
    card(ui, |ui| player::results(view, ui, rules));
}

fn course(view: &View, ui: &mut Ui) {
    let finished = &view.state.player_record().lessons;
    let done = lessons().filter(|lesson| finished.contains(&lesson.id)).count();
    title(ui, say!(view, "learn-course"), view.palette.text);
    caption(ui, say!(view, "learn-stage-done", done = done, lessons = lessons().count()));
    progress_bar(ui, done as f32 / lessons().count() as f32);
}

fn rating(view: &View, ui: &mut Ui, record: &Puzzles) {
    title(ui, say!(view, "progress-rating", rating = record.rating), view.palette.text);
    if let [first, .., last] = record.history[..] {
        graph(view, ui, &record.history, [first, last]);
    } else {
        caption(ui, say!(view, "progress-rating-empty"));
    }
    let bests = say!(
        view,
        "progress-bests",
        solved = record.solved.len(),
        streak = record.best_streak,
        rush = record.best_rush
    );
    paragraph(ui, bests, view.palette.text);
}

/// Each puzzle takes the same width, so that a single evening's work shows as well as a year's.
fn graph(view: &View, ui: &mut Ui, history: &[Rated], ends: [Rated; 2]) {
    let palette = view.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), GRAPH_HEIGHT), Sense::hover());
    let spoken = || say!(view, "progress-graph", from = ends[0].rating, to = ends[1].rating);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    let plot = rect.with_min_x(rect.left() + SCALE_WIDTH).with_max_y(rect.bottom() - DATES_HEIGHT).shrink(GAP / 2.0);
    let drawn = |point: &Rated| point.rating.clamp(0, HIGHEST_DRAWN);
    let steps = || history.iter().map(|point| drawn(point) / RATING_STEP);
    let bottom = steps().min().unwrap_or(0) as f32 * RATING_STEP as f32;
    let top = (steps().max().unwrap_or(0) + 1) as f32 * RATING_STEP as f32;
    let height = |rating: f32| plot.bottom() - plot.height() * (rating - bottom) / (top - bottom);
    let painter = ui.painter();
    let font = theme::regular(SMALL);
    for rating in [bottom, bottom.midpoint(top), top] {
        painter.hline(plot.x_range(), height(rating), (1.0, palette.control));
        painter.text(
            pos2(plot.left() - GAP, height(rating)),
            Align2::RIGHT_CENTER,
            rating,
            font.clone(),
            palette.faint,
        );
    }
    let corners = [(plot.left(), Align2::LEFT_BOTTOM), (plot.right(), Align2::RIGHT_BOTTOM)];
    for (end, (x, align)) in ends.into_iter().zip(corners) {
        if let Some(date) = end.day.date() {
            painter.text(pos2(x, rect.bottom()), align, date.strftime("%Y.%m.%d"), font.clone(), palette.faint);
        }
    }
    let step = plot.width() / (history.len() - 1) as f32;
    let point = |(place, rated): (usize, &Rated)| pos2(plot.left() + step * place as f32, height(drawn(rated) as f32));
    painter.add(Shape::line(history.iter().enumerate().map(point).collect(), (2.0, palette.accent)));
}

fn weakest_themes(view: &mut View, ui: &mut Ui, rules: Rules, record: &Puzzles) {
    title(ui, say!(view, "progress-weakest"), view.palette.text);
    let weak = record.weak_themes();
    if weak.is_empty() {
        caption(ui, say!(view, "progress-weakest-empty"));
    }
    for (name, tally) in weak.into_iter().take(WEAKEST_SHOWN) {
        let Some(theme) = Theme::from_name(name) else { continue };
        let name = theme.say(view.words());
        let text = say!(view, "progress-theme", theme = name, solved = tally.solved, tried = tally.tried);
        labelled_row(ui, text.into(), |ui| {
            if button(say!(view, "progress-train")).small().clicked(ui) {
                view.act(LearnAction::Theme(rules, theme));
            }
        });
        ui.add_space(-GAP);
        progress_bar(ui, tally.share());
    }
}
