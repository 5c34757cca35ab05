//! Finds the moves that give a piece away, or pass up the plain win of one, whatever the score.
//!
//! In a position that is won, lost or dead drawn, every move has much the same chances. So there the pieces decide.

use super::lookout::Lookout;
use super::material::{lead, outlook_after};
use super::standing::Standing;
use super::story::{Reach, Rivals};
use super::verdict::Choice;
use crate::engine::{Limits, Line};
use crate::rules::{History, Kind, Move, Position, Side};

/// A loss or win of a piece is plain if it takes no more plies than this, apart from captures.
const PLAIN_STEPS: u32 = 2;
/// A piece that is not won back within this many is gone.
const GONE_STEPS: u32 = 4;
const PLAIN_STORY: usize = 9;
/// For the moves that keep the piece, if the engine's choice is not one of them.
const KEEPING_NODES: u64 = 40_000;
/// In hundredths of a man. Scores of decided positions that are closer than this say nothing.
const CLEARLY: i32 = 60;
/// The same, for drawn endings.
const FAINTLY: i32 = 8;
/// In hundredths of a man. Below this a side has no chances left that a sacrifice could buy.
const HOPELESS: i32 = -300;
/// With no more pieces than this, a draw often survives the loss of one.
const FEW_PIECES: u32 = 7;

pub(super) struct Waste {
    /// Begins with the move that should have been played.
    pub instead: Line,
    pub pieces: u32,
    /// The piece is simply put, or left, where it is taken.
    pub is_gift: bool,
}

pub(super) fn find(lookout: &mut Lookout, before: &History, choice: &Choice) -> Option<Waste> {
    let position = before.position();
    let played = &choice.played;
    let other = choice.other.as_ref()?;
    let keepers = Keepers::of(position, &played.moves[0])?;
    let mut instead = other.clone();
    // Where the end is proved, the best move is the one that comes to it best, whatever that costs.
    let is_proved = played.score.win_in().is_some();
    if !is_proved && !keepers.moves.contains(&other.moves[0]) {
        instead = lookout.best_among(before, &keepers.moves, &Limits::default().nodes(KEEPING_NODES))?;
        // The deeper search found none of them better than its own choice.
        instead.score = instead.score.min(other.score);
    }
    let margin = instead.score.hundredths() - played.score.hundredths();
    let mut is_shown = || {
        let reach = Reach { allowed: PLAIN_STORY, missed: PLAIN_STORY };
        let stories = Rivals::new(before, &instead, played).stories(lookout, reach);
        [stories.allowed, stories.missed].iter().flatten().any(|story| story.gain.net() > 0)
    };
    // A move that is no slip here is a sound sacrifice, a trade into an easier win, or the longest defence.
    let is_slip = match Standing::of(played.score, position.rules()) {
        Standing::Won if is_proved => margin > 0 && !is_even_trade(position, &played.moves[0]),
        Standing::Lost if is_proved => margin > 0,
        Standing::Lost if keepers.is_gift && played.score.hundredths() < HOPELESS => instead.score.win_in().is_none(),
        Standing::Won | Standing::Lost => margin >= CLEARLY || (margin > -CLEARLY && (keepers.is_gift || is_shown())),
        // The side that is behind may well give its men up to force the draw.
        _ if is_drawish(position) && lead(position, position.turn()) < 0 => margin >= 0 && is_shown(),
        _ if is_drawish(position) => margin >= -FAINTLY && is_shown(),
        // A move that costs a piece and no chances has something to show for it.
        _ => keepers.is_gift && margin >= CLEARLY,
    };
    is_slip.then_some(Waste { instead, pieces: keepers.pieces, is_gift: keepers.is_gift })
}

/// The moves that plainly leave the mover with more pieces than the one that was played.
struct Keepers {
    moves: Vec<Move>,
    /// How many more, at best.
    pieces: u32,
    /// The move that was played loses a piece at once, and for good.
    is_gift: bool,
}

impl Keepers {
    fn of(position: &Position, played: &Move) -> Option<Self> {
        let legal = position.legal_moves();
        if outlook_after(position, played, 0) < lead(position, position.turn())
            && let Some(for_now) = Self::among(position, played, &legal, 0)
            && let Some(for_good) = Self::among(position, played, &for_now.moves, GONE_STEPS)
        {
            return Some(Self { is_gift: true, ..for_good });
        }
        (0..=PLAIN_STEPS).rev().find_map(|steps| Self::among(position, played, &legal, steps))
    }

    fn among(position: &Position, played: &Move, moves: &[Move], steps: u32) -> Option<Self> {
        let as_played = outlook_after(position, played, steps);
        let mut keepers = Self { moves: Vec::new(), pieces: 0, is_gift: false };
        for mv in moves {
            let more = outlook_after(position, mv, steps) - as_played;
            if more > 0 {
                keepers.moves.push(*mv);
                keepers.pieces = keepers.pieces.max(more as u32);
            }
        }
        (!keepers.moves.is_empty()).then_some(keepers)
    }
}

/// Whether the move forces captures that cost the mover no more than they take.
fn is_even_trade(position: &Position, mv: &Move) -> bool {
    position.after(mv).must_capture() && outlook_after(position, mv, 0) >= lead(position, position.turn())
}

fn is_drawish(position: &Position) -> bool {
    let has_king = |side| position.pieces().any(|(_, piece)| piece.side == side && piece.kind == Kind::King);
    position.board().piece_count() <= FEW_PIECES || Side::BOTH.into_iter().all(has_king)
}
