//! Tests that choose the search's variant or processor themselves, which the engine's callers can't.

use super::{Knowledge, MAIN_THREAD, Memory, Searcher, Task};
use crate::engine::eval::network::Network;
use crate::engine::hash::HashTable;
use crate::engine::{Analysis, Level, Limits, Score, Stop};
use crate::rules::cpu::{Baseline, Cpu};
use crate::rules::giveaway::Giveaway;
use crate::rules::russian::Russian;
use crate::rules::variant::Variant;
use crate::rules::{History, Kind, Piece, Position, Rules, Setup, Side, Square};
use std::time::Duration;

/// Searches `position` with an empty hash table. The time taken is left out of the result.
fn search<V: Variant>(cpu: impl Cpu, position: Position, limits: &Limits) -> Analysis {
    let hash = HashTable::new(1);
    let knowledge = Knowledge {
        hash: &hash,
        network: Network::embedded(position.rules()),
        training: false,
        tuning: Default::default(),
        tables: None,
    };
    let history = History::new(position);
    let stop = Stop::default();
    let task = Task::new(&history, limits, &stop, knowledge);
    let analysis = Searcher::<V, _>::new(&task, &mut Memory::default(), MAIN_THREAD, cpu).deepen(None);
    Analysis { elapsed: Duration::ZERO, ..analysis }
}

#[test]
fn the_variant_says_what_having_no_move_scores() {
    // White's man must step next to Black's, and is taken.
    let mut setup = Setup::default();
    setup.set(Square::from_name("a3").unwrap(), Some(Piece { side: Side::White, kind: Kind::Man }));
    setup.set(Square::from_name("a5").unwrap(), Some(Piece { side: Side::Black, kind: Kind::Man }));
    let position = setup.validate(Rules::Russian).unwrap();
    // The shallow search finds the end among the captures beyond its depth, and the deeper one within it.
    for depth in [1, 4] {
        let limits = Limits::default().depth(depth);
        assert_eq!(search::<Russian<false>>(Baseline, position, &limits).score().win_in(), Some(-2));
        assert_eq!(search::<Giveaway>(Baseline, position, &limits).score().win_in(), Some(2));
    }

    setup.set(Square::from_name("a3").unwrap(), None);
    let no_pieces = setup.validate(Rules::Russian).unwrap();
    let limits = Limits::default().depth(1);
    assert_eq!(search::<Russian<false>>(Baseline, no_pieces, &limits).score(), Score::LOST);
    assert_eq!(search::<Giveaway>(Baseline, no_pieces, &limits).score(), -Score::LOST);
}

#[test]
fn with_more_threads_only_the_top_level_gets_more_nodes() {
    let hash = HashTable::new(1);
    let knowledge = Knowledge {
        hash: &hash,
        network: Network::embedded(Rules::Russian),
        training: false,
        tuning: Default::default(),
        tables: None,
    };
    let history = History::new(Position::start(Rules::Russian));
    let stop = Stop::default();
    let nodes =
        |limits: &Limits, threads| Task::new(&history, limits, &stop, knowledge).shared_among(threads).most_nodes();
    for level in Level::all() {
        let limits = Limits::default().level(level);
        let times = if level == Level::STRONGEST { 4 } else { 1 };
        assert_eq!(nodes(&limits, 4), times * nodes(&limits, 1));
        assert_eq!(nodes(&limits.nodes(500), 4), 500);
    }
}

#[test]
fn a_thorough_search_trusts_nothing_that_was_found_by_skipping_moves() {
    let history = History::new(Position::start(Rules::Russian));
    let usual = Limits::default().depth(8);
    let thorough = usual.clone().thorough();
    let mut engine = crate::engine::Engine::new(8);
    let fresh = engine.analyse(&history, &thorough).nodes;
    assert!(engine.analyse(&history, &thorough).nodes < fresh / 2);

    engine.clear();
    engine.analyse(&history, &usual.depth(14));
    assert!(engine.analyse(&history, &thorough).nodes > fresh / 2);
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::*;
    use crate::rules::cpu::Avx2;
    use crate::rules::with_variant;

    /// Searches positions all through a random game of each rule set, with AVX2 and without, and compares the lines,
    /// scores and node counts.
    fn compare_with_the_plain_path(nodes: u64) {
        const MOST_PLIES: usize = 120;
        const PLIES_BETWEEN_SEARCHES: usize = 7;
        let Some(avx2) = Avx2::detect() else {
            eprintln!("This processor has no AVX2, so there is only one path.");
            return;
        };
        let limits = Limits::default().nodes(nodes).lines(2);
        let mut rng = fastrand::Rng::with_seed(1);
        for &rules in Rules::ALL {
            let mut position = Position::start(rules);
            for ply in 0..MOST_PLIES {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                if ply % PLIES_BETWEEN_SEARCHES == 0 {
                    let plain = with_variant!(rules, V => search::<V>(Baseline, position, &limits));
                    let vectorised = with_variant!(rules, V => search::<V>(avx2, position, &limits));
                    assert!(plain.best_move().is_some());
                    assert_eq!(vectorised, plain, "{position:?}");
                }
                position = position.after(&mv);
            }
        }
    }

    #[test]
    fn agrees_with_the_plain_path() {
        compare_with_the_plain_path(1_000);
    }

    /// The deep tests run in the release profile, which is where the compiler vectorises the network's loops.
    #[test]
    #[ignore = "deep"]
    fn agrees_with_the_plain_path_in_long_searches() {
        compare_with_the_plain_path(50_000);
    }
}
