//! What the lessons claim is true, by the rules, the engine and the tables.

use crate::small_tables;
use shashki::coach::lesson::{Claim, Correction, Lesson, Part, Quiz, Step, courses, lessons};
use shashki::coach::puzzle::{Goal, Puzzle};
use shashki::engine::{Engine, Limits, Line, Score};
use shashki::game::{NodeId, Tree};
use shashki::rules::{End, History, Kind, Move, Rules, Side};

const NODES: u64 = 800_000;
/// In shares of the points.
const WINNING: f32 = 0.85;
const NOT_WINNING: f32 = 0.72;
const HOLDING: f32 = 0.28;
const LOSING: f32 = 0.15;
/// In hundredths of a man: how much worse than the best a sound move may be.
const LEEWAY: i32 = 30;

/// A step, seen from the learner's side.
struct Check<'a> {
    tree: &'a Tree,
    learner: Side,
    rules: Rules,
    engine: Engine,
}

impl<'a> Check<'a> {
    fn of(step: &'a Step) -> Self {
        let tree = &step.exercise.tree;
        Self { tree, learner: tree.start().turn(), rules: tree.start().rules(), engine: Engine::new(2) }
    }

    fn ends(&self) -> Vec<NodeId> {
        self.tree.walk().filter(|&node| self.tree.next(node).is_none()).collect()
    }

    /// The nodes after the learner's moves, in every solution.
    fn own_moves(&self) -> Vec<NodeId> {
        self.tree.walk().filter(|&node| self.tree.position(node).turn() != self.learner).collect()
    }

    fn lost_by(&self, side: Side) -> u32 {
        self.tree.start().count(side) - self.tree.position(self.tree.tip()).count(side)
    }

    /// For the learner, who has just moved.
    fn score(&mut self, history: &History) -> Score {
        match history.end() {
            Some(End::NoMoves) if history.position().winner() == Some(self.learner) => -Score::LOST,
            Some(End::NoMoves) => Score::LOST,
            Some(_) => Score::default(),
            None => {
                self.engine.set_tables(Some(small_tables(self.rules).clone()));
                -self.engine.analyse(history, &Limits::default().nodes(NODES)).score()
            }
        }
    }

    fn best_lines(&mut self, history: &History, count: usize) -> Vec<Line> {
        self.engine.set_tables(Some(small_tables(self.rules).clone()));
        self.engine.analyse(history, &Limits::default().nodes(count as u64 * NODES).lines(count)).lines
    }

    fn every_move_gets(&mut self, least: f32) -> bool {
        self.own_moves().into_iter().all(|node| self.score(&self.tree.history(node)).chances(self.rules) >= least)
    }

    fn no_other_move_gets(&mut self, most: f32) -> bool {
        let right: Vec<_> = self.tree.children(Tree::ROOT).filter_map(|node| self.tree.last_move(node)).collect();
        let lines = self.best_lines(&self.tree.history(Tree::ROOT), right.len() + 1);
        lines.iter().all(|line| right.contains(&line.moves[0]) || line.score.chances(self.rules) <= most)
    }

    fn is_sound(&mut self, node: NodeId) -> bool {
        let before = self.tree.history(self.tree.parent(node).unwrap());
        let best = self.best_lines(&before, 1)[0].score;
        let played = self.score(&self.tree.history(node));
        played.hundredths() + LEEWAY >= best.hundredths() || played.chances(self.rules) >= WINNING
    }

    fn holds(&mut self, claim: &Claim) -> bool {
        let tree = self.tree;
        let is_own = |node: &NodeId| tree.position(*node).turn() != self.learner;
        let own_moves_to = |end| tree.back_from(end).filter(is_own);
        match claim {
            Claim::Takes(count) => self.lost_by(self.learner.other()) == *count,
            Claim::Gives(count) => self.lost_by(self.learner) == *count,
            Claim::Shows(name) => {
                let line = tree.main_line().map(|node| tree.last_move(node).unwrap()).collect();
                let goal = if name == "saving-draw" { Goal::Draw } else { Goal::Win };
                Puzzle::new(*tree.start(), line, goal).themes.iter().any(|theme| theme.name() == name)
            }
            Claim::Crowns => {
                let promotes = |node| tree.last_move(node).unwrap().promotes();
                self.ends().into_iter().all(|end| own_moves_to(end).any(promotes))
            }
            Claim::Ends => self.ends().into_iter().all(|end| tree.position(end).winner() == Some(self.learner)),
            Claim::Drawn => {
                self.ends().into_iter().all(|end| tree.history(end).end().is_some_and(|it| it != End::NoMoves))
            }
            Claim::Safe => self.ends().into_iter().all(|end| {
                let replies = tree.position(own_moves_to(end).next().unwrap()).legal_moves();
                !replies.iter().any(Move::is_capture)
            }),
            Claim::Wins => self.every_move_gets(WINNING),
            Claim::OnlyWin => self.every_move_gets(WINNING) && self.no_other_move_gets(NOT_WINNING),
            Claim::Holds => self.every_move_gets(HOLDING),
            Claim::OnlyHold => self.every_move_gets(HOLDING) && self.no_other_move_gets(LOSING),
            Claim::Sound => self.own_moves().into_iter().all(|node| self.is_sound(node)),
        }
    }
}

fn needs_search(claim: &Claim) -> bool {
    matches!(claim, Claim::Wins | Claim::OnlyWin | Claim::Holds | Claim::OnlyHold | Claim::Sound)
}

fn assert_claims(is_checked: impl Fn(&Claim) -> bool) {
    let mut false_claims = Vec::new();
    let mut checked = 0;
    for lesson in lessons() {
        for (step, number) in lesson.steps.iter().zip(1..) {
            let mut check = Check::of(step);
            for claim in step.claims.iter().filter(|claim| is_checked(claim)) {
                checked += 1;
                if !check.holds(claim) {
                    false_claims.push(format!("{} {number}: {claim:?}", lesson.id));
                }
            }
        }
    }
    assert_eq!(false_claims, [""; 0]);
    assert!(checked > 50, "{checked}");
}

#[test]
fn the_claims_that_the_rules_settle_are_true() {
    assert_claims(|claim| !needs_search(claim));
}

#[test]
#[ignore = "deep"]
fn the_claims_that_take_a_search_are_true() {
    assert_claims(needs_search);
}

#[test]
fn the_checker_catches_false_claims() {
    let first_step = &lessons().next().unwrap().steps[0];
    for claim in [Claim::Takes(1), Claim::Crowns, Claim::Ends, Claim::Drawn, Claim::Shows("sieve".to_owned())] {
        assert!(!Check::of(first_step).holds(&claim), "{claim:?}");
    }
    assert!(!Check::of(first_step).holds(&Claim::Wins));
}

#[test]
fn every_step_draws_its_idea_and_every_lesson_ends_with_puzzles_of_its_own() {
    let mut set_before = std::collections::HashSet::new();
    for lesson in lessons() {
        for step in &lesson.steps {
            assert!(step.is_guided || !step.shapes.is_empty(), "{}", lesson.id);
            assert!(step.is_guided || step.wrong != Correction::Arrow, "{}", lesson.id);
        }
        for place in lesson.steps.len()..lesson.parts() {
            if let Part::Puzzle(puzzle) = lesson.part(place) {
                assert!(set_before.insert(&puzzle.id), "{} sets {} again", lesson.id, puzzle.id);
            }
        }
    }
    let is_sukkah = |lesson: &&Lesson| lesson.rules().game() == Rules::Sukkah;
    assert!(lessons().count() >= 70 && lessons().filter(is_sukkah).count() >= 12 && courses().len() == 13);
}

#[test]
fn a_quiz_has_a_wrong_move_and_no_better_one_than_its_solutions() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in [Rules::Russian, Rules::Sukkah] {
        let is_possible = |quiz: &Quiz| rules == Rules::Russian || ![Quiz::Block, Quiz::TakeBackward].contains(quiz);
        for quiz in Quiz::ALL.into_iter().filter(is_possible) {
            for _ in 0..10 {
                let tree = quiz.exercise(rules, &mut rng).tree;
                let start = tree.start();
                let left_after = |mv: &Move| start.play(mv).unwrap().count(Side::Black);
                let moves = start.legal_moves();
                assert!(tree.children(Tree::ROOT).count() < moves.len() || (quiz.has_one_move() && moves.len() == 1));
                for node in tree.children(Tree::ROOT) {
                    let after = tree.position(node);
                    assert!(match quiz {
                        Quiz::Safe => after.legal_moves().iter().all(|reply| reply.victims().count() == 0),
                        Quiz::Crown => after.pieces().any(|(_, piece)| piece.kind != Kind::Man),
                        Quiz::Take | Quiz::TakeBackward => after.count(Side::Black) + 1 == start.count(Side::Black),
                        Quiz::Block => after.winner() == Some(Side::White),
                        _ => moves.iter().all(|mv| left_after(mv) >= after.count(Side::Black)),
                    });
                }
            }
        }
    }
}
