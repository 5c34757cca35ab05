//! Retrograde analysis.
//!
//! Moves that change the material lead to slices that are already solved. Steps are followed
//! backward from each settled position, one distance after another.

use super::index::{Boards, Index, chunks};
use super::value::{DRAW_BYTE, byte_of_plies};
use super::{Distances, Tables, Value, file, lookup};
use crate::engine::Stop;
use crate::rules::bits::{self, Indices};
use crate::rules::board::{Board, Ply};
use crate::rules::cpu::{Cpu, with_cpu};
use crate::rules::variant::Variant;
use crate::rules::{Rules, Side, with_variant};
use rayon::prelude::*;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

impl Tables {
    /// Solves every ending of up to `pieces`, at most [`large`](Self::large), on all cores.
    /// `progress` hears of the share that is done. `None` if it was stopped.
    pub fn build(rules: Rules, pieces: u32, stop: &Stop, progress: &mut dyn FnMut(f32)) -> Option<Self> {
        let rules = rules.same_moves();
        with_variant!(rules, V => with_cpu!(cpu => Self::build_as::<V>(cpu, rules, pieces, stop, progress)))
    }

    /// As [`build`](Self::build), by the rules of `V` and with the instructions of `cpu`.
    fn build_as<V: Variant>(
        cpu: impl Cpu,
        rules: Rules,
        pieces: u32,
        stop: &Stop,
        progress: &mut dyn FnMut(f32),
    ) -> Option<Self> {
        let index = Index::new(rules, pieces.min(Self::large(rules)));
        let mut bytes = Vec::with_capacity(index.size() + file::TRAILER);
        for pair in index.pairs() {
            let solver = Solver::new(&index, &bytes, Boards::new(V::LAYOUT, pair), stop);
            solver.solve::<V>(cpu);
            if stop.is_raised() {
                return None;
            }
            let values = solver.values;
            bytes.extend(values.into_iter().map(AtomicU8::into_inner));
            progress(bytes.len() as f32 / index.size() as f32);
        }
        file::seal(&mut bytes, rules, index.pieces());
        Some(Self { distances: Arc::new(Distances { rules, index, bytes }), results: None })
    }
}

/// The work on one pair of slices. Its lists have an item for each number of `boards`.
struct Solver<'a> {
    index: &'a Index,
    /// The bytes of all earlier slices.
    solved: &'a [u8],
    boards: Boards,
    stop: &'a Stop,
    /// The bytes to be stored. A position counts as drawn until it is settled, and a win may still be shortened until
    /// its distance has been reached.
    values: Vec<AtomicU8>,
    /// The number of moves that are not yet known to lose.
    open_moves: Vec<AtomicU8>,
    /// The longest defence among the moves that change the material, as a stored byte.
    longest_exits: Vec<AtomicU8>,
    /// The greatest byte in `values`.
    furthest: AtomicU8,
}

impl<'a> Solver<'a> {
    fn new(index: &'a Index, solved: &'a [u8], boards: Boards, stop: &'a Stop) -> Self {
        let size = boards.size();
        let zeros = || std::iter::repeat_with(AtomicU8::default).take(size).collect();
        Self {
            index,
            solved,
            boards,
            stop,
            values: zeros(),
            open_moves: zeros(),
            longest_exits: zeros(),
            furthest: AtomicU8::new(0),
        }
    }

    /// Fills in `values`, unless it is stopped.
    fn solve<V: Variant>(&self, cpu: impl Cpu) {
        self.in_parallel(&|numbers| {
            cpu.run(
                #[inline(always)]
                || self.look_at_exits::<V>(numbers),
            );
        });
        let mut byte = byte_of_plies(0);
        while byte <= self.furthest.load(Relaxed) {
            assert!(byte < u8::MAX, "a win is too long for its byte");
            self.in_parallel(&|numbers| {
                cpu.run(
                    #[inline(always)]
                    || self.step_back::<V>(numbers, byte),
                );
            });
            byte += 1;
        }
    }

    /// Does `work` for all numbers, a chunk at a time and on all cores.
    fn in_parallel(&self, work: &(dyn Fn(Range<usize>) + Sync)) {
        chunks(self.values.len()).for_each(|numbers| {
            if !self.stop.is_raised() {
                work(numbers);
            }
        });
    }

    /// Looks up the moves that leave this pair of slices, and settles the positions that they alone decide.
    #[inline(always)]
    fn look_at_exits<V: Variant>(&self, numbers: Range<usize>) {
        const NO_WIN: u16 = u16::MAX;
        let mut moves = Vec::new();
        for number in numbers {
            let Some(board) = self.boards.get(number) else { continue };
            V::generate(&board, &mut moves);
            let mut open_moves = 0;
            let mut shortest_win = NO_WIN;
            let mut longest_loss = 0;
            for &ply in &moves {
                if !ply.changes_material() {
                    open_moves += 1;
                    continue;
                }
                match lookup::<V>(self.index, self.solved, &V::after(&board, ply)).before() {
                    Value::Loss(plies) => longest_loss = longest_loss.max(plies),
                    Value::Draw => open_moves += 1,
                    Value::Win(plies) => {
                        shortest_win = shortest_win.min(plies);
                        open_moves += 1;
                    }
                }
            }
            self.open_moves[number].store(open_moves, Relaxed);
            self.longest_exits[number].store(byte_of_plies(longest_loss), Relaxed);
            if shortest_win != NO_WIN {
                self.settle(number, byte_of_plies(shortest_win));
            } else if open_moves == 0 {
                // A position with no move at all comes here too, and its game ends in no plies.
                self.settle(number, byte_of_plies(longest_loss));
            }
        }
    }

    /// Passes the value of each position that holds `byte` to those one step before it.
    #[inline(always)]
    fn step_back<V: Variant>(&self, numbers: Range<usize>, byte: u8) {
        let step_wins = Value::from_byte::<V>(byte) < Value::Draw;
        let one_ply_further = byte + 1;
        let mut earlier = Vec::new();
        for (number, value) in numbers.clone().zip(&self.values[numbers]) {
            if value.load(Relaxed) != byte {
                continue;
            }
            let Some(board) = self.boards.get(number) else { continue };
            predecessors::<V>(&board, &mut earlier);
            for board in &earlier {
                let number = self.index.place(V::GEOMETRY, board) - self.solved.len();
                if step_wins {
                    self.note_winning_step(number, one_ply_further);
                } else {
                    self.note_losing_step(number, one_ply_further);
                }
            }
        }
    }

    /// Settles a position that has a step which wins with `byte`, unless it already has a quicker win.
    #[inline(always)]
    fn note_winning_step(&self, number: usize, byte: u8) {
        let known = self.values[number].load(Relaxed);
        if known == DRAW_BYTE || known > byte {
            self.settle(number, byte);
        }
    }

    /// Crosses off a step that loses with `byte`, and settles the position if that was its last open move.
    #[inline(always)]
    fn note_losing_step(&self, number: usize, byte: u8) {
        if self.values[number].load(Relaxed) != DRAW_BYTE {
            return;
        }
        let open_before = self.open_moves[number].fetch_sub(1, Relaxed);
        if open_before == 1 {
            let longest_exit = self.longest_exits[number].load(Relaxed);
            self.settle(number, longest_exit.max(byte));
        }
    }

    /// Gives a position its value.
    #[inline(always)]
    fn settle(&self, number: usize, byte: u8) {
        self.values[number].store(byte, Relaxed);
        // The plain load spares most positions a contended write.
        if byte > self.furthest.load(Relaxed) {
            self.furthest.fetch_max(byte, Relaxed);
        }
    }
}

/// Replaces `found` with the positions, with White to move, from which a step that promotes nothing leads to `board`.
#[inline(always)]
fn predecessors<V: Variant>(board: &Board, found: &mut Vec<Board>) {
    let board = V::as_white(&board.passed());
    let empty = V::LAYOUT.squares[Side::White.index()] & !board.occupied();
    found.clear();
    for at in Indices(board.own) {
        let piece = bits::bit(at);
        let origins = if piece & board.kings != 0 {
            V::king_steps(at, empty)
        } else if piece & board.queens != 0 {
            // A queen on its back rank would have been a king.
            V::GEOMETRY.neighbours(at, empty) & !V::GEOMETRY.far_rank(Side::Black)
        } else {
            let [left, right] = V::GEOMETRY.forward(Side::White);
            (bits::shift(piece, -left) | bits::shift(piece, -right)) & empty
        };
        for origin in Indices(origins) {
            let back = Ply::step(at, origin);
            let earlier = Board {
                own: back.carry(board.own),
                kings: back.carry(board.kings),
                queens: back.carry(board.queens),
                ..board
            };
            let capture_was_due = V::MUST_CAPTURE && V::can_capture(&earlier);
            if !capture_was_due {
                found.push(earlier);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::cpu::Baseline;
    use crate::rules::giveaway::Giveaway;
    use crate::rules::russian::Russian;

    fn build<V: Variant>(cpu: impl Cpu, rules: Rules) -> Tables {
        Tables::build_as::<V>(cpu, rules, 3, &Stop::default(), &mut drop).unwrap()
    }

    #[test]
    fn the_solver_follows_the_variants_winner() {
        let tables = build::<Giveaway>(Baseline, Rules::Giveaway);
        assert!(tables.verify_as::<Giveaway>().unwrap() > 100_000);
        assert!(tables.verify_as::<Russian<false>>().is_err());
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn avx2_builds_the_same_tables_as_the_plain_path() {
        let Some(avx2) = crate::rules::cpu::Avx2::detect() else {
            eprintln!("This processor has no AVX2, so there is only one path.");
            return;
        };
        let plain = build::<Russian<false>>(Baseline, Rules::Russian);
        let vectorised = build::<Russian<false>>(avx2, Rules::Russian);
        assert!(plain.distances.bytes == vectorised.distances.bytes);
    }
}
