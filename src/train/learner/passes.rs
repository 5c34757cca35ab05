//! One sample's way through the network, and back.

use super::super::sample::{Sample, chances_of};
use super::{Learner, add, first_layer};
use crate::engine::eval::head::LINEAR_RANGE;
use crate::engine::eval::network::Design;
use crate::engine::eval::patterns::inputs::Inputs;
use crate::engine::eval::pieces;
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;
use std::ops::Range;

/// The loss is cross-entropy, and this much of the plain error, which still tells won positions apart.
const PLAIN_ERROR_SHARE: f32 = 0.02;
/// The cross-entropy of the hunches counts for this much in it.
const HUNCH_SHARE: f32 = 0.01;
/// This many sums at a time stay in registers.
const SUMS_AT_A_TIME: usize = 64;

/// What a forward pass leaves for the backward one.
pub struct Pass<const PRODUCTS: usize, const UNITS: usize> {
    /// The two halves of the sums.
    clipped: [[f32; PRODUCTS]; 2],
    products: [f32; PRODUCTS],
    units: [f32; UNITS],
    /// The place among the parameters of the head that was used.
    head: usize,
    pub evaluation: f32,
}

/// The slopes of the loss, added up over some samples.
pub struct Gradient {
    /// There is one for each parameter.
    pub slopes: Vec<f32>,
    /// For each row of the first layer, whether a sample has used it.
    pub is_used: Vec<bool>,
}

/// Lists that are used again for each sample.
#[derive(Default)]
pub struct Scratch {
    rows: Vec<usize>,
    steps: Vec<Ply>,
    guesses: Vec<Guess>,
}

/// What the network thinks of one step.
struct Guess {
    step: Ply,
    is_offer: bool,
    hunch: f32,
}

impl<const PRODUCTS: usize, const UNITS: usize> Learner<PRODUCTS, UNITS> {
    /// Runs a board with White to move through the network.
    #[inline(always)]
    pub(super) fn forward(&self, board: &Board, scratch: &mut Scratch) -> Pass<PRODUCTS, UNITS> {
        first_layer::find_rows(self.design, board, &mut scratch.rows);
        let mut clipped = [[0.0; PRODUCTS]; 2];
        for (part, sums) in clipped.as_flattened_mut().as_chunks_mut::<SUMS_AT_A_TIME>().0.iter_mut().enumerate() {
            let mut kept = [0.0; SUMS_AT_A_TIME];
            for &row in &scratch.rows {
                let first = row * Self::SUMS + part * SUMS_AT_A_TIME;
                add(&mut kept, &self.parameters[first..][..SUMS_AT_A_TIME], 1.0);
            }
            for (sum, kept) in sums.iter_mut().zip(kept) {
                *sum = kept.clamp(0.0, 1.0);
            }
        }
        let mut products = [0.0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = clipped[0][index] * clipped[1][index];
        }
        let nth_head = match self.design {
            Design::Pieces => pieces::head_of(board),
            Design::Patterns(geometry) => Inputs(geometry).head_of(board),
        };
        let head = self.first_head() + nth_head * Self::HEAD_PARAMETERS;
        let weights = &self.parameters[head..][..Self::HEAD_PARAMETERS];
        let mut units = [0.0; UNITS];
        let mut evaluation = weights[Self::OUTPUT_BIAS];
        for unit in 0..UNITS {
            let sum = weights[Self::UNIT_BIASES + unit] + dot(&products, &weights[unit * PRODUCTS..][..PRODUCTS]);
            let range = range_of(unit);
            units[unit] = sum.clamp(range.start, range.end);
            evaluation += units[unit] * weights[Self::OUTPUTS + unit];
        }
        Pass { clipped, products, units, head, evaluation }
    }

    /// Adds one sample's part to `gradient`.
    #[inline(always)]
    pub(super) fn add_slopes<V: Variant>(&self, sample: &Sample, scratch: &mut Scratch, gradient: &mut Gradient) {
        let pass = self.forward(&sample.board, scratch);
        let error_in_chances = chances_of(pass.evaluation) - chances_of(sample.evaluation);
        let plain_error = (pass.evaluation - sample.evaluation).clamp(-1.0, 1.0);
        let slope = error_in_chances + PLAIN_ERROR_SHARE * plain_error;
        let mut product_slopes = self.back_through_head(&pass, slope, &mut gradient.slopes);
        if Self::HAS_PATTERNS && sample.best.is_some() {
            self.guess::<V>(&sample.board, &pass, scratch);
            self.back_through_hunches::<V>(sample, &pass, &scratch.guesses, &mut product_slopes, &mut gradient.slopes);
        }

        // `&` has no branch, unlike `&&`, so the loop can be vectorised.
        let if_unclipped = |value: f32, slope: f32| if (value > 0.0) & (value < 1.0) { slope } else { 0.0 };
        let mut sum_slopes = [[0.0; PRODUCTS]; 2];
        for (index, product_slope) in product_slopes.into_iter().enumerate() {
            let first = pass.clipped[0][index];
            let second = pass.clipped[1][index];
            sum_slopes[0][index] = if_unclipped(first, product_slope * second);
            sum_slopes[1][index] = if_unclipped(second, product_slope * first);
        }
        for &row in &scratch.rows {
            gradient.is_used[row] = true;
            add(&mut gradient.slopes[row * Self::SUMS..][..Self::SUMS], sum_slopes.as_flattened(), 1.0);
        }
    }

    /// Adds the head's part to `slopes`, given the `slope` of the loss at its output. Returns those of the products.
    #[inline(always)]
    fn back_through_head(&self, pass: &Pass<PRODUCTS, UNITS>, slope: f32, slopes: &mut [f32]) -> [f32; PRODUCTS] {
        let weights = &self.parameters[pass.head..][..Self::HEAD_PARAMETERS];
        let head_slopes = &mut slopes[pass.head..][..Self::HEAD_PARAMETERS];
        let mut product_slopes = [0.0; PRODUCTS];
        head_slopes[Self::OUTPUT_BIAS] += slope;
        for (unit, &value) in pass.units.iter().enumerate() {
            head_slopes[Self::OUTPUTS + unit] += slope * value;
            let range = range_of(unit);
            if value > range.start && value < range.end {
                let unit_slope = slope * weights[Self::OUTPUTS + unit];
                head_slopes[Self::UNIT_BIASES + unit] += unit_slope;
                add(&mut head_slopes[unit * PRODUCTS..][..PRODUCTS], &pass.products, unit_slope);
                add(&mut product_slopes, &weights[unit * PRODUCTS..][..PRODUCTS], unit_slope);
            }
        }
        product_slopes
    }

    /// Fills in the guesses of `scratch`, for a board on which no capture is due.
    #[inline(always)]
    fn guess<V: Variant>(&self, board: &Board, pass: &Pass<PRODUCTS, UNITS>, scratch: &mut Scratch) {
        scratch.steps.clear();
        scratch.guesses.clear();
        V::steps(board, &mut scratch.steps);
        for &step in &scratch.steps {
            let is_offer = V::can_capture(&V::after(board, step));
            let mut hunch = 0.0;
            for row in Inputs(V::GEOMETRY).rows_of_step(board, step, is_offer) {
                hunch += dot(&pass.products, &self.parameters[self.step_row(row)..][..PRODUCTS]);
            }
            scratch.guesses.push(Guess { step, is_offer, hunch });
        }
    }

    /// Adds the part of the hunches to `product_slopes` and `slopes`.
    #[inline(always)]
    fn back_through_hunches<V: Variant>(
        &self,
        sample: &Sample,
        pass: &Pass<PRODUCTS, UNITS>,
        guesses: &[Guess],
        product_slopes: &mut [f32; PRODUCTS],
        slopes: &mut [f32],
    ) {
        // Only differences count, and those from the best can't overflow.
        let best = guesses.iter().map(|guess| guess.hunch).fold(f32::MIN, f32::max);
        let total: f32 = guesses.iter().map(|guess| (guess.hunch - best).exp()).sum();
        for &Guess { step, is_offer, hunch } in guesses {
            let likelihood = (hunch - best).exp() / total;
            let is_best = sample.best == Some([step.from, step.to]);
            let slope = HUNCH_SHARE * (likelihood - f32::from(is_best));
            for row in Inputs(V::GEOMETRY).rows_of_step(&sample.board, step, is_offer) {
                let first = self.step_row(row);
                add(product_slopes, &self.parameters[first..][..PRODUCTS], slope);
                add(&mut slopes[first..][..PRODUCTS], &pass.products, slope);
            }
        }
    }

    /// The share of `samples` with a best step in which that has the best hunch.
    pub fn share_guessed<V: Variant>(&self, samples: &[Sample]) -> f32 {
        let scratch = &mut Scratch::default();
        let mut asked = 0;
        let mut guessed = 0;
        for Sample { board, best, .. } in samples.iter().filter(|sample| sample.best.is_some()) {
            self.guess::<V>(board, &self.forward(board, scratch), scratch);
            let favourite = scratch.guesses.iter().max_by(|first, second| first.hunch.total_cmp(&second.hunch));
            asked += 1;
            guessed += usize::from(*best == favourite.map(|guess| [guess.step.from, guess.step.to]));
        }
        guessed as f32 / asked as f32
    }
}

/// The range to which a unit is clipped.
#[inline(always)]
fn range_of(unit: usize) -> Range<f32> {
    if unit == 0 { -LINEAR_RANGE as f32..LINEAR_RANGE as f32 } else { 0.0..1.0 }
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
