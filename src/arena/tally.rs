//! A match's score and what it shows. Games are counted in pairs, since two that share an opening
//! are not independent.

/// Standard errors either side of a mean that hold 95% of results.
const CONFIDENCE: f64 = 1.96;
/// A lead of this many Elo points means ten times the other side's points.
const ELO_SCALE: f64 = 400.0;
/// The most half points that a pair of games can give.
const HALF_POINTS_A_PAIR: f64 = 4.0;

/// The results of a match so far, from the first contestant's side.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The first contestant's losses, draws and wins.
    pub games: [u32; 3],
    /// Pairs by the half points that it took, from 0 to 4.
    pub pairs: [u32; 5],
}

/// The lead in Elo that gives this share of the points.
fn elo(score: f64) -> f64 {
    // A clean sweep would be an infinite lead.
    let score = score.clamp(0.001, 0.999);
    ELO_SCALE * (score / (1.0 - score)).log10()
}

/// The share of the points that this lead in Elo gives.
fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / ELO_SCALE))
}

impl Tally {
    /// Counts two games with one opening. `half_points` are the first contestant's, in each game.
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        for points in half_points {
            self.games[points] += 1;
        }
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The mean, over all pairs, of a function of the pair's score.
    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let mut total = 0.0;
        for (half_points, &count) in self.pairs.iter().enumerate() {
            total += f64::from(count) * of(half_points as f64 / HALF_POINTS_A_PAIR);
        }
        total / self.pair_count()
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().max(1).into()
    }

    /// The first contestant's share of the points.
    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// The variance of [`score`](Self::score) as an estimate of the true share.
    fn variance_of_score(&self) -> f64 {
        /// No share between 0 and 1 can vary more.
        const GREATEST_VARIANCE: f64 = 0.25;
        let mean = self.score();
        let pairs = self.pair_count();
        let observed = self.mean(|score| (score - mean).powi(2));
        // A few pairs that all ended alike are no proof that every pair would.
        let floor = (1.0 / pairs).min(GREATEST_VARIANCE);
        observed.max(floor) / pairs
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

    /// The ends of the 95% interval in Elo. They lie equally far from the estimate only if the score is near a half.
    pub fn elo_interval(&self) -> [f64; 2] {
        [elo(self.score() - self.score_error()), elo(self.score() + self.score_error())]
    }

    /// The sequential test of "stronger by `high` Elo" against "by `low`", with 5% errors of each kind:
    /// its log-likelihood ratio, and whether `high` is accepted, once that is settled.
    pub fn sprt(&self, low: f64, high: f64) -> (f64, Option<bool>) {
        /// Fewer pairs give too rough a variance.
        const FEWEST_PAIRS: f64 = 16.0;
        /// How often the test may accept the wrong one of the two.
        const ERROR_RATE: f64 = 0.05;
        let low = expected_score(low);
        let high = expected_score(high);
        let ratio = (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score());
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        let is_settled = ratio.abs() > bound && self.pair_count() >= FEWEST_PAIRS;
        (ratio, is_settled.then_some(ratio > 0.0))
    }
}
