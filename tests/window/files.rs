//! Doubtful text, changed files and huge games in the window.

use super::*;
use shashki::app::{FileAction, LibraryAction, Step};
use shashki::format::{Format, read_fen, read_move, write_games};
use shashki::game::{Game, Tree};
use shashki::rules::Rules;
use std::fs;
use std::path::PathBuf;

impl User {
    fn open(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        fs::write(&path, bytes).unwrap();
        let id = self.state().sheet().game.id;
        self.apply(FileAction::Open(path.clone()));
        self.wait_until(|user| user.state().sheet().game.id != id);
        path
    }

    /// The bytes of the longest text on show.
    fn longest_text(&self) -> usize {
        let texts = |node: egui_kittest::Node| [node.accesskit_node().label(), node.accesskit_node().value()];
        self.harness.root().children_recursive().flat_map(texts).flatten().map(|text| text.len()).max().unwrap()
    }
}

fn kings_going_to_and_fro(plies: usize) -> Game {
    let mut game = Game::new(read_fen("W:WKa1:BKh6", Rules::Russian).unwrap());
    for text in ["a1-b2", "h6-g5", "b2-a1", "g5-h6"].iter().cycle().take(plies) {
        game.tree.push(&read_move(text, game.tree.position(game.tree.tip())).unwrap());
    }
    game
}

#[test]
fn ctrl_s_asks_about_a_file_that_was_changed_elsewhere() {
    let mut user = User::new();
    let path = user.open("lesson.pdn", "1. c3-d4 *");
    fs::write(&path, "1. g3-h4 *").unwrap();
    user.press(Modifiers::COMMAND, Key::S);
    user.wait_for("has been changed elsewhere");
    assert_eq!(fs::read_to_string(&path).unwrap(), "1. g3-h4 *");
    user.click("Replace");
    user.wait_for("Saved");
    assert!(fs::read_to_string(&path).unwrap().contains("c3-d4"));
}

#[test]
fn the_encoding_of_an_import_is_chosen_by_the_words_that_it_gives() {
    let mut user = User::new();
    let path = user.home.path().join("club.pdn");
    fs::write(&path, encoding_rs::WINDOWS_1251.encode("[White \"Иванов Иван\"]\n1. c3-d4 *").0).unwrap();
    user.apply(LibraryAction::Import(vec![path]));
    user.wait_for("Иванов Иван – Black");
    user.click("Wrong letters?");
    user.harness.get_by_label_contains("KOI8-R: ").click();
    user.wait_for("хБЮМНБ");
    user.wait_until(|user| !user.sees("Иванов Иван – Black"));
}

#[test]
fn moves_without_their_position_lead_to_the_editor() {
    let mut user = User::new();
    user.send(eframe::egui::Event::Paste("1. e1-d2 h8-g7 2. d2-c3".to_owned()));
    user.wait_for("Set up the position");
    user.click("Set up the position");
    user.click_squares("e1");
    user.click("black man");
    user.click_squares("h8");
    user.click("Add the moves");
    user.wait_until(|user| user.line() == "e1-d2 h8-g7 d2-c3");
}

#[test]
fn a_broken_game_says_where_it_breaks() {
    let mut user = User::new();
    user.paste("1. c3-d4 f6-g5\n2. g3-f4 a1-a8 3. b2-c3 *");
    assert!(user.sees("Only part of the game could be read") && user.sees("line 2: move 2... a1-a8"));
}

#[test]
fn no_huge_text_is_laid_out_whether_it_is_stored_or_pasted() {
    let huge = "long text ".repeat(50_000) + "end";
    let mut game = kings_going_to_and_fro(2);
    game.tree.notes_mut(Tree::ROOT).comment.clone_from(&huge);
    game.event.clone_from(&huge);
    let mut user = User::new();
    user.open("huge.ron", write_games([&game], Format::Ron));
    user.click("Notes");
    user.harness.get_by_label("Comment on this move").focus();
    user.harness.run_steps(2);
    user.send(eframe::egui::Event::Paste(huge));
    assert!(user.sees("That text is too long") && user.state().sheet().game == game);
    user.apply(Step::First);
    assert!(user.sees("too long to edit here") && user.longest_text() < 11_000);
    user.click("Remove the text");
    assert!(user.state().sheet().tree().notes(Tree::ROOT).is_empty());
    user.click("Library");
    user.wait_for("1 game");
    assert!(user.longest_text() < 11_000);
}

#[test]
fn a_very_long_game_lays_out_only_the_moves_in_view() {
    let mut user = User::new();
    user.open("long.ron", write_games([kings_going_to_and_fro(4000)], Format::Ron));
    user.apply(Step::First);
    assert!(user.sees("1… h6-g5") && !user.sees("100. b2-a1"));
    user.apply(Step::Last);
    assert!(user.sees("2000… g5-h6") && !user.sees("1900. b2-a1"));
}
