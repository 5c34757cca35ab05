//! A match's score and what it shows. Games are counted in pairs, since two that share an opening
//! are not independent.

/// Standard errors either side of a mean that hold 95% of results.
const CONFIDENCE: f64 = 1.96;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The first contestant's losses, draws and wins.
    pub games: [u32; 3],
    /// Pairs by the half points that it took, from 0 to 4.
    pub pairs: [u32; 5],
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

impl Tally {
    /// `half_points` are the first contestant's, in each game.
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&points| self.games[points] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let total: f64 =
            self.pairs.iter().zip(0..).map(|(&count, points)| f64::from(count) * of(f64::from(points) / 4.0)).sum();
        total / self.pair_count()
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().max(1).into()
    }

    /// The first contestant's share of the points.
    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// A few pairs that all ended alike are no proof that every pair would, hence the floor.
    fn variance_of_score(&self) -> f64 {
        let (mean, pairs) = (self.score(), self.pair_count());
        self.mean(|score| (score - mean).powi(2)).max((1.0 / pairs).min(0.25)) / pairs
    }

    /// Half the width of the score's 95% interval.
    pub fn score_error(&self) -> f64 {
        CONFIDENCE * self.variance_of_score().sqrt()
    }

    /// The difference in Elo, and half the width of its 95% interval.
    pub fn elo(&self) -> (f64, f64) {
        let [least, most] = self.elo_interval();
        (elo(self.score()), (most - least) / 2.0)
    }

    /// Lopsided, unless the score is near a half.
    pub fn elo_interval(&self) -> [f64; 2] {
        [-1.0, 1.0].map(|sign| elo(self.score() + sign * self.score_error()))
    }

    /// The sequential test of "stronger by `high` Elo" against "by `low`", with 5% errors of each kind:
    /// its log-likelihood ratio, and whether `high` is accepted, once that is settled.
    pub fn sprt(&self, low: f64, high: f64) -> (f64, Option<bool>) {
        /// Fewer pairs give too rough a variance.
        const FEWEST_PAIRS: f64 = 16.0;
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let ratio = (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score());
        (ratio, (ratio.abs() > (0.95f64 / 0.05).ln() && self.pair_count() >= FEWEST_PAIRS).then_some(ratio > 0.0))
    }
}
