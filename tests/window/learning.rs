//! A lesson, a puzzle and a drill in the window.

use super::*;

fn make(user: &mut User, mv: shashki::rules::Move) {
    user.apply(Action::Cancel);
    user.click_squares(&mv.route().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    user.wait_until(|user| user.state().practice().is_some_and(|it| it.takes_moves() || it.is_done()));
}

fn solve(user: &mut User) {
    while let Some(practice) = user.state().practice().filter(|practice| !practice.is_done()) {
        let mv = practice.exercise.solution_from(practice.node)[0];
        make(user, mv);
    }
}

#[test]
fn a_lesson_gives_a_reason_for_a_wrong_move() {
    let mut user = User::new();
    user.click("Learn");
    user.click("Begin");
    user.click_squares("c3 d4");
    user.click("Next");
    user.click_squares("g3 h4");
    assert!(user.sees("That move is allowed, but it is not the one we want."));
    user.wait_until(|user| user.state().board().takes_moves());
    user.click_squares("g3 f4");
    assert!(user.sees("That move is written g3-f4"));
}

#[test]
fn a_puzzle_is_solved_and_raises_the_rating() {
    let mut user = User::new();
    user.click("Learn");
    user.click("Puzzles");
    user.click("Solve puzzles");
    solve(&mut user);
    assert!(user.sees("Solved!") && user.sees("(+"));
    user.press(Modifiers::NONE, Key::Enter);
    user.click("Hint");
    solve(&mut user);
    assert!(!user.sees("Solved!") && user.sees("will come back later"));
}

#[test]
fn a_drill_points_out_a_move_that_throws_the_win_away() {
    let mut user = User::new();
    user.click("Learn");
    user.click("Puzzles");
    user.click("Win with men");
    user.wait_for("this ending is won");
    let moves =
        user.state().services.tables.loaded.as_ref().unwrap().moves(&user.state().board().scene().position).unwrap();
    make(&mut user, moves.last().unwrap().0);
    assert!(user.sees("That throws the win away") || user.sees("That loses"));
    make(&mut user, moves[0].0);
    assert!(user.sees("that keeps the result"));
}
