//! How give-away, Brazilian, English and International games end.

use shashki::format::{read_fen, read_move};
use shashki::rules::{End, History, Rules, Side};

fn played(rules: Rules, fen: &str, moves: &str) -> History {
    let mut history = History::new(read_fen(fen, rules).unwrap());
    for text in moves.split_whitespace() {
        assert!(history.play(&read_move(text, history.position()).unwrap()), "{text}");
    }
    history
}

/// Plays steps of kings that leave no capture and bring no position a third time, and says after how many plies the
/// game ends.
fn wander(rules: Rules, fen: &str) -> (End, usize) {
    wander_on(&played(rules, fen, ""), 0).unwrap()
}

fn wander_on(history: &History, plies: usize) -> Option<(End, usize)> {
    if let Some(end) = history.end() {
        return (end != End::Repetition).then_some((end, plies));
    }
    for mv in history.position().legal_moves() {
        let mut next = history.clone();
        assert!(next.play(&mv));
        if !next.position().must_capture()
            && let Some(found) = wander_on(&next, plies + 1)
        {
            return Some(found);
        }
    }
    None
}

#[test]
fn kings_that_only_wander_draw_after_each_games_own_count() {
    assert_eq!(wander(Rules::Giveaway, "W:WKc1:BKh8"), (End::NoProgress, 60));
    assert_eq!(wander(Rules::English, "B:WK29,K30:BK3,K4"), (End::NoProgress, 80));
    assert_eq!(wander(Rules::International, "W:WK47,K48:BK3,K4"), (End::NoProgress, 50));
    assert_eq!(wander(Rules::International, "W:WK47,K48,K49:BK5"), (End::ThreeKings, 32));
    assert_eq!(wander(Rules::International, "W:WK47,K48:BK5"), (End::Material, 10));
    assert_eq!(wander(Rules::Brazilian, "W:WKc1:BKf8"), (End::Material, 10));
    assert_eq!(wander(Rules::Brazilian, "W:WKc1,Ke1:BKd8,Kf8"), (End::NoProgress, 30));
}

#[test]
fn a_third_repetition_draws() {
    let there_and_back = [
        (Rules::Giveaway, "W:WKc1:BKf8", "c1-d2 f8-e7 d2-c1 e7-f8 "),
        (Rules::Brazilian, "W:WKc1:BKf8", "c1-d2 f8-e7 d2-c1 e7-f8 "),
        (Rules::English, "B:WK32:BK1", "1-5 32-28 5-1 28-32 "),
        (Rules::International, "W:WK47:BK4", "47-42 4-9 42-47 9-4 "),
    ];
    for (rules, fen, moves) in there_and_back {
        assert_eq!(played(rules, fen, moves).end(), None);
        assert_eq!(played(rules, fen, &moves.repeat(2)).end(), Some(End::Repetition));
    }
}

#[test]
fn a_side_with_no_move_wins_only_at_give_away() {
    for fen in ["W:W:Bc3", "W:Wh6:Bg7,f8"] {
        for (rules, winner) in [(Rules::Giveaway, Side::White), (Rules::Brazilian, Side::Black)] {
            let history = played(rules, fen, "");
            assert_eq!(history.end(), Some(End::NoMoves));
            assert_eq!(history.position().winner(), Some(winner));
        }
    }
}

/// Checks which count of International draughts is running after some moves, and how many plies it has left.
#[track_caller]
fn check_count(fen: &str, moves: &str, end: End, plies_left: u16) {
    let countdown = played(Rules::International, fen, moves).countdown();
    assert_eq!((countdown.end, countdown.plies_left), (end, plies_left));
}

#[test]
fn the_count_against_a_lone_king_runs_on_while_the_same_limit_applies() {
    check_count("W:W6,K48,K49:BK5", "", End::ThreeKings, 32);
    check_count("W:W6,K48,K49:BK5", "6-1 5-10", End::ThreeKings, 30);
    check_count("W:W33,K50:BK5", "33-28 5x32", End::Material, 8);
}

#[test]
fn the_count_against_a_lone_king_starts_when_its_limit_comes_to_apply() {
    check_count("W:W33,K49,K50:BK5", "33-28 5x37", End::Material, 10);
    check_count("W:W6,48,49:BK5", "6-1", End::ThreeKings, 32);
}

#[test]
fn other_positions_have_only_the_count_of_no_progress() {
    check_count("W:W36,K47,K48,K49:BK5", "49-44 5-10", End::NoProgress, 48);
    check_count("W:W36,K47,K48,K49:BK5", "49-44 5-10 36-31", End::NoProgress, 50);
}
