//! What is said of a game that has just been played to its end, and what its rematch takes over.

use super::scoresheet::Scoresheet;
use crate::app::new_game;
use crate::app::request::{Arrival, Origin, RunningScore};
use crate::app::services::{DocumentKey, Services, Slot};
use crate::club::terms::{Leg, Terms};
use crate::coach::review::Highlights;
use crate::engine::Level;
use crate::game::{NodeId, Outcome};
use crate::store::progress::{Finish, LastGame, Record};

/// No one plays a longer game than this by hand, and looking through one would keep the computer busy for long.
const LONGEST_LOOKED_AT: usize = 400;

/// The end of one game.
pub struct Finale {
    /// They come a moment after the end.
    pub highlights: Option<Highlights>,
    key: DocumentKey,
    /// The moves that were on the board before anyone played: a drawn opening, or those of another game.
    pub(super) given_plies: usize,
    pub(super) earlier_score: RunningScore,
    /// The last move of the finished game that has been looked at.
    looked_at: Option<NodeId>,
}

impl Finale {
    pub(super) fn new(key: DocumentKey, given_plies: usize, earlier_score: RunningScore) -> Self {
        Self { highlights: None, key, given_plies, earlier_score, looked_at: None }
    }

    /// Of this game, once it is over, and of those that it is a rematch of. A micro-match has a score of its own.
    pub fn score(&self, sheet: &Scoresheet) -> RunningScore {
        let earlier = match Terms::of(&sheet.game).micro_match {
            Some(Leg::First) => RunningScore::default(),
            Some(Leg::Second(winner)) => RunningScore::default().with(Some(Outcome::new(winner, None))),
            None => self.earlier_score,
        };
        earlier.with(sheet.outcome())
    }

    /// Whether it was won, but is counted apart.
    pub fn was_helped(sheet: &Scoresheet, record: &Record) -> bool {
        counted(sheet, record).is_some_and(|game| game.finish == Finish::HelpedWin)
    }

    /// `None` if the level that was just played is still the right one.
    pub fn next_level(sheet: &Scoresheet, record: &Record) -> Option<Level> {
        let played = counted(sheet, record)?.level;
        let suggested = record.suggested_level(sheet.game.rules())?;
        (suggested.number() != played).then_some(suggested)
    }

    pub(super) fn rematch(&self, sheet: &Scoresheet, rng: &mut fastrand::Rng) -> Arrival {
        let game = new_game::rematch(&sheet.game, self.given_plies, rng);
        Arrival { score: self.score(sheet).with_sides_changed(), ..Arrival::new(game, Origin::NewGame) }
    }

    /// `was_played` says that the game is not merely being studied.
    pub(super) fn settle(&mut self, sheet: &Scoresheet, was_played: bool, services: &mut Services) {
        let outcome = if was_played && sheet.plies() <= LONGEST_LOOKED_AT { sheet.outcome() } else { None };
        let last = outcome.and(Some(sheet.tree().tip()));
        if last == self.looked_at {
            return;
        }
        self.looked_at = last;
        self.highlights = None;
        services.jobs.stop(Slot::Highlights(self.key));
        let Some(outcome) = outcome else { return };
        let tree = sheet.tree().clone();
        let side = sheet.person().or(outcome.winner);
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::Highlights(self.key), move |_, link| {
            let highlights = Highlights::of(&tree, side, tables, link.stop);
            link.reply(move |finale: &mut Self, _| finale.highlights = highlights);
        });
    }
}

/// How the game was counted, if it is the player's latest.
fn counted<'a>(sheet: &Scoresheet, record: &'a Record) -> Option<&'a LastGame> {
    record.last_game(sheet.game.rules()).filter(|last| last.id == sheet.game.id.to_string())
}
