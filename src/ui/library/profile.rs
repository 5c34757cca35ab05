//! One player's page: their score by colour and opening, and where their points go.

use super::{filters, rows, toolbar};
use crate::app::{ClubAction, LibraryAction};
use crate::club::report::{Loss, Report};
use crate::store::club::{Change, SpellingChange};
use crate::store::library::{Profile, Query, Tally};
use crate::ui::widgets::{button, caption, card, header, labelled_row, paragraph, progress_bar, title};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{RichText, Ui};

/// A report lists only the costliest of each kind.
const MOST_LOSSES: usize = 6;

pub fn show(view: &mut View, ui: &mut Ui, profiles: &[Profile; 2]) {
    let listing = &view.state.library;
    rows::page(ui, |ui| {
        card(ui, |ui| {
            rows::heading(view, ui, "players-all", &listing.query.player);
            spellings(view, ui);
        });
        ui.push_id("colours", |ui| rows::cards(ui, profiles.len(), |ui, place| colour(view, ui, &profiles[place])));
        report_card(view, ui);
    });
}

fn spellings(view: &mut View, ui: &mut Ui) {
    let others = view.state.services.club.spellings.of(&view.state.library.query.player);
    if others.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        caption(ui, say!(view, "merge-also"));
        for spelling in others {
            if filters::chip_button(spelling.to_owned()).tip(say!(view, "merge-separate")).clicked(ui) {
                view.act(ClubAction::Change(Change::Spellings(SpellingChange::Separate(spelling.to_owned()))));
            }
        }
    });
}

/// Such as `+5 =3 −2 · 65%`.
fn score(tally: Tally) -> String {
    let Some(percent) = tally.percent() else { return String::new() };
    format!("+{} ={} −{} · {percent}%", tally.wins, tally.draws, tally.losses)
}

fn summary(view: &View, tally: Tally) -> String {
    let mut parts = vec![say!(view, "library-count", count = tally.games), score(tally)];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn colour(view: &mut View, ui: &mut Ui, profile: &Profile) {
    let games = Query { side: Some(profile.side), ..view.state.library.query.clone() };
    header(ui, &say!(view, "filter-as", side = profile.side), |ui| {
        let explore = button(say!(view, "tool-explorer")).icon(icons::BOOK).small().enabled(profile.tally.games > 0);
        if explore.tip(say!(view, "library-explore-tip")).clicked(ui) {
            view.act(LibraryAction::Explore(games.clone()));
        }
    });
    paragraph(ui, summary(view, profile.tally), view.palette.text);
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in &profile.openings {
        if rows::line(view, ui, 0.0, &line.opening.say(view.words()), &summary(view, line.tally)).clicked() {
            view.act(LibraryAction::Search(Query { opening: line.opening, ..games.clone() }));
        }
    }
}

fn report_card(view: &mut View, ui: &mut Ui) {
    let report = view.state.library.report();
    card(ui, |ui| {
        title(ui, say!(view, "report-title"), view.palette.text);
        let about = report.map_or_else(|| say!(view, "report-about"), |report| totals(view, report));
        paragraph(ui, about, view.palette.text);
        ui.horizontal_wrapped(|ui| {
            let make = button(say!(view, "report-make")).icon(icons::GRAPH).small();
            toolbar::effort_menu(view, ui, make, LibraryAction::Report);
            if let Some(report) = report.filter(|report| !report.blots.is_empty())
                && button(say!(view, "report-exercises", count = report.blots.len())).primary().small().clicked(ui)
            {
                view.act(LibraryAction::MakeExercises);
            }
        });
    });
    let Some(report) = report.filter(|report| !report.phases.is_empty()) else { return };
    let total = report.points_lost();
    rows::cards(ui, 3, |ui, place| match place {
        0 => losses(view, ui, "report-openings", &report.openings, total),
        1 => losses(view, ui, "report-phases", &report.phases, total),
        _ => losses(view, ui, "report-themes", &report.causes, total),
    });
}

fn totals(view: &View, report: &Report) -> String {
    let points = format!("{:.1}", report.points_lost());
    say!(view, "report-totals", games = report.games, accuracy = report.accuracy().round(), points = points)
}

fn losses(view: &View, ui: &mut Ui, heading: &str, losses: &[Loss<impl Say>], total: f32) {
    header(ui, &say!(view, heading), |_| {});
    ui.spacing_mut().item_spacing.y = 2.0;
    for loss in losses.iter().take(MOST_LOSSES) {
        labelled_row(ui, RichText::new(loss.kind.say(view.words())), |ui| {
            caption(ui, say!(view, "report-loss", points = format!("{:.1}", loss.points), slips = loss.slips));
        });
        progress_bar(ui, loss.points / total.max(f32::EPSILON));
    }
}
