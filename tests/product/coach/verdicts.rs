//! Verdicts, marks and sentences for moves whose right judgement is known.

use crate::{only_game, small_tables};
use shashki::coach::Lookout;
use shashki::coach::advice::advise;
use shashki::coach::device::Device;
use shashki::coach::judge::Judged;
use shashki::coach::review::{Effort, Habit, Review, Reviewer};
use shashki::coach::standing::Standing;
use shashki::coach::verdict::Verdict;
use shashki::engine::{Engine, Stop};
use shashki::game::{Mark, Tree};
use shashki::rules::{History, Side};
use shashki::words::{Language, Say, Words};

const CARELESS: &str = "1. e3-f4 h6-g5 2. f4:h6 f6-g5 3. h6:f4 d6-e5 4. f4:d6 e7:c5 5. g3-h4 c5-b4 6. c3:a5 c7-d6";

fn review(text: &str) -> Review {
    let game = only_game(text);
    let tables = Some(small_tables(game.rules()).clone());
    Reviewer::new(&game.tree, tables, &Stop::default()).review(Effort::Quick, &mut |_| {}).unwrap()
}

/// The only move of a game from `fen`.
fn judged(fen: &str, mv: &str) -> Judged {
    review(&format!("[FEN \"{fen}\"] {mv}")).moves.remove(0).judged
}

fn reason(judged: &Judged) -> String {
    judged.explanation.as_ref().unwrap().say(&Words::new(Language::English))
}

#[test]
fn a_piece_that_is_given_away_is_a_slip_whatever_the_score() {
    let review = review(CARELESS);
    for ply in [1, 3, 9, 11] {
        let judged = &review.moves[ply].judged;
        assert!(judged.verdict >= Verdict::Mistake && judged.is_gift, "{judged:?}");
    }
    assert_eq!(review.turning_point, Some(1));
    assert_eq!(review.takeaway(review.side_to_advise()).habit, Some(Habit::KeepPieces));
    assert!(review.accuracy(Side::Black) < 40.0 && review.accuracy(Side::White) > 70.0);

    let while_winning = judged("W:Wa1,c1,e1,g1,b2,h2,a3,d4:Bb6,a7,h8", "d4-c5");
    assert!(while_winning.verdict.is_slip() && while_winning.after == Standing::Won, "{while_winning:?}");
    assert!(reason(&while_winning).contains("It gives a piece away for nothing: Black simply takes with b6:d4."));
}

#[test]
fn a_king_that_is_lost_for_a_man_is_a_slip_and_an_unclaimed_draw_is_none() {
    let review = review(
        "[FEN \"W:WKa3,a1,c1,e1,g1,h2:BKh4,h8,a7\"] 1. a3-f8 h4-d8 2. f8-a3 d8-h4 3. a3-f8 h4-d8 4. f8-a3 d8-h4 \
         5. a3-f8 h4-d8 6. a1-b2",
    );
    assert!(review.moves[3].judged.verdict.is_slip(), "{:?}", review.moves[3]);
    assert!(review.moves_of(Side::White).all(|reviewed| reviewed.judged.after == Standing::Won));
}

#[test]
fn passing_up_a_free_piece_is_a_slip_in_sukkah() {
    let text = "[ShashkiRules \"sukkah\"][FEN \"W:Wa1,c1,e1,g1,f2,h2,Kd4:Bc4,a8,g8\"] h2-g3";
    let judged = review(text).moves.remove(0).judged;
    assert!(judged.verdict.is_slip() && judged.after == Standing::Won, "{judged:?}");
    assert!(reason(&judged).contains("d4:b4"), "{}", reason(&judged));
}

#[test]
fn the_longest_defence_and_a_trade_into_a_win_are_no_slips() {
    assert!(!judged("W:Wa1,c1,a3,g5:Bf2,a5,e5,a7,e7,g7,d8,f8,h8", "c1-b2").verdict.is_slip());
    assert!(!judged("B:Wc3:Bc5", "c5-b4").verdict.is_slip());
    assert!(!judged("W:WKc1,Ke1,a7,Kf8:BKd4", "f8-c5").verdict.is_slip());
}

#[test]
fn a_sound_sacrifice_and_an_only_move_are_marked() {
    let sacrifice = judged("B:Wg1,d2,a5:Bh2,g3,b8", "g3-f2");
    assert_eq!(sacrifice.mark(), Some(Mark::BRILLIANT), "{sacrifice:?}");
    let even_trade = judged("W:Wa3,a5,f2,g3,g5,h2,h6:Bc5,d4,d6,e7,f6,h4", "f2-e3");
    assert_ne!(even_trade.mark(), Some(Mark::BRILLIANT), "{even_trade:?}");
    let hopeless = judged("W:Wc3:Bc5,a5", "c3-d4");
    assert_eq!(hopeless.praise, None, "a lost game has no only move");
    let only_win = judged("W:Wd2:Bc5", "d2-c3");
    assert_eq!(only_win.mark(), Some(Mark::GOOD), "{only_win:?}");
    assert!(reason(&only_win).starts_with("This is the only move that wins."));
}

#[test]
fn a_reason_says_what_changed_then_why_then_what_was_better() {
    let review = review("1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4");
    let blunder = &review.moves[2].judged;
    let expected = format!(
        "This loses the game. It gives a piece away for nothing: Black simply takes with f6:h4. \
         Instead, {} keeps the game level.",
        blunder.best.moves[0]
    );
    assert_eq!(reason(blunder), expected);
}

#[test]
fn only_what_is_proved_is_called_proved() {
    let thrown = judged("W:Wd2:Bc5", "d2-e3");
    assert_eq!((thrown.before, thrown.after), (Standing::Won, Standing::Level));
    assert!(reason(&thrown).starts_with("This throws away the win: the position is now a proved draw."));
    assert!(!reason(&review(CARELESS).moves[1].judged).contains("proved"));
}

#[test]
fn letting_a_lone_king_take_the_main_road_is_named() {
    let opened = judged("W:WKc3,Kc1,Ke1:BKh2", "c3-a5");
    assert_eq!(opened.explanation.as_ref().unwrap().themes(), [Device::MainRoad], "{}", reason(&opened));
    let kept = judged("W:WKc3,Kc1,Ke1:BKh2", "c3-a1");
    assert!(kept.explanation.is_none_or(|why| !why.themes().contains(&Device::MainRoad)));
}

#[test]
fn a_threat_is_named_only_if_it_stood_before_the_move() {
    let themes = |fen, mv| judged(fen, mv).explanation.unwrap().themes();
    assert!(themes("W:Wa1,c1,g1,h2,d4:Bc5,b6,b8,d8,h8", "h2-g3").contains(&Device::Threat));
    assert!(!themes("W:Wa1,c1,g1,h2,c3:Bc5,b6,b8,d8,h8", "c3-d4").contains(&Device::Threat));
}

#[test]
fn a_move_is_not_blamed_for_missing_what_it_does_itself() {
    let both_take_one = review("1. c3-d4 d6-e5 2. b2-c3 b6-c5 3. d4:b6 a7:c5 4. c3-d4 e5:c3 5. d2:b4:d6 c7:e5");
    let judged = &both_take_one.moves[9].judged;
    assert!(judged.verdict.is_slip() && !reason(judged).contains("takes"), "{}", reason(judged));

    let crowns = self::judged("W:Wg1,b2,h2,a3,d4,g7:Ba5,g5,b6,d6,h6,b8,f8", "g7-h8");
    assert!(crowns.verdict.is_slip() && !reason(&crowns).contains("White gets a king"), "{crowns:?}");
}

#[test]
fn a_deeper_review_builds_on_the_quick_one_and_comes_out_the_same_every_time() {
    let game = only_game("[FEN \"W:Wc1,e1,c3,e3,g3:Bb6,d6,f6,b8,f8\"] 1. c3-d4 d6-c5");
    let stop = Stop::default();
    let mut reviewer = Reviewer::new(&game.tree, None, &stop);
    let quick = reviewer.review(Effort::Quick, &mut |_| {}).unwrap();
    assert_eq!(Reviewer::new(&game.tree, None, &stop).review(Effort::Quick, &mut |_| {}), Some(quick.clone()));
    let normal = reviewer.review(Effort::Normal, &mut |_| {}).unwrap();
    assert!(normal.nodes > 3 * quick.nodes);
    assert_eq!(Reviewer::new(&game.tree, None, &stop).review(Effort::Normal, &mut |_| {}), Some(normal));
    assert_eq!(reviewer.review(Effort::Deep, &mut |_| stop.raise()), None);
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let tree = Tree::new(crate::position("B:Wg1:Bh2"));
    let review = Reviewer::new(&tree, None, &Stop::default()).review(Effort::Quick, &mut |_| {}).unwrap();
    assert!(review.moves.is_empty() && review.turning_point.is_none());
}

#[test]
fn a_hint_gives_the_same_reasons_or_none() {
    let hint = |fen| {
        let lookout = &mut Lookout { engine: &mut Engine::new(4), stop: &Stop::default() };
        advise(lookout, &History::new(crate::position(fen))).unwrap().why.say(&Words::new(Language::English))
    };
    let shot = hint("W:We3,Kh8,a1:Bg3,c5,c7,h6");
    assert!(shot.contains("A combination follows: White gives one and takes three."), "{shot}");
    assert_eq!(hint("W:Wa1,c1,e1,g1,b2,h2:Bb8,d8,f8,h8,a7,g7"), "");
}

#[test]
fn a_draw_that_is_thrown_away_is_compared_with_play_that_holds_it() {
    let judged = judged("W:WKb8:BKe1,f6,g7", "b8-a7");
    assert!(reason(&judged).contains("Black answers f6-e5, and in the main line gets a king"), "{}", reason(&judged));
}

#[test]
fn a_piece_is_not_blamed_on_a_move_if_one_good_reply_to_the_better_move_wins_it_too() {
    // After h8-g7 f2-g3, Black holds the game by giving a man up for a while.
    let judged = judged("B:Wa1,e1,b2,d2,f2,a3,e3,d4,f4,a5:Bh4,c5,b6,d6,h6,a7,c7,e7,f8,h8", "f8-g7");
    assert_eq!(judged.verdict, Verdict::Blunder);
    assert!(!reason(&judged).contains("wins a piece"), "{}", reason(&judged));
}
