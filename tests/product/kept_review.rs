//! A review stays with its game: through restarts, exports, edits and later reviews.

use crate::driver::Driver;
use crate::only_game;
use shashki::app::{Edit, Field, FileAction, PlayAction, ReviewAction, Step, TabAction, game_text};
use shashki::coach::judge::Judged;
use shashki::coach::review::Effort;
use shashki::game::{Mark, NodeId};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

/// Both sides give a man away.
const GAME: &str = "1. e3-f4 h6-g5 2. f4:h6 b6-a5 3. c3-b4 a5:c3 4. d2:b4 a7-b6 5. b4-c5 b6:d4 *";
/// The place of 5. b4-c5 in the main line.
const BLUNDER: usize = 8;

fn reviewed(home: &Path) -> Driver {
    let mut driver = Driver::two_people(home);
    driver.act(FileAction::Paste(GAME.to_owned()));
    driver.act(ReviewAction::Start(Effort::Quick));
    assert_eq!(verdicts(&driver).len(), 10);
    driver
}

fn verdicts(driver: &Driver) -> Vec<Judged> {
    let Some(review) = driver.state.document().review.shown() else { return Vec::new() };
    review.moves.iter().map(|reviewed| reviewed.judged.clone()).collect()
}

fn node_at(driver: &Driver, place: usize) -> NodeId {
    driver.state.sheet().tree().main_line().nth(place).unwrap()
}

fn review_file(home: &Path, driver: &Driver) -> PathBuf {
    home.join(format!("reviews/{}.ron", driver.state.sheet().game.id))
}

#[test]
fn it_is_there_after_a_restart() {
    let home = tempdir().unwrap();
    let driver = reviewed(home.path());
    let before = driver.state.document().review.shown().unwrap().clone();
    let judged = verdicts(&driver);
    let game = driver.state.sheet().game.clone();
    let driver = driver.restart();
    let review = &driver.state.document().review;
    assert_eq!(verdicts(&driver), judged);
    assert_eq!(review.shown().unwrap().turning_point, before.turning_point);
    assert_eq!(review.effort, Effort::Quick);
    assert_eq!(driver.state.sheet().game, game);
    assert_eq!(driver.errors(), [""; 0]);
}

#[test]
fn it_ends_in_its_own_tab_while_another_is_used() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Paste(GAME.to_owned()));
    driver.state.apply(ReviewAction::Start(Effort::Quick).into());
    driver.act(TabAction::New);
    assert!(driver.state.sheet().is_blank() && verdicts(&driver).is_empty());
    let mut driver = driver.restart();
    driver.act(TabAction::Select(0));
    assert_eq!(verdicts(&driver).len(), 10);
}

#[test]
fn it_goes_out_in_pdn_as_marks_comments_and_variations() {
    let home = tempdir().unwrap();
    let mut driver = reviewed(home.path());
    let path = home.path().join("out.pdn");
    driver.act(FileAction::SaveAs(path.clone()));
    let judged = &verdicts(&driver)[BLUNDER];
    for text in [fs::read_to_string(path).unwrap(), game_text(&driver.state)] {
        let tree = only_game(&text).tree;
        let node = tree.main_line().nth(BLUNDER).unwrap();
        let better = tree.variations(tree.parent(node).unwrap()).next().unwrap();
        assert_eq!(tree.notes(node).marks, [judged.mark().unwrap()], "{text}");
        assert!(tree.notes(node).comment.starts_with("(Shashki ?"), "{text}");
        assert_eq!(tree.last_move(better), Some(judged.best.moves[0]), "{text}");
    }
}

#[test]
fn an_edit_drops_only_what_it_outdates() {
    let home = tempdir().unwrap();
    let mut driver = reviewed(home.path());
    let whole = verdicts(&driver);
    driver.act(Step::First);
    driver.play("a3-b4");
    driver.act(Edit::Text(Field::Comment, "Or this.".to_owned()));
    driver.act(Step::To(node_at(&driver, 6)));
    driver.act(Edit::Mark(Mark::INTERESTING));
    assert_eq!(verdicts(&driver), whole);

    driver.act(Edit::Delete);
    assert_eq!(verdicts(&driver), whole[..6]);
    driver.act(PlayAction::Undo);
    assert_eq!(verdicts(&driver), whole);

    driver.act(Step::To(node_at(&driver, BLUNDER)));
    driver.act(Step::Down);
    driver.act(Edit::Promote);
    assert_eq!(verdicts(&driver), whole[..BLUNDER]);
    assert_eq!(verdicts(&driver.restart()), whole[..BLUNDER]);
}

#[test]
fn reviewing_twice_adds_nothing_twice() {
    let home = tempdir().unwrap();
    let mut driver = reviewed(home.path());
    let revision = driver.state.sheet().revision();
    driver.act(ReviewAction::Start(Effort::Quick));
    assert_eq!(driver.state.sheet().revision(), revision, "it is no step of undo");

    let node = node_at(&driver, BLUNDER);
    let comment = format!("In time trouble. {}", driver.state.sheet().tree().notes(node).comment);
    driver.act(Step::To(node));
    driver.act(Edit::Text(Field::Comment, comment));
    let once = driver.state.sheet().game.clone();
    let mut driver = driver.restart();
    driver.act(ReviewAction::Start(Effort::Quick));
    assert_eq!(driver.state.sheet().game, once);

    // Someone who is sent the PDN has no kept review to go by.
    let other_home = tempdir().unwrap();
    let mut other = Driver::two_people(other_home.path());
    other.act(FileAction::Paste(game_text(&driver.state)));
    other.act(ReviewAction::Start(Effort::Quick));
    assert_eq!(*other.state.sheet().tree(), once.tree);
}

#[test]
fn a_damaged_review_costs_only_itself_and_a_newer_one_is_left_alone() {
    for (text, is_replaced) in [("(version: 1, rules", true), ("(version: 2)", false)] {
        let home = tempdir().unwrap();
        let driver = reviewed(home.path());
        let game = driver.state.sheet().game.clone();
        let path = review_file(home.path(), &driver);
        fs::write(&path, text).unwrap();
        let mut driver = driver.restart();
        assert_eq!(driver.state.sheet().game, game);
        assert!(verdicts(&driver).is_empty() && driver.errors().len() == 1, "{:?}", driver.errors());
        driver.act(ReviewAction::Start(Effort::Quick));
        assert_eq!(fs::read_to_string(path).unwrap() != text, is_replaced);
    }
}

#[test]
fn asking_for_the_review_while_it_is_restored_does_not_replace_it() {
    let home = tempdir().unwrap();
    drop(reviewed(home.path()).restart());
    let mut driver = Driver::new(home.path());
    while driver.state.document().review.effort != Effort::Quick {
        for reply in driver.run_one().unwrap() {
            driver.state.receive(reply);
        }
    }
    assert!(verdicts(&driver).is_empty());
    driver.act(ReviewAction::Open);
    assert_eq!(driver.state.document().review.effort, Effort::Quick);
    assert_eq!(verdicts(&driver).len(), 10);
}

#[test]
fn a_cancelled_review_leaves_the_last_with_its_own_effort() {
    let home = tempdir().unwrap();
    let mut driver = reviewed(home.path());
    driver.state.apply(ReviewAction::Start(Effort::Deep).into());
    driver.act(ReviewAction::Close);
    driver.act(ReviewAction::Open);
    assert_eq!(driver.state.document().review.effort, Effort::Quick);
}
