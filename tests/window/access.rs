//! The keyboard alone, every language's letters, and random input.

use super::*;
use eframe::egui::accesskit::Live;
use eframe::egui::{Event, FontFamily, FontId, PointerButton, pos2};
use shashki::app::{PlayAction, Start};
use shashki::format::{Format, read_games, write_games};
use shashki::words::Language;

#[test]
fn a_move_is_made_on_the_board_by_keys_alone() {
    let mut user = User::new();
    for _ in 0..14 {
        if !user.harness.get_by_label("c3, white man").is_focused() {
            user.press(Modifiers::NONE, Key::Tab);
        }
    }
    for key in [Key::Enter, Key::ArrowUp, Key::ArrowRight, Key::Enter] {
        user.press(Modifiers::NONE, key);
    }
    assert_eq!(user.line(), "c3-d4");
}

#[test]
fn a_screen_reader_hears_which_piece_is_chosen_and_where_it_can_go() {
    let mut user = User::new();
    user.click_squares("a3");
    let heard = ["a3, white man", "b4, empty", "d4, empty"]
        .map(|label| user.harness.get_by_label(label).accesskit_node().description().unwrap_or_default());
    assert_eq!(heard, ["chosen", "the chosen piece can go here", ""]);
}

/// What screen readers speak unasked. They take a label's words from its value.
fn announced(user: &User) -> Vec<String> {
    let nodes = user.harness.query_all_by_role(Role::Label).map(|node| node.accesskit_node());
    nodes.filter(|node| node.live() == Live::Polite).filter_map(|node| node.value()).collect()
}

#[test]
fn a_screen_reader_hears_the_computers_move() {
    let mut user = User::new();
    let settings = Settings { new_opponents: Opponents::PersonAndComputer, ..user.state().services.settings.clone() };
    user.apply(Action::Settings(Box::new(settings)));
    user.apply(PlayAction::New(Start::Usual));
    user.click_squares("c3 d4");
    user.wait_until(|user| user.line().contains(' '));
    let reply = user.line().replace("c3-d4 ", "");
    assert_eq!(announced(&user), [format!("Last move: {reply}. Your move")]);
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    let user = User::new();
    for language in Language::ALL {
        for family in [FontFamily::Proportional, FontFamily::Name("strong".into())] {
            let font = FontId::new(14.0, family);
            let letters = language.source().chars().chain(language.own_name().chars()).filter(|c| !c.is_ascii());
            let missing: String =
                user.harness.ctx.fonts_mut(|fonts| letters.filter(|&c| !fonts.has_glyph(&font, c)).collect());
            assert_eq!(missing, "", "{language:?}");
        }
    }
}

/// The box for paths is closed whenever it opens, so that no file is written outside the test's folder.
fn monkey(seed: u64, events: usize) {
    const KEYS: &[Key] = &[
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::Home,
        Key::End,
        Key::Z,
        Key::Y,
        Key::N,
        Key::E,
        Key::R,
        Key::F,
        Key::H,
        Key::L,
        Key::T,
        Key::A,
        Key::W,
        Key::F1,
        Key::Num1,
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Comma,
        Key::Backspace,
    ];
    let mut user = User::new();
    let mut rng = fastrand::Rng::with_seed(seed);
    for count in 0..events {
        let size = user.harness.ctx.content_rect().size();
        let at = pos2(rng.f32() * size.x, rng.f32() * size.y);
        let button = if rng.u8(..8) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        let target = rng.choice(user.state().board().scene().position.legal_moves());
        match rng.u16(..400) {
            0 => _ = user.harness.set_size(vec2(560.0 + rng.f32() * 800.0, 480.0 + rng.f32() * 500.0)),
            1..=100 => user.harness.key_press_modifiers(
                if rng.bool() { Modifiers::NONE } else { Modifiers::COMMAND },
                KEYS[rng.usize(..KEYS.len())],
            ),
            101..=110 => user.harness.event(Event::Text(rng.alphanumeric().to_string())),
            111..=190 => {
                if let Some(mv) = target {
                    user.harness.state_mut().as_mut().unwrap().app.apply(Action::Move(mv));
                }
            }
            _ => {
                let to = if rng.u8(..5) == 0 { at + vec2(rng.f32() - 0.5, rng.f32() - 0.5) * 300.0 } else { at };
                user.harness.input_mut().events.extend([Event::PointerMoved(at), press(at, true)]);
                user.harness.step();
                user.harness.input_mut().events.extend([Event::PointerMoved(to), press(to, false)]);
            }
        }
        user.harness.step();
        while user.harness.state().as_ref().unwrap().asks_for_a_path() {
            user.press(Modifiers::NONE, Key::Escape);
        }
        user.harness.state_mut().as_mut().unwrap().app.apply(Action::CancelTables);
        if count % 20 == 0 {
            let game = &user.state().sheet().game;
            let saved =
                read_games(&write_games([game], Format::Ron), None, game.rules()).unwrap().next().unwrap().unwrap();
            assert_eq!(saved.tree.walk().count(), game.tree.walk().count());
            let panicked = user.state().services.words.format("notice-panic", Vec::new());
            assert!(user.state().services.notices.list.iter().all(|notice| notice.text != panicked));
        }
    }
}

#[test]
fn random_clicks_and_keys_cause_no_panic_and_no_illegal_game() {
    monkey(0, 400);
}

#[test]
#[ignore = "deep"]
fn a_hundred_thousand_random_clicks_and_keys_cause_no_panic_and_no_illegal_game() {
    // These are plain threads, because the window's own jobs need rayon's pool.
    std::thread::scope(|scope| {
        for seeds in [1..=10, 11..=20] {
            scope.spawn(move || {
                for seed in seeds {
                    monkey(seed, 5000);
                }
            });
        }
    });
}
