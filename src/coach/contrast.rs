//! Tells a real gain from one that does not last, or that comes after the other move too.

use super::gain::Gain;
use super::material::{ENDING_PIECES, lead, material_lead};
use super::trail::Trail;
use crate::rules::Side;

/// A gain must last this many plies.
const LASTS: usize = 6;
/// Lines are known this far beyond a story's end, so that the captures that begin within `LASTS` are seen.
pub(super) const WATCHED: usize = LASTS + 2;
/// In plies. Beyond this, two lines may differ by a piece through mere chance.
pub(super) const FAR: usize = 12;
/// In plies. Beyond this, one piece more or less says nothing of the move.
pub(super) const FURTHEST_FOR_ONE: usize = 16;
/// In plies. Beyond this, even two pieces more or less say nothing of the move.
const FURTHEST: usize = 30;

/// Compares what `side` gains in two trails.
pub(super) struct Contrast<'a> {
    pub shown: &'a Trail,
    pub other: &'a Trail,
    pub side: Side,
    /// The ply of the side's first move.
    pub start: usize,
}

impl Contrast<'_> {
    /// `gain`, which the shown trail has made by `end`, without what the other makes too. `None` if that is all of it.
    pub fn beyond(&self, mut gain: Gain, end: usize) -> Option<Gain> {
        let anyway = self.other.gain(0, end + WATCHED, self.side);
        if anyway.gets.is_some() {
            gain.gets = None;
        }
        if anyway.catches.is_some() {
            gain.catches = None;
        }
        gain.wins &= !self.other.gain(0, self.other.plies(), self.side).wins;
        if self.is_giveaway() {
            return gain.wins.then_some(Gain { gets: None, catches: None, ..gain });
        }
        let involves_king = gain.gets.is_some() || gain.catches.is_some();
        let is_real = gain.wins || self.wins_pieces(&gain, end) || (involves_king && self.wins_material(end));
        is_real.then_some(gain)
    }

    /// Whether the other trail has made all of `gain` by `end` too.
    pub fn comes_as_soon(&self, gain: &Gain, end: usize) -> bool {
        let anyway = self.other.gain(0, self.other.next_quiet(end), self.side);
        (self.is_giveaway() || self.lead(self.other, end) >= self.lead(self.shown, end))
            && (gain.gets.is_none() || anyway.gets.is_some())
            && (gain.catches.is_none() || anyway.catches.is_some())
            && (!gain.wins || anyway.wins)
    }

    /// There pieces are no gain, and only the win is.
    fn is_giveaway(&self) -> bool {
        self.shown.at(0).rules().no_move_wins()
    }

    /// Whether the side ends with more pieces than in the other trail, and keeps them.
    fn wins_pieces(&self, gain: &Gain, end: usize) -> bool {
        // Where both moves capture, only what goes beyond the other's capture is missed.
        let matched = if self.start == 0 { self.other.gain(0, 1, self.side).takes as i32 } else { 0 };
        if gain.net() <= matched || end > self.reach(gain) || self.is_paid_for_with_a_crown(end) {
            return false;
        }
        let won = self.lead(self.shown, end);
        // Far ahead, another playout could well give a piece more or less, so the other line must give none at all.
        let too_much = if end > FAR { won.min(self.lead(self.other, 1) + 1) } else { won };
        let is_won_anyway = (end..=end + end.min(LASTS)).any(|ply| self.lead(self.other, ply) >= too_much);
        // The side may go on to give the piece back for something greater.
        let lasts = |ply| {
            let pieces = self.lead(self.shown, ply);
            let keeps_it = pieces >= won && pieces > self.lead(self.other, ply);
            keeps_it || self.material_lead(self.shown, ply) > self.material_lead(self.shown, end)
        };
        !is_won_anyway && (end..=end + LASTS).all(lasts)
    }

    /// How far ahead pieces may fall, and still say something of the move.
    fn reach(&self, gain: &Gain) -> usize {
        if gain.net() > 1 {
            return FURTHEST;
        }
        // In an ending a side often gives a piece up by choice, on its way to a draw.
        let is_ending = self.shown.at(0).board().piece_count() <= ENDING_PIECES;
        if is_ending { FAR } else { FURTHEST_FOR_ONE }
    }

    /// Whether the other side gave its pieces for a promotion that it would not have had otherwise.
    fn is_paid_for_with_a_crown(&self, end: usize) -> bool {
        let crowns = |trail: &Trail| trail.gain(0, end + LASTS, self.side.other()).gets.is_some();
        let before = material_lead(self.shown.at(self.start), self.side);
        crowns(self.shown) && !crowns(self.other) && self.material_lead(self.shown, end + LASTS) <= before
    }

    /// Whether the side ends with more material than in the other trail, when a king counts for more than a man.
    fn wins_material(&self, end: usize) -> bool {
        let before = material_lead(self.shown.at(self.start), self.side);
        let is_ahead = |ply| self.material_lead(self.shown, ply) > before.max(self.material_lead(self.other, ply));
        // A new king that is caught at once was no gain.
        let is_caught = self.shown.gain(end, end + LASTS, self.side.other()).catches.is_some();
        is_ahead(end) && (!is_caught || is_ahead(end + LASTS))
    }

    /// The side's lead at the first quiet place from `ply` on.
    pub fn lead(&self, trail: &Trail, ply: usize) -> i32 {
        lead(trail.at(trail.next_quiet(ply)), self.side)
    }

    /// As [`lead`](Self::lead), with each piece counted at its value.
    fn material_lead(&self, trail: &Trail, ply: usize) -> i32 {
        material_lead(trail.at(trail.next_quiet(ply)), self.side)
    }
}
