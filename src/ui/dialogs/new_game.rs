//! The new-game card.

use super::frame::{Ending, card, section};
use super::terms;
use crate::app::{LearnAction, PlayAction, Start};
use crate::engine::Level;
use crate::rules::Rules;
use crate::store::settings::{Opponents, Settings, SideChoice};
use crate::ui::dialog::NewGame;
use crate::ui::panels::players::level_name;
use crate::ui::rules_choice::choose_by_picture;
use crate::ui::widgets::{Nudge, StepperEnd, button, caption, choice, stepper, switch, text_box};
use crate::ui::{View, sukkah_intro};
use crate::words::say;
use eframe::egui::{Context, TextEdit, Ui};

/// The time for a game, and what is gained with each move. No minutes means no clocks.
#[derive(Clone, Copy, PartialEq)]
struct TimeControl {
    minutes: u16,
    seconds: u16,
}

const fn control(minutes: u16, seconds: u16) -> TimeControl {
    TimeControl { minutes, seconds }
}

const PRESETS: [TimeControl; 5] = [control(0, 0), control(3, 2), control(5, 3), control(10, 5), control(45, 30)];
/// In characters.
const LONGEST_NAME: usize = 60;
/// Where the steppers begin.
const CUSTOM: TimeControl = control(15, 10);

/// The values of a stepper, and the ids of its messages.
struct Scale {
    steps: &'static [u16],
    text: &'static str,
    less: &'static str,
    more: &'static str,
}

const MINUTE_SCALE: Scale = Scale {
    steps: &[1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180],
    text: "new-minutes",
    less: "new-less-time",
    more: "new-more-time",
};
const INCREMENT_SCALE: Scale = Scale {
    steps: &[0, 1, 2, 3, 5, 10, 15, 20, 30, 60],
    text: "new-increment",
    less: "new-less-increment",
    more: "new-more-increment",
};

pub fn show(view: &mut View, ctx: &Context, dialog: &mut NewGame) -> Ending {
    let NewGame { start, chosen, has_custom_clock } = dialog;
    let start = *start;
    let title = if start == Start::Usual { "new-game" } else { "play-from-here" };
    let mut is_trying_sukkah = false;
    let can_start = start != Start::Usual || !terms::lack_their_ballot(chosen);
    // In a small window the terms are out of sight, and they are remembered from the last game.
    let main = if start == Start::Usual && chosen.new_has_terms { "terms-start" } else { "new-start" };
    let ending =
        card(title, 500.0).with_main(button(say!(view, main)).enabled(can_start)).show(view, ctx, |view, ui| {
            let mut rules = Rules::from_name(&chosen.new_rules).unwrap_or_default();
            if start == Start::Usual {
                choose_by_picture(view, ui, &mut rules);
                chosen.new_rules = rules.to_string();
                if sukkah_intro::is_due(view, rules) {
                    is_trying_sukkah = sukkah_intro::show(view, ui);
                }
            }
            players(view, ui, chosen, rules);
            clock(view, ui, chosen, has_custom_clock);
            ui.add_space(2.0);
            if start == Start::Usual {
                switch(ui, &mut chosen.new_random_opening, say!(view, "new-random-opening"));
            }
            if chosen.new_opponents == Opponents::PersonAndComputer {
                switch(ui, &mut chosen.coach, say!(view, "setting-coach"));
            }
            if start == Start::Usual {
                terms::show(view, ui, chosen, rules);
            }
        });
    if ending == Ending::Accepted && !can_start {
        return Ending::Open;
    }
    if ending == Ending::Accepted || is_trying_sukkah {
        let Settings { window, maximised, has_met_sukkah, .. } = view.settings().clone();
        view.change_settings(|settings| *settings = Settings { window, maximised, has_met_sukkah, ..chosen.clone() });
        view.act(PlayAction::New(start));
    }
    if is_trying_sukkah {
        // The new game waits behind the try.
        view.act(LearnAction::TrySukkah);
        return Ending::Accepted;
    }
    ending
}

fn players(view: &View, ui: &mut Ui, chosen: &mut Settings, rules: Rules) {
    section(view, ui, "new-opponent");
    let opponents = [
        (Opponents::PersonAndComputer, "new-computer"),
        (Opponents::TwoPeople, "new-two-people"),
        (Opponents::TwoComputers, "new-two-computers"),
    ];
    choice(ui, &mut chosen.new_opponents, opponents.map(|(value, label)| (value, say!(view, label))));
    if chosen.new_opponents == Opponents::PersonAndComputer {
        section(view, ui, "new-side");
        let sides =
            [(SideChoice::White, "new-white"), (SideChoice::Black, "new-black"), (SideChoice::Random, "new-random")];
        choice(ui, &mut chosen.new_side, sides.map(|(value, label)| (value, say!(view, label))));
    }
    if chosen.new_opponents == Opponents::TwoPeople {
        two_people(view, ui, chosen);
    } else {
        section(view, ui, "new-level");
        choice(ui, &mut chosen.new_level, Level::all().map(|level| (level.number(), level.number().to_string())));
        let level = Level::new(chosen.new_level).unwrap_or(Level::WEAKEST);
        let mut about = say!(view, "new-level-about", level = level_name(view, level), rating = level.rating(rules));
        if let Some(suggested) = view.state.player_record().suggested_level(rules) {
            about = format!("{about} {}", say!(view, "new-level-suggested", level = suggested.number()));
        }
        ui.add_space(-4.0);
        caption(ui, about);
    }
}

fn two_people(view: &View, ui: &mut Ui, chosen: &mut Settings) {
    let names = [(&mut chosen.new_white_name, "new-white-name"), (&mut chosen.new_black_name, "new-black-name")];
    ui.columns(names.len(), |columns| {
        for (ui, (name, id)) in columns.iter_mut().zip(names) {
            let label = say!(view, id);
            text_box(ui, TextEdit::singleline(name).char_limit(LONGEST_NAME).hint_text(&label), &label);
        }
    });
    switch(ui, &mut chosen.turn_board, say!(view, "setting-turn-board"));
}

fn clock(view: &View, ui: &mut Ui, chosen: &mut Settings, is_custom: &mut bool) {
    section(view, ui, "new-clock");
    let before = control(chosen.new_minutes, chosen.new_increment_seconds);
    let was_custom = *is_custom || !PRESETS.contains(&before);
    let label = |TimeControl { minutes, seconds }| {
        if minutes == 0 { say!(view, "new-no-clock") } else { format!("{minutes}+{seconds}") }
    };
    let presets = PRESETS.map(|preset| (Some(preset), label(preset)));
    let mut preset = if was_custom { None } else { Some(before) };
    choice(ui, &mut preset, presets.into_iter().chain([(None, say!(view, "new-custom"))]));
    *is_custom = preset.is_none();
    let mut now = preset.unwrap_or(if was_custom { before } else { CUSTOM });
    if *is_custom {
        ui.horizontal_wrapped(|ui| {
            step_through(view, ui, &mut now.minutes, &MINUTE_SCALE);
            step_through(view, ui, &mut now.seconds, &INCREMENT_SCALE);
        });
    }
    chosen.new_minutes = now.minutes;
    chosen.new_increment_seconds = now.seconds;
}

fn step_through(view: &View, ui: &mut Ui, value: &mut u16, scale: &Scale) {
    let lower = scale.steps.iter().copied().rfind(|step| step < value);
    let higher = scale.steps.iter().copied().find(|step| step > value);
    let less = StepperEnd { label: say!(view, scale.less), is_enabled: lower.is_some() };
    let more = StepperEnd { label: say!(view, scale.more), is_enabled: higher.is_some() };
    match stepper(ui, &say!(view, scale.text, count = *value), less, more) {
        Some(Nudge::Less) => *value = lower.unwrap_or(*value),
        Some(Nudge::More) => *value = higher.unwrap_or(*value),
        None => {}
    }
}
