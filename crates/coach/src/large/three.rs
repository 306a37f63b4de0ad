//! The network for 3×3, whose board lies in the top left of a [`Grid`].

use super::layout::{Layout, Prefixes, RANKS, SIXES, Terms, capped};
use crate::packed::{Grid, KEYS};

/// A tile in each cell that is not part of the board.
const WALLS: u64 = 0x1111_1000_1000_1000;

const FOURS: usize = RANKS.pow(4);

/// The sum of the tiles is told apart up to twice this.
const SUMS: usize = 1024;

/// The 3×3 board.
pub(crate) struct Three;

impl Layout for Three {
    type Terms = [u32; 33];

    const WEIGHTS: usize = SUMS + FOURS + 3 * SIXES;

    fn terms(grid: Grid) -> Self::Terms {
        const WIDE: usize = SUMS + FOURS;
        let mut terms = Terms::EMPTY;
        let halves = (0..11).map(|cell| 1 << (grid.0 >> (4 * cell) & 0xF) >> 1);
        terms.push(halves.sum::<usize>().min(SUMS - 1));
        let mirrored = |grid: Grid| Grid(grid.mirrored().0 >> 4);
        let rows = capped(grid);
        let columns = rows.transposed();
        for image in [rows, mirrored(rows), columns, mirrored(columns)] {
            let prefixes = Prefixes::new(image);
            for [near, far] in [[0, 2], [2, 0]] {
                terms.push(SUMS + prefixes.key([(near, 2), (1, 2)]));
                terms.push(WIDE + prefixes.key([(near, 3), (1, 3)]));
                terms.push(WIDE + SIXES + prefixes.key([(near, 3), (1, 2), (far, 1)]));
                terms.push(WIDE + 2 * SIXES + prefixes.key([(near, 3), (1, 1), (far, 2)]));
            }
        }
        terms.indices
    }

    #[inline]
    fn slides(grid: Grid, table: &[[u16; 2]; KEYS]) -> [Option<Grid>; 4] {
        let [left, up, right, down] = grid.slides(table);
        // Right and down go one cell too far.
        let back = |slid: Option<Grid>, bits: u32| {
            slid.map(|slid| Grid(slid.0 >> bits)).filter(|&slid| slid != grid)
        };
        [left, up, back(right, 4), back(down, 16)]
    }

    #[inline]
    fn spawns(grid: Grid, rank: u8) -> impl ExactSizeIterator<Item = Grid> {
        Grid(grid.0 | WALLS).spawns(rank).map(|walled| Grid(walled.0 & !WALLS))
    }
}
