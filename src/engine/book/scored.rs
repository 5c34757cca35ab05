//! The large book: many positions, each with its best moves and their backed-up scores.
//!
//! Its file is [`Stored`], written with postcard. It knows positions by their keys, so transpositions count.

use crate::engine::Score;
use crate::engine::assets::Assets;
use crate::rules::{Move, Position, Rules};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// For variety, a move in a level position may be this many hundredths of a man worse than the best.
const LOSS_FOR_VARIETY: i32 = 3;
/// From this score on, either way, there is an edge to press or to meet, and nothing is given away.
const EDGE: i32 = 5;

/// The scored positions of one way of moving.
#[derive(Default, Serialize, Deserialize)]
pub struct ScoredBook {
    /// The nodes of the search that scored the end of each line.
    pub(crate) nodes: u64,
    /// They are sorted by key, and those of one position come best first.
    pub(crate) moves: Vec<Stored>,
}

/// A move in the book's file.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Stored {
    /// That of the board on which it is played.
    #[serde(with = "postcard::fixint::le")]
    pub key: u64,
    /// The [`fingerprint`] of the position that it leads to.
    #[serde(with = "postcard::fixint::le")]
    pub leads_to: u16,
    pub hundredths: i16,
    pub plies: u8,
}

/// A move of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// For the side that plays it.
    pub score: Score,
    /// How far the book's best line goes on after it, before a search gave the score.
    pub plies: u8,
}

/// Tells apart the moves of one position, whatever order they are generated in.
pub(crate) fn fingerprint(position: &Position) -> u16 {
    position.board().key() as u16
}

impl ScoredBook {
    /// The book that ships for `rules`, if there is one.
    pub fn embedded(rules: Rules) -> Option<&'static Self> {
        static BOOKS: [OnceLock<ScoredBook>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        let file = Assets::of(rules).scored_book?;
        let read = || postcard::from_bytes(file).expect("the embedded book is sound");
        Some(BOOKS[rules.same_moves() as usize].get_or_init(read))
    }

    /// Its moves in `position`, best first. No other is better than the one that leaves the book.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let key = position.board().key();
        let first = self.moves.partition_point(|stored| stored.key < key);
        let legal = position.legal_moves();
        let mut moves = Vec::new();
        for stored in self.moves[first..].iter().take_while(|stored| stored.key == key) {
            let is_meant = |mv: &&Move| fingerprint(&position.after(mv)) == stored.leads_to;
            if let Some(&mv) = legal.iter().find(is_meant) {
                moves.push(BookMove { mv, score: Score::new(stored.hundredths.into()), plies: stored.plies });
            }
        }
        moves
    }

    /// The moves that are as good as any, and that the book knows better than a search of that many `nodes` would.
    pub(in crate::engine) fn playable(&self, position: &Position, nodes: u64) -> Vec<Move> {
        let moves = self.moves(position);
        let Some(best) = moves.first() else { return Vec::new() };
        // Twice the nodes see about a ply further, and the book must have seen one more than that.
        let plies_needed = (nodes / self.nodes.max(1)).checked_ilog2().unwrap_or(0) + 1;
        let most_loss = if best.score.hundredths().abs() < EDGE { LOSS_FOR_VARIETY } else { 0 };
        let is_playable = |other: &&BookMove| {
            best.score.hundredths() - other.score.hundredths() <= most_loss && u32::from(other.plies) >= plies_needed
        };
        moves.iter().filter(is_playable).map(|playable| playable.mv).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn book() -> &'static ScoredBook {
        ScoredBook::embedded(Rules::RussianTournament).unwrap()
    }

    #[test]
    fn the_book_has_fifty_thousand_positions() {
        let positions = book().moves.chunk_by(|first, second| first.key == second.key);
        assert!(positions.count() >= 50_000);
    }

    #[test]
    fn each_score_is_that_of_the_best_reply_turned_round() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut checked = 0;
        for _ in 0..300 {
            let mut position = Position::start(Rules::Russian);
            while let Some(chosen) = rng.choice(book().moves(&position)) {
                position = position.after(&chosen.mv);
                let replies = book().moves(&position);
                assert_eq!(replies.is_empty(), chosen.plies == 0);
                if let Some(best) = replies.first() {
                    assert_eq!(-best.score, chosen.score);
                    assert!(replies.is_sorted_by_key(|reply| -reply.score));
                    checked += 1;
                }
            }
        }
        assert!(checked > 1000);
    }

    #[test]
    fn a_long_search_takes_only_the_moves_that_the_book_has_followed_far() {
        let mut position = Position::start(Rules::Russian);
        let long_search = 64 * book().nodes;
        assert!(book().playable(&position, long_search).len() > 1);
        while let Some(best) = book().moves(&position).first().filter(|best| best.plies > 1) {
            position = position.after(&best.mv);
        }
        let last_but_one = book().moves(&position)[0].mv;
        assert!(book().playable(&position, book().nodes).contains(&last_but_one));
        assert!(!book().playable(&position, long_search).contains(&last_but_one));

        position = position.after(&last_but_one);
        let way_out = book().moves(&position)[0].mv;
        assert!(!book().playable(&position, book().nodes).contains(&way_out));
    }

    #[test]
    fn only_a_level_position_has_a_choice_of_unequal_moves() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut with_an_edge = 0;
        for _ in 0..100 {
            let mut position = Position::start(Rules::Russian);
            while let Some(chosen) = rng.choice(book().moves(&position)) {
                let best = book().moves(&position)[0].score;
                if best.hundredths().abs() >= EDGE && book().playable(&position, 1).contains(&chosen.mv) {
                    assert_eq!(chosen.score, best);
                    with_an_edge += 1;
                }
                position = position.after(&chosen.mv);
            }
        }
        assert!(with_an_edge > 20, "{with_an_edge}");
    }

    #[test]
    fn full_strength_has_many_ways_to_open() {
        let mut positions = HashSet::from([Position::start(Rules::Russian)]);
        for _ in 0..6 {
            let mut next = HashSet::new();
            for position in positions {
                next.extend(book().playable(&position, 64 * book().nodes).iter().map(|mv| position.after(mv)));
            }
            positions = next;
        }
        assert!(positions.len() >= 30, "{}", positions.len());
    }
}
