//! The coach who watches a game being played, and stops it after a blunder.

use super::scoresheet::Scoresheet;
use crate::app::services::{DocumentKey, Services, Slot};
use crate::coach::Lookout;
use crate::coach::judge::{COACH_NODES, Judged, judge};
use crate::coach::standing::Standing;
use crate::coach::verdict::Verdict;
use crate::engine::Limits;
use crate::game::NodeId;

/// What the coach makes of the last move.
pub struct Coaching {
    /// The coach's word on it, while the game waits.
    pub advice: Option<Judged>,
    key: DocumentKey,
    /// The move that the coach is looking at, or has spoken of.
    watched: Option<NodeId>,
}

impl Coaching {
    pub(super) fn new(key: DocumentKey) -> Self {
        Self { advice: None, key, watched: None }
    }

    pub(super) fn look_at_last_move(&mut self, sheet: &Scoresheet, services: &mut Services) {
        let tree = sheet.tree();
        let Some((parent, played)) = tree.parent(tree.tip()).zip(tree.last_move(tree.tip())) else { return };
        let before = tree.history(parent);
        let tables = services.tables.loaded.clone();
        self.watched = Some(tree.tip());
        self.advice = None;
        services.jobs.start(Slot::Coach(self.key), move |tools, link| {
            let lookout = &mut Lookout { engine: tools.engine(tables, 1), stop: link.stop };
            let judged = judge(lookout, &before, played, &Limits::default().nodes(COACH_NODES));
            link.reply(move |coaching: &mut Self, _| coaching.advice = judged.filter(is_worth_stopping_for));
        });
    }

    pub(super) fn let_go(&mut self, services: &mut Services) {
        services.jobs.stop(Slot::Coach(self.key));
        self.watched = None;
        self.advice = None;
    }

    pub(super) fn holds_game(&self, services: &Services) -> bool {
        self.advice.is_some() || services.jobs.is_running(Slot::Coach(self.key))
    }

    pub(super) fn settle(&mut self, sheet: &Scoresheet, services: &mut Services) {
        let is_past = |watched| watched != sheet.tree().tip() || sheet.game.declared.is_some();
        if self.watched.is_some_and(is_past) {
            self.let_go(services);
        }
    }
}

/// A coach who spoke of every slip would spoil the game.
fn is_worth_stopping_for(judged: &Judged) -> bool {
    let is_costly_gift = judged.is_gift && (judged.verdict == Verdict::Mistake || judged.after > Standing::Lost);
    judged.verdict == Verdict::Blunder || is_costly_gift
}
