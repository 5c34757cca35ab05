//! The review and the live coach in the application, with no window.

use crate::driver::Driver;
use shashki::app::{Edit, FileAction, PlayAction, ReviewAction, Step};
use shashki::coach::review::Effort;
use shashki::game::{Mark, Tree};
use shashki::rules::Square;
use shashki::words::Say;
use std::time::Duration;
use tempfile::{TempDir, tempdir};

/// The person has White, and both sides give a man away.
fn opened() -> (TempDir, Driver) {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let text = "[ShashkiBlackLevel \"1\"] 1. e3-f4 h6-g5 2. f4:h6 b6-a5 3. c3-b4 a5:c3 4. d2:b4 a7-b6 5. b4-c5 b6:d4 *";
    driver.act(FileAction::Paste(text.to_owned()));
    (home, driver)
}

#[test]
fn the_quick_pass_is_shown_before_the_game_is_annotated() {
    let (_home, mut driver) = opened();
    let before = driver.state.sheet().game.clone();
    driver.state.apply(ReviewAction::Start(Effort::Timed(Duration::from_millis(1))).into());
    let mut was_shown_early = false;
    while let Some(replies) = driver.run_one() {
        for reply in replies {
            driver.state.receive(reply);
            let review = &driver.state.document().review;
            was_shown_early |=
                review.shown().is_some() && review.progress.is_some() && driver.state.sheet().game == before;
        }
    }
    assert!(
        was_shown_early && driver.state.document().review.progress.is_none() && driver.state.sheet().game != before
    );
}

#[test]
fn next_mistake_goes_through_the_players_own() {
    let (_home, mut driver) = opened();
    driver.act(ReviewAction::Start(Effort::Quick));
    driver.act(Step::To(Tree::ROOT));
    let mut visited = Vec::new();
    for _ in 0..4 {
        driver.act(ReviewAction::NextMistake);
        visited.push(driver.state.document().judged().unwrap().played.to_string());
    }
    assert!(visited.contains(&"b4-c5".to_owned()) && !visited.contains(&"h6-g5".to_owned()), "{visited:?}");
}

#[test]
fn one_click_plays_the_refutation_and_comes_back() {
    let (_home, mut driver) = opened();
    driver.act(ReviewAction::Start(Effort::Quick));
    driver.act(Step::Last);
    driver.act(Step::Back);
    let scene = driver.state.board().scene();
    assert_eq!(driver.state.reason().unwrap().falling(1), [Square::from_name("c5").unwrap()]);
    driver.act(ReviewAction::ShowReason);
    driver.wait(1000);
    assert!(driver.state.board().scene().last.unwrap().mv.is_capture());
    driver.wait(3000);
    assert!(driver.state.board().preview.is_none() && driver.state.board().scene() == scene);
}

#[test]
fn a_second_review_replaces_the_first_but_never_the_users_own_work() {
    let (_home, mut driver) = opened();
    let plain = driver.state.sheet().tree().clone();
    driver.act(ReviewAction::Start(Effort::Quick));
    driver.act(ReviewAction::Start(Effort::Timed(Duration::ZERO)));
    let mut expected = plain.clone();
    driver
        .state
        .document()
        .review
        .shown()
        .unwrap()
        .annotate(&mut expected, |why| why.say(&driver.state.services.words));
    assert_eq!(*driver.state.sheet().tree(), expected);

    while *driver.state.sheet().tree() != plain {
        driver.act(PlayAction::Undo);
    }
    driver.act(Step::To(Tree::ROOT));
    driver.play("a3-b4 b6-a5");
    driver.act(Edit::Mark(Mark::MISTAKE));
    let own = driver.state.sheet().cursor();
    driver.act(Step::Last);
    driver.act(ReviewAction::Start(Effort::Quick));
    let tree = driver.state.sheet().tree();
    assert!(tree.walk().any(|node| node == own) && tree.notes(own).marks == [Mark::MISTAKE]);
}
