//! No word is cut off, on any screen, in any language, in a small window.

use super::*;
use eframe::egui::Shape;
use shashki::app::{AnalysisAction, EditorAction, LearnAction, PlayAction, ReviewAction, RunKind, Screen, Start};
use shashki::coach::drill::Drill;
use shashki::coach::lesson::lessons;
use shashki::rules::Rules;
use shashki::words::Language;
use std::collections::BTreeSet;

/// The smallest window, and the smallest screen less a title bar and a task bar.
const SIZES: [[f32; 2]; 2] = [[560.0, 480.0], [1024.0, 530.0]];

struct Tour {
    user: User,
    cut: BTreeSet<String>,
}

/// Notes every text that ends in an ellipsis for want of room, or runs past the side of its place.
fn note_cut_texts(user: &mut User, cut: &mut BTreeSet<String>) {
    for language in Language::ALL {
        speak(user, language);
        for size in SIZES {
            user.harness.set_size(size.into());
            user.harness.run_steps(4);
            for clipped in &user.harness.output().shapes {
                let Shape::Text(text) = &clipped.shape else { continue };
                let (drawn, room) = (text.visual_bounding_rect(), clipped.clip_rect);
                let overflows =
                    drawn.left() < room.left().max(0.0) - 1.0 || drawn.right() > room.right().min(size[0]) + 1.0;
                // A line of moves is as long as there is room for.
                let is_line = text.galley.text().contains(".\u{a0}");
                if drawn.is_positive() && (overflows || (text.galley.elided && !is_line)) {
                    cut.insert(format!("{}: {}", size[0], text.galley.text()));
                }
            }
        }
    }
}

fn speak(user: &mut User, language: Language) {
    let settings = Settings { language: language.code().to_owned(), ..user.state().services.settings.clone() };
    user.apply(Action::Settings(Box::new(settings)));
}

impl Tour {
    fn look(&mut self) {
        note_cut_texts(&mut self.user, &mut self.cut);
    }

    fn after(&mut self, action: impl Into<Action>) {
        self.user.apply(action);
        self.look();
    }

    fn dialog(&mut self, modifiers: Modifiers, key: Key) {
        self.user.press(modifiers, key);
        self.look();
        self.user.press(Modifiers::NONE, Key::Escape);
    }
}

#[test]
#[ignore = "deep"]
fn no_text_is_cut_off() {
    let mut tour = Tour { user: User::new(), cut: BTreeSet::new() };
    tour.look();
    [Key::N, Key::Comma, Key::O, Key::S].into_iter().for_each(|key| tour.dialog(Modifiers::COMMAND, key));
    tour.dialog(Modifiers::NONE, Key::F1);
    tour.user.paste("1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4");
    tour.user.press(Modifiers::NONE, Key::N);
    tour.after(AnalysisAction::ToggleExplorer);
    tour.user.press(Modifiers::NONE, Key::N);
    tour.user.apply(AnalysisAction::ToggleLines);
    tour.user.wait_until(|user| user.state().document().analysis.found.is_some());
    tour.look();
    tour.user.apply(AnalysisAction::ToggleThreat);
    tour.user.wait_until(|user| user.state().document().analysis.found.is_some());
    tour.look();
    tour.user.apply(AnalysisAction::ToggleLines);
    tour.after(PlayAction::Resign);
    tour.user.apply(ReviewAction::Start(shashki::coach::review::Effort::Quick));
    tour.user.wait_until(|user| user.state().document().review.shown().is_some());
    tour.after(ReviewAction::NextMistake);
    tour.after(ReviewAction::TryAgain);
    tour.user.apply(LearnAction::Close);
    tour.user.apply(Action::Show(Screen::Library));
    tour.user.wait_until(|user| !user.state().library.rows().is_empty());
    tour.look();
    tour.after(Action::Show(Screen::Learn));
    for page in ["Progress", "Puzzles", "All puzzles"] {
        speak(&mut tour.user, Language::English);
        tour.user.click(page);
        tour.look();
    }
    tour.after(LearnAction::Squares(Rules::Russian));
    tour.after(LearnAction::Run(Rules::Russian, RunKind::Rush));
    tour.after(LearnAction::Puzzle(Rules::Sukkah));
    tour.after(LearnAction::TrySukkah);
    for lesson in lessons() {
        tour.after(LearnAction::Lesson(lesson.id.clone()));
    }
    tour.after(LearnAction::Puzzle(Rules::Russian));
    tour.after(LearnAction::ShowSolution);
    tour.user.apply(LearnAction::Close);
    tour.user.apply(LearnAction::Drill(Drill::ALL[0]));
    tour.user.wait_until(|user| user.state().practice().is_some());
    tour.look();
    tour.user.apply(Action::Show(Screen::Board));
    tour.after(EditorAction::Open);
    let settings =
        Settings { new_opponents: Opponents::PersonAndComputer, ..tour.user.state().services.settings.clone() };
    tour.user.apply(Action::Settings(Box::new(settings)));
    tour.after(PlayAction::New(Start::Usual));
    tour.after(PlayAction::Resign);
    assert!(tour.cut.is_empty(), "{:#?}", tour.cut);
}

#[test]
#[ignore = "deep"]
fn no_text_of_the_club_is_cut_off() {
    let mut user = User::new();
    let mut cut = BTreeSet::new();
    user.tour_the_club(|user, _| note_cut_texts(user, &mut cut));
    let terms =
        Settings { new_has_terms: true, new_minutes: 5, new_odds_men: 1, ..user.state().services.settings.clone() };
    user.apply(Action::Settings(Box::new(terms)));
    user.press(Modifiers::COMMAND, Key::N);
    user.harness.get_by_label("White gives odds").scroll_to_me();
    note_cut_texts(&mut user, &mut cut);
    assert!(cut.is_empty(), "{cut:#?}");
}
