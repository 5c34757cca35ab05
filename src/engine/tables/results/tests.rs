//! The results of four pieces stand in for those of six. The distance tables under them have only two.

use super::file;
use super::material::Material;
use crate::disk::Cause;
use crate::engine::score::MAX_EVALUATION;
use crate::engine::tables::{TableError, Tables, Verdict};
use crate::engine::tuning::{Parameter, Tuning};
use crate::engine::{Engine, Limits, Stop};
use crate::format::read_fen;
use crate::rules::bits::{DARK, Indices, bit, far_rank};
use crate::rules::board::Board;
use crate::rules::{End, History, Position, Rules, Side};
use fastrand::Rng;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

const RULES: Rules = Rules::Russian;
const KING_AND_MAN: Material = Material { own_men: 1, own_kings: 1, foe_men: 0, foe_kings: 1 };

fn distances(pieces: u32) -> Tables {
    Tables::build(RULES, pieces, &Stop::default(), &mut drop).unwrap()
}

/// Loads or builds the results in `folder`, and returns them with the problems that were met.
fn obtain(folder: &Path, pieces: u32) -> (Tables, Vec<TableError>) {
    let mut problems = Vec::new();
    let note = &mut |problem| problems.push(problem);
    let tables = distances(2).load_or_build_results(folder, pieces, &Stop::default(), &mut drop, note);
    (tables.unwrap(), problems)
}

/// Runs `test` with the results of four pieces. Their files are made once, and copied for each test.
fn with_four_pieces(test: impl FnOnce(&Tables)) {
    static FILES: LazyLock<Vec<(Material, Vec<u8>)>> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        obtain(folder.path(), 4);
        let read = |material| (material, std::fs::read(file_of(folder.path(), material)).unwrap());
        Material::all(4).into_iter().map(read).collect()
    });
    let folder = tempfile::tempdir().unwrap();
    for (material, bytes) in FILES.iter() {
        crate::disk::Home::write(&file_of(folder.path(), *material), bytes).unwrap();
    }
    test(&obtain(folder.path(), 4).0);
}

fn file_of(folder: &Path, material: Material) -> PathBuf {
    file::path(&folder.join("russian-results"), material)
}

/// Up to four pieces, of which each side has some.
fn random_position(rng: &mut Rng) -> Position {
    let mut squares: Vec<u64> = Indices(DARK).map(bit).collect();
    rng.shuffle(&mut squares);
    let (white, black) = squares[..4].split_at(rng.usize(1..4));
    let own: u64 = white.iter().sum();
    let foe: u64 = black.iter().sum();
    let kings = (own | foe) & rng.u64(..) | own & far_rank(Side::White) | foe & far_rank(Side::Black);
    let board = Board { own, foe, kings, ..Board::default() };
    Position::from_board(RULES, if rng.bool() { board } else { board.passed() })
}

#[test]
fn results_agree_with_their_successors_and_with_the_distance_tables() {
    with_four_pieces(|tables| {
        let by_distance = distances(4);
        assert_eq!(tables.verify().unwrap(), by_distance.verify().unwrap());
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            let position = random_position(&mut rng);
            assert_eq!(tables.verdict(&position), Some(by_distance.probe(&position).unwrap().verdict()));
        }
    });
}

#[test]
fn the_check_finds_a_wrong_verdict_in_a_sound_file() {
    let folder = tempfile::tempdir().unwrap();
    obtain(folder.path(), 3);
    let all_drawn = vec![super::entry::Entry::DRAW; KING_AND_MAN.size()];
    std::fs::write(file_of(folder.path(), KING_AND_MAN), file::contents(KING_AND_MAN, &all_drawn)).unwrap();
    let (tables, problems) = obtain(folder.path(), 3);
    assert_eq!(problems, []);
    assert!(tables.verify().is_err());
}

#[test]
fn damage_anywhere_in_a_file_is_reported_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    obtain(folder.path(), 3);
    let path = file_of(folder.path(), KING_AND_MAN);
    let sound = std::fs::read(&path).unwrap();
    let mut damaged_files = vec![Vec::new(), sound[..sound.len() - 1].to_vec()];
    for place in [0, 49, 55, sound.len() / 2, sound.len() - 1] {
        let mut changed = sound.clone();
        changed[place] ^= 0x10;
        damaged_files.push(changed);
    }
    damaged_files.push(std::fs::read(file_of(folder.path(), KING_AND_MAN.twin())).unwrap());
    for bytes in damaged_files {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(obtain(folder.path(), 3).1, [TableError::Damaged(path.clone())]);
        assert!(std::fs::read(&path).unwrap() == sound);
    }
}

#[test]
fn a_block_that_is_damaged_after_loading_gives_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let (tables, _) = obtain(folder.path(), 3);
    let path = file_of(folder.path(), KING_AND_MAN);
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[100..].fill(7);
    std::fs::write(&path, bytes).unwrap();
    let position = read_fen("W:Wc3,Kc1:BKh4", RULES).unwrap();
    assert_eq!(tables.damage(), None);
    assert_eq!(tables.verdict(&position), None);
    assert_eq!(tables.damage(), Some(TableError::Damaged(path)));
    let mut engine = Engine::new(1);
    engine.set_tables(Some(tables));
    assert!(engine.analyse(&History::new(position), &Limits::default().depth(6)).best_move().is_some());
}

#[test]
fn a_build_that_was_stopped_goes_on_without_writing_anything_twice() {
    let folder = tempfile::tempdir().unwrap();
    let stop = Stop::default();
    let stop_half_way = &mut |share| {
        if share > 0.5 {
            stop.raise();
        }
    };
    assert!(distances(2).load_or_build_results(folder.path(), 3, &stop, stop_half_way, &mut drop).is_none());
    assert!(!folder.path().join("russian-results/finished-3").exists());
    let written = |material: &Material| file_of(folder.path(), *material).metadata().ok()?.modified().ok();
    let before: Vec<_> = Material::all(3).iter().map_while(written).collect();
    assert!((4..Material::all(3).len()).contains(&before.len()));
    let (tables, problems) = obtain(folder.path(), 3);
    assert_eq!(problems, []);
    assert!(tables.verify().is_ok());
    assert!(Material::all(3).iter().map_while(written).collect::<Vec<_>>().starts_with(&before));
}

#[test]
fn results_that_cannot_be_written_are_reported_and_left_out() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(file_of(folder.path(), KING_AND_MAN)).unwrap();
    let (tables, problems) = obtain(folder.path(), 3);
    assert!(matches!(&problems[..], [TableError::Disk(error)] if error.writing && error.cause == Cause::NotAFile));
    assert_eq!(tables.pieces(), 2);
}

#[test]
fn even_the_shallowest_search_converts_every_win() {
    with_four_pieces(|tables| {
        let mut engine = Engine::new(1);
        engine.set_tables(Some(tables.clone()));
        let mut rng = Rng::with_seed(2);
        let mut slow_wins = 0;
        while slow_wins < 40 {
            let mut history = History::new(random_position(&mut rng));
            let winner = history.position().turn();
            let prospects = tables.prospects(&history).unwrap();
            if !prospects.first().is_some_and(|best| best.verdict_in_time() == Verdict::Win && best.delay >= 6) {
                continue;
            }
            slow_wins += 1;
            while history.end().is_none() {
                history.advance(&engine.analyse(&history, &Limits::default().depth(1)).best_move().unwrap());
            }
            assert_eq!((history.end(), history.position().winner()), (Some(End::NoMoves), Some(winner)));
        }
    });
}

#[test]
fn every_move_gets_a_score_with_the_sign_of_its_verdict() {
    with_four_pieces(|tables| {
        let mut engine = Engine::new(1);
        engine.set_tables(Some(tables.clone()));
        let mut rng = Rng::with_seed(3);
        for _ in 0..300 {
            let history = History::new(random_position(&mut rng));
            let prospects = tables.prospects(&history).unwrap();
            let lines = engine.analyse(&history, &Limits::default().depth(3).lines(prospects.len())).lines;
            assert_eq!(lines.len(), prospects.len());
            for line in lines {
                let prospect = prospects.iter().find(|prospect| prospect.mv == line.moves[0]).unwrap();
                assert_eq!(line.score.hundredths().signum(), prospect.verdict_in_time().sign(), "{prospect:?}");
            }
        }
    });
}

#[test]
fn a_short_win_that_passes_through_the_results_is_still_proved() {
    with_four_pieces(|tables| {
        let mut engine = Engine::new(1);
        engine.set_tables(Some(tables.clone()));
        let mut rng = Rng::with_seed(4);
        let mut proved = 0;
        while proved < 30 {
            let mut board = *random_position(&mut rng).board();
            board.foe |= bit(rng.u8(8..56)) & DARK & !board.occupied();
            let history = History::new(Position::from_board(RULES, board));
            let plain = Engine::new(1).analyse(&history, &Limits::default().depth(6)).score();
            if board.piece_count() == 5 && plain.win_in().is_some_and(|plies| plies >= 5) {
                proved += 1;
                assert!(engine.analyse(&history, &Limits::default().depth(12)).score() >= plain);
            }
        }
    });
}

#[test]
fn from_outside_the_results_they_are_read_before_the_horizon_but_not_at_it() {
    with_four_pieces(|tables| {
        // White must capture, and then has three kings against one.
        let history = History::new(read_fen("W:WKa1,Kc1,Ke1:Bd4,Kh6", RULES).unwrap());
        let sees_the_win = |depth, tuning| {
            let mut engine = Engine::new(1);
            engine.set_tables(Some(tables.clone()));
            engine.set_tuning(tuning);
            engine.analyse(&history, &Limits::default().depth(depth)).score().hundredths() > MAX_EVALUATION
        };
        let mut eager = Tuning::default();
        eager.set(Parameter::ResultsDepth, 0);
        assert!(!sees_the_win(1, Tuning::default()));
        assert!(sees_the_win(2, Tuning::default()));
        assert!(sees_the_win(1, eager));
    });
}

#[test]
fn a_move_that_repeats_for_the_third_time_does_not_win() {
    with_four_pieces(|tables| {
        let start = read_fen("W:WKa1,Kc1,Ke1:BKh4", RULES).unwrap();
        let mut history = History::new(start);
        let moves = crate::format::read_line("c1-a3 h4-d8 a3-c1 d8-h4 c1-a3 h4-d8 a3-c1", start).unwrap();
        for mv in &moves {
            history.advance(mv);
        }
        let prospects = tables.prospects(&history).unwrap();
        assert_eq!((prospects[0].mv, prospects[0].verdict), (moves[3], Verdict::Loss));
        assert_eq!(prospects[0].verdict_in_time(), Verdict::Draw);
    });
}
