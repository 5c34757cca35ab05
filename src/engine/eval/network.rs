//! A game's network, of either [`Design`].
//!
//! It sees the board from the side to move. It uses only whole numbers, so every processor gets the same result. It is
//! written as plain loops, which the compiler turns into the vector instructions of a [`Cpu`](crate::rules::cpu::Cpu).

use super::patterns::{self, Hunches, PatternNetwork};
use super::pieces::{self, PieceEvaluator, PieceNetwork};
use crate::engine::assets::Assets;
use crate::rules::bits::DARK;
use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{Rules, with_variant};
use std::sync::{Arc, OnceLock};

/// What a network's inputs are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// See [`pieces`].
    Pieces,
    /// See [`patterns`].
    Patterns,
}

impl Design {
    pub const ALL: [Self; 2] = [Self::Pieces, Self::Patterns];

    /// Whether it has an input for everything that can stand on the board in `rules`.
    pub fn suits(self, rules: Rules) -> bool {
        self == Self::Pieces || with_variant!(rules, V => V::LAYOUT.squares == [DARK; 2] && !V::HAS_QUEENS)
    }

    /// The numbers of its inputs, sums, units and heads.
    pub fn shape(self) -> [u16; 4] {
        let sizes = match self {
            Self::Pieces => [pieces::INPUTS, pieces::SUMS, pieces::UNITS, pieces::HEADS],
            Self::Patterns => [patterns::INPUTS, patterns::SUMS, patterns::UNITS, patterns::HEADS],
        };
        sizes.map(|size| size as u16)
    }
}

/// The weights of one game's network.
pub struct Network {
    layers: Layers,
    /// The value of a man in the network's units, for showing scores to people.
    pub man: i32,
}

enum Layers {
    Pieces(PieceNetwork),
    Patterns(PatternNetwork),
}

impl Network {
    /// Reads the value of a man, as a little-endian 16-bit number, and then the layers.
    /// `None` if there are too few bytes or too many.
    pub fn from_bytes(design: Design, bytes: &[u8]) -> Option<Self> {
        let (&man, rest) = bytes.split_first_chunk()?;
        let layers = match design {
            Design::Pieces => Layers::Pieces(PieceNetwork::from_bytes(rest)?),
            Design::Patterns => Layers::Patterns(PatternNetwork::from_bytes(rest)?),
        };
        // Scores are divided by this, and a network that has barely begun to learn may put it at zero or less.
        Some(Self { layers, man: i32::from(i16::from_le_bytes(man)).max(1) })
    }

    #[cfg(feature = "train")]
    pub fn design(&self) -> Design {
        match self.layers {
            Layers::Pieces(_) => Design::Pieces,
            Layers::Patterns(_) => Design::Patterns,
        }
    }

    /// The network that ships for `rules`.
    pub fn embedded(rules: Rules) -> &'static Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[rules.same_moves() as usize].get_or_init(|| {
            // Whose they are is left to a test, since a new game starts its training with another's as a stand-in.
            let file = super::weights::contents(Assets::of(rules).weights).expect("the embedded weights are sound");
            Arc::new(Self::from_bytes(file.design, file.numbers).expect("the embedded weights have the right length"))
        })
    }
}

/// A network at work in one search.
pub enum Evaluator<'a> {
    Pieces(Box<PieceEvaluator<'a>>),
    Patterns(&'a PatternNetwork),
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        match &network.layers {
            Layers::Pieces(network) => Self::Pieces(Box::new(PieceEvaluator::new(network))),
            Layers::Patterns(network) => Self::Patterns(network),
        }
    }

    /// The network's evaluation of `board` for the side to move.
    #[inline(always)]
    pub fn evaluate<V: Variant>(&mut self, board: &Board) -> i32 {
        match self {
            Self::Pieces(evaluator) => evaluator.evaluate::<V>(board),
            Self::Patterns(network) => network.evaluate(&V::as_white(board)),
        }
    }

    /// What the network thinks of the steps on `board`, if it is of a design that thinks of them.
    #[inline(always)]
    pub fn hunches<V: Variant>(&self, board: &Board) -> Option<Hunches<'a>> {
        match self {
            Self::Pieces(_) => None,
            Self::Patterns(network) => Some(network.hunches::<V>(board)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;

    fn evaluate(evaluator: &mut Evaluator, position: &Position) -> i32 {
        with_variant!(position.rules(), V => evaluator.evaluate::<V>(position.board()))
    }

    #[test]
    fn every_embedded_network_loads_and_values_material() {
        for &rules in Rules::ALL {
            let network = Network::embedded(rules);
            let start = *Position::start(rules).board();
            let back_rank = rules.geometry().far_rank(start.turn);
            let four_men_up = Board { foe: start.foe & !back_rank, ..start };
            let score = |board| evaluate(&mut Evaluator::new(network), &Position::from_board(rules, board));
            assert!(network.man > 10, "{rules}");
            assert!(score(four_men_up) > score(start) + network.man, "{rules}");
        }
    }

    #[test]
    fn weights_of_the_wrong_length_are_refused() {
        for &rules in Rules::ALL {
            let file = crate::engine::eval::weights::contents_for(Assets::of(rules).weights, rules).unwrap();
            assert!(Network::from_bytes(file.design, &file.numbers[2..]).is_none());
            assert!(Network::from_bytes(file.design, &[file.numbers, &[0]].concat()).is_none());
        }
    }

    #[test]
    fn updated_sums_agree_with_fresh_ones() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rules in Rules::ALL {
            let network = Network::embedded(rules);
            let mut running = Evaluator::new(network);
            let mut position = Position::start(rules);
            for _ in 0..200 {
                assert_eq!(evaluate(&mut running, &position), evaluate(&mut Evaluator::new(network), &position));
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position = position.after(&mv);
            }
        }
    }
}
