//! Tasks of one move for those who are still learning the rules. Each is made up afresh from random pieces.

use crate::coach::exercise::Exercise;
use crate::game::Tree;
use crate::rules::{Kind, Move, Piece, Position, Rules, Setup, Side};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// What is asked for. White is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quiz {
    /// A step after which nothing can be captured.
    Safe,
    /// The one capture that there is, of one piece ahead. It is asked before chains have been taught.
    Take,
    TakeBackward,
    /// The capture that takes most.
    TakeMost,
    KingTakesMost,
    /// A step to the far row. It is asked before captures have been taught.
    Crown,
    /// A step that leaves the other side with no move. Only in Russian draughts can a piece be blocked.
    Block,
}

impl Quiz {
    pub const ALL: [Self; 7] =
        [Self::Safe, Self::Take, Self::TakeBackward, Self::TakeMost, Self::KingTakesMost, Self::Crown, Self::Block];

    /// Its name in `lessons.ron` and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Take => "take",
            Self::TakeBackward => "take-backward",
            Self::TakeMost => "take-most",
            Self::KingTakesMost => "king-takes-most",
            Self::Crown => "crown",
            Self::Block => "block",
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|quiz| quiz.name() == name)
    }

    /// A new task, in which at most half of the moves are right, unless the rules leave only one.
    pub fn exercise(self, rules: Rules, rng: &mut Rng) -> Exercise {
        loop {
            let Some(position) = self.random_position(rules, rng) else { continue };
            let moves = position.legal_moves();
            let right = self.right_moves(&position, &moves);
            if right.is_empty() || (2 * right.len() > moves.len() && !self.has_one_move()) {
                continue;
            }
            let mut exercise = Exercise::of_line(position, &right[..1]);
            for other in &right[1..] {
                exercise.tree.add_legal(Tree::ROOT, other);
            }
            return exercise;
        }
    }

    /// The task is to find the capture, and where captures are compulsory there is no other move.
    pub fn has_one_move(self) -> bool {
        matches!(self, Self::Take | Self::TakeBackward)
    }

    /// How many pieces White and Black have.
    fn material(self) -> [RangeInclusive<usize>; 2] {
        match self {
            Self::Safe => [1..=1, 1..=3],
            Self::TakeMost => [1..=2, 3..=5],
            Self::KingTakesMost => [1..=1, 3..=5],
            Self::Take | Self::TakeBackward | Self::Crown => [2..=3, 2..=3],
            Self::Block => [2..=3, 1..=1],
        }
    }

    /// `None` if the pieces fell where they may not stand.
    fn random_position(self, rules: Rules, rng: &mut Rng) -> Option<Position> {
        let usual = Position::start(rules);
        let mut setup = Setup::default();
        for (side, count) in Side::BOTH.into_iter().zip(self.material()) {
            let (home, _) = usual.pieces().find(|(_, piece)| piece.side == side)?;
            let mut free: Vec<_> = rules.squares().filter(|square| square.is_dark() == home.is_dark()).collect();
            free.retain(|&square| setup.piece_at(square).is_none());
            rng.shuffle(&mut free);
            let kind = if self == Self::KingTakesMost && side == Side::White { Kind::King } else { Kind::Man };
            for &square in &free[..rng.usize(count)] {
                setup.set(square, Some(Piece { side, kind }));
            }
        }
        setup.validate(rules).ok()
    }

    fn right_moves(self, position: &Position, moves: &[Move]) -> Vec<Move> {
        let most = moves.iter().map(|mv| mv.victims().count()).max().unwrap_or(0);
        let captures = moves.iter().filter(|mv| mv.is_capture()).count();
        let is_right = |mv: &&Move| {
            let after = position.after(mv);
            let is_one_jump = captures == 1 && mv.victims().count() == 1 && !mv.promotes();
            match self {
                Self::Take => is_one_jump && mv.to().rank() > mv.from().rank(),
                Self::TakeBackward => is_one_jump && mv.to().rank() < mv.from().rank(),
                Self::Safe => most == 0 && !after.legal_moves().iter().any(Move::is_capture),
                Self::TakeMost | Self::KingTakesMost => most > 1 && mv.victims().count() == most,
                Self::Crown => most == 0 && mv.promotes(),
                Self::Block => most == 0 && !after.can_move() && position.passed().can_move(),
            }
        };
        moves.iter().filter(is_right).copied().collect()
    }
}
