//! The release's commands, flags and JSON fields, against what it printed for each.

use super::{assert_keeps_values, copy_folder, fixture, fixture_text};
use serde::Deserialize;
use serde_json::Value;
use std::mem::discriminant;
use std::process::Command;

/// One run of the release's command line.
#[derive(Deserialize)]
struct Run {
    command: String,
    /// False where the values depend on the engine or the machine, so that only their types are promised.
    exact: bool,
    status: i32,
    output: Vec<Value>,
}

/// Fails unless `now` has every field of `released`, with the same type. A null stands for any type.
fn assert_keeps_types(released: &Value, now: &Value, place: &str) {
    if released.is_null() {
        return;
    }
    assert_eq!(discriminant(now), discriminant(released), "{place}: {now}");
    match released {
        Value::Object(fields) => {
            for (name, value) in fields {
                let kept = now.get(name).unwrap_or_else(|| panic!("{place}: `{name}` is gone from {now}"));
                assert_keeps_types(value, kept, &format!("{place}.{name}"));
            }
        }
        Value::Array(items) if !items.is_empty() => assert_keeps_types(&items[0], &now[0], &format!("{place}[0]")),
        Value::Number(number) if !number.is_f64() => assert!(!now.is_f64(), "{place}: {now} is not whole"),
        _ => {}
    }
}

#[test]
fn every_command_keeps_its_flags_and_fields() {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&fixture("ids"), folder.path());
    std::fs::copy(fixture("game.ron"), folder.path().join("game.ron")).unwrap();
    for line in fixture_text("commands.jsonl").lines() {
        let run: Run = serde_json::from_str(line).unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_shashki-cli"))
            .arg("--json")
            .args(run.command.split(' '))
            .current_dir(folder.path())
            .env("SHASHKI_HOME", folder.path().join("home"))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(run.status), "{}", run.command);
        let printed = String::from_utf8(output.stdout).unwrap();
        let now: Value = printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
        let mut released = Value::Array(run.output);
        // The one change on purpose: PDN's clock times and scores are data, and no longer comments.
        for game in released.as_array_mut().unwrap() {
            if game["white"] == "Clock" && game["comments"].is_array() {
                game["comments"] = serde_json::json!(["Level."]);
            }
        }
        if run.exact {
            assert_keeps_values(&released, &now, &run.command);
        } else {
            assert_keeps_types(&released, &now, &run.command);
        }
    }
}
