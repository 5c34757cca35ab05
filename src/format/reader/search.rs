//! Follows every legal reading of a line at once, and picks the likeliest that reaches its end.

use super::attempts::{self, Choices, Scope};
use super::context::Gap;
use super::costs;
use super::guess::{Guess, Offer, Placing, Step, Track};
use super::outline::{Item, Role};
use super::spots::{SpotId, Spots};
use super::start::position_at;
use super::token::Break;
use crate::format::letters::excerpt;
use crate::format::limits::MOST_MOVES;
use crate::format::{MoveError, Problem};

/// The readings that are followed at one time.
const WIDEST: usize = 64;
/// The positions that all the readings of one game may reach. Past it, the text is too ambiguous.
const MOST_SPOTS: usize = 10 * MOST_MOVES;

/// The reading that was picked.
pub struct Found {
    pub guess: Guess,
    /// One for each item.
    pub steps: Vec<Step>,
    /// The first item that a nearly as likely reading takes otherwise.
    pub unsure: Option<usize>,
}

/// What all the readings of one line share.
struct Search<'a> {
    scope: &'a Scope<'a>,
    spots: &'a mut Spots,
    items: &'a [Item],
    log: Vec<Step>,
}

/// The likeliest reading of `items` that grows from one of `starts`, or where the last sound one broke.
pub fn search(scope: &Scope, spots: &mut Spots, items: &[Item], starts: Vec<Guess>) -> Result<Found, Break> {
    let mut search = Search { scope, spots, items, log: Vec::with_capacity(items.len()) };
    let mut guesses = starts;
    let mut offers = Vec::new();
    let first = guesses[0];
    // The last reading that owed nothing, and the item at which it failed.
    let mut last_sound = first;
    let mut failed_item = 0;
    for (index, item) in items.iter().enumerate() {
        if let [only] = &mut guesses[..]
            && search.play_evident(only, item)
        {
            continue;
        }
        if let Some(sound) = guesses.iter().find(|guess| !guess.is_owing()) {
            last_sound = *sound;
            failed_item = index;
        }
        for guess in &guesses {
            Choices { scope, spots: search.spots, offers: &mut offers, guess, item, index }.offer_all();
        }
        if offers.is_empty() {
            return Err(search.failure(failed_item, &last_sound));
        }
        if offers.len() > 1 {
            search.thin_out(&mut offers, index)?;
        }
        guesses.clear();
        for Offer { guess, step } in offers.drain(..) {
            guesses.push(Guess { step: Some(search.log.len()), ..guess });
            search.log.push(step);
        }
    }
    guesses.retain(|guess| !guess.is_owing());
    if guesses.is_empty() {
        return Err(search.failure(failed_item, &last_sound));
    }
    // With no position either, a text whose every move is set aside would be no game at all.
    if !items.is_empty() && !scope.in_brackets && !scope.outline.has_position {
        guesses.retain(Guess::has_started);
    }
    if guesses.is_empty() {
        return Err(search.failure(0, &first));
    }
    search.pick(&guesses)
}

impl Search<'_> {
    /// A short cut for clean PDN. It plays a move for which [`Choices`] would offer nothing else, if this is one.
    fn play_evident(&mut self, guess: &mut Guess, item: &Item) -> bool {
        let Role::Move(text) = &item.role else { return false };
        let context = item.context;
        let is_bare =
            !context.has_words && context.gap <= Gap::Line && !item.in_clause && !self.scope.outline.is_composed;
        let is_on_course = guess.track == Track::Main && !guess.after_mention && !guess.is_owing();
        let spot = &self.spots[guess.main];
        let agrees = |number| guess.numbering.lead.is_some() && guess.numbering.ply_of(number) == spot.ply as i64;
        if !is_bare || !is_on_course || !item.number.is_none_or(agrees) {
            return false;
        }
        let Ok(mv) = attempts::read(text, &spot.position) else { return false };
        guess.main = self.spots.after(guess.main, mv);
        let step =
            Step { previous: guess.step, placing: Placing::Main(guess.main), after_supplied: false, remark: None };
        guess.step = Some(self.log.len());
        self.log.push(step);
        true
    }

    /// Sorts the offers by cost, and keeps the best of those that would go on alike.
    fn thin_out(&self, offers: &mut Vec<Offer>, index: usize) -> Result<(), Break> {
        offers.sort_by_key(|offer| offer.guess.cost);
        let sound_cost = offers.iter().find(|offer| !offer.guess.is_owing()).map(|offer| offer.guess.cost);
        let mut kept: Vec<Offer> = Vec::new();
        for &Offer { guess, step } in offers.iter() {
            if sound_cost.is_some_and(|cost| guess.cost > cost + costs::HOPELESS) {
                break;
            }
            let has_room = kept.len() < WIDEST && self.spots.count().max(self.log.len()) < MOST_SPOTS;
            if let Some(Offer { guess: alike, .. }) = kept.iter_mut().find(|it| self.go_on_alike(&it.guess, &guess)) {
                alike.is_tied |= alike.cost == guess.cost && alike.ambiguous.is_some();
            } else if kept.is_empty() || has_room {
                kept.push(Offer { guess, step });
            } else if guess.cost <= sound_cost.unwrap_or(kept[0].guess.cost) {
                // To drop a reading that is as good as any would be to guess.
                return Err(self.failure(index, &self.before(&step, &guess)));
            }
        }
        *offers = kept;
        Ok(())
    }

    /// `guess` as it was before its last `step`, as far as an error needs it.
    fn before(&self, step: &Step, guess: &Guess) -> Guess {
        match step.placing {
            Placing::Main(spot) => Guess { main: self.spots.parent(spot).unwrap_or(spot), ..*guess },
            _ => *guess,
        }
    }

    /// Whether no later item can tell two readings apart.
    fn go_on_alike(&self, one: &Guess, other: &Guess) -> bool {
        let same = |one: SpotId, other: SpotId| self.spots[one].path == self.spots[other].path;
        let same_track = match (one.track, other.track) {
            (Track::Aside(one), Track::Aside(other)) => same(one, other),
            (one, other) => one == other,
        };
        same(one.main, other.main)
            && same_track
            && one.after_mention == other.after_mention
            && one.owed == other.owed
            && one.numbering == other.numbering
    }

    /// A reading's steps, from the first.
    fn steps_of(&self, guess: &Guess) -> Vec<Step> {
        let mut steps = Vec::with_capacity(self.items.len());
        let mut at = guess.step;
        while let Some(index) = at {
            steps.push(self.log[index]);
            at = self.log[index].previous;
        }
        steps.reverse();
        steps
    }

    /// Picks the first of `guesses`, unless another with other moves is just as good.
    fn pick(&self, guesses: &[Guess]) -> Result<Found, Break> {
        let best = guesses[0];
        let steps = self.steps_of(&best);
        let path = |guess: &Guess| self.spots[guess.main].path;
        let is_tied = best.is_tied || guesses[1..].iter().any(|other| other.cost == best.cost);
        let mut unsure = if is_tied { best.ambiguous } else { None };
        let rival = guesses.iter().find(|other| path(other) != path(&best));
        if let Some(rival) = rival
            && rival.cost <= best.cost + costs::NEARLY_EQUAL
        {
            let main_of = |step: &Step| match step.placing {
                Placing::Main(spot) => Some(spot),
                _ => None,
            };
            let path_of = |step: &Step| main_of(step).map(|spot| self.spots[spot].path);
            let others = self.steps_of(rival);
            let parting = steps.iter().zip(&others).position(|(one, other)| path_of(one) != path_of(other));
            if let Some(index) = parting
                && let Some(one) = main_of(&steps[index])
                && let Some(other) = main_of(&others[index])
                && rival.cost == best.cost
            {
                return Err(self.ambiguity(index, &best, [one, other]));
            }
            if !self.scope.in_brackets {
                unsure = parting.or(unsure);
            }
        }
        Ok(Found { guess: best, steps, unsure })
    }

    /// The error for an item after which two readings stand at different spots.
    fn ambiguity(&self, index: usize, guess: &Guess, ends: [SpotId; 2]) -> Break {
        let mut reached = ends.map(|spot| self.spots[spot].reached);
        // They may differ only in the reply that each put in.
        if let [Some((one, mv)), Some((other, other_mv))] = reached
            && mv == other_mv
        {
            reached = [one, other].map(|spot| self.spots[spot].reached);
        }
        let moves = reached.iter().flatten().map(|&(_, mv)| mv).collect();
        let before = Guess { main: self.spots.parent(ends[0]).unwrap_or(ends[0]), ..*guess };
        self.bad_move(index, &before, MoveError::Ambiguous(moves))
    }

    /// Why the item can't be the next move of `guess`.
    fn failure(&self, index: usize, guess: &Guess) -> Break {
        let item = &self.items[index];
        let tokens = self.scope.outline.tokens;
        let spot = &self.spots[guess.main];
        let (Role::Move(mv) | Role::Reply(mv)) = &item.role else {
            let given = position_at(&tokens[item.token], spot.position.rules());
            return Break::at(tokens, item.token, given.err().unwrap_or(Problem::OtherPosition));
        };
        let skips = |number| guess.numbering.lead.is_some() && guess.numbering.ply_of(number) > spot.ply as i64;
        match attempts::read(mv, &spot.position) {
            Err(error) if !guess.has_started() || !item.number.is_some_and(skips) => self.bad_move(index, guess, error),
            _ => {
                let (number, side) = guess.numbering.at(spot);
                Break::at(tokens, item.lead, Problem::MissingMove(number, side))
            }
        }
    }

    /// The error for an item whose move can't be played.
    fn bad_move(&self, index: usize, guess: &Guess, error: MoveError) -> Break {
        let item = &self.items[index];
        let token = &self.scope.outline.tokens[item.token];
        let spot = &self.spots[guess.main];
        let (mut number, mut side) = guess.numbering.at(spot);
        if let Some(written) = item.number {
            number = written.value as usize;
            if written.is_reply {
                side = spot.position.rules().first_to_move().other();
            }
        }
        let text = excerpt(&token.text.replace('\n', " "));
        let problem = Problem::Move { number, side, text, error, kind_unstated: false, position_missing: false };
        Break { token: item.lead, line: token.line, problem }
    }
}
