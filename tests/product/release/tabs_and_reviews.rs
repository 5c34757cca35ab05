//! Version 1 of `tabs.ron` and of a kept review, which the first release did not have. The fixture never changes.

use super::copy_folder;
use crate::driver::Driver;
use crate::main_line;
use shashki::coach::review::Effort;
use shashki::store::reviews::KeptReview;
use std::path::Path;

#[test]
fn the_tabs_and_the_review_open_whole() {
    let home = tempfile::tempdir().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tabs-and-reviews-1"), home.path());
    let mut driver = Driver::new(home.path());
    driver.finish_jobs();
    assert_eq!(driver.errors(), [""; 0]);

    let [played, reviewed] = driver.state.tabs.all() else { panic!("there are not two tabs") };
    assert_eq!(main_line(&played.sheet.game), "c3-d4 b6-a5");
    assert!(played.sheet.at_tip() && !played.board.is_flipped && !played.play.is_paused);
    assert_eq!(driver.state.tabs.active(), 1);
    assert!(reviewed.board.is_flipped && reviewed.play.is_paused);

    let judged = reviewed.judged().unwrap();
    assert_eq!(judged.played.to_string(), "b4-c5");
    assert!(judged.verdict.is_slip() && judged.explanation.is_some());
    assert_eq!(reviewed.review.shown().unwrap().moves.len(), 10);

    let game = &reviewed.sheet.game;
    let kept = KeptReview::load(&driver.state.services.home, game.id, game.tree.start()).unwrap().unwrap();
    assert_eq!(kept.effort, Effort::Quick);
    assert_eq!(kept.choices[8].played.score, judged.score);
    assert_eq!(kept.added_lines.last().unwrap().place, 8);
}
