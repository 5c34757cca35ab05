//! Hands the actions of play, analysis and review to the parts of a document.

use super::{Document, Scope, Scoresheet, play};
use crate::app::action::{AnalysisAction, PlayAction, ReviewAction, Start};
use crate::app::new_game;
use crate::app::request::{Arrival, Origin, Request, Source};
use crate::app::services::{Services, Slot};
use crate::coach::exercise::Exercise;
use crate::coach::review::Effort;
use crate::rules::{Position, Side};
use crate::store::library::Query;
use crate::store::progress::Event;

impl Document {
    pub(in crate::app) fn apply_play(&mut self, action: PlayAction, services: &mut Services) {
        let in_play = !self.play.is_paused;
        match action {
            PlayAction::TakeBack | PlayAction::Undo | PlayAction::Redo if self.sheet.forbids_help() => {}
            PlayAction::Scoresheet => {
                let start = Position::start(self.sheet.game.rules());
                services.request(Arrival::new(new_game::study(start), Origin::Passing));
            }
            PlayAction::NextOfEvent => {
                services.request(Arrival::new(new_game::next_of_event(&self.sheet.game), Origin::Passing));
            }
            PlayAction::New(start) => {
                let game =
                    new_game::from(start, &self.sheet.game, self.sheet.cursor(), &services.settings, &mut services.rng);
                services.request(Arrival::new(game, Origin::NewGame));
            }
            PlayAction::Rematch => {
                let rematch = self.finale.rematch(&self.sheet, &mut services.rng);
                services.request(rematch);
            }
            PlayAction::AtLevel(level) => {
                services.settings.new_level = level.number();
                services.request(Arrival::new(new_game::at_level(&self.sheet.game, level), Origin::NewGame));
            }
            PlayAction::Welcome(experience) => {
                let beginning = new_game::Beginning::with(experience);
                services.settings.experience = experience;
                services.settings.new_level = beginning.level;
                services.settings.coach = beginning.coach;
                services.request(Request::Record(Event::FirstRating(beginning.puzzle_rating)));
                self.apply_play(PlayAction::New(Start::Usual), services);
            }
            PlayAction::TakeBack => self.rewind(|sheet| sheet.take_back(in_play), services),
            PlayAction::Undo => {
                self.rewind(|sheet| sheet.undo(in_play), services);
                // Its move would wipe out what can still be redone.
                self.play.is_paused |= self.play.computer_to_move(&self.sheet).is_some();
            }
            PlayAction::Redo => self.rewind(Scoresheet::redo, services),
            PlayAction::Resign => self.conclude(|_, sheet| play::Play::resign(sheet)),
            PlayAction::OfferDraw => self.conclude(|play, sheet| play.offer_draw(sheet, services)),
            PlayAction::SetPaused(is_paused) => {
                self.play.is_paused = is_paused;
                self.play.awaits_move = false;
                self.analysis.hint = None;
                if !is_paused {
                    self.sheet.show(self.sheet.tree().tip());
                }
            }
        }
    }

    /// A game that is ended during a pause has been played all the same.
    fn conclude(&mut self, end: impl FnOnce(&play::Play, &mut Scoresheet)) {
        let was_under_way = self.can_pause();
        end(&self.play, &mut self.sheet);
        if was_under_way && self.sheet.outcome().is_some() {
            self.play.is_paused = false;
        }
    }

    fn rewind(&mut self, change: impl FnOnce(&mut Scoresheet), services: &mut Services) {
        let plies = self.sheet.plies();
        change(&mut self.sheet);
        if self.sheet.plies() < plies {
            self.play.note_help(&self.sheet, services);
        }
        services.jobs.stop(Slot::DrawOffer(self.key));
        self.board.cancel();
        // Two computers would play straight on.
        self.play.is_paused |= Side::BOTH.iter().all(|&side| self.sheet.game.player(side).level.is_some());
    }

    pub(in crate::app) fn apply_analysis(&mut self, action: AnalysisAction, services: &mut Services) {
        match action {
            _ if self.sheet.forbids_help() => {}
            AnalysisAction::ExploreAll => {
                services.explored = Query::default();
                self.analysis.explore_again();
            }
            AnalysisAction::ToggleLines => self.analysis.toggle_lines(),
            AnalysisAction::ToggleThreat => self.analysis.toggle_threat(),
            AnalysisAction::ToggleExplorer => self.analysis.shows_explorer = !self.analysis.shows_explorer,
            AnalysisAction::ToggleEndless => self.analysis.is_endless = !self.analysis.is_endless,
            AnalysisAction::ToggleEveryMove => self.analysis.toggle_scope(Scope::EveryMove),
            AnalysisAction::ToggleComposition => self.analysis.toggle_scope(Scope::Composition),
            AnalysisAction::ToggleChosen(mv) => self.analysis.toggle_chosen(mv),
            _ if !self.board.takes_moves() => {}
            AnalysisAction::Hint => {
                self.play.note_help(&self.sheet, services);
                self.analysis.give_hint(&self.sheet, services);
            }
            AnalysisAction::PlayBest => {
                self.play.note_help(&self.sheet, services);
                self.analysis.play_best(&self.sheet, services);
            }
        }
    }

    pub(in crate::app) fn apply_review(&mut self, action: ReviewAction, services: &mut Services) {
        match action {
            _ if self.sheet.forbids_help() => {}
            ReviewAction::Open => {
                if !self.review.reopen(&self.sheet) {
                    self.start_review(Effort::Normal, services);
                }
            }
            ReviewAction::Start(effort) => self.start_review(effort, services),
            ReviewAction::Close => self.review.close(services),
            ReviewAction::NextMistake => {
                self.sheet.show(self.next_mistake().unwrap_or(self.sheet.cursor()));
                self.board.preview = None;
            }
            ReviewAction::ShowReason => {
                if let Some(why) = self.reason().cloned() {
                    self.board.show_reason(&why, services.now);
                }
            }
            ReviewAction::TryAgain => {
                if let Some((judged, last)) = self.judged().zip(self.sheet.scene().last) {
                    let exercise = Exercise::of_mistake(&last.before, judged);
                    services.request(Request::Practise(Source::Retry(judged.played), Box::new(exercise)));
                }
            }
            ReviewAction::PlayOn => {
                self.coaching.let_go(services);
                self.board.preview = None;
            }
        }
    }

    fn start_review(&mut self, effort: Effort, services: &mut Services) {
        if self.sheet.plies() > 0 {
            self.play.note_help(&self.sheet, services);
            self.play.is_paused |= self.play.is_live(&self.sheet);
            self.coaching.let_go(services);
            self.review.start(effort, services);
        }
    }
}
