//! The command line's contract.

use serde_json::{Value, json};
use std::path::Path;
use tempfile::tempdir;

/// The exit status and the JSON lines. `|` stands between arguments that hold spaces.
pub fn run(folder: &Path, arguments: &str, input: &str) -> (i32, Vec<Value>) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_shashki-cli"));
    command.args(arguments.split(if arguments.contains('|') { '|' } else { ' ' })).arg("--json");
    let output = command.current_dir(folder).env("SHASHKI_HOME", folder).write_stdin(input).output().unwrap();
    let lines =
        String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (output.status.code().unwrap(), lines)
}

#[test]
fn a_bad_line_is_answered_in_its_place_and_wrong_usage_is_status_2() {
    let home = tempdir().unwrap();
    let (status, lines) = run(home.path(), "moves -", "W:Wc3:Bd4\nnonsense\r\nB:Wa1:B\n");
    assert_eq!(lines[0], json!({"fen": "W:Wc3:Bd4", "moves": [{"move": "c3:e5", "fen": "B:We5:B"}]}));
    assert!(status == 1 && lines[1]["error"].as_str().unwrap().starts_with("line 2") && lines[2]["moves"] == json!([]));
    assert_eq!(run(home.path(), "moves --rules chess", "").0, 2);
    assert_eq!(run(home.path(), "perft --threads 2 8", "").1[0]["nodes"], 929_899);
}

#[test]
fn analyse_searches_only_the_moves_that_are_named() {
    let home = tempdir().unwrap();
    let lines = &run(home.path(), "analyse --depth 4 --lines 7 --moves ab4,g3-h4", "").1[0]["lines"];
    let mut moves: Vec<_> = lines.as_array().unwrap().iter().map(|line| line["move"].as_str().unwrap()).collect();
    moves.sort();
    assert_eq!(moves, ["a3-b4", "g3-h4"]);
    for seed in 0..4 {
        let arguments = format!("analyse --level 9 --seed {seed} --moves g3-h4");
        assert_eq!(run(home.path(), &arguments, "").1[0]["move"], "g3-h4");
    }
    let (status, refusal) = run(home.path(), "analyse --moves a3-a4", "");
    assert!(status == 1 && refusal[0]["error"].as_str().unwrap().starts_with("--moves a3-a4: "));
}

#[test]
fn solve_proves_a_result_and_lists_every_second_solution() {
    let home = tempdir().unwrap();
    crate::small_tables(shashki::rules::Rules::Russian).save(&shashki::disk::Home::at(home.path()).tables()).unwrap();
    let solved = run(home.path(), "solve -", "W:Wc3:Bd6\nW:WKa1:Bd4\nB:Wc3:Bc5\nW:WKa1:BKh6\nB:Wg1:Bh2\n").1;
    let values: Vec<_> = solved.iter().map(|it| it["value"].as_str().unwrap()).collect();
    assert_eq!(values, ["win", "win", "loss", "draw", "loss"]);
    assert!(solved.iter().all(|it| it["proved"] == true));
    assert!(solved[0]["line"][0] == "c3-d4" && solved[0]["duals"] == json!([]));
    let duals = solved[1]["duals"].as_array().unwrap();
    assert!(duals.len() == 3 && duals.iter().all(|dual| dual["ply"] == 1 && dual["move"] != solved[1]["line"][0]));
    let start = &run(home.path(), "solve --time 30", "").1[0];
    assert!(start["value"].is_null() && start["proved"] == false);
}

#[test]
fn solve_builds_the_small_tables_that_prove_an_ending() {
    let home = tempdir().unwrap();
    let solved = &run(home.path(), "solve --rules international W:WK46:BK4", "").1[0];
    assert!(solved["value"] == "draw" && solved["proved"] == true, "{solved}");
}

#[test]
fn files_are_checked_converted_reviewed_and_drawn() {
    let home = tempdir().unwrap();
    let run = |arguments| run(home.path(), arguments, "");
    std::fs::write(
        home.path().join("in.pdn"),
        "[White \"A\"][FEN \"W:Wc3:Bd4\"] 1. c3:e5 {all gone} *\n1. c3-c4 *\n1. cd4 *",
    )
    .unwrap();
    assert_eq!(run("convert in.pdn out.ron").0, 1);
    let (status, games) = run("check out.ron");
    let first = json!({"game": 1, "rules": "russian", "white": "A", "black": "", "plies": 1, "fen": "B:We5:B", "nodes": 1,
        "comments": ["all gone"], "result": "1-0", "end": "no-moves", "warnings": [], "opening": null});
    assert_eq!((status, games.len(), &games[0]), (0, 2, &first));
    assert_eq!((run("convert --game 1 in.pdn out.ron").0, run("check out.ron").1.len()), (1, 2));
    assert_eq!(run("review --time 5 out.ron").1[0]["moves"][0]["verdict"], "forced");
    assert_eq!(run("diagram W:Wc3:Bd4 out.svg").0, 0);
    assert!(std::fs::read_to_string(home.path().join("out.svg")).unwrap().starts_with("<svg"));
    assert_eq!(run("puzzles --rules sukkah").1[0]["rules"], "sukkah");
}

#[test]
fn analysis_plays_the_shortest_win_of_tables_that_are_built() {
    let home = tempdir().unwrap();
    let run = |arguments| run(home.path(), arguments, "").1.remove(0);
    run("tables build 3");
    assert_eq!(run("tables probe W:WKh2:BKc7,Kb8"), json!({"fen": "W:WKh2:BKc7,Kb8", "value": "loss", "plies": 8}));
    assert_eq!(run("analyse --depth 1 W:WKh2,Kh4:BKb8")["win_in"], 7);
    assert_eq!(run("analyse --depth 1 --no-tables W:WKh2,Kh4:BKb8")["win_in"], Value::Null);
    assert_eq!(run("analyse --depth 1 B:Wa1:B")["move"], Value::Null);
}

#[test]
fn a_match_is_played_over_hub_in_either_game_and_saved() {
    let home = tempdir().unwrap();
    for rules in ["russian", "sukkah-forced"] {
        let hub = format!("depth=4,hub='{}' hub", env!("CARGO_BIN_EXE_shashki-cli"));
        let (_, lines) =
            run(home.path(), &format!("match|--rules|{rules}|--games|2|--pdn|m.pdn|--force|{hub}|random"), "");
        assert_eq!((&lines[0]["wins"], &lines[0]["forfeits"]), (&json!(2), &json!([0, 0])));
        assert_eq!(run(home.path(), "check m.pdn", "").1[1]["rules"], rules);
    }
}

#[test]
fn a_match_keeps_an_earlier_ones_games_and_stops_when_its_test_is_settled() {
    let home = tempdir().unwrap();
    let run = |arguments| run(home.path(), arguments, "");
    let (_, lines) = run("match --games 1000 --no-openings --sprt 0 100 --pdn m.pdn level=3 random");
    let games = run("check m.pdn").1;
    assert!(lines[0]["sprt"] == "high" && games.len() < 1000);
    assert_eq!(run("match --games 1000 --pdn m.pdn random random").0, 1);
    assert_eq!(run("check m.pdn").1, games);
    for arguments in ["match --sprt 20 0 random random", "match --sprt nan 5 random random", "match level=11 random"] {
        assert_eq!(run(arguments).0, 2, "{arguments}");
    }
}

#[test]
fn analysis_builds_damaged_tables_again() {
    let home = tempdir().unwrap();
    run(home.path(), "tables build 3", "");
    let file =
        std::fs::read_dir(shashki::disk::Home::at(home.path()).tables()).unwrap().next().unwrap().unwrap().path();
    let sound = std::fs::read(&file).unwrap();
    std::fs::write(&file, &sound[1..]).unwrap();
    assert_eq!(run(home.path(), "analyse --depth 1 W:WKh2,Kh4:BKb8", "").1[0]["win_in"], 7);
    assert_eq!(std::fs::read(&file).unwrap(), sound);
}

/// Level 10 is left out: its games take minutes.
#[test]
#[ignore = "deep"]
fn each_level_beats_the_one_below_clearly_but_not_always() {
    let home = tempdir().unwrap();
    for rules in ["russian", "sukkah", "sukkah-forced", "giveaway", "brazilian", "english", "international"] {
        let is_sukkah = rules.starts_with("sukkah");
        let most_of_first = if is_sukkah { 0.95 } else { 0.85 };
        let score = |rest: String| {
            let arguments = format!("match --rules {rules} --seed 2 --no-openings {rest}");
            run(home.path(), &arguments, "").1[0]["score"].as_f64().unwrap()
        };
        let first = score("--games 400 --max-plies 160 level=1 random".to_owned());
        assert!((0.60..=most_of_first).contains(&first), "{rules}: {first}");
        for level in 2..=9 {
            let games = if level < 8 { 400 } else { 200 };
            let step = score(format!("--games {games} --max-plies 300 level={level} level={}", level - 1));
            // Sukkah's level 2 gives no men away, which puts it nearer to level 3 than an even step would.
            let fair = if is_sukkah && level <= 3 { 0.55..=0.95 } else { 0.65..=0.90 };
            assert!(fair.contains(&step), "{rules}, level {level}: {step}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_hub_engine_that_crashes_hangs_or_cheats_loses() {
    let home = tempdir().unwrap();
    for on_go in ["exit 1", "echo done move=1-1", ":"] {
        let script = format!(
            "while read w r; do case $w in hub) echo wait;; init) echo ready;; ping) echo pong;; go) {on_go};; esac; done"
        );
        std::fs::write(home.path().join("engine.sh"), script).unwrap();
        let (_, lines) = run(home.path(), "match|--games|2|--time|1|--no-openings|random|hub=sh engine.sh", "");
        assert_eq!((&lines[0]["wins"], &lines[0]["forfeits"]), (&json!(2), &json!([0, 2])), "{on_go}");
    }
}

/// It changes with any change to the search or the weights; such a change must be meant.
#[test]
#[ignore = "deep"]
fn the_bench_node_count_is_as_recorded() {
    assert_eq!(run(tempdir().unwrap().path(), "bench", "").1[0]["nodes"], 1_580_832);
}
