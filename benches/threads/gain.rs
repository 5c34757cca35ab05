//! Gains, with their errors.

use shashki::arena::Tally;

/// Standard errors either side of a mean that hold 95% of results.
const CONFIDENCE: f64 = 1.96;

/// A measured gain, and half the width of its 95% interval.
#[derive(Clone, Copy)]
pub struct Gain {
    value: f64,
    error: f64,
}

impl Gain {
    pub fn mean_of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self { value, error: CONFIDENCE * squares.sqrt() / count }
    }

    pub fn in_elo(tally: &Tally) -> Self {
        let (value, error) = tally.elo();
        Self { value, error }
    }

    /// Its error takes the two to be independent. Where they rise and fall together, the true one is smaller.
    pub fn percent_of(self, whole: Self) -> Self {
        let share = self.value / whole.value;
        let error = self.error.hypot(share * whole.error) / whole.value.abs();
        Self { value: 100.0 * share, error: 100.0 * error }
    }
}

impl std::fmt::Display for Gain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let decimals = f.precision().unwrap_or(0);
        write!(f, "{:.decimals$} ± {:.decimals$}", self.value, self.error)
    }
}
