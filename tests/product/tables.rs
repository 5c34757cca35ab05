//! The endgame tables, their files, and the search with them.

use crate::{position, small_tables};
use shashki::engine::tables::{Tables, Value};
use shashki::engine::{Engine, Limits, Line};
use shashki::rules::{History, Kind, Piece, Position, Rules, Setup, Side, Square};

/// Every placing of that many kings, with White to move.
fn kings(white: usize, black: usize) -> Vec<Position> {
    let dark: Vec<Square> = Rules::Russian.squares().filter(|square| square.is_dark()).collect();
    let mut positions = Vec::new();
    for white_alone in with_kings(&Setup::default(), Side::White, white, &dark) {
        for setup in with_kings(&white_alone, Side::Black, black, &dark) {
            positions.push(setup.validate(Rules::Russian).unwrap());
        }
    }
    positions
}

/// Every way to add `count` kings of `side` to `setup`, on those of `squares` that are empty.
fn with_kings(setup: &Setup, side: Side, count: usize, squares: &[Square]) -> Vec<Setup> {
    if count == 0 {
        return vec![setup.clone()];
    }
    let mut setups = Vec::new();
    for (place, &square) in squares.iter().enumerate() {
        if setup.piece_at(square).is_none() {
            let mut with_one = setup.clone();
            with_one.set(square, Some(Piece { side, kind: Kind::King }));
            setups.extend(with_kings(&with_one, side, count - 1, &squares[place + 1..]));
        }
    }
    setups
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
        let count = |sign| values.iter().filter(|value| value.sign() == sign).count();
        let longest = values.iter().filter_map(|value| value.plies()).max().unwrap();
        assert!(
            line.contains(&format!(": {} wins, {} losses, longest {longest} plies", count(1), count(-1))),
            "{line}"
        );
    }
}

#[test]
fn every_value_agrees_with_its_successors() {
    for &rules in Rules::ALL.iter().filter(|&&rules| rules != Rules::RussianTournament) {
        assert!(small_tables(rules).verify().unwrap() > 500_000, "{rules}");
    }
}

/// Plays one in `every` of the won endings against the longest defence.
fn win_three_kings_against_one(every: usize) {
    let tables = small_tables(Rules::Russian);
    let mut engine = Engine::new(1);
    engine.set_tables(Some(tables.clone()));
    let won = kings(3, 1).into_iter().filter(|position| matches!(tables.probe(position), Some(Value::Win(_))));
    for start in won.step_by(every) {
        let end = play_against_the_tables(&mut engine, tables, start, 1000);
        assert_eq!(end.winner(), Some(Side::White), "{start:?}");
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

/// A search that prunes by the network here shuffles its kings until the count runs out.
#[test]
fn without_tables_a_short_search_finishes_most_near_wins_of_three_kings() {
    let tables = small_tables(Rules::Russian);
    let is_near_win = |position: &Position| tables.probe(position) == Some(Value::Win(7));
    let starts: Vec<_> = kings(3, 1).into_iter().filter(is_near_win).collect();
    let mut engine = Engine::new(1);
    let mut wins = 0;
    for &start in starts.iter().step_by(starts.len() / 20).take(20) {
        let end = play_against_the_tables(&mut engine, tables, start, 25_000);
        wins += usize::from(end.winner() == Some(Side::White));
    }
    assert!(wins >= 15, "{wins} of 20");
}

#[test]
fn a_table_win_that_the_count_cuts_off_is_not_called_a_win() {
    /// Giving up a king restarts the count, but leaves a win no longer than this.
    const AFTER_A_SACRIFICE: u16 = 9;
    let tables = small_tables(Rules::Russian);
    let mut engine = Engine::new(1);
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

/// The best line of a search with the small tables, and the game after it.
fn best_line_from(fen: &str) -> (Line, History) {
    let mut engine = Engine::new(1);
    engine.set_tables(Some(small_tables(Rules::Russian).clone()));
    let mut history = History::new(position(fen));
    let line = engine.analyse(&history, &Limits::default().depth(8)).lines.remove(0);
    assert!(line.moves.iter().all(|mv| history.play(mv)), "{fen}");
    (line, history)
}

#[test]
fn a_long_table_win_is_proved_a_forced_move_before_it() {
    for (fen, plies, winner) in [("W:Wd2,g3,a7:Bf2,h2", 73, Side::White), ("W:We5:Be3,d6,f8,h8", -66, Side::Black)] {
        let (line, game) = best_line_from(fen);
        assert_eq!(line.score.win_in(), Some(plies));
        assert_eq!(line.moves.len() as i32, plies.abs());
        assert_eq!(game.position().winner(), Some(winner));
    }
}

#[test]
fn a_proved_line_goes_on_through_the_tables_to_the_end() {
    let (line, game) = best_line_from("B:Wa3,a7,Kc7:Be3,Kb4,a5,d8");
    assert_eq!(line.score.win_in(), Some(51));
    assert_eq!(line.moves.len(), 51);
    assert_eq!(game.position().winner(), Some(Side::Black));
}

#[test]
fn one_line_proves_nothing_where_the_loser_has_a_choice() {
    let (line, _) = best_line_from("W:Wd6:Bb4,c7,e7,h8");
    assert!(line.score.hundredths() < -1_000);
    assert_eq!(line.score.win_in(), None);
}

#[test]
fn no_move_of_the_line_throws_away_a_drawn_ending() {
    for fen in ["W:Wa7:Bb4,h6,h8", "W:Wd2,b4,c7:Bh2", "W:Wg1,e5:Bd2,a7", "W:We5:Bb4,d6,e7"] {
        let (line, _) = best_line_from(fen);
        assert!(line.moves.len() > 1, "{fen}");
        let mut history = History::new(position(fen));
        for mv in &line.moves {
            assert!(history.play(mv));
            assert_eq!(small_tables(Rules::Russian).probe(history.position()), Some(Value::Draw), "{fen}");
        }
    }
}

/// The last position of a game in which `engine` has White, and Black makes the longest defence.
fn play_against_the_tables(engine: &mut Engine, tables: &Tables, start: Position, nodes: u64) -> Position {
    let mut history = History::new(start);
    while history.end().is_none() {
        let mv = match history.position().turn() {
            Side::White => engine.analyse(&history, &Limits::default().nodes(nodes)).best_move().unwrap(),
            Side::Black => tables.moves(history.position()).unwrap()[0].0,
        };
        assert!(history.play(&mv));
    }
    *history.position()
}
