//! The club's commands.

use super::GAMES;
use crate::cli::run;
use serde_json::json;
use std::fs;
use tempfile::tempdir;

#[test]
fn a_ballot_is_drawn_or_given() {
    let home = tempdir().unwrap();
    let ballot = |arguments: &str| run(home.path(), arguments, "");
    assert_eq!(ballot("ballot --seed 3"), ballot("ballot --seed 3"));
    assert_ne!(ballot("ballot --seed 3"), ballot("ballot --seed 4"));
    let asked = &ballot("ballot II-1").1[0];
    assert!(asked["table"] == "idf" && asked["fen"].as_str().unwrap().starts_with("B:Wc1,"));
    assert_eq!(ballot("ballot 5-VII").1[0]["table"], "idf-basic");
    assert_eq!([ballot("ballot --table idf 5-VII").0, ballot("ballot --table none").0], [1, 2]);
}

#[test]
fn a_library_is_filled_searched_printed_and_moved() {
    let [home, other] = [(); 2].map(|()| tempdir().unwrap());
    let run_here = |arguments: &str| run(home.path(), arguments, "");
    fs::write(home.path().join("cup.pdn"), format!("{GAMES}[White \"Bad\"] 1. cd4 c3-c4 *")).unwrap();
    let (status, lines) = run_here("library import cup.pdn cup.pdn");
    assert_eq!((status, &lines[2]), (1, &json!({"imported": 4, "duplicates": 4, "failed": 2})));
    let whites = |options: &str| -> Vec<_> {
        run_here(&format!("library search {options}")).1.iter().map(|game| game["white"].clone()).collect()
    };
    assert_eq!(whites("--player sidorov --as black"), ["Petrov"]);
    assert_eq!(whites("--text орёл"), ["Иванов И."]);
    assert_eq!(whites("--fragment B:Wc5:Ba5"), ["Sidorov", "Petrov"]);
    assert_eq!(run_here("library search --fragment W:Wc4:B").0, 1);
    assert_eq!(run_here("check cup.pdn").1[1]["opening"], "Stake");
    assert_eq!(run_here("convert --game 2 cup.pdn cup.pdf").1[0]["games"], 1);
    assert!(fs::read(home.path().join("cup.pdf")).unwrap().starts_with(b"%PDF"));

    assert_eq!(run_here("backup all.zip"), (0, vec![json!({"games": 4})]));
    let restore = format!("restore|{}", home.path().join("all.zip").display());
    assert_eq!(run(other.path(), &restore, "").1, [json!({"games": 4, "added": 4})]);
    assert_eq!(run(other.path(), "library search", "").1, run_here("library search").1);
}
