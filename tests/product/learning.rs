//! Lessons, puzzles, drills and exercise sets, played through the application.

use crate::driver::Driver;
use shashki::app::{Action, EditorAction, Feedback, LearnAction, Screen, Source, SquareQuiz};
use shashki::coach::drill::Drill;
use shashki::coach::lesson::lessons;
use shashki::rules::Rules;
use tempfile::tempdir;

pub fn solve(driver: &mut Driver) {
    while let Some(practice) = driver.state.practice().filter(|practice| !practice.is_done()) {
        let line = practice.exercise.solution_from(practice.node);
        let mv = line.first().copied().unwrap_or_else(|| practice.history.position().legal_moves()[0]);
        driver.act(Action::Move(mv));
        assert_eq!(driver.state.practice().unwrap().feedback, Some(Feedback::Right));
        driver.wait(1000);
    }
}

pub fn start_of(driver: &Driver) -> shashki::rules::Position {
    *driver.state.practice().unwrap().exercise.start()
}

#[test]
fn every_lesson_is_played_to_its_end_and_recorded_for_its_player() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Player("Pupil".to_owned()));
    driver.act(LearnAction::Lesson("step".to_owned()));
    for _ in lessons().flat_map(|lesson| 0..lesson.parts()) {
        assert!(driver.state.practice().is_some());
        solve(&mut driver);
        driver.act(LearnAction::Next);
    }
    let progress = Driver::new(home.path()).state.learn.results.progress;
    assert_eq!((progress.of("Pupil").lessons.len(), progress.of("").lessons.len()), (lessons().count(), 0));
}

#[test]
fn a_failed_puzzle_costs_rating_and_comes_again() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let rating = |driver: &Driver| driver.state.player_record().puzzles(Rules::Russian).rating;
    driver.act(LearnAction::Puzzle(Rules::Russian));
    let (failed, before) = (start_of(&driver), rating(&driver));
    let Source::Puzzle(puzzle, _) = driver.state.practice().unwrap().source else { panic!("not a puzzle") };
    assert!(puzzle.rating().abs_diff(before) < 200);
    driver.act(Action::Move(failed.legal_moves().into_iter().find(|mv| *mv != puzzle.solution[0]).unwrap()));
    driver.wait(1000);
    assert!(rating(&driver) < before && driver.state.board().scene().position == failed);
    for _ in 0..5 {
        driver.act(LearnAction::Next);
        assert_ne!(start_of(&driver), failed);
        solve(&mut driver);
    }
    driver.act(LearnAction::Next);
    assert!(start_of(&driver) == failed && rating(&driver) > before);
}

#[test]
fn every_drill_points_out_a_slip_and_can_be_finished() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    [Rules::Russian, Rules::Sukkah].into_iter().for_each(|rules| driver.provide_tables(rules));
    for drill in Drill::ALL {
        let tables = crate::small_tables(drill.rules());
        driver.act(LearnAction::Drill(drill));
        let first = start_of(&driver);
        driver.act(Action::Move(tables.moves(&first).unwrap().last().unwrap().0));
        assert!(matches!(driver.state.practice().unwrap().feedback, Some(Feedback::Slip(..))), "{drill:?}");
        driver.act(LearnAction::Next);
        assert_ne!(start_of(&driver), first);
        for _ in 0..60 {
            driver.act(
                tables
                    .moves(&driver.state.board().scene().position)
                    .unwrap()
                    .first()
                    .map_or(Action::Cancel, |it| Action::Move(it.0)),
            );
            driver.wait(1000);
        }
        assert_eq!(driver.state.player_record().drills.get(drill.name()), Some(&1), "{drill:?}");
    }
}

#[test]
fn a_coachs_file_is_an_exercise_set_with_the_coachs_own_reasons() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let path = home.path().join("set.pdn");
    std::fs::write(&path, "1. cd4 (1. ab4? {Not the edge.}) (1. ed4) ba5 2. dc5 *\n[FEN \"B:Wa1:Bh8\"] 1... hg7 *")
        .unwrap();
    driver.act(LearnAction::OpenSet(path));
    driver.play("ab4");
    assert_eq!(driver.state.practice().unwrap().feedback, Some(Feedback::Wrong("Not the edge.".to_owned(), None)));
    driver.wait(1000);
    driver.play("ed4");
    assert!(driver.state.practice().unwrap().is_done());
    driver.act(LearnAction::Next);
    assert!(driver.state.board().is_flipped);
}

#[test]
fn a_drill_that_is_won_after_a_hint_is_ticked() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.provide_tables(Rules::Russian);
    driver.act(LearnAction::Drill(Drill::WinWithMen));
    driver.act(LearnAction::Hint);
    while !driver.state.practice().unwrap().is_done() {
        let moves = crate::small_tables(Rules::Russian).moves(&driver.state.board().scene().position).unwrap();
        driver.act(Action::Move(moves[0].0));
        driver.wait(1000);
    }
    assert_eq!(driver.state.player_record().drills[Drill::WinWithMen.name()], 1);
}

#[test]
fn in_a_lesson_the_learner_makes_every_jump_of_a_chain() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Lesson("chains".to_owned()));
    driver.click("c1 e3");
    assert_eq!(driver.state.board().scene().last, None);
    driver.click("c5");
    assert!(driver.state.practice().unwrap().is_done());
}

#[test]
fn the_editor_opens_on_the_exercise_that_is_on_show() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Puzzle(Rules::Russian));
    let start = start_of(&driver);
    driver.act(EditorAction::Open);
    assert_eq!(driver.state.editor().unwrap().position(), Ok(start));
}

#[test]
fn a_try_of_sukkah_leads_back_to_where_it_began() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::TrySukkah);
    solve(&mut driver);
    driver.act(LearnAction::Next);
    assert!(driver.state.screen == Screen::Board && driver.state.services.settings.has_met_sukkah);

    driver.act(LearnAction::Puzzle(Rules::Sukkah));
    let puzzle = start_of(&driver);
    driver.act(LearnAction::TrySukkah);
    assert_ne!(start_of(&driver), puzzle);
    driver.act(LearnAction::Close);
    assert_eq!(start_of(&driver), puzzle);
}

#[test]
fn only_a_square_that_is_found_at_the_first_click_counts() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Squares(Rules::Russian));
    driver.act(LearnAction::Point(shashki::rules::Square::from_name("a2").unwrap()));
    while let Some(asked) = driver.state.learn.squares.as_ref().unwrap().asked() {
        driver.act(LearnAction::Point(asked));
    }
    assert_eq!(driver.state.player_record().best_squares as usize, SquareQuiz::LENGTH - 1);
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_a_refused_piece_can_be_clicked_again() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Lesson("step".to_owned()));
    driver.click("c3 c5 c3 d4");
    assert!(driver.state.practice().unwrap().is_done());
    driver.act(LearnAction::Close);
    driver.act(LearnAction::Lesson("step".to_owned()));
    assert!(matches!(driver.state.practice().unwrap().source, Source::Lesson(_, 1)));
}
