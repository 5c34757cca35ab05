//! One exercise on the board: the solver's moves, the replies, and the reason when a move is wrong.

use super::Source;
use crate::app::jobs::Slot;
use crate::app::review::COACH_NODES;
use crate::app::{Hint, Scene, Screen, State};
use crate::coach::Lookout;
use crate::coach::drill::{Drill, Slip};
use crate::coach::exercise::{Answer, Exercise};
use crate::coach::explain::Explanation;
use crate::coach::judge::{Judged, judge};
use crate::engine::Limits;
use crate::game::{NodeId, Tree};
use crate::rules::{History, Move, Side};
use crate::store::progress::Event;
use std::time::Duration;

const REPLY_AFTER: Duration = Duration::from_millis(650);
/// A wrong move stays on the board this long before it is taken back.
const WRONG_FOR: Duration = Duration::from_millis(900);

#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    /// Right so far.
    Right,
    /// A drill's move that keeps the result.
    Holds,
    /// With the author's reason or the coach's, if either has one.
    Wrong(String, Option<Box<Explanation>>),
    Slip(Slip),
    /// Not the expected move, but as good.
    AlsoGood,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Solving,
    /// The engine is looking at a move that was not expected.
    Judging,
    /// When the other side replies, with what, and whether that ends it.
    Replying(Duration, Move, bool),
    TakingBack(Duration),
    Done,
}

pub struct Practice {
    pub source: Source,
    pub exercise: Exercise,
    pub scene: Scene,
    pub flipped: bool,
    pub history: History,
    pub feedback: Option<Feedback>,
    pub hint: Option<Hint>,
    /// There has been a wrong move, a hint or a look at the solution.
    pub flawed: bool,
    /// The player's puzzle rating when it began.
    pub rating_before: i32,
    /// The scene of `history`, to go back to after a wrong move.
    settled: Scene,
    pub node: NodeId,
    plies: usize,
    stage: Stage,
    recorded: bool,
}

impl Practice {
    pub fn takes_moves(&self) -> bool {
        self.stage == Stage::Solving
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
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

    fn advance(&mut self, mv: Move) {
        self.history.advance(&mv);
        self.settled = self.settled.after(mv);
        (self.scene, self.plies, self.hint) = (self.settled, self.plies + 1, None);
    }
}

impl State {
    pub(in crate::app) fn practise(&mut self, source: Source, exercise: Exercise) {
        let start = *exercise.start();
        self.jobs.stop(Slot::Practice);
        (self.screen, self.preview, self.learn.awaited) = (Screen::Learn, None, None);
        let flipped =
            if matches!(source, Source::Retry(_)) { self.settings.flipped } else { start.turn() == Side::Black };
        self.learn.practice = Some(Practice {
            source,
            exercise,
            scene: Scene::of(start),
            flipped,
            history: History::new(start),
            feedback: None,
            hint: None,
            flawed: false,
            rating_before: self.player_record().puzzles(start.rules()).rating,
            settled: Scene::of(start),
            node: Tree::ROOT,
            plies: 0,
            stage: Stage::Solving,
            recorded: false,
        });
    }

    pub(super) fn start_again(&mut self) {
        let Some(old) = self.learn.practice.take() else { return };
        self.practise(old.source, old.exercise);
        if let Some(new) = &mut self.learn.practice {
            (new.flawed, new.recorded, new.rating_before) = (old.flawed, old.recorded, old.rating_before);
        }
    }

    pub(in crate::app) fn answer(&mut self, mv: Move) {
        let Some(practice) = &mut self.learn.practice else { return };
        if let Source::Drill(drill) = practice.source {
            return self.answer_drill(drill, mv);
        }
        match practice.exercise.answer(practice.node, &mv) {
            Answer::Right { reply, node, done } => {
                practice.advance(mv);
                (practice.node, practice.feedback) = (node, Some(Feedback::Right));
                self.go_on(reply, done);
            }
            Answer::Wrong(comment) if !comment.is_empty() || matches!(practice.source, Source::Lesson(..)) => {
                practice.scene = practice.settled.after(mv);
                self.turn_down(Feedback::Wrong(comment, None));
            }
            Answer::Wrong(_) => {
                (practice.scene, practice.stage) = (practice.settled.after(mv), Stage::Judging);
                let (before, tables) = (practice.history.clone(), self.tables.loaded.clone());
                self.jobs.start(Slot::Practice, move |tools, link| {
                    let lookout = &mut Lookout { engine: tools.engine(tables, 1), stop: link.stop };
                    let judged = judge(lookout, &before, mv, &Limits::default().nodes(COACH_NODES));
                    link.reply(move |state| judged.into_iter().for_each(|judged| state.hear_judgement(judged)));
                });
            }
        }
    }

    /// One's own mistakes have no one right answer: any good move mends them.
    fn hear_judgement(&mut self, judged: Judged) {
        let Some(practice) = &mut self.learn.practice else { return };
        let mends = match &practice.source {
            Source::Mistake(mistake) => practice.plies > 0 || mistake.played != judged.played.to_string(),
            Source::Retry(played) => practice.plies > 0 || *played != judged.played,
            _ => false,
        };
        if mends && !judged.verdict.is_slip() {
            practice.advance(judged.played);
            practice.feedback = Some(Feedback::AlsoGood);
            self.go_on(None, true);
        } else {
            // The better move, or a line that begins with it, would give the solution away.
            let refutation = judged.explanation.filter(Explanation::is_refutation);
            let why = refutation.map(|why| Box::new(Explanation { better: None, ..why }));
            self.turn_down(Feedback::Wrong(String::new(), why));
        }
    }

    fn answer_drill(&mut self, drill: Drill, mv: Move) {
        let tables = self.tables.loaded.as_ref().filter(|tables| tables.serve(drill.rules()));
        let Some((practice, tables)) = self.learn.practice.as_mut().zip(tables) else { return };
        if let Some(slip) = drill.slip(tables, &practice.history, &mv) {
            practice.scene = practice.settled.after(mv);
            return self.turn_down(Feedback::Slip(slip));
        }
        practice.advance(mv);
        practice.feedback = Some(Feedback::Holds);
        let mut after = practice.history.clone();
        let reply = Drill::reply(tables, after.position(), &mut self.rng).filter(|_| after.end().is_none());
        reply.iter().for_each(|reply| after.advance(reply));
        let done = drill.is_done(&after, practice.plies + 1);
        self.go_on(reply, done);
    }

    fn go_on(&mut self, reply: Option<Move>, done: bool) {
        let Some(practice) = &mut self.learn.practice else { return };
        practice.stage = match reply {
            Some(reply) => Stage::Replying(self.now + REPLY_AFTER, reply, done),
            None if done => Stage::Done,
            None => Stage::Solving,
        };
        if practice.is_done() {
            self.record_practice();
        }
    }

    fn turn_down(&mut self, feedback: Feedback) {
        if let Some(practice) = &mut self.learn.practice {
            (practice.feedback, practice.stage) = (Some(feedback), Stage::TakingBack(self.now + WRONG_FOR));
        }
        self.note_flaw();
    }

    fn note_flaw(&mut self) {
        self.learn.practice.iter_mut().for_each(|practice| practice.flawed = true);
        self.record_practice();
    }

    /// Puzzles and mistakes count at the first flaw, so that leaving one is no way round it.
    fn record_practice(&mut self) {
        let Some(practice) = self.learn.practice.as_mut().filter(|practice| !practice.recorded) else { return };
        let (done, solved) = (practice.is_done(), !practice.flawed);
        let event = match &practice.source {
            Source::Puzzle(it) => Event::Puzzle { rules: it.start.rules(), id: it.id(), rating: it.rating(), solved },
            Source::Mistake(mistake) => Event::MistakeTried { mistake: mistake.clone(), solved },
            Source::Lesson(lesson, step) if done && step + 1 == lesson.steps.len() => {
                Event::LessonDone(lesson.id.clone())
            }
            Source::Drill(drill) if done && solved => Event::DrillDone(drill.name().to_owned()),
            _ => return,
        };
        practice.recorded = true;
        self.record(event);
    }

    /// The model solution from where the solver is.
    fn solution(&self) -> Option<Vec<Move>> {
        let (practice, tables) = (self.practice()?, self.tables.loaded.as_ref());
        let (history, position) = (&practice.history, practice.history.position());
        let line = match practice.source {
            Source::Drill(_) => match tables?.best_line(history) {
                Some((line, _)) => line,
                None => vec![tables?.moves(position)?.first()?.0],
            },
            _ => practice.exercise.solution_from(practice.node),
        };
        Some(if line.is_empty() { vec![*position.legal_moves().first()?] } else { line })
    }

    pub(in crate::app) fn hint_in_practice(&mut self) {
        let Some((line, practice)) = self.solution().zip(self.learn.practice.as_mut()) else { return };
        practice.hint = Some(Hint { mv: line[0], whole: practice.hint.is_some(), why: None });
        self.note_flaw();
    }

    pub(super) fn show_solution(&mut self) {
        let solving = self.practice().filter(|practice| practice.takes_moves());
        if let Some((position, line)) = solving.map(|practice| *practice.history.position()).zip(self.solution()) {
            self.start_preview((position, line));
            self.note_flaw();
        }
    }

    pub(in crate::app) fn practice_due(&self) -> Option<Duration> {
        match self.practice()?.stage {
            Stage::Replying(due, ..) | Stage::TakingBack(due) => Some(due),
            _ => None,
        }
    }

    pub(super) fn settle_practice(&mut self) {
        let is_due = self.practice_due().is_some_and(|due| due <= self.now);
        let Some(practice) = &mut self.learn.practice else { return };
        match practice.stage {
            Stage::Replying(_, reply, done) if is_due => {
                practice.advance(reply);
                self.go_on(None, done);
            }
            Stage::TakingBack(_) if is_due => (practice.scene, practice.stage) = (practice.settled, Stage::Solving),
            Stage::Judging if !self.jobs.is_running(Slot::Practice) => {
                self.turn_down(Feedback::Wrong(String::new(), None))
            }
            _ => {}
        }
    }
}
