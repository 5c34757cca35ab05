//! Playing in the window.

use super::*;
use eframe::egui::Event;

#[test]
fn a_move_is_clicked_dragged_or_typed_and_a_refused_one_is_explained() {
    let mut user = User::new();
    user.click("c3, white man");
    user.click("c4, empty");
    assert!(user.sees("only along diagonals"));
    user.click("d4, empty");
    let [from, to] = ["b6, black man", "a5, empty"].map(|label| user.harness.get_by_label(label).rect().center());
    user.harness.hover_at(from);
    user.harness.drag_at(from);
    user.harness.hover_at(to);
    user.harness.run_steps(2);
    user.harness.event(Event::PointerButton {
        pos: to,
        button: eframe::egui::PointerButton::Primary,
        pressed: false,
        modifiers: Modifiers::NONE,
    });
    user.harness.run_steps(3);
    user.press(Modifiers::NONE, Key::Enter);
    user.write("gh4");
    user.press(Modifiers::NONE, Key::Enter);
    assert_eq!(user.line(), "c3-d4 b6-a5 g3-h4");
    user.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.line(), "c3-d4 b6-a5");
}

#[test]
fn a_branching_capture_waits_for_the_choice() {
    let mut user = User::new();
    user.paste("W:Wc1:Bd2,d4,f4,h8");
    user.click_squares("c1 e3");
    assert!(user.line().is_empty() && user.sees("Keep capturing"));
    user.click_squares("g5");
    assert_eq!(user.line(), "c1:e3:g5");
}

#[test]
fn a_sukkah_chain_stops_early_by_the_button_or_the_piece() {
    let mut user = User::new();
    for by_button in [true, false] {
        user.paste("W:Wd2:Bd3,d5,a8");
        user.click_squares("d2 d4");
        if by_button {
            user.click("Stop here")
        } else {
            user.click_squares("d4")
        }
        assert_eq!(user.line(), "d2:d4");
    }
}

#[test]
fn a_game_against_the_computer_is_started_answered_and_resigned() {
    let mut user = User::new();
    ["New game", "Sukkah", "Against the computer", "Black", "1", "Start"]
        .into_iter()
        .for_each(|label| user.click(label));
    user.wait_for("Your move");
    assert_eq!((user.line().len(), user.state().sheet().game.rules().name()), (5, "sukkah"));
    user.click("Resign");
    user.click("Keep playing");
    assert_eq!(user.state().sheet().outcome(), None);
    user.click("Resign");
    user.click("Resign");
    assert!(user.sees("The computer wins") && user.sees("Black resigned.") && user.sees("Rematch"));
}

#[test]
fn with_no_native_dialog_a_path_box_saves_the_game() {
    let mut user = User::new();
    user.click_squares("c3 d4");
    user.press(Modifiers::COMMAND, Key::S);
    user.press(Modifiers::COMMAND, Key::A);
    user.write(&user.home.path().join("mine").display().to_string());
    user.press(Modifiers::NONE, Key::Enter);
    user.wait_for("Saved");
    assert!(std::fs::read_to_string(user.home.path().join("mine.ron")).unwrap().contains("c3-d4"));
}

#[test]
fn the_path_box_takes_letters_that_come_in_one_frame_with_enter() {
    let mut user = User::new();
    let taken = user.home.path().join("mine.ron");
    std::fs::write(&taken, "kept").unwrap();
    user.click_squares("c3 d4");
    user.press(Modifiers::COMMAND, Key::S);
    user.press(Modifiers::COMMAND, Key::A);
    user.write(&user.home.path().join("mi").display().to_string());
    let finish_with = |user: &mut User, letters: &str| {
        let modifiers = Modifiers::NONE;
        let enter = Event::Key { key: Key::Enter, physical_key: None, pressed: true, repeat: false, modifiers };
        user.harness.input_mut().events.extend([Event::Text(letters.to_owned()), enter]);
    };
    finish_with(&mut user, "ne");
    user.wait_for("Replace");
    assert_eq!(std::fs::read_to_string(&taken).unwrap(), "kept");

    user.press(Modifiers::NONE, Key::Escape);
    user.press(Modifiers::COMMAND, Key::S);
    user.press(Modifiers::COMMAND, Key::A);
    user.write(&user.home.path().join("ot").display().to_string());
    finish_with(&mut user, "her");
    user.wait_for("Saved");
    assert!(user.home.path().join("other.ron").exists());
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);

    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut user = User::new();
    let path = user.home.path().join("dropped.pdn");
    std::fs::write(&path, "[ShashkiBlackLevel \"1\"] 1. gh4").unwrap();
    user.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    user.wait_for("Continue");
    assert_eq!(user.line(), "g3-h4");
}

#[test]
fn a_move_is_typed_on_a_russian_layout() {
    let mut user = User::new();
    user.press(Modifiers::NONE, Key::Enter);
    for (key, text) in [(Key::C, "с"), (Key::Num3, "3"), (Key::D, "в"), (Key::Num4, "4")] {
        let press =
            Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers: Modifiers::NONE };
        user.harness.input_mut().events.extend([press, Event::Text(text.to_owned())]);
        user.harness.step();
    }
    user.press(Modifiers::NONE, Key::Enter);
    assert_eq!(user.line(), "c3-d4");
}

#[test]
fn a_refusal_outlasts_the_second_click_and_a_forced_move_is_hinted_as_one() {
    let mut user = User::new();
    user.click_squares("c3 d4 b6 c5 g3");
    let reason = user.state().board().remark.clone().unwrap();
    user.click_squares("h4");
    assert!(user.sees(&reason));
    user.press(Modifiers::NONE, Key::Escape);
    (0..2).for_each(|_| user.click("Hint"));
    user.wait_for("It is the only legal move.");
}
