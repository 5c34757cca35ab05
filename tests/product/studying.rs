//! Variations, notes, the editor and reviews, with no window.

use crate::driver::Driver;
use shashki::app::{
    Action, AnalysisAction, Edit, EditorAction, Field, FileAction, LearnAction, PlayAction, ReviewAction, Step,
};
use shashki::coach::review::Effort;
use shashki::coach::verdict::Verdict;
use shashki::format::write_fen;
use shashki::game::Mark;
use shashki::rules::{InvalidPosition, Square};
use tempfile::tempdir;

#[test]
fn every_edit_is_undone_and_redone_in_order() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.play("c3-d4 b6-a5");
    driver.act(Step::Back);
    let mut stages = vec![driver.state.sheet().game.clone()];
    let edits: [&[Action]; 5] = [
        &[Action::Type("f6-g5".to_owned())],
        &[Edit::Text(Field::Comment, "s".to_owned()).into(), Edit::Text(Field::Comment, "sharp".to_owned()).into()],
        &[Edit::Mark(Mark::GOOD).into()],
        &[Edit::Promote.into()],
        &[Edit::Delete.into()],
    ];
    for actions in edits {
        actions.iter().for_each(|action| driver.act(action.clone()));
        stages.push(driver.state.sheet().game.clone());
    }
    assert_eq!(crate::main_line(&stages[4]), "c3-d4 f6-g5");
    for stage in stages.iter().rev().skip(1) {
        driver.act(PlayAction::Undo);
        assert_eq!(driver.state.sheet().game, *stage);
    }
    for stage in &stages[1..] {
        driver.act(PlayAction::Redo);
        assert_eq!(driver.state.sheet().game, *stage);
    }
}

#[test]
fn the_editor_says_why_a_position_is_not_valid() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let b8 = Square::from_name("b8").unwrap();
    for action in
        [EditorAction::Open, EditorAction::Fen("B:Wc3:Bf6".to_owned()), EditorAction::Paint(b8), EditorAction::Study]
    {
        driver.state.apply(action.into());
    }
    assert_eq!(driver.state.editor().unwrap().position(), Err(InvalidPosition::ManOnFarRank(b8)));
    driver.state.apply(EditorAction::Undo.into());
    driver.state.apply(EditorAction::Study.into());
    assert_eq!(write_fen(driver.state.sheet().position()), "B:Wc3:Bf6");
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    for whole in [false, true] {
        driver.act(AnalysisAction::Hint);
        assert_eq!(driver.state.hint().unwrap().is_whole, whole);
    }
}

#[test]
fn a_review_marks_a_blunder_adds_the_better_line_and_makes_it_a_puzzle() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(FileAction::Paste("[ShashkiBlackLevel \"3\"]\n1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4".to_owned()));
    driver.act(ReviewAction::Start(Effort::Quick));
    let verdicts: Vec<_> =
        driver.state.document().review.shown().unwrap().moves.iter().map(|it| it.judged.verdict).collect();
    assert_eq!((verdicts[0], verdicts[2], verdicts[4]), (Verdict::Book, Verdict::Blunder, Verdict::Forced));
    let tree = driver.state.sheet().tree();
    let blunder = tree.main_line().nth(2).unwrap();
    assert_eq!(tree.notes(blunder).marks, [Mark::BLUNDER]);
    assert_eq!(tree.variations(tree.parent(blunder).unwrap()).count(), 1);
    driver.act(LearnAction::Mistakes);
    let solution = driver.state.player_record().mistakes[0].solution.clone();
    driver.play(&solution);
    assert!(driver.state.practice().unwrap().is_done() && driver.state.player_record().mistakes.is_empty());
}
