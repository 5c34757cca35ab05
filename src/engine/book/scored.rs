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
/// From this score on, either way, there is an edge to press or to meet, and nothing is given away for variety.
const EDGE: i32 = 5;
/// To set the other side a problem, a move may give up this many hundredths of an edge.
const STAKE: i32 = 8;
/// From this score on an edge most often wins by itself, and none of it is staked.
const WINNING: i32 = 50;

/// The scored positions of one way of moving.
#[derive(Default, Serialize, Deserialize)]
pub struct ScoredBook {
    /// The nodes of the search that scored the end of each line.
    pub(crate) nodes: u64,
    /// The practice games that it has learned from.
    pub(crate) games: usize,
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
    pub promise: i16,
    pub times_chosen: u8,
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
    /// What it is worth against a side that errs as the search did in practice games, and not against the best replies.
    pub(crate) promise: Score,
    /// How often the search chose it in those games.
    pub(crate) times_chosen: u8,
}

/// Those of a position's `moves` that risk little against the best replies. None hands the other side an edge, or adds
/// to one.
pub(crate) fn sound(moves: &[BookMove]) -> &[BookMove] {
    let Some(best) = moves.first().map(|best| best.score.hundredths()) else { return moves };
    let stake = if best < WINNING { STAKE } else { 0 };
    let least = (best - stake).max(1 - EDGE).min(best);
    &moves[..moves.partition_point(|known| known.score.hundredths() >= least)]
}

/// The promise of a position with these `moves`, for the side that chooses among them.
pub(crate) fn promise_of_best_sound_move(moves: &[BookMove]) -> Score {
    sound(moves).iter().map(|known| known.promise).max().unwrap_or_default()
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
                moves.push(BookMove {
                    mv,
                    score: Score::new(stored.hundredths.into()),
                    plies: stored.plies,
                    promise: Score::new(stored.promise.into()),
                    times_chosen: stored.times_chosen,
                });
            }
        }
        moves
    }

    /// The sound moves that promise most, if the book knows them better than a search of that many `nodes` would.
    pub(in crate::engine) fn playable(&self, position: &Position, nodes: u64) -> Vec<Move> {
        let moves = self.moves(position);
        let Some(best) = moves.first() else { return Vec::new() };
        let most = promise_of_best_sound_move(&moves).hundredths();
        // Twice the nodes see about a ply further, and the book must have seen one more than that.
        let plies_needed = (nodes / self.nodes.max(1)).checked_ilog2().unwrap_or(0) + 1;
        let most_loss = if best.score.hundredths().abs() < EDGE { LOSS_FOR_VARIETY } else { 0 };
        let is_playable = |other: &&BookMove| {
            most - other.promise.hundredths() <= most_loss && u32::from(other.plies) >= plies_needed
        };
        sound(&moves).iter().filter(is_playable).map(|playable| playable.mv).collect()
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

    /// What a search of that many `nodes` may play from a book of the start position alone, by the places in `moves`. Each
    /// of those is a score, a promise and the plies of a line.
    fn playable(moves: &[(i16, i16, u8)], nodes: u64) -> Vec<usize> {
        let start = Position::start(Rules::Russian);
        let legal = start.legal_moves();
        let mut book = ScoredBook { nodes: 100, ..ScoredBook::default() };
        for (mv, &(hundredths, promise, plies)) in legal.iter().zip(moves) {
            let leads_to = fingerprint(&start.after(mv));
            book.moves.push(Stored { key: start.board().key(), leads_to, hundredths, plies, promise, times_chosen: 0 });
        }
        let chosen = book.playable(&start, nodes);
        (0..legal.len()).filter(|&place| chosen.contains(&legal[place])).collect()
    }

    #[test]
    fn a_long_search_takes_only_the_moves_that_the_book_has_followed_far() {
        let moves = [(0, 0, 0), (0, 0, 1), (0, 0, 6), (0, 0, 7)];
        assert_eq!(playable(&moves, 100), [1, 2, 3]);
        assert_eq!(playable(&moves, 6_400), [3]);
    }

    #[test]
    fn only_a_level_position_has_a_choice_of_unequal_moves() {
        assert_eq!(playable(&[(4, 4, 9), (1, 1, 9), (0, 0, 9)], 100), [0, 1]);
        assert_eq!(playable(&[(5, 5, 9), (5, 5, 9), (4, 4, 9)], 100), [0, 1]);
    }

    #[test]
    fn the_most_promising_move_is_played_unless_it_risks_too_much() {
        assert_eq!(playable(&[(3, 3, 9), (-4, 40, 9), (-5, 90, 9)], 100), [1]);
        assert_eq!(playable(&[(49, 49, 9), (41, 60, 9), (40, 90, 9)], 100), [1]);
        assert_eq!(playable(&[(110, 76, 9), (109, 76, 9), (103, 103, 0)], 100), [0]);
        assert_eq!(playable(&[(-9, -9, 9), (-10, 90, 9)], 100), [0]);
    }

    #[test]
    fn an_unsound_move_promises_nothing() {
        let mv = Position::start(Rules::Russian).legal_moves()[0];
        let known = |score, promise| BookMove {
            mv,
            score: Score::new(score),
            plies: 1,
            promise: Score::new(promise),
            times_chosen: 0,
        };
        let promise = |moves: &[BookMove]| promise_of_best_sound_move(moves).hundredths();
        assert_eq!(promise(&[known(2, 2), known(-4, 30), known(-5, 90)]), 30);
        assert_eq!(promise(&[known(40, 40), known(32, 50), known(31, 90)]), 50);
        assert_eq!(promise(&[known(-20, -10), known(-21, 90)]), -10);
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
