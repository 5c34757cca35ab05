//! A small network, updated as pieces move.
//!
//! It sees the board from the side to move. 192 inputs (six groups of pieces on 32 squares) feed 256
//! sums, which are clipped and multiplied in pairs. Those 128 products feed one of eight heads, each of
//! 16 units and an output. It uses only whole numbers, so every processor gets the same result. It is
//! written as plain loops, which the compiler turns into the vector instructions of a [`Cpu`](crate::rules::cpu::Cpu).

use crate::engine::assets::Assets;
use crate::rules::bits::Indices;
use crate::rules::board::{Board, GROUPS, GROUPS_OF_A_SIDE};
use crate::rules::variant::Variant;
use crate::rules::{Rules, Side};
use std::sync::{Arc, OnceLock};

/// The squares on which one group of pieces can stand.
const SQUARES: usize = 32;
/// There is an input for each group of pieces on each square.
pub const INPUTS: usize = GROUPS * SQUARES;
/// The size of the first layer.
pub const SUMS: usize = 256;
/// Each sum of the first half is multiplied by its partner in the second.
pub const PRODUCTS: usize = SUMS / 2;
/// The size of a head's hidden layer.
pub const UNITS: usize = 16;
/// The game is divided into this many phases by the number of pieces.
const PHASES: usize = 4;
/// Each phase but the last covers this many piece counts.
const PIECES_IN_A_PHASE: usize = 5;
/// Each phase has one head for boards with only men, and one for the others.
pub const HEADS: usize = 2 * PHASES;
/// The first unit of a head is nearly linear: it is clipped only this far either side of zero.
pub const LINEAR_RANGE: i32 = 16;
/// No weight is larger, so no sum overflows.
#[cfg(feature = "train")]
pub const LARGEST_WEIGHT: f32 = 3.9;
/// The numbers of one head: its rows, its biases, its output weights and its output bias.
pub const HEAD_PARAMETERS: usize = UNITS * PRODUCTS + 2 * UNITS + 1;
/// The numbers of a network: the input rows and their bias, and then each head.
pub const PARAMETERS: usize = (INPUTS + 1) * SUMS + HEADS * HEAD_PARAMETERS;

/// What stands for log-odds of 1.0 in an evaluation.
pub const LOG_ODDS_UNIT: i32 = 100;
/// What stands for 1.0 among the sums.
pub const SUM_ONE: i32 = 255;
/// What stands for 1.0 among a head's weights.
pub const WEIGHT_ONE: i32 = 1024;
/// Products lose this many bits, so that they fit into a signed 16-bit number.
const PRODUCT_SHIFT: u32 = 4;
/// Units lose this many bits, so that a head's total fits into 32 bits.
const UNIT_SHIFT: u32 = 12;
/// What stands for 1.0 among the products.
const PRODUCT_ONE: i32 = (SUM_ONE * SUM_ONE) >> PRODUCT_SHIFT;
/// What stands for 1.0 among the units.
const UNIT_ONE: i32 = (PRODUCT_ONE * WEIGHT_ONE) >> UNIT_SHIFT;

/// The place of the queens among one side's [`Board::groups`].
const QUEENS: usize = 1;
/// Room for every piece of a board, rounded up to a power of two.
const MOST_CHANGES: usize = 32;

/// Numbers that are aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([i16; N]);

/// The layers after the products, for one kind of position.
struct Head {
    rows: [Row<PRODUCTS>; UNITS],
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
    output_bias: i32,
}

/// The weights of one game's network.
pub struct Network {
    /// There is a row for each input, and then the bias.
    rows: Box<[Row<SUMS>; INPUTS + 1]>,
    heads: Vec<Head>,
    /// The value of a man in the network's units, for showing scores to people.
    pub man: i32,
}

/// The input of a piece of `group` on the square with that index. A group uses one colour, so half the index names it.
#[inline(always)]
pub fn input_of(group: usize, square: u8) -> u8 {
    group as u8 * SQUARES as u8 + square / 2
}

/// The head that evaluates `board`. It depends on the number of pieces, and on whether any is promoted.
#[inline(always)]
pub fn head_of(board: &Board) -> usize {
    let phase = board.piece_count().saturating_sub(1) as usize / PIECES_IN_A_PHASE;
    2 * phase.min(PHASES - 1) + usize::from(board.promoted() != 0)
}

impl Network {
    /// Reads little-endian 16-bit numbers: the value of a man, then the [`PARAMETERS`].
    /// `None` if there are too few or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != size_of::<i16>() * (1 + PARAMETERS) {
            return None;
        }
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().expect("the length has been checked");
        // Scores are divided by this, and a network that has barely begun to learn may put it at zero or less.
        let man = i32::from(next()).max(1);
        let mut rows = Vec::new();
        for _ in 0..=INPUTS {
            rows.push(Row(std::array::from_fn(|_| next())));
        }
        let mut heads = Vec::new();
        for _ in 0..HEADS {
            heads.push(Head {
                rows: std::array::from_fn(|_| Row(std::array::from_fn(|_| next()))),
                biases: std::array::from_fn(|_| i32::from(next()) * PRODUCT_ONE),
                outputs: std::array::from_fn(|_| next().into()),
                output_bias: i32::from(next()) * UNIT_ONE,
            });
        }
        Some(Self { rows: rows.try_into().ok()?, heads, man })
    }

    /// The network that ships for `rules`.
    pub fn embedded(rules: Rules) -> &'static Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[rules.same_moves() as usize].get_or_init(|| {
            // Whose they are is left to a test, since a new game starts its training with another's as a stand-in.
            let file = super::weights::contents(Assets::of(rules).weights).expect("the embedded weights are sound");
            Arc::new(Self::from_bytes(file.numbers).expect("the embedded weights have the right length"))
        })
    }
}

/// The first layer's sums for one position.
#[derive(Clone, Copy)]
struct Accumulator {
    /// The pieces of that position, seen with White to move.
    groups: [u64; GROUPS],
    sums: Row<SUMS>,
}

/// Keeps the sums of the last position evaluated with each side to move. The search goes from one
/// position to a near one, so only a few rows need adding or taking away.
pub struct Evaluator<'a> {
    network: &'a Network,
    last: [Accumulator; Side::BOTH.len()],
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has seen only the empty board.
    pub fn new(network: &'a Network) -> Self {
        let empty_board = Accumulator { groups: [0; GROUPS], sums: network.rows[INPUTS] };
        Self { network, last: [empty_board; _] }
    }

    /// The network's evaluation of `board` for the side to move.
    #[inline(always)]
    pub fn evaluate<V: Variant>(&mut self, board: &Board) -> i32 {
        const { assert!(V::GEOMETRY.size() == 8, "the network has inputs for the 8×8 board only") };
        let last = &mut self.last[board.turn.index()];
        let groups = V::as_white(board).groups();
        let mut added = Changes::default();
        let mut removed = Changes::default();
        for (group, &now) in groups.iter().enumerate() {
            if V::HAS_QUEENS || group % GROUPS_OF_A_SIDE != QUEENS {
                let before = last.groups[group];
                added.note(group, now & !before);
                removed.note(group, before & !now);
            }
        }
        last.groups = groups;
        // Half of the sums at a time stay in registers.
        for (half, sums) in last.sums.0.as_chunks_mut::<PRODUCTS>().0.iter_mut().enumerate() {
            let row = |input: u8| &self.network.rows[usize::from(input)].0.as_chunks::<PRODUCTS>().0[half];
            let mut kept = *sums;
            for &input in added.inputs() {
                for (sum, weight) in kept.iter_mut().zip(row(input)) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for &input in removed.inputs() {
                for (sum, weight) in kept.iter_mut().zip(row(input)) {
                    *sum = sum.wrapping_sub(*weight);
                }
            }
            *sums = kept;
        }
        self.network.heads[head_of(board)].output(&last.sums)
    }
}

/// The inputs that were switched on, or those that were switched off, since the last position.
#[derive(Default)]
struct Changes {
    inputs: [u8; MOST_CHANGES],
    count: usize,
}

impl Changes {
    /// Adds the inputs of `group` on `squares`.
    #[inline(always)]
    fn note(&mut self, group: usize, squares: u64) {
        for square in Indices(squares) {
            // The remainder changes nothing, but spares a bounds check.
            self.inputs[self.count % MOST_CHANGES] = input_of(group, square);
            self.count += 1;
        }
    }

    #[inline(always)]
    fn inputs(&self) -> &[u8] {
        &self.inputs[..self.count]
    }
}

impl Head {
    /// Runs the first layer's `sums` through the rest of the network.
    #[inline(always)]
    fn output(&self, sums: &Row<SUMS>) -> i32 {
        let clipped = |index: usize| sums.0[index].clamp(0, SUM_ONE as i16) as u16;
        let mut products = Row([0; PRODUCTS]);
        for (index, product) in products.0.iter_mut().enumerate() {
            *product = (clipped(index).wrapping_mul(clipped(index + PRODUCTS)) >> PRODUCT_SHIFT) as i16;
        }
        // If the compiler knew their range, it would not pick the instruction that multiplies and adds pairs.
        let products = std::hint::black_box(&products);
        let mut total = self.output_bias;
        for unit in 0..UNITS {
            let mut sum = self.biases[unit];
            for (&product, &weight) in products.0.iter().zip(&self.rows[unit].0) {
                sum = sum.wrapping_add(i32::from(product) * i32::from(weight));
            }
            let least = if unit == 0 { -LINEAR_RANGE } else { 0 };
            let most = if unit == 0 { LINEAR_RANGE } else { 1 };
            let value = (sum >> UNIT_SHIFT).clamp(least * UNIT_ONE, most * UNIT_ONE);
            total += value * self.outputs[unit];
        }
        total / (UNIT_ONE * WEIGHT_ONE / LOG_ODDS_UNIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, with_variant};

    fn evaluate(evaluator: &mut Evaluator, position: &Position) -> i32 {
        with_variant!(position.rules(), V => evaluator.evaluate::<V>(position.board()))
    }

    #[test]
    fn every_embedded_network_loads_and_values_material() {
        for &rules in Rules::ALL {
            let network = Network::embedded(rules);
            let start = *Position::start(rules).board();
            let back_rank = rules.geometry().far_rank(start.turn);
            let four_men_up = Board { foe: start.foe & !back_rank, ..start };
            let score = |board| evaluate(&mut Evaluator::new(network), &Position::from_board(rules, board));
            assert!(network.man > 10, "{rules}");
            assert!(score(four_men_up) > score(start) + network.man, "{rules}");
        }
    }

    #[test]
    fn weights_of_the_wrong_length_are_refused() {
        let weights =
            crate::engine::eval::weights::numbers_of(Assets::of(Rules::Russian).weights, Rules::Russian).unwrap();
        assert!(Network::from_bytes(&weights[2..]).is_none());
        assert!(Network::from_bytes(&[weights, &[0]].concat()).is_none());
    }

    #[test]
    fn updated_sums_agree_with_fresh_ones() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rules in Rules::ALL {
            let network = Network::embedded(rules);
            let mut running = Evaluator::new(network);
            let mut position = Position::start(rules);
            for _ in 0..200 {
                assert_eq!(evaluate(&mut running, &position), evaluate(&mut Evaluator::new(network), &position));
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position = position.after(&mv);
            }
        }
    }
}
