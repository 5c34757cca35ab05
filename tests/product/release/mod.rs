//! The two promises: what the first release stored opens whole, and programs written against it keep working.
//!
//! The fixtures were made by the build of commit `090551f`, and never change.

mod api;
mod club;
mod commands;
mod describe;
mod family;
mod home;
mod progress;
mod tabs_and_reviews;

use serde_json::Value;
use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1").join(name)
}

fn fixture_text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            std::fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// Fails unless `now` has every field of `released`, with the same value. It may have more fields.
fn assert_keeps_values(released: &Value, now: &Value, place: &str) {
    match released {
        Value::Object(fields) => {
            for (name, value) in fields {
                let kept = now.get(name).unwrap_or_else(|| panic!("{place}: `{name}` is gone from {now}"));
                assert_keeps_values(value, kept, &format!("{place}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (index, item) in items.iter().enumerate() {
                assert_keeps_values(item, &now[index], &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, released, "{place}"),
    }
}
