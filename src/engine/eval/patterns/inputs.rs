//! Which inputs, head and rows for steps a board has in a network of patterns. Stored weights depend on every order here.

use super::HEADS;
use crate::engine::eval::head;
use crate::rules::bits::Indices;
use crate::rules::board::{Board, Ply};
use crate::rules::geometry::{Geometry, ten};

/// The ways to fill the four dark squares of half a region, each with nothing or a piece of either side.
const HALF_PATTERNS: usize = 3_usize.pow(4);
/// The ways to fill a region. A king counts as a man here.
pub const PATTERNS: usize = HALF_PATTERNS * HALF_PATTERNS;

/// A side's kings are counted up to this.
const MOST_KINGS: usize = 2;
/// A lead in pieces is counted up to this, either way.
const MOST_LEAD: i32 = 2;
/// A lead in tempi is counted up to this, either way.
const MOST_TEMPI: i32 = 15;
/// This many heads share their rows for steps.
const HEADS_OF_A_STAGE: usize = 4;

/// The bits of one region's pattern, where a word holds those of the regions that lie side by side.
const LANE_BITS: usize = 16;
/// Two neighbouring ranks have one dark square on each file. For each way to fill them, these have a lane for each region
/// across, in which its four files are digits to base three.
static HALVES_OF_EIGHT: [u64; 1 << 8] = halves([0, 1, 2, 3, 4, 5, 6, 7]);
static HALVES_OF_TEN: [u64; 1 << ten::FILES] = halves([0, 6, 1, 7, 2, 8, 3, 9, 4, 10]);

/// Makes such a table, given the bit that stands for each file.
const fn halves<const FILES: usize, const WAYS: usize>(bits_of_files: [u8; FILES]) -> [u64; WAYS] {
    let mut halves = [0; WAYS];
    let mut filled = 0;
    while filled < WAYS {
        let mut across = 0;
        while across < FILES / 2 - 1 {
            let mut digit = 0;
            while digit < 4 {
                let is_filled = filled as u64 >> bits_of_files[2 * across + digit] & 1;
                halves[filled] += (is_filled * 3_u64.pow(digit as u32)) << (LANE_BITS * across);
                digit += 1;
            }
            across += 1;
        }
        filled += 1;
    }
    halves
}

/// The inputs for one board. The search names it by a constant, so all the sizes are worked out when it is compiled.
///
/// The patterns come first, and then each side's kings on each square. Then there is an input for each count of the
/// sides' men and kings. Last there is one for each lead in pieces with each lead in tempi, which decides who runs out
/// of moves.
#[derive(Clone, Copy)]
pub struct Inputs(pub Geometry);

impl Inputs {
    /// The number of inputs.
    pub const fn count(self) -> usize {
        self.first_tempo() + ((2 * MOST_LEAD + 1) * (2 * MOST_TEMPI + 1)) as usize
    }

    /// A region is four files wide and four ranks high, and one begins on every other file and rank.
    #[inline(always)]
    const fn regions_across(self) -> usize {
        self.0.size() as usize / 2 - 1
    }

    #[inline(always)]
    pub const fn regions(self) -> usize {
        self.regions_across().pow(2)
    }

    /// The men with which a side starts.
    #[inline(always)]
    const fn most_men(self) -> usize {
        self.regions_across() * self.0.size() as usize / 2
    }

    #[inline(always)]
    const fn first_king(self) -> usize {
        self.regions() * PATTERNS
    }

    #[inline(always)]
    const fn first_material(self) -> usize {
        self.first_king() + 2 * self.0.squares_of_a_colour()
    }

    #[inline(always)]
    const fn first_tempo(self) -> usize {
        self.first_material() + ((self.most_men() + 1) * (MOST_KINGS + 1)).pow(2)
    }

    /// The dark squares of a region.
    #[cfg(feature = "train")]
    pub fn squares_of(self, region: usize) -> u64 {
        let left = 2 * (region % self.regions_across()) as u8;
        let bottom = 2 * (region / self.regions_across()) as u8;
        let mut squares = 0;
        for square in self.0.squares_in(self.0.dark()) {
            if (left..left + 4).contains(&square.file()) && (bottom..bottom + 4).contains(&square.rank()) {
                squares |= self.0.bit_of(square);
            }
        }
        squares
    }

    /// Gives `take` each input of a board with White to move. The first are those of the regions, in order.
    #[inline(always)]
    pub fn each(self, board: &Board, mut take: impl FnMut(usize)) {
        let across = self.regions_across();
        let mut lower = self.halves_of(board, 0);
        for up in 0..across {
            let upper = self.halves_of(board, up + 1);
            let side_by_side = lower + HALF_PATTERNS as u64 * upper;
            for lane in 0..across {
                let pattern = (side_by_side >> (LANE_BITS * lane)) as u16;
                take((up * across + lane) * PATTERNS + usize::from(pattern));
            }
            lower = upper;
        }
        take(self.first_material() + self.material_of(board));
        take(self.first_tempo() + self.tempo_of(board));
        for square in Indices(board.kings) {
            let is_foe = (board.foe >> square & 1) as usize;
            take(self.first_king() + is_foe * self.0.squares_of_a_colour() + self.0.ordinal(square));
        }
    }

    /// The patterns of the halves of regions that lie in that pair of ranks, each in its lane.
    #[inline(always)]
    fn halves_of(self, board: &Board, pair: usize) -> u64 {
        self.halves_of_side(board.own, pair) + 2 * self.halves_of_side(board.foe, pair)
    }

    /// The same for one side's pieces.
    #[inline(always)]
    fn halves_of_side(self, set: u64, pair: usize) -> u64 {
        match self.0 {
            Geometry::Eight => HALVES_OF_EIGHT[usize::from((set | set >> 8).to_le_bytes()[2 * pair])],
            Geometry::Ten => HALVES_OF_TEN[(set >> (usize::from(ten::FILES) * pair)) as usize % HALVES_OF_TEN.len()],
        }
    }

    /// A number whose digits are the counts of the sides' men and kings.
    #[inline(always)]
    fn material_of(self, board: &Board) -> usize {
        let of_side = |pieces: u64| {
            let men = (pieces & !board.kings).count_ones() as usize;
            let kings = (pieces & board.kings).count_ones() as usize;
            men.min(self.most_men()) * (MOST_KINGS + 1) + kings.min(MOST_KINGS)
        };
        of_side(board.own) * (self.most_men() + 1) * (MOST_KINGS + 1) + of_side(board.foe)
    }

    /// A number whose digits are White's lead in pieces, and in the ranks that the men have advanced.
    #[inline(always)]
    fn tempo_of(self, board: &Board) -> usize {
        let count = |set: u64| set.count_ones() as i32;
        let last_rank = i32::from(self.0.size()) - 1;
        // A black man has advanced by the last rank less its own, so both sides' ranks can be added up at once.
        let tempi = self.sum_of_ranks(board.men()) - last_rank * count(board.foe & !board.kings);
        let lead = count(board.own) - count(board.foe);
        let lead_digit = lead.clamp(-MOST_LEAD, MOST_LEAD) + MOST_LEAD;
        let tempo_digit = tempi.clamp(-MOST_TEMPI, MOST_TEMPI) + MOST_TEMPI;
        (lead_digit * (2 * MOST_TEMPI + 1) + tempo_digit) as usize
    }

    /// The ranks of all the squares of `set`, added up.
    #[inline(always)]
    fn sum_of_ranks(self, set: u64) -> i32 {
        let masks = match self.0 {
            Geometry::Eight => const { ranks_by_digit(Geometry::Eight) },
            Geometry::Ten => const { ranks_by_digit(Geometry::Ten) },
        };
        let mut sum = 0;
        for (digit, mask) in masks.into_iter().enumerate() {
            sum += (set & mask).count_ones() << digit;
        }
        sum as i32
    }

    /// The head that evaluates `board`.
    #[inline(always)]
    pub fn head_of(self, board: &Board) -> usize {
        let phases = HEADS / 2;
        head::head_of(board, phases, 2 * self.most_men() / phases)
    }

    /// The rows for the steps of one stage: a man's steps, where a king's step ends, both again for offers, and where a
    /// king's step begins. A man's step is known by where it ends, and from which side it comes.
    #[inline(always)]
    const fn steps_of_a_stage(self) -> usize {
        7 * self.0.squares_of_a_colour()
    }

    /// The number of rows for steps.
    pub const fn step_rows(self) -> usize {
        self.steps_of_a_stage() * HEADS / HEADS_OF_A_STAGE
    }

    /// The one or two rows of a step on a board with White to move. An offer lets the other side capture.
    #[inline(always)]
    pub fn rows_of_step(self, board: &Board, step: Ply, is_offer: bool) -> impl Iterator<Item = usize> + use<> {
        let squares = self.0.squares_of_a_colour();
        let man_steps = 2 * squares;
        let stage = self.head_of(board) / HEADS_OF_A_STAGE * self.steps_of_a_stage();
        let first = stage + usize::from(is_offer) * (man_steps + squares);
        let end = self.0.ordinal(step.to);
        if board.kings >> step.from & 1 == 0 {
            let [_, up_and_right, ..] = self.0.diagonals();
            [first + 2 * end + usize::from(step.to == step.from + up_and_right as u8), 0].into_iter().take(1)
        } else {
            let start = stage + self.steps_of_a_stage() - squares + self.0.ordinal(step.from);
            [first + man_steps + end, start].into_iter().take(2)
        }
    }
}

/// For each binary digit, the ranks in whose number it is set.
const fn ranks_by_digit(geometry: Geometry) -> [u64; 4] {
    let mut masks = [0; 4];
    let mut rank = 1;
    while rank < geometry.size() {
        let changed = rank ^ (rank - 1);
        let mut digit = 0;
        while changed >> digit != 0 {
            masks[digit] ^= geometry.ranks_from(rank);
            digit += 1;
        }
        rank += 1;
    }
    masks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    /// The pattern of a region, read square by square.
    fn pattern_by_squares(geometry: Geometry, board: &Board, region: usize) -> usize {
        let across = geometry.size() / 2 - 1;
        let mut pattern = 0;
        for digit in (0..8).rev() {
            let file = 2 * (region as u8 % across) + digit % 4;
            let rank = 2 * (region as u8 / across) + 2 * (digit / 4) + file % 2;
            let square = geometry.bit_of(geometry.square(file, rank).unwrap());
            pattern = 3 * pattern + usize::from(board.own & square != 0) + 2 * usize::from(board.foe & square != 0);
        }
        pattern
    }

    #[test]
    fn any_board_has_the_patterns_of_its_squares_and_inputs_within_the_rows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for geometry in [Geometry::Eight, Geometry::Ten].repeat(1000) {
            let inputs = Inputs(geometry);
            let own = rng.u64(..) & geometry.dark();
            let foe = rng.u64(..) & geometry.dark() & !own;
            let board = Board { own, foe, kings: (own | foe) & rng.u64(..) & rng.u64(..), ..Board::default() };
            let mut found = Vec::new();
            inputs.each(&board, |input| {
                assert!(input < inputs.count() && !found.contains(&input));
                found.push(input);
            });
            for (region, &input) in found[..inputs.regions()].iter().enumerate() {
                assert_eq!(input, region * PATTERNS + pattern_by_squares(geometry, &board, region));
            }
            let ranks: i32 = geometry.squares_in(own).map(|square| i32::from(square.rank())).sum();
            assert_eq!(inputs.sum_of_ranks(own), ranks);
        }
    }

    #[test]
    fn a_step_is_a_tempo() {
        for rules in [Rules::Russian, Rules::International] {
            let inputs = Inputs(rules.geometry());
            let start = Position::start(rules);
            let level = inputs.tempo_of(start.board());
            let after_white = start.after(&start.legal_moves()[0]);
            let after_black = start.passed().after(&start.passed().legal_moves()[0]);
            assert_eq!(inputs.tempo_of(after_white.passed().board()), level + 1);
            assert_eq!(inputs.tempo_of(after_black.board()), level - 1);
        }
    }
}
