//! New tiles, as a function of the seed and the turn number.
//!
//! Shared seeds and the daily game depend on every draw here. The golden games pin them.

use crate::{Board, Cell, Difficulty, Direction, Rules, Tile};

/// SplitMix64. It is spelled out so that no dependency's update can change a game.
pub(crate) struct Dice(u64);

impl Dice {
    /// The dice for one turn; turn 0 deals the first tiles.
    pub(crate) fn new(seed: u64, turn: u64) -> Self {
        Self(Self(Self(seed).roll() ^ turn).roll())
    }

    pub(crate) fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.roll()) * bound as u128) >> 64) as usize
    }

    fn pick(&mut self, mut cells: impl Iterator<Item = Cell> + Clone) -> Option<Cell> {
        cells.nth(self.below(cells.clone().count()))
    }
}

/// The first position: 3 or 4 tiles, placed at random on every difficulty.
pub(crate) fn deal(rules: Rules, seed: u64) -> Board {
    let rules = Rules { difficulty: Difficulty::Normal, ..rules };
    let mut dice = Dice::new(seed, 0);
    (0..3 + dice.below(2)).fold(Board::empty(rules.size), |board, _| {
        new_tile(rules, &board, &mut dice).and_then(|tile| board.with_tile(tile)).unwrap_or(board)
    })
}

/// The tile that appears on `board`, or `None` if it is full.
pub(crate) fn new_tile(rules: Rules, board: &Board, dice: &mut Dice) -> Option<Tile> {
    let roll = dice.below(100) as u8;
    let mut reached = 0;
    let &(rank, _) = rules.tiles.odds().iter().find(|(_, percent)| {
        reached += percent;
        roll < reached
    })?;
    let cell = match rules.difficulty {
        Difficulty::Brutal => dice.pick(board.cruellest_cells(rank).into_iter()),
        _ => dice.pick(board.empty_cells()),
    }?;
    Some(Tile { cell, rank })
}

impl Board {
    /// The cells where a new tile of `rank` leaves the player's best reply weakest.
    ///
    /// On Brutal the tile lands on one of these, chosen by the seed.
    pub fn cruellest_cells(&self, rank: u8) -> Vec<Cell> {
        let best_reply = |cell| {
            let board = self.with_tile(Tile { cell, rank })?;
            let replies = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
            replies.map(|reply| reply.board.comfort()).max()
        };
        let rated: Vec<_> = self.empty_cells().map(|cell| (best_reply(cell), cell)).collect();
        let worst = rated.iter().map(|&(reply, _)| reply).min();
        rated.into_iter().filter(|&(reply, _)| Some(reply) == worst).map(|(_, cell)| cell).collect()
    }

    /// Room to move, less the steps in rank between neighbouring tiles.
    fn comfort(&self) -> i32 {
        const EMPTY_CELL_WORTH: i32 = 8;
        let steps = self.tiles().flat_map(|Tile { cell, rank }| {
            [Cell { x: cell.x + 1, ..cell }, Cell { y: cell.y + 1, ..cell }]
                .map(|neighbour| self.rank(neighbour))
                .map(|other| if other == 0 { 0 } else { i32::from(rank.abs_diff(other)) })
        });
        self.empty_cells().count() as i32 * EMPTY_CELL_WORTH - steps.sum::<i32>()
    }
}
