//! Tabs, dividers, and things that must stay still.

use super::*;
use eframe::egui::{Event, PointerButton, Rect};
use egui_kittest::kittest::By;

impl User {
    fn place_of(&self, label: &str) -> Rect {
        self.harness.get_all_by_label(label).last().unwrap().rect()
    }

    fn tabs_on_show(&self) -> usize {
        self.harness.query_all_by_role(Role::Tab).count()
    }
}

#[test]
fn tabs_are_opened_turned_and_closed_by_keys_and_one_game_has_no_strip() {
    let mut user = User::new();
    user.click_squares("c3 d4");
    assert_eq!(user.tabs_on_show(), 0);
    user.press(Modifiers::COMMAND, Key::T);
    user.click_squares("g3 h4");
    assert_eq!(user.tabs_on_show(), 2);
    assert_eq!(user.line(), "g3-h4");
    user.press(Modifiers::CTRL, Key::Tab);
    assert_eq!(user.line(), "c3-d4");
    user.press(Modifiers::COMMAND, Key::W);
    assert_eq!(user.line(), "g3-h4");
    assert_eq!(user.tabs_on_show(), 0);
}

#[test]
fn dragging_the_divider_makes_the_board_smaller() {
    let mut user = User::new();
    let before = user.place_of("a1, white man").width();
    let from = user.place_of("Drag to resize").center();
    let to = from - vec2(160.0, 0.0);
    user.harness.hover_at(from);
    user.harness.drag_at(from);
    user.send(Event::PointerMoved(to));
    let button = PointerButton::Primary;
    user.send(Event::PointerButton { pos: to, button, pressed: false, modifiers: Modifiers::NONE });
    assert!((before - user.place_of("a1, white man").width() - 20.0).abs() <= 1.0);
}

#[test]
fn a_remark_moves_nothing_else() {
    let mut user = User::new();
    user.click_squares("c3 d4 b6 a5");
    let places = |user: &User| ["1. c3-d4", "One move back", "Hint", "Engine"].map(|label| user.place_of(label));
    let before = places(&user);
    user.click_squares("g3 g4");
    assert!(user.sees("only along diagonals"));
    assert_eq!(places(&user), before);
}

#[test]
fn a_dialog_stays_under_the_pointer_when_it_grows_or_the_text_size_changes() {
    let mut user = User::new();
    user.click("New game");
    let before = user.place_of("Against the computer");
    user.click("Against the computer");
    assert_eq!(user.place_of("Against the computer"), before);
    user.press(Modifiers::NONE, Key::Escape);

    user.click("Settings…");
    user.click("Larger text");
    assert_eq!(user.harness.ctx.zoom_factor(), 1.0);
    user.press(Modifiers::NONE, Key::Escape);
    assert_eq!(user.harness.ctx.zoom_factor(), 1.1);
}

#[test]
fn a_study_has_no_button_to_resign() {
    let mut user = User::new();
    assert!(user.sees("Resign"));
    user.paste("1. c3-d4 b6-a5 *");
    assert!(!user.sees("Resign") && user.sees("Play from here"));
}

#[test]
fn the_last_move_comes_into_view_above_the_card_with_the_result() {
    let mut user = User::new();
    user.harness.set_size(vec2(1000.0, 560.0));
    let there_and_back = "c1-b2 h4-g3 b2-c1 g3-h4 ".repeat(12);
    user.paste(&format!("[FEN \"W:WKc1,a3:BKh4,a7\"]\n{there_and_back}a3-b4 a7-b6 1-0"));
    user.press(Modifiers::NONE, Key::Home);
    user.press(Modifiers::NONE, Key::End);
    user.harness.run_steps(10);
    let last = user.harness.get_all(By::new().role(Role::Button).label_contains("a7-b6")).last().unwrap().rect();
    let review = user.harness.get_by_role_and_label(Role::Button, "Review the game").rect();
    assert!(last.bottom() <= review.top(), "{last:?} {review:?}");
}
