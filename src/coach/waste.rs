//! Finds the moves that give a piece away, or pass up the plain win of one, whatever the score.
//!
//! In a position that is won, lost or dead drawn, every move has much the same chances. So there the pieces decide.

use super::choice::Choice;
use super::lookout::Lookout;
use super::material::{Scale, lead, material_lead, outlook_after, piece_value};
use super::standing::Standing;
use super::story::{Reach, Rivals};
use crate::engine::{Limits, Line};
use crate::rules::{History, Kind, Move, Piece, Position, Side};

/// A loss or win of a piece is plain if it takes no more plies than this, apart from captures.
const PLAIN_STEPS: u32 = 2;
/// A piece that is not won back within this many is gone.
const GONE_STEPS: u32 = 4;
/// In plies, the longest line that may bear out the loss of a piece.
const PLAIN_STORY: usize = 9;
/// The size of the search among the moves that keep the piece, if the engine's choice is not one of them.
const KEEPING_NODES: u64 = 40_000;
/// The size of each of the two searches that compare proved ends.
const PROVING_NODES: u64 = 250_000;
/// In hundredths of a man. Scores of decided positions that are closer than this say nothing.
const CLEARLY: i32 = 60;
/// In hundredths of a man. Scores of open positions that are closer than this say nothing.
const NOTICEABLY: i32 = 20;
/// In hundredths of a man. Scores of drawn endings that are closer than this say nothing.
const FAINTLY: i32 = 8;
/// In hundredths of a man. Below this a side has no chances left that a sacrifice could buy.
const HOPELESS: i32 = -300;
/// In hundredths of a man. Above this a side needs no sacrifice to win.
const OVERWHELMING: i32 = 600;
/// With no more pieces than this, a draw often survives the loss of one.
const FEW_PIECES: u32 = 7;

/// The pieces that a move threw away, and what should have been played.
pub(super) struct Waste {
    /// Begins with the move that should have been played.
    pub instead: Line,
    pub pieces: u32,
    /// The piece is simply put, or left, where it is taken.
    pub is_gift: bool,
}

/// What the played move wasted, if it plainly ends with less than another and has nothing to show for it.
pub(super) fn find(lookout: &mut Lookout, before: &History, choice: &Choice) -> Option<Waste> {
    let mv = choice.played.moves[0];
    let alternatives = Alternatives::of(before.position(), &mv)?;
    // The game's own moves prove an end sooner than a search does, so both sides of the choice get the same look.
    let choice = match choice.played.score.win_in() {
        Some(_) => lookout.weigh(before, mv, &Limits::default().nodes(PROVING_NODES)),
        None => choice.clone(),
    };
    let Choice { played, other } = choice;
    let mut instead = other?;
    // Where the end is proved, the best move is the one that comes to it best, whatever that costs.
    if played.score.win_in().is_none() && !alternatives.moves.contains(&instead.moves[0]) {
        let ceiling = instead.score;
        instead = lookout.best_among(before, &alternatives.moves, &Limits::default().nodes(KEEPING_NODES))?;
        instead.score = instead.score.min(ceiling);
    }
    let mut suspect = Suspect {
        lookout,
        before,
        played: &played,
        instead: &instead,
        is_gift: alternatives.is_gift,
        loses_king: alternatives.loses_king,
    };
    if !suspect.is_slip() {
        return None;
    }
    Some(Waste { instead, pieces: alternatives.pieces, is_gift: alternatives.is_gift })
}

/// A move that plainly ends with less than another. It may yet be a sound sacrifice, a trade into an easier win, or
/// the longest defence.
struct Suspect<'a, 'engine> {
    lookout: &'a mut Lookout<'engine>,
    before: &'a History,
    played: &'a Line,
    instead: &'a Line,
    is_gift: bool,
    loses_king: bool,
}

impl Suspect<'_, '_> {
    fn is_slip(&mut self) -> bool {
        let position = self.before.position();
        if self.played.score.win_in().is_some() {
            self.worsens_a_proved_end()
        } else if Standing::of(self.played.score, position.rules()).is_decided() {
            self.worsens_a_decided_game()
        } else if is_drawish(position) {
            self.weakens_a_draw()
        } else {
            // A move that costs a piece and no chances has something to show for it.
            self.is_gift && self.margin() >= NOTICEABLY
        }
    }

    fn worsens_a_proved_end(&mut self) -> bool {
        let wins = self.played.score.hundredths() > 0;
        let simplifies = wins && is_even_trade(self.before.position(), &self.played.moves[0]);
        // A loss that is not proved may still be the quicker one.
        let is_worse = self.instead.score.at_worst() > self.played.score;
        is_worse && !simplifies && self.is_certain()
    }

    fn worsens_a_decided_game(&mut self) -> bool {
        if self.is_gift && self.played.score.hundredths() < HOPELESS {
            // It is the longest defence if keeping the piece is proved to lose.
            return self.instead.score.win_in().is_none();
        }
        if self.is_gift && self.played.score.hundredths() > OVERWHELMING {
            // A sacrifice into the tables of results scores as high, and may be the only way to win.
            return Standing::of(self.instead.score, self.before.position().rules()) == Standing::Won;
        }
        self.margin() >= CLEARLY || (self.margin() > -CLEARLY && self.is_certain())
    }

    fn weakens_a_draw(&mut self) -> bool {
        let position = self.before.position();
        // The side that is behind may well give its men up to force the draw.
        let least_margin = if lead(position, position.turn()) < 0 { 0 } else { -FAINTLY };
        self.margin() >= least_margin && self.is_shown()
    }

    /// By how much the engine prefers the other move.
    fn margin(&self) -> i32 {
        self.instead.score.hundredths() - self.played.score.hundredths()
    }

    /// Whether the loss is beyond doubt: it is immediate, or the engine's lines show it too.
    fn is_certain(&mut self) -> bool {
        self.is_gift || self.loses_king || self.is_shown()
    }

    /// Whether the engine's own lines bear the loss out.
    fn is_shown(&mut self) -> bool {
        let reach = Reach { allowed: PLAIN_STORY, missed: PLAIN_STORY };
        let mut rivals = Rivals::new(self.before, self.instead, self.played);
        let stories = rivals.stories(self.lookout, reach);
        let mut gains = [stories.allowed, stories.missed].into_iter().flatten().map(|story| story.gain);
        gains.any(|gain| gain.net() > 0 || gain.catches.is_some())
    }
}

/// The moves that plainly leave the mover with more than the one that was played.
struct Alternatives {
    moves: Vec<Move>,
    /// How many more pieces, at best.
    pieces: u32,
    /// The move that was played loses a piece at once, and for good.
    is_gift: bool,
    /// It lets a king be caught by force.
    loses_king: bool,
}

impl Alternatives {
    /// `None` if no move plainly does better than `played`.
    fn of(position: &Position, played: &Move) -> Option<Self> {
        let legal = position.legal_moves();
        if outlook_after(position, played, 0) < lead(position, position.turn())
            && let Some(for_now) = Self::of_pieces(position, played, &legal, 0)
            && let Some(for_good) = Self::of_pieces(position, played, &for_now.moves, GONE_STEPS)
        {
            return Some(Self { is_gift: true, ..for_good });
        }
        let of_pieces = (0..=PLAIN_STEPS).rev().find_map(|steps| Self::of_pieces(position, played, &legal, steps));
        of_pieces.or_else(|| Self::of_a_king(position, played, legal))
    }

    /// Those of `moves` that leave more pieces than `played` after `steps` more plies.
    fn of_pieces(position: &Position, played: &Move, moves: &[Move], steps: u32) -> Option<Self> {
        let as_played = outlook_after(position, played, steps);
        let mut alternatives = Self { moves: Vec::new(), pieces: 0, is_gift: false, loses_king: false };
        for mv in moves {
            let more = outlook_after(position, mv, steps) - as_played;
            if more > 0 {
                alternatives.moves.push(*mv);
                alternatives.pieces = alternatives.pieces.max(more as u32);
            }
        }
        (!alternatives.moves.is_empty()).then_some(alternatives)
    }

    /// Those of `moves` that do better by a king against a man. Such a trade leaves the count of pieces as it was, so
    /// [`of_pieces`](Self::of_pieces) misses it.
    fn of_a_king(position: &Position, played: &Move, mut moves: Vec<Move>) -> Option<Self> {
        // A king that does not fly is worth too little more than a man for such a trade to be plainly bad.
        let rules = position.rules();
        if !rules.kings_fly() || position.pieces().all(|(_, piece)| piece.kind != Kind::King) {
            return None;
        }
        let swing = piece_value(Kind::King, rules) - piece_value(Kind::Man, rules);
        let as_played = Scale::Value.outlook_after(position, played, 1);
        moves.retain(|mv| !mv.promotes() && Scale::Value.outlook_after(position, mv, 1) >= as_played + swing);
        // A new king of the other side's would swing the count just as far.
        let lets_crown = position.after(played).legal_moves().iter().any(Move::promotes);
        let is_king = |piece: Piece| piece.side == position.turn() && piece.kind == Kind::King;
        let has_king = position.pieces().any(|(_, piece)| is_king(piece));
        let loses_king = has_king && !lets_crown && as_played + swing <= material_lead(position, position.turn());
        (!moves.is_empty()).then_some(Self { moves, pieces: 1, is_gift: false, loses_king })
    }
}

/// Whether the move forces captures that cost the mover no more than they take.
fn is_even_trade(position: &Position, mv: &Move) -> bool {
    position.after(mv).must_capture() && outlook_after(position, mv, 0) >= lead(position, position.turn())
}

/// Whether the game is likely to stay a draw even if a piece is lost.
fn is_drawish(position: &Position) -> bool {
    let has_king = |side| position.pieces().any(|(_, piece)| piece.side == side && piece.kind == Kind::King);
    let has_few_pieces = position.board().piece_count() <= FEW_PIECES;
    // A lone king that does not fly is soon caught, so in that game a piece more wins.
    position.rules().kings_fly() && (has_few_pieces || Side::BOTH.into_iter().all(has_king))
}
