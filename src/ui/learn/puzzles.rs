//! The ways to solve puzzles, and their themes.

use super::tiles::{self, Stage, Tile};
use super::{Page, choose_game, drills, section};
use crate::app::{Action, LearnAction, RunKind};
use crate::coach::puzzle::{Puzzle, Theme, puzzles_of};
use crate::rules::Rules;
use crate::ui::purpose::Purpose;
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{CARD_RADIUS, describe, icon_at, show_focus};
use crate::ui::{View, icons, picker};
use crate::words::{Say, say};
use eframe::egui::{Role, Sense, Ui, WidgetInfo, vec2};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// A theme with fewer puzzles than this is soon used up, and gets no tile.
const FEWEST_FOR_A_TILE: usize = 8;
const NARROWEST_WAY: f32 = 245.0;
const WAY_HEIGHT: f32 = 84.0;
const ICON_ROOM: f32 = 60.0;

type ByTheme = BTreeMap<Theme, Vec<&'static Puzzle>>;

/// One way to solve.
struct Way {
    icon: &'static str,
    /// The id of its name.
    label: &'static str,
    detail: String,
    leads_to: Destination,
}

/// What a click on a way does.
enum Destination {
    Act(Box<Action>),
    Browser,
    CoachsFile,
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let rules = choose_game(view, ui);
    let room = ui.available_width() + GAP;
    let columns = (room / (NARROWEST_WAY + GAP)).floor().clamp(1.0, 4.0);
    for row in ways(view, rules).chunks(columns as usize) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for way in row {
                show_way(view, ui, way, room / columns - GAP);
            }
        });
    }
    section(view, ui, say!(view, "puzzles-themes"), say!(view, "puzzles-themes-about"));
    themes(view, ui, rules);
    drills::show(view, ui);
}

fn ways(view: &View, rules: Rules) -> Vec<Way> {
    let record = view.state.player_record();
    let solving = record.puzzles(rules);
    let today = view.state.services.today;
    let way = |icon, label, detail, action: LearnAction| Way {
        icon,
        label,
        detail,
        leads_to: Destination::Act(Box::new(action.into())),
    };
    let rated = say!(view, "learn-rating", rating = solving.rating, solved = solving.solved.len());
    let daily_id = if solving.has_done_daily(today) { "puzzles-daily-done" } else { "puzzles-daily-about" };
    let daily = say!(view, daily_id, days = solving.days_in_a_row(today));
    let streak = say!(view, "puzzles-streak-about", best = solving.best_streak);
    let rush = say!(view, "puzzles-rush-about", best = solving.best_rush);
    let due = record.mistakes_due(today).count();
    let mistakes = say!(view, "learn-mistakes-count", count = due);
    let on_mistakes = if due == 0 { Action::Tell(mistakes.clone()) } else { LearnAction::Mistakes.into() };
    let listed = say!(view, "puzzles-browse-about", count = puzzles_of(rules).count());
    vec![
        way(icons::PLAY, "puzzles-rated", rated, LearnAction::Puzzle(rules)),
        way(icons::CALENDAR, "puzzles-daily", daily, LearnAction::Daily(rules)),
        way(icons::STREAK, "puzzles-streak", streak, LearnAction::Run(rules, RunKind::Streak)),
        way(icons::TIMER, "puzzles-rush", rush, LearnAction::Run(rules, RunKind::Rush)),
        Way {
            icon: icons::AGAIN,
            label: "learn-mistakes",
            detail: mistakes,
            leads_to: Destination::Act(Box::new(on_mistakes)),
        },
        Way { icon: icons::GRID, label: "puzzles-browse", detail: listed, leads_to: Destination::Browser },
        way(icons::TARGET, "squares", say!(view, "squares-about"), LearnAction::Squares(rules)),
        Way {
            icon: icons::FOLDER,
            label: "learn-set",
            detail: say!(view, "learn-set-about"),
            leads_to: Destination::CoachsFile,
        },
    ]
}

fn show_way(view: &mut View, ui: &mut Ui, way: &Way, width: f32) {
    let palette = view.palette;
    let name = say!(view, way.label);
    let text_width = width - ICON_ROOM - GAP;
    let title = ui.painter().layout(name.clone(), theme::strong(BODY), palette.text, text_width);
    let detail = ui.painter().layout(way.detail.clone(), theme::regular(SMALL), palette.faint, text_width);
    let text_height = title.size().y + GAP / 2.0 + detail.size().y;
    let (rect, response) = ui.allocate_exact_size(vec2(width, WAY_HEIGHT.max(text_height + GAP)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    describe(&response, || way.detail.clone());
    ui.painter().rect_filled(rect, CARD_RADIUS, if response.hovered() { palette.control } else { palette.card });
    icon_at(ui, rect.left_center() + vec2(ICON_ROOM / 2.0, 0.0), way.icon, 30.0, palette.accent);
    let corner = rect.left_center() + vec2(ICON_ROOM, -text_height / 2.0);
    ui.painter().galley(corner + vec2(0.0, title.size().y + GAP / 2.0), detail, palette.faint);
    ui.painter().galley(corner, title, palette.text);
    show_focus(ui, &response);
    if !response.clicked() {
        return;
    }
    match &way.leads_to {
        Destination::Act(action) => view.act(Action::clone(action)),
        Destination::Browser => view.local.learn.page = Page::Browser { theme: None, first: 0 },
        Destination::CoachsFile => picker::ask(view, ui.ctx(), Purpose::ExerciseSet),
    }
}

/// The puzzles of each theme that has enough of them.
pub fn themes_of(rules: Rules) -> &'static ByTheme {
    static SORTED: [OnceLock<ByTheme>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    SORTED[rules as usize].get_or_init(|| by_theme(rules))
}

fn by_theme(rules: Rules) -> ByTheme {
    let mut themes = ByTheme::new();
    for puzzle in puzzles_of(rules) {
        for &theme in &puzzle.themes {
            themes.entry(theme).or_default().push(puzzle);
        }
    }
    themes.retain(|_, puzzles| puzzles.len() >= FEWEST_FOR_A_TILE);
    themes
}

fn themes(view: &mut View, ui: &mut Ui, rules: Rules) {
    let record = view.state.player_record().puzzles(rules);
    let mut tiles = Vec::new();
    for (&theme, puzzles) in themes_of(rules) {
        let solved = puzzles.iter().filter(|puzzle| record.solved.contains(&puzzle.id)).count();
        tiles.push(Tile {
            // Neighbouring themes often share their first puzzle, and would have the same picture.
            position: puzzles[tiles.len() % puzzles.len()].start,
            title: theme.say(view.words()),
            detail: say!(view, "puzzles-solved-of", solved = solved, count = puzzles.len()),
            stage: Stage::ToDo,
            value: LearnAction::Theme(rules, theme),
        });
    }
    if let Some(action) = tiles::show(view, ui, &tiles) {
        view.act(action);
    }
}
