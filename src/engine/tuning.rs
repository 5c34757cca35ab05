//! The numbers of the search that can be set by name, so that a match or the tuner needs no new build.

use std::ops::{Index, RangeInclusive};

/// One such number. Margins are in the evaluation's units, and reductions in sixteenths of a ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// 1 to give up nodes near the horizon by their evaluation, and 0 not to.
    EvaluationPruning,
    /// 1 to give up deeper nodes by a shallow search, and 0 not to.
    ShallowPruning,
    /// How far an evaluation may be out for each ply that is not searched.
    PlyMargin,
    /// A shallow search must clear beta by one ply's margin, and by this for each ply of the search that it replaces.
    ShallowMargin,
    /// A move that is this much better than all others is searched deeper.
    SingularMargin,
    /// An evaluation this far above what is needed is trusted even under threat.
    SafeMargin,
    /// Every late move is reduced by this much.
    BaseReduction,
    /// The product of the logarithms of the depth and of the move's place adds this many quarters to that.
    ReductionGrowth,
    /// A node on the principal variation is reduced by this much less.
    OpenRelief,
    /// How far the first aspiration window reaches either side of a level score.
    AspirationWidth,
}

/// What there is to know of a [`Parameter`].
pub struct Scale {
    /// As it is typed.
    pub name: &'static str,
    pub usual: i32,
    pub range: RangeInclusive<i32>,
    /// How far the tuner tries either way. It leaves a switch alone, whose step is 0.
    #[cfg_attr(not(feature = "train"), expect(dead_code))]
    pub step: i32,
}

impl Parameter {
    pub const ALL: [Self; 10] = [
        Self::EvaluationPruning,
        Self::ShallowPruning,
        Self::PlyMargin,
        Self::ShallowMargin,
        Self::SingularMargin,
        Self::SafeMargin,
        Self::BaseReduction,
        Self::ReductionGrowth,
        Self::OpenRelief,
        Self::AspirationWidth,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|parameter| parameter.scale().name == name)
    }

    pub fn scale(self) -> Scale {
        let scale = |name, usual, range, step| Scale { name, usual, range, step };
        match self {
            Self::EvaluationPruning => scale("evaluation-pruning", 1, 0..=1, 0),
            Self::ShallowPruning => scale("shallow-pruning", 1, 0..=1, 0),
            Self::PlyMargin => scale("ply-margin", 60, 0..=400, 15),
            Self::ShallowMargin => scale("shallow-margin", 5, 0..=40, 2),
            Self::SingularMargin => scale("singular-margin", 30, 1..=200, 8),
            Self::SafeMargin => scale("safe-margin", 100, 0..=500, 25),
            Self::BaseReduction => scale("base-reduction", 10, 0..=48, 4),
            Self::ReductionGrowth => scale("reduction-growth", 5, 0..=16, 1),
            Self::OpenRelief => scale("open-relief", 14, 0..=48, 4),
            Self::AspirationWidth => scale("aspiration-width", 14, 2..=100, 4),
        }
    }
}

/// A value for each parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning([i32; Parameter::ALL.len()]);

impl Tuning {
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
