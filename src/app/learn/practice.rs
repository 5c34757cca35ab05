//! One exercise on the board: the solver's moves, the replies, and the reason when a move is wrong.

use super::credit::Credit;
use crate::app::board::{Board, Hint, Scene};
use crate::app::request::Source;
use crate::app::services::{Services, Slot};
use crate::coach::Lookout;
use crate::coach::drill::{Drill, Slip};
use crate::coach::exercise::{Answer, Exercise};
use crate::coach::explain::Explanation;
use crate::coach::judge::{COACH_NODES, Judged, judge};
use crate::coach::lesson::{Correction, Puzzles, Step};
use crate::engine::Limits;
use crate::game::{NodeId, Tree};
use crate::rules::{History, Move, Position, Side};
use std::time::Duration;

/// The solver sees their own move land before the reply.
const REPLY_AFTER: Duration = Duration::from_millis(650);
/// A wrong move stays on the board this long before it is taken back.
const WRONG_FOR: Duration = Duration::from_millis(900);

/// What the solver is told of their last move.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    /// Right so far.
    Right,
    /// A drill's move that keeps the result.
    Holds,
    /// With the author's reason or the coach's, if either has one.
    Wrong(String, Option<Box<Explanation>>),
    /// With the position that it leads to.
    Slip(Slip, Position),
    /// Not the expected move, but as good.
    AlsoGood,
}

/// How far the player has got with an exercise.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Solving,
    /// The engine is looking at a move that was not expected.
    Judging(Move),
    Replying {
        due: Duration,
        reply: Move,
        is_last: bool,
    },
    TakingBack {
        due: Duration,
        wrong: Move,
    },
    Done,
}

/// An exercise that is being solved.
pub struct Practice {
    pub source: Source,
    pub exercise: Exercise,
    pub board: Board,
    pub history: History,
    pub feedback: Option<Feedback>,
    pub hint: Option<Hint>,
    /// The player's puzzle rating when it began.
    pub rating_before: i32,
    /// Where the solver is in the exercise's tree.
    pub node: NodeId,
    /// There has been a wrong move, a hint or a look at the solution.
    pub is_flawed: bool,
    /// A streak or a rush is under way.
    pub(super) is_in_run: bool,
    /// The scene of `history`, with no wrong move on it.
    scene: Scene,
    plies: usize,
    stage: Stage,
    pub(super) credit: Credit,
}

impl Practice {
    pub(super) fn new(source: Source, exercise: Exercise, rating_before: i32) -> Self {
        let start = *exercise.start();
        let mut scene = Scene::of(start);
        if let Source::Line(line) = &source
            && let [first] = line.moves[..line.first_own_ply().min(line.moves.len())]
        {
            scene = Scene::of(line.start()).after(first);
        }
        let mut board = Board::new(scene, start.turn() == Side::Black);
        board.wants_every_jump = matches!(source, Source::Lesson(..));
        Self {
            source,
            exercise,
            board,
            history: History::new(start),
            feedback: None,
            hint: None,
            rating_before,
            node: Tree::ROOT,
            is_flawed: false,
            is_in_run: false,
            scene,
            plies: 0,
            stage: Stage::Solving,
            credit: Credit::default(),
        }
    }

    /// The same exercise from its start. A flaw is not forgotten.
    pub(super) fn again(self) -> Self {
        let mut again = Self::new(self.source, self.exercise, self.rating_before);
        again.board.is_flipped = self.board.is_flipped;
        again.is_flawed = self.is_flawed;
        again.credit = self.credit;
        again
    }

    pub fn takes_moves(&self) -> bool {
        self.stage == Stage::Solving
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    pub fn allows_help(&self) -> bool {
        !self.is_in_run
    }

    /// Whether it was solved with no flaw, once that is known.
    pub(super) fn verdict(&self) -> Option<bool> {
        (self.is_flawed || self.is_done()).then_some(!self.is_flawed)
    }

    /// The lesson's step, if it is one.
    pub fn step(&self) -> Option<&'static Step> {
        let Source::Lesson(lesson, place) = self.source else { return None };
        lesson.steps.get(place)
    }

    /// The move that an arrow asks for now.
    pub fn guide(&self) -> Option<Move> {
        let is_guided = matches!(self.source, Source::TasteOfSukkah) || self.step().is_some_and(|step| step.is_guided);
        let tree = &self.exercise.tree;
        if is_guided && self.takes_moves() { tree.last_move(tree.next(self.node)?) } else { None }
    }

    /// Whether the coach is asked why an unexpected move is wrong.
    fn has_coach(&self) -> bool {
        match (&self.source, self.step()) {
            (_, Some(step)) => step.wrong == Correction::Coach,
            (Source::Lesson(lesson, _), None) => matches!(lesson.puzzles, Puzzles::Theme(_)),
            (Source::TasteOfSukkah | Source::Line(_), _) => false,
            _ => !self.is_in_run,
        }
    }

    /// The coach's reason why the last move was wrong.
    pub fn reason(&self) -> Option<&Explanation> {
        match &self.feedback {
            Some(Feedback::Wrong(_, why)) => why.as_deref(),
            _ => None,
        }
    }

    pub fn solver(&self) -> Side {
        self.exercise.start().turn()
    }

    pub(in crate::app) fn enter(&mut self, mv: Move, services: &mut Services) {
        let Some(mv) = self.board.accept(mv) else { return };
        if let Source::Drill(drill) = self.source {
            return self.answer_drill(drill, mv, services);
        }
        match self.exercise.answer(self.node, &mv) {
            Answer::Right { reply, node, done } => {
                self.advance(mv);
                self.node = node;
                self.feedback = Some(Feedback::Right);
                self.go_on(reply, done, services);
            }
            // Another move of the same repertoire is no slip.
            Answer::Wrong(remark) if !remark.is_empty() && matches!(self.source, Source::Line(_)) => {
                self.feedback = Some(Feedback::Wrong(remark, None));
                self.stage = Stage::TakingBack { due: services.now + WRONG_FOR, wrong: mv };
            }
            Answer::Wrong(comment) if !comment.is_empty() || !self.has_coach() => {
                self.turn_down(mv, Feedback::Wrong(comment, None), services);
            }
            Answer::Wrong(_) => self.ask_coach(mv, services),
        }
    }

    fn ask_coach(&mut self, mv: Move, services: &mut Services) {
        self.stage = Stage::Judging(mv);
        let before = self.history.clone();
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::Practice, move |tools, link| {
            let lookout = &mut Lookout { engine: tools.engine(tables, 1), stop: link.stop };
            if let Some(judged) = judge(lookout, &before, mv, &Limits::default().nodes(COACH_NODES)) {
                link.reply(move |practice: &mut Self, services| practice.hear_coach(judged, services));
            }
        });
    }

    /// One's own mistakes have no one right answer: any good move mends them.
    fn hear_coach(&mut self, judged: Judged, services: &mut Services) {
        let mends = match &self.source {
            Source::Mistake(mistake) => self.plies > 0 || mistake.played != judged.played.to_string(),
            Source::Retry(played) => self.plies > 0 || *played != judged.played,
            _ => false,
        };
        if mends && !judged.verdict.is_slip() {
            self.advance(judged.played);
            self.feedback = Some(Feedback::AlsoGood);
            return self.go_on(None, true, services);
        }
        // The better move, or a line that begins with it, would give the solution away.
        let refutation = judged.explanation.filter(Explanation::is_refutation);
        let why = refutation.map(|why| Box::new(Explanation { better: None, ..why }));
        self.turn_down(judged.played, Feedback::Wrong(String::new(), why), services);
    }

    fn answer_drill(&mut self, drill: Drill, mv: Move, services: &mut Services) {
        let Some(tables) = services.tables.of(drill.rules()) else { return };
        if let Some(slip) = drill.slip(tables, &self.history, &mv) {
            return self.turn_down(mv, Feedback::Slip(slip, self.history.position().after(&mv)), services);
        }
        self.advance(mv);
        self.feedback = Some(Feedback::Holds);
        let mut after = self.history.clone();
        let mut reply = None;
        if after.end().is_none() {
            reply = Drill::reply(tables, after.position(), &mut services.rng);
        }
        if let Some(reply) = &reply {
            after.advance(reply);
        }
        self.go_on(reply, drill.is_done(&after, self.plies + 1), services);
    }

    fn advance(&mut self, mv: Move) {
        self.history.advance(&mv);
        self.scene = self.scene.after(mv);
        self.plies += 1;
        self.hint = None;
    }

    fn go_on(&mut self, reply: Option<Move>, is_last: bool, services: &mut Services) {
        self.stage = match reply {
            Some(reply) => Stage::Replying { due: services.now + REPLY_AFTER, reply, is_last },
            None if is_last => Stage::Done,
            None => Stage::Solving,
        };
        if self.is_done() {
            self.record(services);
        }
    }

    fn turn_down(&mut self, wrong: Move, feedback: Feedback, services: &mut Services) {
        self.feedback = Some(feedback);
        self.stage = Stage::TakingBack { due: services.now + WRONG_FOR, wrong };
        self.credit.wrong_moves += 1;
        self.note_flaw(services);
    }

    /// Puzzles and mistakes count at the first flaw, so that leaving one is no way round it.
    fn note_flaw(&mut self, services: &mut Services) {
        self.is_flawed = true;
        self.record(services);
    }

    /// The model solution from where the solver is. It has at least one move.
    fn solution(&self, services: &Services) -> Option<Vec<Move>> {
        let position = self.history.position();
        let line = match self.source {
            Source::Drill(drill) => {
                let tables = services.tables.of(drill.rules())?;
                match tables.best_line(&self.history) {
                    Some((line, _)) => line,
                    None => vec![tables.moves(position)?.first()?.0],
                }
            }
            _ => self.exercise.solution_from(self.node),
        };
        Some(if line.is_empty() { vec![*position.legal_moves().first()?] } else { line })
    }

    pub(super) fn give_hint(&mut self, services: &mut Services) {
        if self.board.takes_moves()
            && let Some(line) = self.solution(services)
        {
            self.hint = Some(Hint { mv: line[0], is_whole: self.hint.is_some(), why: None });
            self.credit.had_help = true;
            self.note_flaw(services);
        }
    }

    pub(super) fn show_solution(&mut self, services: &mut Services) {
        if self.takes_moves()
            && let Some(line) = self.solution(services)
        {
            self.board.start_preview(*self.history.position(), &line, services.now);
            self.credit.had_help = true;
            self.note_flaw(services);
        }
    }

    pub(super) fn show_reason(&mut self, services: &Services) {
        if let Some(why) = self.reason().cloned() {
            self.board.show_reason(&why, services.now);
        }
    }

    pub(in crate::app) fn due(&self) -> Option<Duration> {
        let next_stage = match self.stage {
            Stage::Replying { due, .. } | Stage::TakingBack { due, .. } => Some(due),
            _ => None,
        };
        [next_stage, self.board.due()].into_iter().flatten().min()
    }

    pub(super) fn settle(&mut self, is_on_show: bool, services: &mut Services) {
        self.credit.count_time(is_on_show, services.now);
        match self.stage {
            _ if !is_on_show => self.board.preview = None,
            Stage::Replying { due, reply, is_last } if due <= services.now => {
                self.advance(reply);
                self.go_on(None, is_last, services);
            }
            Stage::TakingBack { due, .. } if due <= services.now => self.stage = Stage::Solving,
            // The coach's job has ended with no verdict.
            Stage::Judging(mv) if !services.jobs.is_running(Slot::Practice) => {
                self.turn_down(mv, Feedback::Wrong(String::new(), None), services);
            }
            _ => {}
        }
        let scene = match self.stage {
            Stage::Judging(tried) | Stage::TakingBack { wrong: tried, .. } => self.scene.after(tried),
            _ => self.scene,
        };
        self.board.settle(scene, is_on_show && self.takes_moves(), services.now);
    }
}
