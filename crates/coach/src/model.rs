//! What the search needs to know about a game, and the quantity that it minimises.
//!
//! The *danger* of a position is the chance of losing, with a loss counting less the further off
//! it is: the mean of `DISCOUNT` to the power of the moves left. It runs from 0 to 1.

use std::hash::Hash;

/// A loss this many moves away counts 1/e as much as one now.
pub(crate) const HORIZON: f32 = 100.0;

/// What one more move of life does to danger.
pub(crate) const DISCOUNT: f32 = 1.0 - 1.0 / HORIZON;

/// One doubling of the odds of survival, in the units of [`Model::safety`].
pub(crate) const SAFETY_UNIT: i32 = 1 << 10;

/// A representation of boards, with its rules and its evaluation.
pub(crate) trait Model {
    /// A board.
    type Grid: Copy + Eq + Hash;

    /// The board after each move, indexed by direction; `None` if the move is blocked.
    fn slides(&self, grid: Self::Grid) -> [Option<Self::Grid>; 4];

    /// The board with a new tile of `rank`, once for each place where it may land.
    fn spawns(&self, grid: Self::Grid, rank: u8) -> impl ExactSizeIterator<Item = Self::Grid>;

    /// The binary logarithm of the odds of survival, for a board that awaits its new tile.
    fn safety(&self, grid: Self::Grid) -> i32;

    /// The work of placing a tile and rating the four replies, where a packed board takes 1.
    fn cost(&self) -> u32;
}

/// The danger that a safety stands for: about 1 / (1 + 2^safety).
#[inline]
pub(crate) fn danger(safety: i32) -> f32 {
    const LIMIT: i32 = 100 * SAFETY_UNIT;
    const DOUBLING: i32 = 1 << (f32::MANTISSA_DIGITS - 1);
    // Adding to a float's exponent is quick and, unlike `exp2`, the same on every platform.
    let exponent = safety.clamp(-LIMIT, LIMIT) * (DOUBLING / SAFETY_UNIT);
    1.0 / (1.0 + f32::from_bits(1.0_f32.to_bits().wrapping_add_signed(exponent)))
}
