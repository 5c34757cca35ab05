//! Ballots, micro-matches, odds and serious games.

use crate::driver::Driver;
use shashki::app::{Action, AnalysisAction, Command, Edit, Obstacle, PlayAction, ReviewAction, RunningScore, Step};
use shashki::club::ballots::Ballot;
use shashki::club::openings::Opening;
use shashki::club::terms::{Leg, Terms};
use shashki::rules::{Rules, Side};
use shashki::store::settings::{Opponents, Settings};
use std::path::Path;
use tempfile::tempdir;

fn on_terms(home: &Path, change: impl FnOnce(&mut Settings)) -> Driver {
    let mut driver = Driver::two_people(home);
    driver.new_game(|settings| {
        settings.new_has_terms = true;
        settings.new_white_name = "Anna".to_owned();
        settings.new_black_name = "Boris".to_owned();
        change(settings);
    });
    driver
}

#[test]
fn every_ballot_reaches_its_position_and_only_a_flight_is_set_up() {
    for (table, entries, flights) in [("idf", 745, 396), ("idf-basic", 150, 0)] {
        let mut set_up = 0;
        for ballot in Ballot::of_table(table) {
            let tree = ballot.tree(Rules::Russian);
            assert_eq!(*tree.position(tree.tip()), ballot.position(Rules::Russian), "{ballot:?}");
            assert_eq!(Ballot::find(table, &ballot.number.to_lowercase()), Some(ballot));
            set_up += usize::from(*tree.start() != shashki::rules::Position::start(Rules::Russian));
        }
        assert_eq!([Ballot::of_table(table).count(), set_up], [entries, flights]);
    }
}

#[test]
fn a_micro_match_plays_one_ballot_with_both_colours_and_keeps_its_score_over_a_restart() {
    let home = tempdir().unwrap();
    let mut driver = on_terms(home.path(), |settings| {
        settings.new_ballot_table = "idf".to_owned();
        settings.new_ballot_number = "xx-18".to_owned();
        settings.new_micro_match = true;
    });
    let flying = Ballot::find("idf", "XX-18").unwrap().position(Rules::Russian);
    assert_eq!(*driver.state.sheet().position(), flying);
    driver.act(PlayAction::Resign);
    driver.act(PlayAction::Rematch);
    driver = driver.restart();
    let sheet = driver.state.sheet();
    assert!(*sheet.position() == flying && sheet.game.white.name == "Boris");
    driver.act(PlayAction::OfferDraw);
    assert_eq!(driver.state.document().finale.score(driver.state.sheet()), RunningScore { white: 3, black: 1 });
    driver.act(PlayAction::Rematch);
    assert_eq!(Terms::of(&driver.state.sheet().game).micro_match, Some(Leg::First));
    assert_ne!(*driver.state.sheet().position(), flying);
}

#[test]
fn a_named_opening_is_played_for_both_sides() {
    let home = tempdir().unwrap();
    let driver = on_terms(home.path(), |settings| settings.new_opening = "city-game".to_owned());
    assert_eq!(driver.line(), "c3-d4 d6-c5 b2-c3 f6-g5");
    assert_eq!(Opening::of(driver.state.sheet().tree()), Opening::from_id("city-game"));
}

#[test]
fn odds_of_men_and_time_stay_with_their_giver() {
    let home = tempdir().unwrap();
    let mut driver = on_terms(home.path(), |settings| {
        settings.new_opponents = Opponents::PersonAndComputer;
        settings.new_second_gives_odds = true;
        settings.new_odds_men = 2;
        settings.new_minutes = 10;
        settings.new_odds_time_parts = 2;
    });
    for person in Side::BOTH {
        let game = &driver.state.sheet().game;
        assert_eq!(driver.state.sheet().person(), Some(person));
        assert_eq!([person, person.other()].map(|side| game.tree.start().count(side)), [10, 12]);
        assert_eq!([person, person.other()].map(|side| game.clocks.unwrap().left(side).as_secs()), [300, 600]);
        driver.act(PlayAction::Rematch);
    }
}

#[test]
fn a_serious_game_has_no_hint_engine_or_take_back_until_it_is_over() {
    let home = tempdir().unwrap();
    let mut driver = on_terms(home.path(), |settings| settings.new_serious = true);
    driver.play("c3-d4 b6-a5");
    driver = driver.restart();
    for command in [Command::Hint, Command::Lines, Command::TakeBack, Command::Undo, Command::Explorer, Command::Review]
    {
        assert_eq!(command.check(&driver.state), Err(Obstacle::Serious));
    }
    let tricks: [Action; 7] = [
        PlayAction::TakeBack.into(),
        AnalysisAction::Hint.into(),
        AnalysisAction::ToggleLines.into(),
        ReviewAction::Open.into(),
        Edit::Delete.into(),
        Step::Back.into(),
        Action::Type("fg5".to_owned()),
    ];
    for trick in tricks {
        driver.act(trick);
        let document = driver.state.document();
        assert!(document.sheet.tree().walk().count() == 3 && document.sheet.plies() == 2);
        assert!(document.analysis.hint.is_none() && !document.analysis.shows_lines && !document.review.is_open());
    }
    driver.act(PlayAction::Resign);
    assert!(Command::Review.is_possible(&driver.state) && !Command::TakeBack.is_possible(&driver.state));
}

#[test]
fn a_rematch_keeps_its_drawn_opening_and_its_score_over_a_restart() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.new_game(|settings| settings.new_random_opening = true);
    let opening = driver.line();
    driver.act(PlayAction::OfferDraw);
    driver.act(PlayAction::Rematch);
    driver = driver.restart();
    driver.act(PlayAction::OfferDraw);
    driver.act(PlayAction::Rematch);
    assert!(!opening.is_empty() && driver.line() == opening);
    assert_eq!(driver.state.document().finale.score(driver.state.sheet()), RunningScore { white: 2, black: 2 });
}
