//! Plays an item's move in one reading, where its number and the rules allow.

use super::costs::{self, Cost};
use super::form::MoveText;
use super::guess::{Guess, Offer, Placing, Remark, Step, Track};
use super::outline::{Item, Outline};
use super::spots::{Numbering, SpotId, Spots};
use super::vocabulary::Cue;
use crate::format::MoveError;
use crate::rules::{Move, Position};

/// What holds for all the items between one pair of brackets, or outside any.
pub struct Scope<'a> {
    pub outline: &'a Outline<'a>,
    pub in_brackets: bool,
    /// Some of its items are replies in brackets.
    pub has_replies: bool,
    /// Forced replies may be left out, as they are in compositions.
    pub allows_gaps: bool,
}

/// The legal move that a text means, or why there is not just one.
pub fn read(mv: &MoveText, position: &Position) -> Result<Move, MoveError> {
    mv.spelling_in(position.rules()).ok_or(MoveError::Unreadable)?.read(position)
}

/// Offers each reading that follows from `guess` and `item`.
pub struct Choices<'a> {
    pub scope: &'a Scope<'a>,
    pub spots: &'a mut Spots,
    pub offers: &'a mut Vec<Offer>,
    pub guess: &'a Guess,
    pub item: &'a Item,
    pub index: usize,
}

/// A way to play the item, before its move is known.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub from: SpotId,
    pub placing: fn(SpotId) -> Placing,
    pub cost: Cost,
    pub owed: Option<u32>,
    pub numbering: Numbering,
    pub after_supplied: bool,
    pub remark: Option<Remark>,
}

impl Choices<'_> {
    /// An attempt that keeps the guess's numbering, and what it owes.
    pub fn attempt(&self, from: SpotId, placing: fn(SpotId) -> Placing, cost: Cost) -> Attempt {
        let Guess { owed, numbering, .. } = *self.guess;
        Attempt { from, placing, cost, owed, numbering, after_supplied: false, remark: None }
    }

    /// Offers `guess` with the item taken as something other than a move.
    pub fn offer_unplayed(&mut self, guess: Guess, placing: Placing, cost: Cost, remark: Option<Remark>) {
        let step = Step { previous: guess.step, placing, after_supplied: false, remark };
        self.offers.push(Offer { guess: Guess { cost: guess.cost + cost, ..guess }, step });
    }

    /// Plays the move at the end of a line, directly or after a forced reply that is left out.
    pub fn extend(&mut self, mv: &MoveText, attempt: Attempt, may_misnumber: bool) {
        let before = self.offers.len();
        let position = self.spots[attempt.from].position;
        let is_composed = self.scope.outline.is_composed;
        let is_defence = position.turn() != self.spots[attempt.from].attacker;
        let may_supply = self.scope.allows_gaps && self.guess.has_started() && is_defence;
        if let Some(mut direct) = self.check_number(attempt, may_misnumber) {
            let is_attack = self.scope.has_replies || self.item.context.after_comma;
            if may_supply && is_composed && is_attack && self.item.number.is_none() {
                direct.cost += costs::BARE_DEFENCE;
            }
            self.play(mv, direct);
        }
        let is_evident = self.offers[before..].iter().any(|offer| offer.guess.cost == self.guess.cost + attempt.cost);
        if !may_supply || (is_evident && !is_composed) {
            return;
        }
        let replies = position.legal_moves();
        if replies.len() > 1 && !position.must_capture() {
            return;
        }
        let cost = attempt.cost + if is_composed { costs::SUPPLIED_IN_COMPOSITION } else { costs::SUPPLIED };
        for reply in replies {
            let from = self.spots.after(attempt.from, reply);
            if let Some(attempt) = self.check_number(Attempt { from, cost, after_supplied: true, ..attempt }, false) {
                self.play(mv, attempt);
            }
        }
    }

    /// The attempt with the cost of its number; `None` if that is wrong and may not be.
    fn check_number(&self, mut attempt: Attempt, may_misnumber: bool) -> Option<Attempt> {
        let Some(number) = self.item.number else { return Some(attempt) };
        let ply = self.spots[attempt.from].ply;
        let is_reply = ply % 2 == 1;
        let excess = i64::from(number.value) - (ply / 2 + 1) as i64;
        let is_first = self.spots.parent(attempt.from).is_none() && !self.scope.in_brackets;
        let lead = *attempt.numbering.lead.get_or_insert(excess);
        let is_wrong_side = number.is_reply && !is_reply;
        let is_wrong_number = excess != lead && excess != lead + attempt.numbering.slip;
        if is_wrong_side || is_wrong_number {
            if !may_misnumber {
                return None;
            }
            if is_first && !number.is_reply && excess > 0 {
                attempt.numbering.lead = Some(excess);
                attempt.cost += costs::STARTS_LATE;
                attempt.remark = Some(Remark::StartsLate);
                return Some(attempt);
            }
            attempt.cost += costs::misnumbered(self.item);
            attempt.remark = Some(Remark::Misnumbered);
        } else if is_reply && !number.is_reply {
            attempt.cost += costs::NO_DOTS;
        }
        attempt.numbering.slip = excess - lead;
        Some(attempt)
    }

    /// Offers each legal move that the text fits.
    pub fn play(&mut self, mv: &MoveText, attempt: Attempt) {
        match read(mv, &self.spots[attempt.from].position) {
            Ok(only) => self.offer_played(only, attempt, self.guess.ambiguous),
            Err(MoveError::Ambiguous(moves)) => {
                for choice in moves {
                    self.offer_played(choice, attempt, Some(self.index));
                }
            }
            Err(_) => {}
        }
    }

    /// Offers the guess with one more move.
    fn offer_played(&mut self, mv: Move, attempt: Attempt, ambiguous: Option<usize>) {
        let Attempt { from, owed, numbering, after_supplied, remark, .. } = attempt;
        let spot = self.spots.after(from, mv);
        let placing = (attempt.placing)(spot);
        let cost = self.guess.cost + attempt.cost;
        let mut guess = Guess { after_mention: false, owed, numbering, cost, ambiguous, ..*self.guess };
        let mut step = Step { previous: guess.step, placing, after_supplied, remark };
        guess.track = Track::Main;
        if placing == Placing::Main(spot) {
            guess.main = spot;
        } else if self.spots[spot].path == self.spots[guess.main].path && self.item.context.cue != Cue::Aside {
            // The last move is repeated, as it is after a diagram, and the game goes on from it.
            step.remark = None;
        } else {
            guess.track = Track::Aside(spot);
        }
        self.offers.push(Offer { guess, step });
    }
}
