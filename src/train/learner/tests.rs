//! The learner on a small task: to tell who has more pieces.

use super::*;
use crate::engine::eval::network::{Evaluator, Network};
use crate::engine::eval::weights::contents_for;
use crate::rules::russian::Russian;
use crate::rules::{Move, Position, Rules, Side};

/// A short run spends all its steps warming up, so it needs a far higher rate than a real one.
const RATE: f32 = 0.1;

type Plain = Russian<false>;
const PATTERNS: Design = Design::Patterns(Plain::GEOMETRY);

/// The positions of some random games, each labelled with its lead in pieces and with the step that ends lowest.
fn samples(rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for _ in 0..40 {
        let mut position = Position::start(Rules::Russian);
        for _ in 0..50 {
            let lead = position.count(position.turn()) as f32 - position.count(position.turn().other()) as f32;
            let mut sample = Sample::new(&position, lead);
            let steps = Position::from_board(Rules::Russian, sample.board).legal_moves();
            let lowest = steps.iter().map(|mv| mv.ply()).min_by_key(|ply| (ply.to, ply.from));
            sample.best = lowest.filter(|ply| !ply.is_capture()).map(|ply| [ply.from, ply.to]);
            samples.push(sample);
            let Some(mv) = rng.choice(position.legal_moves()) else { break };
            position = position.after(&mv);
        }
    }
    samples
}

fn check_that_it_learns<const PRODUCTS: usize, const UNITS: usize>(
    mut learner: Learner<PRODUCTS, UNITS>,
    tolerance: f32,
) {
    let mut rng = Rng::with_seed(1);
    let training = samples(&mut rng);
    let unseen = samples(&mut rng);
    let before = learner.error(&unseen);
    learner.learn::<Plain>(&training, 30 * PatternLearner::BATCH, RATE, &mut rng);
    let after = learner.error(&unseen);
    assert!(after < 0.7 * before, "from {before} to {after}");

    // A network of patterns is stored in another form than it learns in.
    let network = Network::from_bytes(learner.design, &learner.to_bytes(&[])).unwrap();
    let mut evaluator = Evaluator::new(&network);
    for Sample { board, .. } in unseen {
        let by_engine = evaluator.evaluate::<Plain>(&board) as f32 / LOG_ODDS_UNIT as f32;
        let by_learner = learner.evaluate(&board);
        assert!((by_engine - by_learner).abs() < tolerance, "{by_engine} and {by_learner} for {board:?}");
    }
}

#[test]
fn learning_lowers_the_error_on_unseen_positions_and_the_engine_evaluates_as_the_learner_does() {
    // The engine rounds each layer to whole numbers, and the rows of patterns to 8 bits.
    check_that_it_learns(PieceLearner::random(Design::Pieces, &mut Rng::with_seed(1)), 0.1);
    check_that_it_learns(PatternLearner::random(PATTERNS, &mut Rng::with_seed(1)), 0.3);
}

#[test]
fn the_hunches_learn_which_step_is_chosen() {
    let mut rng = Rng::with_seed(1);
    let training = samples(&mut rng);
    let unseen = samples(&mut rng);
    let mut learner = PatternLearner::random(PATTERNS, &mut rng);
    let before = learner.share_guessed::<Plain>(&unseen);
    learner.learn::<Plain>(&training, 30 * PatternLearner::BATCH, RATE, &mut rng);
    let after = learner.share_guessed::<Plain>(&unseen);
    assert!(before < 0.2 && after > 0.6, "from {before} to {after}");

    // The engine has the same hunches when the board is turned round, so that Black is to move.
    let network = Network::from_bytes(PATTERNS, &learner.to_bytes(&[])).unwrap();
    let mut guessed = Vec::new();
    for Sample { board, best, .. } in unseen {
        let Some(best) = best else { continue };
        let [own, foe, kings] = [board.own, board.foe, board.kings].map(u64::reverse_bits);
        let turned = Position::from_board(Rules::Russian, Board { own, foe, kings, queens: 0, turn: Side::Black });
        let hunches = Evaluator::new(&network).hunches::<Plain>(turned.board()).unwrap();
        let hunch = |mv: &Move| hunches.of::<Plain>(mv.ply(), turned.after(mv).must_capture());
        let favourite = turned.legal_moves().into_iter().max_by_key(hunch).unwrap().ply();
        guessed.push([63 - favourite.from, 63 - favourite.to] == best);
    }
    let by_engine = guessed.iter().filter(|&&is_right| is_right).count() as f32 / guessed.len() as f32;
    assert!((by_engine - after).abs() < 0.02, "{by_engine} and {after}");
}

#[test]
fn weights_are_written_as_they_were_read() {
    let learned = |bytes: &[u8]| bytes[size_of::<i16>()..].to_vec();
    let russian = contents_for(include_bytes!("../../../assets/weights/russian.bin"), Rules::Russian).unwrap().numbers;
    assert!(learned(&PatternLearner::from_bytes(PATTERNS, russian).to_bytes(&[])) == learned(russian));
    let sukkah = contents_for(include_bytes!("../../../assets/weights/sukkah.bin"), Rules::Sukkah).unwrap().numbers;
    assert!(learned(&PieceLearner::from_bytes(Design::Pieces, sukkah).to_bytes(&[])) == learned(sukkah));
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::*;
    use crate::rules::cpu::{Avx2, Baseline};

    fn parameters_learned_on(cpu: impl Cpu) -> Vec<f32> {
        let mut rng = Rng::with_seed(1);
        let samples = samples(&mut rng);
        let mut learner = PatternLearner::random(PATTERNS, &mut rng);
        learner.learn_on::<Plain>(cpu, &samples, 3 * PatternLearner::BATCH, RATE, &mut rng);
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
