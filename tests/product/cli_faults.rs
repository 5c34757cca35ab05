//! The command line with bad engines, hostile names and little memory.

use crate::cli::run;
use serde_json::json;
use std::fs;
use tempfile::tempdir;

#[test]
fn a_match_is_saved_in_the_format_that_its_file_names() {
    let home = tempdir().unwrap();
    for (name, opening) in [("m.ron", "(\n  version: 1"), ("m.pdn", "[White"), ("m.txt", "[White")] {
        assert_eq!(run(home.path(), &format!("match --games 6 --no-openings --pdn {name} random random"), "").0, 0);
        assert!(fs::read_to_string(home.path().join(name)).unwrap().starts_with(opening), "{name}");
        let (status, games) = run(home.path(), &format!("check {name}"), "");
        assert_eq!((status, games.len()), (0, 6));
    }
}

#[test]
#[cfg(unix)]
fn an_opponent_that_never_starts_gives_an_error_and_no_score() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("old.pdn"), "1. c3-d4 *").unwrap();
    for engine in ["./missing", "sh -c 'exit 1'", "sh -c 'read line; echo wait'"] {
        let (status, lines) =
            run(home.path(), &format!("match|--games|2|--pdn|old.pdn|--force|random|hub={engine}"), "");
        assert_eq!((status, lines.len()), (1, 1), "{engine}: {lines:?}");
        assert!(lines[0]["error"].as_str().unwrap().contains("can’t be started"), "{lines:?}");
    }
    assert_eq!(fs::read_to_string(home.path().join("old.pdn")).unwrap(), "1. c3-d4 *");
}

#[test]
fn a_match_takes_weights_and_parameters_and_names_what_is_wrong_with_them() {
    let home = tempdir().unwrap();
    let russian = include_bytes!("../../assets/weights/russian.bin");
    fs::write(home.path().join("same.bin"), russian).unwrap();
    fs::write(home.path().join("sukkah.bin"), include_bytes!("../../assets/weights/sukkah.bin")).unwrap();
    // Sukkah's numbers under the Russian header are sound weights that play badly.
    let mut other = include_bytes!("../../assets/weights/sukkah.bin").to_vec();
    other[..36].copy_from_slice(&russian[..36]);
    fs::write(home.path().join("other.bin"), other).unwrap();
    let play = |first: &str| {
        run(home.path(), &format!("match|--games|2|--nodes|2000|--pdn|games.pdn|--force|{first}|shashki"), "")
    };
    let moves_of = |first: &str| {
        assert_eq!(play(first).0, 0, "{first}");
        let text = fs::read_to_string(home.path().join("games.pdn")).unwrap();
        text.lines().filter(|line| !line.starts_with('[')).collect::<String>()
    };
    let usual = moves_of("shashki");
    assert_eq!(moves_of("weights=same.bin,ply-margin=66"), usual);
    for changed in [
        "weights=other.bin",
        "base-reduction=48",
        "late-moves=0,futile-margin=0",
        "evaluation-pruning=0",
        "shallow-pruning=0",
        "hunch-depth=99",
    ] {
        assert_ne!(moves_of(changed), usual, "{changed}");
    }
    for (first, cause) in [("weights=sukkah.bin", "are for sukkah"), ("weights=games.pdn", "not a file of weights")] {
        let (status, lines) = play(first);
        assert!(status == 1 && lines[0]["error"].as_str().unwrap().contains(cause), "{lines:?}");
    }
    let refusal = "ply-margin=401".parse::<shashki::arena::Spec>().unwrap_err();
    assert_eq!(refusal.to_string(), "“ply-margin=401” needs a whole number from 0 to 400");
    assert!("level=10,ply-margin=1".parse::<shashki::arena::Spec>().is_ok());
    assert!("ply-margin=1,level=9".parse::<shashki::arena::Spec>().unwrap_err().to_string().contains("below 10"));
}

#[test]
#[cfg(unix)]
fn an_opponent_that_greets_but_never_moves_is_an_error_too() {
    let home = tempdir().unwrap();
    let script =
        "while read w r; do case $w in hub) echo wait;; init) echo ready;; ping) echo pong;; go) exit;; esac; done";
    fs::write(home.path().join("engine.sh"), script).unwrap();
    let (status, lines) = run(home.path(), "match|--games|2|--no-openings|random|hub=sh engine.sh", "");
    assert_eq!((status, &lines[0]["forfeits"]), (1, &json!([0, 2])));
    assert!(lines[1]["error"].as_str().unwrap().contains("never made a move"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_table_too_large_for_the_memory_is_refused() {
    let in_a_gigabyte = |arguments: &str, input: &str| {
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", &format!("ulimit -v 1000000; exec \"$0\" {arguments}"), env!("CARGO_BIN_EXE_shashki-cli")]);
        let output = command.write_stdin(input).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    let (status, said) = in_a_gigabyte("hub", "set-param name=hash value=4096\nlevel depth=3\ngo think\n");
    assert!(status == Some(0) && said.starts_with("error message=\"not enough memory") && said.contains("done move="));
    let (status, said) = in_a_gigabyte("match --json --games 2 hash=4096 random", "");
    assert!(status == Some(1) && said.contains("not enough memory"), "{said}");
}

#[test]
#[cfg(unix)]
fn no_control_character_of_a_files_name_reaches_the_terminal() {
    const NAME: &str = "a\u{1b}]0;x\u{7}\u{9b}2J\u{7f}\r\u{202e}\nb";
    let home = tempdir().unwrap();
    fs::write(home.path().join(format!("{NAME}.pdn")), "1. c3-d4 *\n\n1. c3-c4 *").unwrap();
    let commands = [
        "check @.pdn @.pdn @.ron",
        "convert @.pdn @2.pdn",
        "convert --game 9 @.pdn @3.pdn",
        "diagram @.svg",
        "tables build 2",
        "match --pdn @.pdn random random",
        "match random hub=@",
        "convert in.pdn out.pdn @.pdn",
        "check --encoding @ in.pdn",
    ];
    for arguments in commands {
        for json in [None, Some("--json")] {
            let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_shashki-cli"));
            command.args(arguments.split(' ').map(|argument| argument.replace('@', NAME))).args(json);
            command.current_dir(home.path()).env("SHASHKI_HOME", home.path().join(NAME)).env("CLICOLOR_FORCE", "1");
            let output = command.output().unwrap();
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            let is_obeyed = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
            assert!(!said.is_empty() && !said.contains(is_obeyed), "{arguments}: {said:?}");
        }
    }
    let (_, lines) = run(home.path(), &format!("diagram|{NAME}.svg"), "");
    assert_eq!(lines[0]["file"], format!("{NAME}.svg"));
}
