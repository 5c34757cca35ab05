//! Messages that are not about the board: errors stay long enough to be read twice, and the rest pass quickly.

use super::{Action, State};
use crate::words::{Say, say};
use std::time::Duration;

const SHOWN_FOR: Duration = Duration::from_secs(4);
const MOST: usize = 3;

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

pub struct Offer {
    pub label: String,
    pub action: Action,
}

#[derive(Default)]
pub struct Notices {
    pub list: Vec<Notice>,
    count: u64,
}

impl Notices {
    fn add(&mut self, text: String, is_error: bool, until: Duration) -> &mut Notice {
        self.list.retain(|old| old.text != text && old.is_error);
        self.list.drain(..self.list.len().saturating_sub(MOST - 1));
        self.count += 1;
        self.list.push_mut(Notice { id: self.count, text, is_error, undo: None, offers: Vec::new(), until })
    }

    pub(super) fn dismiss(&mut self, id: u64) {
        self.list.retain(|notice| notice.id != id);
    }

    pub(super) fn expire(&mut self, now: Duration) {
        self.list.retain(|notice| notice.until > now);
    }

    pub(super) fn due(&self) -> Option<Duration> {
        self.list.iter().map(|notice| notice.until).min()
    }
}

impl State {
    pub(super) fn inform(&mut self, text: String) {
        self.notices.add(text, false, self.now + SHOWN_FOR);
    }

    /// For news that takes a while to read.
    pub(super) fn inform_at_length(&mut self, text: String) {
        self.notices.add(text, false, self.now + 8 * SHOWN_FOR);
    }

    pub(super) fn inform_with_undo(&mut self, text: String, undo: Action) {
        self.notices.add(text, false, self.now + 3 * SHOWN_FOR).undo = Some(undo);
    }

    pub(super) fn complain(&mut self, error: &impl Say) {
        self.alert(error.say(&self.words));
    }

    pub(super) fn alert(&mut self, text: String) {
        self.alert_with_offers(text, Vec::new());
    }

    pub(super) fn alert_with_offers(&mut self, text: String, offers: Vec<Offer>) {
        self.notices.add(text, true, self.now + 8 * SHOWN_FOR).offers = offers;
    }

    /// Pausing keeps a job that always fails from being started again and again.
    pub(super) fn recover_from_panic(&mut self) {
        self.settings.paused = true;
        self.alert(say!(self.words, "notice-panic"));
    }
}
