//! The network that has an input for each pattern of pieces in a part of the board.
//!
//! What matters in draughts is how neighbouring men stand to one another, and a network of single pieces spends most
//! of its sums on finding that out. This one looks it up. It suits games of men and kings on the dark squares of the
//! 8×8 board. Besides the evaluation it has a hunch about each step, which tells the search what to try first.

use super::head::{self, Head, Row};
use crate::engine::pages;
use crate::rules::Side;
use crate::rules::bits::Indices;
use crate::rules::board::{Board, Ply};
use crate::rules::variant::Variant;

/// A region is four files wide and four ranks high, and one begins on every other file and rank.
const REGIONS_ACROSS: usize = 3;
/// The regions of the board.
pub const REGIONS: usize = REGIONS_ACROSS * REGIONS_ACROSS;
/// The ways to fill the four dark squares of half a region, each with nothing or a piece of either side.
const HALF_PATTERNS: usize = 3_usize.pow(4);
/// The ways to fill a region. A king counts as a man here.
pub const PATTERNS: usize = HALF_PATTERNS * HALF_PATTERNS;

const SQUARES: usize = 32;
/// A side's men are counted up to this.
const MOST_MEN: usize = 12;
/// A side's kings are counted up to this.
const MOST_KINGS: usize = 2;
/// A lead in pieces is counted up to this, either way.
const MOST_LEAD: i32 = 2;
/// A lead in tempi is counted up to this, either way.
const MOST_TEMPI: i32 = 15;

/// The inputs of the patterns come first, and then those of each side's kings on each square.
const FIRST_KING: usize = REGIONS * PATTERNS;
/// Then there is one for each count of the sides' men and kings.
const FIRST_MATERIAL: usize = FIRST_KING + 2 * SQUARES;
/// Last there is one for each lead in pieces with each lead in tempi, which decides who runs out of moves.
const FIRST_TEMPO: usize = FIRST_MATERIAL + ((MOST_MEN + 1) * (MOST_KINGS + 1)).pow(2);
/// The number of inputs.
pub const INPUTS: usize = FIRST_TEMPO + ((2 * MOST_LEAD + 1) * (2 * MOST_TEMPI + 1)) as usize;

/// The size of the first layer.
pub const SUMS: usize = 128;
/// Each sum of the first half is multiplied by its partner in the second.
pub const PRODUCTS: usize = SUMS / 2;
/// The size of a head's hidden layer.
pub const UNITS: usize = 8;
/// The game is divided into this many phases by the number of pieces.
const PHASES: usize = 8;
/// Each phase covers this many piece counts.
const PIECES_IN_A_PHASE: usize = 3;
/// Each phase has one head for boards with only men, and one for the others.
pub const HEADS: usize = 2 * PHASES;
/// A row's numbers have 8 bits, so that more rows stay near the processor. Each counts this many times.
pub const ROW_SCALE: i16 = 4;

/// A man's step is known by where it ends, and from which side it comes.
const MAN_STEPS: usize = 2 * SQUARES;
/// The rows for steps: a man's steps, where a king's step ends, both again for offers, and where a king's step begins.
const STEPS_OF_A_STAGE: usize = 2 * (MAN_STEPS + SQUARES) + SQUARES;
/// This many heads share their rows for steps.
const HEADS_OF_A_STAGE: usize = 4;
/// All the rows for steps.
pub const STEP_ROWS: usize = STEPS_OF_A_STAGE * HEADS / HEADS_OF_A_STAGE;

/// The bytes of the rows, of which there is one for each input.
const ROW_BYTES: usize = INPUTS * SUMS;
/// The bytes of the heads, which follow them.
const HEAD_BYTES: usize = size_of::<i16>() * HEADS * Head::<PRODUCTS, UNITS>::PARAMETERS;
/// The bytes of the rows for steps, which come last.
const STEP_BYTES: usize = size_of::<i16>() * STEP_ROWS * PRODUCTS;

/// The bits of one region's pattern, where a word holds those of the regions that lie side by side.
const LANE_BITS: usize = 16;
/// Two neighbouring ranks have one dark square on each file, so a byte holds them. For each such byte, this has a
/// lane for each region across, in which its four files are digits to base three.
static HALVES: [u64; 256] = {
    let mut halves = [0; 256];
    let mut files = 0;
    while files < halves.len() {
        let mut across = 0;
        while across < REGIONS_ACROSS {
            let four = files as u64 >> (2 * across);
            let digits = (four & 1) + 3 * (four >> 1 & 1) + 9 * (four >> 2 & 1) + 27 * (four >> 3 & 1);
            halves[files] |= digits << (LANE_BITS * across);
            across += 1;
        }
        files += 1;
    }
    halves
};

/// The weights.
pub struct PatternNetwork {
    rows: Vec<Row<i8, SUMS>>,
    heads: Vec<Head<PRODUCTS, UNITS>>,
    steps: Vec<Row<i16, PRODUCTS>>,
}

/// What the network thinks of the steps on one board.
pub struct Hunches<'a> {
    network: &'a PatternNetwork,
    /// It has White to move.
    board: Board,
    /// The bits that change in a square's index when the real board is turned into that one.
    turned: u8,
    products: Row<i16, PRODUCTS>,
}

/// The dark squares of a region.
#[cfg(feature = "train")]
pub fn squares_of(region: usize) -> Vec<u8> {
    const FIRST_REGION: u64 = 0x0A05_0A05;
    let corner = 2 * (8 * (region / REGIONS_ACROSS) + region % REGIONS_ACROSS);
    Indices(FIRST_REGION << corner).collect()
}

/// The input of each region's pattern on a board with White to move.
#[inline(always)]
pub fn patterns_of(board: &Board) -> [usize; REGIONS] {
    let in_pairs_of_ranks = |set: u64| (set | set >> 8).to_le_bytes();
    let own = in_pairs_of_ranks(board.own);
    let foe = in_pairs_of_ranks(board.foe);
    let half_from = |rank: usize| HALVES[usize::from(own[rank])] + 2 * HALVES[usize::from(foe[rank])];
    let halves = [half_from(0), half_from(2), half_from(4), half_from(6)];
    let mut inputs = [0; REGIONS];
    for (region, input) in inputs.iter_mut().enumerate() {
        let up = region / REGIONS_ACROSS;
        let side_by_side = halves[up] + HALF_PATTERNS as u64 * halves[up + 1];
        let pattern = (side_by_side >> (LANE_BITS * (region % REGIONS_ACROSS))) as u16;
        *input = region * PATTERNS + usize::from(pattern);
    }
    inputs
}

/// Gives `take` each input of a board with White to move.
#[inline(always)]
pub fn each_input(board: &Board, mut take: impl FnMut(usize)) {
    for input in patterns_of(board) {
        take(input);
    }
    take(FIRST_MATERIAL + material_of(board));
    take(FIRST_TEMPO + tempo_of(board));
    for square in Indices(board.kings) {
        let is_foe = (board.foe >> square & 1) as usize;
        take(FIRST_KING + is_foe * SQUARES + usize::from(square / 2));
    }
}

/// A number whose digits are the counts of the sides' men and kings.
#[inline(always)]
fn material_of(board: &Board) -> usize {
    let of_side = |pieces: u64| {
        let men = (pieces & !board.kings).count_ones() as usize;
        let kings = (pieces & board.kings).count_ones() as usize;
        men.min(MOST_MEN) * (MOST_KINGS + 1) + kings.min(MOST_KINGS)
    };
    of_side(board.own) * (MOST_MEN + 1) * (MOST_KINGS + 1) + of_side(board.foe)
}

/// A number whose digits are White's lead in pieces, and in the ranks that the men have advanced.
#[inline(always)]
fn tempo_of(board: &Board) -> usize {
    let count = |set: u64| set.count_ones() as i32;
    // Each mask has the ranks in whose number one bit is set.
    let ranks =
        |men: u64| count(men & 0xFF00_FF00_FF00_FF00) + 2 * count(men & 0xFFFF_0000_FFFF_0000) + 4 * count(men >> 32);
    let tempi = ranks(board.own & !board.kings) - ranks((board.foe & !board.kings).swap_bytes());
    let lead = count(board.own) - count(board.foe);
    let lead_digit = lead.clamp(-MOST_LEAD, MOST_LEAD) + MOST_LEAD;
    let tempo_digit = tempi.clamp(-MOST_TEMPI, MOST_TEMPI) + MOST_TEMPI;
    (lead_digit * (2 * MOST_TEMPI + 1) + tempo_digit) as usize
}

/// The head that evaluates `board`. It depends on the number of pieces, and on whether any is a king.
#[inline(always)]
pub fn head_of(board: &Board) -> usize {
    let phase = board.piece_count().saturating_sub(1) as usize / PIECES_IN_A_PHASE;
    2 * phase.min(PHASES - 1) + usize::from(board.kings != 0)
}

/// The one or two rows of a step on a board with White to move. An offer lets the other side capture.
#[inline(always)]
pub fn rows_of_step(board: &Board, step: Ply, is_offer: bool) -> impl Iterator<Item = usize> {
    const UP_AND_RIGHT: u8 = 9;
    let stage = head_of(board) / HEADS_OF_A_STAGE * STEPS_OF_A_STAGE;
    let first = stage + usize::from(is_offer) * (MAN_STEPS + SQUARES);
    let end = usize::from(step.to / 2);
    if board.kings >> step.from & 1 == 0 {
        [first + 2 * end + usize::from(step.to == step.from + UP_AND_RIGHT), 0].into_iter().take(1)
    } else {
        let start = stage + STEPS_OF_A_STAGE - SQUARES + usize::from(step.from / 2);
        [first + MAN_STEPS + end, start].into_iter().take(2)
    }
}

impl Hunches<'_> {
    /// How likely `step` is to be the best move, in hundredths of a natural logarithm. Only differences count.
    #[inline(always)]
    pub fn of(&self, step: Ply, is_offer: bool) -> i32 {
        let step = Ply::step(step.from ^ self.turned, step.to ^ self.turned);
        let mut total = 0;
        for row in rows_of_step(&self.board, step, is_offer) {
            total += head::weigh(&self.products, &self.network.steps[row]);
        }
        total
    }
}

impl PatternNetwork {
    /// `None` if there are too few bytes or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != ROW_BYTES + HEAD_BYTES + STEP_BYTES {
            return None;
        }
        let (row_bytes, rest) = bytes.split_at(ROW_BYTES);
        let (heads, steps) = rest.split_at(HEAD_BYTES);
        let mut rows = pages::list_for(INPUTS);
        rows.extend(row_bytes.as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed))));
        Some(Self { rows, heads: Head::read_all(heads), steps: Row::read_all(steps) })
    }

    /// Its hunches for the side to move.
    #[inline(always)]
    pub fn hunches<V: Variant>(&self, board: &Board) -> Hunches<'_> {
        const HALF_TURN: u8 = 63;
        let turned = if board.turn == Side::White { 0 } else { HALF_TURN };
        let board = V::as_white(board);
        // As in a head, this makes the compiler pick the instruction that multiplies and adds pairs.
        let products = std::hint::black_box(self.products(&board));
        Hunches { network: self, board, turned, products }
    }

    /// The evaluation of a board with White to move.
    #[inline(always)]
    pub fn evaluate(&self, board: &Board) -> i32 {
        self.heads[head_of(board)].output(&self.products(board))
    }

    #[inline(always)]
    fn products(&self, board: &Board) -> Row<i16, PRODUCTS> {
        let mut sums = [0_i16; SUMS];
        each_input(
            board,
            #[inline(always)]
            |input| {
                for (sum, &weight) in sums.iter_mut().zip(&self.rows[input].0) {
                    *sum += i16::from(weight);
                }
            },
        );
        for sum in &mut sums {
            *sum *= ROW_SCALE;
        }
        head::products(&sums)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bits::{DARK, bit};
    use crate::rules::{Position, Rules};

    /// The pattern of a region, read square by square.
    fn pattern_by_squares(board: &Board, region: usize) -> usize {
        let mut pattern = 0;
        for digit in (0..8).rev() {
            let file = 2 * (region % 3) + digit % 4;
            let rank = 2 * (region / 3) + 2 * (digit / 4) + file % 2;
            let square = 1 << (8 * rank + file);
            pattern = 3 * pattern + usize::from(board.own & square != 0) + 2 * usize::from(board.foe & square != 0);
        }
        pattern
    }

    #[test]
    fn any_board_has_the_patterns_of_its_squares_and_inputs_within_the_rows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let own = rng.u64(..) & DARK;
            let foe = rng.u64(..) & DARK & !own;
            let board = Board { own, foe, kings: (own | foe) & rng.u64(..) & rng.u64(..), ..Board::default() };
            let expected = std::array::from_fn(|region| region * PATTERNS + pattern_by_squares(&board, region));
            assert_eq!(patterns_of(&board), expected);
            let mut inputs = std::collections::HashSet::new();
            each_input(&board, |input| assert!(input < INPUTS && inputs.insert(input)));
        }
    }

    #[test]
    fn a_step_is_a_tempo() {
        let start = *Position::start(Rules::Russian).board();
        let [a3, b4] = [16, 25].map(bit);
        let [h6, g5] = [47, 38].map(bit);
        assert_eq!(tempo_of(&Board { own: start.own ^ a3 ^ b4, ..start }), tempo_of(&start) + 1);
        assert_eq!(tempo_of(&Board { foe: start.foe ^ h6 ^ g5, ..start }), tempo_of(&start) - 1);
    }
}
