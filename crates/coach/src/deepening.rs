//! How deep to search: one level at a time, until the budget is spent or the choice is clear.

use std::hash::Hash;

use twenty48_board::{Direction, TileSet};

use crate::{
    Advice, Effort,
    expectimax::{Expectimax, Paused},
    model::Model,
};

/// The work of one slice, in the units of [`Model::cost`].
const SLICE: u32 = 6_000;

/// Beyond this depth only a doomed position is still within budget.
const MAX_DEPTH: u8 = 16;

/// The limits of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// No deeper level starts after this much work.
    enough: u32,
    /// A level that is unfinished after this much work is abandoned.
    limit: u32,
    /// A move that is this many times as dangerous as the best is searched no deeper.
    outclassed: f32,
    /// A move that is searched as deeply as the best one, however bad it looks.
    pub(crate) played: Option<Direction>,
}

impl From<Effort> for Plan {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Fast => Self { enough: 4_000, limit: 20_000, outclassed: 1.5, played: None },
            Effort::Hint => Self { enough: 40_000, limit: 100_000, outclassed: 2.0, played: None },
        }
    }
}

/// An iterative-deepening search of one board.
#[derive(Debug)]
pub(crate) struct Deepening<Grid> {
    root: Grid,
    plan: Plan,
    search: Expectimax<Grid>,
    /// The level in progress.
    depth: u8,
    /// The result of the last finished level.
    advice: Advice,
    finished: bool,
}

impl<Grid: Copy + Eq + Hash> Deepening<Grid> {
    pub(crate) fn new(root: Grid, tiles: TileSet, plan: Plan) -> Self {
        let advice = Advice { dangers: [None; 4] };
        Self { root, plan, search: Expectimax::new(tiles), depth: 1, advice, finished: false }
    }

    /// Does one slice of work, and returns the advice once it is final.
    pub(crate) fn advance(&mut self, model: &impl Model<Grid = Grid>) -> Option<Advice> {
        self.search.pause_at = self.search.work + SLICE;
        while !self.finished {
            match self.level(model) {
                Ok(advice) => {
                    self.advice = advice;
                    self.finished = !self.is_worth_deepening();
                    self.depth += 1;
                }
                Err(Paused) if self.depth > 1 && self.search.work >= self.plan.limit => {
                    self.finished = true;
                }
                Err(Paused) => return None,
            }
        }
        Some(self.advice)
    }

    fn level(&mut self, model: &impl Model<Grid = Grid>) -> Result<Advice, Paused> {
        let mut advice = self.advice;
        for (direction, slid) in Direction::ALL.into_iter().zip(model.slides(self.root)) {
            if let Some(slid) = slid.filter(|_| self.is_contender(direction)) {
                let danger = self.search.after_move(model, slid, self.depth)?;
                advice.dangers[direction as usize] = Some(danger);
            }
        }
        Ok(advice)
    }

    fn is_contender(&self, direction: Direction) -> bool {
        let least = self.advice.rated().map(|(_, danger)| danger).fold(1.0, f32::min);
        let is_close = |danger| danger <= least * self.plan.outclassed;
        self.plan.played == Some(direction)
            || self.advice.dangers[direction as usize].is_none_or(is_close)
    }

    fn is_worth_deepening(&self) -> bool {
        let contenders = self.advice.rated().filter(|&(way, _)| self.is_contender(way));
        contenders.count() > 1 && self.search.work < self.plan.enough && self.depth < MAX_DEPTH
    }
}
