//! Playing a game, with no window.

use crate::driver::Driver;
use crate::position;
use proptest::prelude::*;
use shashki::app::{Action, Edit, Field, FileAction, PlayAction, ReviewAction, Start, Step};
use shashki::format::{Format, write_games};
use shashki::game::{Mark, Outcome, Reason};
use shashki::rules::{Rules, Side};
use shashki::store::Autosaves;
use shashki::store::settings::Opponents;
use std::time::Duration;
use tempfile::tempdir;

fn plies(driver: &Driver) -> usize {
    driver.state.sheet().tree().main_line().count()
}

#[test]
fn the_computer_answers_and_a_take_back_keeps_the_line() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.click("c3 d4");
    driver.wait(1000);
    assert_eq!(plies(&driver), 2);
    let played = driver.line();
    driver.act(PlayAction::Undo);
    driver.wait(1000);
    assert_eq!((plies(&driver), driver.state.sheet().tree().walk().count()), (0, 3));
    driver.act(PlayAction::Redo);
    assert_eq!(driver.line(), played);
    driver.act(PlayAction::TakeBack);
    driver.play("g3-h4");
    assert_eq!((driver.line().as_str(), driver.state.sheet().tree().walk().count()), ("g3-h4", 4));
}

#[test]
fn a_reply_that_comes_after_a_take_back_is_dropped() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.state.apply(Action::Type("c3-d4".to_owned()));
    let late: Vec<_> = std::iter::from_fn(|| driver.run_one()).flatten().collect();
    driver.state.apply(PlayAction::TakeBack.into());
    driver.state.apply(Action::Type("a3-b4".to_owned()));
    late.into_iter().for_each(|reply| driver.state.receive(reply));
    driver.pass(5000);
    assert_eq!(driver.line(), "a3-b4");
}

#[test]
fn a_move_made_while_looking_back_is_a_variation_that_the_computer_leaves_alone() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.play("c3-d4");
    driver.wait(1000);
    let played = driver.line();
    driver.act(Step::First);
    driver.play("a3-b4");
    driver.wait(5000);
    assert_eq!((driver.line(), driver.state.sheet().tree().walk().count()), (played, 4));
    driver.wait(5000);
    assert_eq!(driver.state.next_tick(), None, "an idle window sleeps");
}

#[test]
fn a_capture_that_ends_where_it_began_is_one_move_either_way_round() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.provide_tables(Rules::Russian);
    driver.act(FileAction::Paste("W:We1,a1:Bd2,f2,d4,f4,h8,b8,d8,f8,a7,c7,e7,g7".to_owned()));
    driver.click("a1");
    assert!(driver.state.board().remark.as_ref().unwrap().contains("compulsory"));
    driver.click("e1 e1 e1 g3");
    assert_eq!(driver.line(), "e1:c3:e5:g3:e1");
}

#[test]
fn the_computer_answers_a_draw_offer_from_its_evaluation() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.provide_tables(Rules::Russian);
    for (fen, accepts) in [("W:Wa1,c1:Bb8,d8,f8,h8,a7,g7", false), ("W:Wa1,c1,e1,g1,b2,h2:Bb8,d8", true)] {
        driver.act(PlayAction::New(Start::From(position(fen))));
        driver.act(PlayAction::OfferDraw);
        assert_eq!(driver.state.sheet().game.outcome(), accepts.then(|| Outcome::new(None, Some(Reason::Agreement))));
    }
}

#[test]
fn resigning_can_be_undone_and_a_rematch_changes_colours() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(PlayAction::Resign);
    assert_eq!(driver.state.sheet().game.outcome().unwrap().winner, Some(Side::Black));
    driver.act(PlayAction::Undo);
    assert_eq!(driver.state.sheet().game.outcome(), None);
    driver.act(PlayAction::Rematch);
    driver.wait(1000);
    assert_eq!(
        (driver.state.sheet().person(), driver.state.board().is_flipped, plies(&driver)),
        (Some(Side::Black), true, 1)
    );
}

#[test]
fn clocks_run_pause_fall_and_stand_still_while_the_program_is_closed() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.new_game(|it| (it.new_opponents, it.new_minutes, it.new_increment_seconds) = (Opponents::TwoPeople, 1, 2));
    let left = |driver: &Driver| Side::BOTH.map(|side| driver.state.sheet().game.clocks.unwrap().left(side));
    driver.play("c3-d4");
    driver.wait(10_000);
    driver.state.close();
    driver.finish_jobs();
    let mut driver = Driver::new(home.path());
    driver.wait(500_000);
    assert_eq!(left(&driver), [62, 50].map(Duration::from_secs));
    driver.act(PlayAction::SetPaused(false));
    driver.wait(50_000);
    assert_eq!(driver.state.sheet().game.outcome(), Some(Outcome::new(Some(Side::White), Some(Reason::Time))));
    driver.act(shashki::app::Edit::Result(None));
    driver.wait(1000);
    assert_eq!((driver.state.sheet().game.outcome(), left(&driver)[1]), (None, Duration::from_secs(29)));
    driver.act(shashki::app::PlayAction::Undo);
    assert!(driver.state.sheet().game.outcome().is_some() && left(&driver)[1].is_zero());
}

#[test]
fn a_sleeping_computer_pauses_the_clocks_and_a_paused_move_earns_no_time() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.new_game(|it| (it.new_opponents, it.new_minutes, it.new_increment_seconds) = (Opponents::TwoPeople, 1, 2));
    driver.play("c3-d4");
    driver.state.wake(Duration::from_secs(3600));
    driver.play("b6-a5");
    assert_eq!(driver.state.sheet().game.clocks.unwrap().left(Side::Black), Duration::from_secs(60));
    assert!(driver.state.document().play.is_paused && plies(&driver) == 2);
}

#[test]
fn the_coach_stops_the_game_after_a_blunder() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.new_game(|settings| settings.coach = true);
    driver.act(PlayAction::New(Start::From(position("W:Wa1,c1,e1,g1,h2,a3,e3,h4:Bb8,d8,f8,h8,a7,c7,b6,f6"))));
    driver.play("h4-g5");
    driver.wait(5000);
    assert_eq!(plies(&driver), 1);
    assert!(driver.state.document().coaching.advice.as_ref().unwrap().explanation.as_ref().unwrap().tally().gives > 0);
    driver.act(ReviewAction::PlayOn);
    driver.wait(1000);
    assert_eq!(driver.line(), "h4-g5 f6:h4");
}

fn random_action(driver: &Driver, rng: &mut fastrand::Rng) -> Action {
    let position = driver.state.board().scene().position;
    match rng.u8(..24) {
        0..=7 if position.can_move() => Action::Move(rng.choice(position.legal_moves()).unwrap()),
        ..=9 => Action::Click(rng.choice(position.rules().squares().collect::<Vec<_>>()).unwrap()),
        10 => PlayAction::TakeBack.into(),
        11 | 12 => PlayAction::Undo.into(),
        13 => PlayAction::Redo.into(),
        14 => PlayAction::SetPaused(rng.u8(..4) == 0).into(),
        15 => [PlayAction::Resign, PlayAction::Rematch, PlayAction::New(Start::Here), PlayAction::New(Start::Usual)]
            [rng.usize(..4)]
        .into(),
        16 => [Edit::Promote, Edit::Delete, Edit::Mark(Mark::GOOD)][rng.usize(..3)].clone().into(),
        17 => Edit::Text(Field::Comment, crate::games::awkward_text(rng, false)).into(),
        _ => [Step::First, Step::Back, Step::Forward, Step::Last, Step::Last, Step::Up, Step::Down][rng.usize(..7)]
            .into(),
    }
}

proptest! {
    #![proptest_config(crate::positions::seeded(12))]

    #[test]
    fn any_actions_with_late_replies_leave_a_legal_saved_game(rules in crate::positions::any_rules(), seed: u64) {
        let (home, mut rng) = (tempdir().unwrap(), fastrand::Rng::with_seed(seed));
        let mut driver = Driver::new(home.path());
        driver.new_game(|settings| settings.new_rules = rules.to_string());
        let mut late = std::collections::VecDeque::new();
        for _ in 0..250 {
            let action = random_action(&driver, &mut rng);
            driver.state.apply(action);
            (0..rng.usize(..4)).for_each(|_| late.extend(driver.run_one().into_iter().flatten()));
            late.drain(..rng.usize(..=late.len())).for_each(|reply| driver.state.receive(reply));
            driver.pass(rng.u64(..900));
            let sheet = driver.state.sheet();
            prop_assert!(sheet.tree().walk().any(|node| node == sheet.cursor()));
            prop_assert_eq!(&crate::only_game(write_games([&sheet.game], Format::Ron)), &sheet.game);
        }
        late.into_iter().for_each(|reply| driver.state.receive(reply));
        driver.finish_jobs();
        let game = &driver.state.sheet().game;
        prop_assert_eq!(&crate::only_game(std::fs::read(Autosaves::path(&driver.state.services.home, game.id)).unwrap()), game);
        prop_assert_eq!(driver.errors(), Vec::<&str>::new());
    }
}

#[test]
fn undo_never_goes_forward_past_a_note_made_while_the_computer_thought() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.play("c3-d4");
    driver.act(Edit::Text(Field::Comment, "note".to_owned()));
    driver.wait(1000);
    let whole = driver.state.sheet().game.clone();
    for left in [1, 1, 0] {
        driver.act(PlayAction::Undo);
        driver.wait(1000);
        assert_eq!(plies(&driver), left);
    }
    (0..3).for_each(|_| driver.act(PlayAction::Redo));
    assert_eq!(driver.state.sheet().game, whole);
}
