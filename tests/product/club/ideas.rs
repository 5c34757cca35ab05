//! Searching by a fragment or by material, against a plain walk through every game.

use super::{found, id_of, with_games};
use crate::games::annotated_game;
use shashki::app::LibraryAction;
use shashki::disk::Home;
use shashki::format::{Format, write_games};
use shashki::game::{Game, Tree};
use shashki::rules::{Kind, Piece, Position, Rules, Side, Square};
use shashki::store::Watch;
use shashki::store::club::Club;
use shashki::store::files::GameFile;
use shashki::store::library::{Demand, Pattern, Query, SharedLibrary, Source, import};
use tempfile::tempdir;

#[test]
fn a_game_opens_at_the_fragment_even_in_a_variation() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    let man = |side| Demand::Piece(Piece { side, kind: Kind::Man });
    let demands = [("d4", man(Side::White)), ("c5", man(Side::Black)), ("b2", Demand::Empty)];
    let squares = demands.map(|(name, demand)| (Square::from_name(name).unwrap(), demand)).into();
    let query = Query { pattern: Some(Pattern { squares, ..Pattern::default() }), ..Query::default() };
    assert_eq!(found(&mut driver, query.clone()), [""; 0]);
    assert_eq!(found(&mut driver, Query { in_variations: true, ..query }), ["Ivanov"]);
    driver.act(LibraryAction::Open(id_of(&driver, "Ivanov")));
    let sheet = driver.state.sheet();
    assert_eq!(sheet.tree().last_move(sheet.cursor()).unwrap().to_string(), "b2-c3");
}

/// The piece that the other side's player would see on that square.
fn seen_swapped(position: &Position, square: Square) -> Option<Piece> {
    let file = if position.rules() == Rules::Sukkah { square.file() } else { 7 - square.file() };
    let piece = position.piece_at(Square::new(file, 7 - square.rank()).unwrap())?;
    Some(Piece { side: piece.side.other(), ..piece })
}

fn fits(pattern: &Pattern, piece_at: impl Fn(Square) -> Option<Piece>) -> bool {
    let count = |piece| pattern.rules.squares().filter(|&square| piece_at(square) == Some(piece)).count() as u32;
    pattern.squares.iter().all(|(&square, &demand)| piece_at(square).map_or(Demand::Empty, Demand::Piece) == demand)
        && pattern.counts.iter().all(|&(piece, wanted)| count(piece) == wanted)
}

fn has(game: &Game, query: &Query) -> bool {
    let tree = &game.tree;
    let mut nodes = tree.walk().filter(|&node| query.in_variations || node == Tree::ROOT || tree.is_main(node));
    nodes.any(|node| {
        let position = tree.position(node);
        let whole = query.position.map(|wanted| Pattern {
            rules: wanted.rules(),
            squares: wanted
                .rules()
                .squares()
                .map(|it| (it, wanted.piece_at(it).map_or(Demand::Empty, Demand::Piece)))
                .collect(),
            counts: Vec::new(),
        });
        let pattern = whole.as_ref().or(query.pattern.as_ref()).unwrap();
        let has_turn = |side: Side| query.position.is_none_or(|wanted| wanted.turn() == side);
        let as_it_is = has_turn(position.turn()) && fits(pattern, |square| position.piece_at(square));
        let swapped = has_turn(position.turn().other()) && fits(pattern, |square| seen_swapped(position, square));
        pattern.rules == game.rules() && (as_it_is || (query.either_colour && swapped))
    })
}

#[test]
fn every_kind_of_search_finds_just_the_games_that_a_plain_walk_finds() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut games = Vec::new();
    for rules in [Rules::Russian, Rules::Sukkah].repeat(20) {
        let earlier = crate::games::random_main_line(Position::start(rules), 70 * rng.usize(..2), &mut rng).tree;
        games.push(annotated_game(*earlier.position(earlier.tip()), &mut rng));
    }
    let home = tempdir().unwrap();
    let shared = SharedLibrary::new(Home::at(home.path()));
    let file = GameFile::pasted("games.ron", write_games(&games, Format::Ron)).unwrap();
    assert_eq!(import(&shared, vec![Source::Read(file)], &Watch::default()).added, games.len());
    let library = shared.read(&mut |fault| panic!("{fault}"));
    let mut with_several = 0;
    for _ in 0..200 {
        let tree = &rng.choice(&games).unwrap().tree;
        let model = *tree.position(rng.choice(tree.walk().collect::<Vec<_>>()).unwrap());
        let rules = model.rules();
        let mut pattern = Pattern { rules, ..Pattern::default() };
        for square in rules.squares().filter(|_square| rng.u8(..8) == 0) {
            pattern.squares.insert(square, model.piece_at(square).map_or(Demand::Empty, Demand::Piece));
        }
        let (_, counted) = rng.choice(model.pieces().collect::<Vec<_>>()).unwrap();
        pattern.counts.push((counted, model.pieces().filter(|&(_, piece)| piece == counted).count() as u32));
        let mut query = Query { either_colour: rng.bool(), in_variations: rng.bool(), ..Query::default() };
        if rng.bool() {
            query.position = Some(model)
        } else {
            query.pattern = Some(pattern)
        }
        let ids: Vec<_> = library.search(&query, &Club::default()).rows.iter().map(|entry| entry.id).collect();
        assert_eq!(
            ids,
            games.iter().filter(|game| has(game, &query)).map(|game| game.id).collect::<Vec<_>>(),
            "{query:?}"
        );
        with_several += usize::from(ids.len() > 1);
    }
    assert!(with_several > 20, "{with_several}");
}
