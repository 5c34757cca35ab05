//! The layers that follow a network's sums: the sums are clipped and multiplied in pairs, and the products feed a few
//! units and an output.

use crate::rules::board::Board;

/// What stands for log-odds of 1.0 in an evaluation.
pub const LOG_ODDS_UNIT: i32 = 100;
/// What stands for 1.0 among the sums.
pub const SUM_ONE: i32 = 255;
/// What stands for 1.0 among a head's weights.
pub const WEIGHT_ONE: i32 = 1024;
/// The first unit is nearly linear: it is clipped only this far either side of zero.
pub const LINEAR_RANGE: i32 = 16;
/// No weight is larger, so no sum overflows.
#[cfg(feature = "train")]
pub const LARGEST_WEIGHT: f32 = 3.9;
/// Products lose this many bits, so that they fit into a signed 16-bit number.
const PRODUCT_SHIFT: u32 = 4;
/// Units lose this many bits, so that a head's total fits into 32 bits.
const UNIT_SHIFT: u32 = 12;
/// What stands for 1.0 among the products.
const PRODUCT_ONE: i32 = (SUM_ONE * SUM_ONE) >> PRODUCT_SHIFT;
/// What stands for 1.0 among the units.
const UNIT_ONE: i32 = (PRODUCT_ONE * WEIGHT_ONE) >> UNIT_SHIFT;

/// Numbers that are aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<T, const N: usize>(pub [T; N]);

impl<const N: usize> Row<i16, N> {
    /// Reads as many rows as `bytes` holds, of little-endian numbers.
    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        let (rows, _) = bytes.as_chunks().0.as_chunks();
        rows.iter().map(|row| Self(row.map(i16::from_le_bytes))).collect()
    }
}

/// Those layers, for one kind of position.
pub struct Head<const PRODUCTS: usize, const UNITS: usize> {
    rows: [Row<i16, PRODUCTS>; UNITS],
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
    output_bias: i32,
}

impl<const PRODUCTS: usize, const UNITS: usize> Head<PRODUCTS, UNITS> {
    /// Its numbers: its rows, its biases, its output weights and its output bias.
    pub const PARAMETERS: usize = UNITS * PRODUCTS + 2 * UNITS + 1;

    /// Reads as many heads as `bytes` holds, of little-endian 16-bit numbers.
    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        bytes.chunks_exact(size_of::<i16>() * Self::PARAMETERS).map(Self::read).collect()
    }

    fn read(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().expect("a whole head is given");
        Self {
            rows: std::array::from_fn(|_| Row(std::array::from_fn(|_| next()))),
            biases: std::array::from_fn(|_| i32::from(next()) * PRODUCT_ONE),
            outputs: std::array::from_fn(|_| next().into()),
            output_bias: i32::from(next()) * UNIT_ONE,
        }
    }

    /// The evaluation that follows from `products`.
    #[inline(always)]
    pub fn output(&self, products: &Row<i16, PRODUCTS>) -> i32 {
        // If the compiler knew their range, it would not pick the instruction that multiplies and adds pairs.
        let products = std::hint::black_box(products);
        let mut total = self.output_bias;
        for unit in 0..UNITS {
            let sum = self.biases[unit].wrapping_add(dot(products, &self.rows[unit]));
            let least = if unit == 0 { -LINEAR_RANGE } else { 0 };
            let most = if unit == 0 { LINEAR_RANGE } else { 1 };
            let value = (sum >> UNIT_SHIFT).clamp(least * UNIT_ONE, most * UNIT_ONE);
            total += value * self.outputs[unit];
        }
        total / (UNIT_ONE * WEIGHT_ONE / LOG_ODDS_UNIT)
    }
}

/// The head that evaluates `board`. The game has that many `phases`, each of which but the last covers `pieces_in_a_phase`
/// counts of pieces. A phase has one head for boards with only men, and one for the others.
#[inline(always)]
pub fn head_of(board: &Board, phases: usize, pieces_in_a_phase: usize) -> usize {
    let phase = board.piece_count().saturating_sub(1) as usize / pieces_in_a_phase;
    2 * phase.min(phases - 1) + usize::from(board.promoted() != 0)
}

/// Clips `sums`, of which there are twice `PRODUCTS`, and multiplies each of the first half by its partner.
#[inline(always)]
pub fn products<const PRODUCTS: usize>(sums: &[i16]) -> Row<i16, PRODUCTS> {
    let clipped = |index: usize| sums[index].clamp(0, SUM_ONE as i16) as u16;
    let mut products = Row([0; PRODUCTS]);
    for (index, product) in products.0.iter_mut().enumerate() {
        *product = (clipped(index).wrapping_mul(clipped(index + PRODUCTS)) >> PRODUCT_SHIFT) as i16;
    }
    products
}

/// The sum of `products`, each by its weight, in the units of an evaluation.
#[inline(always)]
pub fn weigh<const N: usize>(products: &Row<i16, N>, weights: &Row<i16, N>) -> i32 {
    dot(products, weights) / (PRODUCT_ONE * WEIGHT_ONE / LOG_ODDS_UNIT)
}

#[inline(always)]
fn dot<const N: usize>(products: &Row<i16, N>, weights: &Row<i16, N>) -> i32 {
    let mut sum = 0_i32;
    for (&product, &weight) in products.0.iter().zip(&weights.0) {
        sum = sum.wrapping_add(i32::from(product) * i32::from(weight));
    }
    sum
}
