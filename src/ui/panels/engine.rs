//! Live analysis: the engine's lines, or in an ending the tables' verdicts.

use super::evaluation::for_white;
use crate::app::{Action, Command};
use crate::engine::Analysis;
use crate::engine::tables::{Tables, Value};
use crate::format::numbered;
use crate::rules::Position;
use crate::store::settings::Settings;
use crate::ui::theme::{self, BODY};
use crate::ui::widgets::{Nudge, StepperEnd, button, caption, clickable, header, paragraph, stepper, text_at};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Ui, vec2};

const ROW: f32 = 24.0;
const ROW_GAP: f32 = 2.0;
const SCORE_WIDTH: f32 = 56.0;
/// No window is wide enough for more of a line.
const MOST_PLIES: usize = 24;
/// The heading needs this much of the header, and controls that would leave it less are left out.
const HEADING_ROOM: f32 = 80.0;
const STEPPER_WIDTH: f32 = 76.0;
const DEPTH_WIDTH: f32 = 84.0;

pub fn show(view: &mut View, ui: &mut Ui, close: impl FnOnce(&mut View, &mut Ui)) {
    let analyst = &view.document().analysis;
    let position = view.sheet().position();
    let loaded = view.state.services.tables.loaded.as_ref();
    let tables = loaded.filter(|tables| !analyst.shows_threat && tables.probe(position).is_some());
    let heading = if analyst.shows_threat {
        "engine-threat"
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
        if tables.is_none() && !analyst.shows_threat {
            search_controls(view, ui);
        }
    });
    if !position.can_move() {
        caption(ui, say!(view, "end-no-moves"));
    } else if let Some(tables) = tables {
        verdicts(view, ui, tables, position);
    } else {
        // The room is kept while the lines are being found, so that what is below stays still.
        let rows = if analyst.shows_threat { 1 } else { view.settings().engine_lines };
        let bottom = ui.cursor().top() + f32::from(rows) * (ROW + ROW_GAP) - ROW_GAP;
        if let Some(found) = &analyst.found {
            lines(view, ui, &found.position, &found.analysis);
        }
        ui.expand_to_include_y(bottom);
    }
}

fn search_controls(view: &mut View, ui: &mut Ui) {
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
    if let Some(found) = &view.document().analysis.found
        && ui.available_width() > HEADING_ROOM + DEPTH_WIDTH
    {
        caption(ui, say!(view, "engine-depth", depth = found.analysis.depth));
    }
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

fn verdicts(view: &mut View, ui: &mut Ui, tables: &Tables, position: &Position) {
    let side = position.turn();
    let best = tables.probe(position);
    let summary = match best {
        Some(Value::Win(plies)) => say!(view, "tables-wins", side = side, moves = plies.div_ceil(2)),
        Some(Value::Loss(plies)) => say!(view, "tables-wins", side = side.other(), moves = plies / 2),
        _ => say!(view, "tables-draw"),
    };
    paragraph(ui, summary, view.palette.text);
    if view.document().is_win_too_slow(tables) {
        paragraph(ui, say!(view, "tables-too-long"), view.palette.warning);
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (mv, value) in tables.moves(position).unwrap_or_default() {
            let verdict = match value {
                Value::Win(plies) => say!(view, "tables-move-wins", moves = plies.div_ceil(2)),
                Value::Draw => say!(view, "tables-move-draws"),
                Value::Loss(plies) => say!(view, "tables-move-loses", moves = plies / 2),
            };
            let chip = button(format!("{} {verdict}", view.words().move_name(&mv, position))).small();
            let chip = if Some(value) == best { chip } else { chip.quiet() };
            if chip.clicked(ui) {
                view.act(Action::Move(mv));
            }
        }
    });
}
