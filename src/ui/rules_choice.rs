//! The controls that choose a game and its options.

use super::theme::{self, BODY, GAP, RADIUS, SMALL};
use super::widgets::{clickable, describe, drop_down, switch};
use super::{View, board};
use crate::format::{read_fen, read_line};
use crate::game::Colour;
use crate::rules::{Position, Rules};
use crate::words::{Say, say};
use eframe::egui::{Rect, StrokeKind, Ui, Vec2, vec2};

/// The side of a game's picture. Both boards divide it into whole pixels.
const PICTURE: f32 = 40.0;
/// With less room than this for each of two, the games stand in one column.
const NARROWEST: f32 = 210.0;

/// The games, each without its options.
pub fn games() -> impl Iterator<Item = Rules> {
    Rules::ALL.iter().copied().filter(|&rules| rules.game() == rules)
}

/// A list that drops down, without the options.
pub fn choose_game(view: &View, ui: &mut Ui, game: &mut Rules) {
    drop_down(ui, game, games().map(|game| (game, game.say(view.words()))).collect());
}

/// For a narrow panel.
pub fn choose_from_list(view: &View, ui: &mut Ui, rules: &mut Rules) {
    let mut game = rules.game();
    choose_game(view, ui, &mut game);
    choose_options(view, ui, game, rules);
}

/// Shows each game as a picture, with a line that says what it is.
pub fn choose_by_picture(view: &mut View, ui: &mut Ui, rules: &mut Rules) {
    let mut game = rules.game();
    let columns = if ui.available_width() >= 2.0 * NARROWEST { 2 } else { 1 };
    let width = (ui.available_width() + GAP / 2.0) / columns as f32 - GAP / 2.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        for row in games().collect::<Vec<_>>().chunks(columns) {
            ui.horizontal_top(|ui| {
                for &shown in row {
                    if tile(view, ui, shown, width, shown == game) {
                        game = shown;
                    }
                }
            });
        }
    });
    choose_options(view, ui, game, rules);
}

/// Returns whether it was clicked.
fn tile(view: &mut View, ui: &mut Ui, game: Rules, width: f32, is_chosen: bool) -> bool {
    let palette = view.palette;
    let name = game.say(view.words());
    let about = say!(view, &format!("about-{game}"));
    let text_width = width - PICTURE - 2.5 * GAP;
    let title = ui.painter().layout(name.clone(), theme::strong(BODY), palette.text, text_width);
    let line = ui.painter().layout(about.clone(), theme::regular(SMALL), palette.faint, text_width);
    let text_height = title.size().y + line.size().y;
    let response = clickable(ui, vec2(width, PICTURE.max(text_height) + 1.5 * GAP), &name, is_chosen);
    describe(&response, || about);
    let middle = response.rect.left_center();
    let picture = Rect::from_center_size(middle + vec2(0.75 * GAP + PICTURE / 2.0, 0.0), Vec2::splat(PICTURE));
    paint_picture(view, ui, picture, game);
    let corner = picture.right_center() + vec2(GAP, -text_height / 2.0);
    ui.painter().galley(corner + vec2(0.0, title.size().y), line, palette.faint);
    ui.painter().galley(corner, title, palette.text);
    if is_chosen {
        ui.painter().rect_stroke(response.rect, RADIUS, (2.0, palette.accent), StrokeKind::Inside);
    }
    response.clicked()
}

/// A game that begins as Russian draughts does is shown by a move that is its own.
fn paint_picture(view: &mut View, ui: &Ui, room: Rect, game: Rules) {
    let (fen, moves) = match game {
        Rules::Giveaway => ("B:Wb2,d4:Be5,b6,d6,f6,h6,a7,c7,e7,g7", "e5:c3:a1"),
        Rules::Brazilian => ("W:Wa1,c1,e1,g1:Bd2,d4,d6,b8,f8,h8", "c1xe3xc5xe7"),
        Rules::English => ("B:W21-32:B1-12", "11-15"),
        _ => {
            board::picture(view, ui, room, &Position::start(game));
            return;
        }
    };
    let position = read_fen(fen, game).expect("each picture is a valid position");
    let grid = board::picture(view, ui, room, &position);
    for mv in read_line(moves, position).expect("each picture's move is legal") {
        grid.paint_move(ui, &mv, Colour::Red, 1.0);
    }
}

/// Makes `rules` a rule set of `game`, with the options that are switched on.
fn choose_options(view: &View, ui: &mut Ui, game: Rules, rules: &mut Rules) {
    if game != rules.game() {
        *rules = game;
    }
    for &option in Rules::ALL.iter().filter(|&&option| option.game() == game && option != game) {
        let mut is_on = *rules == option;
        switch(ui, &mut is_on, say!(view, &format!("option-{option}")));
        if is_on {
            *rules = option;
        } else if *rules == option {
            *rules = game;
        }
    }
}
