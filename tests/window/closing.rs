//! Closing the window while a game can't be saved.

use super::*;
use eframe::egui::{RawInput, ViewportCommand, ViewportEvent, ViewportId};
use shashki::app::{FileAction, TabAction};

const WARNING: &str = "Not everything is saved";

impl User {
    /// With a file where the folder of autosaves should be.
    fn unable_to_save() -> Self {
        let mut user = Self::new();
        user.harness.state_mut().as_mut().unwrap().app.finish_saving();
        let games = user.home.path().join("games");
        std::fs::remove_dir_all(&games).unwrap();
        std::fs::write(games, "").unwrap();
        user
    }

    /// Asks as the toolkit does for a minimised window: with no frame drawn. Returns the window's answer.
    fn ask_to_close(&mut self) -> Vec<ViewportCommand> {
        let mut input = RawInput::default();
        input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        let ctx = self.harness.ctx.clone();
        let window = self.harness.state_mut().as_mut().unwrap();
        let mut output = ctx.run_logic(&input, |ctx| window.attend(ctx));
        self.harness.run_steps(3);
        output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
    }

    fn can_close(&mut self) -> bool {
        !self.ask_to_close().contains(&ViewportCommand::CancelClose)
    }
}

#[test]
fn the_warning_comes_every_time_until_the_user_gives_the_game_up() {
    let mut user = User::unable_to_save();
    user.click_squares("c3 d4");
    for _ in 0..3 {
        assert!(!user.can_close());
        assert!(user.sees(WARNING));
        user.press(Modifiers::NONE, Key::Escape);
        assert!(!user.sees(WARNING));
    }
    assert!(!user.can_close());
    assert!(!user.can_close());
    user.click("Close and lose them");
    assert!(user.can_close());
}

#[test]
fn a_minimised_window_comes_back_to_warn_even_if_the_save_had_not_yet_failed() {
    let mut user = User::unable_to_save();
    user.harness.state_mut().as_mut().unwrap().app.apply(Action::Type("c3-d4".to_owned()));
    assert!(!user.state().services.saver.has_unsaved_games());
    let answer = user.ask_to_close();
    assert!(answer.contains(&ViewportCommand::CancelClose) && answer.contains(&ViewportCommand::Minimized(false)));
    user.click("Save as…");
    assert!(user.harness.state().as_ref().unwrap().asks_for_a_path());
}

#[test]
fn once_saving_works_again_the_window_saves_and_closes() {
    let mut user = User::unable_to_save();
    user.click_squares("c3 d4");
    assert!(!user.can_close());
    let games = user.home.path().join("games");
    std::fs::remove_file(&games).unwrap();
    assert!(user.can_close());
    let saves = shashki::disk::files_in(&games, "ron");
    assert!(std::fs::read_to_string(&saves[0]).unwrap().contains("c3-d4"));
}

#[test]
fn once_the_game_is_saved_elsewhere_the_window_closes() {
    let mut user = User::unable_to_save();
    user.click_squares("c3 d4");
    assert!(!user.can_close());
    user.apply(FileAction::SaveAs(user.home.path().join("elsewhere.pdn")));
    assert!(user.can_close());
}

#[test]
fn the_warning_brings_up_the_unsaved_game_even_if_its_tab_was_closed() {
    for is_closed in [false, true] {
        let mut user = User::unable_to_save();
        user.click_squares("c3 d4");
        user.apply(TabAction::New);
        if is_closed {
            user.apply(TabAction::Close(0));
        }
        assert!(!user.can_close());
        assert_eq!(user.line(), "c3-d4");
        user.apply(FileAction::SaveAs(user.home.path().join("elsewhere.pdn")));
        assert!(user.can_close());
    }
}
