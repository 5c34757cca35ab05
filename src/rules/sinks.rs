//! The receivers of generated moves. One generator serves to list moves, to list their routes and to count them.

use super::bits::{Indices, bit, has_several};
use super::board::Ply;

/// Follows the generator along every route of every capture.
pub trait CaptureSink {
    /// The piece lands on `square`.
    fn land(&mut self, _square: u8) {}

    /// The last landing is taken back.
    fn retreat(&mut self) {}

    /// The landings so far are a whole route of `ply`.
    fn finish(&mut self, ply: Ply);

    /// Each of `landings` ends a whole move that jumps one piece along the diagonal `by`, and promotes nothing.
    #[inline(always)]
    fn single_jumps(&mut self, landings: u64, by: i8) {
        for to in Indices(landings) {
            let victim = to.wrapping_sub(by as u8);
            let from = victim.wrapping_sub(by as u8);
            self.land(to);
            self.finish(Ply { taken: bit(victim), from, to, promotes: false });
            self.retreat();
        }
    }
}

/// Lists each capture once, however many routes it has.
impl CaptureSink for Vec<Ply> {
    #[inline(always)]
    fn finish(&mut self, ply: Ply) {
        // A single jump has only one route, so it needs no search.
        if !has_several(ply.taken) || !self.contains(&ply) {
            self.push(ply);
        }
    }
}

/// Receives steps a set at a time, so that they can be counted without being listed.
pub trait StepSink {
    /// Each of `targets` is reached by one step along the diagonal `by`. Those in `promoting` promote.
    fn shifted(&mut self, targets: u64, by: i8, promoting: u64);

    /// The king on `from` can go to each of `targets`.
    fn slid(&mut self, from: u8, targets: u64);
}

/// The moves that [`StepSink::shifted`] stands for.
#[inline(always)]
pub fn each_shifted(targets: u64, by: i8, promoting: u64) -> impl Iterator<Item = Ply> {
    Indices(targets).map(move |to| {
        let from = to.wrapping_sub(by as u8);
        Ply { taken: 0, from, to, promotes: promoting & bit(to) != 0 }
    })
}

impl StepSink for Vec<Ply> {
    #[inline(always)]
    fn shifted(&mut self, targets: u64, by: i8, promoting: u64) {
        for ply in each_shifted(targets, by, promoting) {
            self.push(ply);
        }
    }

    #[inline(always)]
    fn slid(&mut self, from: u8, targets: u64) {
        for to in Indices(targets) {
            self.push(Ply::step(from, to));
        }
    }
}

/// Counts steps.
#[derive(Default)]
pub struct StepCount {
    /// The steps received so far.
    pub steps: u32,
}

impl StepSink for StepCount {
    #[inline(always)]
    fn shifted(&mut self, targets: u64, _by: i8, _promoting: u64) {
        self.steps += targets.count_ones();
    }

    #[inline(always)]
    fn slid(&mut self, _from: u8, targets: u64) {
        self.steps += targets.count_ones();
    }
}
