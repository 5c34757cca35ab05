//! The Adam optimiser, with weight decay and a rate that rises briefly and then falls to zero.

use crate::engine::eval::network::LARGEST_WEIGHT;

/// The rate rises from zero over this many steps, while the averages are still rough.
const WARM_UP_STEPS: f32 = 200.0;
/// Each step takes this share of every weight away, times the rate.
const WEIGHT_DECAY: f32 = 0.02;
/// How a weight's average slope is kept.
const MEAN: Smoothing = Smoothing { old: 0.9, new: 0.1 };
/// How the average square of its slope is kept.
const SQUARE: Smoothing = Smoothing { old: 0.999, new: 0.001 };
/// This is added to every average, which keeps those of unused weights out of the slow denormal range.
const FLOOR: f32 = 1e-20;
/// This keeps a step finite where the slope has always been zero.
const EPSILON: f32 = 1e-5;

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
}

impl Adam {
    /// Prepares that many `steps` for that many `weights`.
    pub fn new(weights: usize, steps: usize, peak_rate: f32) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], peak_rate, steps, steps_done: 0 }
    }

    /// Moves `weights` one step down `gradient`.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32]) {
        let share_left = 1.0 - self.steps_done as f32 / self.steps as f32;
        self.steps_done += 1;
        let done = self.steps_done as f32;
        let warmth = (done / WARM_UP_STEPS).min(1.0);
        let rate = self.peak_rate * warmth * share_left;
        // The average squares begin at zero, so they are too small at first.
        let corrected_rate = rate * (1.0 - SQUARE.old.powf(done)).sqrt();
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(averages) {
            *mean = MEAN.old * *mean + MEAN.new * slope + FLOOR;
            *square = SQUARE.old * *square + SQUARE.new * slope * slope + FLOOR;
            let descent = corrected_rate * *mean / (square.sqrt() + EPSILON);
            let decay = rate * WEIGHT_DECAY * *weight;
            *weight -= descent + decay;
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
