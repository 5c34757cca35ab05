//! The trainer of the squares' names: an empty board, and beside it the name to find.

use crate::app::{LearnAction, SquareQuiz};
use crate::format::write_square;
use crate::game::{Colour, Shape};
use crate::ui::board::Grid;
use crate::ui::layout::{Contents, Plan};
use crate::ui::widgets::{announce, button, caption, card, flagged, progress_bar, show_focus, title, within};
use crate::ui::{View, icons, theme};
use crate::words::say;
use eframe::egui::{Id, Rect, RichText, Role, Sense, Ui, WidgetInfo};

const NAME_SIZE: f32 = 56.0;

pub fn show(view: &mut View, ui: &mut Ui, quiz: &SquareQuiz) {
    let plan = Plan::of(ui.max_rect(), Contents::Panel, view.settings());
    board(view, ui, plan.board, quiz);
    within(ui, plan.list, "panel", |ui| {
        if button(say!(view, "practice-back")).icon(icons::BACK).quiet().clicked(ui) {
            view.act(LearnAction::Close);
        }
        card(ui, |ui| question(view, ui, quiz));
    });
}

fn board(view: &mut View, ui: &Ui, room: Rect, quiz: &SquareQuiz) {
    let grid = Grid::new(ui, room, quiz.rules, false, view.board_colours());
    grid.paint_squares(ui);
    if quiz.shows_coordinates() {
        grid.paint_edges(ui);
        grid.paint_numbers(ui, |_| false);
    }
    // Where squares go by numbers, a light one has none.
    let is_numeric = quiz.rules.notation().is_numeric();
    for square in grid.rules.squares().filter(|square| square.is_dark() || !is_numeric) {
        let response = ui.interact(grid.square(square), Id::unique(("named square", square)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, write_square(square, quiz.rules)));
        show_focus(ui, &response);
        if response.clicked() {
            view.act(LearnAction::Point(square));
        }
    }
    if let Some(square) = quiz.wrong.or(quiz.last) {
        let colour = if quiz.wrong.is_some() { Colour::Red } else { Colour::Green };
        grid.paint_shape(ui, &Shape::new(colour, square, square), 0.9);
    }
}

fn question(view: &mut View, ui: &mut Ui, quiz: &SquareQuiz) {
    let palette = view.palette;
    title(ui, say!(view, "squares"), palette.text);
    progress_bar(ui, quiz.answered() as f32 / SquareQuiz::LENGTH as f32);
    let Some(asked) = quiz.asked() else {
        let best = view.state.player_record().best_squares;
        let score = say!(view, "squares-done", found = quiz.found, count = SquareQuiz::LENGTH, best = best);
        flagged(ui, icons::DONE, &score, palette.accent);
        if button(say!(view, "run-again")).primary().clicked(ui) {
            view.act(LearnAction::Squares(quiz.rules));
        }
        return;
    };
    caption(ui, say!(view, "squares-task"));
    announce(
        &ui.label(RichText::new(write_square(asked, quiz.rules)).font(theme::strong(NAME_SIZE)).color(palette.accent)),
    );
    if let Some(wrong) = quiz.wrong {
        let id = if quiz.rules.notation().is_numeric() { "squares-wrong-number" } else { "squares-wrong" };
        flagged(ui, icons::AGAIN, &say!(view, id, square = write_square(wrong, quiz.rules)), palette.warning);
    }
}
