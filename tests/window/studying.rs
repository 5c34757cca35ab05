//! The editor, variations, analysis, review and the library in the window.

use super::*;
use shashki::app::LibraryAction;

#[test]
fn the_editor_places_pieces_and_says_what_is_wrong() {
    let mut user = User::new();
    user.press(Modifiers::COMMAND, Key::E);
    user.click("Clear");
    assert!(user.sees("The board is empty."));
    user.click_squares("c3 b8");
    assert!(user.sees("The man on b8 stands on its far rank"));
    user.click("black king");
    user.click_squares("b8");
    user.press(Modifiers::COMMAND, Key::S);
    assert!(!user.harness.state().as_ref().unwrap().asks_for_a_path(), "it would save the game behind the editor");
    user.click("Study");
    assert_eq!(shashki::format::write_fen(user.state().sheet().position()), "W:Wc3:BKb8");
}

#[test]
fn a_variation_is_made_folded_annotated_and_promoted() {
    let mut user = User::new();
    user.click_squares("c3 d4 b6 a5");
    user.click("1. c3-d4");
    user.click_squares("f6 g5 g3 h4");
    user.click("Fold this line");
    assert!(user.sees("1… f6-g5") && !user.sees("2. g3-h4"));
    ["Notes", "!", "Promote this line"].into_iter().for_each(|label| user.click(label));
    user.harness.get_by_label("Comment on this move").focus();
    user.harness.run_steps(2);
    user.write("Sharp");
    assert_eq!(user.line(), "c3-d4 f6-g5 g3-h4");
    assert!(shashki::app::game_text(user.state()).contains("f6-g5! {Sharp} (1... b6-a5)"));
}

#[test]
fn analysis_shows_lines_and_in_an_ending_the_tables_verdicts() {
    let mut user = User::new();
    user.click("Engine");
    user.wait_for("depth");
    assert_eq!(user.harness.query_all_by_label_contains("1.\u{a0}").count(), 3);
    user.paste("W:WKg5,Kh6,Kf8:BKh4");
    user.wait_for("White wins in 13");
}

#[test]
fn a_review_explains_a_blunder_and_lets_it_be_tried_again() {
    let mut user = User::new();
    user.paste("1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4");
    user.click("Review");
    user.wait_for("Next mistake");
    user.click("Next mistake");
    assert!(user.sees("h4-g5 is a blunder") && user.sees("It gives a piece away") && user.sees("accuracy"));
    let better = user.state().document().judged().unwrap().best.moves[0];
    user.click("Try again");
    user.click_squares(&format!("{} {}", better.from(), better.to()));
    user.wait_for("Solved!");
}

#[test]
fn the_library_searches_deletes_undoes_and_opens() {
    let mut user = User::new();
    let path = user.home.path().join("club.pdn");
    std::fs::write(&path, "[White \"North\"][Black \"South\"] 1. cd4 1-0\n[White \"East\"][Black \"West\"] 1. ab4 0-1")
        .unwrap();
    user.apply(LibraryAction::Import(vec![path]));
    user.wait_for("East – West");
    user.harness.get_by_label("Search names, events, tags and comments").focus();
    user.harness.run_steps(2);
    user.write("nor");
    user.wait_until(|user| !user.sees("East – West"));
    user.harness.get_by_label("Select all").click();
    user.harness.run_steps(3);
    user.click("Delete");
    user.wait_for("No game fits");
    user.click("Undo");
    user.wait_for("North – South");
    user.click("North – South, 1–0");
    user.wait_until(|user| user.line() == "c3-d4");
}

#[test]
fn undo_in_the_comment_box_never_brings_in_the_comment_of_another_move() {
    let mut user = User::new();
    user.paste("1. c3-d4 {First} b6-a5 {Second} *");
    user.click("Notes");
    for label in ["1. c3-d4", "1… b6-a5"] {
        user.click(label);
        user.harness.get_by_label("Comment on this move").focus();
        user.harness.run_steps(30);
    }
    user.press(Modifiers::COMMAND, Key::Z);
    assert!(shashki::app::game_text(user.state()).contains("{Second}"));
}

#[test]
fn the_keys_for_tabs_leave_a_position_that_is_being_set_up() {
    let mut user = User::new();
    user.press(Modifiers::COMMAND, Key::T);
    user.press(Modifiers::COMMAND, Key::E);
    user.press(Modifiers::CTRL, Key::Tab);
    user.press(Modifiers::COMMAND, Key::T);
    assert!(user.state().editor().is_some());
    assert_eq!(user.harness.query_all_by_role(Role::Tab).count(), 0);
}

#[test]
fn the_engine_scores_every_move_or_only_chosen_ones_and_checks_a_composition() {
    let mut user = User::new();
    let lines = |user: &User| user.state().document().analysis.found.as_ref().map(|found| found.analysis.lines.len());
    user.press(Modifiers::NONE, Key::L);
    user.click("More ways to analyse");
    user.harness.get_by_label("Score every move").click();
    user.wait_until(|user| lines(user) == Some(7));
    let top_of = |label| user.harness.get_all_by_label_contains(label).next().unwrap().rect().top();
    assert!(top_of("thousand positions a second") < top_of("1.\u{a0}a3-b4"));
    user.click("a3-b4");
    user.click("g3-h4");
    user.wait_until(|user| lines(user) == Some(2));
    assert!(user.sees("thousand positions a second"));
    user.press(Modifiers::NONE, Key::Escape);

    user.paste("W:WKa3,Kc1:Bh8");
    user.click("View");
    user.harness.get_by_label_contains("Check as a composition").click();
    user.wait_for("White wins, and that is proved.");
    assert!(user.sees("These moves win too:"));
}
