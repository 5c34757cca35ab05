//! The network in floating point, which can learn.

mod adam;
mod first_layer;
mod passes;
#[cfg(test)]
mod tests;

use super::sample::{Sample, chances_of};
use crate::engine::eval::head::{Head, LOG_ODDS_UNIT, WEIGHT_ONE};
use crate::engine::eval::network::Design;
use crate::engine::eval::patterns::inputs::Inputs;
use crate::engine::eval::{patterns, pieces};
use crate::rules::bits::{Indices, bit};
use crate::rules::board::Board;
use crate::rules::cpu::{Cpu, with_cpu};
use crate::rules::variant::Variant;
use adam::{Adam, Pace};
use fastrand::Rng;
use passes::{Gradient, Scratch};

/// A network that can learn. Its sizes must be those of its design.
pub struct Learner<const PRODUCTS: usize, const UNITS: usize> {
    design: Design,
    /// The rows of the first layer, then the heads, and then any rows for steps.
    parameters: Vec<f32>,
}

/// The learner of [`Design::Pieces`].
pub type PieceLearner = Learner<{ pieces::PRODUCTS }, { pieces::UNITS }>;
/// The learner of [`Design::Patterns`].
pub type PatternLearner = Learner<{ patterns::PRODUCTS }, { patterns::UNITS }>;

impl<const PRODUCTS: usize, const UNITS: usize> Learner<PRODUCTS, UNITS> {
    const HAS_PATTERNS: bool = PRODUCTS == patterns::PRODUCTS;
    /// The samples whose slopes are added up for one step. A step costs more where there are many rows.
    pub const BATCH: usize = if Self::HAS_PATTERNS { 4096 } else { 1024 };
    /// The learning rate that suits such batches at first.
    pub const FIRST_RATE: f32 = if Self::HAS_PATTERNS { 0.01 } else { 0.004 };
    const SUMS: usize = 2 * PRODUCTS;
    const HEAD_PARAMETERS: usize = Head::<PRODUCTS, UNITS>::PARAMETERS;
    /// The place of the units' biases within a head. Their rows come before them.
    const UNIT_BIASES: usize = UNITS * PRODUCTS;
    /// The place of the output weights within a head.
    const OUTPUTS: usize = Self::UNIT_BIASES + UNITS;
    /// The place of the output's bias within a head.
    const OUTPUT_BIAS: usize = Self::OUTPUTS + UNITS;

    /// A network that knows nothing.
    pub fn random(design: Design, rng: &mut Rng) -> Self {
        /// The width of the range from which the weights of a row are drawn.
        const ROW_SPREAD: f32 = 0.25;
        /// The biases put sums and units inside the range in which they are not clipped, and so can learn.
        const SUM_BIAS: f32 = 0.4;
        const UNIT_BIAS: f32 = 0.3;
        let mut around_zero = |count: usize, spread: f32| (0..count).map(|_| (rng.f32() - 0.5) * spread).collect();
        let mut parameters: Vec<f32> = around_zero(first_layer::bias_row(design) * Self::SUMS, ROW_SPREAD);
        parameters.extend(vec![SUM_BIAS; Self::SUMS]);
        parameters.resize(first_layer::rows(design) * Self::SUMS, 0.0);
        let (heads, step_rows) = match design {
            Design::Pieces => (pieces::HEADS, 0),
            Design::Patterns(geometry) => (patterns::HEADS, Inputs(geometry).step_rows()),
        };
        for _ in 0..heads {
            parameters.extend(around_zero(Self::UNIT_BIASES, ROW_SPREAD));
            parameters.extend([UNIT_BIAS; UNITS]);
            // The linear unit goes straight to the output.
            parameters.push(1.0);
            parameters.extend(around_zero(UNITS - 1, 1.0));
            parameters.push(0.0);
        }
        parameters.extend(vec![0.0; step_rows * PRODUCTS]);
        Self { design, parameters }
    }

    /// Reads the numbers of a sound weights file.
    pub fn from_bytes(design: Design, bytes: &[u8]) -> Self {
        // The first number is the value of a man, which is measured and not learned.
        let (mut parameters, rest) = first_layer::read(design, &bytes[size_of::<i16>()..]);
        for &number in rest.as_chunks().0 {
            parameters.push(f32::from(i16::from_le_bytes(number)) / WEIGHT_ONE as f32);
        }
        Self { design, parameters }
    }

    /// Writes the numbers of a weights file. The value of a man is measured on `samples`.
    pub fn to_bytes(&self, samples: &[Sample]) -> Vec<u8> {
        let stored = |number: f32| (number.round() as i16).to_le_bytes();
        let mut bytes = stored(LOG_ODDS_UNIT as f32 * self.value_of_a_man(samples)).to_vec();
        let (rows, rest) = self.parameters.split_at(self.first_head());
        first_layer::write(self.design, rows, &mut bytes);
        for parameter in rest {
            bytes.extend(stored(parameter * WEIGHT_ONE as f32));
        }
        bytes
    }

    /// The place of the first head among the parameters.
    #[inline(always)]
    fn first_head(&self) -> usize {
        first_layer::rows(self.design) * Self::SUMS
    }

    /// The place among the parameters of that row for steps.
    #[inline(always)]
    fn step_row(&self, row: usize) -> usize {
        self.first_head() + patterns::HEADS * Self::HEAD_PARAMETERS + row * PRODUCTS
    }

    /// The median gain from taking away an enemy man, in level middle games. It is 1 if `samples` have none.
    fn value_of_a_man(&self, samples: &[Sample]) -> f32 {
        /// A position is level if its evaluation is nearer to zero than this.
        const LEVEL: f32 = 0.5;
        /// A middle game has at least this many pieces.
        const FEWEST_PIECES: u32 = 14;
        /// This many positions are enough for a steady median.
        const POSITIONS: usize = 2000;
        let fits = |sample: &&Sample| sample.evaluation.abs() < LEVEL && sample.board.piece_count() >= FEWEST_PIECES;
        let mut gains = Vec::new();
        for Sample { board, .. } in samples.iter().filter(fits).take(POSITIONS) {
            let with_all = self.evaluate(board);
            for man in Indices(board.foe & board.men()) {
                let without_it = self.evaluate(&Board { foe: board.foe ^ bit(man), ..*board });
                gains.push(without_it - with_all);
            }
        }
        gains.sort_by(f32::total_cmp);
        gains.get(gains.len() / 2).copied().unwrap_or(1.0)
    }

    /// The root mean square error in the chances.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let mut squares = 0.0;
        for sample in samples {
            let miss = chances_of(self.evaluate(&sample.board)) - chances_of(sample.evaluation);
            squares += miss.powi(2);
        }
        (squares / samples.len() as f32).sqrt()
    }

    /// Learns from that many random `draws` of `samples`, at a rate that falls from `rate` to zero.
    pub fn learn<V: Variant>(&mut self, samples: &[Sample], draws: usize, rate: f32, rng: &mut Rng) {
        with_cpu!(cpu => self.learn_on::<V>(cpu, samples, draws, rate, rng));
    }

    /// As [`learn`](Self::learn), with the instructions of `cpu`.
    fn learn_on<V: Variant>(&mut self, cpu: impl Cpu, samples: &[Sample], draws: usize, rate: f32, rng: &mut Rng) {
        let batches = draws.div_ceil(Self::BATCH);
        let count = self.parameters.len();
        let mut adam = Adam::new(count, batches, rate);
        let mut gradient = Gradient { slopes: vec![0.0; count], is_used: vec![false; first_layer::rows(self.design)] };
        let mut scratch = Scratch::default();
        for _ in 0..batches {
            let batch: Vec<Sample> = (0..Self::BATCH).map(|_| samples[rng.usize(..samples.len())]).collect();
            cpu.run(
                #[inline(always)]
                || {
                    for sample in &batch {
                        self.add_slopes::<V>(sample, &mut scratch, &mut gradient);
                    }
                    self.descend(&mut gradient, &mut adam);
                },
            );
        }
    }

    /// Moves one step down `gradient`, and clears it. A row that no sample has used stays as it is.
    #[inline(always)]
    fn descend(&mut self, gradient: &mut Gradient, adam: &mut Adam) {
        adam.begin_step();
        for (row, is_used) in gradient.is_used.iter_mut().enumerate() {
            if std::mem::take(is_used) {
                let pace = if row <= first_layer::bias_row(self.design) { Pace::USUAL } else { Pace::CAUTIOUS };
                adam.step(row * Self::SUMS..(row + 1) * Self::SUMS, pace, &mut self.parameters, &mut gradient.slopes);
            }
        }
        let later_layers = self.first_head()..self.parameters.len();
        adam.step(later_layers, Pace::USUAL, &mut self.parameters, &mut gradient.slopes);
    }

    /// The evaluation of a board with White to move.
    fn evaluate(&self, board: &Board) -> f32 {
        self.forward(board, &mut Scratch::default()).evaluation
    }
}

/// Adds `factor` times each of `terms` to its sum.
#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
