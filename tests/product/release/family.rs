//! A save of give-away, Brazilian, English and International games. The fixture never changes.

use crate::{main_line, read_all};
use shashki::game::{Game, Tree};
use shashki::rules::{Rules, Side};

#[test]
fn a_save_of_each_of_the_four_games_opens_whole() {
    let games: Vec<Game> =
        read_all(include_bytes!("../../fixtures/family-1/games.ron")).into_iter().map(Result::unwrap).collect();
    let summary = |game: &Game| (game.rules(), main_line(game), game.outcome().unwrap().winner);
    let expected = [
        (Rules::Giveaway, "c3-d4 e5:c3".to_owned(), Some(Side::White)),
        (Rules::Brazilian, "c3-d4 f6-e5 d4xf6".to_owned(), Some(Side::Black)),
        (Rules::English, "11-15 22-18 15x22".to_owned(), Some(Side::Black)),
        (Rules::International, "32-28 19-23 28x19".to_owned(), Some(Side::White)),
    ];
    assert_eq!(games.iter().map(summary).collect::<Vec<_>>(), expected);

    let tree = &games[3].tree;
    let first_move = tree.next(Tree::ROOT).unwrap();
    assert_eq!(tree.notes(first_move).shapes[0].to_string(), "Gj10i1");
    assert_eq!(tree.children(first_move).count(), 2);
}
