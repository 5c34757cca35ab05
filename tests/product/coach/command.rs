//! The flags and fields of `shashki-cli review`.

use crate::cli::run;
use serde_json::json;
use tempfile::tempdir;

const GAME: &str = "1. g3-h4 b6-a5 2. h4-g5 {Bold.} h6:f4 3. e3:g5 f6:h4 *\n";

#[test]
fn each_move_says_what_changed_and_the_game_names_its_turning_point() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("in.pdn"), GAME).unwrap();
    let (status, games) = run(home.path(), "review --effort quick in.pdn", "");
    assert_eq!((status, &games[0]["turning_point"]), (0, &json!(3)));
    let fields = |ply: usize| {
        json!(["before", "after", "mark", "line", "gives", "takes"].map(|name| &games[0]["moves"][ply][name]))
    };
    assert_eq!(fields(0), json!(["level", "level", null, [], 0, 0]));
    assert_eq!(fields(2), json!(["level", "lost", null, ["h4-g5", "f6:h4"], 1, 0]));
    assert_eq!(run(home.path(), "review --effort endless in.pdn", "").0, 2);
}

#[test]
fn annotated_games_keep_their_comments_and_get_each_reason_once() {
    let home = tempdir().unwrap();
    let run = |arguments| run(home.path(), arguments, "");
    let written = || std::fs::read_to_string(home.path().join("out.pdn")).unwrap().replace('\n', " ");
    std::fs::write(home.path().join("in.pdn"), GAME).unwrap();
    assert_eq!(run("review --effort quick --out out.pdn in.pdn").0, 0);
    let first = written();
    assert!(first.contains("h4-g5?? {Bold. (Shashki ??: This loses the game.") && first.contains("(2. "), "{first}");
    assert_eq!(run("review --effort quick --out out.pdn out.pdn").0, 0);
    assert_eq!(written(), first);

    let stale = "1. g3-h4? {(Shashki ?: Too hasty.) Mine.} b6-a5! {(Shashki: Odd.)} *";
    std::fs::write(home.path().join("out.pdn"), stale).unwrap();
    assert_eq!(run("review --effort quick --out out.pdn out.pdn").0, 0);
    assert!(written().contains("1. g3-h4 {Mine.} 1... b6-a5! *"), "{}", written());
}

#[test]
fn a_file_that_may_not_be_written_is_refused_before_any_work() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("in.pdn"), GAME).unwrap();
    std::fs::write(home.path().join("club.pdn"), GAME.repeat(2)).unwrap();
    for out in ["club.pdn", "out.txt"] {
        let (status, lines) = run(home.path(), &format!("review --out {out} in.pdn"), "");
        assert!(status == 1 && lines.len() == 1 && lines[0]["error"].is_string(), "{lines:?}");
    }
}
