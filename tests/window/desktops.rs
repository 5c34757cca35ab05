//! The real program on Linux desktops. They need Xvfb, xdotool, openbox, wmctrl, xprop, weston and the DejaVu fonts.

use super::real::{Desktop, Running, program};
use shashki::disk::Home;
use shashki::store::settings::Settings;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

fn eventually(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..300 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("it never happened that {what}");
}

fn settings(home: &Path) -> Settings {
    Settings::load(&Home::at(home), &mut drop)
}

impl Desktop {
    fn output(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn window_manager(&self) -> Running {
        let manager = Command::new("openbox").env("DISPLAY", &self.display).stderr(Stdio::null()).spawn();
        let manager = Running(manager.expect("openbox is installed"));
        eventually("openbox started", || self.output("wmctrl", &["-m"]).contains("Openbox"));
        manager
    }

    fn property(&self, name: &str) -> String {
        self.output("xprop", &["-name", "Shashki", name])
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_comes_back_on_the_screen_and_as_it_was_left() {
    let (desktop, home) = (Desktop::new(), tempfile::tempdir().unwrap());
    let _manager = desktop.window_manager();
    let lost = Settings { window: vec![900.0, 600.0, 1200.0, 800.0], ..Settings::default() };
    lost.save_changes(&Settings::default(), &Home::at(home.path()), &mut drop).unwrap();
    let centred = [900.0, 600.0, 190.0, 114.0];
    let running = desktop.start(home.path());
    eventually("it came back on the screen", || settings(home.path()).window == centred);
    desktop.output("wmctrl", &["-r", "Shashki", "-b", "add,maximized_vert,maximized_horz"]);
    eventually("it was noted as maximised", || settings(home.path()).maximised);
    drop(running);
    let _running = desktop.start(home.path());
    eventually("it was maximised again", || desktop.property("_NET_WM_STATE").contains("MAXIMIZED"));
    desktop.output("wmctrl", &["-r", "Shashki", "-b", "remove,maximized_vert,maximized_horz"]);
    eventually("it was noted as not maximised", || !settings(home.path()).maximised);
    // Openbox takes its border of one pixel off a maximised window, and the toolkit may not see it come back.
    let window = settings(home.path()).window;
    assert!((0..4).all(|index| (window[index] - centred[index]).abs() <= 1.0), "{window:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn several_files_are_imported_and_their_names_get_the_systems_fonts() {
    let (desktop, home) = (Desktop::new(), tempfile::tempdir().unwrap());
    let mut command = program(home.path());
    for (name, white) in [("a.pdn", "משה"), ("b.pdn", "Ann")] {
        let file = home.path().join(name);
        std::fs::write(&file, format!("[White \"{white}\"]\n\n1. c3-d4 f6-g5 *\n")).unwrap();
        command.arg(file);
    }
    let running = desktop.run(command.arg("-psn_0_4321"));
    eventually("both were imported", || {
        let imports = shashki::disk::files_in(&home.path().join("imports"), "ron");
        let text: String = imports.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
        text.contains("משה") && text.contains("Ann")
    });
    let mapped_files = format!("/proc/{}/maps", running.0.id());
    eventually("a font was loaded", || std::fs::read_to_string(&mapped_files).unwrap().contains("/usr/share/fonts/"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_system_theme_is_light_unless_the_desktop_asks_for_dark() {
    let (desktop, home) = (Desktop::new(), tempfile::tempdir().unwrap());
    let _running = desktop.start(home.path());
    eventually("it was light", || desktop.property("_GTK_THEME_VARIANT").contains("light"));
}

#[test]
#[ignore = "needs weston"]
fn on_wayland_the_first_window_fits_a_small_screen_even_if_xwayland_is_broken() {
    let home = tempfile::tempdir().unwrap();
    let mut weston = Command::new("weston");
    weston.args(["--backend=headless-backend.so", "--width=1024", "--height=600", "--socket=wayland", "--no-config"]);
    let weston = weston.env("XDG_RUNTIME_DIR", home.path()).stderr(Stdio::null()).spawn();
    let _weston = Running(weston.expect("weston is installed"));
    let socket = home.path().join("wayland");
    eventually("weston started", || socket.exists());
    let mut command = program(home.path());
    let _running = Running(command.env("WAYLAND_DISPLAY", &socket).env("DISPLAY", "broken").spawn().unwrap());
    eventually("it filled the screen", || settings(home.path()).maximised);
    assert!(std::fs::read_to_string(home.path().join("shashki.log")).unwrap().contains("trying Wayland"));
}
