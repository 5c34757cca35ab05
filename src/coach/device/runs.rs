//! Devices in which pieces are given and every reply is a compulsory capture.

use super::name::{Device, Sighting};
use super::squeezes::is_zugzwang;
use super::stretch::{Stretch, distance, heading, is_man};
use crate::coach::material::material_lead;
use crate::coach::trail::Turn;
use crate::rules::{Position, Square};

/// A man that is crowned within this many plies of a sacrifice has broken through by it.
const BREAKTHROUGH_PLIES: usize = 9;

/// A forced sequence, from the move that offers a piece to the side's move after the last compulsory reply.
struct Run<'a> {
    offer: Turn<'a>,
    last: Turn<'a>,
}

/// Adds the devices of every forced sequence in `stretch` to `found`.
pub(super) fn find(stretch: &Stretch, found: &mut Vec<Sighting>) {
    let mut covered = 0;
    for turn in stretch.turns_of(stretch.side) {
        if turn.ply < covered {
            continue;
        }
        match Run::starting_with(stretch, turn) {
            Some(run) => {
                run.find(stretch, found);
                covered = run.last.ply + 1;
            }
            None => found.extend(sieve(turn.before, turn)),
        }
    }
}

impl<'a> Run<'a> {
    /// The run that `offer` begins, if that is a quiet move that forces a capture.
    fn starting_with(stretch: &'a Stretch, offer: Turn<'a>) -> Option<Self> {
        let mut last = offer;
        while last.after.must_capture() {
            let Some(next) = stretch.turn(last.ply + 2) else { break };
            last = next;
        }
        (!offer.mv.is_capture() && last.ply > offer.ply).then_some(Self { offer, last })
    }

    /// Adds this run's devices to `found`.
    fn find(&self, stretch: &Stretch, found: &mut Vec<Sighting>) {
        let side = stretch.side;
        let end = stretch.trail.at(stretch.trail.next_quiet(self.last.ply + 1));
        let profit = material_lead(end, side) - material_lead(self.offer.before, side);
        let is_squeezed = end.turn() != side && (!end.can_move() || is_zugzwang(end));
        // A piece that was under attack already is lost rather than given.
        let was_attacked = self.offer.before.passed().must_capture();
        let square = self.offer.mv.to();
        if profit > 0 || (profit < 0 && is_squeezed) {
            found.push(Device::Combination.at(square));
            found.extend(self.free_move(stretch));
            found.extend(self.removal(stretch));
            found.extend(sieve(self.offer.before, self.last));
            found.extend(self.replies(stretch).find_map(|reply| turkish_stroke(stretch, reply)));
        } else if profit == 0 {
            found.push(Device::Exchange.at(square));
        } else if !was_attacked {
            found.push(Device::Sacrifice.at(square));
        }
        if !was_attacked {
            found.extend(self.breakthrough(stretch));
        }
    }

    /// The other side's compulsory captures.
    fn replies<'s>(&self, stretch: &'s Stretch) -> impl Iterator<Item = Turn<'s>> {
        (self.offer.ply + 1..self.last.ply).step_by(2).filter_map(|ply| stretch.turn(ply))
    }

    /// The other side had a capture due, and so the side could move where it liked first.
    fn free_move(&self, stretch: &Stretch) -> Option<Sighting> {
        let reply = stretch.turn(self.offer.ply + 1)?;
        let was_due = self.offer.before.passed().is_legal(&reply.mv);
        was_due.then(|| Device::FreeMove.at(self.offer.mv.to()))
    }

    /// A piece that stood in the way of the last capture was made to leave.
    fn removal(&self, stretch: &Stretch) -> Option<Sighting> {
        if !self.last.mv.is_capture() {
            return None;
        }
        let geometry = self.offer.before.rules().geometry();
        let mut way = 0;
        for hop in self.last.mv.route().windows(2) {
            way |= geometry.between(hop[0], hop[1]) | geometry.bit_of(hop[1]);
        }
        let is_victim = |square| self.last.mv.victims().any(|victim| victim == square);
        let stood_there = |square| self.offer.before.piece_at(square).is_some_and(|piece| piece.side != stretch.side);
        let mut left = self.replies(stretch).map(|reply| reply.mv.from());
        let square =
            left.find(|&square| way & geometry.bit_of(square) != 0 && stood_there(square) && !is_victim(square))?;
        Some(Device::Removal.at(square))
    }

    /// A man is crowned soon after, by way of a square that the run cleared.
    fn breakthrough(&self, stretch: &Stretch) -> Option<Sighting> {
        let is_crowning = |turn: &Turn| turn.mv.promotes() && is_man(turn.before, turn.mv.from());
        let soon_after = self.last.ply..=self.last.ply + BREAKTHROUGH_PLIES;
        let crowning =
            stretch.turns_of(stretch.side).find(|turn| soon_after.contains(&turn.ply) && is_crowning(turn))?;
        // Follow that man back to where it stood when the run began.
        let mut path: Vec<Square> = crowning.mv.route().to_vec();
        for ply in (self.offer.ply..crowning.ply).step_by(2).rev() {
            let mv = stretch.turn(ply)?.mv;
            if mv.to() == path[0] {
                path.splice(..1, mv.route().iter().copied());
            }
        }
        let was_guarded = |square: &Square| {
            let is_foe = |foe: Square| self.offer.before.piece_at(foe).is_some_and(|piece| piece.side != stretch.side);
            self.offer.before.rules().squares().any(|foe| is_foe(foe) && distance(foe, *square) <= 1)
        };
        // A man that is crowned in the middle of a capture goes on from the far rank.
        let geometry = self.offer.before.rules().geometry();
        let far_rank = geometry.far_rank(stretch.side);
        let touched = *crowning.mv.route().iter().find(|&&square| far_rank & geometry.bit_of(square) != 0)?;
        let crowned_on = if stretch.rules().crowns_in_capture() { touched } else { crowning.mv.to() };
        path[1..].iter().any(was_guarded).then(|| Device::Breakthrough.at(crowned_on))
    }
}

/// Two of the capture's victims stood, already in `start`, with just one empty square between them.
fn sieve(start: &Position, capture: Turn) -> Option<Sighting> {
    let victims: Vec<Square> = capture.mv.victims().collect();
    let stood_there = |square| start.piece_at(square) == capture.before.piece_at(square);
    for (pair, &gap) in victims.windows(2).zip(&capture.mv.route()[1..]) {
        let is_close = pair.iter().all(|&victim| distance(victim, gap) == 1 && stood_there(victim));
        if is_close && start.piece_at(gap).is_none() {
            return Some(Device::Sieve.at(gap));
        }
    }
    None
}

/// A capture that could go on if its victims were lifted at once, and whose piece is then taken.
fn turkish_stroke(stretch: &Stretch, reply: Turn) -> Option<Sighting> {
    let [.., from, stop] = *reply.mv.route() else { return None };
    let goes_on = reply.after.passed().routes().into_iter().any(|next| {
        // No capture may turn straight back, so that is no stroke.
        next.is_capture() && next.from() == stop && heading(stop, next.route()[1]) != heading(stop, from)
    });
    // In most games a new king must wait for its next move, which is no stroke either.
    let has_to_wait = reply.mv.promotes() && !stretch.rules().crowns_in_capture();
    (stretch.is_diagonal() && goes_on && !has_to_wait && stretch.takes(reply.ply + 1, stop))
        .then(|| Device::TurkishStroke.at(stop))
}
