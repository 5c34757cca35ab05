//! Counts the leaves of the move tree, to check and time the generator.

use super::bits::Indices;
use super::board::{Board, Ply};
use super::cpu::{Cpu, with_cpu};
use super::variant::{CaptureSink, StepSink, Variant, each_shifted};
use super::{Position, Side, with_variant};
use std::marker::PhantomData;

/// The number of move sequences of `depth` plies from `position`. Draws are ignored.
pub fn perft(position: &Position, depth: u8) -> u64 {
    let mut lists = vec![Vec::new(); usize::from(depth)];
    with_variant!(position.rules(), V => with_cpu!(cpu => count::<V>(cpu, position.board(), &mut lists)))
}

/// `lists` holds a move list for each remaining ply.
fn count<V: Variant>(cpu: impl Cpu, board: &Board, lists: &mut [Vec<Ply>]) -> u64 {
    cpu.run(
        #[inline(always)]
        || match lists {
            [] => 1,
            [list] => count_moves::<V>(board, list),
            [list, last] => count_two_plies::<V>(board, list, last),
            [list, deeper @ ..] => {
                V::generate(board, list);
                let mut leaves = 0;
                for &ply in list.iter() {
                    let next = V::after(board, ply);
                    // Most boards have no king. Told that, and the side, the compiler leaves out much work.
                    let kingless = |turn| Board { kings: 0, turn, ..next };
                    leaves += match (&mut *deeper, next.kings, next.turn) {
                        ([list, last], 0, Side::White) => count_two_plies::<V>(&kingless(Side::White), list, last),
                        ([list, last], 0, Side::Black) => count_two_plies::<V>(&kingless(Side::Black), list, last),
                        (deeper, ..) => count::<V>(cpu, &next, deeper),
                    };
                }
                leaves
            }
        },
    )
}

#[inline(always)]
fn count_two_plies<V: Variant>(board: &Board, list: &mut Vec<Ply>, last: &mut Vec<Ply>) -> u64 {
    let mut leaves = Leaves::<V> { board: *board, list: last, count: 0, variant: PhantomData };
    if V::can_capture(board) {
        list.clear();
        V::captures(board, list);
        for &ply in list.iter() {
            leaves.answer(ply);
        }
        if V::MUST_CAPTURE {
            return leaves.count;
        }
    }
    V::steps(board, &mut leaves);
    leaves.count
}

#[inline(always)]
fn count_moves<V: Variant>(board: &Board, list: &mut Vec<Ply>) -> u64 {
    if !V::can_capture(board) {
        return V::count_steps(board).into();
    }
    list.clear();
    let mut captures = CaptureCount { singles: 0, others: list };
    V::captures(board, &mut captures);
    u64::from(captures.singles)
        + captures.others.len() as u64
        + if V::MUST_CAPTURE { 0 } else { V::count_steps(board).into() }
}

/// Longer captures are listed, since two routes may be one move.
struct CaptureCount<'a> {
    singles: u32,
    others: &'a mut Vec<Ply>,
}

impl CaptureSink for CaptureCount<'_> {
    #[inline(always)]
    fn finish(&mut self, ply: Ply) {
        self.others.finish(ply);
    }

    #[inline(always)]
    fn single_jumps(&mut self, landings: u64, _by: i8) {
        self.singles += landings.count_ones();
    }
}

/// Counts the answers to each step as it is generated, without listing the steps.
struct Leaves<'a, V> {
    board: Board,
    list: &'a mut Vec<Ply>,
    count: u64,
    variant: PhantomData<V>,
}

impl<V: Variant> Leaves<'_, V> {
    #[inline(always)]
    fn answer(&mut self, ply: Ply) {
        self.count += count_moves::<V>(&V::after(&self.board, ply), self.list);
    }
}

impl<V: Variant> StepSink for Leaves<'_, V> {
    /// Promotions go apart, so that a board with no king is known to keep none in the first loop.
    #[inline(always)]
    fn shifted(&mut self, targets: u64, by: i8, promoting: u64) {
        for ply in each_shifted(targets & !promoting, by, 0) {
            self.answer(ply);
        }
        for ply in each_shifted(targets & promoting, by, u64::MAX) {
            self.answer(ply);
        }
    }

    #[inline(always)]
    fn slid(&mut self, from: u8, targets: u64) {
        for to in Indices(targets) {
            self.answer(Ply { from, to, ..Ply::default() });
        }
    }
}
