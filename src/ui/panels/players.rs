//! The rows above and below the board: who plays, what they have taken, and their clocks.

use crate::app::PlayAction;
use crate::engine::Level;
use crate::game::Player;
use crate::rules::{Kind, Piece, Side};
use crate::ui::theme::{self, GAP, RADIUS, SMALL};
use crate::ui::widgets::{button, one_line, text_at, within};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Align2, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use std::time::Duration;

const CLOCK_WIDTH: f32 = 84.0;

/// `opponent` tells a nameless person who played the computer from one of two people.
pub fn name(view: &View, side: Side, player: &Player, opponent: &Player) -> String {
    match player.level {
        Some(_) => say!(view, "computer"),
        None if !player.name.is_empty() => player.name.clone(),
        None if opponent.level.is_some() => say!(view, "you"),
        None => side.say(&view.state.words),
    }
}

pub fn level_name(view: &View, level: Level) -> String {
    say!(view, "level-named", level = level.number(), name = say!(view, &format!("level-{}", level.number())))
}

pub fn show(view: &mut View, ui: &mut Ui, [top, bottom]: [Rect; 2]) {
    let below = if view.state.is_flipped() { Side::Black } else { Side::White };
    for (side, mut rect) in [(below.other(), top), (below, bottom)] {
        rect = clock(view, ui, rect, side);
        if side != below {
            rect = pause_switch(view, ui, rect);
        }
        player(view, ui, rect, side);
    }
}

fn player(view: &mut View, ui: &Ui, rect: Rect, side: Side) {
    let (state, game, palette) = (view.state, &view.state.session.game, view.palette);
    let (player, position) = (game.player(side), state.scene().position);
    let name = name(view, side, player, game.player(side.other()));
    let taken = game.tree.start().count(side.other()).saturating_sub(position.count(side.other()));
    let accuracy =
        state.review.done.as_ref().map(|review| say!(view, "accuracy", percent = review.accuracy(side).round()));
    let level = player.level.and_then(Level::new).map(|level| level_name(view, level));
    let took = (taken > 0).then(|| say!(view, "took", count = taken));
    let details = [level, accuracy, took].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let disc = Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), Vec2::splat(36.0));
    view.local.pieces.paint(ui, disc, Piece { side, kind: Kind::Man }, 1.0);
    let text = rect.with_min_x(disc.right() + 6.0);
    let line = |offset: f32| text.translate(vec2(0.0, offset));
    text_at(ui, line(if details.is_empty() { 0.0 } else { -8.0 }), &name, theme::strong(15.0), palette.text);
    text_at(ui, line(9.0), &details, theme::regular(SMALL), palette.faint);
    let pile = text.left() + one_line(ui, &details, theme::regular(SMALL), text.width()).size().x + 14.0;
    for x in (0..taken).map(|index| pile + 14.0 * index as f32).filter(|x| x + 8.0 < text.right()) {
        let small = Rect::from_center_size(pos2(x, line(9.0).center().y), Vec2::splat(16.0));
        ui.painter().circle_filled(small.center(), 7.0, palette.faint);
        view.local.pieces.paint(ui, small, Piece { side: side.other(), kind: Kind::Man }, 1.0);
    }
    let label = || WidgetInfo::labeled(Role::Label, true, format!("{}: {name}. {details}", side.say(&state.words)));
    ui.interact(rect, Id::unique(("player", side)), Sense::hover()).widget_info(label);
}

/// Returns what is left of `row`.
fn clock(view: &View, ui: &Ui, row: Rect, side: Side) -> Rect {
    let Some(clocks) = view.state.session.game.clocks else { return row };
    let (palette, left, rect) = (view.palette, clocks.left(side), row.with_min_x(row.right() - CLOCK_WIDTH));
    let (fill, ink) = match view.state.running_clock() == Some(side) {
        true if left < Duration::from_secs(20) => (palette.danger, palette.on_accent),
        true => (palette.accent, palette.on_accent),
        false => (palette.control, palette.text),
    };
    let text = match left.as_secs() {
        seconds @ ..10 => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &text, theme::strong(16.0), ink);
    let label = || WidgetInfo::labeled(Role::Label, true, say!(view, "clock-of", side = side, time = &text));
    ui.interact(rect, Id::unique(("clock", side)), Sense::hover()).widget_info(label);
    row.with_max_x(rect.left() - GAP)
}

/// Whether pausing makes any difference to the open game.
pub fn can_pause(view: &View) -> bool {
    let game = &view.state.session.game;
    (game.white.level.is_some() || game.black.level.is_some() || game.clocks.is_some()) && game.outcome().is_none()
}

fn pause_switch(view: &mut View, ui: &mut Ui, row: Rect) -> Rect {
    if !can_pause(view) {
        return row;
    }
    let paused = view.state.settings.paused;
    let label = say!(view, if paused { "status-paused" } else { "pause" });
    let switch = if row.width() > 380.0 {
        button(label).icon(icons::PAUSE).quiet()
    } else {
        crate::ui::widgets::icon_button(icons::PAUSE, label)
    };
    let switch = switch.small().selected(paused).tip(say!(view, "pause-tip"));
    let size = vec2(switch.natural_width(ui), 28.0);
    let rect = Rect::from_center_size(row.right_center() - vec2(size.x / 2.0, 0.0), size);
    if within(ui, rect, "pause", |ui| switch.clicked(ui)) {
        view.act(PlayAction::SetPaused(!paused));
    }
    row.with_max_x(rect.left() - GAP)
}
