//! The Adam optimiser, with weight decay and a rate that rises briefly and then falls to zero.

use crate::engine::eval::head::LARGEST_WEIGHT;
use std::ops::Range;

/// The rate rises from zero over this many steps, while the averages are still rough.
const WARM_UP_STEPS: f32 = 200.0;
/// How a weight's average slope is kept.
const MEAN: Smoothing = Smoothing { old: 0.9, new: 0.1 };
/// How the average square of its slope is kept.
const SQUARE: Smoothing = Smoothing { old: 0.999, new: 0.001 };
/// This is added to every average, which keeps those of unused weights out of the slow denormal range.
const FLOOR: f32 = 1e-20;

/// How readily some weights learn.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The share of the rate that they get.
    share: f32,
    /// Each step takes this share of every weight away, times the rate.
    decay: f32,
    /// A weight whose slopes are smaller than this takes smaller steps.
    least_slope: f32,
}

impl Pace {
    pub const USUAL: Self = Self { share: 1.0, decay: 0.02, least_slope: 1e-5 };
    /// For rows that few samples use, which would otherwise learn those samples by heart.
    pub const CAUTIOUS: Self = Self { share: 0.5, decay: 0.0, least_slope: 0.02 };
}

/// The shares of the old average and of the new value in a running average.
#[derive(Clone, Copy)]
struct Smoothing {
    old: f32,
    new: f32,
}

/// The state of one run of a known number of steps.
pub struct Adam {
    /// The running average of each weight's slope.
    means: Vec<f32>,
    /// The running average of the square of each weight's slope.
    squares: Vec<f32>,
    peak_rate: f32,
    steps: usize,
    steps_done: usize,
    /// That of the current step.
    rate: f32,
    /// The average squares begin at zero, so at first they are too small by the square of this.
    correction: f32,
}

impl Adam {
    /// Prepares that many `steps` for that many `weights`.
    pub fn new(weights: usize, steps: usize, peak_rate: f32) -> Self {
        let means = vec![0.0; weights];
        Self { squares: means.clone(), means, peak_rate, steps, steps_done: 0, rate: 0.0, correction: 0.0 }
    }

    /// Goes on to the next step.
    pub fn begin_step(&mut self) {
        let share_left = 1.0 - self.steps_done as f32 / self.steps as f32;
        self.steps_done += 1;
        let done = self.steps_done as f32;
        let warmth = (done / WARM_UP_STEPS).min(1.0);
        self.rate = self.peak_rate * warmth * share_left;
        self.correction = (1.0 - SQUARE.old.powf(done)).sqrt();
    }

    /// Moves that `part` of `weights` down its `slopes`, and clears those.
    #[inline(always)]
    pub fn step(&mut self, part: Range<usize>, pace: Pace, weights: &mut [f32], slopes: &mut [f32]) {
        let rate = self.rate * self.correction * pace.share;
        let decay = self.rate * pace.decay;
        let averages = self.means[part.clone()].iter_mut().zip(&mut self.squares[part.clone()]);
        for ((weight, slope), (mean, square)) in weights[part.clone()].iter_mut().zip(&mut slopes[part]).zip(averages) {
            let slope = std::mem::take(slope);
            *mean = MEAN.old * *mean + MEAN.new * slope + FLOOR;
            *square = SQUARE.old * *square + SQUARE.new * slope * slope + FLOOR;
            let descent = rate * *mean / (square.sqrt() + pace.least_slope);
            *weight = (*weight - descent - decay * *weight).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
