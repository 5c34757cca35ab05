//! Messages that are not about the board: errors stay long enough to be read twice, and the rest pass quickly.

use crate::app::action::{Action, Question};
use crate::store::library::ImportReport;
use std::time::Duration;

const BRIEFLY: Duration = Duration::from_secs(4);
const TIME_TO_UNDO: Duration = Duration::from_secs(12);
const AT_LENGTH: Duration = Duration::from_secs(32);
/// More would cover the move list.
const MOST: usize = 3;

/// A message in the corner of the window.
pub struct Notice {
    pub id: u64,
    pub text: String,
    pub is_error: bool,
    /// What its Undo button does, if it has one.
    pub undo: Option<Action>,
    /// The ways on from an error.
    pub offers: Vec<Offer>,
    until: Duration,
}

/// A button on a notice.
pub struct Offer {
    pub label: String,
    pub action: Action,
}

/// All that the application has to tell or ask the user.
#[derive(Default)]
pub struct Notices {
    pub list: Vec<Notice>,
    pub question: Option<Question>,
    /// What went wrong in reading some files, while it stands over the window.
    pub report: Option<ImportReport>,
    count: u64,
}

impl Notices {
    /// Whether a question or a report stands over the window.
    pub fn await_answer(&self) -> bool {
        self.question.is_some() || self.report.is_some()
    }

    pub(in crate::app) fn inform(&mut self, text: String, now: Duration) {
        self.add(text, now + BRIEFLY);
    }

    /// For news that takes a while to read.
    pub(in crate::app) fn inform_at_length(&mut self, text: String, now: Duration) {
        self.add(text, now + AT_LENGTH);
    }

    pub(in crate::app) fn inform_with_undo(&mut self, text: String, undo: Action, now: Duration) {
        self.add(text, now + TIME_TO_UNDO).undo = Some(undo);
    }

    pub(in crate::app) fn alert(&mut self, text: String, offers: Vec<Offer>, now: Duration) {
        let notice = self.add(text, now + AT_LENGTH);
        notice.is_error = true;
        notice.offers = offers;
    }

    /// A new notice takes the place of all but earlier errors.
    fn add(&mut self, text: String, until: Duration) -> &mut Notice {
        self.list.retain(|old| old.text != text && old.is_error);
        self.list.drain(..self.list.len().saturating_sub(MOST - 1));
        self.count += 1;
        self.list.push_mut(Notice { id: self.count, text, is_error: false, undo: None, offers: Vec::new(), until })
    }

    pub(in crate::app) fn dismiss(&mut self, id: u64) {
        self.list.retain(|notice| notice.id != id);
    }

    pub(super) fn expire(&mut self, now: Duration) {
        self.list.retain(|notice| notice.until > now);
    }

    pub(super) fn due(&self) -> Option<Duration> {
        self.list.iter().map(|notice| notice.until).min()
    }
}
