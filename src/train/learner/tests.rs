//! The learner on a small task: to tell who has more pieces.

use super::*;
use crate::engine::eval::network::{Evaluator, Network};
use crate::rules::russian::Russian;
use crate::rules::{Position, Rules};

/// A short run spends all its steps warming up, so it needs a far higher rate than a real one.
const RATE: f32 = 0.1;

/// The positions of some random games, each labelled with its lead in pieces.
fn samples(rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for _ in 0..40 {
        let mut position = Position::start(Rules::Russian);
        for _ in 0..50 {
            let lead = position.count(position.turn()) as f32 - position.count(position.turn().other()) as f32;
            samples.push(Sample::new(&position, lead));
            let Some(mv) = rng.choice(position.legal_moves()) else { break };
            position = position.after(&mv);
        }
    }
    samples
}

#[test]
fn learning_lowers_the_error_on_positions_that_it_has_not_seen() {
    let mut rng = Rng::with_seed(1);
    let training = samples(&mut rng);
    let unseen = samples(&mut rng);
    let mut learner = Learner::random(&mut rng);
    let before = learner.error(&unseen);
    learner.learn(&training, 30 * BATCH, RATE, &mut rng);
    let after = learner.error(&unseen);
    assert!(after < 0.7 * before, "from {before} to {after}");
}

#[test]
fn the_engine_evaluates_as_the_learner_does() {
    /// The engine rounds each layer to whole numbers.
    const TOLERANCE: f32 = 0.1;
    let file = include_bytes!("../../../assets/weights/russian.bin");
    let bytes = crate::engine::eval::weights::numbers_of(file, Rules::Russian).unwrap();
    let learner = Learner::from_bytes(bytes);
    assert!(learner.to_bytes(&[])[size_of::<i16>()..] == bytes[size_of::<i16>()..]);
    let network = Network::from_bytes(bytes).unwrap();
    let mut evaluator = Evaluator::new(&network);
    for Sample { board, .. } in samples(&mut Rng::with_seed(1)) {
        let by_engine = evaluator.evaluate::<Russian<false>>(&board) as f32 / LOG_ODDS_UNIT as f32;
        let by_learner = learner.evaluate(&board);
        assert!((by_engine - by_learner).abs() < TOLERANCE, "{by_engine} and {by_learner} for {board:?}");
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::*;
    use crate::rules::cpu::{Avx2, Baseline};

    fn parameters_learned_on(cpu: impl Cpu) -> Vec<f32> {
        let mut rng = Rng::with_seed(1);
        let samples = samples(&mut rng);
        let mut learner = Learner::random(&mut rng);
        learner.learn_on(cpu, &samples, 3 * BATCH, RATE, &mut rng);
        learner.parameters
    }

    #[test]
    fn learns_the_same_parameters_as_the_plain_path() {
        let Some(avx2) = Avx2::detect() else {
            eprintln!("This processor has no AVX2, so there is only one path.");
            return;
        };
        assert!(parameters_learned_on(avx2) == parameters_learned_on(Baseline));
    }
}
