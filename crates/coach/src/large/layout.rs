//! What the large networks of both board sizes have in common.

use crate::packed::{Grid, KEYS};

/// Wide tuples tell this many ranks apart. Tiles of 1024 and more look alike to them, so what is
/// learned beside one big tile holds beside any.
pub(crate) const RANKS: usize = 11;

/// The number of different tuples of six cells.
pub(crate) const SIXES: usize = RANKS.pow(6);

const EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// A board size with the shape of its network: a board's safety is the sum of some weights.
pub(crate) trait Layout {
    /// An array of indices.
    type Terms: AsRef<[u32]> + Copy;

    /// How many weights there are.
    const WEIGHTS: usize;

    /// The index of each weight that counts for `grid`.
    ///
    /// Weights are seldom in the cache. With all the indices at hand, they are fetched side by side.
    fn terms(grid: Grid) -> Self::Terms;

    /// As [`Grid::slides`].
    fn slides(grid: Grid, table: &[[u16; 2]; KEYS]) -> [Option<Grid>; 4];

    /// As [`Grid::spawns`].
    fn spawns(grid: Grid, rank: u8) -> impl ExactSizeIterator<Item = Grid>;
}

/// Collects the indices for [`Layout::terms`].
pub(crate) struct Terms<const N: usize> {
    pub(crate) indices: [u32; N],
    count: usize,
}

impl<const N: usize> Terms<N> {
    pub(crate) const EMPTY: Self = Self { indices: [0; N], count: 0 };

    #[inline(always)]
    pub(crate) fn push(&mut self, index: usize) {
        self.indices[self.count] = index as u32;
        self.count += 1;
    }
}

/// The lowest bit of each cell whose tile is 1024 or more.
#[inline]
pub(crate) fn big_tiles(grid: Grid) -> u64 {
    grid.0 >> 3 & (grid.0 >> 2 | grid.0 >> 1) & EACH_CELL
}

/// The board as wide tuples see it.
#[inline]
pub(crate) fn capped(grid: Grid) -> Grid {
    let big = big_tiles(grid);
    Grid(grid.0 & !(big * 0xF) | (big * (RANKS as u64 - 1)))
}

/// The first cells of each row of a [`capped`] board, as numbers in base [`RANKS`].
pub(crate) struct Prefixes([u64; 4]);

impl Prefixes {
    /// Works on all four rows at once, in 16 bits each.
    #[inline(always)]
    pub(crate) fn new(grid: Grid) -> Self {
        let column = |x: u32| grid.0 >> (4 * x) & 0x000F_000F_000F_000F;
        let extended = |prefix: u64, x| prefix * RANKS as u64 + column(x);
        let two = extended(column(0), 1);
        let three = extended(two, 2);
        Self([column(0), two, three, extended(three, 3)])
    }

    /// The key of a tuple that is made of some prefixes, each given as its row and its length.
    #[inline(always)]
    pub(crate) fn key<const N: usize>(&self, parts: [(usize, usize); N]) -> usize {
        parts.iter().fold(0, |key, &(y, cells)| {
            key * RANKS.pow(cells as u32) + usize::from(Grid(self.0[cells - 1]).row(y))
        })
    }
}
