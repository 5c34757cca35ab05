//! A picture of every screen, light and dark, small and large, compared with the one in `tests/snapshots`.
//!
//! With `UPDATE_SNAPSHOTS=1` the stored pictures are replaced. Look at them before you commit them.

use super::*;
use eframe::egui::{Event, Shape};
use resvg::tiny_skia::Pixmap;
use shashki::app::{EditorAction, LearnAction, LibraryAction, PlayAction, ReviewAction, Screen, Start};
use shashki::coach::review::Effort;
use shashki::rules::Rules;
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
    textures: raster::Textures,
    changed: Vec<String>,
}

impl Studio {
    fn shoot(&mut self, user: &mut User, screen: &str) {
        for (theme_name, theme) in THEMES {
            let settings = Settings { theme, ..user.state().services.settings.clone() };
            user.apply(Action::Settings(Box::new(settings)));
            for (size_name, size) in SIZES {
                user.harness.set_size(size.into());
                user.send(Event::PointerGone);
                user.harness.run_steps(20);
                self.compare(user, &format!("{screen}-{theme_name}-{size_name}.png"));
            }
        }
    }

    fn compare(&mut self, user: &User, name: &str) {
        let mut output = user.harness.output().clone();
        // The home folder has another name in each run, and a new game has today's date.
        let home = user.home.path().display().to_string();
        let today = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        let varies = |text: &str| text.contains(&home) || text.contains(&today);
        output.shapes.retain(|it| !matches!(&it.shape, Shape::Text(text) if varies(text.galley.text())));
        let picture = self.textures.draw(&user.harness.ctx, &output);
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

    fn shoot_dialog(&mut self, user: &mut User, screen: &str, modifiers: Modifiers, key: Key) {
        user.press(modifiers, key);
        self.shoot(user, screen);
        user.press(Modifiers::NONE, Key::Escape);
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
    let user = &mut User::with_textures(textures.clone());
    let mut studio = Studio { textures, changed: Vec::new() };
    // Left to itself, the number of threads that Settings shows would depend on the machine.
    let settings = Settings {
        new_opponents: Opponents::PersonAndComputer,
        engine_threads: 1,
        ..user.state().services.settings.clone()
    };
    user.apply(Action::Settings(Box::new(settings)));
    user.apply(PlayAction::New(Start::Usual));
    studio.shoot(user, "board");
    studio.shoot_dialog(user, "new-game", Modifiers::COMMAND, Key::N);
    studio.shoot_dialog(user, "settings", Modifiers::COMMAND, Key::Comma);
    studio.shoot_dialog(user, "help", Modifiers::NONE, Key::F1);
    user.click("Help");
    user.click("About");
    studio.shoot(user, "about");
    user.press(Modifiers::NONE, Key::Escape);
    user.apply(EditorAction::Open);
    studio.shoot(user, "editor");
    user.apply(EditorAction::Close);

    let path = user.home.path().join("club.pdn");
    std::fs::write(&path, GAMES).unwrap();
    user.apply(LibraryAction::Import(vec![path]));
    user.wait_for("North – South");
    user.wait_until(|user| user.state().services.notices.list.is_empty());
    studio.shoot(user, "library");
    let id = user.state().library.rows().iter().find(|entry| entry.white.name.text == "North").unwrap().id;
    user.apply(LibraryAction::OpenInNewTab(id));
    user.wait_until(|user| user.state().sheet().game.id == id);
    user.apply(ReviewAction::Start(Effort::Quick));
    user.wait_until(|user| user.state().document().review.progress.is_none());
    user.apply(ReviewAction::NextMistake);
    studio.shoot(user, "review");

    user.apply(Action::Show(Screen::Learn));
    studio.shoot(user, "learn");
    user.apply(LearnAction::Lesson("step".to_owned()));
    studio.shoot(user, "lesson");
    user.apply(LearnAction::Close);
    user.click("Puzzles");
    studio.shoot(user, "puzzles");
    user.click("All puzzles");
    studio.shoot(user, "browser");
    user.click("Progress");
    studio.shoot(user, "progress");
    user.apply(LearnAction::Squares(Rules::Russian));
    studio.shoot(user, "squares");

    user.apply(PlayAction::New(Start::Usual));
    user.apply(PlayAction::Resign);
    studio.shoot(user, "finale");

    let settings = Settings { new_rules: Rules::International.to_string(), ..user.state().services.settings.clone() };
    user.apply(Action::Settings(Box::new(settings)));
    user.apply(PlayAction::New(Start::Usual));
    studio.shoot(user, "international");
    assert!(studio.changed.is_empty(), "these differ from the stored pictures: {:#?}", studio.changed);
}

#[test]
#[ignore = "deep"]
fn every_screen_of_the_club_looks_as_it_did() {
    let textures = raster::Textures::default();
    let mut user = User::with_textures(textures.clone());
    let mut studio = Studio { textures, changed: Vec::new() };
    user.tour_the_club(|user, screen| studio.shoot(user, screen));
    assert!(studio.changed.is_empty(), "these differ from the stored pictures: {:#?}", studio.changed);
}
