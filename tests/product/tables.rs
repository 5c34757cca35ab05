//! The endgame tables, their files, and the search with them.

use crate::small_tables;
use shashki::engine::tables::{TableError, Tables, Value};
use shashki::engine::{Engine, Limits, Stop};
use shashki::rules::{End, History, Kind, Piece, Position, Rules, Setup, Side, Square};

/// Every placing of that many kings, with White to move.
fn kings(white: usize, black: usize) -> Vec<Position> {
    let dark: Vec<Square> = Rules::Russian.squares().filter(|square| square.is_dark()).collect();
    let mut setups = vec![(Setup::default(), 0)];
    for (side, nth) in [(Side::White, white), (Side::Black, black)]
        .into_iter()
        .flat_map(|(side, count)| (0..count).map(move |nth| (side, nth)))
    {
        let place = |(setup, next): &(Setup, usize)| {
            let with_king = |index: usize| {
                let mut setup = setup.clone();
                setup.set(dark[index], Some(Piece { side, kind: Kind::King })).is_none().then_some((setup, index + 1))
            };
            (if nth == 0 { 0 } else { *next }..dark.len()).filter_map(with_king).collect::<Vec<_>>()
        };
        setups = setups.iter().flat_map(place).collect();
    }
    setups.iter().map(|(setup, _)| setup.validate(Rules::Russian).unwrap()).collect()
}

#[test]
fn the_counts_of_endings_of_kings_are_reproduced() {
    let tables = small_tables(Rules::Russian);
    let expected: Vec<_> = include_str!("../vectors/kings.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(expected.len(), 5);
    for line in expected {
        let words: Vec<_> = line.split([' ', ':']).collect();
        let values: Vec<_> = kings(words[0].parse().unwrap(), words[2].parse().unwrap())
            .iter()
            .map(|it| tables.probe(it).unwrap())
            .collect();
        let count = |sign| values.iter().filter(|value| value.merit().signum() == sign).count();
        let longest = values.iter().filter_map(|value| value.plies()).max().unwrap();
        assert!(
            line.contains(&format!(": {} wins, {} losses, longest {longest} plies", count(1), count(-1))),
            "{line}"
        );
    }
}

#[test]
fn every_value_agrees_with_its_successors() {
    for rules in [Rules::Russian, Rules::Sukkah, Rules::SukkahForced] {
        assert!(small_tables(rules).verify().unwrap() > 500_000);
    }
}

#[test]
fn a_damaged_or_cut_file_is_rebuilt() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::Sukkah);
    let obtain = |problems: &mut Vec<_>| {
        Tables::load_or_build(folder.path(), (rules, 2), &Stop::default(), &mut drop, &mut |it| problems.push(it))
    };
    obtain(&mut Vec::new());
    let path = folder.path().join("sukkah-2.table");
    let sound = std::fs::read(&path).unwrap();
    for bytes in [[&[sound[0] ^ 1], &sound[1..]].concat(), sound[..sound.len() / 2].to_vec(), Vec::new()] {
        std::fs::write(&path, bytes).unwrap();
        let mut problems = Vec::new();
        obtain(&mut problems);
        assert_eq!((problems, std::fs::read(&path).unwrap()), (vec![TableError::Damaged(path.clone())], sound.clone()));
    }
}

fn win_three_kings_against_one(every: usize) {
    let (tables, mut engine) = (small_tables(Rules::Russian), Engine::new(1));
    engine.set_tables(Some(tables.clone()));
    let won = kings(3, 1).into_iter().filter(|position| matches!(tables.probe(position), Some(Value::Win(_))));
    for start in won.step_by(every) {
        let mut history = History::new(start);
        while history.end().is_none() {
            let mv = match history.position().turn() {
                Side::White => engine.analyse(&history, &Limits::default().nodes(1000)).best_move().unwrap(),
                Side::Black => tables.moves(history.position()).unwrap()[0].0,
            };
            assert!(history.play(&mv));
        }
        assert_eq!((history.end(), history.position().turn()), (Some(End::NoMoves), Side::Black), "{start:?}");
    }
}

#[test]
fn the_engine_wins_three_kings_against_one_inside_the_count() {
    win_three_kings_against_one(1000);
}

#[test]
#[ignore = "deep"]
fn the_engine_wins_every_won_ending_of_three_kings_against_one() {
    win_three_kings_against_one(1);
}

#[test]
fn a_table_win_that_the_count_cuts_off_is_not_called_a_win() {
    /// Giving up a king restarts the count, but leaves a win no longer than this.
    const AFTER_A_SACRIFICE: u16 = 9;
    let (tables, mut engine) = (small_tables(Rules::Russian), Engine::new(1));
    engine.set_tables(Some(tables.clone()));
    let plies = |position: &Position| tables.probe(position).unwrap().plies();
    let mut history = History::new(kings(3, 1).into_iter().max_by_key(plies).unwrap());
    let mut win_in = |history: &History| engine.analyse(history, &Limits::default().nodes(100_000)).score().win_in();
    assert_eq!(win_in(&history), plies(history.position()).map(i32::from));
    // White dawdles as far as it can without repeating or letting the win go.
    while plies(history.position()).unwrap() <= history.countdown().plies_left + AFTER_A_SACRIFICE {
        let moves = tables.moves(history.position()).unwrap();
        let is_new = |mv| {
            let mut after = history.clone();
            after.play(mv) && after.occurrences() == 1
        };
        let slowest =
            moves.iter().rfind(|(mv, value)| matches!(value, Value::Win(_)) && is_new(mv)).unwrap_or(&moves[0]);
        assert!(history.play(&slowest.0) && history.end().is_none());
    }
    assert_eq!(win_in(&history), None);
}
