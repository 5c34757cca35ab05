//! One open game, with all that belongs to it. Each of its parts has a file here, and the document joins them.

mod actions;
mod analysis;
mod annotation;
mod autosave;
mod change;
mod coaching;
mod edit;
mod ending;
mod file;
mod finale;
mod play;
mod question;
mod resuming;
mod review;
mod scoresheet;
mod turntable;
mod typed;

pub use ending::Ending;
pub use file::IfChanged;
pub use finale::Finale;
pub use question::Scope;
pub use scoresheet::Scoresheet;
pub use typed::Typed;

use super::action::{Edit, Field};
use super::board::Board;
use super::new_game;
use super::request::{Arrival, Origin, Tour};
use super::services::{DocumentKey, Services, Slot, Version};
use crate::coach::explain::Explanation;
use crate::coach::judge::Judged;
use crate::engine::tables::Tables;
use crate::format::LONGEST_COMMENT;
use crate::game::NodeId;
use crate::rules::{End, Move, Side};
use crate::words::{SayIn, say};
use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

/// A game in a tab.
pub struct Document {
    pub key: DocumentKey,
    pub sheet: Scoresheet,
    pub board: Board,
    pub play: play::Play,
    pub coaching: coaching::Coaching,
    pub analysis: analysis::Analyst,
    pub review: review::Reviewing,
    pub finale: finale::Finale,
    pub file: file::OwnFile,
    pub(super) autosave: autosave::Autosave,
    /// The side that the person at the board played: against the computer, or under their own name.
    pub own_side: Option<Side>,
    /// The list that it was opened from.
    pub tour: Option<Tour>,
    turntable: turntable::Turntable,
}

/// How far a document is from the user's eyes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    OnShow,
    /// Its tab is the active one, but the window shows another screen.
    Covered,
    InOtherTab,
}

impl Document {
    pub(super) fn new(key: DocumentKey, arrival: Arrival, services: &mut Services) -> Self {
        let Arrival { game, origin, ply, own_file, reading, score, tour, explored_as, .. } = arrival;
        let sheet = Scoresheet::new(game);
        let is_outside = origin == Origin::Outside;
        let is_new = origin == Origin::NewGame;
        if own_file.is_some() {
            services.saver.note_own_file(Version { document: key, revision: sheet.revision() });
        }
        let mut document = Self {
            key,
            board: Board::new(sheet.scene(), explored_as.or(sheet.person()) == Some(Side::Black)),
            play: play::Play::new(key, !is_new),
            coaching: coaching::Coaching::new(key),
            analysis: analysis::Analyst::new(key),
            review: review::Reviewing::new(key, &sheet, services),
            finale: finale::Finale::new(key, if is_new { sheet.plies() } else { 0 }, score),
            file: file::OwnFile::new(key, own_file, reading),
            autosave: autosave::Autosave::new(key, &sheet, origin),
            own_side: None,
            tour,
            turntable: turntable::Turntable::default(),
            sheet,
        };
        document.analysis.shows_explorer = explored_as.is_some();
        document.play.awaits_move = !is_new && document.can_pause();
        if is_new && new_game::has_odds(&document.sheet.game) {
            document.play.note_help(&document.sheet, services);
        }
        if is_outside {
            document.autosave.undelete(&document.sheet, services);
        }
        if let Some(ply) = ply {
            document.show_ply(ply);
        }
        document
    }

    pub(super) fn pause(&mut self) {
        self.play.is_paused = true;
    }

    /// The side to move on the board, unless the game has ended there.
    pub fn side_to_move(&self) -> Option<Side> {
        let is_over = self.sheet.at_tip() && self.sheet.outcome().is_some();
        let position = self.board.scene().position;
        (!is_over && position.can_move()).then_some(position.turn())
    }

    /// Whether pausing makes any difference to the game.
    pub fn can_pause(&self) -> bool {
        let runs_by_itself = self.sheet.has_computer() || self.sheet.game.clocks.is_some();
        runs_by_itself && self.sheet.outcome().is_none()
    }

    /// Whether it is being played, or was until it was paused, as against being studied.
    pub fn is_for_play(&self) -> bool {
        !self.play.is_paused || self.can_pause() || self.sheet.person().is_some()
    }

    /// Whether it has begun and is not over, so that it should wait while another game is looked at.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_for_play() && self.sheet.plies() > 0 && self.sheet.outcome().is_none()
    }

    /// Whether the tables' win from the position on show would be cut short by a rule of draws.
    pub fn is_win_too_slow(&self, tables: &Tables) -> bool {
        tables.best_line(self.sheet.history()).is_some_and(|(_, end)| end != End::NoMoves)
    }

    /// What the review says of the move on show.
    pub fn judged(&self) -> Option<&Judged> {
        self.review.shown()?.at(self.sheet.cursor())
    }

    /// The reason that the user is reading: the coach's, a hint's or the review's.
    pub fn reason(&self) -> Option<&Explanation> {
        if let Some(advice) = &self.coaching.advice {
            return advice.explanation.as_ref();
        }
        match &self.analysis.hint {
            Some(hint) if hint.is_whole => hint.why.as_ref(),
            Some(_) => None,
            None => self.judged()?.explanation.as_ref(),
        }
    }

    /// The player's own next slip, or either side's in other people's games.
    pub fn next_mistake(&self) -> Option<NodeId> {
        self.review.shown()?.next_slip(self.sheet.tree().ply(self.sheet.cursor()), self.own_side)
    }

    /// Past the end of the main line, `ply` counts on through a walk over the tree.
    pub(super) fn show_ply(&mut self, ply: usize) {
        let node = self.sheet.tree().walk().nth(ply);
        if let Some(node) = node {
            self.sheet.show(node);
        }
    }

    pub(super) fn enter(&mut self, mv: Move, services: &mut Services) {
        let Some(mv) = self.board.accept(mv) else { return };
        services.jobs.stop(Slot::DrawOffer(self.key));
        if !self.sheet.at_tip() || self.sheet.outcome().is_some() {
            return edit::add_variation(&mut self.sheet, mv);
        }
        let awaited = std::mem::take(&mut self.play.awaits_move);
        if self.sheet.game.player(self.sheet.turn()).level.is_some() {
            self.play.note_help(&self.sheet, services);
        } else if awaited {
            self.play.is_paused = false;
        }
        self.play.push(&mut self.sheet, &mv);
        let has_coach = services.settings.coach && !self.sheet.forbids_help();
        if has_coach && self.play.computer_to_move(&self.sheet).is_some() {
            self.coaching.look_at_last_move(&self.sheet, services);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, services: &mut Services) {
        if matches!(&edit, Edit::Text(_, text) if Field::is_too_long(text)) {
            return services.alert(say!(services.words, "notice-text-too-long", most = LONGEST_COMMENT));
        }
        if self.sheet.forbids_help() && matches!(edit, Edit::Delete | Edit::Promote | Edit::Moves(..)) {
            return services.inform(say!(services.words, "obstacle-serious"));
        }
        let tip = self.sheet.tree().tip();
        edit::apply(&mut self.sheet, edit, self.board.preview.take());
        if self.sheet.tree().tip() != tip {
            self.play.note_help(&self.sheet, services);
        }
    }

    pub(super) fn save_as(&mut self, path: PathBuf, if_changed: IfChanged, services: &mut Services) {
        self.autosave.keep(&self.sheet, services);
        self.file.save_as(path, if_changed, &self.sheet, services);
    }

    pub(super) fn save_diagram(&self, path: PathBuf, services: &mut Services) {
        file::save_picture(path, &self.sheet, self.board.is_flipped, services);
    }

    pub(super) fn print(&self, path: PathBuf, services: &mut Services) {
        file::print(path, &self.sheet, services);
    }

    /// Lets time pass on the clocks.
    pub(super) fn tick(&mut self, passed: Duration) {
        self.play.run_clock(&mut self.sheet, passed);
    }

    pub(super) fn due(&self, now: Duration) -> Option<Duration> {
        [self.play.due(&self.sheet, now), self.board.due(), self.turntable.due].into_iter().flatten().min()
    }

    /// Those that its jobs reply to.
    pub(super) fn parts(&mut self) -> [&mut dyn Any; 7] {
        [
            &mut self.play,
            &mut self.coaching,
            &mut self.analysis,
            &mut self.review,
            &mut self.finale,
            &mut self.file,
            &mut self.autosave,
        ]
    }

    pub(super) fn flush(&mut self, services: &mut Services) {
        self.autosave.flush(&self.sheet, services);
    }

    /// Makes sure that the game is kept, if it is worth keeping.
    pub(super) fn close(mut self, services: &mut Services) {
        services.jobs.stop_those_of(self.key);
        self.autosave.close(&self.sheet, services);
    }

    pub(super) fn settle(&mut self, presence: Presence, services: &mut Services) {
        let is_on_show = presence == Presence::OnShow;
        self.play.is_on_show = is_on_show;
        if let Some(mv) = self.analysis.to_play.take() {
            self.enter(mv, services);
        }
        self.coaching.settle(&self.sheet, services);
        self.play.is_held = self.coaching.holds_game(services);
        self.play.settle(&mut self.sheet, services);
        if let Some(refusal) = self.sheet.refusal.take() {
            // The computer would wait for ever for its move to be played.
            self.play.is_paused |= self.play.computer_to_move(&self.sheet).is_some();
            let problem = refusal.say_in(self.sheet.game.rules(), &services.words);
            services.alert(say!(services.words, "notice-edit-refused", problem = problem));
        }
        if is_on_show && (Tables::are_in_reach(self.sheet.position()) || self.review.needs_tables(&self.sheet)) {
            services.tables.want(self.sheet.game.rules(), &mut services.jobs);
        }
        self.own_side = self.sheet.side_of(&services.settings.player);
        self.review.settle(&mut self.sheet, self.own_side, services);
        self.analysis.settle(&self.sheet, presence, services);
        if self.analysis.shows_lines && is_on_show && self.sheet.plies() > 0 {
            self.play.note_help(&self.sheet, services);
        }
        if is_on_show {
            self.finale.settle(&self.sheet, !self.play.is_paused, services);
        }
        self.autosave.settle(&mut self.sheet, services);
        self.settle_board(is_on_show, services);
    }

    fn settle_board(&mut self, is_on_show: bool, services: &Services) {
        let turns = services.settings.turn_board && self.play.is_between_people(&self.sheet);
        if let Some(side) = self.turntable.settle(turns.then(|| self.sheet.turn()), services.now) {
            self.board.is_flipped = side == Side::Black;
        }
        let is_computers_turn = self.sheet.at_tip() && self.play.computer_to_move(&self.sheet).is_some();
        if !is_on_show {
            self.board.preview = None;
        }
        // In a serious game no move may be tried out, and none made for the computer during a pause.
        let is_own_move = self.sheet.at_tip() && self.sheet.game.player(self.sheet.turn()).level.is_none();
        let is_barred = is_computers_turn || (self.sheet.forbids_help() && !is_own_move);
        self.board.settle(self.sheet.scene(), is_on_show && !is_barred, services.now);
    }
}
