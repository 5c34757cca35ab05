//! All the ways in which a reading can take one more item.

use super::costs::{self, Cost};
use super::guess::{Guess, Placing, Remark, Step, Track};
use super::outline::{Gap, Item, Outline, Role};
use super::scan::{Form, MoveText};
use super::spots::{Numbering, SpotId, Spots};
use super::start::{Given, position_at};
use super::token::Number;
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
    match mv.form {
        Form::Broken | Form::Foreign => Err(MoveError::Unreadable),
        Form::Numeric if position.rules().numbered_square(1).is_none() => Err(MoveError::Unreadable),
        _ => mv.spelling.read(position),
    }
}

/// Offers each reading that follows from `guess` and `item`.
pub struct Choices<'a> {
    pub scope: &'a Scope<'a>,
    pub spots: &'a mut Spots,
    pub offers: &'a mut Vec<(Guess, Step)>,
    pub guess: &'a Guess,
    pub item: &'a Item,
    pub index: usize,
}

/// A way to play the item, before its move is known.
#[derive(Clone, Copy)]
struct Attempt {
    from: SpotId,
    placing: fn(SpotId) -> Placing,
    cost: Cost,
    owed: Option<u32>,
    numbering: Numbering,
    after_supplied: bool,
    remark: Option<Remark>,
}

impl Choices<'_> {
    pub fn offer_all(&mut self) {
        match &self.item.role {
            Role::Checkpoint => self.offer_checkpoint(),
            Role::Reply(mv) => self.offer_reply(mv),
            Role::Move(mv) => self.offer_move(mv),
        }
    }

    fn attempt(&self, from: SpotId, placing: fn(SpotId) -> Placing, cost: Cost) -> Attempt {
        let Guess { owed, numbering, .. } = *self.guess;
        Attempt { from, placing, cost, owed, numbering, after_supplied: false, remark: None }
    }

    fn offer_unplayed(&mut self, guess: Guess, placing: Placing, cost: Cost, remark: Option<Remark>) {
        let step = Step { previous: guess.step, placing, after_supplied: false, remark };
        self.offers.push((Guess { cost: guess.cost + cost, ..guess }, step));
    }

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

    fn offer_move(&mut self, mv: &MoveText) {
        let before = self.offers.len();
        self.offer_main(mv);
        let is_near = self.item.context.gap <= Gap::Line || self.index == 0;
        let is_bare = !self.item.context.has_words && is_near && !self.guess.after_mention;
        let is_evident = self.offers[before..].iter().any(|(guess, _)| guess.cost == self.guess.cost);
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
        let (Some(number), context) = (self.item.number, self.item.context) else { return false };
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

    fn offer_main(&mut self, mv: &MoveText) {
        let (guess, context) = (self.guess, self.item.context);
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

    /// Plays the move at the end of a line, directly or after a forced reply that is left out.
    fn extend(&mut self, mv: &MoveText, attempt: Attempt, may_misnumber: bool) {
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
        let is_evident = self.offers[before..].iter().any(|(guess, _)| guess.cost == self.guess.cost + attempt.cost);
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
        let is_black = ply % 2 == 1;
        let excess = i64::from(number.value) - (ply / 2 + 1) as i64;
        let is_first = self.spots.parent(attempt.from).is_none() && !self.scope.in_brackets;
        let lead = *attempt.numbering.lead.get_or_insert(excess);
        if number.black && !is_black || (excess != lead && excess != lead + attempt.numbering.slip) {
            if !may_misnumber {
                return None;
            }
            if is_first && !number.black && excess > 0 {
                attempt.numbering.lead = Some(excess);
                attempt.cost += costs::STARTS_LATE;
                attempt.remark = Some(Remark::StartsLate);
                return Some(attempt);
            }
            attempt.cost += costs::misnumbered(self.item);
            attempt.remark = Some(Remark::Misnumbered);
        } else if is_black && !number.black {
            attempt.cost += costs::NO_DOTS;
        }
        attempt.numbering.slip = excess - lead;
        Some(attempt)
    }

    fn offer_branches(&mut self, mv: &MoveText) {
        let (guess, context) = (*self.guess, self.item.context);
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
                if tried.replace(path) == Some(path) || is_continuation || (at_the_end && !is_apart) {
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

    fn offer_text(&mut self, mv: &MoveText, is_bare: bool, has_no_variation: bool) {
        let (guess, item) = (*self.guess, self.item);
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

    fn play(&mut self, mv: &MoveText, attempt: Attempt) {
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
        self.offers.push((guess, step));
    }
}

/// Whether something like `U16` or `Д12` may be no move at all.
fn is_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().all(char::is_alphanumeric)
}

/// The plies that a number may point at, with the cost of each.
pub fn plies_of(number: Number, numbering: Numbering) -> impl Iterator<Item = (i64, Cost)> {
    let ply = numbering.ply_of(number);
    [(ply, 0), (ply + 1, costs::NO_DOTS)].into_iter().take(if number.black { 1 } else { 2 })
}
