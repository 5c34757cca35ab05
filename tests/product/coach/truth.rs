//! The command's verdicts and reasons in weak games, against a checker that knows nothing of the coach.

use super::audit::gifts::Gifts;
use super::audit::reasons::Reasons;
use super::audit::{self, Printed};
use crate::small_tables;
use shashki::disk::Home;
use shashki::engine::Engine;
use shashki::format::{read_fen, read_move};
use shashki::game::Game;
use shashki::rules::Rules;

fn review(games: &[Game]) -> Vec<Printed> {
    let home = tempfile::tempdir().unwrap();
    for game in games {
        small_tables(game.rules()).save(&Home::at(home.path()).tables()).unwrap();
    }
    audit::review(games, "quick", home.path())
}

fn check_weak_games(count: u64) -> (Gifts, Reasons) {
    check(&(0..count).map(audit::weak_game).collect::<Vec<_>>())
}

fn check(games: &[Game]) -> (Gifts, Reasons) {
    let mut gifts = Gifts::default();
    let mut reasons = Reasons::default();
    for (game, printed) in games.iter().zip(review(games)) {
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
    let Reasons { specific_blunders, blunders, .. } = reasons;
    assert!(specific_blunders * 100 >= blunders * 93, "{specific_blunders} of {blunders}");
}

#[test]
#[ignore = "deep"]
fn in_the_other_four_games_too_the_coach_claims_only_what_its_line_shows() {
    for rules in [Rules::Giveaway, Rules::Brazilian, Rules::English, Rules::International] {
        let games: Vec<_> = (0..3).map(|seed| audit::game_between(rules, [2, 4], seed)).collect();
        let mut reasons = Reasons::default();
        for (game, printed) in games.iter().zip(review(&games)) {
            reasons.add(small_tables(rules), game, &printed);
            if rules == Rules::Giveaway {
                let mut said = printed.moves.iter().filter_map(|mv| mv.reason.as_deref());
                let gains = ["wins a piece", "wins two", "for nothing", "gets a ", "catches "];
                assert_eq!(said.find(|reason| gains.iter().any(|gain| reason.contains(gain))), None);
            }
        }
        println!("{rules}: {} reasons", reasons.count);
        assert_eq!(reasons.untrue, [""; 0]);
        assert_eq!(reasons.unfair, [""; 0]);
        assert!(reasons.count >= 10, "{rules}");
    }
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

#[test]
fn a_gain_that_only_strong_play_finds_after_the_other_move_too_is_not_blamed() {
    let slips = [
        (Rules::Russian, "W:Wa1,e1,g1,d2,f2,a5:Bg3,h4,g5,d6,a7,e7,h8", "d2-e3"),
        (Rules::Sukkah, "B:Wa1,b2,f2,h2,a3,c3,b4,d4,f4,h4,f6:BQe2,d3,a6,c6,e6,b7,d7,h7,a8,c8,e8,g8", "e2:g2"),
        (Rules::SukkahForced, "B:Wa1,c1,e1,g1,b2,d2,f2,c3,e3,g3,h4,c5:Bd5,f5,a6,e6,g6,b7,f7,h7,a8,c8,e8,g8", "c8-d7"),
    ];
    for (rules, fen, mv) in slips {
        let start = read_fen(fen, rules).unwrap();
        let mut game = Game::new(start);
        game.tree.push(&read_move(mv, &start).unwrap());
        assert_eq!(check(&[game]).1.count, 1);
    }
}
