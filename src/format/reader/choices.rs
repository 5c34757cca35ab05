//! All the ways in which a reading can take one more item.

use super::attempts::{Attempt, Choices, read};
use super::context::Gap;
use super::costs::{self, Cost};
use super::form::{Form, MoveText};
use super::guess::{Guess, Placing, Remark, Track};
use super::outline::Role;
use super::spots::Numbering;
use super::start::{Given, position_at};
use super::token::Number;
use super::vocabulary::Cue;

impl Choices<'_> {
    /// Adds to the offers every way to take the item.
    pub fn offer_all(&mut self) {
        match &self.item.role {
            Role::Checkpoint => self.offer_checkpoint(),
            Role::Reply(mv) => self.offer_reply(mv),
            Role::Move(mv) => self.offer_move(mv),
        }
    }

    /// A position among the moves can only be the one that they have reached.
    fn offer_checkpoint(&mut self) {
        let reached = self.spots[self.guess.current()].position;
        let given = position_at(&self.scope.outline.tokens[self.item.token], reached.rules());
        let agrees = |given: Given| {
            given.position.pieces().eq(reached.pieces()) && (given.is_turn_open || given.position == reached)
        };
        if given.is_ok_and(agrees) {
            self.offer_unplayed(*self.guess, Placing::Checked, 0, None);
        }
    }

    /// A move that opens a bracket is the defender's reply, or begins a variation.
    fn offer_reply(&mut self, mv: &MoveText) {
        let current = self.guess.current();
        let is_in_text = self.guess.track == Track::Lost || self.guess.after_mention;
        if is_in_text && self.scope.outline.is_composed {
            return self.offer_unplayed(*self.guess, Placing::Text, costs::STILL_LOST, Some(Remark::Unplaced));
        }
        if self.item.context.after_result && self.scope.outline.is_composed {
            let lost = Guess { track: Track::Lost, ..*self.guess };
            self.offer_unplayed(lost, Placing::Text, costs::SKIPPED_REPLY, Some(Remark::Unplaced));
        }
        if !is_in_text && self.guess.has_started() {
            let placing = if self.guess.track == Track::Main { Placing::Main } else { Placing::Aside };
            self.play(mv, self.attempt(current, placing, costs::REPLY));
        }
        let replaces_last = self.spots.parent(current).is_some_and(|it| read(mv, &self.spots[it].position).is_ok());
        let is_composers = self.scope.outline.is_composed || mv.form == Form::Landing;
        let cost = if replaces_last && !is_composers { 0 } else { costs::SKIPPED_REPLY };
        self.offer_unplayed(*self.guess, Placing::Bracket, cost, None);
    }

    /// A move goes on with the game, belongs to a variation, or is only spoken of.
    fn offer_move(&mut self, mv: &MoveText) {
        let before = self.offers.len();
        self.offer_main(mv);
        let is_near = self.item.context.gap <= Gap::Line || self.index == 0;
        let is_bare = !self.item.context.has_words && is_near && !self.guess.after_mention;
        let is_evident = self.offers[before..].iter().any(|offer| offer.guess.cost == self.guess.cost);
        if is_evident && is_bare && self.guess.track == Track::Main {
            return;
        }
        let before = self.offers.len();
        if let Track::Aside(spot) = self.guess.track {
            let mut attempt = self.attempt(spot, Placing::Aside, costs::go_on_aside(self.item, self.is_in_prose()));
            attempt.owed = self.owed(Gap::Paragraph);
            self.extend(mv, attempt, false);
        }
        self.offer_branches(mv);
        self.offer_text(mv, is_bare, self.offers.len() == before);
    }

    /// Whether the item stands in a sentence.
    fn is_in_prose(&self) -> bool {
        self.item.in_clause || (self.guess.after_mention && self.item.context.gap <= Gap::Words)
    }

    /// What the reading owes if the item is put anywhere but in the main line.
    fn owed(&self, least: Gap) -> Option<u32> {
        match self.item.number {
            Some(number) if !self.guess.is_owing() && self.claims_main(least) => Some(number.value),
            _ => self.guess.owed,
        }
    }

    /// Whether the item says that it is the main line's next move, or a later one. After a variation it says so
    /// only across a gap of at least `least`.
    fn claims_main(&self, least: Gap) -> bool {
        let Some(number) = self.item.number else { return false };
        let context = self.item.context;
        if !self.guess.has_started() {
            return true;
        }
        let next = self.spots[self.guess.main].ply as i64;
        let claimed = self.guess.numbering.ply_of(number);
        // Prose may well speak of a much later move, as of another game's.
        let points_at_it = claimed >= next && (!context.is_led || claimed <= next + 2);
        let is_apart = self.guess.track == Track::Main || context.gap >= least || context.cue == Cue::Played;
        points_at_it && is_apart && context.cue != Cue::Aside && !context.after_result
    }

    /// The move as the next of the main line.
    fn offer_main(&mut self, mv: &MoveText) {
        let guess = self.guess;
        let context = self.item.context;
        let is_numbered = self.item.number.is_some();
        let is_main_track = guess.track == Track::Main;
        if context.after_result && (context.has_words || guess.after_mention || !is_main_track) {
            return;
        }
        // A move that could not be played is never replaced by one that is only discussed.
        let is_discussed = context.is_led && context.cue != Cue::Played;
        let may_fill =
            context.cue != Cue::Aside && !(is_discussed && guess.track == Track::Lost && guess.has_started());
        if let Some(owed) = guess.owed
            && !(may_fill && self.item.number.is_some_and(|number| number.value <= owed))
        {
            return;
        }
        let cost = if is_main_track {
            costs::go_on(self.item, self.is_in_prose(), mv.form == Form::Landing, self.scope.in_brackets)
        } else if is_numbered || context.gap != Gap::Tight {
            costs::resume(self.item)
        } else {
            return;
        };
        let attempt = Attempt { owed: None, ..self.attempt(guess.main, Placing::Main, cost) };
        let may_misnumber = is_main_track && !guess.is_owing() && (context.cue != Cue::Aside || !guess.has_started());
        self.extend(mv, attempt, may_misnumber);
    }

    /// The move as the first of a variation without brackets, wherever its number points.
    fn offer_branches(&mut self, mv: &MoveText) {
        let guess = *self.guess;
        let context = self.item.context;
        let Some(number) = self.item.number else { return };
        let is_apart = context.is_led || context.gap >= Gap::Sentence;
        // Within a sentence a variation more likely leaves the one that is open.
        let lines = match guess.track {
            Track::Aside(aside) if context.gap <= Gap::Words => [Some(aside), Some(guess.main)],
            Track::Aside(aside) => [Some(guess.main), Some(aside)],
            _ => [Some(guess.main), None],
        };
        for (ply, of_dots) in plies_of(number, guess.numbering) {
            let mut tried = None;
            for (line, of_line) in lines.into_iter().flatten().zip([0, costs::OTHER_LINE]) {
                let Some(from) = self.spots.earlier(line, ply) else { continue };
                let path = self.spots[from].path;
                let at_the_end = from == guess.main;
                let is_continuation = Track::Aside(from) == guess.track || (at_the_end && self.scope.in_brackets);
                let was_tried = tried == Some(path);
                tried = Some(path);
                if was_tried || is_continuation || (at_the_end && !is_apart) {
                    continue;
                }
                let cost = costs::branch(self.item, at_the_end) + of_dots + of_line;
                let mut attempt = self.attempt(from, Placing::Branch, cost);
                attempt.owed = self.owed(Gap::Tight);
                attempt.remark = (!context.is_led && !context.after_semicolon).then_some(Remark::PlacedByNumber);
                self.play(mv, attempt);
            }
        }
    }

    /// The move as a part of a comment. It `is_bare` if no words or wide gap come before it.
    fn offer_text(&mut self, mv: &MoveText, is_bare: bool, has_no_variation: bool) {
        let guess = *self.guess;
        let item = self.item;
        let is_square = mv.form == Form::Landing;
        let is_weak = match mv.form {
            Form::Landing => item.before_word,
            Form::Doubtful => true,
            Form::Broken => is_name(self.scope.outline.tokens[item.token].text),
            _ => false,
        };
        if item.number.is_none()
            && guess.track != Track::Lost
            && (item.context.has_words || guess.after_mention || is_weak)
        {
            let in_prose = self.is_in_prose();
            let is_run =
                guess.after_mention && !item.context.has_words && (!is_square || self.scope.outline.is_composed);
            let is_odd = is_run || !(in_prose || item.before_word || item.context.is_led || is_square);
            let cost = costs::mention(item, in_prose, is_square)
                + if guess.track == Track::Main { 0 } else { costs::MENTION_ASIDE };
            let mentioning = Guess { after_mention: true, ..guess };
            return self.offer_unplayed(mentioning, Placing::Text, cost, is_odd.then_some(Remark::Unplaced));
        }
        let may_be_lost = match guess.track {
            Track::Main => (item.number.is_some() && !is_bare) || item.context.after_result,
            Track::Aside(_) => has_no_variation,
            Track::Lost => true,
        };
        if !may_be_lost {
            return;
        }
        let owed = self.owed(Gap::Line);
        let lost = Guess { track: Track::Lost, after_mention: false, owed, ..guess };
        if guess.track == Track::Lost && item.context.gap < Gap::Sentence {
            self.offer_unplayed(lost, Placing::Text, costs::STILL_LOST, None);
        } else {
            self.offer_unplayed(lost, Placing::Text, costs::LOST, Some(Remark::Unplaced));
        }
    }
}

/// Whether something like `U16` or `Д12` may be no move at all.
fn is_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().all(char::is_alphanumeric)
}

/// The plies that a number may point at, with the cost of each.
pub fn plies_of(number: Number, numbering: Numbering) -> impl Iterator<Item = (i64, Cost)> {
    let ply = numbering.ply_of(number);
    let without_dots = (!number.is_reply).then_some((ply + 1, costs::NO_DOTS));
    std::iter::once((ply, 0)).chain(without_dots)
}
