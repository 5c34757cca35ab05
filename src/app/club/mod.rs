//! The coach's desk: repertoires, homework and backups.

mod backups;
mod homework;
mod repertoire;

pub use homework::open as open_homework;
pub use repertoire::add_lines;

use super::action::{ClubAction, Page};
use super::document::Scoresheet;
use super::request::Request;
use super::services::{Services, Slot};
use crate::rules::Side;
use crate::store::Id;
use crate::store::club::{Change, HomeworkChange, Set};
use crate::store::library::Survey;

/// What the pages of the repertoire and the homework show.
#[derive(Default)]
pub struct Desk {
    /// Whose repertoire is on show.
    pub side: Side,
    /// Of that repertoire. `None` until it is made.
    pub survey: Option<Survey>,
    set: Option<Id>,
}

impl Desk {
    /// The set of homework that was last chosen, or else the newest.
    pub fn set<'a>(&self, services: &'a Services) -> Option<&'a Set> {
        let homework = &services.club.homework;
        self.set.and_then(|id| homework.get(id)).or(homework.sets.last())
    }

    /// `sheet` is the game on the board.
    pub(super) fn apply(&mut self, action: ClubAction, sheet: &Scoresheet, services: &mut Services) {
        match action {
            ClubAction::Change(change) => services.change_club(change),
            ClubAction::ShowRepertoire(side) => {
                self.side = side;
                self.survey = None;
                services.request(Request::ShowPage(Page::Repertoire));
            }
            ClubAction::AddShownLine(side) => {
                self.side = side;
                repertoire::add_shown_line(side, sheet, services);
            }
            ClubAction::AddBook(side, rules) => repertoire::add_book(side, rules, services),
            ClubAction::RemoveLines(lines) => repertoire::remove(lines, services),
            ClubAction::StudyLine(line) => repertoire::study(&line, services),
            ClubAction::ShowSet(id) => self.set = Some(id),
            ClubAction::NewSet(title) => self.add_set(Set::new(title.trim().to_owned(), Vec::new()), services),
            ClubAction::DeleteSet(id) => homework::delete(id, services),
            ClubAction::AddShownPosition => {
                let set = self.set(services).map(|set| set.id);
                homework::add_shown_position(set, sheet, services);
            }
            ClubAction::AddPuzzles(id, choice) => homework::add_puzzles(id, choice, services),
            ClubAction::RemoveTask { set, task } => homework::remove_task(set, task, services),
            ClubAction::SaveSet(id, what, path) => homework::save(id, what, path, services),
            ClubAction::OpenHomework(paths) => homework::open(paths, services),
            ClubAction::BackUp(path) => backups::back_up(path, services),
            ClubAction::Restore(path) => backups::restore(path, services),
        }
    }

    fn add_set(&mut self, set: Set, services: &mut Services) {
        self.set = Some(set.id);
        services.change_club(Change::Homework(HomeworkChange::Merge(set)));
    }

    /// Holds the repertoire on show against the library.
    pub(super) fn make_survey(&self, services: &mut Services) {
        let side = self.side;
        let learner = services.settings.player.clone();
        services.ask_library(Slot::Survey, move |library, club, link| {
            let survey = library.survey(&club.repertoires.repertoire(&learner, side), &learner, club);
            link.reply(move |desk: &mut Self, _| desk.survey = Some(survey));
        });
    }
}
