//! The ways to solve puzzles, and what comes back when.

use crate::driver::Driver;
use crate::learning::{solve, start_of};
use shashki::app::{Action, LearnAction, RunKind, Source, listed_puzzles};
use shashki::coach::puzzle::{Puzzle, Theme};
use shashki::rules::Rules;
use shashki::store::progress::{Day, Event, Mistake, Progress, Puzzles};
use tempfile::tempdir;

fn on_show(driver: &Driver) -> &'static Puzzle {
    let Source::Puzzle(puzzle, _) = driver.state.practice().unwrap().source else { panic!("not a puzzle") };
    puzzle
}

fn record(driver: &Driver) -> &Puzzles {
    driver.state.player_record().puzzles(Rules::Russian)
}

fn go_wrong(driver: &mut Driver) {
    let puzzle = on_show(driver);
    driver.act(Action::Move(puzzle.start.legal_moves().into_iter().find(|mv| *mv != puzzle.solution[0]).unwrap()));
    driver.wait(2000);
}

/// In a run the next puzzle comes by itself.
fn solve_in_run(driver: &mut Driver) {
    for mv in on_show(driver).solution.iter().step_by(2) {
        driver.act(Action::Move(*mv));
        driver.wait(700);
    }
}

fn pass_days(driver: &mut Driver, days: i32) {
    driver.state.services.today = driver.state.services.today.after(days);
}

#[test]
fn a_puzzle_that_was_failed_and_then_solved_comes_back_on_later_days() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Puzzle(Rules::Russian));
    let failed = on_show(&driver);
    driver.act(LearnAction::Hint);
    driver.act(LearnAction::Pick(failed, None));
    solve(&mut driver);
    for days in [1, 3, 7, 21] {
        pass_days(&mut driver, days - 1);
        assert!(!record(&driver).is_due_again(&failed.id, driver.state.services.today));
        pass_days(&mut driver, 1);
        driver.act(LearnAction::Close);
        driver.act(LearnAction::Puzzle(Rules::Russian));
        assert_eq!(on_show(&driver), failed);
        solve(&mut driver);
    }
    assert!(record(&driver).repetitions.is_empty());
}

#[test]
fn a_mended_mistake_comes_back_and_a_second_failure_starts_it_again() {
    let text = |text: &str| text.to_owned();
    let mistake =
        Mistake { rules: text("russian"), fen: text("W:Wc3:Bd6"), played: text("c3-b4"), solution: text("c3-d4") };
    let mut progress = Progress::default();
    progress.apply("", Event::Mistakes(vec![mistake.clone()]));
    let mut due_after_try = |day, solved| {
        progress.apply("", Event::MistakeTried { mistake: mistake.clone(), solved, day: Day(day) });
        (day..day + 100).find(|&day| progress.of("").mistakes_due(Day(day)).count() == 1)
    };
    assert_eq!(due_after_try(0, true), Some(1));
    assert_eq!(due_after_try(1, true), Some(4));
    assert_eq!(due_after_try(4, false), Some(4));
    assert_eq!(due_after_try(4, true), Some(5));
}

#[test]
fn the_daily_puzzle_changes_with_the_day_and_counts_days_in_a_row() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.state.services.today = Day(20_000);
    let mut seen = Vec::new();
    for (days_later, in_a_row) in [(0, 1), (0, 1), (1, 2), (2, 1)] {
        pass_days(&mut driver, days_later);
        driver.act(LearnAction::Daily(Rules::Russian));
        seen.push(start_of(&driver));
        solve(&mut driver);
        assert_eq!(record(&driver).days_in_a_row(driver.state.services.today), in_a_row);
    }
    assert!(seen[0] == seen[1] && seen[1] != seen[2]);
}

#[test]
fn a_streak_has_no_help_ends_at_a_wrong_move_and_leaves_the_rating_alone() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Run(Rules::Russian, RunKind::Streak));
    let first = on_show(&driver);
    driver.act(LearnAction::Hint);
    driver.act(LearnAction::Next);
    assert!(on_show(&driver) == first && driver.state.hint().is_none());
    for _ in 0..3 {
        solve_in_run(&mut driver);
    }
    let missed = on_show(&driver);
    go_wrong(&mut driver);
    driver.wait(5000);
    assert!(driver.state.learn.run.as_ref().unwrap().is_over && on_show(&driver) == missed);
    let driver = driver.restart();
    assert_eq!(record(&driver).best_streak, 3);
    assert_eq!(record(&driver).tried, 0);
}

#[test]
fn a_rush_ends_at_the_third_wrong_move_or_after_three_minutes() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let is_over = |driver: &Driver| driver.state.learn.run.as_ref().unwrap().is_over;
    driver.act(LearnAction::Run(Rules::Russian, RunKind::Rush));
    for _ in 0..3 {
        assert!(!is_over(&driver));
        go_wrong(&mut driver);
    }
    assert!(is_over(&driver));

    driver.act(LearnAction::Next);
    let began = driver.state.services.now;
    solve_in_run(&mut driver);
    while let Some(wait) = driver.state.next_tick() {
        driver.wait(wait.as_millis() as u64);
    }
    assert!(is_over(&driver));
    assert_eq!((driver.state.services.now - began).as_secs(), 180);
    solve(&mut driver);
    assert_eq!(record(&driver).best_rush, 1);
}

#[test]
fn failures_make_a_theme_weak_and_it_can_be_trained() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Theme(Rules::Russian, Theme::SavingDraw));
    for _ in 0..3 {
        assert!(on_show(&driver).has(Theme::SavingDraw));
        driver.act(LearnAction::Hint);
        driver.act(LearnAction::Next);
    }
    assert!(record(&driver).weak_themes().iter().any(|(name, tally)| *name == "saving-draw" && tally.tried == 3));
    let ratings: Vec<_> = record(&driver).history.iter().map(|point| point.rating).collect();
    assert!(ratings.len() == 4 && ratings.is_sorted_by(|earlier, later| earlier > later), "{ratings:?}");
}

#[test]
fn after_a_puzzle_from_the_list_comes_the_next_in_the_list() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let listed = listed_puzzles(Rules::Russian, Some(Theme::Shot));
    driver.act(LearnAction::Pick(listed[5], Some(Theme::Shot)));
    driver.act(LearnAction::Next);
    assert_eq!(on_show(&driver), listed[6]);
}

#[test]
fn skipping_gets_past_the_puzzles_that_are_due_again() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let due = &listed_puzzles(Rules::Russian, None)[..2];
    for &puzzle in due {
        driver.act(LearnAction::Pick(puzzle, None));
        driver.act(LearnAction::Hint);
        driver.act(LearnAction::Pick(puzzle, None));
        solve(&mut driver);
    }
    pass_days(&mut driver, 1);
    driver.act(LearnAction::Puzzle(Rules::Russian));
    assert!(due.contains(&on_show(&driver)));
    driver.act(LearnAction::Next);
    assert!(!due.contains(&on_show(&driver)));
}

#[test]
fn a_puzzle_that_is_missed_in_a_streak_comes_back_and_moves_no_rating() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LearnAction::Run(Rules::Russian, RunKind::Streak));
    let practice = driver.state.practice().unwrap();
    let right = practice.exercise.solution_from(practice.node)[0];
    let wrong = practice.exercise.start().legal_moves().into_iter().find(|&mv| mv != right).unwrap();
    driver.act(Action::Move(wrong));
    let record = driver.state.player_record().puzzles(Rules::Russian);
    assert!(record.failed.len() == 1 && record.history.is_empty());
}
