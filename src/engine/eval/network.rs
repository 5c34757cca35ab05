//! A game's network, of either [`Design`].
//!
//! It sees the board from the side to move. It uses only whole numbers, so every processor gets the same result. It is
//! written as plain loops, which the compiler turns into the vector instructions of a [`Cpu`](crate::rules::cpu::Cpu).

use super::patterns::inputs::Inputs;
use super::patterns::{self, Hunches, PatternNetwork};
use super::pieces::{self, PieceEvaluator, PieceNetwork};
use crate::engine::assets::Assets;
use crate::rules::board::Board;
use crate::rules::geometry::Geometry;
use crate::rules::variant::{Layout, Variant};
use crate::rules::{Rules, Side};
use std::sync::{Arc, OnceLock};

/// What a network's inputs are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// See [`pieces`].
    Pieces,
    /// See [`patterns`]. It is for one board.
    Patterns(Geometry),
}

impl Design {
    pub const ALL: [Self; 3] = [Self::Pieces, Self::Patterns(Geometry::Eight), Self::Patterns(Geometry::Ten)];

    /// Whether it has an input for everything that can stand on the board in a game with that `layout`.
    pub const fn suits(self, layout: &Layout) -> bool {
        match self {
            Self::Pieces => matches!(layout.geometry, Geometry::Eight),
            Self::Patterns(geometry) => layout.squares[Side::Black as usize] == geometry.dark(),
        }
    }

    /// The numbers of its inputs, sums, units and heads. Only the low 16 bits of each are kept.
    pub fn shape(self) -> [u16; 4] {
        let sizes = match self {
            Self::Pieces => [pieces::INPUTS, pieces::SUMS, pieces::UNITS, pieces::HEADS],
            Self::Patterns(geometry) => [Inputs(geometry).count(), patterns::SUMS, patterns::UNITS, patterns::HEADS],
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
            Design::Patterns(geometry) => Layers::Patterns(PatternNetwork::from_bytes(Inputs(geometry), rest)?),
        };
        // Scores are divided by this, and a network that has barely begun to learn may put it at zero or less.
        Some(Self { layers, man: i32::from(i16::from_le_bytes(man)).max(1) })
    }

    /// The network that ships for `rules`.
    pub fn embedded(rules: Rules) -> &'static Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[rules.same_moves() as usize].get_or_init(|| {
            Arc::new(super::weights::read(Assets::of(rules).weights, rules).expect("the embedded weights are sound"))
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
        // The conditions are constants, so a game's search has no code for a design that can't serve it.
        match self {
            Self::Pieces(evaluator) if const { Design::Pieces.suits(V::LAYOUT) } => evaluator.evaluate::<V>(board),
            Self::Patterns(network) if const { suit_patterns::<V>() } => network.evaluate::<V>(board),
            _ => unreachable!("weights are checked against their rules when they are read"),
        }
    }

    /// What the network thinks of the steps on `board`, if it is of a design that thinks of them.
    #[inline(always)]
    pub fn hunches<V: Variant>(&self, board: &Board) -> Option<Hunches<'a>> {
        match self {
            Self::Patterns(network) if const { suit_patterns::<V>() } => Some(network.hunches::<V>(board)),
            _ => None,
        }
    }
}

/// Whether the game's board and pieces suit a network of patterns.
const fn suit_patterns<V: Variant>() -> bool {
    Design::Patterns(V::GEOMETRY).suits(V::LAYOUT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, with_variant};

    fn evaluate(evaluator: &mut Evaluator, position: &Position) -> i32 {
        with_variant!(position.rules(), V => evaluator.evaluate::<V>(position.board()))
    }

    #[test]
    fn every_embedded_network_loads_and_values_material() {
        for &rules in Rules::ALL.iter().filter(|rules| !rules.no_move_wins()) {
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
