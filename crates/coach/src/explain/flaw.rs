//! Why a move is worse than the best.

use twenty48_board::{Board, Cell, Direction, Tile};

use super::shapes::{
    self, BIG, biggest, cornered, is_full, links, merges, neighbours, origin, pairs, slid, trapped,
};

/// What the played move does wrong, and the better move does not.
///
/// An edge is named by the direction that leads to it: `Down` is the bottom row.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flaw {
    /// It leaves so little room that the game may end within four moves.
    #[non_exhaustive]
    DeadEnd {
        /// The exact chance of that. If it is 1, no safe move is left.
        risk: f32,
        /// How many cells are free after the move.
        free: u8,
        /// The first of them.
        gap: Cell,
        /// The biggest tile that touches the gap, after the move.
        beside: Tile,
    },
    /// It pulls the highest tile out of its corner.
    #[non_exhaustive]
    CornerGivenUp {
        /// That tile, before the move.
        tile: Tile,
        /// Where it goes.
        to: Cell,
    },
    /// One new tile can leave only moves that pull the highest tile out of its corner.
    #[non_exhaustive]
    CornerAtRisk {
        /// The highest tile, after the move.
        tile: Tile,
        /// Where a 2 would do that.
        gap: Cell,
    },
    /// The better move takes the highest tile into a corner.
    #[non_exhaustive]
    CornerMissed {
        /// That tile, before the move.
        tile: Tile,
        /// The corner.
        corner: Cell,
    },
    /// It opens the full edge that holds the highest tile, by pulling tiles off it.
    #[non_exhaustive]
    BrokenRow {
        /// That edge.
        edge: Direction,
        /// The biggest tile that leaves it, before the move.
        tile: Tile,
    },
    /// It shuts a small tile in among tiles of at least four times its value.
    #[non_exhaustive]
    Trapped {
        /// The small tile, after the move.
        small: Tile,
        /// The biggest that touches it, after the move.
        big: Tile,
    },
    /// The better move joins two tiles, and the played one joins none of their value.
    #[non_exhaustive]
    MissedMerge {
        /// The two, before the move.
        pair: [Tile; 2],
    },
    /// The better move leaves two equal tiles touching. The played one leaves none of their value
    /// so, and joins none.
    #[non_exhaustive]
    MissedPair {
        /// The two, after the better move.
        pair: [Tile; 2],
    },
    /// The better move leaves a tile touching one of twice its value, as a link in a chain.
    /// The played one leaves no such link of those values, and joins none of the smaller.
    #[non_exhaustive]
    MissedLink {
        /// The smaller tile, after the better move.
        small: Tile,
        /// Its double, after the better move.
        big: Tile,
    },
    /// It shifts a tile of 32 or more that the better move leaves in place.
    #[non_exhaustive]
    Dragged {
        /// The biggest such tile, before the move.
        tile: Tile,
        /// Where it goes.
        to: Cell,
    },
    /// It joins two tiles too soon: the better move leaves such a pair touching, for later.
    #[non_exhaustive]
    EarlyMerge {
        /// The two, before the move.
        pair: [Tile; 2],
    },
    /// No one tile is to blame; only the chances tell the moves apart.
    WorseOutlook,
}

impl Flaw {
    /// The variant's name in snake case. It never changes, so it can be saved.
    pub fn kind(self) -> &'static str {
        match self {
            Self::DeadEnd { .. } => "dead_end",
            Self::CornerGivenUp { .. } => "corner_given_up",
            Self::CornerAtRisk { .. } => "corner_at_risk",
            Self::CornerMissed { .. } => "corner_missed",
            Self::BrokenRow { .. } => "broken_row",
            Self::Trapped { .. } => "trapped",
            Self::MissedMerge { .. } => "missed_merge",
            Self::MissedPair { .. } => "missed_pair",
            Self::MissedLink { .. } => "missed_link",
            Self::Dragged { .. } => "dragged",
            Self::EarlyMerge { .. } => "early_merge",
            Self::WorseOutlook => "worse_outlook",
        }
    }

    pub(crate) fn of(
        board: &Board,
        played: Direction,
        better: Direction,
        risk: f32,
        better_risk: f32,
    ) -> Self {
        let (bad, good) = (slid(board, played), slid(board, better));
        let choice = Choice { board: *board, played, better, bad, good };
        let dead_end = |least| choice.dead_end(risk).filter(|_| risk - better_risk >= least);
        // The plainest cause comes first.
        dead_end(0.5)
            .or_else(|| choice.corner_given_up())
            .or_else(|| choice.missed_merge(BIG))
            .or_else(|| choice.broken_row())
            .or_else(|| choice.corner_at_risk())
            .or_else(|| choice.corner_missed())
            .or_else(|| choice.trapped())
            .or_else(|| choice.missed_pair(BIG))
            .or_else(|| dead_end(0.1))
            .or_else(|| choice.dragged())
            .or_else(|| choice.missed_link(BIG))
            .or_else(|| choice.missed_merge(1))
            .or_else(|| choice.missed_pair(1))
            .or_else(|| dead_end(0.01))
            .or_else(|| choice.missed_link(1))
            .or_else(|| choice.early_merge())
            .unwrap_or(Self::WorseOutlook)
    }
}

/// Two moves on a board, and the boards that they leave.
struct Choice {
    board: Board,
    played: Direction,
    better: Direction,
    bad: Board,
    good: Board,
}

impl Choice {
    fn dead_end(&self, risk: f32) -> Option<Flaw> {
        let (gap, free) = (self.bad.empty_cells().next()?, self.bad.empty_cells().count() as u8);
        let beside = neighbours(&self.bad, gap).max_by_key(|tile| tile.rank)?;
        (beside.rank != 0).then_some(Flaw::DeadEnd { risk, free, gap, beside })
    }

    fn corner_given_up(&self) -> Option<Flaw> {
        let tile = cornered(&self.board).filter(|_| cornered(&self.good).is_some())?;
        let motions = self.board.motions(self.played);
        let to = motions.iter().find(|motion| motion.from == tile.cell)?.to;
        let has_left = to != tile.cell && cornered(&self.bad).is_none();
        has_left.then_some(Flaw::CornerGivenUp { tile, to })
    }

    fn corner_at_risk(&self) -> Option<Flaw> {
        let forcing_gap = |board: &Board| {
            board.empty_cells().find(|&cell| {
                let dealt = board.with_tile(Tile { cell, rank: 1 }).unwrap_or(*board);
                let mut replies = dealt.legal_moves().map(|way| slid(&dealt, way)).peekable();
                replies.peek().is_some() && replies.all(|reply| cornered(&reply).is_none())
            })
        };
        let tile = cornered(&self.bad).filter(|_| cornered(&self.good).is_some())?;
        let gap = forcing_gap(&self.bad).filter(|_| forcing_gap(&self.good).is_none())?;
        Some(Flaw::CornerAtRisk { tile, gap })
    }

    fn corner_missed(&self) -> Option<Flaw> {
        let (tile, corner) = shapes::takes_corner(&self.board, self.better)?;
        cornered(&self.bad).is_none().then_some(Flaw::CornerMissed { tile, corner })
    }

    fn broken_row(&self) -> Option<Flaw> {
        let edge = shapes::home_edge(&self.board)?;
        let is_on = |cell| shapes::is_on_edge(&self.board, cell, edge);
        let motions = self.board.motions(self.played).into_iter();
        let leavers = motions.filter(|motion| is_on(motion.from) && !is_on(motion.to));
        let tile = origin(leavers.max_by_key(|motion| motion.rank)?);
        let fullness = [&self.board, &self.good, &self.bad].map(|board| is_full(board, edge));
        (fullness == [true, true, false]).then_some(Flaw::BrokenRow { edge, tile })
    }

    fn trapped(&self) -> Option<Flaw> {
        let is_new =
            |tile: &Tile| trapped(&self.board).chain(trapped(&self.good)).all(|old| old != *tile);
        let small = trapped(&self.bad).find(is_new)?;
        let big = neighbours(&self.bad, small.cell).max_by_key(|tile| tile.rank)?;
        let count = |board| trapped(board).count();
        let is_worse = count(&self.bad) > count(&self.good).max(count(&self.board));
        is_worse.then_some(Flaw::Trapped { small, big })
    }

    fn missed_merge(&self, least: u8) -> Option<Flaw> {
        let made = merges(&self.board, self.played);
        let pair = biggest_missing(merges(&self.board, self.better), &made, least)?;
        Some(Flaw::MissedMerge { pair })
    }

    fn missed_pair(&self, least: u8) -> Option<Flaw> {
        let made: Vec<_> = pairs(&self.bad).chain(merges(&self.board, self.played)).collect();
        Some(Flaw::MissedPair { pair: biggest_missing(pairs(&self.good).collect(), &made, least)? })
    }

    fn missed_link(&self, least: u8) -> Option<Flaw> {
        let had: Vec<_> = links(&self.bad).chain(merges(&self.board, self.played)).collect();
        let [small, big] = biggest_missing(links(&self.good).collect(), &had, least)?;
        Some(Flaw::MissedLink { small, big })
    }

    fn early_merge(&self) -> Option<Flaw> {
        let mut spent = merges(&self.board, self.played);
        spent.retain(|pair| pairs(&self.good).any(|kept| kept[0].rank == pair[0].rank));
        let pair = biggest_missing(spent, &merges(&self.board, self.better), 1)?;
        Some(Flaw::EarlyMerge { pair })
    }

    fn dragged(&self) -> Option<Flaw> {
        let spared = self.board.motions(self.better);
        let is_spared = |cell| spared.iter().any(|motion| motion.from == cell && motion.to == cell);
        let motions = self.board.motions(self.played).into_iter();
        let shifted = motions.filter(|one| one.from != one.to && !one.merges && one.rank >= BIG);
        let motion = shifted.filter(|one| is_spared(one.from)).max_by_key(|one| one.rank)?;
        Some(Flaw::Dragged { tile: origin(motion), to: motion.to })
    }
}

/// The biggest of the `wanted` pairs, from rank `least` up, whose rank none of `had` has.
fn biggest_missing(wanted: Vec<[Tile; 2]>, had: &[[Tile; 2]], least: u8) -> Option<[Tile; 2]> {
    let is_missing = |rank| rank >= least && had.iter().all(|pair| pair[0].rank != rank);
    biggest(wanted.into_iter().filter(|pair| is_missing(pair[0].rank)))
}
