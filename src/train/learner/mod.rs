//! The network in floating point, with its gradient.

mod adam;
#[cfg(test)]
mod tests;

use super::sample::{Sample, chances_of};
use crate::engine::eval::network::{
    HEAD_PARAMETERS, INPUTS, LINEAR_RANGE, LOG_ODDS_UNIT, PARAMETERS, PRODUCTS, SUM_ONE, SUMS, UNITS, WEIGHT_ONE,
    head_of, input_of,
};
use crate::rules::bits::{Indices, bit};
use crate::rules::board::Board;
use crate::rules::cpu::{Cpu, with_cpu};
use adam::Adam;
use fastrand::Rng;
use std::ops::Range;

/// The samples whose slopes are added up for one step.
const BATCH: usize = 1024;
/// The loss is cross-entropy, and this much of the plain error, which still tells won positions apart.
const PLAIN_ERROR_SHARE: f32 = 0.02;
/// This many sums at a time stay in registers.
const SUMS_AT_A_TIME: usize = 64;

/// The place of the first layer's biases among the parameters. The input rows come before them.
const SUM_BIASES: usize = INPUTS * SUMS;
/// The place of the first head among the parameters.
const FIRST_HEAD: usize = SUM_BIASES + SUMS;
/// The place of the units' biases within a head. Their rows come before them.
const UNIT_BIASES: usize = UNITS * PRODUCTS;
/// The place of the output weights within a head.
const OUTPUTS: usize = UNIT_BIASES + UNITS;
/// The place of the output's bias within a head.
const OUTPUT_BIAS: usize = OUTPUTS + UNITS;

/// A network that can learn.
pub struct Learner {
    /// They are in the order of the weights file.
    parameters: Vec<f32>,
}

/// What a forward pass leaves for the backward one.
struct Pass {
    /// The rows of the first layer that were added up.
    inputs: Vec<usize>,
    clipped: [f32; SUMS],
    products: [f32; PRODUCTS],
    units: [f32; UNITS],
    /// The place among the parameters of the head that was used.
    head: usize,
    evaluation: f32,
}

impl Learner {
    /// A network that knows nothing.
    pub fn random(rng: &mut Rng) -> Self {
        Self { parameters: (0..PARAMETERS).map(|index| first_value(index, rng)).collect() }
    }

    /// Reads the numbers of a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (numbers, _) = bytes.as_chunks();
        let mut parameters = Vec::new();
        // The first number is the value of a man, which is measured and not learned.
        for (index, &number) in numbers.iter().skip(1).enumerate() {
            parameters.push(f32::from(i16::from_le_bytes(number)) / stored_one(index));
        }
        Self { parameters }
    }

    /// Writes the numbers of a weights file. The value of a man is measured on `samples`.
    pub fn to_bytes(&self, samples: &[Sample]) -> Vec<u8> {
        let stored = |number: f32| (number.round() as i16).to_le_bytes();
        let mut bytes = stored(LOG_ODDS_UNIT as f32 * self.value_of_a_man(samples)).to_vec();
        for (index, parameter) in self.parameters.iter().enumerate() {
            bytes.extend(stored(parameter * stored_one(index)));
        }
        bytes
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
    pub fn learn(&mut self, samples: &[Sample], draws: usize, rate: f32, rng: &mut Rng) {
        with_cpu!(cpu => self.learn_on(cpu, samples, draws, rate, rng));
    }

    /// As [`learn`](Self::learn), with the instructions of `cpu`.
    fn learn_on(&mut self, cpu: impl Cpu, samples: &[Sample], draws: usize, rate: f32, rng: &mut Rng) {
        let batches = draws / BATCH;
        let mut adam = Adam::new(PARAMETERS, batches, rate);
        let mut gradient = vec![0.0; PARAMETERS];
        for _ in 0..batches {
            let batch: Vec<Sample> = (0..BATCH).map(|_| samples[rng.usize(..samples.len())]).collect();
            cpu.run(
                #[inline(always)]
                || {
                    self.find_gradient(&batch, &mut gradient);
                    adam.step(&mut self.parameters, &gradient);
                },
            );
        }
    }

    /// Replaces `gradient` with that of the loss on `batch`.
    #[inline(always)]
    fn find_gradient(&self, batch: &[Sample], gradient: &mut [f32]) {
        gradient.fill(0.0);
        let mut inputs = Vec::new();
        for sample in batch {
            let pass = self.forward(&sample.board, inputs);
            let error_in_chances = chances_of(pass.evaluation) - chances_of(sample.evaluation);
            let plain_error = (pass.evaluation - sample.evaluation).clamp(-1.0, 1.0);
            self.backward(&pass, error_in_chances + PLAIN_ERROR_SHARE * plain_error, gradient);
            inputs = pass.inputs;
        }
    }

    /// The evaluation of a board with White to move.
    fn evaluate(&self, board: &Board) -> f32 {
        self.forward(board, Vec::new()).evaluation
    }

    /// Runs `board` through the network. `inputs` is only a buffer to use again.
    #[inline(always)]
    fn forward(&self, board: &Board, mut inputs: Vec<usize>) -> Pass {
        inputs.clear();
        // The biases are a row that is always added.
        inputs.push(INPUTS);
        for (group, set) in board.groups().into_iter().enumerate() {
            inputs.extend(Indices(set).map(|square| usize::from(input_of(group, square))));
        }
        let mut clipped = [0.0; SUMS];
        for (part, sums) in clipped.as_chunks_mut::<SUMS_AT_A_TIME>().0.iter_mut().enumerate() {
            let mut kept = [0.0; SUMS_AT_A_TIME];
            for &input in &inputs {
                let first = input * SUMS + part * SUMS_AT_A_TIME;
                add(&mut kept, &self.parameters[first..][..SUMS_AT_A_TIME], 1.0);
            }
            for (sum, kept) in sums.iter_mut().zip(kept) {
                *sum = kept.clamp(0.0, 1.0);
            }
        }
        let mut products = [0.0; PRODUCTS];
        for index in 0..PRODUCTS {
            products[index] = clipped[index] * clipped[index + PRODUCTS];
        }
        let head = FIRST_HEAD + head_of(board) * HEAD_PARAMETERS;
        let weights = &self.parameters[head..][..HEAD_PARAMETERS];
        let mut units = [0.0; UNITS];
        let mut evaluation = weights[OUTPUT_BIAS];
        for unit in 0..UNITS {
            let sum = weights[UNIT_BIASES + unit] + dot(&products, &weights[unit * PRODUCTS..][..PRODUCTS]);
            let range = range_of(unit);
            units[unit] = sum.clamp(range.start, range.end);
            evaluation += units[unit] * weights[OUTPUTS + unit];
        }
        Pass { inputs, clipped, products, units, head, evaluation }
    }

    /// Adds one sample's part to `gradient`, given the `slope` of the loss at the network's output.
    #[inline(always)]
    fn backward(&self, pass: &Pass, slope: f32, gradient: &mut [f32]) {
        let weights = &self.parameters[pass.head..][..HEAD_PARAMETERS];
        let head_slopes = &mut gradient[pass.head..][..HEAD_PARAMETERS];
        let mut product_slopes = [0.0; PRODUCTS];
        head_slopes[OUTPUT_BIAS] += slope;
        for (unit, &value) in pass.units.iter().enumerate() {
            head_slopes[OUTPUTS + unit] += slope * value;
            let range = range_of(unit);
            if value > range.start && value < range.end {
                let unit_slope = slope * weights[OUTPUTS + unit];
                head_slopes[UNIT_BIASES + unit] += unit_slope;
                add(&mut head_slopes[unit * PRODUCTS..][..PRODUCTS], &pass.products, unit_slope);
                add(&mut product_slopes, &weights[unit * PRODUCTS..][..PRODUCTS], unit_slope);
            }
        }
        // `&` has no branch, unlike `&&`, so the loop can be vectorised.
        let if_unclipped = |value: f32, slope: f32| if (value > 0.0) & (value < 1.0) { slope } else { 0.0 };
        let mut sum_slopes = [0.0; SUMS];
        for index in 0..PRODUCTS {
            let first = pass.clipped[index];
            let second = pass.clipped[index + PRODUCTS];
            sum_slopes[index] = if_unclipped(first, product_slopes[index] * second);
            sum_slopes[index + PRODUCTS] = if_unclipped(second, product_slopes[index] * first);
        }
        for &input in &pass.inputs {
            add(&mut gradient[input * SUMS..][..SUMS], &sum_slopes, 1.0);
        }
    }
}

/// The value with which the parameter at `index` begins.
fn first_value(index: usize, rng: &mut Rng) -> f32 {
    /// The width of the range from which the weights of a row are drawn.
    const ROW_SPREAD: f32 = 0.25;
    /// The biases put sums and units inside the range in which they are not clipped, and so can learn.
    const SUM_BIAS: f32 = 0.4;
    const UNIT_BIAS: f32 = 0.3;
    let mut around_zero = || rng.f32() - 0.5;
    match index {
        ..SUM_BIASES => around_zero() * ROW_SPREAD,
        SUM_BIASES..FIRST_HEAD => SUM_BIAS,
        _ => match (index - FIRST_HEAD) % HEAD_PARAMETERS {
            ..UNIT_BIASES => around_zero() * ROW_SPREAD,
            UNIT_BIASES..OUTPUTS => UNIT_BIAS,
            // The linear unit goes straight to the output.
            OUTPUTS => 1.0,
            OUTPUT_BIAS => 0.0,
            _ => around_zero(),
        },
    }
}

/// The whole number that stands for 1.0 at that place in a weights file.
fn stored_one(index: usize) -> f32 {
    if index < FIRST_HEAD { SUM_ONE as f32 } else { WEIGHT_ONE as f32 }
}

/// The range to which a unit is clipped.
#[inline(always)]
fn range_of(unit: usize) -> Range<f32> {
    if unit == 0 { -LINEAR_RANGE as f32..LINEAR_RANGE as f32 } else { 0.0..1.0 }
}

/// Adds `factor` times each of `terms` to its sum.
#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// The dot product. It is summed in lanes, since the compiler may not reorder floating-point additions itself.
#[inline(always)]
fn dot(first: &[f32], second: &[f32]) -> f32 {
    const LANES: usize = 8;
    let mut lanes = [0.0; LANES];
    for (first, second) in first.as_chunks::<LANES>().0.iter().zip(second.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += first[lane] * second[lane];
        }
    }
    std::hint::black_box(lanes).iter().sum()
}
