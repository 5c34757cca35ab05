//! The numbers of the search that can be set by name, so that a match or the tuner needs no new build.

use super::score::MAX_EVALUATION;
use std::ops::{Index, RangeInclusive};

/// One such number. Margins are in the evaluation's units, and reductions in sixteenths of a ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// 1 to evaluate with the network, and 0 with a plain count of the pieces.
    Network,
    /// 1 to give up nodes near the horizon by their evaluation, and 0 not to.
    EvaluationPruning,
    /// 1 to give up deeper nodes by a shallow search, and 0 not to.
    ShallowPruning,
    /// 1 to give up a node once a second move seems to reach beta, and 0 not to.
    MultiCut,
    /// From this score on, either way, the game is decided: nothing is pruned by a margin or a hunch.
    DecidedScore,
    /// How far an evaluation may be out for each ply that is not searched.
    PlyMargin,
    /// A shallow search must clear beta by this much.
    ShallowBase,
    /// It must also clear it by this for each ply of the search that it replaces.
    ShallowMargin,
    /// A shallow search has this many hundredths of the depth.
    ShallowShare,
    /// A move that is this much better than all others is searched deeper.
    SingularMargin,
    /// The test for such a move begins at this depth.
    SingularDepth,
    /// An evaluation this far above what is needed is trusted even under threat.
    SafeMargin,
    /// One ply from the horizon, this many moves are tried before quiet ones are skipped. 0 skips none.
    LateMoves,
    /// A quiet move is not expected to gain more than this for each ply. 0 expects anything.
    FutileMargin,
    /// Every late move is reduced by this much.
    BaseReduction,
    /// The product of the logarithms of the depth and of the move's place adds this many quarters to that.
    ReductionGrowth,
    /// A node on the principal variation is reduced by this much less.
    OpenRelief,
    /// So is a move that lets the other side capture, by this much.
    OfferRelief,
    /// So is a move with a full history score, by this much.
    HistoryRelief,
    /// From this depth on, the network's hunches help to rank the steps.
    HunchDepth,
    /// A hundredth of a hunch counts for this much history there.
    HunchWeight,
    /// Near the horizon, a step is skipped if its hunch is this much below the best.
    DoubtMargin,
    /// Each ply of depth adds this much to that margin.
    DoubtGrowth,
    /// A step is reduced by this much more for each hundred that its hunch is below the best.
    DoubtReduction,
    /// Any step with a hunch is reduced by this much less.
    DoubtRelief,
    /// How far the first aspiration window reaches either side of a level score.
    AspirationWidth,
    /// The tables of results are read from this depth on, or at any depth once they cover the root.
    ResultsDepth,
    /// On a clock, no new depth is begun after this many hundredths of the usual time.
    TimeShare,
    /// Each depth for which the best move has stayed the same saves this many hundredths of that.
    SteadySaving,
}

/// What there is to know of a [`Parameter`].
pub struct Scale {
    /// As it is typed.
    pub name: &'static str,
    pub usual: i32,
    /// Its value in [`Tuning::thorough`].
    thorough: i32,
    pub range: RangeInclusive<i32>,
    /// How far the tuner tries either way. It is 0 for a switch, and for what concerns time, since the tuner plays at
    /// fixed nodes.
    #[cfg_attr(not(feature = "train"), expect(dead_code))]
    pub step: i32,
}

impl Parameter {
    pub const ALL: [Self; 29] = [
        Self::Network,
        Self::EvaluationPruning,
        Self::ShallowPruning,
        Self::MultiCut,
        Self::DecidedScore,
        Self::PlyMargin,
        Self::ShallowBase,
        Self::ShallowMargin,
        Self::ShallowShare,
        Self::SingularMargin,
        Self::SingularDepth,
        Self::SafeMargin,
        Self::LateMoves,
        Self::FutileMargin,
        Self::BaseReduction,
        Self::ReductionGrowth,
        Self::OpenRelief,
        Self::OfferRelief,
        Self::HistoryRelief,
        Self::HunchDepth,
        Self::HunchWeight,
        Self::DoubtMargin,
        Self::DoubtGrowth,
        Self::DoubtReduction,
        Self::DoubtRelief,
        Self::AspirationWidth,
        Self::ResultsDepth,
        Self::TimeShare,
        Self::SteadySaving,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|parameter| parameter.scale().name == name)
    }

    pub fn scale(self) -> Scale {
        let scale = |name, usual, thorough, range, step| Scale { name, usual, thorough, range, step };
        match self {
            Self::Network => scale("network", 1, 1, 0..=1, 0),
            Self::EvaluationPruning => scale("evaluation-pruning", 1, 1, 0..=1, 0),
            Self::ShallowPruning => scale("shallow-pruning", 1, 1, 0..=1, 0),
            Self::MultiCut => scale("multi-cut", 1, 0, 0..=1, 0),
            Self::DecidedScore => scale("decided-score", 250, 250, 0..=MAX_EVALUATION, 30),
            Self::PlyMargin => scale("ply-margin", 66, 60, 0..=400, 15),
            Self::ShallowBase => scale("shallow-base", 58, 60, 0..=400, 15),
            Self::ShallowMargin => scale("shallow-margin", 5, 5, 0..=40, 2),
            Self::ShallowShare => scale("shallow-share", 24, 40, 10..=80, 8),
            Self::SingularMargin => scale("singular-margin", 28, 30, 1..=200, 8),
            Self::SingularDepth => scale("singular-depth", 5, 8, 3..=20, 1),
            Self::SafeMargin => scale("safe-margin", 158, 100, 0..=500, 25),
            Self::LateMoves => scale("late-moves", 7, 0, 0..=16, 1),
            Self::FutileMargin => scale("futile-margin", 108, 0, 0..=600, 20),
            Self::BaseReduction => scale("base-reduction", 6, 10, 0..=48, 4),
            Self::ReductionGrowth => scale("reduction-growth", 5, 5, 0..=16, 1),
            Self::OpenRelief => scale("open-relief", 6, 14, 0..=48, 4),
            Self::OfferRelief => scale("offer-relief", 16, 0, -48..=48, 5),
            Self::HistoryRelief => scale("history-relief", 10, 16, 0..=64, 5),
            Self::HunchDepth => scale("hunch-depth", 2, 99, 1..=99, 0),
            Self::HunchWeight => scale("hunch-weight", 35, 40, 0..=400, 10),
            Self::DoubtMargin => scale("doubt-margin", 76, 50, 0..=2000, 30),
            Self::DoubtGrowth => scale("doubt-growth", 120, 80, 0..=400, 20),
            Self::DoubtReduction => scale("doubt-reduction", 12, 12, 0..=40, 2),
            Self::DoubtRelief => scale("doubt-relief", -4, 10, -48..=48, 4),
            Self::AspirationWidth => scale("aspiration-width", 10, 14, 2..=100, 4),
            Self::ResultsDepth => scale("results-depth", 1, 0, 0..=99, 0),
            Self::TimeShare => scale("time-share", 100, 100, 20..=300, 0),
            Self::SteadySaving => scale("steady-saving", 8, 8, 0..=15, 0),
        }
    }
}

/// A value for each parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning([i32; Parameter::ALL.len()]);

impl Tuning {
    /// The values for the coach. They play a little worse, but skip no move and reduce the best line less. The coach's
    /// reasons are read from such lines.
    pub fn thorough() -> Self {
        Self(Parameter::ALL.map(|parameter| parameter.scale().thorough))
    }

    /// The values with which the lower levels are rated. They are the coach's, but go on pruning in a decided game.
    pub fn of_lower_levels() -> Self {
        let mut tuning = Self::thorough();
        tuning.set(Parameter::DecidedScore, MAX_EVALUATION);
        tuning
    }

    /// A value outside the parameter's range becomes the nearest within it.
    pub fn set(&mut self, parameter: Parameter, value: i32) {
        let range = parameter.scale().range;
        self.0[parameter as usize] = value.clamp(*range.start(), *range.end());
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self(Parameter::ALL.map(|parameter| parameter.scale().usual))
    }
}

impl Index<Parameter> for Tuning {
    type Output = i32;

    #[inline(always)]
    fn index(&self, parameter: Parameter) -> &i32 {
        &self.0[parameter as usize]
    }
}
