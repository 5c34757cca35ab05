//! Practice games between the book and the search alone. They show which replies a search really chooses, and find the
//! lines in which it goes wrong.

use super::graph::{DECIDED, is_opening};
use crate::engine::book::scored::{promise_of_best_sound_move, sound};
use crate::engine::book::{BookMove, ScoredBook};
use crate::engine::{Engine, Limits};
use crate::rules::{History, Move, Position, Side};
use fastrand::Rng;
use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

/// A start is played in proportion to the square of what it promises, in hundredths of a man, but within these bounds.
const WEIGHT_OF_A_START: RangeInclusive<i32> = 6..=22;
/// A move that promises this many hundredths less than another is tried half as often.
const HALVING: f64 = 2.5;
/// The other side's nodes for a move, in percent of the book's. They vary so that no line rests on one exact search.
const THEIR_EFFORT: Range<u64> = 60..170;
/// The same for the book's side, once it has left the book. The book scores its moves again if it keeps them.
const OUR_EFFORT: u64 = 50;
/// The other side searches a position this often. After that it ever more often just repeats one of its choices.
const SURE_SEARCHES: u32 = 2;
/// Beyond the book, a game goes on only while the book's side is at least this many hundredths ahead.
const LEAST_EDGE: i32 = 9;
/// The book keeps the first position beyond it, and the others as far as the greatest edge if that is this many
/// hundredths more.
const TELLING_GAIN: i32 = 12;

/// The games of one round.
pub struct Practice<'a> {
    book: &'a ScoredBook,
    starts: Vec<Start>,
}

/// Where a game begins, and which side plays from the book.
struct Start {
    position: Position,
    side: Side,
    weight: f64,
}

/// What the book is to learn from a game.
#[derive(Default)]
pub struct Lesson {
    /// Each follows the one before, and the first follows a position of the book.
    pub new_positions: Vec<Position>,
    /// The moves that the other side's search chose.
    pub choices: Vec<Choice>,
}

/// A move that was chosen, and where.
pub struct Choice {
    pub position: Position,
    pub mv: Move,
}

/// What a search has found.
struct Finding {
    mv: Move,
    /// In hundredths of a man, for the book's side.
    edge: i32,
}

/// A game in play.
struct Game<'a> {
    book: &'a ScoredBook,
    engine: &'a mut Engine,
    rng: Rng,
    history: History,
    /// The side that plays from the book.
    side: Side,
    lesson: Lesson,
}

impl<'a> Practice<'a> {
    /// The book plays each side from each of `positions`.
    pub fn new(book: &'a ScoredBook, positions: &[Position]) -> Self {
        let mut starts = Vec::new();
        for &position in positions {
            for side in Side::BOTH {
                let promise = promise_of_start(book, position, side);
                let weight = promise.clamp(*WEIGHT_OF_A_START.start(), *WEIGHT_OF_A_START.end());
                starts.push(Start { position, side, weight: weight.pow(2).into() });
            }
        }
        Self { book, starts }
    }

    /// The same `seed` gives the same game.
    pub fn play(&self, engine: &mut Engine, seed: u64) -> Lesson {
        let mut rng = Rng::with_seed(seed);
        let Some(start) = draw(&mut rng, &self.starts, |start| start.weight) else { return Lesson::default() };
        engine.clear();
        let history = History::new(start.position);
        let mut game = Game { book: self.book, engine, rng, history, side: start.side, lesson: Lesson::default() };
        while let Some(mv) = game.move_in_book() {
            game.history.advance(&mv);
        }
        game.play_on();
        game.lesson
    }
}

impl Game<'_> {
    /// `None` once the game has left the book.
    fn move_in_book(&mut self) -> Option<Move> {
        let position = *self.history.position();
        let moves = self.book.moves(&position);
        if moves.is_empty() {
            return None;
        }
        if position.turn() == self.side || position.legal_moves().len() == 1 {
            let weight = |known: &BookMove| (f64::from(known.promise.hundredths()) / HALVING).exp2();
            return draw(&mut self.rng, sound(&moves), weight).map(|known| known.mv);
        }
        let searches: u32 = moves.iter().map(|known| u32::from(known.times_chosen)).sum();
        if self.rng.u32(..=searches) >= SURE_SEARCHES {
            return draw(&mut self.rng, &moves, |known| known.times_chosen.into()).map(|known| known.mv);
        }
        self.search().map(|finding| finding.mv)
    }

    /// Plays on beyond the book while its side has an edge, and notes the positions that are worth keeping.
    fn play_on(&mut self) {
        let mut edge_to_beat: Option<i32> = None;
        let mut positions = Vec::new();
        while is_opening(*self.history.position()) {
            let position = *self.history.position();
            if let [only] = position.legal_moves()[..] {
                positions.push(position);
                self.history.advance(&only);
                continue;
            }
            let Some(Finding { mv, edge }) = self.search() else { return };
            positions.push(position);
            if edge_to_beat.is_none_or(|least| edge >= least) {
                self.lesson.new_positions.append(&mut positions);
                edge_to_beat = if edge_to_beat.is_none() { Some(edge + TELLING_GAIN) } else { Some(edge) };
            }
            if !(LEAST_EDGE..DECIDED).contains(&edge) {
                return;
            }
            self.history.advance(&mv);
        }
    }

    /// Searches as the side to move does, and notes the other side's choice.
    fn search(&mut self) -> Option<Finding> {
        let position = *self.history.position();
        let is_ours = position.turn() == self.side;
        let effort = if is_ours { OUR_EFFORT } else { self.rng.u64(THEIR_EFFORT) };
        let analysis = self.engine.analyse(&self.history, &Limits::default().nodes(self.book.nodes * effort / 100));
        let mv = analysis.best_move()?;
        if is_ours {
            return Some(Finding { mv, edge: analysis.score().hundredths() });
        }
        self.lesson.choices.push(Choice { position, mv });
        Some(Finding { mv, edge: -analysis.score().hundredths() })
    }
}

/// What `position` promises `side`, in hundredths. If the other side is to move, its likeliest move stands for all.
fn promise_of_start(book: &ScoredBook, position: Position, side: Side) -> i32 {
    let moves = book.moves(&position);
    if position.turn() == side {
        return promise_of_best_sound_move(&moves).hundredths();
    }
    // Of moves that were chosen equally often, this takes the first, which is the best.
    match moves.iter().min_by_key(|known| Reverse(known.times_chosen)) {
        Some(likeliest) => promise_of_start(book, position.after(&likeliest.mv), side),
        None => 0,
    }
}

/// One of `items`, in proportion to its `weight`. It is the first if the weights are all zero, or too great to add up.
fn draw<'a, T>(rng: &mut Rng, items: &'a [T], weight: impl Fn(&T) -> f64) -> Option<&'a T> {
    let mut left = rng.f64() * items.iter().map(&weight).sum::<f64>();
    for item in items {
        left -= weight(item);
        if left < 0.0 {
            return Some(item);
        }
    }
    items.first()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn items_are_drawn_in_proportion_to_their_weights() {
        let mut rng = Rng::with_seed(1);
        let mut times = [0; 4];
        for _ in 0..4_000 {
            times[*draw(&mut rng, &[1, 0, 3], |&item| item as f64).unwrap()] += 1;
        }
        assert_eq!(times[0], 0);
        assert!((2_900..3_100).contains(&times[3]), "{times:?}");
    }

    #[test]
    fn a_lesson_continues_the_book_and_counts_only_the_other_sides_choices() {
        let book =
            ScoredBook { nodes: 300, games: 0, moves: ScoredBook::embedded(Rules::Russian).unwrap().moves.clone() };
        let practice = Practice::new(&book, &[Position::start(Rules::Russian)]);
        let mut engine = Engine::new(1);
        let mut new_positions = 0;
        for seed in 0..40 {
            let lesson = practice.play(&mut engine, seed);
            assert!(lesson.choices.windows(2).all(|pair| pair[0].position.turn() == pair[1].position.turn()));
            assert!(lesson.new_positions.first().is_none_or(|first| book.moves(first).is_empty()));
            for pair in lesson.new_positions.windows(2) {
                assert!(pair[0].legal_moves().iter().any(|mv| pair[0].after(mv) == pair[1]));
            }
            new_positions += lesson.new_positions.len();
        }
        assert!(new_positions > 30, "{new_positions}");
    }
}
