//! A picture of every screen, light and dark, small and large, compared with the one in `tests/snapshots`.
//!
//! With `UPDATE_SNAPSHOTS=1` the stored pictures are replaced. Look at them before you commit them.

use super::*;
use eframe::egui::{Event, Shape};
use resvg::tiny_skia::Pixmap;
use shashki::app::{EditorAction, LearnAction, LibraryAction, PlayAction, ReviewAction, Screen, Start};
use shashki::coach::review::Effort;
use shashki::store::settings::Theme;
use std::path::Path;

const SIZES: [(&str, [f32; 2]); 2] = [("small", [720.0, 540.0]), ("large", [1400.0, 800.0])];
const THEMES: [(&str, Theme); 2] = [("light", Theme::Light), ("dark", Theme::Dark)];
/// Processors round differently, so a channel may be this far off, and so many pixels further.
const CHANNEL_TOLERANCE: u8 = 24;
const STRAY_PIXELS: usize = 8;

const GAMES: &str = r#"[White "North"][Black "South"][Event "Club cup"][Date "2020.03.14"]
1. g3-h4 {A quiet start.} b6-a5 (1... f6-e5 2. c3-b4) 2. h4-g5 h6:f4 3. e3:g5 f6:h4 4. c3-d4 d6-c5 0-1

[White "East"][Black "West"][Event "Club cup"][Date "2020.03.15"] 1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5 1/2-1/2

[Event "An ending"][Date "2020.03.16"][FEN "W:WKc3,Ke3,Kd6:BKh4"] 1. c3-e1 *"#;

struct Studio {
    user: User,
    textures: raster::Textures,
    changed: Vec<String>,
}

impl Studio {
    fn shoot(&mut self, screen: &str) {
        for (theme_name, theme) in THEMES {
            let settings = Settings { theme, ..self.user.state().services.settings.clone() };
            self.user.apply(Action::Settings(Box::new(settings)));
            for (size_name, size) in SIZES {
                self.user.harness.set_size(size.into());
                self.user.send(Event::PointerGone);
                self.user.harness.run_steps(20);
                self.compare(&format!("{screen}-{theme_name}-{size_name}.png"));
            }
        }
    }

    fn compare(&mut self, name: &str) {
        let mut output = self.user.harness.output().clone();
        // The home folder has another name in each run, and a new game has today's date.
        let home = self.user.home.path().display().to_string();
        let today = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        let varies = |text: &str| text.contains(&home) || text.contains(&today);
        output.shapes.retain(|it| !matches!(&it.shape, Shape::Text(text) if varies(text.galley.text())));
        let picture = self.textures.draw(&self.user.harness.ctx, &output);
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name);
        if Pixmap::load_png(&stored).is_ok_and(|stored| looks_the_same(&stored, &picture)) {
            return;
        }
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            return picture.save_png(stored).unwrap();
        }
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        picture.save_png(&kept).unwrap();
        self.changed.push(kept.display().to_string());
    }

    fn shoot_dialog(&mut self, screen: &str, modifiers: Modifiers, key: Key) {
        self.user.press(modifiers, key);
        self.shoot(screen);
        self.user.press(Modifiers::NONE, Key::Escape);
    }
}

fn looks_the_same(one: &Pixmap, other: &Pixmap) -> bool {
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
    let pixels = one.data().chunks(4).zip(other.data().chunks(4));
    one.width() == other.width() && one.height() == other.height() && pixels.filter(differs).count() <= STRAY_PIXELS
}

#[test]
#[ignore = "deep"]
fn every_screen_looks_as_it_did() {
    let textures = raster::Textures::default();
    let mut studio = Studio { user: User::with_textures(textures.clone()), textures, changed: Vec::new() };
    // Left to itself, the number of threads that Settings shows would depend on the machine.
    let settings = Settings {
        new_opponents: Opponents::PersonAndComputer,
        engine_threads: 1,
        ..studio.user.state().services.settings.clone()
    };
    studio.user.apply(Action::Settings(Box::new(settings)));
    studio.user.apply(PlayAction::New(Start::Usual));
    studio.shoot("board");
    studio.shoot_dialog("new-game", Modifiers::COMMAND, Key::N);
    studio.shoot_dialog("settings", Modifiers::COMMAND, Key::Comma);
    studio.shoot_dialog("help", Modifiers::NONE, Key::F1);
    studio.user.click("Help");
    studio.user.click("About");
    studio.shoot("about");
    studio.user.press(Modifiers::NONE, Key::Escape);
    studio.user.apply(EditorAction::Open);
    studio.shoot("editor");
    studio.user.apply(EditorAction::Close);

    let path = studio.user.home.path().join("club.pdn");
    std::fs::write(&path, GAMES).unwrap();
    studio.user.apply(LibraryAction::Import(vec![path]));
    studio.user.wait_for("North – South");
    studio.user.wait_until(|user| user.state().services.notices.list.is_empty());
    studio.shoot("library");
    let id = studio.user.state().library.rows().iter().find(|entry| entry.white.name.text == "North").unwrap().id;
    studio.user.apply(LibraryAction::OpenInNewTab(id));
    studio.user.wait_until(|user| user.state().sheet().game.id == id);
    studio.user.apply(ReviewAction::Start(Effort::Quick));
    studio.user.wait_until(|user| user.state().document().review.progress.is_none());
    studio.user.apply(ReviewAction::NextMistake);
    studio.shoot("review");

    studio.user.apply(Action::Show(Screen::Learn));
    studio.shoot("learn");
    studio.user.apply(LearnAction::Lesson("step".to_owned()));
    studio.shoot("lesson");
    studio.user.apply(LearnAction::Close);
    studio.user.click("Puzzles");
    studio.shoot("puzzles");
    studio.user.click("All puzzles");
    studio.shoot("browser");
    studio.user.click("Progress");
    studio.shoot("progress");
    studio.user.apply(LearnAction::Squares);
    studio.shoot("squares");

    studio.user.apply(PlayAction::New(Start::Usual));
    studio.user.apply(PlayAction::Resign);
    studio.shoot("finale");
    assert!(studio.changed.is_empty(), "these differ from the stored pictures: {:#?}", studio.changed);
}
