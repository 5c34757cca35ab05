//! The bars above and below the board: who plays, whose move it is, what they have taken, and their clocks.

use super::status;
use crate::app::PlayAction;
use crate::engine::Level;
use crate::game::Player;
use crate::rules::Side;
use crate::ui::theme::{self, GAP, RADIUS, SMALL};
use crate::ui::widgets::{SMALL_CONTROL, button, icon_button, text_at, text_width, within};
use crate::ui::{View, board, icons};
use crate::words::{Say, say, unless_russian};
use eframe::egui::{Align2, Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use std::time::Duration;

const CLOCK_WIDTH: f32 = 76.0;
const TOKEN: f32 = 30.0;
/// With less than this left, a running clock turns red.
const TIME_TROUBLE: Duration = Duration::from_secs(20);
/// In a narrower bar the pause switch has only its icon.
const ROOMY_BAR: f32 = 420.0;

/// `opponent` tells a nameless person who played the computer from one of two people.
pub fn name(view: &View, side: Side, player: &Player, opponent: &Player) -> String {
    match player.level {
        Some(_) => say!(view, "computer"),
        None if !player.name.is_empty() => player.name.clone(),
        None if opponent.level.is_some() => say!(view, "you"),
        None => side.say(view.words()),
    }
}

pub fn level_name(view: &View, level: Level) -> String {
    say!(view, "level-named", level = level.number(), name = say!(view, &format!("level-{}", level.number())))
}

pub fn show(view: &mut View, ui: &mut Ui, above: Rect, below: Rect) {
    let near = if view.board().is_flipped { Side::Black } else { Side::White };
    let above = clock(view, ui, above, near.other());
    let above = pause_switch(view, ui, above);
    player(view, ui, above, near.other());
    let below = clock(view, ui, below, near);
    player(view, ui, below, near);
    announce_turn(view, ui, below);
}

/// How a side's move is told.
enum Turn {
    Yours,
    Thinking,
    Plain,
}

impl Turn {
    fn of(view: &View, side: Side) -> Self {
        let sheet = view.sheet();
        let play = &view.document().play;
        if !sheet.at_tip() || !play.is_live(sheet) || view.board().preview.is_some() {
            Self::Plain
        } else if sheet.person() == Some(side) {
            Self::Yours
        } else if play.computer_to_move(sheet).is_some() {
            Self::Thinking
        } else {
            Self::Plain
        }
    }
}

/// One label for both bars, so that a screen reader speaks each move once.
fn announce_turn(view: &View, ui: &Ui, rect: Rect) {
    let text = view.document().side_to_move().map(|side| match Turn::of(view, side) {
        Turn::Yours => say!(view, "status-your-move"),
        Turn::Thinking => say!(view, "status-thinking"),
        Turn::Plain => say!(view, "to-move", side = side),
    });
    let text = text.unwrap_or_default();
    let label = ui.interact(rect, Id::unique("turn"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    status::announce_last_move(view, &label, &text);
}

fn player(view: &mut View, ui: &Ui, rect: Rect, side: Side) {
    let game = &view.sheet().game;
    let palette = view.palette;
    let name = name(view, side, game.player(side), game.player(side.other()));
    let token = Rect::from_center_size(rect.left_center() + vec2(TOKEN / 2.0 + 3.0, 0.0), Vec2::splat(TOKEN));
    board::side_token(view, ui, token, side);
    let text = rect.with_min_x(token.right() + 1.25 * GAP);
    let details = details(view, ui, side, text.width());
    let first_line = if details.is_empty() { text } else { text.translate(vec2(0.0, -8.0)) };
    let font = theme::strong(15.0);
    text_at(ui, first_line, &name, font.clone(), palette.text);
    text_at(ui, text.translate(vec2(0.0, 10.0)), &details, theme::regular(SMALL), palette.faint);
    if view.document().side_to_move() == Some(side) {
        ui.painter().rect_stroke(token.expand(1.0), 7, (2.0, palette.accent), StrokeKind::Outside);
        turn_badge(view, ui, first_line.with_min_x(text.left() + text_width(ui, &name, font) + GAP), side);
    }
    let spoken = || format!("{}: {name}. {details}", side.say(view.words()));
    let label = ui.interact(rect, Id::unique(("player", side)), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
}

/// The game, the level, the accuracy and the pieces taken: as many of them as fit in `width`.
fn details(view: &View, ui: &Ui, side: Side, width: f32) -> String {
    let game = &view.sheet().game;
    let mut details = Vec::new();
    // Several games look alike on the board. The near side has the room for the name, since it seldom has a level.
    let is_near = view.board().is_flipped == (side == Side::Black);
    if is_near {
        details.extend(unless_russian(game.rules(), view.words()));
    }
    if let Some(level) = game.player(side).level.and_then(Level::new) {
        details.push(level_name(view, level));
    }
    if let Some(review) = view.document().review.shown() {
        details.push(say!(view, "accuracy", percent = review.accuracy(side).round()));
    }
    let taken = game.tree.start().count(side.other()).saturating_sub(view.board().scene().position.count(side.other()));
    if taken > 0 {
        details.push(say!(view, "took", count = taken));
    }
    while details.len() > 1 && text_width(ui, &details.join(" · "), theme::regular(SMALL)) > width {
        details.pop();
    }
    details.join(" · ")
}

/// Where there is no `room` for it, the ring round the token has to do.
fn turn_badge(view: &View, ui: &Ui, room: Rect, side: Side) {
    let text = match Turn::of(view, side) {
        Turn::Yours => say!(view, "status-your-move"),
        Turn::Thinking => say!(view, "turn-thinking"),
        Turn::Plain => say!(view, "turn-to-move"),
    };
    let font = theme::strong(12.0);
    let size = vec2(text_width(ui, &text, font.clone()) + 2.0 * GAP, 19.0);
    if size.x > room.width() {
        return;
    }
    let badge = Rect::from_min_size(pos2(room.left(), room.center().y - size.y / 2.0), size);
    ui.painter().rect_filled(badge, size.y / 2.0, view.palette.accent);
    ui.painter().text(badge.center(), Align2::CENTER_CENTER, text, font, view.palette.on_accent);
}

/// Returns what is left of `row`.
fn clock(view: &View, ui: &Ui, row: Rect, side: Side) -> Rect {
    let sheet = view.sheet();
    let Some(clocks) = sheet.game.clocks else { return row };
    let palette = view.palette;
    let left = clocks.left(side);
    let is_running = view.document().play.running_clock(sheet) == Some(side);
    let running_fill = if left < TIME_TROUBLE { palette.danger } else { palette.accent };
    let fill = if is_running { running_fill } else { palette.control };
    let ink = if is_running { palette.on_accent } else { palette.text };
    let text = match left.as_secs() {
        seconds @ ..10 => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    let rect = row.with_min_x(row.right() - CLOCK_WIDTH).shrink2(vec2(0.0, 2.0));
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &text, theme::strong(16.0), ink);
    let label = ui.interact(rect, Id::unique(("clock", side)), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, say!(view, "clock-of", side = side, time = &text)));
    row.with_max_x(rect.left() - GAP)
}

/// Returns what is left of `row`.
fn pause_switch(view: &mut View, ui: &mut Ui, row: Rect) -> Rect {
    if !view.document().can_pause() {
        return row;
    }
    let is_paused = view.document().play.is_paused;
    let label = say!(view, if is_paused { "status-paused" } else { "pause" });
    let switch = if row.width() > ROOMY_BAR {
        button(label).icon(icons::PAUSE).quiet()
    } else {
        icon_button(icons::PAUSE, label)
    };
    let switch = switch.small().selected(is_paused).tip(say!(view, "pause-tip"));
    let size = vec2(switch.natural_width(ui), SMALL_CONTROL);
    let rect = Rect::from_center_size(row.right_center() - vec2(size.x / 2.0, 0.0), size);
    if within(ui, rect, "pause", |ui| switch.clicked(ui)) {
        view.act(PlayAction::SetPaused(!is_paused));
    }
    row.with_max_x(rect.left() - GAP)
}
