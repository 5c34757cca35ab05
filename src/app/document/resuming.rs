//! What a tab keeps from one run to the next.

use super::Document;
use crate::app::request::RunningScore;
use crate::disk::Home;
use crate::format::{Format, write_games};
use crate::store::tabs::OpenGame;

impl Document {
    /// Goes back to where the user was in the last run.
    pub(in crate::app) fn resume(&mut self, open: &OpenGame) {
        if let Some(node) = open.place.and_then(|place| self.sheet.tree().walk().nth(place)) {
            self.sheet.show(node);
        }
        self.board.is_flipped = open.flipped;
        self.finale.given_plies = open.given_plies;
        self.finale.earlier_score = RunningScore { white: open.score[0], black: open.score[1] };
        if let Some(file) = &open.file {
            self.file.resume(file);
        }
        // No one's time should run before they have sat down.
        let clock_would_run = self.sheet.game.clocks.is_some() && self.sheet.plies() > 0 && self.can_pause();
        self.play.is_paused = open.paused || clock_would_run;
        self.play.awaits_move = clock_would_run && !open.paused;
    }

    /// What the next run needs to [`resume`](Self::resume) it.
    pub(in crate::app) fn as_open_game(&self, home: &Home) -> OpenGame {
        let sheet = &self.sheet;
        let source = self.autosave.source.as_ref().and_then(|path| path.strip_prefix(&home.config).ok());
        OpenGame {
            id: sheet.game.id.to_string(),
            source: source.map(|path| path.to_string_lossy().into_owned()).unwrap_or_default(),
            place: if sheet.at_tip() { None } else { sheet.tree().walk().position(|node| node == sheet.cursor()) },
            flipped: self.board.is_flipped,
            paused: self.play.is_paused && !(self.play.awaits_move && sheet.game.clocks.is_some()),
            file: self.file.known(),
            unkept: self.autosave.is_passing.then(|| write_games([&sheet.game], Format::Ron)),
            given_plies: self.finale.given_plies,
            score: [self.finale.earlier_score.white, self.finale.earlier_score.black],
        }
    }
}
