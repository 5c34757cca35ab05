//! The current player's repertoire: its lines, its gaps, and where their games left it.

use super::rows::{self, ROW};
use super::table::player_name;
use crate::app::{Action, ClubAction, LearnAction, Listed};
use crate::club::openings::Opening;
use crate::club::repertoire::Line;
use crate::format::numbered;
use crate::rules::{Rules, Side};
use crate::store::club::Learned;
use crate::store::library::{Departure, Survey};
use crate::ui::learn::player;
use crate::ui::rules_choice::choose_game;
use crate::ui::widgets::{button, caption, card, header, icon_button, within};
use crate::ui::{View, icons};
use crate::words::{Say, say, unless_russian};
use eframe::egui::{Align, Id, Layout, ScrollArea, Sense, Ui, vec2};

pub fn show(view: &mut View, ui: &mut Ui) {
    let desk = &view.state.desk;
    let lines: Vec<_> = view.state.services.club.repertoires.lines(&view.settings().player, desk.side).collect();
    rows::page(ui, |ui| {
        card(ui, |ui| {
            ui.horizontal_wrapped(|ui| sides(view, ui));
            ui.horizontal_wrapped(|ui| tools(view, ui, &lines));
            caption(ui, say!(view, if lines.is_empty() { "repertoire-empty" } else { "repertoire-about" }));
        });
        if lines.is_empty() {
            return;
        }
        card(ui, |ui| {
            header(ui, &say!(view, "repertoire-lines", count = lines.len()), |_| {});
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().max_height(8.5 * ROW).show_rows(ui, ROW, lines.len(), |ui, range| {
                for place in range {
                    ui.push_id(place, |ui| line_row(view, ui, lines[place]));
                }
            });
        });
        if let Some(survey) = &desk.survey {
            rows::cards(
                ui,
                2,
                |ui, place| if place == 0 { gaps(view, ui, survey) } else { departures(view, ui, survey) },
            );
        }
    });
}

fn sides(view: &mut View, ui: &mut Ui) {
    for side in Side::BOTH {
        if button(say!(view, "filter-as", side = side)).quiet().selected(side == view.state.desk.side).clicked(ui) {
            view.act(ClubAction::ShowRepertoire(side));
        }
    }
    player::chooser(view, ui);
}

fn tools(view: &mut View, ui: &mut Ui, lines: &[&Learned]) {
    let side = view.state.desk.side;
    let due = lines.iter().filter(|learned| learned.is_due(view.state.services.today)).count();
    let train = button(say!(view, "repertoire-train", count = due)).icon(icons::PLAY).primary().enabled(due > 0);
    if !lines.is_empty() && train.clicked(ui) {
        view.act(LearnAction::Repertoire(side));
    }
    let rules = game_of_new_lines(view, ui, lines);
    if button(say!(view, "repertoire-from-board")).icon(icons::PLUS).clicked(ui) {
        view.act(ClubAction::StudyLine(Line::new(side, rules, &[])));
    }
    let book = button(say!(view, "repertoire-from-book")).icon(icons::BOOK).tip(say!(view, "repertoire-from-book-tip"));
    if book.clicked(ui) {
        view.act(ClubAction::AddBook(side, rules));
    }
}

/// Lets the player choose it. Until they do, it is that of their last line.
fn game_of_new_lines(view: &View, ui: &mut Ui, lines: &[&Learned]) -> Rules {
    let id = Id::unique("game of the repertoire");
    let usual = lines.last().map_or(Rules::default(), |learned| learned.line.start().rules());
    let before = ui.data(|data| data.get_temp(id)).unwrap_or(usual);
    let mut game = before.game();
    choose_game(view, ui, &mut game);
    if game == before.game() {
        return before;
    }
    ui.data_mut(|data| data.insert_temp(id, game));
    game
}

fn moves_of(view: &View, line: &Line) -> String {
    let moves = numbered(&line.moves, line.start(), 1, view.settings().short_notation).join(" ");
    // Several games write their moves alike.
    let Some(game) = unless_russian(line.start().rules(), view.words()) else { return moves };
    format!("{game}: {moves}")
}

/// A gap is its last move, so it is the beginning that is left out.
fn end_of(view: &View, line: &Line) -> String {
    const MOST_PLIES: usize = 4;
    let skipped = line.moves.len().saturating_sub(MOST_PLIES).next_multiple_of(2);
    if skipped == 0 {
        return moves_of(view, line);
    }
    let from = line.positions()[skipped];
    let end = numbered(&line.moves[skipped..], from, skipped / 2 + 1, view.settings().short_notation);
    format!("… {}", end.join(" "))
}

fn line_row(view: &mut View, ui: &mut Ui, learned: &Learned) {
    let line = &learned.line;
    let days = learned.due.0.saturating_sub(view.state.services.today.0).max(0);
    let mut detail = say!(view, "repertoire-due", days = days);
    if let Some(opening) = Opening::of_line(line.positions()) {
        detail = format!("{} · {detail}", opening.say(view.words()));
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    let (text, buttons) = rect.split_left_right_at_x(rect.right() - 2.0 * ROW);
    if within(ui, text, "moves", |ui| rows::line(view, ui, 0.0, &moves_of(view, line), &detail)).clicked() {
        view.act(ClubAction::StudyLine(line.clone()));
    }
    within(ui, buttons, "buttons", |ui| {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if icon_button(icons::PLAY, say!(view, "repertoire-train-one"))
                .small()
                .enabled(line.has_own_move())
                .clicked(ui)
            {
                view.act(LearnAction::Line(line.clone()));
            }
            if icon_button(icons::TRASH, say!(view, "repertoire-remove")).small().clicked(ui) {
                view.act(ClubAction::RemoveLines(vec![line.clone()]));
            }
        });
    });
}

fn gaps(view: &mut View, ui: &mut Ui, survey: &Survey) {
    header(ui, &say!(view, "repertoire-gaps"), |_| {});
    caption(ui, say!(view, if survey.gaps.is_empty() { "repertoire-no-gaps" } else { "repertoire-gaps-about" }));
    ui.spacing_mut().item_spacing.y = 0.0;
    for gap in &survey.gaps {
        let row = rows::line(view, ui, 0.0, &end_of(view, &gap.line), &say!(view, "library-count", count = gap.games));
        if row.on_hover_text(moves_of(view, &gap.line)).clicked() {
            view.act(ClubAction::StudyLine(gap.line.clone()));
        }
    }
}

fn departures(view: &mut View, ui: &mut Ui, survey: &Survey) {
    header(ui, &say!(view, "repertoire-departures"), |_| {});
    if survey.departures.is_empty() {
        caption(ui, say!(view, "repertoire-no-departures"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for Departure { entry, ply, before, played, prepared } in &survey.departures {
        let played = numbered(&[*played], *before, ply / 2 + 1, view.settings().short_notation).concat();
        let text = match prepared {
            Some(mv) => {
                say!(view, "repertoire-you-left", played = played, prepared = view.words().move_name(mv, before))
            }
            None => say!(view, "repertoire-they-left", played = played),
        };
        let opponent = player_name(view, entry, view.state.desk.side.other());
        if rows::line(view, ui, 0.0, &text, &opponent).clicked() {
            let listed = Listed { entry: entry.clone(), ply: Some(ply + 1), in_new_tab: false, tour: None };
            view.act(Action::Visit(Box::new(listed)));
        }
    }
}
