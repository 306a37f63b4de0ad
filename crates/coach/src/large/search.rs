//! Which large network suits a board, and the search with it.

use std::marker::PhantomData;

use twenty48_board::{Board, Difficulty, Rules};

use super::{Four, Large, Layout, Memo, Three, ThreeByFour, TwoByFour, data::Data, layout::RANKS};
use crate::{
    Advice,
    deepening::{Deepening, Plan},
    files,
    packed::{self, Grid, Packed},
};

/// The large 4×4 network takes over at 2048. The small one gets there safely, so most players
/// never pay for the large one's memory.
const LATE_RANK: u8 = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Network {
    TwoByFour,
    Three,
    ThreeByFour,
    Four,
}

impl Network {
    /// The one that was trained on boards like this.
    fn suiting(board: &Board) -> Option<Self> {
        let (size, top) = (board.size(), board.highest_rank());
        match (size.rows().min(size.columns()), size.get()) {
            (2, 4) if usize::from(top) < RANKS => Some(Self::TwoByFour),
            (3, 3) if usize::from(top) < RANKS => Some(Self::Three),
            (3, 4) if top <= packed::TOP_RANK => Some(Self::ThreeByFour),
            (4, 4) if top >= LATE_RANK => Some(Self::Four),
            _ => None,
        }
    }

    fn data(self) -> &'static Data {
        static ALL: [Data; 4] = [
            Data::new::<TwoByFour>(&files::TWO_BY_FOUR),
            Data::new::<Three>(&files::THREE),
            Data::new::<ThreeByFour>(&files::THREE_BY_FOUR),
            Data::new::<Four>(&files::FOUR),
        ];
        &ALL[self as usize]
    }
}

/// A search of one board.
#[derive(Debug)]
pub(crate) struct LargeSearch {
    network: Network,
    /// Whether the board is higher than it is wide, and so is searched with its rows as columns.
    is_turned: bool,
    deepening: Deepening<Grid>,
}

impl LargeSearch {
    /// `None` unless a network is at hand that suits the board.
    pub(crate) fn new(rules: Rules, board: &Board, plan: Plan) -> Option<Self> {
        let network = Self::network_for(rules, board)?;
        let bits = board.tiles().map(|tile| u64::from(tile.rank) << packed::shift(tile.cell));
        let (grid, plan) = match network {
            Network::Four => (packed::pack(board, rules.difficulty)?, plan.paced(12.0)),
            Network::ThreeByFour => (Grid(bits.sum()), plan.narrowed().paced(3.0)),
            _ => (Grid(bits.sum()), plan.narrowed()),
        };
        let is_turned = board.size().rows() > board.size().columns();
        let root = if is_turned { grid.transposed() } else { grid };
        Some(Self { network, is_turned, deepening: Deepening::new(root, rules.tiles, plan) })
    }

    pub(crate) fn suits(rules: Rules, board: &Board) -> bool {
        Self::network_for(rules, board).is_some()
    }

    fn network_for(rules: Rules, board: &Board) -> Option<Network> {
        Network::suiting(board)
            .filter(|network| rules.difficulty != Difficulty::Brutal && network.data().is_at_hand())
    }

    /// Does one slice of work, and returns the advice once it is final.
    pub(crate) fn advance(&mut self, small: Packed, memo: &mut Memo) -> Option<Advice> {
        let advice = match self.network {
            Network::TwoByFour => self.advance_as::<TwoByFour>(small, memo),
            Network::Three => self.advance_as::<Three>(small, memo),
            Network::ThreeByFour => self.advance_as::<ThreeByFour>(small, memo),
            Network::Four => self.advance_as::<Four>(small, memo),
        }?;
        let [left, up, right, down] = advice.dangers;
        Some(if self.is_turned { Advice { dangers: [up, left, down, right] } } else { advice })
    }

    fn advance_as<L: Layout>(&mut self, small: Packed, memo: &mut Memo) -> Option<Advice> {
        let first = if self.network == Network::Four { &small.weights[..] } else { &[] };
        let (weights, slots) = (self.network.data().weights(first)?, memo.slots(self.network));
        let model = Large::<L> { slides: small.slides, weights, slots, layout: PhantomData };
        self.deepening.advance(&model)
    }
}
