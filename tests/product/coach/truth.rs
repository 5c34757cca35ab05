//! The command's verdicts and reasons in weak games, against a checker that knows nothing of the coach.

use super::audit::gifts::Gifts;
use super::audit::reasons::Reasons;
use super::audit::{self, Printed};
use crate::small_tables;
use shashki::disk::Home;
use shashki::engine::Engine;
use shashki::game::Game;

fn review(games: &[Game]) -> Vec<Printed> {
    let home = tempfile::tempdir().unwrap();
    for game in games {
        small_tables(game.rules()).save(&Home::at(home.path()).tables()).unwrap();
    }
    audit::review(games, "quick", home.path())
}

fn check_weak_games(count: u64) -> (Gifts, Reasons) {
    let games: Vec<Game> = (0..count).map(audit::weak_game).collect();
    let mut gifts = Gifts::default();
    let mut reasons = Reasons::default();
    for (game, printed) in games.iter().zip(review(&games)) {
        let tables = small_tables(game.rules());
        let mut engine = Engine::new(4);
        engine.set_tables(Some(tables.clone()));
        gifts.add(&mut engine, game, &printed);
        reasons.add(tables, game, &printed);
    }
    assert_eq!(reasons.untrue, [""; 0]);
    assert_eq!(reasons.unfair, [""; 0]);
    (gifts, reasons)
}

#[test]
fn the_coach_claims_only_what_its_line_shows() {
    let (gifts, reasons) = check_weak_games(1);
    assert!(gifts.count >= 3 && reasons.count >= 5);
    assert_eq!(gifts.praised, [""; 0]);
}

#[test]
#[ignore = "deep"]
fn in_many_weak_games_no_gift_is_praised_and_blunders_get_specific_reasons() {
    let (gifts, reasons) = check_weak_games(60);
    assert!(gifts.praised.len() * 100 <= gifts.count, "{:#?}", gifts.praised);
    assert!(reasons.specific_blunders * 100 >= reasons.blunders * 95);
}

#[test]
fn the_checker_catches_a_false_reason_and_a_praised_gift() {
    let game = crate::only_game("1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4");
    let mut printed = review(std::slice::from_ref(&game)).remove(0);
    let blunder = &mut printed.moves[2];
    blunder.reason = blunder.reason.as_ref().map(|reason| reason.replace("a piece away", "two pieces away"));
    blunder.verdict = "good".to_owned();
    let mut gifts = Gifts::default();
    let mut reasons = Reasons::default();
    gifts.add(&mut Engine::new(4), &game, &printed);
    reasons.add(small_tables(game.rules()), &game, &printed);
    assert_eq!((gifts.praised.len(), reasons.untrue.len()), (1, 1));
}
