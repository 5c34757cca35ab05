//! How a game begins and ends: the welcome, help, the next level, rematches, and two people at one board.

use crate::driver::Driver;
use crate::position;
use shashki::app::{
    Action, AnalysisAction, Command, Edit, FileAction, Finale, Obstacle, PlayAction, RunningScore, Start,
};
use shashki::engine::Level;
use shashki::game::Outcome;
use shashki::rules::{Rules, Side};
use shashki::store::progress::Results;
use shashki::store::settings::{Experience, Opponents, Settings};
use shashki::words::Say;
use tempfile::tempdir;

fn win(driver: &mut Driver) {
    driver.act(Edit::Result(Some(Outcome::new(Some(Side::White), None))));
}

fn results(driver: &Driver, level: u8) -> Results {
    driver.state.player_record().results(Rules::Russian, Level::new(level).unwrap())
}

#[test]
fn the_welcome_sets_the_level_and_the_coach() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    for (experience, level, coach) in [(Experience::New, 1, true), (Experience::Club, 6, false)] {
        driver.act(PlayAction::Welcome(experience));
        assert_eq!(driver.state.sheet().game.black.level, Some(level));
        assert_eq!(driver.state.services.settings.coach, coach);
        assert_eq!(driver.state.player_record().puzzles(Rules::Sukkah).rating, if coach { 500 } else { 1200 });
    }
    assert_eq!(driver.restart().state.services.settings.experience, Experience::Club);
}

#[test]
fn a_win_with_a_hint_a_take_back_or_odds_is_counted_apart_even_after_a_restart() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.provide_tables(Rules::Russian);
    let helps: [Action; 3] =
        [AnalysisAction::Hint.into(), PlayAction::TakeBack.into(), AnalysisAction::ToggleLines.into()];
    for help in helps {
        driver.act(PlayAction::New(Start::Usual));
        for _ in 0..2 {
            driver.act(Action::Move(driver.state.sheet().position().legal_moves()[0]));
            driver.wait(1000);
        }
        driver.state.apply(help);
        driver = driver.restart();
        win(&mut driver);
    }
    driver.act(PlayAction::New(Start::From(position("W:Wa1,c1,e1,g1:Bh8"))));
    win(&mut driver);
    assert_eq!(results(&driver, 2), Results { helped_wins: 4, ..Results::default() });
    assert_eq!(driver.state.player_record().suggested_level(Rules::Russian), Level::new(2));

    driver.act(PlayAction::New(Start::Usual));
    win(&mut driver);
    assert_eq!(results(&driver, 2).wins, 1);
    driver.act(PlayAction::AtLevel(driver.state.player_record().suggested_level(Rules::Russian).unwrap()));
    assert_eq!(driver.state.sheet().game.black.level, Some(3));
}

#[test]
fn a_finished_game_gets_its_best_move_and_turning_point() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.provide_tables(Rules::Russian);
    driver.act(PlayAction::New(Start::From(position("W:Wc1,b2,h2,e3,g3,b4:Be5,g5,b6,d6,c7,h8"))));
    driver.play("g3-f4 e5:g3 h2:f4:h6");
    driver.act(PlayAction::Resign);
    let highlights = driver.state.document().finale.highlights.unwrap();
    let best = driver.state.sheet().tree().last_move(highlights.best_move.unwrap()).unwrap();
    assert_eq!(best.to_string(), "g3-f4");

    driver.act(PlayAction::New(Start::Usual));
    driver.play("g3-h4 b6-a5 h4-g5 h6:f4 e3:g5 f6:h4");
    assert_eq!(driver.state.document().finale.highlights, None);
    driver.act(PlayAction::Resign);
    let turning_point = driver.state.document().finale.highlights.unwrap().turning_point.unwrap();
    assert_eq!(driver.state.sheet().tree().ply(turning_point), 3);
}

#[test]
fn a_rematch_keeps_the_drawn_opening_the_names_and_the_score() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.new_game(|settings| {
        settings.new_random_opening = true;
        settings.new_white_name = "North".to_owned();
    });
    let opening = driver.line();
    assert_ne!(opening, "");
    driver.act(Action::Move(driver.state.sheet().position().legal_moves()[0]));
    win(&mut driver);
    driver.act(PlayAction::Rematch);
    assert_eq!(driver.line(), opening);
    assert_eq!(driver.state.sheet().game.black.name, "North");
    driver.act(PlayAction::OfferDraw);
    assert_eq!(driver.state.document().finale.score(driver.state.sheet()), RunningScore { white: 1, black: 3 });
}

#[test]
fn between_two_people_the_board_turns_if_asked_and_the_engine_does_not_move() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    assert_eq!(Command::PlayBest.check(&driver.state), Err(Obstacle::PeoplePlaying));
    driver.play("c3-d4");
    driver.wait(1000);
    assert!(!driver.state.board().is_flipped);
    driver.new_game(|settings| settings.turn_board = true);
    for (mv, is_flipped) in [("c3-d4", true), ("b6-a5", false)] {
        driver.play(mv);
        driver.wait(1000);
        assert_eq!(driver.state.board().is_flipped, is_flipped);
    }
}

#[test]
fn a_loaded_game_with_clocks_goes_on_with_the_next_move() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.new_game(|settings| {
        settings.new_opponents = Opponents::TwoPeople;
        settings.new_minutes = 5;
    });
    driver.play("c3-d4");
    let path = home.path().join("timed.ron");
    driver.act(FileAction::SaveAs(path.clone()));
    let running = |driver: &Driver| driver.state.document().play.running_clock(driver.state.sheet());

    let mut restarted = driver.restart().restart();
    let other_home = tempdir().unwrap();
    let mut opened = Driver::new(other_home.path());
    opened.act(FileAction::Open(path));
    for driver in [&mut restarted, &mut opened] {
        assert_eq!(running(driver), None);
        assert_eq!(Command::PlayBest.check(&driver.state), Err(Obstacle::PeoplePlaying));
        driver.play("b6-a5");
        assert_eq!(running(driver), Some(Side::White));
    }
    opened.act(PlayAction::SetPaused(true));
    opened.play("a3-b4");
    assert_eq!(running(&opened), None);
}

#[test]
fn the_coach_names_moves_in_the_notation_that_is_chosen() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let settings = Settings { short_notation: true, coach: true, ..driver.state.services.settings.clone() };
    driver.act(Action::Settings(Box::new(settings)));
    driver.act(PlayAction::New(Start::From(position("W:Wa1,c1,e1,g1,h2,a3,e3,h4:Bb8,d8,f8,h8,a7,c7,b6,f6"))));
    driver.play("h4-g5");
    let reason = driver.state.reason().unwrap().say(&driver.state.services.words);
    assert!(reason.contains(" f:h4") && !reason.contains('-'), "{reason}");
}

#[test]
fn a_loss_in_a_pause_counts_and_a_win_after_taking_it_back_suggests_the_same_level() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    let next_level = |driver: &Driver| Finale::next_level(driver.state.sheet(), driver.state.player_record());
    driver.act(PlayAction::SetPaused(true));
    driver.act(PlayAction::Resign);
    assert_eq!(next_level(&driver), Level::new(1));
    driver.act(PlayAction::Undo);
    win(&mut driver);
    assert_eq!(next_level(&driver), None);
    assert_eq!(results(&driver, 2), Results { losses: 1, ..Results::default() });
}
