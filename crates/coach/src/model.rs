//! What the search needs to know about a game.

use std::hash::Hash;

/// A representation of boards, with its rules and its evaluation.
pub(crate) trait Model {
    /// A board.
    type Grid: Copy + Eq + Hash;

    /// The board after each move, indexed by direction; `None` if the move is blocked.
    fn slides(&self, grid: Self::Grid) -> [Option<Self::Grid>; 4];

    /// The board with a new tile of `rank`, once for each place where it may land.
    fn spawns(&self, grid: Self::Grid, rank: u8) -> impl ExactSizeIterator<Item = Self::Grid>;

    /// The estimated [safety](crate::danger) of a board that awaits its new tile.
    fn safety(&self, grid: Self::Grid) -> i32;

    /// The work of trying a tile in each free cell and rating the replies. A packed cell takes 1.
    fn cost(&self, grid: Self::Grid) -> u32;
}
