//! The large networks, which the search uses on 3×3 and 4×4. `examples/train_large` learns them.

mod data;
mod format;
mod four;
mod layout;
mod memo;
mod three;

use std::{iter, marker::PhantomData};

use twenty48_board::{Board, Difficulty, Rules, Size};

pub(crate) use data::is_for;
pub(crate) use four::Four;
use layout::{Layout, RANKS};
pub(crate) use memo::Memo;
use memo::Slots;
pub(crate) use three::Three;

use crate::{
    model::Model,
    packed::{self, Grid, KEYS, Packed},
};

/// How many times as long as the small network a large one takes.
const CELL_COST: u32 = 4;

/// The large 4×4 network takes over at 2048. The small one gets there safely, so most players
/// never pay for the large one's memory.
const LATE_RANK: u8 = 11;

/// Plays on packed boards of one size, with tiles that land anywhere.
pub(crate) struct Large<'a, L> {
    slides: &'a [[u16; 2]; KEYS],
    weights: &'a [i16],
    slots: Slots<'a>,
    layout: PhantomData<L>,
}

impl Four {
    /// The packed board, if this network is at hand and suits it.
    pub(crate) fn pack(rules: Rules, board: &Board) -> Option<Grid> {
        let suits = board.highest_rank() >= LATE_RANK
            && rules.difficulty != Difficulty::Brutal
            && data::FOUR.is_at_hand();
        packed::pack(board, rules.difficulty).filter(|_| suits)
    }

    /// The first call in a program unpacks the network.
    pub(crate) fn model<'a>(small: Packed<'a>, memo: &'a mut Memo) -> Option<Large<'a, Self>> {
        let weights = data::FOUR.weights(small.weights.into_iter().flatten().copied())?;
        Some(Large { slides: small.slides, weights, slots: memo.slots(), layout: PhantomData })
    }
}

impl Three {
    /// The packed board, if this network is at hand and suits it.
    pub(crate) fn pack(rules: Rules, board: &Board) -> Option<Grid> {
        let suits = board.size() == Size::ALL[0]
            && usize::from(board.highest_rank()) < RANKS
            && rules.difficulty != Difficulty::Brutal
            && data::THREE.is_at_hand();
        let bits = board.tiles().map(|tile| u64::from(tile.rank) << packed::shift(tile.cell));
        suits.then(|| Grid(bits.sum()))
    }

    /// The first call in a program unpacks the network.
    pub(crate) fn model<'a>(small: Packed<'a>, memo: &'a mut Memo) -> Option<Large<'a, Self>> {
        let weights = data::THREE.weights(iter::empty())?;
        Some(Large { slides: small.slides, weights, slots: memo.slots(), layout: PhantomData })
    }
}

impl<L: Layout> Model for Large<'_, L> {
    type Grid = Grid;

    #[inline]
    fn slides(&self, grid: Grid) -> [Option<Grid>; 4] {
        L::slides(grid, self.slides)
    }

    #[inline]
    fn spawns(&self, grid: Grid, rank: u8) -> impl ExactSizeIterator<Item = Grid> {
        L::spawns(grid, rank)
    }

    #[inline]
    fn safety(&self, grid: Grid) -> i32 {
        let weight = |&index: &u32| i32::from(self.weights[index as usize]);
        self.slots.recall(grid, || L::terms(grid).as_ref().iter().map(weight).sum())
    }

    #[inline]
    fn cost(&self, grid: Grid) -> u32 {
        CELL_COST * L::spawns(grid, 1).len() as u32
    }
}
