//! Seeded random positions and settings for property tests.
#![allow(dead_code)] // Each test program uses its own share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shashki::rules::{Piece, Position, Rules, Setup, Side};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::ALL)
}

/// Any valid position, crowded or sparse, with pieces of every kind.
pub fn any_position() -> impl Strategy<Value = Position> {
    (any_rules(), any::<u64>()).prop_map(|(rules, seed)| {
        random_position(rules, rules.pieces_per_side() as usize, &mut fastrand::Rng::with_seed(seed))
    })
}

pub fn random_position(rules: Rules, most_a_side: usize, rng: &mut fastrand::Rng) -> Position {
    let squares: Vec<_> = rules.squares().collect();
    let mut setup = Setup::default();
    setup.set_turn(Side::BOTH[rng.usize(..2)]);
    for side in Side::BOTH {
        let mut wanted = rng.usize(1..=most_a_side);
        while wanted > 0 {
            let square = squares[rng.usize(..squares.len())];
            let kind = rules.kinds()[if rng.bool() { 0 } else { rng.usize(..rules.kinds().len()) }];
            let mut tried = setup.clone();
            if tried.set(square, Some(Piece { side, kind })).is_none() && tried.validate(rules).is_ok() {
                (setup, wanted) = (tried, wanted - 1);
            }
        }
    }
    setup.validate(rules).unwrap()
}
