//! Settings. Each takes effect at once, but for the size of the text, which waits for the dialog to close.

use super::frame::{Ending, card, section};
use crate::app::{Action, analysis_threads, cores};
use crate::engine::tables::Tables;
use crate::rules::{Kind, Piece, Rules, Side};
use crate::store::settings::{BoardTheme, Settings, Theme};
use crate::ui::theme::{self, BODY, BoardColours, DARK, GAP, LIGHT, Palette, RADIUS, SMALL};
use crate::ui::widgets::{
    Nudge, StepperEnd, button, caption, choice, clickable, labelled_row, progress_bar, stepper, switch,
};
use crate::ui::{View, icons};
use crate::words::{Language, Say, say};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Context, Painter, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

const PREVIEW_HEIGHT: f32 = 56.0;
/// Two lines of a preview's name.
const NAME_HEIGHT: f32 = 34.0;

const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "setting-system"), (Theme::Light, "setting-light"), (Theme::Dark, "setting-dark")];
const BOARDS: [(BoardTheme, &str); 4] = [
    (BoardTheme::Wood, "board-wood"),
    (BoardTheme::Slate, "board-slate"),
    (BoardTheme::Meadow, "board-meadow"),
    (BoardTheme::HighContrast, "board-high-contrast"),
];

pub fn show(view: &mut View, ctx: &Context) -> Ending {
    let mut chosen = view.settings().clone();
    let ending = card("settings", 540.0).show(view, ctx, |view, ui| {
        section(view, ui, "setting-language");
        let languages = Language::ALL.map(|language| (language.code().to_owned(), language.own_name().to_owned()));
        choice(ui, &mut chosen.language, [(String::new(), say!(view, "setting-system"))].into_iter().chain(languages));
        section(view, ui, "setting-theme");
        previews(view, ui, &mut chosen.theme, &THEMES, paint_theme);
        section(view, ui, "setting-board");
        previews(view, ui, &mut chosen.board_theme, &BOARDS, paint_board);
        text_size(view, ui, &mut chosen);
        switch(ui, &mut chosen.sound, say!(view, "setting-sound"));
        switch(ui, &mut chosen.animation, say!(view, "setting-animation"));
        switch(ui, &mut chosen.coordinates, say!(view, "setting-coordinates"));
        switch(ui, &mut chosen.coach, say!(view, "setting-coach"));
        switch(ui, &mut chosen.turn_board, say!(view, "setting-turn-board"));
        switch(ui, &mut chosen.short_notation, say!(view, "setting-short-notation"));
        switch(ui, &mut chosen.pdn_with_x, say!(view, "setting-pdn-with-x"));
        section(view, ui, "setting-analysis");
        threads(view, ui, &mut chosen);
        caption(ui, say!(view, "setting-hash"));
        choice(ui, &mut chosen.engine_hash_mb, Settings::HASH_SIZES.map(|size| (size, size.to_string())));
        section(view, ui, "setting-tables");
        caption(ui, say!(view, "setting-tables-about"));
        for &rules in Rules::ALL.iter().filter(|rules| rules.same_moves() == **rules) {
            for pieces in Tables::large(rules)..=Tables::largest(rules) {
                tables(view, ui, rules, pieces);
            }
        }
    });
    view.change_settings(|settings| *settings = chosen);
    ending
}

/// A row of small pictures, each with its name, of which one is chosen.
fn previews<T: Copy + PartialEq>(
    view: &mut View,
    ui: &mut Ui,
    chosen: &mut T,
    options: &[(T, &str)],
    paint: fn(&mut View, &Ui, Rect, T),
) {
    let palette = view.palette;
    let width = (ui.available_width() + GAP) / BOARDS.len() as f32 - GAP;
    ui.horizontal(|ui| {
        for &(option, label) in options {
            let name = say!(view, label);
            let response = clickable(ui, vec2(width, PREVIEW_HEIGHT + NAME_HEIGHT + GAP), &name, option == *chosen);
            let picture = response.rect.shrink(GAP / 2.0).with_max_y(response.rect.top() + GAP / 2.0 + PREVIEW_HEIGHT);
            paint(view, ui, picture, option);
            let mut job = LayoutJob::simple(name, theme::regular(SMALL), palette.text, picture.width());
            job.halign = Align::Center;
            let name = ui.painter().layout_job(job);
            let top = picture.center_bottom() + vec2(0.0, (NAME_HEIGHT + GAP / 2.0 - name.size().y) / 2.0);
            ui.painter().galley(top, name, palette.text);
            if option == *chosen {
                ui.painter().rect_stroke(response.rect, RADIUS, (2.0, palette.accent), StrokeKind::Inside);
            }
            if response.clicked() {
                *chosen = option;
            }
        }
    });
}

/// The System theme is half of each.
fn paint_theme(view: &mut View, ui: &Ui, rect: Rect, theme: Theme) {
    let colours = view.board_colours();
    paint_window(ui.painter(), rect, if theme == Theme::Dark { &DARK } else { &LIGHT }, colours);
    if theme == Theme::System {
        paint_window(&ui.painter().with_clip_rect(rect.with_min_x(rect.center().x)), rect, &DARK, colours);
    }
    ui.painter().rect_stroke(rect, 5, (1.0, view.palette.hover), StrokeKind::Inside);
}

/// The window in small: a board, and a card with a few lines and a button.
fn paint_window(painter: &Painter, rect: Rect, palette: &Palette, colours: BoardColours) {
    painter.rect_filled(rect, 5, palette.page);
    let inner = rect.shrink(GAP);
    let cell = inner.height() / 4.0;
    paint_squares(painter, inner.with_max_x(inner.left() + inner.height()), cell, colours);
    let card = inner.with_min_x(inner.left() + inner.height() + 6.0);
    painter.rect_filled(card, 3, palette.card);
    for (row, colour) in [palette.text, palette.faint, palette.accent].into_iter().enumerate() {
        painter.hline(card.shrink(6.0).x_range(), card.top() + cell * (row + 1) as f32, (3.0, colour));
    }
}

fn paint_squares(painter: &Painter, rect: Rect, cell: f32, colours: BoardColours) {
    for row in 0..(rect.height() / cell).round() as usize {
        for column in 0..(rect.width() / cell).round() as usize {
            let square = Rect::from_min_size(rect.min + cell * vec2(column as f32, row as f32), Vec2::splat(cell));
            painter.rect_filled(square, 0, if (row + column) % 2 == 1 { colours.dark } else { colours.light });
        }
    }
}

/// Two rows of the board, with a man of each side.
fn paint_board(view: &mut View, ui: &Ui, rect: Rect, board: BoardTheme) {
    let cell = (rect.width() / 4.0).min(rect.height() / 2.0).floor();
    let rect = Rect::from_center_size(rect.center(), cell * vec2(4.0, 2.0));
    paint_squares(ui.painter(), rect, cell, BoardColours::of(board));
    let square = |column, row| Rect::from_min_size(rect.min + cell * vec2(column, row), Vec2::splat(cell));
    view.local.pieces.paint(ui, square(1.0, 0.0), Piece { side: Side::Black, kind: Kind::Man }, 1.0);
    view.local.pieces.paint(ui, square(2.0, 1.0), Piece { side: Side::White, kind: Kind::Man }, 1.0);
}

fn text_size(view: &View, ui: &mut Ui, chosen: &mut Settings) {
    let percent = chosen.text_percent;
    let range = Settings::TEXT_PERCENTS;
    labelled_row(ui, say!(view, "setting-text-size").into(), |ui| {
        let smaller = StepperEnd { label: say!(view, "command-smaller"), is_enabled: percent > *range.start() };
        let larger = StepperEnd { label: say!(view, "command-larger"), is_enabled: percent < *range.end() };
        // The figure space keeps the buttons still when the number gains a digit.
        match stepper(ui, &format!("{percent:\u{2007}>3}%"), smaller, larger) {
            Some(Nudge::Less) => chosen.step_text_size(-1),
            Some(Nudge::More) => chosen.step_text_size(1),
            None => {}
        }
        let (sample, _) = ui.allocate_exact_size(vec2(100.0, 28.0), Sense::hover());
        let font = theme::regular(BODY * f32::from(percent) / 100.0 / ui.ctx().zoom_factor());
        ui.painter().text(sample.right_center(), Align2::RIGHT_CENTER, "c3-d4", font, view.palette.faint);
    });
}

fn threads(view: &View, ui: &mut Ui, chosen: &mut Settings) {
    let threads = analysis_threads(chosen);
    labelled_row(ui, say!(view, "setting-threads").into(), |ui| {
        let fewer = StepperEnd { label: say!(view, "setting-fewer-threads"), is_enabled: threads > 1 };
        let more = StepperEnd { label: say!(view, "setting-more-threads"), is_enabled: threads < cores() };
        match stepper(ui, &threads.to_string(), fewer, more) {
            Some(Nudge::Less) => chosen.engine_threads = threads as u16 - 1,
            Some(Nudge::More) => chosen.engine_threads = threads as u16 + 1,
            None => {}
        }
    });
}

fn tables(view: &mut View, ui: &mut Ui, rules: Rules, pieces: u32) {
    let endings = &view.state.services.tables;
    let building = endings.building.as_ref().filter(|building| building.rules == rules && building.pieces == pieces);
    let label = say!(view, "setting-tables-of", rules = rules.say(view.words()), pieces = pieces);
    labelled_row(ui, label.into(), |ui| {
        if building.is_some() {
            if button(say!(view, "cancel")).small().clicked(ui) {
                view.act(Action::CancelTables);
            }
        } else if endings.built(rules) >= pieces {
            button(say!(view, "setting-built")).icon(icons::CHECK).quiet().small().enabled(false).show(ui);
        } else if button(say!(view, "setting-build")).small().enabled(endings.building.is_none()).clicked(ui) {
            view.act(Action::BuildTables { rules, pieces });
        }
    });
    if let Some(building) = building {
        progress_bar(ui, building.share);
    }
}
