//! The real program, in a real window. It needs Xvfb and xdotool.

use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// Killed, with no chance to tidy up, when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Cut off from the desktop of whoever runs the tests.
pub fn program(home: &Path) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_shashki"));
    program.env_clear().env("SHASHKI_HOME", home).env("XDG_RUNTIME_DIR", home);
    program
}

pub struct Desktop {
    _server: Running,
    pub display: String,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x860x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}") }
    }

    fn xdotool(&self, arguments: &[&str]) {
        let status =
            Command::new("timeout").args(["60", "xdotool"]).args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.unwrap().success(), "{arguments:?}");
        std::thread::sleep(Duration::from_millis(700));
    }

    pub fn start(&self, home: &Path) -> Running {
        self.run(&mut program(home))
    }

    pub fn run(&self, program: &mut Command) -> Running {
        let running = Running(program.env("DISPLAY", &self.display).spawn().unwrap());
        // With no window manager, no one else gives it the keyboard.
        self.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "^Shashki$",
            "windowfocus",
            "--sync",
            "sleep",
            "2",
        ]);
        running
    }

    fn type_move(&self, text: &str) {
        self.xdotool(&["key", "Return"]);
        self.xdotool(&["type", text]);
        self.xdotool(&["key", "Return"]);
        self.xdotool(&["key", "Escape"]);
    }
}

/// Waits until `check` finds that many plies in the main line of the one autosave.
fn wait_for_plies(home: &Path, plies: u64) -> Value {
    let mut last = Value::Null;
    for _ in 0..300 {
        let files = shashki::disk::files_in(&home.join("games"), "ron");
        let output =
            Command::new(env!("CARGO_BIN_EXE_shashki-cli")).args(["check", "--json"]).args(files).output().unwrap();
        last = serde_json::from_slice(&output.stdout).unwrap_or_default();
        if last["plies"] == plies {
            return last;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("expected {plies} plies: {last}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_survives_a_take_back_and_a_kill() {
    let (desktop, home) = (Desktop::new(), tempfile::tempdir().unwrap());
    let running = desktop.start(home.path());
    desktop.type_move("c3-d4");
    wait_for_plies(home.path(), 2);
    desktop.xdotool(&["key", "ctrl+z"]);
    wait_for_plies(home.path(), 0);
    desktop.type_move("gh4");
    assert_eq!(wait_for_plies(home.path(), 2)["nodes"], 4);
    drop(running);
    // Only a window that has the same game on its board can take these moves back.
    let _running = desktop.start(home.path());
    desktop.xdotool(&["key", "ctrl+z"]);
    assert_eq!(wait_for_plies(home.path(), 0)["nodes"], 4);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_a_broken_driver_it_draws_in_software() {
    let (desktop, home) = (Desktop::new(), tempfile::tempdir().unwrap());
    let _running = desktop.run(program(home.path()).env("GALLIUM_DRIVER", "broken"));
    desktop.type_move("c3-d4");
    wait_for_plies(home.path(), 2);
    assert!(std::fs::read_to_string(home.path().join("shashki.log")).unwrap().contains("software renderer"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_why_it_cannot_start() {
    let home = tempfile::tempdir().unwrap();
    let output = program(home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("Shashki can’t open its window"));
    assert!(std::fs::read_to_string(home.path().join("shashki.log")).unwrap().contains("DISPLAY"));
}
