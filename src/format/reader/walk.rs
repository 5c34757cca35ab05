//! Goes through the tokens of a line whose moves are known, and puts all else into its notes.

use super::attempts::Scope;
use super::boundary::holds_moves;
use super::builder::{Bracket, Builder};
use super::form::Form;
use super::guess::{Placing, Remark, Step};
use super::outline::{Item, Role};
use super::prose::{Prose, notes_of};
use super::search::Found;
use super::spots::SpotId;
use super::token::{Kind, Token, quoted};
use super::vocabulary;
use crate::format::Doubt;
use crate::format::letters::excerpt;
use crate::format::pdn::{comment, is_forfeit, read_outcome};
use crate::game::Notes;
use std::borrow::Cow;

/// How far the walk through one line has come.
pub struct Walk<'a, 'b> {
    builder: &'a mut Builder<'b>,
    in_brackets: bool,
    has_moves: bool,
    /// The sentence already has a warning of moves that were kept as text.
    has_warned: bool,
    /// After the last move that was played, in whatever line, and after the last of the main line.
    last: SpotId,
    main: SpotId,
    /// Where the main line ends.
    end: SpotId,
    prose: Prose,
    /// A bracket has just opened or closed, so a comment introduces the next move.
    before_move: bool,
    /// Notes for the next move.
    waiting: Notes,
    brackets: Vec<Bracket>,
}

impl<'a, 'b> Walk<'a, 'b> {
    /// Walks the inside of `bracket`, and gives the brackets within it.
    pub fn through(
        builder: &'a mut Builder<'b>,
        bracket: Bracket,
        items: &[Item],
        found: &Found,
        scope: &Scope,
    ) -> Vec<Bracket> {
        let in_brackets = scope.in_brackets;
        let Bracket { inside, last, waiting } = bracket;
        let outline = builder.outline;
        let mut walk = Self {
            builder,
            in_brackets,
            has_moves: false,
            has_warned: false,
            last,
            main: last,
            end: found.guess.main,
            prose: Prose::default(),
            before_move: in_brackets,
            waiting,
            brackets: Vec::new(),
        };
        let steps = walk.with_citations_as_text(items, &found.steps);
        let mut placed = items.iter().zip(steps.iter()).peekable();
        let mut index = inside.start;
        while index < inside.end {
            let next = placed.peek().copied();
            let is_played = next.is_some_and(|(_, step)| !matches!(step.placing, Placing::Text | Placing::Bracket));
            match next {
                Some((item, step)) if item.token == index => {
                    placed.next();
                    index = walk.take_item(item, step);
                }
                Some((item, _)) if item.lead == index && is_played => index += 1,
                Some((item, step)) if item.lead == index && step.placing == Placing::Text => {
                    walk.prose.push(&outline.tokens[index]);
                    index += 1;
                }
                _ if let Some(inside) = outline.variation(index) => {
                    placed.next_if(|(item, _)| item.lead == index);
                    index = inside.end + 1;
                    walk.take_bracket(inside);
                }
                _ => {
                    walk.take_token(&outline.tokens[index], index);
                    index += 1;
                }
            }
        }
        walk.flush();
        let waiting = std::mem::take(&mut walk.waiting);
        walk.append(walk.last, waiting);
        walk.brackets
    }

    /// A sentence that cites one move of the main line stays whole, since the move adds nothing to the tree.
    fn with_citations_as_text<'s>(&self, items: &[Item], steps: &'s [Step]) -> Cow<'s, [Step]> {
        let Builder { spots, built, .. } = &*self.builder;
        let mut changed = Cow::Borrowed(steps);
        for (index, step) in steps.iter().enumerate() {
            let Placing::Branch(spot) = step.placing else { continue };
            let Some((before, mv)) = spots[spot].reached else { continue };
            let is_known = |node| built.tree.children(node).any(|child| built.tree.last_move(child) == Some(mv));
            let goes_on = steps.get(index + 1).is_some_and(|next| matches!(next.placing, Placing::Aside(_)));
            if items[index].context.is_led && !goes_on && spots[before].node.is_some_and(is_known) {
                changed.to_mut()[index].placing = Placing::Text;
            }
        }
        changed
    }

    /// Adds notes to the move that reaches `spot`.
    fn append(&mut self, spot: SpotId, notes: Notes) {
        if !notes.is_empty() {
            let node = self.builder.node(spot);
            self.builder.built.tree.notes_mut(node).append(notes);
        }
    }

    /// Gives the prose so far to the move before it.
    fn flush(&mut self) {
        let Some(text) = self.prose.take() else { return };
        if !self.in_brackets && self.main == self.end && self.builder.spots.parent(self.end).is_some() {
            // After a variation, only a sentence of its own speaks of the game.
            let closing =
                if self.last == self.end { &text } else { text.split_once(". ").map_or("", |(_, rest)| rest) };
            if self.builder.built.result.is_none() {
                let rules = self.builder.built.tree.start().rules();
                self.builder.built.result = vocabulary::result(closing, rules);
            }
        }
        self.append(self.last, notes_of(&text));
    }

    /// Sets a variation aside, to be read after this line.
    fn take_bracket(&mut self, inside: std::ops::Range<usize>) {
        self.flush();
        self.builder.built.is_regular &= self.waiting.is_empty();
        self.brackets.push(Bracket { inside, last: self.last, waiting: std::mem::take(&mut self.waiting) });
        self.before_move = true;
    }

    /// Takes a token that is no item.
    fn take_token(&mut self, token: &Token, index: usize) {
        match token.kind {
            Kind::Comment => {
                self.flush();
                let body = token.comment_body();
                let rules = self.builder.built.tree.start().rules();
                match body.strip_prefix(comment::INTRO) {
                    Some(intro) => self.waiting.append(comment::read(intro, rules)),
                    None if self.before_move => self.waiting.append(comment::read(body, rules)),
                    None => self.append(self.last, comment::read(body, rules)),
                }
            }
            Kind::Remark if holds_moves(token.text) => {
                self.flush();
                self.builder.warn(index, Doubt::Unplaced(excerpt(token.text)));
                self.append(self.last, notes_of(token.comment_body().trim()));
            }
            Kind::Remark => {}
            Kind::Mark(mark) if !self.prose.has_words => {
                self.append(self.last, Notes { marks: vec![mark], ..Notes::default() });
            }
            Kind::Result => {
                self.flush();
                let built = &mut self.builder.built;
                let rules = built.tree.start().rules();
                built.result = read_outcome(token.text, rules).or(built.result);
                built.is_forfeit |= is_forfeit(token.text);
            }
            Kind::Win if !self.prose.has_words => {
                // Where no move is left, the board says it already.
                if self.builder.spots[self.last].position.can_move() {
                    self.append(self.last, notes_of("×"));
                }
            }
            _ => {
                // A new paragraph is about the game again.
                if token.opens_paragraph() && self.last != self.main && token.is_word() {
                    self.flush();
                    self.last = self.main;
                }
                self.has_warned &= !matches!(token.kind, Kind::Stop);
                self.prose.push(token);
            }
        }
    }

    /// Gives the token that comes after the item.
    fn take_item(&mut self, item: &Item, step: &Step) -> usize {
        let outline = self.builder.outline;
        let tokens = outline.tokens;
        match step.placing {
            Placing::Main(spot) | Placing::Branch(spot) | Placing::Aside(spot) => self.take_move(item, step, spot),
            Placing::Text | Placing::Bracket => self.prose.push(&tokens[item.token]),
            Placing::Checked => {}
        }
        if step.remark == Some(Remark::Unplaced) && !self.has_warned {
            self.has_warned = true;
            self.builder.warn(item.token, Doubt::Unplaced(quoted(&tokens[item.lead..])));
        }
        let Role::Reply(_) = item.role else { return item.token + 1 };
        let Some(inside) = outline.variation(item.lead) else { return item.token + 1 };
        if step.placing == Placing::Text {
            for token in &tokens[item.token + 1..=inside.end] {
                self.prose.push(token);
            }
            return inside.end + 1;
        }
        let rest = item.token + 1..inside.end;
        if tokens[rest.clone()].iter().any(|token| token.form().is_some()) {
            self.builder.warn(item.token, Doubt::Unplaced(quoted(&tokens[rest.clone()])));
        }
        for index in rest {
            self.take_token(&tokens[index], index);
        }
        inside.end + 1
    }

    /// Takes an item that was played, and reached `spot`.
    fn take_move(&mut self, item: &Item, step: &Step, spot: SpotId) {
        let tokens = self.builder.outline.tokens;
        let intro = match step.placing {
            Placing::Branch(_) => self.prose.take_open_sentence(),
            _ if self.in_brackets && !self.has_moves => self.prose.take(),
            _ => None,
        };
        self.flush();
        if let Some(intro) = intro {
            self.waiting.append(notes_of(&intro));
        }
        self.builder.node(spot);
        if !self.waiting.is_empty() {
            let mut notes = std::mem::take(&mut self.waiting);
            std::mem::swap(&mut notes.intro, &mut notes.comment);
            self.append(spot, notes);
        }
        self.warn_of(item, step, spot, tokens);
        self.last = spot;
        if step.placing == Placing::Main(spot) || self.builder.spots[spot].path == self.builder.spots[self.main].path {
            self.main = spot;
        }
        self.before_move = false;
        self.has_moves = true;
        self.has_warned = false;
    }

    /// Reports whatever was repaired or guessed to play an item.
    fn warn_of(&mut self, item: &Item, step: &Step, spot: SpotId, tokens: &[Token]) {
        let builder = &mut *self.builder;
        let (Role::Move(text) | Role::Reply(text)) = &item.role else { return };
        let Some((before, mv)) = builder.spots[spot].reached else { return };
        let is_composed = builder.outline.is_composed;
        let token = &tokens[item.token];
        if step.after_supplied
            && !is_composed
            && let Some((_, reply)) = builder.spots[before].reached
        {
            builder.warn(item.token, Doubt::Supplied(reply));
        }
        let has_lost_space = item.lead > 0 && !tokens[item.lead].spaced && tokens[item.lead - 1].form().is_some();
        if text.repaired || (text.form == Form::Landing && !is_composed && !builder.outline.has_position) {
            builder.warn(item.token, Doubt::Repaired(quoted(&[*token]), mv.to_string()));
        } else if has_lost_space && !matches!(item.role, Role::Reply(_)) {
            let meant = format!("{} {}", tokens[item.lead - 1].text, quoted(&tokens[item.lead..=item.token]));
            builder.warn(item.token, Doubt::Repaired(quoted(&tokens[item.lead - 1..=item.token]), meant));
        }
        let written = || quoted(&tokens[item.lead..=item.token]);
        let doubt = match step.remark {
            Some(Remark::Misnumbered) => {
                let (number, side) = builder.numbering.at(&builder.spots[before]);
                Doubt::Misnumbered(written(), number, side)
            }
            Some(Remark::StartsLate) => Doubt::StartsLate(item.number.map_or(0, |number| number.value as usize)),
            Some(Remark::PlacedByNumber) => Doubt::PlacedByNumber(written()),
            Some(Remark::Unplaced) | None => return,
        };
        builder.warn(item.token, doubt);
    }
}
