//! Counts the leaves of the move tree, to check and time the generator.

use super::bits::Indices;
use super::board::{Board, Ply};
use super::cpu::{Cpu, with_cpu};
use super::sinks::{CaptureSink, StepSink, each_shifted};
use super::variant::Variant;
use super::{Position, Side, with_variant};
use std::marker::PhantomData;

/// The number of move sequences of `depth` plies from `position`. Draws are ignored.
pub fn perft(position: &Position, depth: u8) -> u64 {
    with_variant!(position.rules(), V => with_cpu!(cpu => count_leaves::<V>(cpu, position.board(), depth)))
}

/// As [`perft`], for any variant and processor.
pub(super) fn count_leaves<V: Variant>(cpu: impl Cpu, board: &Board, depth: u8) -> u64 {
    let mut lists = vec![Vec::new(); usize::from(depth)];
    count::<V>(cpu, board, &mut lists)
}

/// Counts as many plies deep as there are `lists`. Each is the working space of one ply.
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
                    leaves += count_child::<V>(cpu, &V::after(board, ply), deeper);
                }
                leaves
            }
        },
    )
}

/// As [`count`], with a short cut for the last two plies of a board that has no king.
#[inline(always)]
fn count_child<V: Variant>(cpu: impl Cpu, board: &Board, lists: &mut [Vec<Ply>]) -> u64 {
    if board.kings == 0
        && let [list, last] = lists
    {
        // Most boards have no king. Told that, and the side, as constants, the compiler leaves out much work.
        return match board.turn {
            Side::White => count_two_plies::<V>(&Board { kings: 0, turn: Side::White, ..*board }, list, last),
            Side::Black => count_two_plies::<V>(&Board { kings: 0, turn: Side::Black, ..*board }, list, last),
        };
    }
    count::<V>(cpu, board, lists)
}

/// Counts the replies to every move. `list` and `last` are working space.
#[inline(always)]
fn count_two_plies<V: Variant>(board: &Board, list: &mut Vec<Ply>, last: &mut Vec<Ply>) -> u64 {
    let mut replies = ReplyCount::<V> { board: *board, list: last, count: 0, variant: PhantomData };
    if V::can_capture(board) {
        list.clear();
        V::captures(board, list);
        for &ply in list.iter() {
            replies.add_replies_to(ply);
        }
        if V::MUST_CAPTURE {
            return replies.count;
        }
    }
    V::steps(board, &mut replies);
    replies.count
}

/// Counts the legal moves. `list` is working space.
#[inline(always)]
fn count_moves<V: Variant>(board: &Board, list: &mut Vec<Ply>) -> u64 {
    if !V::can_capture(board) {
        return V::count_steps(board).into();
    }
    list.clear();
    let mut captures = CaptureCount { singles: 0, others: list };
    V::captures(board, &mut captures);
    let steps = if V::MUST_CAPTURE { 0 } else { V::count_steps(board) };
    u64::from(captures.singles) + captures.others.len() as u64 + u64::from(steps)
}

/// Counts single jumps. It lists the other captures, since two of their routes may be one move.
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

/// Counts the replies to each step as it is generated, without listing the steps.
struct ReplyCount<'a, V> {
    board: Board,
    list: &'a mut Vec<Ply>,
    count: u64,
    variant: PhantomData<V>,
}

impl<V: Variant> ReplyCount<'_, V> {
    #[inline(always)]
    fn add_replies_to(&mut self, ply: Ply) {
        self.count += count_moves::<V>(&V::after(&self.board, ply), self.list);
    }
}

impl<V: Variant> StepSink for ReplyCount<'_, V> {
    /// Promotions have a loop of their own, so that in the first loop a board with no king is known to keep none.
    #[inline(always)]
    fn shifted(&mut self, targets: u64, by: i8, promoting: u64) {
        for ply in each_shifted(targets & !promoting, by, 0) {
            self.add_replies_to(ply);
        }
        for ply in each_shifted(targets & promoting, by, u64::MAX) {
            self.add_replies_to(ply);
        }
    }

    #[inline(always)]
    fn slid(&mut self, from: u8, targets: u64) {
        for to in Indices(targets) {
            self.add_replies_to(Ply::step(from, to));
        }
    }
}
