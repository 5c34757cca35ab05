//! Solves the positions that share their men, with either side to move.
//!
//! Only the kings' steps stay within such a cell. Every other move leads to something that is already solved, and the
//! steps are followed backward from each settled position, one distance after another.

use super::entry::Entry;
use super::material::Material;
use crate::engine::Stop;
use crate::engine::tables::Verdict;
use crate::engine::tables::placings::{Placings, number_of};
use crate::rules::Side;
use crate::rules::bits::{DARK, Indices, bit};
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;

/// What is known beyond a cell.
pub trait Beyond {
    /// The verdict of the `board` to which `ply` has led.
    fn verdict<V: Variant>(&self, ply: Ply, board: &Board) -> Verdict;
}

/// The positions of a cell with one side to move, seen as White.
#[derive(Default)]
pub struct Half {
    /// A position counts as drawn until it is settled.
    pub entries: Vec<Entry>,
    /// The number of moves that are not yet known to lose. It is 0 for a position whose verdict is final.
    open_moves: Vec<u8>,
}

/// A position that is won or lost, and has yet to pass that on to those before it.
#[derive(Clone, Copy)]
struct Settled {
    own_kings: u64,
    foe_kings: u64,
    /// Its place in [`Cell::halves`].
    half: u8,
    is_won: bool,
}

/// One thread's working space.
#[derive(Default)]
pub struct Cell {
    /// The first has the side to move that the cell was given with.
    pub halves: [Half; 2],
    /// Those of the latest distance.
    settled: Vec<Settled>,
    /// Those of the distance before it.
    passing_on: Vec<Settled>,
    plies: Vec<Ply>,
}

impl Cell {
    /// Fills in the halves for the board of `men` and for its other side to move, unless it is stopped.
    #[inline(always)]
    pub fn solve<V: Variant>(&mut self, material: Material, men: &Board, beyond: &impl Beyond, stop: &Stop) {
        let materials = [material, material.twin()];
        let men = [*men, V::as_white(&men.passed())];
        self.settled.clear();
        for half in 0..self.halves.len() {
            self.look_at_exits::<V>(half, materials[half], &men[half], beyond, stop);
        }
        let mut delay = 0;
        while !self.settled.is_empty() {
            delay += 1;
            let mut passing_on = std::mem::take(&mut self.passing_on);
            std::mem::swap(&mut passing_on, &mut self.settled);
            for settled in passing_on.drain(..) {
                if stop.is_raised() {
                    return;
                }
                let earlier = usize::from(1 - settled.half);
                self.step_back::<V>(settled, materials[earlier], &men[earlier], delay);
            }
            self.passing_on = passing_on;
        }
    }

    /// Looks up the moves that leave the cell, and settles the positions that they alone decide.
    #[inline(always)]
    fn look_at_exits<V: Variant>(
        &mut self,
        half: usize,
        material: Material,
        men: &Board,
        beyond: &impl Beyond,
        stop: &Stop,
    ) {
        let Half { entries, open_moves } = &mut self.halves[half];
        entries.clear();
        open_moves.clear();
        let free = DARK & !men.occupied();
        for foe_kings in Placings::new(free, material.foe_kings) {
            if stop.is_raised() {
                return;
            }
            for own_kings in Placings::new(free ^ foe_kings, material.own_kings) {
                let kings = own_kings | foe_kings;
                let board = Board { own: men.own | own_kings, foe: men.foe | foe_kings, kings, ..*men };
                let capture_is_due = V::can_capture(&board);
                let mut king_steps = 0;
                self.plies.clear();
                if capture_is_due {
                    V::captures(&board, &mut self.plies);
                } else {
                    // The kings are shown as the other side's, so that they only stand in the way.
                    V::steps(&Board { own: men.own, foe: board.foe | own_kings, ..board }, &mut self.plies);
                    for king in Indices(own_kings) {
                        king_steps += V::king_steps(king, free ^ kings).count_ones() as u8;
                    }
                }
                let best_exit = best_of::<V>(&board, &self.plies, beyond);
                let (entry, open) = match best_exit {
                    Verdict::Win => (Entry::win(0), 0),
                    Verdict::Draw => (Entry::DRAW, king_steps + 1),
                    Verdict::Loss if king_steps > 0 => (Entry::DRAW, king_steps),
                    Verdict::Loss => (Entry::LOSS, 0),
                };
                entries.push(if capture_is_due { entry.unstored() } else { entry });
                // No step is played where a capture is due, so none can change the verdict.
                open_moves.push(if capture_is_due { 0 } else { open });
                if entry != Entry::DRAW && foe_kings != 0 {
                    let is_won = best_exit == Verdict::Win;
                    self.settled.push(Settled { own_kings, foe_kings, half: half as u8, is_won });
                }
            }
        }
    }

    /// Passes a verdict to the positions one step before it, which have that `material` and those `men`.
    #[inline(always)]
    fn step_back<V: Variant>(&mut self, settled: Settled, material: Material, men: &Board, delay: u16) {
        debug_assert!(men.turn == Side::White);
        let half = 1 - settled.half;
        let Half { entries, open_moves } = &mut self.halves[usize::from(half)];
        let moved_kings = V::mirror(settled.foe_kings);
        let foe_kings = V::mirror(settled.own_kings);
        let free = DARK & !men.occupied();
        let row_start = number_of(foe_kings, free) * material.row_size();
        let squares = free ^ foe_kings;
        for king in Indices(moved_kings) {
            for origin in Indices(V::king_steps(king, squares ^ moved_kings)) {
                let own_kings = moved_kings ^ bit(king) ^ bit(origin);
                let number = row_start + number_of(own_kings, squares);
                let open = &mut open_moves[number];
                if *open == 0 {
                    continue;
                }
                let step_wins = !settled.is_won;
                *open = if step_wins { 0 } else { *open - 1 };
                if *open == 0 {
                    entries[number] = if step_wins { Entry::win(delay) } else { Entry::LOSS };
                    self.settled.push(Settled { own_kings, foe_kings, half, is_won: step_wins });
                }
            }
        }
    }
}

/// The best verdict that one of `exits` gives. It is a loss if there are none.
#[inline(always)]
fn best_of<V: Variant>(board: &Board, exits: &[Ply], beyond: &impl Beyond) -> Verdict {
    let mut best = Verdict::Loss;
    for &ply in exits {
        best = best.max(beyond.verdict::<V>(ply, &V::after(board, ply)).before());
        if best == Verdict::Win {
            break;
        }
    }
    best
}
