//! The club's pages and cards.

use super::*;
use shashki::app::{ClubAction, LibraryAction, Page};
use shashki::rules::Side;
use shashki::store::club::{Attempt, Change, HomeworkChange, Progress};
use shashki::store::library::Query;

const GAMES: &str = r#"[White "Anna"][Black "Boris"][Event "Cup"] 1. g3-h4 b6-a5 2. h4-g5 h6:f4 3. e3:g5 f6:h4 0-1

[White "Boris"][Black "Vera"][Event "Cup"] 1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5 1/2-1/2

[White "Vera"][Black "Ana"][Event "Cup"] 1. c3-d4 f6-g5 1-0"#;

impl User {
    fn import_cup(&mut self) {
        // The newest game is listed first, so the one on the board must not be saved after these.
        let is_save = |entry: std::fs::DirEntry| entry.path().extension().is_some_and(|it| it == "ron");
        let saves = self.state().services.home.autosaves();
        self.wait_until(|_| std::fs::read_dir(&saves).is_ok_and(|entries| entries.flatten().any(is_save)));
        let path = self.home.path().join("cup.pdn");
        std::fs::write(&path, GAMES).unwrap();
        self.apply(LibraryAction::Import(vec![path]));
        self.wait_for("Anna – Boris");
    }

    fn type_into(&mut self, label: &str, text: &str) {
        let is_box = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        self.harness.get_by(|node| is_box(node.role()) && node.label().as_deref() == Some(label)).focus();
        self.harness.run_steps(2);
        self.write(text);
    }

    /// Goes to each of the club's screens, and hands `look` its name.
    pub fn tour_the_club(&mut self, mut look: impl FnMut(&mut Self, &str)) {
        let mut visit = |user: &mut Self, name: &str| {
            for id in user.state().services.notices.list.iter().map(|notice| notice.id).collect::<Vec<_>>() {
                user.apply(Action::Dismiss(id));
            }
            look(user, name);
            let settings = Settings { language: "en".to_owned(), ..user.state().services.settings.clone() };
            user.apply(Action::Settings(Box::new(settings)));
            user.harness.set_size(vec2(1160.0, 800.0));
            user.harness.run_steps(3);
        };
        self.import_cup();
        self.click("More filters…");
        visit(self, "filters");
        self.click("Find a fragment or material…");
        visit(self, "fragment");
        self.press(Modifiers::NONE, Key::Escape);

        self.apply(LibraryAction::Show(Page::Events));
        self.apply(LibraryAction::Narrow(Query { event: "Cup".to_owned(), ..Query::default() }));
        self.wait_for("Berger");
        visit(self, "crosstable");
        self.click("Anna");
        self.wait_for("Where the points go");
        self.apply(LibraryAction::Report(shashki::coach::review::Effort::Quick));
        self.wait_for("By theme");
        visit(self, "player");

        self.apply(LibraryAction::AddToRepertoire(Side::Black));
        self.apply(ClubAction::ShowRepertoire(Side::Black));
        self.wait_for("Click one to add it");
        visit(self, "repertoire");

        self.apply(LibraryAction::MakeExercises);
        self.wait_until(|user| !user.state().services.club.homework.sets.is_empty());
        let set = self.state().services.club.homework.sets[0].id;
        let task = self.state().services.club.homework.sets[0].tasks[0].id();
        let work = Attempt { progress: Progress::Finished, wrong_moves: 1, seconds: 75, had_help: false };
        let worked = HomeworkChange::Worked { set, task, solver: "Vera".to_owned(), work };
        self.apply(ClubAction::Change(Change::Homework(worked)));
        self.wait_for("Save as CSV");
        visit(self, "homework");

        self.click("Game");
        self.click("Enter a scoresheet…");
        self.type_into("Moves", "cd4 ba5 dc5");
        visit(self, "scoresheet");
        self.press(Modifiers::NONE, Key::Escape);
    }
}

#[test]
fn two_scoresheets_are_typed_with_names_from_the_library() {
    let mut user = User::new();
    user.import_cup();
    user.click("Game");
    user.click("Enter a scoresheet…");
    user.wait_until(|user| !user.state().library.names.players.is_empty());
    user.write("bor");
    user.press(Modifiers::NONE, Key::ArrowDown);
    user.type_into("Event", "Final");
    user.type_into("Moves", "cd4 ba5 dc5");
    assert!(user.sees("Read up to 2.\u{a0}d4-c5."));
    assert_eq!(user.state().sheet().game.white.name, "Boris");
    user.press(Modifiers::COMMAND, Key::Enter);
    user.write("Gleb");
    user.type_into("Moves", "gh4");
    user.press(Modifiers::NONE, Key::Escape);
    let game = &user.state().sheet().game;
    assert!(game.white.name == "Gleb" && game.event == "Final" && user.line() == "g3-h4");
    user.apply(LibraryAction::Search(Query { event: "Final".to_owned(), ..Query::default() }));
    user.wait_until(|user| user.state().library.rows().iter().map(|entry| entry.plies()).sum::<usize>() == 4);
}

#[test]
fn spellings_are_merged_and_a_fragment_is_put_together_by_clicks() {
    let mut user = User::new();
    user.import_cup();
    user.click("Players");
    user.wait_for("Select Ana");
    for name in ["Select Anna", "Select Ana"] {
        user.harness.get_by_label(name).click();
        user.harness.run_steps(3);
    }
    user.click("Merge…");
    user.click("Merge the spellings");
    user.wait_until(|user| user.state().library.directory.players.len() == 3);

    user.click("View");
    user.click("Find a fragment or material…");
    user.click("c5: anything");
    user.click("Search");
    user.wait_until(|user| user.state().library.rows().len() == 1);
    assert!(user.sees("Boris – Vera"));
}

#[test]
fn puzzles_are_set_as_homework_from_its_page() {
    let mut user = User::new();
    user.apply(LibraryAction::Show(Page::Homework));
    user.click("New set…");
    user.write("Week 1");
    user.press(Modifiers::NONE, Key::Enter);
    user.wait_for("Add puzzles…");
    user.click("Add puzzles…");
    user.click("3");
    user.click("Add");
    user.wait_for("Solved: 0 of 3.");
}
