//! The large network for 4×4: the small one's tuples, four shapes of six cells, and the outlook.

use super::layout::{Layout, Prefixes, SIXES, Terms, big_tiles, capped, ranks_present};
use crate::packed::{Grid, KEYS, Kind, tuples};

/// The weights below this index are laid out as the small network's, and start from its values.
pub(crate) const NARROW: usize = Kind::ALL.len() * KEYS;

const OUTLOOKS: usize = 1 << 13;
const WIDE: usize = NARROW + OUTLOOKS;

/// The 4×4 board.
pub(crate) struct Four;

impl Layout for Four {
    type Terms = [u32; 50];

    const ROWS: u32 = 4;
    const COLUMNS: u32 = 4;
    const WEIGHTS: usize = WIDE + 4 * SIXES;

    fn terms(grid: Grid) -> Self::Terms {
        let mut terms = Terms::EMPTY;
        for &(kind, key) in &tuples(grid) {
            terms.push(kind as usize * KEYS + usize::from(key));
        }
        terms.push(NARROW + outlook(grid));
        let rows = capped(grid);
        let columns = rows.transposed();
        for image in [rows, rows.mirrored(), columns, columns.mirrored()] {
            let prefixes = Prefixes::new(image);
            for [edge, near, far] in [[0, 1, 2], [3, 2, 1]] {
                terms.push(WIDE + prefixes.key([(edge, 3), (near, 3)]));
                terms.push(WIDE + SIXES + prefixes.key([(near, 3), (far, 3)]));
                terms.push(WIDE + 2 * SIXES + prefixes.key([(near, 2), (edge, 4)]));
                terms.push(WIDE + 3 * SIXES + prefixes.key([(near, 4), (far, 2)]));
            }
        }
        terms.indices
    }
}

/// What no tuple sees: which of the tiles from 16 to 512 are there, how many bigger ones, and how
/// many free cells.
#[inline]
fn outlook(grid: Grid) -> usize {
    let big = big_tiles(grid).count_ones().min(7) as usize;
    ranks_present(grid) >> 4 & 0x3F | big << 6 | grid.spawns(1).len().min(15) << 9
}
