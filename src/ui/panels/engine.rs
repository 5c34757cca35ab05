//! Live analysis: the engine's lines, or in an ending the tables' verdicts.

use super::composition;
use super::evaluation::for_white;
use super::verdicts;
use crate::app::{Action, AnalysisAction, Command, Scope};
use crate::engine::Analysis;
use crate::format::numbered;
use crate::rules::Position;
use crate::store::settings::Settings;
use crate::ui::theme::{self, BODY};
use crate::ui::widgets::{
    Nudge, SMALL_CONTROL, StepperEnd, button, caption, clickable, header, icon_button, stepper, switch, text_at,
};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Popup, PopupCloseBehavior, Ui, vec2};

const ROW: f32 = 24.0;
const ROW_GAP: f32 = 2.0;
const SCORE_WIDTH: f32 = 56.0;
/// No window is wide enough for more of a line.
const MOST_PLIES: usize = 24;
/// The heading needs this much of the header, and controls that would leave it less are left out.
const HEADING_ROOM: f32 = 80.0;
const STEPPER_WIDTH: f32 = 76.0;
const MENU_WIDTH: f32 = 290.0;

pub fn show(view: &mut View, ui: &mut Ui, close: impl FnOnce(&mut View, &mut Ui)) {
    let analyst = &view.document().analysis;
    let position = view.sheet().position();
    let loaded = view.state.services.tables.loaded.as_ref();
    let is_composition = analyst.scope == Scope::Composition && !analyst.shows_threat;
    let tables = loaded.filter(|tables| !analyst.shows_threat && tables.probe(position).is_some());
    let heading = if analyst.shows_threat {
        "engine-threat"
    } else if is_composition {
        "engine-composition"
    } else if tables.is_some() {
        "engine-tables"
    } else {
        "tool-engine"
    };
    ui.spacing_mut().item_spacing = vec2(ROW_GAP, ROW_GAP);
    header(ui, &say!(view, heading), |ui| {
        close(view, ui);
        if view
            .command_icon(Command::Threat, icons::THREAT, ui.ctx())
            .small()
            .selected(analyst.shows_threat)
            .clicked(ui)
        {
            view.run(Command::Threat, ui.ctx());
        }
        options(view, ui);
        if tables.is_none() && !analyst.shows_threat && analyst.scope == Scope::BestLines {
            count_of_lines(view, ui);
        }
    });
    if !position.can_move() {
        caption(ui, say!(view, "end-no-moves"));
    } else if is_composition {
        composition::show(view, ui);
    } else if let Some(tables) = tables {
        verdicts::with_distances(view, ui, tables, position);
    } else {
        let prospects = match loaded {
            Some(tables) if !analyst.shows_threat => tables.prospects(view.sheet().history()).unwrap_or_default(),
            _ => Vec::new(),
        };
        verdicts::summary(view, ui, &prospects);
        // Below a line for each of many moves, the depth could be out of sight.
        let may_be_long = analyst.scope != Scope::BestLines && !analyst.shows_threat;
        if may_be_long {
            ui.scope(|ui| {
                // The row has room for its button from the first, so that the lines stay still when the engine rests.
                ui.set_min_height(SMALL_CONTROL);
                status(view, ui);
            });
        }
        // The room is kept while the lines are being found, so that what is below stays still.
        let rows = match &analyst.scope {
            _ if analyst.shows_threat => 1,
            Scope::EveryMove => position.legal_moves().len(),
            Scope::Chosen(moves) => moves.len(),
            Scope::BestLines | Scope::Composition => view.settings().engine_lines.into(),
        };
        let bottom = ui.cursor().top() + rows as f32 * (ROW + ROW_GAP) - ROW_GAP;
        if let Some(found) = &analyst.found {
            lines(view, ui, &found.position, &found.analysis);
        }
        ui.add_space((bottom + ROW_GAP - ui.cursor().top()).max(0.0));
        if !may_be_long {
            status(view, ui);
        }
        verdicts::without_distances(view, ui, &prospects);
    }
}

fn count_of_lines(view: &mut View, ui: &mut Ui) {
    if ui.available_width() < HEADING_ROOM + STEPPER_WIDTH {
        return;
    }
    let count = view.settings().engine_lines;
    let fewer = StepperEnd { label: say!(view, "lines-fewer"), is_enabled: count > 1 };
    let more = StepperEnd { label: say!(view, "lines-more"), is_enabled: count < Settings::MOST_LINES };
    match stepper(ui, &count.to_string(), fewer, more) {
        Some(Nudge::Less) => view.change_settings(|settings| settings.engine_lines -= 1),
        Some(Nudge::More) => view.change_settings(|settings| settings.engine_lines += 1),
        None => {}
    }
}

/// How deep the engine has looked, and the way to wake it once it rests.
fn status(view: &mut View, ui: &mut Ui) {
    let analyst = &view.document().analysis;
    let Some(found) = analyst.found.as_ref().filter(|_| analyst.is_resting) else {
        caption(ui, depth_and_speed(view));
        return;
    };
    // The row has the button's height from the first, so that the caption is level with it.
    ui.spacing_mut().interact_size.y = SMALL_CONTROL;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = theme::GAP;
        caption(ui, say!(view, "engine-resting", depth = found.analysis.depth));
        if button(say!(view, "engine-go-on")).small().clicked(ui) {
            view.act(AnalysisAction::ToggleEndless);
        }
    });
}

fn depth_and_speed(view: &View) -> String {
    let Some(found) = &view.document().analysis.found else { return say!(view, "searching") };
    let Analysis { depth, nodes, elapsed, .. } = found.analysis;
    let thousands = nodes / elapsed.as_millis().max(1) as u64;
    format!("{} · {}", say!(view, "engine-depth", depth = depth), say!(view, "engine-speed", thousands = thousands))
}

/// The menu stays open while moves are being chosen.
fn options(view: &mut View, ui: &mut Ui) {
    let analyst = &view.document().analysis;
    let is_unusual = analyst.is_endless || analyst.scope != Scope::BestLines;
    let opener = icon_button(icons::MORE, say!(view, "engine-options")).small().selected(is_unusual).show(ui);
    let switches = [
        (analyst.is_endless, "engine-endless", AnalysisAction::ToggleEndless),
        (analyst.scope == Scope::EveryMove, "engine-every-move", AnalysisAction::ToggleEveryMove),
        (analyst.scope == Scope::Composition, "command-solve", AnalysisAction::ToggleComposition),
    ];
    Popup::menu(&opener).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(MENU_WIDTH);
        for (was_on, label, action) in switches {
            let mut is_on = was_on;
            switch(ui, &mut is_on, say!(view, label));
            if is_on != was_on {
                view.act(action);
            }
        }
        caption(ui, say!(view, "engine-only-moves"));
        let position = view.sheet().position();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for mv in position.legal_moves() {
                if button(view.words().move_name(&mv, position)).small().selected(analyst.is_chosen(&mv)).clicked(ui) {
                    view.act(AnalysisAction::ToggleChosen(mv));
                }
            }
        });
    });
}

fn lines(view: &mut View, ui: &mut Ui, position: &Position, analysis: &Analysis) {
    let number = view.sheet().tree().move_number(view.sheet().cursor());
    for line in &analysis.lines {
        let score = for_white(line.score, position.turn()).to_string();
        let shown = &line.moves[..line.moves.len().min(MOST_PLIES)];
        let text = numbered(shown, *position, number, view.settings().short_notation).join(" ");
        let response = clickable(ui, vec2(ui.available_width(), ROW), &format!("{score} {text}"), false);
        let rect = response.rect;
        text_at(ui, rect, &score, theme::strong(BODY), view.palette.accent);
        text_at(ui, rect.with_min_x(rect.left() + SCORE_WIDTH), &text, theme::regular(BODY), view.palette.text);
        if response.on_hover_text(say!(view, "engine-line-tip")).clicked() {
            view.act(Action::Preview { start: *position, line: line.moves.clone() });
        }
    }
}
