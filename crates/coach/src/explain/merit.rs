//! Why the best move is good.

use twenty48_board::{Board, Cell, Direction, Tile};

use super::shapes::{self, BIG, biggest, cornered, is_full, merges, pairs, slid};

/// A move is safe below the first risk, and unsafe from the second.
const SAFE: f32 = 0.1;
const UNSAFE: f32 = 0.3;

/// What the best move does. Tiles are as they stand before it, unless a variant says otherwise.
///
/// An edge is named by the direction that leads to it: `Down` is the bottom row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merit {
    /// No other move is legal.
    OnlyMove,
    /// Its risk is under 10%, and that of every other move is 30% or more.
    OnlySafeMove,
    /// It takes the highest tile into a corner.
    #[non_exhaustive]
    TakesCorner {
        /// That tile.
        tile: Tile,
        /// Where it goes.
        corner: Cell,
    },
    /// It joins two tiles.
    #[non_exhaustive]
    Joins {
        /// The biggest pair that it joins.
        pair: [Tile; 2],
        /// As in [`KeepsFull`](Self::KeepsFull), if that is true too.
        keeps_full: Option<Direction>,
    },
    /// It brings two equal tiles together, bigger than any that touched before.
    #[non_exhaustive]
    LinesUp {
        /// The two, as they stand after the move.
        pair: [Tile; 2],
    },
    /// The edge with the highest tile stays full, which after some other move it would not.
    #[non_exhaustive]
    KeepsFull {
        /// That edge.
        edge: Direction,
    },
    /// The highest tile stays in its corner.
    #[non_exhaustive]
    KeepsCorner {
        /// That tile.
        tile: Tile,
    },
    /// Nothing stands out, but the search likes where it leads.
    BestOutlook,
}

impl Merit {
    /// `risks` is indexed by direction.
    pub(crate) fn of(board: &Board, best: Direction, risks: [f32; 4]) -> Self {
        let others = || board.legal_moves().filter(|&way| way != best);
        if others().next().is_none() {
            return Self::OnlyMove;
        } else if risks[best as usize] < SAFE && others().all(|way| risks[way as usize] >= UNSAFE) {
            return Self::OnlySafeMove;
        }
        let after = slid(board, best);
        let keeps_full = shapes::home_edge(board).filter(|&edge| {
            is_full(board, edge)
                && is_full(&after, edge)
                && others().any(|way| !is_full(&slid(board, way), edge))
        });
        let joined = biggest(merges(board, best));
        let joins = |least| {
            let pair = joined.filter(|pair| pair[0].rank >= least)?;
            Some(Self::Joins { pair, keeps_full })
        };
        let touched = biggest(pairs(board)).map_or(0, |pair| pair[0].rank);
        let lines_up = |least: u8| {
            let pair = biggest(pairs(&after)).filter(|pair| pair[0].rank > touched)?;
            (pair[0].rank >= least).then_some(Self::LinesUp { pair })
        };
        let takes_corner = shapes::takes_corner(board, best).filter(|(tile, _)| tile.rank >= BIG);
        let keeps_corner = cornered(board).filter(|tile| after.rank(tile.cell) >= tile.rank);
        joins(BIG)
            .or(takes_corner.map(|(tile, corner)| Self::TakesCorner { tile, corner }))
            .or(lines_up(BIG))
            .or(joins(1))
            .or(lines_up(1))
            .or(keeps_full.map(|edge| Self::KeepsFull { edge }))
            .or(keeps_corner.map(|tile| Self::KeepsCorner { tile }))
            .unwrap_or(Self::BestOutlook)
    }
}
