//! The window, worked by the names that a screen reader would speak.

mod access;
mod closing;
mod club;
#[cfg(target_os = "linux")]
mod desktops;
mod files;
mod fitting;
mod layout;
mod learning;
mod playing;
mod raster;
mod real;
mod snapshots;
mod studying;

use eframe::egui::{Key, Modifiers, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use shashki::app::{Action, Workspace};
use shashki::disk::Home;
use shashki::store::settings::{Opponents, Settings};
use shashki::ui::Window;
use std::time::Duration;

struct User {
    harness: Harness<'static, Option<Window>>,
    home: tempfile::TempDir,
}

impl User {
    /// At a board for two people.
    fn new() -> Self {
        Self::with_textures(raster::Textures::default())
    }

    fn with_textures(textures: raster::Textures) -> Self {
        let home = tempfile::tempdir().unwrap();
        let settings = Settings {
            language: "en".to_owned(),
            animation: false,
            new_opponents: Opponents::TwoPeople,
            ..Settings::default()
        };
        settings.save_changes(&Settings::default(), &Home::at(home.path()), &mut drop).unwrap();
        let show = |ui: &mut eframe::egui::Ui, window: &mut Option<Window>| {
            if let Some(window) = window {
                window.show(ui);
            }
        };
        let mut harness = Harness::builder()
            .with_size(vec2(1160.0, 800.0))
            .with_step_dt(0.05)
            .renderer(textures)
            .build_ui_state(show, None);
        *harness.state_mut() = Some(Window::new(&harness.ctx, Workspace::new(Home::at(home.path()), 7)));
        harness.run_steps(3);
        Self { harness, home }
    }

    fn state(&self) -> &Workspace {
        self.harness.state().as_ref().unwrap().app.state()
    }

    fn apply(&mut self, action: impl Into<Action>) {
        self.harness.state_mut().as_mut().unwrap().app.apply(action.into());
        self.harness.run_steps(3);
    }

    fn click(&mut self, label: &str) {
        self.harness.get_all_by_role_and_label(Role::Button, label).last().unwrap().scroll_to_me();
        self.harness.run_steps(10);
        self.harness.get_all_by_role_and_label(Role::Button, label).last().unwrap().click();
        self.harness.run_steps(3);
    }

    fn click_squares(&mut self, names: &str) {
        for name in names.split(' ') {
            let start = format!("{name}, ");
            self.harness.get_by(|node| node.label().is_some_and(|label| label.starts_with(&start))).click();
            self.harness.run_steps(3);
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    fn send(&mut self, event: eframe::egui::Event) {
        self.harness.event(event);
        self.harness.run_steps(3);
    }

    fn paste(&mut self, text: &str) {
        let id = self.state().sheet().game.id;
        self.send(eframe::egui::Event::Paste(text.to_owned()));
        self.wait_until(|user| user.state().sheet().game.id != id);
    }

    fn write(&mut self, text: &str) {
        self.send(eframe::egui::Event::Text(text.to_owned()));
    }

    fn sees(&self, text: &str) -> bool {
        let node = |node: egui_kittest::Node| [node.accesskit_node().label(), node.accesskit_node().value()];
        self.harness.root().children_recursive().flat_map(node).flatten().any(|shown| shown.contains(text))
    }

    fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..12_000 {
            self.harness.step();
            if holds(self) {
                return self.harness.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("it never happened");
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(|user| user.sees(text));
    }

    fn line(&self) -> String {
        let tree = self.state().sheet().tree();
        tree.main_line().map(|node| tree.last_move(node).unwrap().to_string()).collect::<Vec<_>>().join(" ")
    }
}
