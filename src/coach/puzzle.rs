//! The puzzles that ship, and their themes.

use super::exercise::Exercise;
use super::gain::Gain;
use crate::format::{read_fen, write_fen};
use crate::game::Tree;
use crate::rules::board::Board;
use crate::rules::variant::Variant;
use crate::rules::{Kind, Move, Position, Rules, with_variant};
use std::sync::LazyLock;

/// A puzzle's rating is this, and more for its level and for each ply of its solution.
const BASE_RATING: i32 = 250;
const RATING_A_LEVEL: i32 = 170;
const RATING_A_PLY: i32 = 25;
/// A solution that is longer than this many plies is no harder to find.
const MOST_RATED_PLIES: usize = 11;
/// Positions that differ on no more squares than this are the same but for one piece's place.
const NEARLY_SAME: u32 = 2;
/// Positions that differ on no more squares than this make the same puzzle, if the first move is the same too.
const SIMILAR: u32 = 6;
/// A combination of this many plies is a long one.
const LONG_PLIES: usize = 7;
/// A position with no more pieces than this is an endgame.
const ENDGAME_PIECES: usize = 8;

/// A position with one winning line to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    /// Both sides' moves. The solver has the first and the last.
    pub solution: Vec<Move>,
    /// The weakest level that solves it.
    pub difficulty: u8,
}

/// What a puzzle's solution shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    TwoForOne,
    /// Any other sacrifice that wins more than it gives.
    Shot,
    LongCombination,
    /// A man is promoted.
    Breakthrough,
    /// A promoted piece is caught.
    KingTrap,
    /// The other side is left with pieces but no move.
    Block,
    QuietMove,
    Endgame,
    /// Where captures are optional, a step attacks two pieces.
    Fork,
    /// Where captures are optional, a step attacks one piece, and a piece is won.
    Trap,
    /// A queen becomes a king.
    RaceHome,
}

impl Theme {
    /// Its name on the command line and in the id of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::TwoForOne => "two-for-one",
            Self::Shot => "shot",
            Self::LongCombination => "long-combination",
            Self::Breakthrough => "breakthrough",
            Self::KingTrap => "king-trap",
            Self::Block => "block",
            Self::QuietMove => "quiet-move",
            Self::Endgame => "endgame",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::RaceHome => "race-home",
        }
    }
}

/// The puzzles that ship with the program.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../assets/puzzles/puzzles.tsv").lines().filter(|line| !line.starts_with('#'));
        lines
            .map(|line| Puzzle::read(line).unwrap_or_else(|| panic!("an embedded puzzle is not valid: {line}")))
            .collect()
    });
    &PUZZLES
}

impl Puzzle {
    /// Reads what [`write`](Self::write) writes.
    pub fn read(line: &str) -> Option<Self> {
        let [rules, fen, solution, difficulty] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let start = read_fen(fen, Rules::from_name(rules)?).ok()?;
        let solution = Exercise::read(start, [solution]).ok()?.solution_from(Tree::ROOT);
        Some(Self { start, solution, difficulty: difficulty.parse().ok()? })
    }

    /// The rules, FEN, solution and difficulty, with tabs between.
    pub fn write(&self) -> String {
        let moves: Vec<_> = self.solution.iter().map(Move::to_string).collect();
        format!("{}\t{}\t{}\t{}", self.start.rules(), write_fen(&self.start), moves.join(" "), self.difficulty)
    }

    /// A name that depends only on the position, so that players' progress survives a new set of puzzles.
    pub fn id(&self) -> String {
        let position = format!("{} {}", self.start.rules(), write_fen(&self.start));
        format!("{:08x}", crc32fast::hash(position.as_bytes()))
    }

    /// Its difficulty, on the scale of players' puzzle ratings.
    pub fn rating(&self) -> i32 {
        let plies = self.solution.len().min(MOST_RATED_PLIES) as i32;
        BASE_RATING + RATING_A_LEVEL * i32::from(self.difficulty) + RATING_A_PLY * plies
    }

    /// Whether they are the same idea in much the same place, with either colour.
    pub fn resembles(&self, other: &Self) -> bool {
        if self.start.rules().game() != other.start.rules().game() {
            return false;
        }
        let ours = self.as_white();
        let theirs = other.as_white();
        let differences =
            (ours.board.own ^ theirs.board.own).count_ones() + (ours.board.foe ^ theirs.board.foe).count_ones();
        ours.moves == theirs.moves
            || differences <= NEARLY_SAME
            || (ours.moves[0] == theirs.moves[0] && differences <= SIMILAR)
    }

    fn as_white(&self) -> AsWhite {
        with_variant!(self.start.rules(), V => {
            let turned = |set: u64| if self.start.turn().sign() > 0 { set } else { V::mirror(set) };
            let moves = self.solution.iter().map(|mv| turned(V::GEOMETRY.bit_of(mv.from()) | V::GEOMETRY.bit_of(mv.to()))).collect();
            AsWhite { board: V::as_white(self.start.board()), moves }
        })
    }

    /// The themes that its solution shows, in the order of [`Theme`].
    pub fn themes(&self) -> Vec<Theme> {
        let start = &self.start;
        let solver = start.turn();
        let Replay { end, promoted, most_attacked, has_quiet_move } = Replay::of(self);
        let gives = start.count(solver) - end.count(solver);
        let takes = start.count(solver.other()) - end.count(solver.other());
        let catches = Gain::find(start, &self.solution, solver).is_some_and(|gain| gain.catches.is_some());
        let mut themes = Vec::new();
        let mut add_if = |is_shown: bool, theme: Theme| {
            if is_shown {
                themes.push(theme);
            }
        };
        add_if(gives == 1 && takes == 2, Theme::TwoForOne);
        add_if(gives > 0 && takes > gives.max(2), Theme::Shot);
        add_if(gives >= 2 && self.solution.len() >= LONG_PLIES, Theme::LongCombination);
        add_if(promoted.contains(&Kind::Man), Theme::Breakthrough);
        add_if(catches, Theme::KingTrap);
        add_if(!end.can_move() && end.count(end.turn()) > 0, Theme::Block);
        add_if(has_quiet_move && most_attacked == 0, Theme::QuietMove);
        add_if(start.pieces().count() <= ENDGAME_PIECES, Theme::Endgame);
        add_if(most_attacked >= 2, Theme::Fork);
        add_if(most_attacked == 1 && takes > 0, Theme::Trap);
        add_if(promoted.contains(&Kind::Queen), Theme::RaceHome);
        themes
    }
}

/// A puzzle turned so that White solves it.
struct AsWhite {
    board: Board,
    /// The two ends of each move, as a set of squares.
    moves: Vec<u64>,
}

/// What the solver's moves do in a puzzle's solution.
struct Replay {
    /// The position after the last move.
    end: Position,
    /// The kinds of the pieces that were promoted, as they were before that.
    promoted: Vec<Kind>,
    /// The most pieces that are under attack after one step. It is counted only where captures are optional.
    most_attacked: usize,
    /// Whether some move neither captures nor forces a capture.
    has_quiet_move: bool,
}

impl Replay {
    fn of(puzzle: &Puzzle) -> Self {
        let mut replay = Self { end: puzzle.start, promoted: Vec::new(), most_attacked: 0, has_quiet_move: false };
        for mv in &puzzle.solution {
            let before = replay.end;
            let after = before.after(mv);
            replay.end = after;
            if before.turn() != puzzle.start.turn() {
                continue;
            }
            if mv.promotes()
                && let Some(piece) = before.piece_at(mv.from())
            {
                replay.promoted.push(piece.kind);
            }
            if mv.is_capture() {
                continue;
            }
            replay.has_quiet_move |= !after.must_capture();
            if !before.rules().must_capture() {
                replay.most_attacked = replay.most_attacked.max(attacked_pieces(&after));
            }
        }
        replay
    }
}

/// How many pieces the side that has just moved could take first, if it could move again.
fn attacked_pieces(position: &Position) -> usize {
    let mut victims: Vec<_> = position.passed().legal_moves().iter().filter_map(|mv| mv.victims().next()).collect();
    victims.sort();
    victims.dedup();
    victims.len()
}
