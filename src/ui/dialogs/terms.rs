//! The part of the new-game card for tournament play: ballots, named openings, micro-matches and odds.

use super::filters::opening_choice;
use super::frame::section;
use crate::club::ballots::{Ballot, TABLES};
use crate::club::openings::Opening;
use crate::club::terms::Odds;
use crate::rules::Rules;
use crate::store::settings::{Opponents, Settings};
use crate::ui::widgets::{caption, choice, flagged, switch, text_box};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{TextEdit, Ui};

const TIME_PARTS: [u8; 4] = [1, 2, 3, 5];

/// Whether a ballot is asked for by a number that its table does not have.
pub fn lack_their_ballot(chosen: &Settings) -> bool {
    let is_asked_for = !chosen.new_ballot_table.is_empty() && !chosen.new_ballot_number.trim().is_empty();
    let is_russian = Rules::from_name(&chosen.new_rules).is_some_and(|rules| rules.game() == Rules::Russian);
    chosen.new_has_terms
        && is_russian
        && is_asked_for
        && Ballot::find(&chosen.new_ballot_table, &chosen.new_ballot_number).is_none()
}

pub fn show(view: &View, ui: &mut Ui, chosen: &mut Settings, rules: Rules) {
    let had_terms = chosen.new_has_terms;
    switch(ui, &mut chosen.new_has_terms, say!(view, "terms"));
    if !chosen.new_has_terms {
        return;
    }
    let is_russian = rules.game() == Rules::Russian;
    if is_russian {
        opening(view, ui, chosen);
    }
    switch(ui, &mut chosen.new_micro_match, say!(view, "terms-micro-match"));
    switch(ui, &mut chosen.new_serious, say!(view, "terms-serious"));
    let has_given_opening = is_russian && !(chosen.new_ballot_table.is_empty() && chosen.new_opening.is_empty());
    odds(view, ui, chosen, !has_given_opening && !rules.no_move_wins());
    if !had_terms {
        ui.scroll_to_cursor(None);
    }
}

fn opening(view: &View, ui: &mut Ui, chosen: &mut Settings) {
    section(view, ui, "terms-draw");
    let tables = TABLES.map(|table| (table.to_owned(), say!(view, &format!("terms-table-{table}"))));
    choice(
        ui,
        &mut chosen.new_ballot_table,
        [(String::new(), say!(view, "terms-no-ballot"))].into_iter().chain(tables),
    );
    if chosen.new_ballot_table.is_empty() {
        let mut opening = Opening::from_id(&chosen.new_opening);
        opening_choice(view, ui, &mut opening, "terms-no-opening");
        chosen.new_opening = opening.map_or("", Opening::id).to_owned();
        return;
    }
    let example = Ballot::of_table(&chosen.new_ballot_table).nth(1).map_or("", |ballot| ballot.number);
    let label = say!(view, "terms-number", example = example);
    text_box(ui, TextEdit::singleline(&mut chosen.new_ballot_number).char_limit(20).hint_text(&label), &label);
    if lack_their_ballot(chosen) {
        flagged(ui, icons::WARNING, &say!(view, "terms-no-such-ballot"), view.palette.warning);
    } else if let Some(ballot) = Ballot::find(&chosen.new_ballot_table, &chosen.new_ballot_number) {
        caption(ui, ballot.description);
    }
}

fn odds(view: &View, ui: &mut Ui, chosen: &mut Settings, can_give_men: bool) {
    if can_give_men {
        section(view, ui, "terms-odds-men");
        choice(ui, &mut chosen.new_odds_men, (0..=Odds::MOST_MEN).map(|men| (men, men.to_string())));
    }
    let has_clocks = chosen.new_minutes > 0;
    if has_clocks {
        section(view, ui, "terms-odds-time");
        let label = |parts| if parts == 1 { say!(view, "terms-all-time") } else { format!("1/{parts}") };
        choice(ui, &mut chosen.new_odds_time_parts, TIME_PARTS.map(|parts| (parts, label(parts))));
    }
    if (can_give_men && chosen.new_odds_men > 0) || (has_clocks && chosen.new_odds_time_parts > 1) {
        let [first, second] = match chosen.new_opponents {
            Opponents::PersonAndComputer => ["terms-computer-gives", "terms-you-give"],
            Opponents::TwoPeople | Opponents::TwoComputers => ["terms-white-gives", "terms-black-gives"],
        };
        choice(ui, &mut chosen.new_second_gives_odds, [(false, say!(view, first)), (true, say!(view, second))]);
    }
}
