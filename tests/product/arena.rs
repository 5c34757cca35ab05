//! Hub, and the arithmetic of matches.

use shashki::arena::Tally;
use shashki::arena::hub::{read_game, read_move, serve, write_move, write_position};
use shashki::engine::Engine;
use shashki::rules::{Position, Rules};
use std::sync::Mutex;

fn everything_said(input: &str) -> Vec<String> {
    let said = Mutex::new(Vec::new());
    serve(Engine::new(1), Rules::Russian, input.as_bytes(), &|message| said.lock().unwrap().push(message.to_string()));
    said.into_inner().unwrap()
}

fn talk(input: &str) -> Vec<String> {
    everything_said(input).into_iter().filter(|line| !line.starts_with("info")).collect()
}

#[test]
fn squares_are_numbered_as_pydraughts_numbers_them() {
    assert_eq!(write_position(&Position::start(Rules::Russian)), "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww");
    let history = read_game(None, "10-14 23-19", Rules::Russian).unwrap();
    let capture = read_move("14x23x19", history.position()).unwrap();
    assert_eq!((capture.to_string().as_str(), write_move(&capture, Rules::Russian).as_str()), ("d4:f6", "14x23x19"));
}

#[test]
fn a_front_end_for_international_draughts_is_answered_in_standard_numbers() {
    let start = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    assert_eq!(write_position(&Position::start(Rules::International)), start);
    for choice in ["set-param name=variant value=normal\n", ""] {
        let answers = talk(&format!("{choice}pos pos={start} moves=\"32-28 19-23\"\nlevel depth=3\ngo think\n"));
        assert!(answers[0].starts_with("done move=28x19x23"), "{answers:?}");
    }
}

#[test]
fn a_bad_position_of_the_large_boards_length_does_not_change_the_game() {
    let answers =
        talk(&format!("pos pos={}\npos start moves=\"10-14 23-19\"\nlevel depth=3\ngo think\n", "x".repeat(51)));
    assert!(answers[0].starts_with("error") && answers[1].starts_with("done move=14x23x19"), "{answers:?}");
}

#[test]
fn it_moves_without_a_greeting_and_never_for_a_bad_position() {
    assert!(talk("pos start moves=\"10-14 23-19\"\nlevel depth=3\ngo think\n")[0].starts_with("done move=14x23x19"));
    let answers = talk("pos start moves=10-18\nlevel depth=3\ngo think\nnonsense\nping\n");
    assert!(answers[0].starts_with("error") && answers[1] == "done" && answers[4] == "pong", "{answers:?}");
    assert!(talk("go analyze\nstop\n")[0].starts_with("done move="));
}

#[test]
fn a_score_of_three_quarters_is_191_elo_and_settles_a_test() {
    let mut tally = Tally::default();
    (0..20).for_each(|_| [[2, 2], [2, 1], [1, 1]].into_iter().for_each(|pair| tally.add_pair(pair)));
    assert_eq!((tally.games, tally.elo().0.round()), ([0, 60, 60], 191.0));
    assert!((tally.score_error() - 0.0516).abs() < 0.001);
    assert_eq!((tally.sprt(0.0, 20.0).1, tally.sprt(300.0, 400.0).1), (Some(true), Some(false)));
}

#[test]
fn hub_tells_a_step_from_a_capture_with_the_same_ends() {
    let rules = shashki::rules::Rules::Sukkah;
    let position = shashki::format::read_fen("W:WKc3:Bc4,d5", rules).unwrap();
    let moves = position.legal_moves();
    assert_eq!(moves.iter().filter(|mv| mv.to().to_string() == "e5").count(), 2);
    for mv in moves {
        assert_eq!(read_move(&write_move(&mv, rules), &position), Some(mv));
    }
}

#[test]
fn a_win_is_scored_as_a_hundred_less_its_plies() {
    for (fen, score) in [("W:WKh2,Kh4:BKb8", "score=99.93 "), ("W:WKh2:BKc7,Kb8", "score=-99.92 ")] {
        let said = everything_said(&format!("pos pos={fen}\nlevel depth=14\ngo think\n"));
        assert!(said[said.len() - 2].contains(score), "{said:?}");
    }
}

#[test]
fn the_increment_may_be_spent_on_the_move_that_earns_it() {
    let said = everything_said("level depth=4 time=-1 inc=600\ngo think\n");
    assert!(said[said.len() - 2].starts_with("info depth=4 "), "{said:?}");
}

#[test]
fn pondering_gives_one_answer_and_only_after_the_hit() {
    let answers = talk("level depth=3\ngo ponder\nping\nponder-hit\n");
    assert!(matches!(&answers[..], [pong, done] if pong == "pong" && done.starts_with("done move=")), "{answers:?}");
}

#[test]
fn a_few_pairs_that_end_alike_are_not_certainty() {
    let mut tally = Tally::default();
    (0..10).for_each(|_| tally.add_pair([2, 2]));
    assert!((tally.score_error() - 0.196).abs() < 0.001 && tally.elo_interval()[0] < 250.0);
}

fn depths_reached(input: &str) -> Vec<String> {
    let said = everything_said(input);
    let before_done = said.windows(2).filter(|pair| pair[1].starts_with("done"));
    before_done.map(|pair| pair[0].split(' ').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn the_level_lines_before_a_search_add_up_and_the_next_searchs_start_afresh() {
    for lines in
        ["depth=3\nlevel move-time=600", "move-time=600\nlevel depth=3", "time=-1\nlevel inc=600\nlevel depth=3"]
    {
        assert_eq!(depths_reached(&format!("level {lines}\ngo think\ngo think\n")), ["depth=3", "depth=3"], "{lines}");
    }
    assert_eq!(depths_reached("level nodes=1\ngo think\nlevel depth=9\ngo think\n").last().unwrap(), "depth=9");
}

/// If either were ignored, it would take an hour.
#[test]
fn stop_and_quit_are_heard_behind_a_command_that_waits_for_the_search() {
    for (waiting, answers) in [("new-game", 1), ("go think", 2), ("set-param name=hash value=2", 1)] {
        for ending in ["stop", "quit"] {
            let said = talk(&format!("level move-time=3600\ngo think\n{waiting}\n{ending}\n"));
            assert!(said.len() == answers && said.iter().all(|line| line.starts_with("done move=")), "{said:?}");
        }
    }
    assert_eq!(depths_reached("go analyze\nstop\nlevel depth=6\ngo think\nnew-game\n").last().unwrap(), "depth=6");
}
